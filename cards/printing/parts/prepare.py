"""From a spec and the settings to a printout, for every part."""

from dataclasses import replace

from cards.engine.spec import Spec
from cards.printing.box import Box
from cards.printing.faces.deck import no_files
from cards.printing.parts.cards import cards_printout
from cards.printing.parts.printout import Printout
from cards.printing.printed import Printed
from cards.printing.settings import SHOWING_CONTENT, PrintSettings
from cards.printing.shapes import Files
from cards.printing.sheets import calibration
from cards.printing.typeset.fonts import BUNDLED
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.text import listed, shortened


def prepare(
    printed: Printed,
    spec: Spec,
    settings: PrintSettings,
    files: Files = no_files,
    box: Box | None = None,
    progress: Progress = no_progress,
    most_tried: int | None = None,
) -> Printout:
    """Impossible settings are refused. Faults of the content are the printout's `problems`.

    `box` is what earlier prints have put in it. With `most_tried`, later cards are only counted: that is for previews.
    """
    if settings.part == "calibration":
        return calibration_printout(settings)
    with spec.speaking():
        return replace(_printout(printed, spec, settings, files, box, progress, most_tried), speaking=spec.speaking)


def _printout(
    printed: Printed,
    spec: Spec,
    settings: PrintSettings,
    files: Files,
    box: Box | None,
    progress: Progress,
    most_tried: int | None,
) -> Printout:
    if settings.part not in printed.offered:
        others = listed([*printed.offered, "calibration"], "or")
        raise Refusal("not_offered", f"{spec.title} has no part “{shortened(settings.part)}” to print. Use {others}.")
    if own := printed.own_part(settings.part):
        return own.printout(spec, settings, files)
    if settings.part in SHOWING_CONTENT and not spec.items:
        raise Refusal(
            "empty_deck", f"{spec.title} has no approved {printed.content} yet, so there is nothing to print."
        )
    if settings.options and printed.has("with_options"):
        spec = printed.with_options(spec)
    if settings.part == "cards":
        return cards_printout(printed.pack(spec), settings, files, box, progress, most_tried)
    # Imported here because all that art is slow to load, and most prints are of cards.
    if settings.part == "all":
        from cards.printing.parts.card_game import card_game
        from cards.printing.parts.whole_game import WholeGame

        cards = cards_printout(printed.pack(spec), replace(settings, part="cards"), files, None, progress, most_tried)
        if not cards.page_count:
            return cards
        if printed.has("board"):
            return WholeGame(printed, spec, settings, files, cards).printout()
        return card_game(printed, spec, settings, files, cards)
    from cards.printing.parts.rest_of_box import RestOfBox

    rest = RestOfBox(printed, spec, settings, files)
    if settings.part == "list":
        return rest.quiz_list(progress, most_tried)
    return rest.board() if settings.part == "board" else rest.kit()


def calibration_printout(settings: PrintSettings) -> Printout:
    return Printout(
        title="Calibration sheet",
        summary=f"A calibration sheet on {settings.sheet.label}",
        fonts=BUNDLED,
        page_count=2,
        pages=lambda: calibration.calibration_pages(settings),
        duplex=settings.duplex,
        notes=list(calibration.STEPS),
    )

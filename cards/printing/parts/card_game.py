"""The whole of a game that has no board, in one file: its rules, pieces and tuck box, and then its cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from cards.engine.spec import Spec
from cards.printing.parts.printout import Printout
from cards.printing.parts.rest_of_box import RestOfBox
from cards.printing.parts.whole_game import CHECK_THE_BAR, ONE_SIDE, batch_notes, card_batches, cutting, stocks_of
from cards.printing.pdf.document import write_pdf
from cards.printing.printed import Printed
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Files
from cards.printing.sheets.first_page import Batch, first_page
from cards.printing.sheets.paper import Paper
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted


def card_game(printed: Printed, spec: Spec, settings: PrintSettings, files: Files, cards: Printout) -> Printout:
    """`cards` is the printout of all the cards, which this adds to."""
    if settings.board_size or settings.box_size or settings.rules_size:
        raise Refusal("bad_settings", "This game has no board, and its box and rules come as a PDF. Give no sizes.")
    rest = RestOfBox(printed, spec, settings, files)
    rules, cut_outs = rest.kit_pages(cards.card_count)
    kit, count = rules + cut_outs, counted(cards.card_count, "card")
    cards = replace(cards, problems=list(dict.fromkeys(rest.problems(kit, "in the kit") + cards.problems)))
    if settings.format != "pdf":

        def archive(progress: Progress) -> Iterator[tuple[str, bytes]]:
            yield from cards.archive(progress) if cards.archive else ()
            yield "kit.pdf", write_pdf(kit, cards.fonts, files, title=spec.title)

        note = "The rules, the pieces and the box are in kit.pdf, to print at home."
        summary = f"The whole game: {count} as pictures, and the rest as a PDF"
        return replace(cards, summary=summary, archive=archive, notes=[*cards.notes, note])
    batches, first = [], 2
    for what, stock, some in (("Rules", "paper", rules), ("Pieces and box", "card", cut_outs)):
        if some:
            batches.append(Batch(first, len(some), what, f"{settings.sheet.label} {stock}", ONE_SIDE, len(some)))
            first += len(some)
    batches += card_batches(settings, cards, first)
    needs = (
        f"You need {stocks_of(batches)}; a craft knife or scissors, a ruler and glue. The box is sized for card "
        f"{settings.thickness:g} mm thick. Print each row by itself, at 100% (actual size)."
    )
    steps = [
        CHECK_THE_BAR,
        cutting(settings),
        "Cut out the pieces and the box on the solid lines. Score each dashed line with a ruler and an empty "
        "ballpoint, then fold and glue as its sheet says.",
        "Put the cards in the box, with the pieces and the folded rules.",
    ]
    sheets, boxes = sum(batch.sheets for batch in batches), rest.boxes(cards.card_count)
    shown = boxes[0].pieces[0] if boxes else Drawing(1, 1, ())
    opening = first_page(spec.title, batches, needs, steps, shown, rest.pen, Paper.of(settings))
    return replace(
        cards,
        summary=f"The whole game: {count}, rules, pieces and box, on {counted(sheets, 'sheet')}",
        page_count=1 + len(kit) + cards.page_count,
        pages=lambda: chain([opening], kit, cards.pages()),
        sample=lambda: [*cards.first_pages(), *(("The rest of the box", page) for page in kit[-1:])],
        duplex="",
        notes=batch_notes(batches),
    )

"""The whole of a game that has no board, in one file: its rules, pieces and tuck box, and then its cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from cards.engine.spec import Spec
from cards.language import ENGLISH, say
from cards.printing.kit.dedication_card import dedication_card
from cards.printing.parts.batches import batch_notes, batches_of, first_steps, folding_step, how_to_print, stocks_of
from cards.printing.parts.printout import Printout
from cards.printing.parts.rest_of_box import RestOfBox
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
    covers = rest.covers()
    # A tuck box has no lid, so the lid's photo is on this card alone.
    gift = [dedication_card(covers)] if covers and (spec.look.dedication or spec.look.lid_picture) else []
    rules, cut_outs = rest.kit_pages(cards.card_count, gift)
    kit, count = rules + cut_outs, counted(cards.card_count, "card")
    cards = replace(cards, problems=list(dict.fromkeys(rest.problems(kit, "in the kit") + cards.problems)))
    if settings.format != "pdf":

        def archive(progress: Progress) -> Iterator[tuple[str, bytes]]:
            yield from cards.archive(progress) if cards.archive else ()
            yield "kit.pdf", write_pdf(kit, cards.fonts, files, title=spec.title)

        note = "The rules, the pieces and the box are in kit.pdf, to print at home."
        summary = f"The whole game: {count} as pictures, and the rest as a PDF"
        return replace(cards, summary=summary, archive=archive, notes=[*cards.notes, note])

    def said_batches() -> list[Batch]:
        groups = ((say("Rules"), False, len(rules)), (say("Pieces and box"), True, len(cut_outs)))
        return batches_of(groups, settings, cards)

    batches = said_batches()
    with spec.speaking(ENGLISH):
        notes = batch_notes(said_batches())
    needs = say("You need {sheets}; a craft knife or scissors, a ruler and glue.", sheets=stocks_of(batches))
    needs += f" {how_to_print(settings)}"
    steps = [
        *first_steps(settings),
        folding_step(),
        say("Put the cards in the box, with the pieces and the folded rules."),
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
        notes=notes,
    )

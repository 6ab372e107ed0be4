"""The whole game in one file: a PDF to make at home, or pictures for a printing firm."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from cards.engine.spec import Spec
from cards.language import ENGLISH, say, say_count
from cards.printing.exports.firm_pictures import firm_pictures, picture_files, pixels
from cards.printing.kit.box_covers import Covers
from cards.printing.kit.box_size import box_size
from cards.printing.kit.contents import Kit
from cards.printing.kit.dedication_card import dedication_card
from cards.printing.kit.lidded_box import card_bands, halves
from cards.printing.kit.rules_sheet import rules_pages
from cards.printing.kit.tuck_box import tuck_boxes
from cards.printing.parts.batches import batch_notes, batches_of, first_steps, folding_step, how_to_print, stocks_of
from cards.printing.parts.printout import Printout
from cards.printing.parts.rest_of_box import drawn_board
from cards.printing.pdf.document import write_pdf
from cards.printing.pen import Pen
from cards.printing.printed import Printed
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Files
from cards.printing.sharpness import Sharpness
from cards.printing.sheets.cut_outs import CutOuts, cut_out_pages
from cards.printing.sheets.first_page import Batch, first_page
from cards.printing.sheets.folding import FoldingBoard
from cards.printing.sheets.paper import Paper
from cards.printing.themes import theme_of
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted, listed


class WholeGame:
    def __init__(self, printed: Printed, spec: Spec, settings: PrintSettings, files: Files, cards: Printout) -> None:
        """`cards` is the printout of all the cards, which this adds to."""
        self._printed, self._spec, self._settings, self._files, self._cards = printed, spec, settings, files, cards
        self._pen = pen = Pen(cards.fonts, theme_of(spec.look, settings.theme))
        self._kit, self._rules = printed.kit(spec, pen), printed.how_to_play(spec)
        if self._kit.box is None:
            raise Refusal("not_offered", f"{spec.title} has no box. Print its parts one by one.")
        self._board = drawn_board(printed, spec, pen, settings)
        self._folding = FoldingBoard.of(self._board, settings)
        self._size = box_size(cards.card_count, self._folding, settings)
        holds = [say_count(cards.card_count, "{n} card", "{n} cards"), say("a board")]
        holds += [each.listed_as for each in self._kit.pieces] + [say("rules")] * bool(self._rules)
        self._covers = Covers(spec, self._kit.box, ", ".join(holds), pen, files)

    def printout(self) -> Printout:
        return self._on_sheets() if self._settings.format == "pdf" else self._as_pictures()

    def _on_sheets(self) -> Printout:
        spec, settings, pen, cards, size = self._spec, self._settings, self._pen, self._cards, self._size
        covers, fonts = self._covers, pen.fonts
        lid, base = halves(covers, size.lid, size.base)
        flimsy, stiff = self._pieces(self._kit)
        box = lid.cut_outs(settings) + base.cut_outs(settings)
        box += [tuck_boxes(spec, covers.art, size.left_over, pen, settings)] if size.left_over else []
        the_map, *leaves = self._folding.pages(fonts)
        rules = rules_pages(spec.title, self._rules, pen, settings) if self._rules else []
        groups = (
            [the_map, *rules, *cut_out_pages(flimsy, settings, fonts)],
            leaves,
            cut_out_pages(stiff, settings, fonts),
            cut_out_pages(box, settings, fonts),
        )
        pages, counts = list(chain(*groups)), [len(group) for group in groups]
        batches = self._batches(flimsy, stiff, counts)
        with spec.speaking(ENGLISH):
            kit = self._kit if spec.look.language == ENGLISH else self._printed.kit(spec, Pen(fonts, pen.theme))
            notes = batch_notes(self._batches(*self._pieces(kit), counts))
        sheets = sum(batch.sheets for batch in batches)
        needs = say(
            "You need {sheets}; a craft knife or scissors, a ruler, glue and clear tape.", sheets=stocks_of(batches)
        )
        needs += f" {how_to_print(settings)}"
        top = Drawing(size.lid.length, size.lid.width, (lid.panel,))
        pages.insert(0, first_page(spec.title, batches, needs, self._steps(batches), top, pen, Paper.of(settings)))
        return replace(
            cards,
            summary=f"The whole game: {counted(cards.card_count, 'card')}, board, pieces and box, on "
            f"{counted(sheets, 'sheet')}",
            page_count=len(pages) + cards.page_count,
            pages=lambda: chain(pages, cards.pages()),
            sample=lambda: [("The lid", top), ("The first page", pages[0]), ("Cards", cards.first_pages()[0][1])],
            duplex="",
            problems=self._problems(pages),
            notes=notes,
        )

    def _pieces(self, kit: Kit) -> tuple[list[CutOuts], list[CutOuts]]:
        """Those on paper, and those on card."""
        stiff = [each for each in kit.pieces if not each.on_paper]
        stiff += [dedication_card(self._covers)] if self._spec.look.dedication else []
        stiff.append(card_bands(self._covers, self._size, self._settings))
        return [each for each in kit.pieces if each.on_paper], stiff

    def _batches(self, flimsy: list[CutOuts], stiff: list[CutOuts], counts: list[int]) -> list[Batch]:
        on_paper = [say("the board's map"), *[say("rules")] * bool(self._rules), *(each.listed_as for each in flimsy)]
        whats = (", ".join(on_paper), say("The board"), ", ".join(each.listed_as for each in stiff), say("The box"))
        return batches_of(zip(whats, (False, True, True, True), counts, strict=True), self._settings, self._cards)

    def _steps(self, batches: list[Batch]) -> list[str]:
        size = self._size
        packing = [
            say_count(
                len(size.piles),
                "Put the cards in {n} pile at one end, and the pieces at the other.",
                "Put the cards in {n} piles at one end, and the pieces at the other.",
            ),
            say("Lay the folded board on top, and then the rules and any other large sheet, folded in four."),
        ]
        if size.left_over:
            packing.append(
                say_count(
                    size.left_over,
                    "The other {n} card goes in the tuck box.",
                    "The other {n} cards go in the tuck boxes.",
                )
            )
        return [
            *first_steps(self._settings),
            say(
                "Cut out the board's leaves, crease them and tape them on the back, as the map on page {page} shows.",
                page=batches[0].first,
            ),
            " ".join([folding_step(), say("The box is {size}.", size=size.base.in_mm)]),
            " ".join(packing),
        ]

    def _as_pictures(self) -> Printout:
        settings, cards, fonts, files = self._settings, self._cards, self._pen.fonts, self._files
        drawings = firm_pictures(self._covers, self._board, self._size, self._rules, settings)
        pieces = cut_out_pages(self._kit.pieces, settings, fonts)

        def archive(progress: Progress) -> Iterator[tuple[str, bytes]]:
            yield from cards.archive(progress) if cards.archive else ()
            yield from picture_files(drawings, fonts, files, progress)
            if pieces:
                yield "pieces.pdf", write_pdf(pieces, fonts, files, title=self._spec.title)

        sizes = ("{} is {} × {}".format(name, *pixels(drawing)) for name, drawing in drawings.items())
        shown = {"The lid": "box-lid.png", "The board": "board.png"}
        return replace(
            cards,
            summary=f"The whole game as pictures: {counted(cards.card_count, 'card')}, board, box and rules",
            archive=archive,
            sample=lambda: [*((caption, drawings[name]) for caption, name in shown.items()), cards.first_pages()[0]],
            problems=self._problems([*drawings.values(), *pieces]),
            notes=[
                *cards.notes,
                f"Check the pixels against the firm's templates. With bleed, {listed(sizes)}.",
                *["The pawns and other pieces are in pieces.pdf, to print at home on card."] * bool(pieces),
            ],
        )

    def _problems(self, drawings: list[Drawing]) -> list[Problem]:
        own = self._pen.problems("on the board, box or pieces")
        return list(
            dict.fromkeys(own + Sharpness(self._files).of_look(self._spec.look, drawings) + self._cards.problems)
        )

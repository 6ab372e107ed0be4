"""The whole game in one file: a PDF to make at home, or pictures for a printing firm."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from cards.engine.spec import Spec
from cards.printing.exports.firm_pictures import firm_pictures, picture_files, pixels
from cards.printing.kit.box_covers import Covers
from cards.printing.kit.box_size import box_size
from cards.printing.kit.dedication_card import dedication_card
from cards.printing.kit.lidded_box import card_bands, halves
from cards.printing.kit.rules_sheet import rules_pages
from cards.printing.kit.tuck_box import tuck_boxes
from cards.printing.parts.printout import Printout
from cards.printing.parts.rest_of_box import drawn_board
from cards.printing.pdf.document import write_pdf
from cards.printing.pen import Pen
from cards.printing.printed import Printed
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Files
from cards.printing.sharpness import Sharpness
from cards.printing.sheets.cut_outs import cut_out_pages
from cards.printing.sheets.first_page import Batch, first_page
from cards.printing.sheets.folding import FoldingBoard
from cards.printing.sheets.paper import Paper
from cards.printing.sizes import PERFORATED
from cards.printing.themes import theme_of
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted, listed

ONE_SIDE = "One side"
CHECK_THE_BAR = "Check the bar at the foot of a sheet with a ruler. If it is wrong, the printer has scaled the pages."
_CUTTING = {
    "manual": "Print the cards' fronts, put the stack back with the same short edge first, and print the backs. "
    "Cut them out from the front.",
    "fold": "Fold each sheet of cards on its dashed line, glue it, let it dry and then cut the cards out.",
}


class WholeGame:
    def __init__(self, printed: Printed, spec: Spec, settings: PrintSettings, files: Files, cards: Printout) -> None:
        """`cards` is the printout of all the cards, which this adds to."""
        self._spec, self._settings, self._files, self._cards = spec, settings, files, cards
        self._pen = pen = Pen(cards.fonts, theme_of(spec.look, settings.theme))
        self._kit, self._rules = printed.kit(spec, pen), printed.how_to_play(spec)
        if self._kit.box is None:
            raise Refusal("not_offered", f"{spec.title} has no box. Print its parts one by one.")
        self._board = drawn_board(printed, spec, pen, settings)
        self._folding = FoldingBoard.of(self._board, settings)
        self._size = box_size(cards.card_count, self._folding, settings)
        holds = [counted(cards.card_count, "card"), "a board", *(each.name.lower() for each in self._kit.pieces)]
        self._covers = Covers(spec, self._kit.box, ", ".join(holds + ["rules"] * bool(self._rules)), pen, files)

    def printout(self) -> Printout:
        return self._on_sheets() if self._settings.format == "pdf" else self._as_pictures()

    def _on_sheets(self) -> Printout:
        spec, settings, pen, cards, size = self._spec, self._settings, self._pen, self._cards, self._size
        covers, fonts, label = self._covers, pen.fonts, settings.sheet.label
        lid, base = halves(covers, size.lid, size.base)
        flimsy = [each for each in self._kit.pieces if each.on_paper]
        stiff = [each for each in self._kit.pieces if not each.on_paper]
        stiff += [dedication_card(covers)] if spec.look.dedication else []
        stiff.append(card_bands(covers, size, settings))
        box = lid.cut_outs(settings) + base.cut_outs(settings)
        box += [tuck_boxes(spec, covers.art, size.left_over, pen, settings)] if size.left_over else []
        the_map, *leaves = self._folding.pages(fonts)
        rules = rules_pages(spec.title, self._rules, pen, settings) if self._rules else []
        on_paper = ["the board's map", *["rules"] * bool(rules), *(each.name.lower() for each in flimsy)]
        groups = (
            (", ".join(on_paper), "paper", [the_map, *rules, *cut_out_pages(flimsy, settings, fonts)]),
            ("the board", "card", leaves),
            (", ".join(each.name.lower() for each in stiff), "card", cut_out_pages(stiff, settings, fonts)),
            ("the box", "card", cut_out_pages(box, settings, fonts)),
        )
        pages: list[Drawing] = []
        batches = []
        for what, stock, some in groups:
            if some:
                batches.append(
                    Batch(len(pages) + 2, len(some), what.capitalize(), f"{label} {stock}", ONE_SIDE, len(some))
                )
                pages += some
        batches += card_batches(settings, cards, len(pages) + 2)
        stocks, sheets = stocks_of(batches), sum(batch.sheets for batch in batches)
        needs = (
            f"You need {stocks}; a craft knife or scissors, a ruler, glue and clear tape. The box is sized for card "
            f"{settings.thickness:g} mm thick. Print each row by itself, at 100% (actual size)."
        )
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
            notes=batch_notes(batches),
        )

    def _steps(self, batches: list[Batch]) -> list[str]:
        size = self._size
        spare = f" The other {counted(size.left_over, 'card')} go in the tuck boxes." if size.left_over else ""
        return [
            CHECK_THE_BAR,
            cutting(self._settings),
            f"Cut out the board's leaves, crease them and tape them on the back, as the map on page {batches[0].first} "
            "shows.",
            "Cut out the pieces and the box on the solid lines. Score each dashed line with a ruler and an empty "
            f"ballpoint, then fold and glue as its sheet says. The box is {size.base.in_mm}.",
            f"Put the cards in {counted(len(size.piles), 'pile')} at one end, and the pieces at the other. Lay the "
            f"folded board on top, and then the rules and any other large sheet, folded in four.{spare}",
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


def card_batches(settings: PrintSettings, cards: Printout, first: int) -> list[Batch]:
    count = cards.page_count
    stock = f"{settings.card.label}" if settings.size in PERFORATED else f"{settings.sheet.label} card"
    what = counted(cards.card_count, "card")
    if settings.duplex == "manual":
        return [
            Batch(first, count // 2, f"The fronts of {what}", stock, ONE_SIDE, count // 2),
            Batch(first + count // 2, count // 2, "Their backs", stock, "The other side", 0),
        ]
    if settings.duplex in ("long", "short"):
        return [Batch(first, count, what, stock, f"Both sides, flipped on the {settings.duplex} edge", count // 2)]
    return [Batch(first, count, what, stock, ONE_SIDE, count)]


def stocks_of(batches: list[Batch]) -> str:
    sheets = Counter[str]()
    for batch in batches:
        sheets[batch.stock] += batch.sheets
    return listed([f"{counted(count, 'sheet')} of {stock}" for stock, count in sheets.items()])


def batch_notes(batches: list[Batch]) -> list[str]:
    return [
        f"You need {stocks_of(batches)}. Print at 100% (actual size). The first page says how it all goes together.",
        *(f"{_pages(batch)}, on {batch.stock}: {batch.what.lower()}. {batch.sides}." for batch in batches),
    ]


def cutting(settings: PrintSettings) -> str:
    return _CUTTING.get(settings.duplex, "Cut out the cards from the front, along the marks.")


def _pages(batch: Batch) -> str:
    return f"{'Page' if batch.count == 1 else 'Pages'} {batch.pages}"

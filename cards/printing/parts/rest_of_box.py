"""The parts that are not cards: the board, the kit and the list."""

from collections.abc import Sequence
from functools import cached_property, partial

from cards.engine.spec import Spec
from cards.language import say
from cards.printing.faces.deck import Faces
from cards.printing.kit.box_covers import Covers
from cards.printing.kit.contents import Kit
from cards.printing.kit.rules_sheet import rules_pages
from cards.printing.kit.tuck_box import tuck_boxes
from cards.printing.parts.printout import Printout
from cards.printing.pen import Pen
from cards.printing.printed import Printed
from cards.printing.problems import Problem
from cards.printing.quiz_list import QuizList
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Files
from cards.printing.sharpness import Sharpness
from cards.printing.sheets.cut_outs import CutOuts, cut_out_pages
from cards.printing.sheets.folding import FoldingBoard
from cards.printing.sheets.tiles import Tiles, one_page
from cards.printing.themes import theme_of
from cards.printing.typeset.fonts import fonts_of
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted

_ONE_SIDE = "Print on one side, at 100% (actual size)."


class RestOfBox:
    def __init__(self, printed: Printed, spec: Spec, settings: PrintSettings, files: Files) -> None:
        self._printed, self._spec, self._settings, self._files = printed, spec, settings, files
        self.pen = pen = Pen(fonts_of(spec.look, files), theme_of(spec.look, settings.theme))
        self._printout = partial(Printout, title=spec.title, fonts=pen.fonts, files=files)

    def board(self) -> Printout:
        spec, settings, fonts = self._spec, self._settings, self.pen.fonts
        board = drawn_board(self._printed, spec, self.pen, settings)
        what = f"A board of {board.in_mm}"
        if settings.one_page:
            page = one_page(board, settings, fonts)
            note = f"Ask the copy shop for 100% (actual size). The page is {page.in_mm}."
            return self._checked([page], "on the board", f"{what} on one page", note)
        sheets = FoldingBoard.of(board, settings) if settings.folding else Tiles.of(board, say("board"), settings)
        pages = sheets.pages(fonts)
        summary = f"{what} on {counted(len(pages) - 1, 'sheet')} of {settings.sheet.label}, and a map"
        note = f"{_ONE_SIDE} The first page shows how the sheets go together."
        return self._checked(pages, "on the board", summary, note)

    def kit(self) -> Printout:
        printed, settings, count = self._printed, self._settings, 0
        if self._kit.box:
            pack = printed.pack(self._spec)
            # Only a card that may overflow has to be laid out to be counted.
            cards = Faces(pack, settings, self._files).cards() if settings.may_overflow else pack.cards()
            count = sum(card.copies for card in cards)
        rules, cut_outs = self.kit_pages(count)
        summary = f"The rest of the box on {counted(len(rules + cut_outs), 'sheet')} of {settings.sheet.label}"
        return self._checked(rules + cut_outs, "in the kit", summary, f"{_ONE_SIDE} {self._kit.note}")

    def kit_pages(self, cards: int, also: Sequence[CutOuts] = ()) -> tuple[list[Drawing], list[Drawing]]:
        """The rules; and the pieces, with a tuck box for so many cards."""
        spec, settings, pen, kit = self._spec, self._settings, self.pen, self._kit
        sections = self._printed.how_to_play(spec)
        rules = rules_pages(spec.title, sections, pen, settings) if sections else []
        return rules, cut_out_pages([*kit.pieces, *also, *self.boxes(cards)], settings, pen.fonts)

    def covers(self) -> Covers | None:
        return Covers(self._spec, self._kit.box, "", self.pen, self._files) if self._kit.box else None

    def boxes(self, cards: int) -> list[CutOuts]:
        kit = self._kit
        return [tuck_boxes(self._spec, kit.box, cards, self.pen, self._settings, kit.also_boxed)] if kit.box else []

    def quiz_list(self, progress: Progress, most_tried: int | None) -> Printout:
        spec, settings, pen = self._spec, self._settings, self.pen
        listing = QuizList(spec.title, self._printed.listing(spec, pen), pen, settings, progress, most_tried)
        pages = "about " * listing.is_partial + counted(listing.page_count, "page")
        return self._printout(
            summary=f"A list of {listing.what} on {pages} of {settings.sheet.label}",
            page_count=listing.page_count,
            is_partial=listing.is_partial,
            pages=listing.pages,
            problems=pen.problems("on the list") + listing.problems,
        )

    def problems(self, pages: list[Drawing], where: str) -> list[Problem]:
        return self.pen.problems(where) + Sharpness(self._files).of_look(self._spec.look, pages)

    @cached_property
    def _kit(self) -> Kit:
        return self._printed.kit(self._spec, self.pen)

    def _checked(self, pages: list[Drawing], where: str, summary: str, note: str) -> Printout:
        found = self.problems(pages, where)
        return self._printout(summary=summary, page_count=len(pages), pages=lambda: pages, problems=found, notes=[note])


def drawn_board(printed: Printed, spec: Spec, pen: Pen, settings: PrintSettings) -> Drawing:
    board = printed.board(spec, pen, settings.card)
    if not board.has_spaces:
        raise Refusal("empty_board", f"The board of {spec.title} has no spaces yet. Lay it out on the deck's page.")
    return board.drawing

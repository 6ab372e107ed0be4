"""The quizmaster's list: a table of all that is on the cards, for proof-reading."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from cards.language import say
from cards.printing import banner
from cards.printing.art.icons import icon
from cards.printing.faces.frame import LARGE_PRINT
from cards.printing.pen import Pen
from cards.printing.problems import Problem, no_font_for
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Anchor, Drawing, Paint, Picture, Rect, Shape, Style
from cards.printing.sheets.columns import Strip, drawn, pour
from cards.printing.sheets.paper import Paper
from cards.printing.themes import WHITE, mix, readable
from cards.printing.typeset.fitting import LEADING, Block, wrap
from cards.printing.wording import emoji_problems
from cards.progress import Progress
from cards.text import counted, shortened

#: A longer entry goes on in a further strip, so that it can cross to the next page.
_MOST_LINES = 12
_PICTURE_LINES = 4

Words = list[tuple[str, Style]]


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    card: int
    icon: str
    colour: str
    #: The two wide cells, as paragraphs, and the narrow one at the right.
    asked: Words
    answered: Words
    figure: str
    picture: str
    answer_picture: str = ""


@dataclass(frozen=True, slots=True)
class Listing:
    #: What one entry is called in the studio.
    noun: str
    #: Of an entry's three cells.
    headings: tuple[str, str, str]
    entries: list[Entry]
    #: Under the deck's title, in the deck's language.
    subtitle: str


class QuizList:
    def __init__(
        self,
        title: str,
        listing: Listing,
        pen: Pen,
        settings: PrintSettings,
        progress: Progress,
        most_tried: int | None,
    ) -> None:
        self._pen, self._paper, self.problems = pen, Paper.of(settings), list[Problem]()
        self._body = body = self._paper.body.inset(7 * MM)
        self._size = size = LARGE_PRINT if settings.large_print else 9.0
        entries, self._headings = listing.entries, (say("Card"), *listing.headings)
        self.what = counted(len(entries), listing.noun)
        self._banner = banner.banner(pen, title, listing.subtitle, *body[:3])
        left, right = size * 5, body.width - size * 4.5
        self._cells = ((left, (right - left) * 0.61), (left + (right - left) * 0.64, (right - left) * 0.36))
        strips: list[Strip] = []
        card = None
        last = sorted({entry.card for entry in entries})[:most_tried][-1]
        tried = [entry for entry in entries if entry.card <= last]
        for index, entry in enumerate(tried):
            progress(index, len(entries), "Laying out the list")
            if self._has_glyphs(entry):
                strips += self._strips(entry, opens_card=entry.card != card)
                card = entry.card
        self._columns = pour(strips, lambda page: body.bottom + 4 * MM - self._top(page))
        self.is_partial = len(tried) < len(entries)
        self.page_count = round(len(self._columns) * len(entries) / len(tried)) if strips else 0

    def pages(self) -> Iterator[Drawing]:
        pen, body, size = self._pen, self._body, self._size
        places = (0, self._cells[0][0], self._cells[1][0], body.width)
        rooms = (size * 4.6, self._cells[0][1], self._cells[1][1], size * 4.4)
        for page, column in enumerate(self._columns):
            top = self._top(page)
            shapes: list[Shape] = [] if page else [self._banner]
            for x, room, words in zip(places, rooms, self._headings, strict=True):
                anchor: Anchor = "end" if x == body.width else "start"
                shapes.append(pen.line_within(words, body.x + x, top - size, room, size, pen.theme.ink, anchor=anchor))
            number = say("Page {page} of {pages}", page=page + 1, pages=self.page_count)
            yield self._paper.page([*shapes, *drawn(column, body.x, top)], pen.fonts, number)

    def _top(self, page: int) -> float:
        return self._body.y + 2 * self._size + (0 if page else banner.HEIGHT + 4 * MM)

    def _has_glyphs(self, entry: Entry) -> bool:
        missing = [c for text, style in entry.asked + entry.answered for c in self._pen.fonts.missing(text, style)]
        if missing:
            what = f"“{shortened(entry.asked[0][0])}”"
            self.problems.append(no_font_for(what, list(dict.fromkeys(missing)), entry.card, entry.id))
        else:
            self.problems += emoji_problems(self._pen.fonts, entry.asked + entry.answered, entry.card, entry.id)
        return not missing

    def _strips(self, entry: Entry, opens_card: bool) -> Iterator[Strip]:
        size, pictures = self._size, (entry.picture, entry.answer_picture)
        widths = [width - self._picture_side(name) for (_, width), name in zip(self._cells, pictures, strict=True)]
        cells = [
            [line for text, style in words for line in wrap(self._pen.fonts, text, size, width, style).one_by_one()]
            for words, width in zip((entry.asked, entry.answered), widths, strict=True)
        ]
        count = max(*map(len, cells), _PICTURE_LINES if any(pictures) else 1)
        for start in range(0, count, _MOST_LINES):
            lines = [cell[start : start + _MOST_LINES] for cell in cells]
            height = min(count - start, _MOST_LINES) * size * LEADING + (0 if start else size * 0.7)
            yield Strip(height, partial(self._draw, None if start else entry, opens_card, lines))

    def _picture_side(self, name: str) -> float:
        return _PICTURE_LINES * self._size * LEADING * 1.4 if name else 0

    def _draw(
        self, entry: Entry | None, opens_card: bool, cells: list[list[Block]], x: float, y: float
    ) -> Iterator[Shape]:
        """Without an entry, these lines go on from the strip above."""
        pen, size, width, ink = self._pen, self._size, self._body.width, self._pen.theme.ink
        if entry:
            left = 0 if opens_card else size * 3
            yield Rect(
                x + left,
                y,
                width - left,
                0.7 if opens_card else 0.3,
                Paint(ink if opens_card else mix(ink, WHITE, 0.75)),
            )
            y += size * 0.4
            middle = y + size * LEADING / 2
            yield pen.line(
                str(entry.card),
                x,
                middle,
                size,
                ink if opens_card else mix(ink, WHITE, 0.45),
                "bold" if opens_card else "regular",
                "start",
            )
            yield icon(entry.icon, x + size * 3.8, middle, size * 1.15, pen.tone(readable(entry.colour, WHITE)))
            yield pen.line(entry.figure, x + width, middle, size, ink, "regular", "end")
            for cell, name in zip(self._cells, (entry.picture, entry.answer_picture), strict=True):
                if side := self._picture_side(name):
                    yield Picture(x + sum(cell) - side + 4, y, side - 4, side / 1.45, name)
        for (left, _), lines in zip(self._cells, cells, strict=True):
            for index, line in enumerate(lines):
                yield from line.shapes(x + left, y + index * line.height, ink)

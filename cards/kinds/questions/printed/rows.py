"""A card of several rows: questions on the front, and answers in the same rows on the back."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from cards.engine.questions import Question, QuestionDeck
from cards.kinds.questions.printed.answers import Answer, YearBadges, fit_answer, stand_in_label
from cards.kinds.questions.printed.asked import wrap_asked
from cards.kinds.questions.printed.row_stories import NO_NOTE, Footnote, footnotes
from cards.printing.art.icons import icon
from cards.printing.art.paths import polyline
from cards.printing.faces.frame import SAFE, Frame
from cards.printing.shapes import MM, Circle, Group, Paint, Path, Picture, Rect, Shape, Text
from cards.printing.themes import mix, readable
from cards.printing.typeset.fitting import BASELINE, LEADING, Block, sizes, wrap

#: Below this size, rows give up their padding and leading before the type shrinks further.
_COMFORTABLE = 8.0
_TIGHT_LEADING = 1.11


@dataclass(slots=True)
class Row:
    question: Question
    text: Block
    answer: Answer
    height: float
    note: Footnote = NO_NOTE

    @property
    def lacks(self) -> list[str]:
        """What its back does not tell."""
        lacks_picture = bool(self.question.answer_picture) and not self.note.picture
        return self.note.story.lacks(self.question) + ["answer picture"] * lacks_picture


class Rows:
    def __init__(self, frame: Frame, spec: QuestionDeck) -> None:
        self._frame, self._spec = frame, spec
        unit, panel, theme = frame.unit, frame.panel, frame.theme
        self._tab = max(17 * unit if unit > 0.95 else 11.5, frame.smallest * 1.3)
        self._left = panel.x + self._tab + (4.5 * unit if unit > 0.95 else 2.5)
        self._right = min(panel.right - 3 * unit, frame.width - SAFE)
        self._room = min(panel.bottom, frame.height - SAFE + 1) - panel.y
        self._picture = 18 * MM * unit
        #: With one category an icon would tell nothing, so rows are numbered.
        self._numbered = len(spec.categories) == 1
        colours = [category.colour for category in spec.categories]
        if self._numbered and theme.row_colours:
            colours = list(theme.row_colours)
        self._colours = [(colour, theme.on(colour), readable(colour, theme.paper)) for colour in colours]
        if theme.saves_ink:
            self._colours = [(theme.paper, theme.ink, theme.ink)]
        elif self._numbered and not theme.row_colours:
            # Pale, since the theme's own colours would melt into the ground beside them.
            named = readable(theme.main, theme.paper)
            self._colours = [(mix(theme.highlight, theme.paper, share), theme.ink, named) for share in (0.25, 0.55)]
        self._years = YearBadges(frame, max(frame.body - 1, frame.smallest) if unit > 0.8 else frame.smallest)
        self._corner, self._strip = cache(self._draw_corner), lru_cache(maxsize=1024)(self._draw_strip)
        self._rule = Paint(theme.extra if theme.saves_ink else mix(theme.paper, theme.ink, 0.2))

    def fit(self, questions: list[Question], smallest: float) -> list[Row] | None:
        """The rows at the largest size at which all fit on both sides, sharing the card's height by need."""
        lengths = [self._frame.fonts.width(q.asked.replace("\n", " "), 1) for q in questions]
        with_split_word = None
        for size in sizes(self._frame.body, smallest):
            # Wrapping is the slow part, so sizes that plainly cannot fit are not tried.
            fewest = sum([math.ceil(length * size * 0.97 / (self._right - self._left)) for length in lengths])
            leading, padding = self._spacing(size)
            if size > smallest and fewest * size * leading + padding * len(questions) > self._room:
                continue
            rows = [self._row(question, size) for question in questions]
            if sum([row.height for row in rows]) <= self._room:
                if not any(row.text.split_word for row in rows):
                    return self._filled(rows)
                with_split_word = with_split_word or rows
        return with_split_word and self._filled(with_split_word)

    def answers_alone(self, rows: list[Row]) -> list[Row] | None:
        """The same rows for a back only, if nothing of them is lost and their type is still comfortable."""
        for size in sizes(self._frame.body, max(min(_COMFORTABLE, rows[0].text.size), self._frame.smallest)):
            closer = [self._row(row.question, size, is_asked=False) for row in rows]
            if sum([row.height for row in closer]) <= self._room:
                pairs = list(zip(rows, self._with_notes(closer), strict=True))
                if all(new.answer.says_all_of(old.answer) and {*new.lacks} <= {*old.lacks} for old, new in pairs):
                    return closer
        return None

    def told(self, rows: list[Row]) -> list[Row]:
        """The rows of the back. Stories get the height that the answers can spare, at the size of the front's type."""
        if not any(row.question.afterword for row in rows):
            return rows
        return self._with_notes([self._row(row.question, row.text.size, is_asked=False) for row in rows])

    def _with_notes(self, closer: list[Row]) -> list[Row]:
        """Accepted answers get their room first."""
        frame, questions = self._frame, [row.question for row in closer]
        if not any(question.afterword for question in questions):
            return self._filled(closer)
        spare = self._room - sum(row.height for row in closer)
        for row in closer:
            others = fit_answer(frame, row.question, "", row.answer.block, self._room, frame.body + 0.5).accepted
            if others and 0 < (more := row.answer.height + others.height + 3.01 - row.height) <= spare:
                row.height, spare = row.height + more, spare - more
        notes = footnotes(frame, questions, self._right - self._left, spare, self._picture)
        for row, note in zip(closer, notes, strict=True):
            row.note, row.height = note, row.height + note.height
        return self._filled(closer)

    def need(self, question: Question) -> float:
        """The least height that it can do with."""
        return self._row(question, self._frame.smallest).height

    def front(self, rows: list[Row]) -> list[Shape]:
        shapes, y, ink = self._tabs(rows), self._frame.panel.y, self._frame.theme.ink
        for row in rows:
            shapes += row.text.shapes(self._left, y + (row.height - row.text.height) / 2, ink)
            if row.question.picture:
                side = self._picture
                shapes.append(Picture(self._right - side, y + 2, side, row.height - 4, row.question.picture))
            y += row.height
        return shapes

    def back(self, rows: list[Row]) -> list[Shape]:
        frame = self._frame
        shapes, y = self._tabs(rows), frame.panel.y
        for row in rows:
            question, colour = row.question, self._colour(self._tab_of(row.question))[2]
            head = row.height - row.note.height
            shapes += row.answer.shapes(self._left, y + (head - row.answer.height) / 2, frame.theme, colour)
            if question.year is not None:
                x = self._right - self._years.width(question.year) / 2
                shapes += self._years.at(question.year, x, y + head / 2)
            below = y + min((head + max(row.answer.height, self._years.height)) / 2 + 0.5, head - 1.5)
            shapes += row.note.story.shapes(self._left, below, frame.theme, frame.theme.ink)
            if row.note.picture:
                side = self._picture
                shapes.append(Picture(self._right - side, below, side, row.note.picture, question.answer_picture))
            y += row.height
        return shapes

    def _spacing(self, size: float) -> tuple[float, float]:
        """Leading, and the padding of a row."""
        return (LEADING, size * 0.7) if size >= _COMFORTABLE else (_TIGHT_LEADING, 3.0)

    def _answer_width(self, question: Question) -> float:
        badge = 0 if question.year is None else self._years.width(question.year) + 2
        return self._right - self._left - badge

    def _row(self, question: Question, size: float, is_asked: bool = True) -> Row:
        fonts, width = self._frame.fonts, self._right - self._left
        leading, padding = self._spacing(size)
        picture = self._picture if question.picture else 0
        text = wrap_asked(fonts, question, size, width - (picture and picture + 3), leading)
        answer = wrap(fonts, question.marked_answer, size, self._answer_width(question), "bold", leading)
        tab = self._tab * (1.4 if self._spec.stands_in(question) else 0.8)
        front = max(text.height, picture * 0.75) if is_asked else 0
        height = max(front, answer.height, tab, self._years.height) + padding
        return Row(question, text, Answer(answer), height)

    def _filled(self, rows: list[Row]) -> list[Row]:
        """Spare height goes to the shortest rows first, so that rows come out as even as their text allows."""
        room, rest = self._room, len(rows)
        for row in sorted(rows, key=lambda row: -row.height):
            row.height = max(row.height, room / rest)
            room, rest = room - row.height, rest - 1
        for row in rows:
            question, least = row.question, row.answer.block
            topic = question.topic if self._spec.layout != "rows" else ""
            name = self._spec.categories[question.category].name
            # A deck's only category would be the same word on every row.
            label = "" if self._numbered and topic in ("", name) else topic or name
            if self._spec.stands_in(question):
                both = stand_in_label(self._spec, question)
                label = both if self._frame.one_line(both, self._frame.smallest, least.width) else name
            height = row.height - row.note.height - 3
            row.answer = fit_answer(self._frame, question, label, least, height, self._frame.body + 0.5)
        # A category named on some rows and not on others would look like a fault.
        if self._spec.layout == "rows" and not all(row.answer.label for row in rows):
            for row in rows:
                row.answer.label = None
        return rows

    def _tab_of(self, question: Question) -> int:
        return question.row if self._numbered else question.category

    def _colour(self, which: int) -> tuple[str, str, str]:
        """Of a tab, of the icon on it, and of its category's name."""
        return self._colours[which % len(self._colours)]

    def _tabs(self, rows: list[Row]) -> list[Shape]:
        tabs = [(self._tab_of(row.question), self._stands_for(row.question), round(row.height, 3)) for row in rows]
        return [self._strip(tuple(tabs))]

    def _stands_for(self, question: Question) -> int | None:
        return question.row if self._spec.stands_in(question) else None

    def _badge(self, category: int, x: float, y: float) -> list[Shape]:
        """Under a stand-in's own icon, that of the category for which it is asked."""
        theme, radius, (fill, mark, _) = self._frame.theme, self._tab * 0.36, self._colour(category)
        disc = Circle(x, y, radius, Paint(fill, theme.ink if theme.saves_ink else theme.paper, radius * 0.14))
        return [disc, icon(self._spec.categories[category].icon, x, y, radius * 1.25, mark)]

    def _draw_strip(self, rows: tuple[tuple[int, int | None, float], ...]) -> Group:
        """The tabs and the rules between rows of these heights, which both sides and many cards share."""
        frame, panel, tab = self._frame, self._frame.panel, self._tab
        shapes: list[Shape] = []
        y = panel.y
        for index, (which, stands_for, height) in enumerate(rows):
            fill, mark, _ = self._colour(which)
            first = index == 0
            if not frame.theme.saves_ink:
                shapes += self._tab_shapes(y, height, first, index == len(rows) - 1, fill)
            if not first:
                left = panel.x if frame.theme.saves_ink else panel.x + tab
                shapes.append(Rect(left, y - 0.2, panel.right - left, 0.4, self._rule))
            x, middle = panel.x + tab / 2, y + height / 2
            if self._numbered:
                size = max(tab * 0.62, frame.smallest)
                number = str(which + 1)
                x = max(x, SAFE + size * 0.3)
                shapes.append(Text(x, middle + size * BASELINE, number, size, mark, frame.bold, "middle"))
            elif stands_for is not None:
                shapes.append(icon(self._spec.categories[which].icon, x, middle - tab * 0.4, tab * 0.62, mark))
                shapes += self._badge(stands_for, x, middle + tab * 0.37)
            else:
                shapes.append(icon(self._spec.categories[which].icon, x, middle, tab * 0.7, mark))
            y += height
        return Group(tuple(shapes), key=f"tabs-{panel.x}-{panel.y}-{rows}")

    def _tab_shapes(self, top: float, height: float, first: bool, last: bool, colour: str) -> list[Shape]:
        """The outer ones follow the panel's round corners."""
        panel, radius = self._frame.panel, self._frame.radius
        # A tab runs on under the next, so that no hairline shows between them.
        top, bottom = top + radius * first, panel.bottom - radius if last else top + height + 0.5
        corners = [self._corner(colour, upper) for upper, wanted in ((True, first), (False, last)) if wanted]
        return [*corners, Rect(panel.x, top, self._tab, bottom - top, Paint(colour))]

    def _draw_corner(self, colour: str, upper: bool) -> Group:
        panel, radius = self._frame.panel, self._frame.radius
        left, right, pull = panel.x, panel.x + self._tab, 0.448
        edge, inward = (panel.y, radius) if upper else (panel.bottom, -radius)
        outline = (
            *polyline(
                [(left, edge + inward * 1.2), (right, edge + inward * 1.2), (right, edge), (left + radius, edge)]
            ),
            ("C", left + radius * pull, edge, left, edge + inward * pull, left, edge + inward),
        )
        return Group((Path(outline, Paint(colour)),), key=f"tab-{panel.x}-{panel.y}-{colour}-{upper}")

"""An answer as a card's back shows it: its category above, other accepted answers below, and its year's badge."""

from dataclasses import dataclass
from functools import cache

from cards.engine.questions import Question, QuestionDeck
from cards.language import say, say_as, say_year
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Anchor, Group, Paint, Rect, Shape, Text
from cards.printing.themes import Theme, mix
from cards.printing.typeset.fitting import BASELINE, Block, sizes, wrap


@dataclass(slots=True)
class Answer:
    block: Block
    label: Block | None = None
    accepted: Block | None = None

    @property
    def height(self) -> float:
        return sum([block.height for block in (self.label, self.block, self.accepted) if block])

    def says_all_of(self, other: "Answer") -> bool:
        """Whether it is as whole as the same answer in more room."""
        return bool(self.accepted or not other.accepted) and (other.block.split_word or not self.block.split_word)

    def shapes(self, x: float, y: float, theme: Theme, label_colour: str, align: Anchor = "start") -> list[Shape]:
        shapes: list[Shape] = []
        if self.label:
            shapes += self.label.shapes(x, y, label_colour, align)
            y += self.label.height
        shapes += self.block.shapes(x, y, theme.ink, align)
        if self.accepted:
            colour = theme.ink if theme.saves_ink else mix(theme.ink, theme.paper, 0.25)
            shapes += self.accepted.shapes(x, y + self.block.height, colour, align)
        return shapes


def also_accepted(question: Question) -> str:
    return say("or {answers}", answers="; ".join(question.accepted)) if question.accepted else ""


def stand_in_label(spec: QuestionDeck, question: Question) -> str:
    own, other = spec.categories[question.category].name, spec.categories[question.row].name
    return say_as("a category that stands in for another", "{own}, for {other}", own=own, other=other)


def fit_answer(frame: Frame, question: Question, label: str, least: Block, height: float, largest: float) -> Answer:
    """Make the most of the room round an answer that is known to fit as `least`.

    Accepted answers are worth more than larger type, and larger type more than the category's name.
    """
    fonts, width = frame.fonts, least.width
    small = max(frame.smallest, largest * 0.62 // 0.5 / 2)
    answer = Answer(least)
    if question.accepted and not fonts.missing(others := also_accepted(question), "italic"):
        block = wrap(fonts, others, small, width, "italic", 1.12)
        if least.height + block.height <= height:
            answer.accepted = block
    room = height - (answer.accepted.height if answer.accepted else 0)
    for size in sizes(max(largest, least.size), least.size):
        block = wrap(fonts, question.marked_answer, size, width, "bold", 1.12)
        if block.height <= room and not block.split_word:
            answer.block = block
            break
    if (line := frame.one_line(label, small, width)) and answer.block.height + line.height <= room:
        answer.label = line
    return answer


class YearBadges:
    """Of one size. Those of up to four digits are all one width, so that they line up."""

    def __init__(self, frame: Frame, size: float) -> None:
        self._frame, self.size, self.height = frame, size, size * 1.5
        self.width, self._badge = cache(self._width), cache(self._draw_badge)

    def _width(self, year: int) -> float:
        text = say_year(year)
        return self._frame.fonts.width(text if len(text) > 4 else "0000", self.size, self._frame.bold) + self.size * 0.7

    def _draw_badge(self, year: int) -> tuple[tuple[Shape, ...], str]:
        theme, size, width, height = self._frame.theme, self.size, self.width(year), self.height
        paint = Paint(theme.highlight, theme.ink if theme.outlined else None, size * 0.08)
        plate = Rect(-width / 2, -height / 2, width, height, paint, height * theme.badge_rounding)
        words = Text(0, size * BASELINE, say_year(year), size, theme.ink, self._frame.bold, "middle")
        return (plate, words), f"year-{size}-{year}"

    def at(self, year: int, x: float, y: float) -> list[Shape]:
        """Centred on (x, y)."""
        shapes, key = self._badge(year)
        return [Group(shapes, x, y, key=key)]

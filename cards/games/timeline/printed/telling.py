"""An event told on one side of a card: its words as large as fit, and any picture over them."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.games.timeline.rules.cards import Card
from cards.kinds.questions.printed.photo import PhotoSide
from cards.kinds.questions.printed.story import UNTOLD, Story, set_story
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Shape
from cards.printing.themes import readable
from cards.printing.typeset.fitting import Block, balanced, sizes, wrap

#: How much larger than the question its answer is, if there is room.
_ANSWER_SCALES = (1.4, 1.0)


@dataclass(frozen=True, slots=True)
class Words:
    question: Block
    answer: Block
    story: Story
    gap: float

    @property
    def height(self) -> float:
        heights = [part.height for part in (self.question, self.answer, self.story) if part.height]
        return sum(heights) + self.gap * (len(heights) - 1)

    @property
    def split_word(self) -> bool:
        return self.question.split_word or self.answer.split_word


class Telling:
    def __init__(self, frame: Frame, panel: Box) -> None:
        """`panel` is the part of the card's panel that it may use."""
        self._frame, self.inner = frame, panel.inset(max(6 * frame.unit, 4))
        self._photo = PhotoSide(frame.with_panel(panel), 0)

    def fit(self, card: Card, picture: str, largest: float, least: float, with_story: bool = False) -> Words | None:
        """A picture gives way before the type gets hard to read."""
        if not picture:
            return self._fit(card, self.inner.width, self.inner.height, largest, least, with_story)
        shares, easy = self._photo.shares(picture), max(least, self._frame.body - 1.5)
        for share, _ in shares:
            smallest = least if share == shares[-1][0] else easy
            if words := self._fit(card, *self._photo.room(share), largest, smallest, with_story):
                return words
        return None

    def shapes(self, card: Card, picture: str, words: Words) -> list[Shape]:
        frame, theme = self._frame, self._frame.theme
        shapes: list[Shape] = []
        x, y = self.inner.x, self.inner.middle[1] - words.height / 2
        if picture:
            # Not the category's colour, as a category may be a decade.
            shapes, _, (x, y, _, _) = self._photo.draw(picture, theme.main, words.question.width, words.height)
        stress = theme.ink if theme.saves_ink else readable(theme.heading_colour, theme.paper)
        for text, block, colour in ((card.text, words.question, theme.ink), (card.answer, words.answer, stress)):
            if text:
                shapes += balanced(frame.fonts, text, block).shapes(x, y, colour, "middle")
                y += block.height + words.gap
        return shapes + words.story.shapes(x, y, theme, stress, "middle")

    def _fit(
        self, card: Card, width: float, height: float, largest: float, least: float, with_story: bool
    ) -> Words | None:
        """A word is split only if nothing else will do."""
        with_split_word = None
        for words in self._settings(card, width, max(largest, least), least, with_story):
            if words.height <= height:
                if not words.split_word:
                    return words
                with_split_word = with_split_word or words
        return with_split_word

    def _settings(self, card: Card, width: float, largest: float, least: float, with_story: bool) -> Iterator[Words]:
        frame, fonts = self._frame, self._frame.fonts
        for size in sizes(largest, least):
            question, story = wrap(fonts, card.text, size, width), UNTOLD
            if with_story:
                story = set_story(frame, card.question, max(size - 1, frame.smallest), width, centred=True)
            for scale in _ANSWER_SCALES if size <= frame.body else _ANSWER_SCALES[:1]:
                yield Words(question, wrap(fonts, card.answer, size * scale, width, "bold", 1.12), story, size * 0.55)

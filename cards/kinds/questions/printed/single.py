"""A card of one question, with room for its picture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cards.engine.questions import Question, QuestionDeck
from cards.kinds.questions.printed.answers import Answer, YearBadges, fit_answer
from cards.kinds.questions.printed.asked import wrap_asked
from cards.kinds.questions.printed.photo import PhotoSide
from cards.kinds.questions.printed.story import UNTOLD, Story, set_story
from cards.printing.art.icons import icon
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Circle, Paint, Picture, Rect, Shape, Text
from cards.printing.themes import WHITE, mix, readable
from cards.printing.typeset.fitting import BASELINE, Block, balanced, fit, sizes

#: The share of the panel that a picture keeps in a deck without picture cards, however long the question.
_PICTURE_SHARE = 0.42


@dataclass(slots=True)
class Lone:
    question: Question
    text: Block
    answer: Answer
    story: Story = UNTOLD
    shows_answer_picture: bool = False

    @property
    def lacks(self) -> list[str]:
        """What its back does not tell."""
        lacks_picture = bool(self.question.answer_picture) and not self.shows_answer_picture
        return self.story.lacks(self.question) + ["answer picture"] * lacks_picture


class Single:
    def __init__(self, frame: Frame, spec: QuestionDeck) -> None:
        self._frame, self._spec = frame, spec
        self._inner = frame.panel.inset(max(7 * frame.unit, 4))
        self._wide = frame.is_wide
        self._years = YearBadges(frame, max(15 * frame.unit, frame.smallest))
        self._small_years = YearBadges(frame, max(10 * frame.unit, frame.smallest))
        self._photo = PhotoSide(frame, self._small_years.height)
        self._gap = 5 * frame.unit

    def fit(self, question: Question) -> Lone | None:
        is_large = question.picture and self._spec.has_picture_card(question)
        text = self._caption(question) if is_large else self._asked(question)
        if text is None:
            return None
        tried = []
        for share, is_all in self._photo.shares(question.answer_picture) if question.answer_picture else ():
            width, height = self._photo.room(share)
            if card := self._answered(question, text, width, height, self._frame.smallest, 16 if is_all else 13):
                tried.append(replace(card, shows_answer_picture=True))
        room = self._inner.height - self._year_height(question)
        best = min(tried, key=lambda card: (not card.answer.accepted, len(card.lacks)), default=None)
        return best or self._answered(question, text, self._inner.width, room, self._frame.smallest)

    def answer_alone(self, card: Lone) -> Lone | None:
        """The same card for its back only, if nothing of the answer or the story is lost."""
        inner, question = self._inner, card.question
        room, size = inner.height - self._year_height(question), min(self._frame.body, card.answer.block.size)
        closer = self._answered(question, card.text, inner.width, room, size)
        return closer if closer and closer.answer.says_all_of(card.answer) and closer.lacks == card.lacks else None

    def _asked(self, question: Question) -> Block | None:
        frame, inner = self._frame, self._inner
        width, height, largest = inner.width, inner.height, max(13 * frame.unit, frame.body)
        if question.picture and self._wide:
            width, largest = width * (1 - _PICTURE_SHARE) - 4, frame.body
        elif question.picture:
            height, largest = height * (1 - _PICTURE_SHARE), frame.body + 1
        # Type shrinks to its usual size to leave room for the category's icon, and only then takes that room.
        text = fit(frame.fonts, question.asked, width, height * 0.62, largest, min(frame.body, largest))
        text = text or fit(frame.fonts, question.asked, width, height, frame.body, frame.smallest)
        if text is None and question.options:
            text = wrap_asked(frame.fonts, question, frame.smallest, width)
            text = text if text.height <= height else None
        return text if text is None or question.options else balanced(frame.fonts, question.led, text)

    def _caption(self, question: Question) -> Block | None:
        """The question beside a large picture, which gives way before the type gets hard to read."""
        frame, shares = self._frame, self._photo.shares(question.picture)
        for share, is_all in shares:
            width, height = self._photo.room(share)
            least = frame.smallest if share == shares[-1][0] else max(frame.smallest, frame.body - 1.5)
            for size in sizes(frame.body + (3.5 if is_all else 1), least):
                text = wrap_asked(frame.fonts, question, size, width)
                if text.height <= height and (size == least or not text.split_word):
                    return text if question.options else balanced(frame.fonts, question.led, text)
        return None

    def _answered(
        self, question: Question, text: Block, width: float, height: float, least_size: float, largest: float = 16
    ) -> Lone | None:
        """The answer, and under it as much of the story as leaves it whole and no smaller than body text."""
        frame, words = self._frame, question.marked_answer
        if not (least := fit(frame.fonts, words, width, height, least_size, least_size, "bold")):
            return None
        largest = max(largest * frame.unit, frame.body)
        answer, story = fit_answer(frame, question, "", least, height, largest), UNTOLD
        for one in self._stories(question, width):
            if (room := height - one.height - self._gap) >= least.height:
                above = fit_answer(frame, question, "", least, room, largest)
                wanted = frame.body if one.words and one.words.size == frame.smallest else largest * 0.9
                if above.says_all_of(answer) and above.block.size >= min(wanted, answer.block.size):
                    answer, story = above, one
                    break
        answer.block = balanced(frame.fonts, words, answer.block)
        return Lone(question, text, answer, story)

    def _stories(self, question: Question, width: float) -> Iterator[Story]:
        """From the most that could be told to the least."""
        frame = self._frame
        if question.story or question.contributor:
            for size in sizes(max(frame.body - 1, frame.smallest), frame.smallest):
                yield set_story(frame, question, size, width, centred=True)
            yield set_story(frame, question, frame.smallest, width, centred=True, name_only=True)

    def front(self, card: Lone) -> list[Shape]:
        inner, text, ink = self._inner, card.text, self._frame.theme.ink
        if not card.question.picture:
            shapes, rest = self._category(card.question, text.height)
            return [*shapes, *text.shapes(inner.x, rest.middle[1] - text.height / 2, ink, "middle")]
        if self._spec.has_picture_card(card.question):
            return self._photo_front(card)
        if self._wide:
            picture = inner._replace(width=inner.width * _PICTURE_SHARE)
            words = text.shapes(inner.right - text.width, inner.middle[1] - text.height / 2, ink, "middle")
        else:
            picture = inner._replace(height=inner.height - text.height - 12 * self._frame.unit)
            words = text.shapes(inner.x, inner.bottom - text.height - 3 * self._frame.unit, ink, "middle")
        frame, category = self._frame, self._spec.categories[card.question.category]
        theme, radius = frame.theme, 10 * frame.unit
        colour = WHITE if theme.saves_ink else category.colour
        at = (picture.x + radius * 0.7, picture.y + radius * 0.7)
        return [
            Rect(*picture, Paint(mix(colour, WHITE, 0.88)), 3 * frame.unit),
            Picture(*picture, card.question.picture),
            Circle(*at, radius, Paint(colour, theme.ink if theme.saves_ink else theme.paper, frame.unit)),
            icon(category.icon, *at, radius * 1.2, theme.on(colour)),
            *words,
        ]

    def back(self, card: Lone) -> list[Shape]:
        frame, question = self._frame, card.question
        if card.shows_answer_picture:
            return self._photo_back(card)
        height, below = card.answer.height + self._year_height(question), self._story_height(card)
        shapes, rest = self._category(question, height + below)
        top = rest.middle[1] - (height + below) / 2
        shapes += card.answer.shapes(rest.x, top, frame.theme, frame.theme.ink, "middle")
        if question.year is not None:
            shapes += self._years.at(question.year, rest.middle[0], top + height - self._years.size * 0.8)
        return shapes + self._story(card, rest.x, top + height)

    def _photo_front(self, card: Lone) -> list[Shape]:
        question, text = card.question, card.text
        colour = self._spec.categories[question.category].colour
        shapes, label, words = self._photo.draw(question.picture, colour, text.width, text.height)
        asked = text.shapes(words.x, words.y, self._frame.theme.ink, "middle")
        return [*shapes, *self._label(question, *label, words.width), *asked]

    def _photo_back(self, card: Lone) -> list[Shape]:
        question, answer, theme = card.question, card.answer, self._frame.theme
        colour, height = self._spec.categories[question.category].colour, answer.height + self._story_height(card)
        shapes, label, words = self._photo.draw(question.answer_picture, colour, answer.block.width, height)
        if question.year is not None:
            shapes += self._small_years.at(question.year, *label)
        shapes += answer.shapes(words.x, words.y, theme, theme.ink, "middle")
        return shapes + self._story(card, words.x, words.y + answer.height)

    def _label(self, question: Question, x: float, y: float, most: float) -> list[Shape]:
        """The category's icon, and its name if that fits, centred on (x, y)."""
        frame, theme, category = self._frame, self._frame.theme, self._spec.categories[question.category]
        height, size = self._small_years.height, max(8 * frame.unit, frame.smallest)
        name = self._name_of(question)
        name = name if frame.one_line(name, size, most - height * 1.6) else ""
        width = height * 1.5 + frame.fonts.width(name, size, "bold") if name else height
        fill, mark = (WHITE, theme.ink) if theme.saves_ink else (category.colour, theme.on(category.colour))
        paint, left = Paint(fill, theme.ink if theme.saves_ink else theme.paper, frame.unit), x - width / 2
        return [
            Rect(left, y - height / 2, width, height, paint, height * theme.badge_rounding),
            icon(category.icon, left + height * (0.6 if name else 0.5), y, height * 0.62, mark),
            *([Text(left + height * 1.08, y + size * BASELINE, name, size, mark, "bold")] if name else []),
        ]

    def _story_height(self, card: Lone) -> float:
        return card.story.height and card.story.height + self._gap

    def _story(self, card: Lone, x: float, y: float) -> list[Shape]:
        theme, colour = self._frame.theme, self._spec.categories[card.question.category].colour
        colour = theme.ink if theme.saves_ink else readable(colour, theme.paper)
        return card.story.shapes(x, y + self._gap, theme, colour, "middle")

    def _name_of(self, question: Question) -> str:
        categories = self._spec.categories
        return question.topic if len(categories) == 1 else categories[question.category].name

    def _year_height(self, question: Question) -> float:
        return 0 if question.year is None else self._years.size * 2.2

    def _category(self, question: Question, taken: float) -> tuple[list[Shape], Box]:
        """Its icon and name at the head of the panel, as far as `taken` leaves room; and the box below them."""
        frame, inner, theme = self._frame, self._inner, self._frame.theme
        category = self._spec.categories[question.category]
        name = self._name_of(question)
        size = max(10 * frame.unit, frame.smallest)
        label = None
        if not frame.fonts.missing(name, "bold"):
            label = frame.headline(name, inner._replace(height=size * 2.3), size, frame.bold)
        words = label.height + 3 if label else 0
        side = min(40 * frame.unit, inner.height * 0.24, inner.height - taken - words - 10)
        if side < 12:
            return [], inner
        x, y = inner.middle[0], inner.y + side / 2
        colour = theme.ink if theme.saves_ink else category.colour
        disc = Paint(None, colour, 0.8) if theme.saves_ink else Paint(colour)
        rule = Paint(colour if theme.saves_ink else mix(colour, theme.paper, 0.55))
        reach = (inner.width - side) / 2 - 5
        shapes: list[Shape] = [
            *(Rect(left, y - 0.4, reach, 0.8, rule) for left in (inner.x, inner.right - reach)),
            Circle(x, y, side / 2, disc),
            icon(category.icon, x, y, side * 0.6, colour if theme.saves_ink else theme.on(colour)),
        ]
        if label:
            shapes += label.shapes(inner.x, inner.y + side + 3, readable(colour, theme.paper), "middle")
        used = side + words
        return shapes, Box(inner.x, inner.y + used, inner.width, inner.height - used)

"""A deck of questions, frozen. Any game that plays questions reads this."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

from cards.engine.spec import Spec

Derived = TypeVar("Derived")

MAX_CATEGORIES = 6
MIXED_ROWS = 5
#: The row of a question that has a picture card to itself. No other card has so many rows.
PICTURE_ROW = MAX_CATEGORIES
#: A deck's switches. Each is left out of a snapshot or a file while it is off.
SWITCHES = ("fill_cards", "ask_with_options", "picture_cards")

LAYOUTS = {
    "rows": "One row for each category",
    "mixed": "Any five questions",
    "single": "One question, with room for a picture",
}
DIFFICULTIES = ("easy", "medium", "hard")
#: Colour and icon of each deck category, until an editor picks others.
CATEGORY_STYLES = (
    ("#d6217f", "star"), ("#6a3fc4", "heart"), ("#00938f", "globe"), ("#ee7a16", "leaf"), ("#1f6fd0", "bolt"),
    ("#4d8f1f", "crown"),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Category:
    name: str
    colour: str
    icon: str


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    text: str
    answer: str
    #: Index into the deck's categories.
    category: int
    year: int | None = None
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    difficulty: str = ""
    picture: str = ""
    #: The bank's category, of which a deck category may cover several.
    topic: str = ""
    source: str = ""
    licence: str = ""
    story: str = ""
    contributor: str = ""
    #: Shown only with the answer.
    answer_picture: str = ""
    #: Where it was dealt: the card's number from 1, and the row on it from 0. Both may have gaps.
    card: int = 0
    row: int = 0
    #: Where the deck asks with options: those that it cannot do without, the answer among them, in their fixed order.
    options: tuple[str, ...] = ()
    #: And the words that make a bare statement a question, such as “True or false”.
    lead: str = ""

    @property
    def is_pictured(self) -> bool:
        return bool(self.picture or self.answer_picture)

    @property
    def afterword(self) -> tuple[str, ...]:
        """What is told with the answer, if anything is."""
        told = self.story, self.contributor, self.answer_picture
        return told if any(told) else ()

    @property
    def marks(self) -> list[str]:
        """A letter for each option, or a number if options are letters themselves."""
        letters = [chr(ord("A") + index) for index in range(len(self.options))]
        are_letters = any(option.strip(".").upper() in letters for option in self.options)
        return [str(index + 1) for index in range(len(letters))] if are_letters else letters

    @property
    def led(self) -> str:
        return f"{self.lead}: {self.text}" if self.lead else self.text

    @property
    def marked_options(self) -> list[str]:
        return [f"{mark}) {option}" for mark, option in zip(self.marks, self.options, strict=True)]

    @property
    def asked(self) -> str:
        """All that is read out, with a line for each option."""
        return "\n".join([self.led, *self.marked_options])

    @property
    def answer_mark(self) -> str:
        return self.marks[self.options.index(self.answer)] if self.answer in self.options else ""

    @property
    def marked_answer(self) -> str:
        return f"{self.answer_mark}) {self.answer}" if self.answer_mark else self.answer

    def option_named(self, said: str) -> str:
        """The option that `b`, `(B)` or `b) Paris` stands for. Anything else comes back as it is."""
        if any(said.casefold() == option.casefold() for option in self.options):
            return said
        first, _, rest = said.replace(")", ") ", 1).strip().partition(" ")
        for mark, option in zip(self.marks, self.options, strict=True):
            if first.strip("().:").upper() == mark and rest.strip().casefold() in ("", option.casefold()):
                return option
        return said


_QUESTION_FIELDS = tuple((field.name, field.default) for field in fields(Question))


@dataclass(frozen=True, slots=True)
class QuestionDeck(Spec):
    items_key: ClassVar[str] = "questions"

    categories: tuple[Category, ...]
    #: Approved and dealt, in order of card and row.
    questions: tuple[Question, ...]
    layout: str = "rows"
    #: A category that runs short is made up by questions of another, which stand in its row.
    fill_cards: bool = field(default=False, kw_only=True)
    #: Its questions have been given their `options` and `lead`.
    ask_with_options: bool = field(default=False, kw_only=True)
    #: A question with a picture has a card to itself, on which the picture is large.
    picture_cards: bool = field(default=False, kw_only=True)
    _derived: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def items(self) -> tuple[Question, ...]:
        return self.questions

    def with_items(self, items: Iterable[Question]) -> Self:
        return replace(self, questions=tuple(items))

    def cards(self) -> dict[int, list[Question]]:
        """Each card's questions, by card number."""
        cards: dict[int, list[Question]] = {}
        for question in self.questions:
            cards.setdefault(question.card, []).append(question)
        return cards

    def asked_for(self, question: Question) -> int:
        """The category under which it is asked: its own, or the one in whose row it stands."""
        by_row = self.fill_cards and self.layout == "rows" and question.row != PICTURE_ROW
        return question.row if by_row else question.category

    def has_picture_card(self, question: Question) -> bool:
        return self.picture_cards and question.is_pictured and (question.row == PICTURE_ROW or self.layout == "single")

    def worked_out(self, key: Hashable, work: Callable[[], Derived]) -> Derived:
        """What `work` gives, kept so that resuming a game costs the same on any size of deck."""
        if key not in self._derived:
            self._derived[key] = work()
        found: Derived = self._derived[key]
        return found

    def question(self, id: str) -> Question | None:
        """By a sorted array, which takes a tenth of a dict's memory: every snapshot in play has its own."""

        def id_at(index: int) -> str:
            return self.questions[index].id

        order = self.worked_out("by_id", lambda: array("I", sorted(range(len(self.questions)), key=id_at)))
        after = bisect_right(order, id, key=id_at)
        return self.questions[order[after - 1]] if after and id_at(order[after - 1]) == id else None

    def stands_in(self, question: Question) -> bool:
        return self.asked_for(question) != question.category

    def switches_json(self) -> dict[str, bool]:
        return {name: True for name in SWITCHES if getattr(self, name)}

    def questions_json(self) -> list[dict[str, Any]]:
        """A field at its default is left out, so a field that is added later changes no snapshot's hash."""
        return [
            {name: value for name, default in _QUESTION_FIELDS if (value := getattr(question, name)) != default}
            for question in self.questions
        ]


def questions_from_json(stored: Iterable[dict[str, Any]]) -> tuple[Question, ...]:
    lists = [name for name, default in _QUESTION_FIELDS if default == ()]
    return tuple(Question(**row | {name: tuple(row[name]) for name in lists if name in row}) for row in stored)


def rows_per_card(layout: str, categories: int) -> int:
    return {"rows": categories, "mixed": MIXED_ROWS, "single": 1}[layout]

"""A deck of questions with its rings and house rules, frozen."""

from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any, ClassVar, Self

from cards.engine.look import Look
from cards.engine.questions import CATEGORY_STYLES, SWITCHES, Category, QuestionDeck, questions_from_json
from cards.engine.spec import HouseRules
from cards.language import say, say_year

MAX_RINGS = 20
MAX_RING_SPACES = 24
#: The lengths of game that a board can be fitted to, in minutes, and the usual one.
EVENINGS, EVENING = (20, 40, 60), 40

#: A lone category colours the whole board, so a new deck's gets the quiet teal.
LONE_COLOUR = CATEGORY_STYLES[2][0]

#: A space is one of these two, or the index of a deck category.
ROLL_AGAIN = -1
JUMP = -2


@dataclass(frozen=True, slots=True)
class Ring:
    first_year: int
    last_year: int
    #: Clockwise. A piece enters a ring on its first Roll Again.
    spaces: tuple[int, ...]
    label: str = ""

    def holds(self, year: int) -> bool:
        return self.first_year <= year <= self.last_year

    @property
    def years(self) -> str:
        if self.first_year == self.last_year:
            return say_year(self.first_year)
        return f"{say_year(self.first_year)}–{say_year(self.last_year)}"

    @property
    def name(self) -> str:
        return self.label or self.years

    @property
    def is_numbered(self) -> bool:
        """As in a deck with no years."""
        return self.label.isdecimal() and len(self.label) <= 2

    @property
    def has_years(self) -> bool:
        """False for a ring that has only a number, on which there is no year call (NA28)."""
        return not (self.label and self.first_year == self.last_year <= MAX_RINGS and self.label == str(self.last_year))

    @property
    def spoken(self) -> str:
        """For a sentence, in which a bare number would be taken for a throw or a score."""
        return say("ring {number}", number=self.label) if self.is_numbered else self.name


@dataclass(frozen=True, slots=True)
class TriviaRules(HouseRules):
    """The house rules."""

    #: On the last ring a Free Jump lets the side pick the category, in place of throwing again.
    pick_on_last_free_jump: bool = False
    #: A Jump draws so that Yes is the right call half the time.
    fair_year_call: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class TriviaSpec(QuestionDeck):
    game: ClassVar[str] = "trivia"

    #: From the outermost, where play starts, to the one next to the centre.
    rings: tuple[Ring, ...] = ()
    #: Index of Start on the first ring; None for its first Roll Again.
    start: int | None = None
    rules: TriviaRules = TriviaRules()
    look: Look = Look("memphis")  # noqa: RUF009 (frozen)

    @property
    def has_years(self) -> bool:
        """Whether any of its rings has."""
        return any(ring.has_years for ring in self.rings)

    def merged(self, count: int) -> Self:
        """NA22: the same years on this many rings. A lone ring would hold them all, so it has only a number."""
        if count >= len(self.rings):
            return self
        rings = []
        for number, (begin, end) in enumerate(pairwise(n * len(self.rings) // count for n in range(count + 1)), 1):
            first, dated = self.rings[begin], [ring for ring in self.rings[begin:end] if ring.has_years]
            if count == 1 or not dated:
                rings.append(numbered_ring(number, first.spaces))
            else:
                years = min(ring.first_year for ring in dated), max(ring.last_year for ring in dated)
                rings.append(Ring(*years, first.spaces, first.label if end - begin == 1 else ""))
        return replace(self, rings=tuple(rings))

    def content_json(self) -> dict[str, Any]:
        return {
            "layout": self.layout,
            **self.switches_json(),
            "start": self.start,
            "categories": [asdict(category) for category in self.categories],
            "rings": [asdict(ring) for ring in self.rings],
            "questions": self.questions_json(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            slug=data["slug"],
            title=data["title"],
            categories=tuple(Category(**category) for category in data["categories"]),
            questions=questions_from_json(data["questions"]),
            layout=data["layout"],
            rings=tuple(Ring(**ring | {"spaces": tuple(ring["spaces"])}) for ring in data["rings"]),
            start=data["start"],
            **{name: data[name] for name in SWITCHES if name in data},
            rules=TriviaRules(**data["rules"]),
            look=Look(**data["look"]),
        )


def numbered_ring(number: int, spaces: tuple[int, ...] = ()) -> Ring:
    return Ring(number, number, spaces, str(number))


def standard_spaces(categories: int) -> tuple[int, ...]:
    """Our own ring: Roll Again, five Category spaces (a sixth category adds one) and a Jump across from the entry."""
    spaces = [index % max(categories, 1) for index in range(max(categories, 5))]
    return (ROLL_AGAIN, *spaces[:3], JUMP, *spaces[3:])

"""The events of The 90's Game."""

from typing import Literal

from cards.engine.events import CommonEvent, OfSeat, OfTable, Started
from cards.games.trivia.rules.along import AlongMark
from cards.games.trivia.rules.views import QuestionFace, TriviaSeat


class TriviaStarted(Started):
    seats: list[TriviaSeat]
    first_ring: int


class OpeningThrows(OfTable):
    kind: Literal["opening_throws"]
    #: Pairs of seat and value.
    throws: list[list[int]]


class Moved(OfSeat):
    kind: Literal["moved"]
    ring: int
    start: int
    space: int
    #: Negative is anticlockwise.
    steps: int
    #: A category, `ROLL_AGAIN` or `JUMP`.
    onto: int


class ThrewCategory(OfSeat):
    kind: Literal["threw_category"]
    #: None is Free Jump.
    category: int | None


class Picked(OfSeat):
    kind: Literal["picked"]
    category: int


class NoFreeWin(OfSeat):
    kind: Literal["no_free_win"]
    picks: bool


class Reshuffled(OfTable):
    kind: Literal["reshuffled"]
    category: int


class Asked(OfSeat, QuestionFace):
    kind: Literal["asked"]


class Revealed(OfSeat):
    kind: Literal["revealed"]
    id: str
    answer: str
    said: str
    #: None on a Jump.
    year: int | None


class AnsweredAlong(OfTable):
    kind: Literal["answered_along"]
    marks: list[AlongMark]


class AlongDoubted(OfSeat):
    kind: Literal["along_doubted"]


class AlongJudged(OfSeat):
    kind: Literal["along_judged"]
    right: bool


class AlongCorrected(OfSeat):
    kind: Literal["along_corrected"]
    was: int
    value: int


class Overruled(OfSeat):
    kind: Literal["overruled"]
    by: int
    id: str
    said: str
    right: bool


class Answered(OfSeat):
    kind: Literal["answered"]
    right: bool
    #: `answered`, `passed` or `timed_out`.
    how: str
    mode: str
    id: str
    category: int
    bot: bool


class YearShown(OfSeat):
    kind: Literal["year_shown"]
    id: str
    year: int


class Called(OfSeat):
    kind: Literal["called"]
    #: None if it came too late.
    yes: bool | None
    right: bool
    ring: int
    id: str
    year: int


class Promoted(OfSeat):
    kind: Literal["promoted"]
    ring: int
    space: int
    free: bool


class Voided(OfSeat):
    kind: Literal["voided"]
    id: str


class Corrected(OfSeat):
    kind: Literal["corrected"]
    what: str
    was: int
    value: int
    space: int


TriviaEvent = (
    CommonEvent | TriviaStarted | OpeningThrows | Moved | ThrewCategory | Picked | NoFreeWin | Reshuffled | Asked
    | Revealed | Overruled | Answered | YearShown | Called | Promoted | Voided | Corrected | AnsweredAlong
    | AlongDoubted | AlongJudged | AlongCorrected
)  # fmt: skip

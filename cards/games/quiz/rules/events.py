"""What happens in a quiz."""

from typing import Literal

from cards.engine.events import CommonEvent, OfSeat, OfTable, Started
from cards.games.quiz.rules.views import Asked, Group, Guess, Marks, QuizSeat, RoundTitle

#: Pairs of a seat and the points that it gains, with any joker counted.
Points = list[list[int]]


class QuizStarted(Started):
    seats: list[QuizSeat]
    rounds: list[RoundTitle]


class RoundOpened(OfTable):
    kind: Literal["round_opened"]
    round: int


class Joker(OfSeat):
    kind: Literal["joker"]
    #: None when it is taken back.
    round: int | None


class OnPaper(OfTable):
    kind: Literal["on_paper"]
    seats: list[int]


class Opened(OfTable):
    kind: Literal["asked"]
    question: Asked
    text: str


class Marking(OfTable):
    kind: Literal["marking"]
    question: Asked


class Paused(OfTable):
    kind: Literal["closed", "sheets_wanted", "standings"]


class Voided(OfTable):
    kind: Literal["voided"]
    rounds: list[RoundTitle]


class Revealed(OfTable):
    kind: Literal["revealed"]
    marks: Marks
    points: Points


class Mended(OfTable):
    kind: Literal["mended"]
    marks: Marks
    #: As it now stands.
    group: Group
    points: Points


class SheetsScored(OfTable):
    kind: Literal["sheets_scored"]
    round: int
    points: Points


class SheetMended(OfSeat):
    kind: Literal["sheet_mended"]
    round: int
    #: Before any joker.
    value: int
    points: Points


class Reconsidered(OfTable):
    """The scores have changed since the last round ended, so who had won or was level no longer holds."""

    kind: Literal["reconsidered"]
    #: Those in the tie-break from now on.
    tied: list[int]


class Corrected(OfSeat):
    kind: Literal["corrected"]
    was: int
    value: int


class TieBreak(OfTable):
    kind: Literal["tie_break"]
    question: Asked
    seats: list[int]


class TieBroken(OfTable):
    kind: Literal["tie_broken"]
    guesses: list[Guess]


QuizEvent = (
    CommonEvent | QuizStarted | RoundOpened | Joker | OnPaper | Opened | Marking | Paused | Voided | Revealed
    | Mended | SheetsScored | SheetMended | Reconsidered | Corrected | TieBreak | TieBroken
)  # fmt: skip

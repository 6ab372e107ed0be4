"""What a screen may show of a quiz. A question is named by its id, and its answer is told only with its `Marks`."""

from typing import Literal, TypedDict

from cards.engine.views import Scene, SeatView

#: `round` announces one, `closed` follows a question whose answer is told later, and `paper` takes in the sheets.
Stage = Literal["round", "answer", "closed", "mark", "reveal", "paper", "standings", "tie_break"]


class QuizSeat(SeatView):
    score: int
    #: Its score when the round began.
    before: int
    paper: bool
    #: The round that it has doubled.
    joker: int | None


class RoundTitle(TypedDict):
    title: str
    questions: int


class Asked(TypedDict):
    id: str
    #: Within its round, from 1.
    number: int
    #: Empty where the answer is typed.
    choices: list[str]
    asks_year: bool


class Group(TypedDict):
    """The sides that gave one answer."""

    #: Empty for those that passed.
    said: str
    #: The computer's verdict: `right`, `close` or `wrong`.
    marked: str
    right: bool
    #: In the order in which they answered.
    seats: list[int]
    #: How many of them are not bots.
    people: int
    #: A host is among them.
    hosts: bool


class Marks(TypedDict):
    """How the room answered one question."""

    #: Counts the quiz's questions from 0.
    index: int
    round: int
    question: Asked
    #: In the order in which they were first given.
    groups: list[Group]
    #: Whether the first right answer earns a further point.
    speed: bool
    #: Those whose guess at the year was nearest.
    nearest: list[int]
    #: Who judges the answer of a host who plays.
    judge: int | None


class Guess(TypedDict):
    seat: int
    year: int | None


class QuizScene(Scene):
    seats: list[QuizSeat]
    #: Unlike `phase`, a replay knows it too.
    stage: Stage
    rounds: list[RoundTitle]
    round: int
    question: Asked | None
    marks: Marks | None
    #: Those in the tie-break, and what they guessed once it is over.
    tied: list[int]
    guesses: list[Guess]


class OwnAnswer(TypedDict):
    move: str
    said: str
    year: int | None


class QuizView(QuizScene):
    #: Those of this screen, without the host's.
    own: list[int]
    hosting: bool
    #: What this screen's side has sent. A screen that several sides share is told of none.
    sent: OwnAnswer | None
    #: While they are being marked, for the host and the judge.
    to_mark: Marks | None
    #: Whether answers wait for the end of the round.
    by_round: bool
    #: The stage that the host's next step opens, or `over`.
    coming: str

"""What a screen may show of The 90's Game. No view has a question's year."""

from typing import NotRequired, TypedDict

from cards.engine.views import Scene, SeatView
from cards.games.trivia.rules.along import AlongMark


class TriviaSeat(SeatView):
    #: The centre is one past the last ring.
    ring: int
    space: int
    #: Its right answers along, in a game that has them.
    along: NotRequired[int]


class QuestionFace(TypedDict):
    """The front of the card, which anyone may see."""

    id: str
    text: str
    category: int
    picture: str
    on_jump: bool
    needs_call: bool
    mode: str
    choices: list[str]
    reader: int | None
    #: The category that was due, if that has run short.
    stands_in_for: NotRequired[int]


class QuestionView(QuestionFace):
    #: Once revealed; earlier for the reader of an aloud question, if the side does not share their screen.
    answer: NotRequired[str]
    accepted: NotRequired[list[str]]
    #: In review.
    said: NotRequired[str]
    marked_right: NotRequired[bool]
    #: What this screen's one side has answered along, while that is sealed.
    said_along: NotRequired[str]
    #: The close answer along that is being judged.
    doubted: NotRequired[AlongMark]


class TriviaScene(Scene):
    seats: list[TriviaSeat]
    first_ring: int


class TriviaView(TriviaScene):
    throw: int | None
    #: Where the throw leads, clockwise and anticlockwise.
    ways: list[int]
    question: QuestionView | None

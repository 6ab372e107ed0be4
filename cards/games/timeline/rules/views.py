"""What a screen may show of Before or After. A card is named by its question's id, and gaps count from 0."""

from typing import TypedDict

from cards.engine.views import Scene, SeatView


class Dated(TypedDict):
    """A card that lies year up."""

    id: str
    year: int


class TimelineSeat(SeatView):
    #: Earliest first.
    line: list[Dated]
    mistakes: int


class Outcome(Dated):
    """How a card was settled. Gaps are those of the line as it was before."""

    right: bool
    right_gaps: list[int]
    #: Pairs of a seat and its gap, clockwise.
    bets: list[list[int]]
    #: The seat whose line it joined, if any, and its place there.
    taker: int | None
    place: int


class TimelineScene(Scene):
    seats: list[TimelineSeat]
    #: The card in play, or the one just settled. Empty if there is none.
    card: str
    #: The gap that it was put into.
    gap: int | None
    outcome: Outcome | None
    #: The seats that have bet or passed.
    decided: list[int]
    #: In the pile.
    left: int


class TimelineView(TimelineScene):
    #: The seat of this screen that is to choose a gap.
    chooser: int | None
    #: The seat and gap of its own bet, on a screen that one side has to itself.
    bet: list[int] | None
    #: Whether the card just settled was the last.
    ending: bool
    one_screen: bool

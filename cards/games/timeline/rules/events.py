"""The events of Before or After."""

from typing import Literal

from cards.engine.events import CommonEvent, OfSeat, Started
from cards.games.timeline.rules.views import Outcome, TimelineSeat


class TimelineStarted(Started):
    seats: list[TimelineSeat]
    left: int


class Drawn(OfSeat):
    kind: Literal["drawn"]
    id: str
    text: str


class Placed(OfSeat):
    kind: Literal["placed"]
    gap: int


class Revealed(OfSeat):
    kind: Literal["revealed"]
    outcome: Outcome


class SetAside(OfSeat):
    """With its year unseen: it was faulty, or its side left."""

    kind: Literal["set_aside"]


TimelineEvent = TimelineStarted | Drawn | Placed | Revealed | SetAside | CommonEvent

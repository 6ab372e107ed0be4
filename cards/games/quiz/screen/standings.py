"""Who stands where: the table after a round, and the podium."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from cards.games.quiz.rules.views import QuizScene
from cards.play.screen.sides import Side

#: A screen has room for this many rows with a bar, and for so many more without.
WITH_BARS, WITHOUT_BARS = 10, 29
_NAMED_ON_A_STEP = 4


@dataclass(frozen=True, slots=True)
class Row:
    seat: int
    side: Side
    #: From 1. Equal scores share one.
    place: int
    score: int
    #: Since the round began: the points gained, the places climbed, and the rows moved up on the screen.
    gain: int
    climbed: int
    moved: int
    #: The bar's length in per cent, now and when the round began.
    length: int
    was: int
    doubled: bool


@dataclass(frozen=True, slots=True)
class Step:
    """Of the podium."""

    place: int
    score: int
    sides: list[Side]
    #: How many more share it.
    more: int


def standings(scene: QuizScene, sides: Sequence[Side]) -> list[Row]:
    """Best first. Whoever won the tie-break stands above the others with that score."""
    seats, winners = scene["seats"], set(scene["winners"])
    playing = [seat for seat, each in enumerate(seats) if not each["away"]]
    now = {seat: (seat in winners, seats[seat]["score"]) for seat in playing}
    before = {seat: (False, seats[seat]["before"]) for seat in playing}
    places, earlier = _places(now), _places(before)
    rows_before = {seat: row for row, seat in enumerate(sorted(playing, key=earlier.__getitem__))}
    best = max(1, *(seats[seat]["score"] for seat in playing))
    return [
        Row(
            seat,
            sides[seat],
            places[seat],
            score := seats[seat]["score"],
            gain=score - seats[seat]["before"],
            climbed=earlier[seat] - places[seat] if scene["round"] else 0,
            moved=min(rows_before[seat], WITH_BARS) - row,
            length=100 * max(score, 0) // best,
            was=min(100, 100 * max(seats[seat]["before"], 0) // best),
            doubled=seats[seat]["joker"] == scene["round"],
        )
        for row, seat in enumerate(sorted(playing, key=places.__getitem__))
    ]


def podium(rows: Sequence[Row]) -> list[Step]:
    steps = []
    for place, run in groupby((row for row in rows if row.place <= 3), lambda row: row.place):
        sharing = list(run)
        named = [row.side for row in sharing[:_NAMED_ON_A_STEP]]
        steps.append(Step(place, sharing[0].score, named, len(sharing) - len(named)))
    return steps


def _places(keys: dict[int, tuple[bool, int]]) -> dict[int, int]:
    ordered = sorted(keys.values())
    return {seat: len(ordered) - bisect_right(ordered, key) + 1 for seat, key in keys.items()}

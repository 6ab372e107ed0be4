"""Which spaces to swap for a fairer board. A rough model picks the swaps worth trying, and only games judge them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict
from itertools import combinations
from math import sqrt
from statistics import fmean

from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.rules.terms import home_name
from cards.games.fonz.simulation.measure import Reading
from cards.games.fonz.simulation.tuning.changes import Change

Swap = tuple[int, int]
#: How bad a track is, from the kinds of its spaces.
Judge = Callable[[Sequence[str]], float]

_MOST_SWAPS, _MOST_BOARDS = 6, 8
#: In points.
_DOLLAR = 0.1
#: A point's lead adds this to a share of wins, divided by the root of the points needed to win.
_LEAD = 0.17


def board_changes(reading: Reading, fixed: Collection[int]) -> list[Change]:
    """The smallest first. The Homes stay where they are, and so do the spaces in `fixed`."""
    model, kinds = _Model(reading), [space.kind for space in reading.spec.spaces]
    free = [place for place, kind in enumerate(kinds) if kind != "home" and place not in fixed]
    # What the games showed, and the model does not explain, is taken to stay.
    unexplained = [won.value - share for won, share in zip(reading.colours, model.shares(kinds), strict=True)]

    def unevenness(kinds: Sequence[str]) -> float:
        return _scatter([share + more for share, more in zip(model.shares(kinds), unexplained, strict=True)])

    evening, likening = (list(_chain(kinds, free, judge)) for judge in (unevenness, model.unlikeness))
    tried = [likening, evening, likening[:3], likening[:1], evening[:2]]
    tried += [[swap] for _, swap in _ranked(kinds, free, unevenness)[:_MOST_BOARDS]]
    different = list(dict.fromkeys(tuple(sorted(swaps)) for swaps in tried if swaps))[:_MOST_BOARDS]
    return [_change(reading.spec, swaps) for swaps in sorted(different, key=len)]


def _ranked(kinds: Sequence[str], free: Sequence[int], judge: Judge) -> list[tuple[float, Swap]]:
    return sorted((judge(_swapped(kinds, a, b)), (a, b)) for a, b in combinations(free, 2) if kinds[a] != kinds[b])


def _chain(kinds: Sequence[str], free: Sequence[int], judge: Judge) -> Iterator[Swap]:
    """The best swap, then the best after that one, for as long as each still does some good."""
    least_gain = judge(kinds) / 200
    for _ in range(_MOST_SWAPS):
        ranked = _ranked(kinds, free, judge)
        if not ranked or judge(kinds) - ranked[0][0] <= least_gain:
            return
        yield (swap := ranked[0][1])
        kinds, free = _swapped(kinds, *swap), [place for place in free if place not in swap]


def _scatter(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values)


class _Model:
    """A colour stops most on the spaces after its Home, and wins races to cash in just before it."""

    def __init__(self, reading: Reading) -> None:
        spec, rules = reading.spec, reading.spec.rules
        self.homes = [place for place, space in enumerate(spec.spaces) if space.kind == "home"]
        self.stops = _stops(len(spec.spaces), round(reading.turns / reading.players))
        self.worth = _worth_of_spaces(spec)
        races_each = reading.tally["races"].total() / reading.games / reading.players
        self.lap = races_each * (rules.home_points + rules.home_money * _DOLLAR)
        self.lead = _LEAD / sqrt(rules.goal - rules.start_points)

    def shares(self, kinds: Sequence[str]) -> list[float]:
        """Each colour's share of wins, but for what all have alike."""
        size, shares = len(kinds), []
        whites = [place for place, kind in enumerate(kinds) if kind == "white"]
        for home in self.homes:
            points = sum(self.stops[(place - home) % size] * self.worth[kind] for place, kind in enumerate(kinds))
            points += self.lap * max(((white - home) % size / size for white in whites), default=0)
            shares.append(points * self.lead)
        return shares

    def unlikeness(self, kinds: Sequence[str]) -> float:
        """How differently the colours meet each kind of space. It needs no guess at what a space is worth."""
        size, met = len(kinds), {kind: [0.0] * len(self.homes) for kind in kinds}
        for colour, home in enumerate(self.homes):
            for place, kind in enumerate(kinds):
                met[kind][colour] += self.stops[(place - home) % size]
        return sum(map(_scatter, met.values()))


def _stops(size: int, turns: int) -> list[float]:
    """How often a marker stops at each distance from its Home, by its own throws."""
    chances, stops = [1.0] + [0.0] * (size - 1), [0.0] * size
    for _ in range(turns):
        chances = [sum(chances[(place - throw) % size] for throw in range(1, 7)) / 6 for place in range(size)]
        stops = [before + now for before, now in zip(stops, chances, strict=True)]
    return stops


def _worth_of_spaces(spec: FonzSpec) -> dict[str, float]:
    """In points, roughly."""
    rules, cashed = spec.rules, fmean([card.points for card in spec.cards if card.pile == "sumthin"] or [0])
    return {
        "home": 0.0,
        "white": 0.5 * cashed,
        "sumthin": 0.35 * cashed,
        "garage": min(rules.garage_money * _DOLLAR, 0.3 * cashed),
        "nerd": -0.8 * rules.nerd_points,
        "drag": 0.5 * rules.drag_win_points,
        "cruisin": 0.3,
        "party": 0.3,
    }


def _swapped(kinds: Sequence[str], a: int, b: int) -> list[str]:
    swapped = list(kinds)
    swapped[a], swapped[b] = kinds[b], kinds[a]
    return swapped


def _change(spec: FonzSpec, swaps: Sequence[Swap]) -> Change:
    spaces = {str(here): asdict(spec.spaces[there]) for a, b in swaps for here, there in ((a, b), (b, a))}
    details = [f"{_place(spec, a)} changes places with {_place(spec, b)}." for a, b in swaps]
    title = "Swap two spaces of the board" if len(swaps) == 1 else f"Swap {len(swaps)} pairs of spaces on the board"
    return Change(title, details, spaces=spaces)


def _place(spec: FonzSpec, place: int) -> str:
    homes = [before for before in range(place) if spec.spaces[before].kind == "home"]
    home = spec.spaces[homes[-1]].label or home_name(COLOURS[len(homes) - 1])
    return f"{spec.spaces[place].shown} ({place - homes[-1]} after {home})"

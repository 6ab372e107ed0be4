"""What a batch of games counted. It holds whole numbers only, so batches add up the same in any order."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple


class Batch(NamedTuple):
    """Games `first` to `first + games - 1`. In a `trial`, one player is stronger and only the winner is counted."""

    first: int
    games: int
    trial: bool = False
    #: Which table plays it, where several share the cores.
    table: int = 0

    def seed(self, seed: int, number: int | str) -> str:
        return f"{seed}/{'trial' if self.trial else 'game'}/{number}"


class Tally:
    def __init__(self) -> None:
        self.counts: defaultdict[str, Counter[Any]] = defaultdict(Counter)

    def __getitem__(self, name: str) -> Counter[Any]:
        return self.counts[name]

    def add(self, other: "Tally") -> None:
        for name, counts in other.counts.items():
            self.counts[name].update(counts)

"""The length and fairness of Fonz decks, each figure with its standard error. Many decks can share one run."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import NamedTuple

from cards.balance.simulation.chance import spread
from cards.balance.simulation.cores import available_cores, played
from cards.balance.simulation.plan import Plan
from cards.balance.simulation.run import BATCH_GAMES
from cards.balance.simulation.tally import Batch, Tally
from cards.games.fonz.rules.events import FonzEvent
from cards.games.fonz.rules.rulebook import RULEBOOK
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.simulation.table import FonzTable
from cards.games.fonz.simulation.watched_game import WatchedGame
from cards.progress import Progress, no_progress

#: Fewer games are not worth starting processes for.
_SHARE_FROM_GAMES = 1000
_NEEDED = frozenset({"drew", "cashed", "cancelled_nerd", "race_won"})


class Estimate(NamedTuple):
    value: float
    #: Its standard error.
    error: float


def estimate_share(hits: int, tries: int) -> Estimate:
    """The error is Agresti and Caffo's, which stays above 0 for a share of none or all."""
    rate = (hits + 1) / (tries + 2)
    return Estimate(hits / tries if tries else 0.0, sqrt(rate * (1 - rate) / (tries + 2)))


@dataclass(frozen=True)
class Reading:
    """What some games of one deck showed. A card is its index in the spec's."""

    spec: FonzSpec
    players: int
    tally: Tally

    @property
    def games(self) -> int:
        return self.tally["seat"].total()

    @property
    def capped(self) -> int:
        return self.tally["seat"][None]

    @property
    def minutes(self) -> Estimate:
        """The mean."""
        lengths = spread(self.tally["minutes"])
        return Estimate(lengths["mean"], lengths["deviation"] / sqrt(self.games))

    @property
    def turns(self) -> float:
        return spread(self.tally["turns"])["mean"]

    @property
    def seats(self) -> list[Estimate]:
        """Shares of the finished games, the opener's first."""
        return [estimate_share(self.tally["seat"][seat], self.games - self.capped) for seat in range(self.players)]

    @property
    def colours(self) -> list[Estimate]:
        """Shares of the finished games that each was in, in the board's order."""
        return [estimate_share(self.tally["colour_won"][c], self.tally["colour_played"][c]) for c in COLOURS]

    def drawers_win(self, cards: Sequence[int]) -> Estimate:
        """How often a player who drew one of these cards went on to win."""
        return self._rate("drawer_won", "drawers", cards)

    def used(self, cards: Sequence[int]) -> Estimate:
        """How often one of these cards was used, of the times that it was drawn."""
        return self._rate("used", "drawn", cards)

    def turns_up(self, card: int) -> Estimate:
        """The share of games in which it is drawn."""
        return estimate_share(self.tally["games_with"][card], self.games)

    def _rate(self, hits: str, tries: str, cards: Sequence[int]) -> Estimate:
        hit, tried = (sum(self.tally[name][card] for card in cards) for name in (hits, tries))
        # The draws of one game hang together, so they are never worth more than one try a game.
        worth = min(tried, self.games)
        rate = hit / tried if tried else 0.0
        return Estimate(rate, estimate_share(round(rate * worth), worth).error)


def measure_decks(
    specs: Sequence[FonzSpec],
    games: int,
    *,
    players: int = 4,
    seed: int = 1,
    cores: int | None = None,
    progress: Progress = no_progress,
    step: str = "Playing",
) -> list[Reading]:
    """Play `games` of each playable deck, all with the same seed. The result is the same on any number of cores."""
    tables = [_MeasuringTable(RULEBOOK, spec, Plan(players, games, seed), {}) for spec in specs]
    batches = [
        Batch(first, min(BATCH_GAMES, games - first), table=table)
        for first in range(0, games, BATCH_GAMES)
        for table in range(len(tables))
    ]
    readings, total, done = [Reading(spec, players, Tally()) for spec in specs], games * len(specs), 0
    cores = cores or (available_cores() if total >= _SHARE_FROM_GAMES else 1)
    progress(done, total, step)
    with closing(played(partial(_play, tables), batches, cores)) as results:
        for batch, tally in results:
            readings[batch.table].tally.add(tally)
            done += batch.games
            progress(done, total, step)
    return readings


class Search:
    """Plays decks within a budget of games, each run on seeds that no earlier one has had."""

    def __init__(self, budget: int, players: int, seed: int, cores: int | None, progress: Progress) -> None:
        self.budget, self.players, self.cores, self.progress = budget, players, cores, progress
        self.seed, self.spent = seed * 1000, 0

    def play(self, specs: Sequence[FonzSpec], games: int, step: str) -> list[Reading]:
        def report(done: int, total: int, step: str) -> None:
            self.progress(min(self.spent + done, self.budget), self.budget, step)

        self.seed += 1
        readings = measure_decks(
            specs, games, players=self.players, seed=self.seed, cores=self.cores, progress=report, step=step
        )
        self.spent += games * len(specs)
        return readings


def _play(tables: Sequence[FonzTable], batch: Batch) -> Tally:
    return tables[batch.table].play(batch)


class _LightlyWatchedGame(WatchedGame):
    """Faster, as it counts only what a reading needs."""

    __slots__ = ()

    def log(self, event: FonzEvent) -> None:
        if event["kind"] in _NEEDED:
            super().log(event)


class _MeasuringTable(FonzTable):
    watched = _LightlyWatchedGame

    def count_rest(self, game: WatchedGame, tally: Tally) -> None:
        tally["games_with"].update({card for card, _ in game.drawers})
        if game.winner is not None:
            tally["drawers"].update(card for card, _ in game.drawers)
            tally["drawer_won"].update(card for card, seat in game.drawers if seat == game.winner)

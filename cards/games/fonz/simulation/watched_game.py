"""A Fonz game that counts its events as they happen, while it is still known which card is behind each."""

from collections.abc import Callable
from typing import Any

from cards.balance.simulation.tally import Tally
from cards.engine.events import Turn
from cards.games.fonz.rules import events
from cards.games.fonz.rules.game import FonzGame
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.spec import FonzSpec


class WatchedGame(FonzGame):
    """It changes no rule: only where events go."""

    __slots__ = ("cards_read", "counts", "drawers", "emptied", "lead_changes", "leader", "races", "rounds")

    def __init__(self, spec: FonzSpec, options: FonzOptions, seed: str, tally: Tally) -> None:
        super().__init__(spec, options, seed)
        self.counts = tally.counts
        self.cards_read = self.races = self.lead_changes = 0
        self.leader: int | None = None
        self.emptied: set[str] = set()
        #: Each card that was drawn, with the seat that drew it.
        self.drawers: set[tuple[int, int]] = set()
        #: Everyone's points and money at the start, and after each further turn a player.
        self.rounds: list[tuple[list[int], list[int]]] = []

    def log(self, event: events.FonzEvent) -> None:
        if count := _COUNTED.get(event["kind"]):
            count(self, event)

    def note_leader(self) -> None:
        """A tie leaves the lead where it was."""
        points = [player.points for player in self.players]
        best = max(points)
        if points.count(best) == 1 and (leader := points.index(best)) != self.leader:
            self.lead_changes += self.leader is not None
            self.leader = leader

    def _on_turn(self, event: Turn) -> None:
        self.note_leader()
        if self.turns % self.seats == 1:
            self.rounds.append(([p.points for p in self.players], [p.money for p in self.players]))

    def _on_landed(self, event: events.Landed) -> None:
        self.counts["landings"][event["space"]] += 1

    def _on_drew(self, event: events.Drew) -> None:
        self.cards_read += 1
        self.drawers.add((event["card"], event["seat"]))
        self.counts["drawn"][event["card"]] += 1
        self.counts["used"][event["card"]] += not event["kept"]

    def _on_cashed(self, event: events.Cashed) -> None:
        self.cards_read += 1
        for index in event["cards"]:
            self.counts["used"][index] += 1
            self.counts["points"][index] += self.spec.cards[index].points
            self.counts["money"][index] -= self.spec.cards[index].price

    def _on_cancelled_nerd(self, event: events.CancelledNerd) -> None:
        self.counts["used"][event["card"]] += 1
        self.counts["points"][event["card"]] += event["saved"]

    def _on_points(self, event: events.Changed) -> None:
        change = event["change"]
        self.counts["gained" if event["wanted"] > 0 else "lost"][event["cause"]] += abs(change)
        self._credit(event["seat"], change, "points", "their_points")

    def _on_money(self, event: events.Changed) -> None:
        self._credit(event["seat"], event["change"], "money", "their_money")

    def _credit(self, seat: int, change: int, own: str, theirs: str) -> None:
        """An instant card brings all that happens until it goes under its pile, such as the space that it leads to."""
        for step in self.steps:
            if step.kind == "under":
                self.counts[own if step.seat == seat else theirs][step.card] += change

    def _on_race_won(self, event: events.RaceWon) -> None:
        self.races += 1
        self.counts["races"][event["seat"] == event["challenger"]] += 1

    def _on_pile_empty(self, event: events.PileEmpty) -> None:
        self.emptied.add(event["pile"])

    def _on_capped(self, event: events.Capped) -> None:
        self.counts["cut_short"][event["seat"]] += 1


_COUNTED: dict[str, Callable[[WatchedGame, Any], None]] = {
    name.removeprefix("_on_"): method for name, method in vars(WatchedGame).items() if name.startswith("_on_")
}

"""A game in which several seats move at once, each in secret."""

from abc import abstractmethod
from typing import Any, NamedTuple

from cards.engine.events import CommonEvent
from cards.engine.game import EventT, Game, MoveData, ViewT
from cards.engine.options import Options
from cards.engine.spec import HouseRules
from cards.language import say
from cards.refusal import Refusal


class SealedMove(NamedTuple):
    move: str
    data: dict[str, str]


class RoundGame(Game[EventT, ViewT]):
    """Each move is sealed, and the round closes when nobody is waited for or its time runs out.

    A seat may change its move for as long as `_moves` offers it any. Extend `_make` for moves that are made in the
    open, and `_waiting` for a phase that waits for fewer than all.
    """

    __slots__ = ("sealed",)

    def __init__(self, rules: HouseRules, options: Options, seed: int | str, recording: bool) -> None:
        super().__init__(rules, options, seed, recording)
        self.round = 1
        #: By seat, in the order in which they came. Others learn only that a seat has moved.
        self.sealed: dict[int, SealedMove] = {}

    def seal(self, move: str, seat: int, data: MoveData) -> None:
        self.sealed.pop(seat, None)
        self.sealed[seat] = SealedMove(move, dict(data))
        self.log({"kind": "sealed", "seat": seat})

    def next_round(self) -> dict[int, SealedMove]:
        """End the round, so that a move still on its way is stale, and give what was sealed in it."""
        sealed, self.sealed = self.sealed, {}
        self.round += 1
        return sealed

    def void(self) -> list[EventT | CommonEvent]:
        """It ends the round, so that no move that was meant for the faulty item counts for the next."""
        events = super().void()
        self.next_round()
        return events

    def to_json(self) -> dict[str, Any]:
        # A list, since a database may put an object's keys in another order.
        sealed = [[seat, move, dict(data)] for seat, (move, data) in self.sealed.items()]
        return super().to_json() | {"round": self.round, "sealed": sealed}

    def load(self, state: dict[str, Any]) -> None:
        super().load(state)
        self.round = state["round"]
        self.sealed = {seat: SealedMove(move, dict(data)) for seat, move, data in state["sealed"]}

    @abstractmethod
    def _reveal(self, sealed: dict[int, SealedMove]) -> None:
        """Settle the round that has just closed. A seat that made no move in time is missing."""

    def _waiting(self) -> list[int]:
        return [seat for seat in self.playing if seat not in self.sealed]

    def _make(self, move: str, seat: int, data: MoveData) -> None:
        self.seal(move, seat, data)
        self._close_if_all_are_in()

    def _leave(self, seat: int) -> None:
        self.sealed.pop(seat, None)
        self._close_if_all_are_in()

    def _time_out(self) -> None:
        self._reveal(self.next_round())

    def _close_if_all_are_in(self) -> None:
        if not self._waiting():
            self._reveal(self.next_round())

    def _no_move(self, seat: int) -> Refusal:
        if seat in self.sealed:
            return Refusal("stale", say("Your move was already in, so that did not count."))
        return super()._no_move(seat)

"""A game that brings only a rulebook. All show a number at once, the host says when, and the highest totals win."""

from dataclasses import dataclass

from cards.engine.game import HOST
from cards.engine.rounds import RoundGame
from cards.engine.rulebook import Rulebook
from cards.engine.spec import HouseRules
from cards.games.definition import Definition
from cards.kinds.questions import QUESTIONS


@dataclass(frozen=True, slots=True)
class HandRules(HouseRules):
    #: With 0 it never ends.
    rounds: int = 3
    highest: int = 2


class HighHand(RoundGame):
    name = "hands"
    PHASES = {"show": "It is time to show a number."}
    HOST_MOVES = True

    def __init__(self, spec, options, seed, recording):
        super().__init__(HandRules(), options, seed, recording)
        self.totals, self.called = [0] * self.seats, False

    def begin(self, opener):
        pass

    def _phase(self):
        return "show"

    def _waiting(self):
        return super()._waiting() if self.called else [HOST]

    def _moves(self, seat):
        if seat not in self._waiting():
            return []
        return ["call"] if seat == HOST else [str(number) for number in range(self.rules.highest + 1)]

    def _make(self, move, seat, data):
        if seat == HOST:
            self.called = True
        else:
            super()._make(move, seat, data)

    def _close_if_all_are_in(self):
        if len(self.sealed) == self.seats:
            self._reveal(self.sealed)

    def _reveal(self, sealed):
        self.totals, self.called = [total + int(sealed[seat].move) for seat, total in enumerate(self.totals)], False
        if self.round == self.rules.rounds:
            self.win(*(seat for seat, total in enumerate(self.totals) if total == max(self.totals)))
        else:
            self.next_round()

    def _view(self, scene, watching):
        return scene


class HandRulebook(Rulebook):
    seats = (1, 8)
    game = HighHand

    def faults(self, spec):
        return []

    def _bot_move(self, game, seat, skill, luck):
        moves = game.legal_moves(seat)
        return moves[-1] if skill == "hard" else luck.choice(moves)


RULEBOOK = HandRulebook()
GAME = Definition(name="hands", title="High Hand", kind=QUESTIONS, rulebook=f"{__name__}.RULEBOOK")

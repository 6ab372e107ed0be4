"""A game of Happy Days. A turn is a stack of steps, run until one of them needs a player to decide.

Numbers such as H12 are those of docs/rules.md; docs/developing/engine.md has the moves.
"""

from collections.abc import Callable
from dataclasses import asdict

from cards.games.fonz.rules import changes, drag, effect_steps, spaces
from cards.games.fonz.rules.state import FonzState, Step
from cards.games.fonz.rules.terms import POINTS
from cards.language import say
from cards.refusal import Refusal

#: HA36: the landings, drags and instant cards that one turn may chain.
CHAIN_CAP = 30
MOST_MONEY = 999

_DECISIONS: dict[str, Callable[[FonzState, Step, str], None]] = {
    "throw": spaces.move,
    "corner": spaces.corner,
    "party": spaces.party,
    "cash": spaces.cash,
    "table": effect_steps.table,
    "aim": effect_steps.aim,
    "take": effect_steps.take,
    "lose": effect_steps.lose,
    "challenge": drag.challenge,
    "dare": drag.dare,
    "race": drag.race,
    "place": drag.place,
    "banish": drag.banish,
}
_AUTOMATIC: dict[str, Callable[[FonzState, Step], None]] = {
    "land": spaces.land,
    "effect": effect_steps.aim_effect,
    "befall": effect_steps.befall,
}
#: Nobody is asked to choose among one.
_MADE_FOR_YOU = ("aim", "take", "lose", "challenge", "banish")


class FonzGame(FonzState):
    __slots__ = ()

    def begin(self, opener: int | None) -> None:
        cards = self.spec.cards
        for name in self.piles:  # H8
            pile = (index for index, card in enumerate(cards) if card.pile == name for _ in range(card.copies))
            self.piles[name] = self.dice.shuffled(pile)
        seats = [self._seat_view(seat) for seat in range(self.seats)]
        self.log({"kind": "started", "seat": None, "game": self.name, "seats": seats, "rules": asdict(self.rules)})
        for seat in range(self.seats):
            for _ in range(self.rules.start_cards):
                changes.draw(self, seat, "sumthin")  # H10
        self.shown = None
        opener = self.dice.below(self.seats) if opener is None else opener  # H11, HA7
        for place in range(1, self.seats):
            changes.money(self, (opener + place) % self.seats, place * self.rules.head_start, "head_start")
        self._begin_turn(opener)

    def play(self, move: str) -> None:
        step = self.steps.pop()
        _DECISIONS[step.kind](self, step, move)
        self._run()

    def _run(self) -> None:
        """Go on until someone has to decide, or has won."""
        steps = self.steps
        while self.winner is None:
            if not steps:
                return self._begin_turn(self.after(self.turn))  # H11, HA23
            step = steps[-1]
            if step.kind == "under":
                assert step.card is not None
                changes.put_under(self, step.card)
                steps.pop()
            elif self.chain > CHAIN_CAP:
                self.log({"kind": "capped", "seat": self.turn, "limit": CHAIN_CAP})
                self._drop_steps()
            elif step.kind in _AUTOMATIC:
                _AUTOMATIC[step.kind](self, steps.pop())
            elif not (choices := self.choices(step)):
                self._nothing_to_choose(steps.pop())
            elif len(choices) == 1 and step.kind in _MADE_FOR_YOU:
                _DECISIONS[step.kind](self, steps.pop(), choices[0])
            else:
                return None
        return self._drop_steps()

    def _begin_turn(self, seat: int) -> None:
        while self.players[seat].misses:
            self.players[seat].misses -= 1
            self.log({"kind": "missed_turn", "seat": seat, "total": self.players[seat].misses})
            seat = self.after(seat)
        self.turn, self.chain = seat, 0
        self.turns += 1
        self.steps.append(Step("throw", seat))
        self.log({"kind": "turn", "seat": seat, "number": self.turns})

    def _nothing_to_choose(self, step: Step) -> None:
        if step.kind == "cash":  # H26
            self.log(
                {
                    "kind": "cannot_cash",
                    "seat": step.seat,
                    "reason": "no_money" if self.held(step.seat, "sumthin") else "no_card",
                }
            )
        elif step.effect:
            self.log(
                {
                    "kind": "no_card",
                    "seat": step.seat,
                    "other": step.other,
                    "pile": step.effect.pile,
                    "taking": step.kind != "lose",
                }
            )

    def _drop_steps(self) -> None:
        """Cut the turn short. The cards that were being resolved still go back."""
        while self.steps:
            step = self.steps.pop()
            if step.kind == "under" and step.card is not None:
                changes.put_under(self, step.card)
        self.race = []

    def _leave(self, seat: int) -> None:
        """HA40."""
        player = self.players[seat]
        player.left_hand = player.hand[:]
        for card in player.left_hand:
            changes.spend(self, seat, card)
        self.steps[:] = [step for step in self.steps if step.kind == "under" or seat not in (step.seat, step.other)]
        if any(racer == seat for racer, _ in self.race):
            self.race = []
            self.log({"kind": "race_off", "seat": seat})
        self._run()

    def _rejoin(self, seat: int) -> None:
        """They get back those of their cards that are still in a pile."""
        player = self.players[seat]
        for card in player.left_hand:
            pile = self.piles[self.spec.cards[card].pile]
            if card in pile:
                del pile[len(pile) - 1 - pile[::-1].index(card)]
                player.hand.append(card)
                self.log({"kind": "given_back", "seat": seat, "card": card, "title": self.spec.cards[card].name})
        player.left_hand = []

    def _correct(self, seat: int, what: str, value: int) -> None:
        if what not in ("points", "money"):
            said = say("In this game only {points} and money can be corrected.", points=POINTS.many)
            raise Refusal("bad_correction", said)
        name, most = (POINTS.heading, self.rules.goal) if what == "points" else (say("Money"), MOST_MONEY)
        if not 0 <= value <= most:
            raise Refusal("bad_correction", say("{what} must be from 0 to {most}.", what=name, most=most))
        player = self.players[seat]
        self.log({"kind": "corrected", "seat": seat, "what": what, "was": getattr(player, what), "value": value})
        setattr(player, what, value)
        if player.points >= self.rules.goal:
            self.win(seat)
        self._run()

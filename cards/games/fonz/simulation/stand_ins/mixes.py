"""Ways to fill the piles from a pool. They keep the starter's mix of kinds, and lean to mean or to generous cards."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.spec import MAX_COPIES, Card, FonzSpec, pile_sizes
from cards.games.fonz.rules.terms import PILE_TERMS
from cards.games.fonz.simulation.stand_ins.pool import deed_of, is_stand_in, own_cards
from cards.language import ENGLISH
from cards.refusal import Refusal

#: Beside luck, which spreads by about 1: what counts against a copy more than the starter has, what against a card
#: whose work a survivor does, and what for one that the deck has already and that may have been printed.
_EXTRA_COPY, _ALREADY_DONE, _KEPT = 7.0, 4.0, 30.0
#: Roughly, in points. They only sort the cards, and the games decide.
_DOLLAR = 0.3
_PLACES = {"nerd": -1.0, "garage": 0.8, "home": 0.5, "party": 0.4}
_STEPS = {"points": 1.0, "money": _DOLLAR, "move": 0.05, "draw": 0.8, "lose_card": -0.8, "miss_turn": -0.3}


class Mixer:
    def __init__(self, spec: FonzSpec, starter: FonzSpec, pool: list[Card], sizes: Mapping[str, int]) -> None:
        self.spec, self.starter, self.pool, self.sizes = spec, starter, pool, sizes
        self.own = own_cards(spec)
        self.wanted = {pile: max(sizes[pile] - held, 0) for pile, held in pile_sizes(self.own).items()}
        self.present = {card.id: card.copies for card in spec.cards if is_stand_in(card)}
        for pile, wanted in self.wanted.items():
            if wanted > MAX_COPIES * sum(card.pile == pile for card in pool):
                with spec.speaking(ENGLISH):
                    name = PILE_TERMS[pile].label
                message = f"We have too few other cards to add {wanted} to {name}. Ask for a smaller pile."
                raise Refusal("too_few_stand_ins", message)

    def mix(self, lean: float, luck: int, keeps: bool) -> tuple[Card, ...]:
        """Above 0 it leans to cards that shorten the game. If it `keeps`, the deck's stand-ins come first."""
        dice, copies = random.Random(luck), Counter[str]()
        for pile, wanted in self.wanted.items():
            ranked = self._ranked(pile, lean, dice, keeps)
            lacking = self._lacking(pile)
            for _ in range(wanted):
                kind = max((kind for kind in ranked if ranked[kind]), key=lambda k: ranked[k][-1][0] + 2 * lacking[k])
                copies[ranked[kind].pop()[1]] += 1
                lacking[kind] -= 1
        return tuple(replace(card, copies=copies[card.id]) for card in self.pool if copies[card.id])

    def deck_with(self, stand_ins: Iterable[Card]) -> FonzSpec:
        return self.spec.with_items(replace(c, number=n) for n, c in enumerate((*self.own, *stand_ins), 1))

    def new_copies(self, stand_ins: Iterable[Card]) -> int:
        return sum(max(card.copies - self.present.get(card.id, 0), 0) for card in stand_ins)

    def _ranked(self, pile: str, lean: float, dice: random.Random, keeps: bool) -> dict[str, list[tuple[float, str]]]:
        """For each kind, every copy that could be added, with how much it is wanted: the most wanted last."""
        done = Counter(deed_of(card) for card in self.own for _ in range(card.copies))
        cards, ranked = [card for card in self.pool if card.pile == pile], dict[str, list[tuple[float, str]]]()
        usual = sum(map(_worth, cards)) / max(len(cards), 1)
        for card in dice.sample(cards, len(cards)):
            for copy in range(MAX_COPIES):
                want = lean * (_worth(card) - usual) - math.log(dice.expovariate(1) + 1e-9)
                want += _KEPT * (keeps and copy < self.present.get(card.id, 0)) - _EXTRA_COPY * (copy // card.copies)
                if copy < card.copies and done[deed_of(card)]:
                    done[deed_of(card)] -= 1
                    want -= _ALREADY_DONE
                ranked.setdefault(card.kind, []).append((want, card.id))
        return {kind: sorted(copies) for kind, copies in ranked.items()}

    def _lacking(self, pile: str) -> dict[str, float]:
        """Of each kind, against a pile of this size that is mixed as the starter's is."""
        scale = self.sizes[pile] / pile_sizes(self.starter.cards)[pile]
        lacking = {card.kind: 0.0 for card in (*self.starter.cards, *self.own, *self.pool)}
        for cards, weight in ((self.starter.cards, scale), (self.own, -1)):
            for card in cards:
                lacking[card.kind] += card.copies * weight
        return lacking


def _worth(card: Card) -> float:
    """How much nearer to its end the card brings a game."""
    return sum(map(_step_worth, card.effects)) if card.kind == "instant" else card.points - _DOLLAR * card.price


def _step_worth(step: Effect) -> float:
    if step.table:
        return sum(row.chance * sum(map(_step_worth, row.effects)) for row in step.table)
    if step.kind == "go_to":
        return _PLACES.get(step.space, 1.0)
    return _STEPS.get(step.kind, 0.0) * (step.amount or 1) * (3 if step.target == "others" else 1)

"""The game's `simulation` part: how its cards are named, with its table and report."""

from typing import ClassVar

from cards.balance.simulation.inputs import FormField
from cards.balance.simulation.plan import Plan, StoredPlan
from cards.balance.simulation.simulator import Simulator
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.simulation.report import FonzReport
from cards.games.fonz.simulation.table import FonzTable
from cards.text import fold_accents, shortened


class FonzPlan(Plan):
    #: Format 1 has three keys that this game never uses. Kept results are found by a hash that includes them.
    stored_first: ClassVar[StoredPlan] = {
        "players": None, "games": None, "seed": None, "accuracy": (0.6,), "year_knowledge": (0.0,), "skill": None,
        "measured": None, "rules": None, "rings": None,
    }  # fmt: skip


class FonzSimulator(Simulator[FonzSpec, Plan]):
    plan, table, report = FonzPlan, FonzTable, FonzReport
    card_noun = "card"
    named_by = "its number or its title"
    quick_turns = 10_000

    def form_fields(self, spec: FonzSpec) -> list[FormField]:
        cards = sorted(spec.cards, key=lambda card: card.name.casefold())
        choices = [("", "None"), *((str(card.number), f"{shortened(card.name)} ({card.number})") for card in cards)]
        without = FormField("versus_without", "Leave out a card", choices=choices, section="what_if")
        return [*super().form_fields(spec), without]

    def card_number(self, item: Card) -> int:
        return item.number

    def card_names(self, spec: FonzSpec) -> dict[str, list[int]]:
        titles: dict[str, list[int]] = {}
        for card in spec.cards:
            titles.setdefault(fold_accents(card.name), []).append(card.number)
        return titles | {card.id: [card.number] for card in spec.cards} | super().card_names(spec)

    def card_label(self, spec: FonzSpec, number: int) -> str:
        return next((f"“{card.name}”" for card in spec.cards if card.number == number), f"card {number}")

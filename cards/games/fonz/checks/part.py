"""The checks of a Fonz deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from cards.balance.charts import Chart
from cards.balance.checks import Checks, Figures, Table
from cards.balance.findings import EMPTY, PRINT_MEANINGS, SETTINGS, Finding, Meaning, listed
from cards.games.fonz.checks.loops import loops
from cards.games.fonz.checks.old_words import old_words
from cards.games.fonz.checks.piles import small_piles, useless_add_ons
from cards.games.fonz.checks.prices import Priced, Prices, check_prices, price_chart
from cards.games.fonz.checks.promises import disagreements
from cards.games.fonz.rules.spec import FonzSpec, pile_sizes
from cards.games.fonz.rules.terms import PILE_TERMS
from cards.language import ENGLISH
from cards.progress import Progress
from cards.terms import using
from cards.text import counted

_MEANINGS = {
    "empty_deck": EMPTY,
    **PRINT_MEANINGS,
    "out_of_line": Meaning("Prices out of line", "Change the price or the points."),
    "unaffordable": Meaning("Cards that nobody can afford", "Lower the price, or put more money in the game."),
    "text_disagrees": Meaning("Text that disagrees with its effect", "Change one to match the other."),
    "effect_missing": Meaning("Cards that do not do what they say", "Give each the effect that its text reads as."),
    "text_unclear": Meaning("Blank cards whose text is not understood", "Set the effect, or reword the text."),
    "old_word": Meaning("Words that the deck has replaced", "Reword the card, or use Find and replace."),
    "useless_add_on": Meaning("Cards with nothing to use them on", "Add what it needs, or retire the card."),
    "effect_loop": Meaning("Effects that loop", "Let more of them end the turn."),
    "missing_space": Meaning("Effects aimed at a missing space", "Name a space that is on the board."),
    "drag_without_nerd": Meaning("A race with nowhere for its loser", "Add the missing space to the board.", "board"),
    "too_few_cards": Meaning("Too few cards", "Write more cards, or raise their copies.", "write"),
    "small_pile": Meaning("Small piles", "Write more cards, or raise their copies.", "write"),
    "no_cruisin_cards": Meaning("An empty pile", "Write some cards for it.", "write"),
    **dict.fromkeys(("negative_rule", "goal_too_low", "strip_length", "no_party_table", "no_way_to_score"), SETTINGS),
}


@dataclass(frozen=True, slots=True)
class FonzFigures(Figures):
    #: Cards in each pile, by its name.
    piles: dict[str, int]
    prices: Prices
    #: The deck's own, as the figures are put into words later.
    terms: dict[str, str] = field(default_factory=dict)


class FonzChecks(Checks[FonzSpec, FonzFigures]):
    noun = "card"
    meanings = _MEANINGS

    def examine(self, spec: FonzSpec, progress: Progress) -> tuple[list[Finding], FonzFigures]:
        piles = Counter[str]()
        with spec.speaking(ENGLISH):
            prices, findings = check_prices(spec)
            findings += [
                *disagreements(spec),
                *useless_add_ons(spec),
                *small_piles(spec),
                *loops(spec),
                *old_words(spec),
            ]
            for pile, size in pile_sizes(spec.cards).items():
                piles[str(PILE_TERMS[pile])] += size
        return findings, FonzFigures(piles.total(), dict(piles), prices, dict(spec.look.terms))

    def open_figures(self, stored: dict[str, Any]) -> FonzFigures:
        prices = Prices([Priced(**card) for card in stored["prices"]["cards"]], stored["prices"]["rate"])
        return FonzFigures(stored["cards"], stored["piles"], prices, stored.get("terms", {}))

    def describe_size(self, figures: FonzFigures) -> str:
        piles = listed([f"{count:,} {name}" for name, count in sorted(figures.piles.items())])
        return f"It has {counted(figures.cards, 'card')}: {piles}."

    def charts(self, figures: FonzFigures) -> list[Chart]:
        with using(figures.terms):
            return [price_chart(figures.prices)] if figures.prices.cards else []

    def sections(self, figures: FonzFigures, most: int | None) -> Iterator[Table]:
        return (Table(chart.title, chart.columns, chart.rows) for chart in ([] if most else self.charts(figures)))

    def as_json(self, figures: FonzFigures) -> dict[str, Any]:
        return {"prices": [asdict(card) for card in figures.prices.cards]}


CHECKS = FonzChecks()

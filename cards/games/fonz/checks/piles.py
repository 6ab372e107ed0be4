"""Held cards with nothing to use them on, and piles that run dry."""

from collections.abc import Iterator

from cards.balance.findings import Finding, quoted
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.checks import MOST_PLAYERS
from cards.games.fonz.rules.spec import SUMTHIN_KINDS, FonzSpec, pile_sizes
from cards.text import counted

#: What each add-on may accompany (H27, H28).
GOES_ON = {"stay_out_late": SUMTHIN_KINDS, "score_points": ("date",)}
#: Cards that a player may well be holding from one pile.
USUAL_HAND = 3


def useless_add_ons(spec: FonzSpec) -> Iterator[Finding]:
    kinds, nerd = {card.kind for card in spec.cards}, terms.NERD
    has_nerd = any(space.kind == "nerd" for space in spec.spaces) and spec.rules.nerd_points > 0
    has_drag = any(space.kind == "drag" for space in spec.spaces) or any(e.kind == "drag" for e in spec.all_effects)
    for card in spec.cards:
        if card.kind in GOES_ON and kinds.isdisjoint(GOES_ON[card.kind]):
            needed = " or ".join(terms.CARD_TERMS[kind].with_article for kind in GOES_ON[card.kind])
            why = f"goes on {needed}, and the deck has none"
        elif card.kind in GOES_ON and card.points <= 0:
            why = f"adds no {terms.POINTS.many}, so nobody would play it"
        elif card.kind == "cancel_nerd" and not has_nerd:
            why = f"cancels {nerd.with_article}, but no {nerd} in this game costs {terms.SHORT_POINTS.with_article}"
        elif card.kind == "cancel_nerd" and spec.rules.cancel_only_after_drag and not has_drag:
            why = f"saves only the loser of {terms.SHORT_RACE.with_article}, and nothing starts one"
        else:
            continue
        yield Finding("useless_add_on", "warning", f"{quoted(card.name)} {why}.", (card.id,))


def small_piles(spec: FonzSpec) -> Iterator[Finding]:
    """Piles too small even to start are the engine's to report."""
    for pile, size in pile_sizes(spec.cards).items():
        name = terms.PILE_TERMS[pile]
        to_start = MOST_PLAYERS * max(1, spec.rules.start_cards) if pile == "sumthin" else 1
        comfortable = MOST_PLAYERS * USUAL_HAND + (to_start - MOST_PLAYERS if pile == "sumthin" else 0)
        if to_start <= size < comfortable:
            message = (
                f"The {name} pile has only {counted(size, 'card')}. Four players will empty it or see the same "
                f"cards again and again: give it at least {comfortable}."
            )
            yield Finding("small_pile", "warning", message, subject=pile)

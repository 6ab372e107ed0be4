"""Effects that lead back to themselves (HA36).

Only two things run effects: a Cruisin' card and a party throw. Each sets off some number of further cards and throws
on average. When one sets off one or more, a turn can go on until the engine's cap ends it.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean

from cards.balance.findings import Finding, listed, quoted
from cards.games.fonz.rules.checks import MOST_PLAYERS, spaces_named
from cards.games.fonz.rules.effects import Effect, walk
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import A_PARTY, CRUISIN

#: From here, each card or throw brings another half of the time.
TOO_OFTEN = 0.5


def _sets_off(effects: Sequence[Effect], kind: str, source: str, spec: FonzSpec) -> float:
    """How many resolutions of `kind` these effects bring on average, when run from a space of kind `source`."""
    spaces, total = spec.spaces, 0.0
    for effect in effects:
        landings = []
        if effect.kind == "go_to":
            landings = spaces_named(spaces, effect.space)
        elif effect.kind == "move":
            landings = [(at + effect.amount) % len(spaces) for at, space in enumerate(spaces) if space.kind == source]
        count = fmean(spaces[at].kind == kind for at in landings) if landings else 0.0
        if effect.kind == "draw" and effect.pile == kind:
            count = max(1, effect.amount)
        count += sum(row.chance * _sets_off(row.effects, kind, source, spec) for row in effect.table)
        total += count * (MOST_PLAYERS - 1 if effect.target == "others" else 1)
    return total


def loops(spec: FonzSpec) -> Iterator[Finding]:
    pile = [card for card in spec.cards if card.pile == "cruisin"]
    size = sum(card.copies for card in pile) or 1
    instants = [card for card in pile if card.kind == "instant"]
    table = [Effect("die_table", table=spec.party)] if any(space.kind == "party" for space in spec.spaces) else []

    def from_card(card: Card, kind: str) -> float:
        return _sets_off(card.effects, kind, "cruisin", spec)

    card_card, card_party = (
        sum(c.copies * from_card(c, kind) for c in instants) / size for kind in ("cruisin", "party")
    )
    party_card, party_party = (_sets_off(table, kind, "party", spec) for kind in ("cruisin", "party"))
    # The larger eigenvalue of those four averages is how fast a chain grows or dies away.
    growth = (card_card + party_party) / 2 + math.sqrt((card_card - party_party) ** 2 / 4 + card_party * party_card)
    if party_party:
        message = (
            f"The {A_PARTY} table sends a player to {A_PARTY.with_article} again {min(1, party_party):.0%} of the time."
        )
        yield Finding("effect_loop", "warning" if party_party >= TOO_OFTEN else "note", message, subject="party")
    culprits = [card for card in instants if from_card(card, "cruisin") or (party_card and from_card(card, "party"))]
    if culprits and growth >= TOO_OFTEN and (card_card >= TOO_OFTEN or party_party < TOO_OFTEN):
        outcome = "a turn may never end by itself" if growth >= 1 else f"{growth:.0%} of draws bring another"
        titles = listed([quoted(card.name) for card in culprits])
        message = f"{CRUISIN} cards lead to more {CRUISIN} cards, so {outcome}: {titles}."
        yield Finding("effect_loop", "warning", message, tuple(card.id for card in culprits), "cruisin")
        return
    for card in culprits:
        if _sets_off([step for step in walk(card.effects) if step.kind == "go_to"], "cruisin", "cruisin", spec):
            message = (
                f"{quoted(card.name)} sends a player to {CRUISIN.with_article} space, so one card can lead to another."
            )
            yield Finding("effect_loop", "note", message, (card.id,))

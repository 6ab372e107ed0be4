"""A small change to a deck. It holds the new values themselves, so making it twice is making it once."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from cards.games.fonz.rules.effects import effects_from_json
from cards.games.fonz.rules.spec import Card, FonzSpec, Space


@dataclass(frozen=True, slots=True)
class Change:
    """All of it is JSON."""

    title: str
    #: Further lines for the owner, such as a card's new text.
    details: list[str] = field(default_factory=list)
    #: The id of a card, and its new values in their stored form.
    card: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    rules: dict[str, int] = field(default_factory=dict)
    #: By their place on the track, from 0.
    spaces: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def touches(self) -> set[str]:
        """Changes that touch different things can be made in any order, or one without the other."""
        return {f"card {self.card}"} if self.card else {*self.rules, *(f"space {place}" for place in self.spaces)}

    def made_to(self, spec: FonzSpec) -> FonzSpec:
        return replace(
            spec,
            cards=tuple(self._card(card) if card.id == self.card else card for card in spec.cards),
            spaces=tuple(
                Space(**self.spaces[str(place)]) if str(place) in self.spaces else space
                for place, space in enumerate(spec.spaces)
            ),
            rules=replace(spec.rules, **self.rules),  # type: ignore[arg-type]
        )

    def _card(self, card: Card) -> Card:
        effects = effects_from_json(self.values["effects"]) if "effects" in self.values else card.effects
        return replace(card, **self.values | {"effects": effects})


def with_changes(spec: FonzSpec, changes: Iterable[Change]) -> FonzSpec:
    for change in changes:
        spec = change.made_to(spec)
    return spec

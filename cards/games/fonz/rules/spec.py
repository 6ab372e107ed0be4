"""A Fonz deck, frozen: what print, balance and play all read."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, asdict, dataclass, replace
from typing import Any, ClassVar, Self

from cards.engine.look import Look
from cards.engine.spec import HouseRules, Spec
from cards.games.fonz.rules.effects import (
    PILES,
    Effect,
    Outcome,
    effects_from_json,
    effects_to_json,
    table_from_json,
    table_to_json,
    walk,
)
from cards.games.fonz.rules.terms import SPACE_TERMS, place_name
from cards.text import shortened

MAX_SPACES = 60
MAX_COPIES = 20
FIRST_LOOK = Look("diner")
MAX_STRIP = 30
MAX_HEAD_START = 20

#: The four Homes, in clockwise order from the board's first space.
COLOURS = ("red", "blue", "yellow", "green")

CARD_KINDS = {
    "instant": "Cruisin': happens at once",
    "stay_out_late": "Cruisin': Stay Out Late (add-on to any card)",
    "score_points": "Cruisin': Score Points (add-on to a date)",
    "cancel_nerd": "Cruisin': Cancel A Nerd",
    "hangout": "Sumthin' To Do: hang-out",
    "date": "Sumthin' To Do: date",
}
SUMTHIN_KINDS = ("hangout", "date")
SPACE_KINDS = {
    "home": "Home",
    "cruisin": "Cruisin'",
    "sumthin": "Sumthin' To Do",
    "white": "Cash in",
    "nerd": "Hey Nerd",
    "garage": "Garage",
    "drag": "Drag",
    "party": "Party",
}


def pile_of(kind: str) -> str:
    return "sumthin" if kind in SUMTHIN_KINDS else "cruisin"


def card_name(title: str, text: str) -> str:
    """A card with no title goes by the start of its text."""
    return title or shortened(text, 48)


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    #: Printed on the card, from 1, unique across both piles. Copies share it.
    number: int
    kind: str
    title: str
    text: str = ""
    #: Of a hang-out, a date or an add-on.
    price: int = 0
    points: int = 0
    #: Of a card that happens at once.
    effects: tuple[Effect, ...] = ()
    copies: int = 1
    picture: str = ""
    source: str = ""
    licence: str = ""
    #: Empty for the one that goes with its kind or its effect.
    icon: str = ""
    #: How many of the copies exist as real cards. Only the choice of what to print reads it.
    owned: int = 0

    @property
    def name(self) -> str:
        return card_name(self.title, self.text)

    @property
    def pile(self) -> str:
        return pile_of(self.kind)

    @property
    def is_blank(self) -> bool:
        """Whether it does nothing in a game."""
        return not (self.effects if self.kind == "instant" else self.price or self.points or self.kind == "cancel_nerd")

    def to_json(self) -> dict[str, Any]:
        """Later fields are left out until they are set, so that older snapshots keep their hashes."""
        values = asdict(self) | {"effects": effects_to_json(self.effects)}
        return {name: value for name, value in values.items() if value or name not in ("icon", "owned")}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(**stored | {"effects": effects_from_json(stored.get("effects", []))})


def pile_sizes(cards: Iterable[Card]) -> dict[str, int]:
    """By pile, copies included."""
    cards = list(cards)
    return {pile: sum(card.copies for card in cards if card.pile == pile) for pile in PILES}


@dataclass(frozen=True, slots=True)
class Space:
    kind: str
    label: str = ""

    @property
    def name(self) -> str:
        """In the standard words, as effects name it and events store it."""
        return self.label or SPACE_KINDS[self.kind]

    @property
    def shown(self) -> str:
        """In the language and the terms in force."""
        return place_name(self.label) or SPACE_TERMS[self.kind].label


@dataclass(frozen=True, slots=True)
class FonzRules(HouseRules):
    """The rule numbers, and the house rule."""

    goal: int = 16
    start_points: int = 1
    start_money: int = 3
    start_cards: int = 1
    garage_money: int = 5
    nerd_points: int = 1
    home_money: int = 3
    home_points: int = 1
    #: At another's corner, throws up to this cost `corner_points`; higher ones draw a Cruisin' card.
    corner_bad_throw: int = 2
    corner_points: int = 1
    chicken_points: int = 1
    drag_win_points: int = 2
    #: Spaces on the drag strip. The winner is the first to go beyond the last.
    strip_length: int = 11
    #: Cancel A Nerd saves only the loser of a drag.
    cancel_only_after_drag: bool = False
    #: Each player starts with this much more money than the one who plays before them.
    head_start: int = 0

    LATER: ClassVar[tuple[str, ...]] = ("head_start",)


@dataclass(frozen=True, slots=True)
class FonzSpec(Spec):
    game: ClassVar[str] = "fonz"
    items_key: ClassVar[str] = "cards"

    #: Approved, in order of number.
    cards: tuple[Card, ...]
    #: The track, clockwise. A playable one starts on a Home and has four, which are its corners.
    spaces: tuple[Space, ...]
    party: tuple[Outcome, ...] = ()
    _: KW_ONLY
    rules: FonzRules = FonzRules()
    look: Look = FIRST_LOOK

    @property
    def items(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def has_plain_art(self) -> bool:
        return self.look.theme != FIRST_LOOK.theme and bool(self.look.art_follows_theme or self.look.terms)

    @property
    def all_effects(self) -> list[Effect]:
        """Of the cards and the party table, with those inside die tables."""
        holders: list[Card | Outcome] = [*self.cards, *self.party]
        return list(walk(effect for holder in holders for effect in holder.effects))

    def with_items(self, items: Iterable[Card]) -> Self:
        return replace(self, cards=tuple(items))

    def content_json(self) -> dict[str, Any]:
        return {
            "cards": [card.to_json() for card in self.cards],
            "spaces": [asdict(space) for space in self.spaces],
            "party": table_to_json(self.party),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            slug=data["slug"],
            title=data["title"],
            cards=tuple(map(Card.from_json, data["cards"])),
            spaces=tuple(Space(**space) for space in data["spaces"]),
            party=table_from_json(data["party"]),
            rules=FonzRules(**data["rules"]),
            look=Look(**data["look"]),
        )


#: No cards and no board: a deck in the standard words.
EMPTY_DECK = FonzSpec("", "", (), ())

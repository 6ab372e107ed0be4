"""The cards in a deck's box, as content: which there are, their fingerprints, and which were chosen."""

from __future__ import annotations

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from cards.engine.gift import GIFT_FIELDS
from cards.engine.spec import FrozenItem, Spec
from cards.language import ENGLISH, speaking
from cards.printing.credits import credit_words, credits_for
from cards.printing.problems import CREDITS
from cards.refusal import Refusal
from cards.terms import using

if TYPE_CHECKING:
    from cards.printing.faces.frame import Frame, Laid

S = TypeVar("S", bound=Spec)
Item = TypeVar("Item", bound=FrozenItem, covariant=True)
#: What a box should hold: for each card's number, its fingerprint and how many copies.
Contents = dict[int, tuple[str, int]]

_RANGE = re.compile(r"([0-9]{1,7})(?:[-–]([0-9]{1,7}))?")


@dataclass(frozen=True, slots=True)
class PackCard(Generic[Item]):
    """A card of the deck's content, or the credits."""

    number: int
    copies: int = 1
    items: tuple[Item, ...] = ()
    credits: tuple[tuple[str, str], ...] = ()
    #: How many of the copies its owner has as real cards, which no print of ours put in the box.
    owned: int = 0


AnyCard = PackCard[FrozenItem]


class Pile(NamedTuple):
    #: Heads each of its cards.
    title: str
    #: Its cards all have one back, which hides them. Otherwise each has a back of its own, such as its answers.
    face_down: bool = False


class Pack(ABC, Generic[S, Item]):
    """A game's cards for one deck. The toolkit adds the credits, and does the sheets, pictures and reprints."""

    #: Whether `--overflow` can share a full card's content with a second card.
    can_overflow: ClassVar[bool] = False
    #: Whether its cards can be marked as owned, so that only the missing ones are printed.
    can_be_owned: ClassVar[bool] = False

    def __init__(self, spec: S) -> None:
        self.spec = spec

    @property
    @abstractmethod
    def piles(self) -> dict[str, Pile]:
        """By the name that a `FacedCard` gives as its pile."""

    @abstractmethod
    def content_cards(self) -> list[PackCard[Item]]: ...

    @abstractmethod
    def printed_on(self, card: PackCard[Item]) -> object:
        """All that shows on the card and nothing else, as plain values. The credits card comes too, with no items.

        Its `str` is hashed into the fingerprints that past prints keep, so a change here reprints everyone's box.
        """

    def words_on(self, card: PackCard[Item]) -> object:
        """Our own words and the terms' icons on the card, in the language and terms in force."""
        return ()

    @abstractmethod
    def designer(self, frame: Frame, may_overflow: bool) -> Callable[[PackCard[Item]], Laid]:
        """What lays out each card's front and back in this frame."""

    def cards(self) -> list[PackCard[Item]]:
        cards, credits = self.content_cards(), credits_for(self.spec.items)
        return [*cards, PackCard(CREDITS, credits=credits)] if credits else cards

    def contents(self, cards: list[PackCard[Item]]) -> Contents:
        # Boxes outlive releases, so a setting that a later one adds must count only once it is set.
        # Found fonts draw only what could not be printed without them.
        # The language and the terms count only on the cards whose words they change.
        unseen = {*GIFT_FIELDS, "found_fonts", "language", "terms", "art_follows_theme"}
        look = sorted(pair for pair in self.spec.look.to_json().items() if pair[1] and pair[0] not in unseen)
        deck = repr((self.spec.title, look)) + "plain art" * self.spec.has_plain_art

        def fingerprint(card: PackCard[Item], reworded: str) -> str:
            return hashlib.sha256(f"{deck}{self.printed_on(card)}{card.credits}{reworded}".encode()).hexdigest()[:12]

        pairs = zip(cards, self._reworded(cards), strict=True)
        return {card.number: (fingerprint(card, words), card.copies) for card, words in pairs}

    def _reworded(self, cards: list[PackCard[Item]]) -> list[str]:
        """Each card's words of ours. They are empty where they are the standard English ones."""
        if self.spec.look.language == ENGLISH and not self.spec.look.terms:
            return [""] * len(cards)

        def words_of_cards() -> list[str]:
            return [repr(credit_words(card.credits) if card.credits else self.words_on(card)) for card in cards]

        with self.spec.speaking():
            own = words_of_cards()
        with speaking(ENGLISH), using((), plain_art=self.spec.has_plain_art):
            standard = words_of_cards()
        return ["" if words == usual else words for words, usual in zip(own, standard, strict=True)]


def chosen(pack: list[AnyCard], wanted: str) -> list[AnyCard]:
    """One copy for each time that `wanted`, such as `3,7-9,credits`, names a card. A range may span gaps."""
    by_number = {card.number: card for card in pack}
    cards = []
    for part in re.sub(r"\s*([-–])\s*", r"\1", wanted.lower()).replace(",", " ").split():
        match = _RANGE.fullmatch(part)
        if part == "credits":
            first = last = CREDITS
        elif match and 0 < int(match[1]) <= int(match[2] or match[1]):
            first, last = int(match[1]), int(match[2] or match[1])
        else:
            raise Refusal("bad_cards", f"“{part}” is no card number or range. Write them like 3,7-9.")
        found = [card for number, card in by_number.items() if first <= number <= last]
        if not found:
            numbers = [number for number in by_number if number != CREDITS]
            span = f" Its cards run from {min(numbers)} to {max(numbers)}." if numbers else ""
            raise Refusal("bad_cards", f"This deck has no card {part}.{span}")
        cards += [replace(card, copies=1) for card in found]
    if not cards:
        raise Refusal("bad_cards", "Name the cards to print, like 3,7-9.")
    return cards


def ranges(numbers: list[int]) -> str:
    """`3, 7-9, credits`."""
    spans: list[list[int]] = []
    for number in sorted(set(numbers) - {CREDITS}):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    parts = [str(first) if first == last else f"{first}-{last}" for first, last in spans]
    return ", ".join(parts + ["credits"] * (CREDITS in numbers))

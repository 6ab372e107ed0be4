"""What games save for a deck besides its content, such as planned quizzes. It goes into a copy and a deck file."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from cards import games
from cards.models.decks import Deck
from cards.refusal import Refusal

#: From what an item is called in one place to what it is called in another. Empty for one that is not there.
Rename = Callable[[str], str]


class SavedWithDeck(ABC):
    """A definition's `saved` part."""

    @abstractmethod
    def to_json(self, deck: Deck, rename: Rename) -> list[Any]:
        """`rename` is given each item's UUID."""

    @abstractmethod
    def check(self, saved: Any) -> None:
        """It may come from anyone's file. What is wrong with it raises `ValueError`."""

    @abstractmethod
    def store(self, deck: Deck, saved: list[Any], rename: Rename) -> None:
        """Add what the deck lacks, and replace nothing. `rename` gives each item's UUID."""


def saved_with(deck: Deck, rename: Rename = str) -> dict[str, list[Any]]:
    """By the game's name, for those that have saved anything."""
    return {name: saved for name, part in _parts(deck.game).items() if (saved := part.to_json(deck, rename))}


def check_saved(game: str, saved: Any) -> None:
    try:
        if not isinstance(saved, dict):
            raise ValueError("what is saved with it is of the wrong kind")
        for name, part in _parts(game).items():
            part.check(saved.get(name, []))
    except ValueError as error:
        raise Refusal("bad_deck", f"The deck file is damaged: {error}.") from None


def store_saved(deck: Deck, saved: dict[str, list[Any]], rename: Rename = str) -> None:
    for name, part in _parts(deck.game).items():
        part.store(deck, saved.get(name, []), rename)


def _parts(game: str) -> dict[str, SavedWithDeck]:
    return {each.name: each.saved for each in games.playing(games.named(game).kind) if each.has("saved")}

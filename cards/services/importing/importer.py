"""How rows from a file are stored as one kind of content: the kind's `importer` part."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ClassVar, Generic
from uuid import UUID

from django.contrib.auth.models import User

from cards import games
from cards.exchange.block import Item
from cards.exchange.headers import Headers
from cards.kinds.kind import ContentKind
from cards.models.content import Category, Status
from cards.models.decks import Deck
from cards.services.decks.content_store import Document, OwnDeck, Place
from cards.services.decks.deck_store import Settings

STARTER_NAMESPACE = UUID("6b1f0c0e-52f4-4d0b-9d56-3c0a5f1d7e21")

#: Given a row, and the stored item that it is, if any.
Filler = Callable[[Item, Any], None]


def known_headers() -> Headers:
    """What the toolkit needs to read a file of any kind."""
    return Headers({game.name: game.kind.files for game in games.every() if game.has("decks")})


def kind_in(deck: Deck | None) -> ContentKind:
    """Without a deck, the kind that the bank holds."""
    if deck:
        return deck.definition.kind
    return next(kind for kind in games.kinds() if kind.importer.has_bank)


class Importer(ABC, Generic[OwnDeck]):
    """The defaults suit items that each belong to one deck, and have no category."""

    #: Whether its items are stored apart from decks, which they join. Their model then has an `identity` column.
    has_bank: ClassVar[bool] = False

    @abstractmethod
    def load_starter(self, deck: OwnDeck, document: Document) -> None:
        """Store a starter deck's rows, which are trusted. They get the same UUIDs in every studio."""

    @abstractmethod
    def create(
        self, items: Sequence[Any], deck: OwnDeck | None, places: Mapping[UUID, Place], user: User | None, reason: str
    ) -> None:
        """Store new items with their history. `places` are where a whole-deck file had them."""

    def filler(self, deck: OwnDeck | None) -> Filler:
        """What completes each row of one file. A deck that is still to be made is None."""
        return lambda item, stored: None

    def held(self, deck: OwnDeck, ids: Collection[int]) -> set[int]:
        """Those of these that are in the deck."""
        return set(ids)

    def join(self, deck: OwnDeck, ids: Sequence[int], places: Mapping[int, Place]) -> None:
        """Add items of the bank to the deck, dealt in this order."""

    def leave(self, deck: OwnDeck, ids: Collection[int]) -> None:
        """Take items out of the deck, and leave them in the bank."""

    def uses(self, ids: Collection[int], deck_id: int | None) -> dict[int, str]:
        """Why undoing an import into this deck must keep some of these items."""
        return {}

    def merged_into(self, ids: Collection[int]) -> set[int]:
        """Those of these that stand in for a duplicate, which was retired in a merge."""
        return set()

    def moving_back(self, moves: Sequence[list[int]], reverted: Collection[int]) -> AbstractContextManager[None]:
        """Wraps an undo, which fills in `reverted`. Those that the import moved then return to their cards."""
        return nullcontext()

    def categories_named(self, names: Iterable[str]) -> dict[str, Category]:
        """Missing ones are made."""
        return {}

    def names_on_cards(self, deck: OwnDeck | None) -> dict[str, list[str]]:
        """By a folded name on the deck's cards, the categories that it stands for. None is for the bank."""
        return {}

    def present_names(self, names: Collection[str]) -> dict[str, str]:
        """What each of these categories is called now, if it has been renamed or merged."""
        return {}

    def unused_categories(self, keys: Iterable[str]) -> list[int]:
        """The ids of those of these that nothing names any more."""
        return []

    def offered_categories(self, deck: OwnDeck | None) -> list[str]:
        """For the drop-down of a blank template."""
        return []

    def uncovered(self, settings: Settings, categories: set[str]) -> set[str]:
        """Those of these categories whose items a deck with these settings would leave undealt."""
        return set()

    def faults(self, deck: OwnDeck) -> list[str]:
        """Why the deck cannot be played yet."""
        kind = deck.definition.kind
        if kind.store.items_in(deck).filter(status=Status.APPROVED).exists():
            return []
        return [f"The deck cannot be printed or played until some of its {kind.noun}s are approved."]

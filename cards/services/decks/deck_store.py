"""How a game's own decks are made, stored and read: the definition's `decks` part. Their content is the kind's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic

from django.contrib.auth.models import User

from cards.engine.look import FIRST_THEME
from cards.engine.spec import Period, Spec
from cards.services.decks.content_store import OwnDeck

#: All of a deck but its content, as JSON. Deck files, import records and deletions store it, so old ones must load.
Settings = dict[str, Any]


class DeckStore(ABC, Generic[OwnDeck]):
    model: type[OwnDeck]

    @abstractmethod
    def frame(self, deck: OwnDeck, items: Iterable[Any] = ()) -> Spec:
        """The deck's board, look and rules round the given frozen items. It reads no content, so it is cheap."""

    # The board as settings, for `deck_document`. They may come from anyone's file, and what is wrong with them raises
    # `ValueError` or `ValidationError`.

    @abstractmethod
    def board_of(self, deck: OwnDeck) -> Settings:
        """The settings that only this game's decks have."""

    @abstractmethod
    def columns_from(self, settings: Settings) -> dict[str, Any]:
        """The values in them that are fields of the game's deck model, its rules aside."""

    @abstractmethod
    def check_board(self, settings: Settings) -> None:
        """Check what the deck model's own validation does not."""

    def store_board(self, deck: OwnDeck, settings: Settings, user: User | None, reason: str) -> None:
        """Store the parts that have tables of their own. The deck has been saved."""

    def follow_categories(self, deck: OwnDeck, positions: Mapping[int, int], user: User | None) -> None:
        """Keep the board in step, when each of the deck's categories has gone from one position to another."""

    def follow_content(self, deck: OwnDeck, changed: int) -> None:
        """Told inside each write to the deck's items, with how many moved, for a board that is fitted to them."""

    def mend(self, settings: Settings) -> tuple[Settings, list[str]]:
        """A file's checked settings with whatever this release does not know replaced, and a warning for each."""
        return settings, []

    def self_set(self, deck: OwnDeck) -> Collection[str]:
        """The names of the settings that may change although nobody has edited them."""
        return ()

    # The board of a new deck, worked out from its content so that it prints and plays.

    def first_theme(self, settings: Settings) -> str:
        """For a new deck whose settings name none."""
        return FIRST_THEME

    @abstractmethod
    def shape(
        self, before: Settings | None, categories: Sequence[str], years: Sequence[int], asked_for: range = range(0)
    ) -> Settings:
        """The settings to give a new deck, or to change in one that has `before`.

        Takes each item's category and year, and the span of years that an editor chose, if any.
        """

    @abstractmethod
    def describe_shape(self, settings: Settings, *, is_new: bool, has_years: bool) -> str:
        """What `shape` did, to follow the deck's title in a sentence."""

    def in_language(self, settings: Settings, code: str) -> Settings:
        """The settings of a new deck, once its language is known."""
        return settings | {"look": settings.get("look", {}) | {"language": code}}

    def periods(self, settings: Settings) -> Sequence[Period]:
        """The years that this board sets apart."""
        return ()

    def span(self, settings: Settings, years: Callable[[], list[int]]) -> range:
        """The years that settle which century an imported `'94` is in. `years` gives the file's."""
        return range(0)


def picked(given: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Those of these settings that are given. Each must be a text, a whole number or a switch."""
    values = {name: value for name, value in given.items() if name in names}
    for name, value in values.items():
        require(isinstance(value, str | int), f"{name} is of the wrong kind")
    return values


def require(holds: bool, cause: str) -> None:
    if not holds:
        raise ValueError(cause)

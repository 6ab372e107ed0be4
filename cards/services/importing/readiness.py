"""What a game or a kind of content says of a deck that an import has filled: its `readiness` part."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.contrib.auth.models import User

from cards.services.history.seals import digest


@dataclass(frozen=True)
class Imported:
    """What an import's page is about."""

    #: As its own model. None for an import into the bank alone.
    deck: Any
    #: Of the items that the file held.
    uuids: Sequence[str]
    #: Whether the import made the deck, and none of it has been printed. Then no change to it can upset anyone.
    is_fresh: bool
    #: For mends to share what they have read.
    read: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Need:
    """Something worth mending, which a `Mend` can do by itself."""

    title: str
    detail: str
    #: A safe one is ticked to begin with.
    is_safe: bool
    #: Whatever its mend needs to know, as JSON.
    subject: Any = None
    #: A few texts, each as it is and as it would be.
    examples: Sequence[tuple[str, str]] = ()

    @property
    def stamp(self) -> str:
        """Binds a tick to what the page showed."""
        return digest((self.detail, self.subject))


class Advice(NamedTuple):
    """Something worth doing that takes a person, and the page for it."""

    text: str
    label: str
    route: str
    args: tuple[str, ...] = ()
    #: The slug of a deck, for a page that takes one in its query.
    deck: str = ""
    for_editors: bool = False


class Choice(NamedTuple):
    """A setting of the deck that one press changes, by posting `name` and `back` to a route that takes its slug."""

    label: str
    route: str
    name: str
    #: By value, the words on its button.
    options: dict[int, str]
    chosen: int


class Mend(ABC):
    code: str

    @abstractmethod
    def find(self, imported: Imported) -> Need | None:
        """Writes nothing."""

    @abstractmethod
    def prepare(self, imported: Imported, need: Need, user: User) -> Callable[[], str]:
        """Do here what needs no lock, and give the write, which says in a sentence what it did."""


class Readiness:
    """A kind's mends run before its game's, each in the order given."""

    mends: Sequence[Mend] = ()
    #: The codes of the check's findings that its mends and advice speak of.
    covers: Sequence[str] = ()

    def describe(self, deck: Any) -> dict[str, str]:
        """By a heading, how the deck is arranged. It reads no item's text, so that any size of deck is quick."""
        return {}

    def choices(self, deck: Any) -> Iterable[Choice]:
        return ()

    def advise(self, imported: Imported) -> Iterable[Advice]:
        return ()

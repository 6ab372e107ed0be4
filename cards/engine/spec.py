"""A deck, frozen: what print, balance and play all read. Each kind of deck adds its own content."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, asdict, dataclass
from typing import Any, ClassVar, Protocol, Self

from cards.engine.look import Look
from cards.language import speaking
from cards.terms import using

#: Of a snapshot, which is a spec as JSON. Stored ones must open in every later release.
SNAPSHOT_FORMAT = 1


class FrozenItem(Protocol):
    """One piece of a deck's content, such as a question."""

    @property
    def id(self) -> str: ...
    @property
    def source(self) -> str: ...
    @property
    def licence(self) -> str: ...


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A game's rule numbers and switches. Each field is a whole number or a bool, with a default."""

    #: Those that release 1.0.0 did not have.
    LATER: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> dict[str, int | bool]:
        """A later rule is left out while it is off, so that snapshots keep their hashes."""
        return {name: value for name, value in asdict(self).items() if value or name not in self.LATER}


@dataclass(frozen=True, slots=True)
class Spec(ABC):
    #: The deck's own game, whose board and rules it holds. Other games of its kind of content can play it too.
    game: ClassVar[str]
    #: The key of `content_json` that lists the items, each of which stands alone there.
    items_key: ClassVar[str]

    slug: str
    title: str
    _: KW_ONLY
    rules: HouseRules = HouseRules()
    look: Look = Look()  # noqa: RUF009 (frozen)

    @property
    @abstractmethod
    def items(self) -> Sequence[FrozenItem]:
        """The approved content."""

    @abstractmethod
    def with_items(self, items: Iterable[Any]) -> Self:
        """The same board, rules and look round other content."""

    @property
    def has_plain_art(self) -> bool:
        """Whether it has left its game's first setting, whose art it then never shows."""
        return False

    @contextmanager
    def speaking(self, language: str = "") -> Iterator[None]:
        """Inside it, all that is said is in this deck's language and terms. The studio asks for them in English."""
        with speaking(language or self.look.language), using(self.look.terms, plain_art=self.has_plain_art):
            yield

    def to_json(self) -> dict[str, Any]:
        """The snapshot. It is named by its hash, so the order of its keys must not change."""
        return {
            "format": SNAPSHOT_FORMAT,
            "game": self.game,
            "slug": self.slug,
            "title": self.title,
            "rules": self.rules.to_json(),
            "look": self.look.to_json(),
        } | self.content_json()

    @abstractmethod
    def content_json(self) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """For a snapshot that is known to be of this game. `games.open_snapshot` opens any."""


class Period(Protocol):
    """Years that a game's board sets apart, and over which a deck should be even."""

    @property
    def name(self) -> str: ...
    def holds(self, year: int) -> bool: ...

"""What a kind of content declares: its fields, and the parts that read, store and edit it."""

# ruff: noqa: RUF009 (a `Part` is a descriptor, not a shared default)
from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cards.kinds.fields import Field
from cards.parts import HasParts, Part

if TYPE_CHECKING:
    from cards.admin.studio_parts import KindStudio
    from cards.exchange.kind_files import KindFiles
    from cards.services.balance.content_checks import ContentChecks
    from cards.services.decks.content_store import ContentStore
    from cards.services.decks.deck_builder import DeckBuilder
    from cards.services.history.model_history import ModelHistory
    from cards.services.importing.importer import Importer
    from cards.services.importing.readiness import Readiness


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ContentKind(HasParts):
    """Unlike a game, a kind has every part, but for the `builder`, which needs a bank."""

    name: str
    #: As a heading, such as "Questions".
    title: str
    #: What one is called in a sentence about a deck of them.
    noun: str
    fields: tuple[Field, ...]

    #: A deck's items in the database: counted, dealt, frozen and copied.
    store: Part[ContentStore[Any, Any]] = Part("are not stored")
    #: How an item is read from a row of a file, and written to one.
    files: Part[KindFiles] = Part("cannot be read from a file or written to one")
    #: How those rows are stored, and taken back.
    importer: Part[Importer[Any]] = Part("cannot be imported")
    #: The checks that need the database, such as a draft against the bank.
    checks: Part[ContentChecks[Any, Any]] = Part("cannot be checked")
    #: How its models' versions are worded, and how they are deleted and restored.
    histories: Part[tuple[ModelHistory[Any], ...]] = Part("have no history")
    #: Makes decks out of its bank and its library, for the commands.
    builder: Part[DeckBuilder] = Part("have no bank to build a deck from")
    #: Its list, form and other pages.
    studio: Part[KindStudio] = Part("cannot be edited in the studio")
    #: What an import's page says of them, and offers to mend.
    readiness: Part[Readiness] = Part("say nothing of an import")

    def __repr__(self) -> str:
        return f"<ContentKind {self.name}>"

    def field(self, name: str) -> Field:
        return {field.name: field for field in self.fields}[name]

"""What a game's package declares. Everything outside the package reaches the game through this."""

# ruff: noqa: RUF009 (a `Part` is a descriptor, not a shared default)
from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cards.kinds.kind import ContentKind
from cards.parts import HasParts, Part

if TYPE_CHECKING:
    from cards.admin.studio_parts import GameStudio
    from cards.balance.checks import Checks
    from cards.balance.simulation.simulator import AnySimulator
    from cards.engine.rulebook import Rulebook
    from cards.engine.spec import Spec
    from cards.play.screen.screen import AnyScreen
    from cards.printing.printed import Printed
    from cards.services.decks.deck_store import DeckStore
    from cards.services.decks.saved_with_deck import SavedWithDeck
    from cards.services.history.model_history import ModelHistory
    from cards.services.importing.readiness import Readiness
    from cards.terms import TermTable


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Definition(HasParts):
    """A part may be left out. Asking for it is then a refusal, and `has` says so beforehand."""

    #: Stored with matches and decks, and given to `--as`.
    name: str
    title: str
    #: It can play any deck of this kind.
    kind: ContentKind

    #: The rules, as the engine runs them.
    rulebook: Part[Rulebook[Any, Any]] = Part("cannot be played")
    #: The pages on which it is played.
    screen: Part[AnyScreen] = Part("cannot be played on a screen")
    #: Without it, the default `Simulator` plays the game through its rulebook.
    simulation: Part[type[AnySimulator]] = Part("has no simulator of its own")
    #: Its cards, board, kit and rules on paper.
    printed: Part[Printed] = Part("has nothing to print")
    #: What it adds to the studio's pages.
    studio: Part[GameStudio] = Part("has no pages of its own in the studio")
    #: What it saves for a deck, as that goes into the deck's copy and its file.
    saved: Part[SavedWithDeck] = Part("saves nothing with a deck")

    # Only a game with decks of its own has the rest.

    #: A frozen deck, as a snapshot holds it.
    spec: Part[type[Spec]] = Part("has no decks of its own")
    #: How a deck is made, stored and read.
    decks: Part[DeckStore[Any]] = Part("has no decks of its own")
    #: The words and icons that a deck may replace with its own.
    terms: Part[TermTable] = Part("has no words that a deck can change")
    #: What the balance check looks for in a frozen deck.
    checks: Part[Checks[Any, Any]] = Part("has no decks of its own")
    #: How its models' versions are worded, and how they are deleted and restored.
    histories: Part[tuple[ModelHistory[Any], ...]] = Part("has no decks of its own")
    #: What an import's page says of a deck, and offers to mend.
    readiness: Part[Readiness] = Part("says nothing of an imported deck")

    def __repr__(self) -> str:
        return f"<Definition {self.name}>"

    @property
    def seats(self) -> tuple[int, int]:
        """The fewest and the most."""
        return self.rulebook.seats

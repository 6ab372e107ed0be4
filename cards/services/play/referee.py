"""What a game tells the services that run its matches. It is the `referee` of the game's screen."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic

from cards.engine.game import EventT, MoveData
from cards.engine.rulebook import GameT
from cards.engine.spec import Spec
from cards.services.play.choices import Choices


class Referee(Generic[GameT, EventT]):
    """As it stands, it suits a game whose moves carry no data and from which editors learn nothing."""

    #: The seats, clockwise. Empty takes as many of the usual colours as the game has seats.
    colours: ClassVar[tuple[str, ...]] = ()
    #: The seconds that a bot leaves people to take in an event, by its kind.
    pauses: ClassVar[Mapping[str, float]] = {}
    #: The kinds of event that, in a crowd, only the TV, the hosts and the side's own phones are told of.
    quiet: ClassVar[frozenset[str]] = frozenset({"sealed", "joined"})

    def spec_to_play(self, spec: Spec, choices: Choices) -> Spec:
        """The deck as a match with these choices plays it. One that differs becomes the match's own snapshot."""
        return spec

    def text_to_read(self, game: GameT, event: EventT) -> str:
        """What an event put on show, which a bot also gives people time to read."""
        return ""

    def time_to_think(self, game: GameT) -> float:
        """Further seconds for which a bot holds back its next move."""
        return 0

    def objection(self, game: GameT, seat: int, seats: list[int]) -> str:
        """Why a device with these seats may not make this seat's moves just now, if it may not."""
        return ""

    def read_move(self, game: GameT, move: str, form: Mapping[str, str]) -> tuple[str, MoveData]:
        """A legal move as the engine should get it, with the data that it takes from its form.

        The form's `by_host` is "1" if a host's device sent it, and otherwise empty.
        """
        return move, {}

    def may_void(self, game: GameT, seats: list[int]) -> bool:
        """Whether a device with these seats may set the item in play aside. A host always may."""
        return False

    def items_shown(self, events: Iterable[EventT]) -> list[str]:
        """Their ids. They can be flagged, and a rematch avoids them."""
        return []

    def tell_editors(self, events: Iterable[EventT], undone: bool) -> None:
        """Record what the editors learn from a step, or take it back."""

    def flag(self, item: str, reason: str) -> None:
        """Tell the editors what a player says is wrong with an item."""

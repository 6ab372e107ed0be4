"""What a host chooses for a room's games, besides who plays."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from cards.engine.options import Options
from cards.games.definition import Definition
from cards.models.play import Seat

#: How much longer than usual a bot waits.
PACES = {"slow": 1.6, "steady": 1.0, "quick": 0.45}
TIMERS = (15, 30, 45, 60, 90)
_USUAL = ("rules", "timer", "pace", "opener")


@dataclass(frozen=True, slots=True)
class Choices:
    """Stored by name, so a new one needs a default."""

    #: As in the engine's `Options`.
    rules: dict[str, int | bool] = field(default_factory=dict)
    #: Seconds for a round that the game times; 0 for no timer.
    timer: int = 0
    pace: str = "steady"
    #: A colour. If nobody has it, the dice decide.
    opener: str = ""
    #: Whether a person's move with only one choice makes itself. Stored only when on.
    auto_moves: bool = False
    #: The game's own options, by their names in its `Options`.
    own: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        own = dict(stored)
        return cls(**{name: own.pop(name) for name in (*_USUAL, "auto_moves") if name in own}, own=own)

    def to_json(self) -> dict[str, Any]:
        usual = {name: getattr(self, name) for name in _USUAL}
        return self.own | usual | ({"auto_moves": True} if self.auto_moves else {})

    def options(self, game: Definition, seats: Sequence[Seat], avoid: Collection[str] = ()) -> Options:
        """A game whose options have `colours` is told each seat's, and `one_screen` whether its people share one."""
        colours, make = tuple(seat.colour for seat in seats), game.rulebook.options
        own = self.own | {"colours": colours}
        return make(
            seats=len(seats),
            bots=[number for number, seat in enumerate(seats) if seat.skill],
            opener=colours.index(self.opener) if self.opener in colours else None,
            rules=self.rules,
            avoid=avoid,
            **{option.name: own[option.name] for option in fields(make) if option.name in own},
        )

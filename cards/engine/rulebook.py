"""The way in to a game's rules: start a game, resume one, or ask a bot for its move."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from cards.engine.events import Event
from cards.engine.faults import Fault, refuse_errors
from cards.engine.game import HOST, STATE_FORMAT, AnyGame
from cards.engine.options import Options, require_skill
from cards.engine.record import Record
from cards.engine.spec import Spec
from cards.language import say
from cards.refusal import Refusal

SpecT = TypeVar("SpecT", bound=Spec)
GameT = TypeVar("GameT", bound=AnyGame)


class Rulebook(ABC, Generic[SpecT, GameT]):
    #: The fewest and the most.
    seats: ClassVar[tuple[int, int]]
    #: The game's class, which is called with a spec, options, a seed and whether to record events.
    game: Callable[[SpecT, Any, int | str, bool], GameT]
    #: The class of the options that it takes.
    options: ClassVar[type[Options]] = Options
    record: ClassVar[Record[Any, Any]] = Record()

    @abstractmethod
    def faults(self, spec: SpecT) -> list[Fault]:
        """What makes the deck unplayable, or doubtful."""

    def check(self, spec: SpecT, options: Options) -> None:
        """Refuse a game that could not be played."""
        options.check_seats(*self.seats)
        self._check(spec, options)

    def start(
        self, spec: SpecT, options: Options, seed: int | str, recording: bool = True
    ) -> tuple[GameT, list[Event]]:
        """The game, and the events of setting it up. The seed decides every throw and draw, so keep it secret."""
        self.check(spec, options)
        game = self.game(spec, options, seed, recording)
        game.begin(options.opener)
        return game, game.take_events()

    def resume(self, spec: SpecT, state: dict[str, Any]) -> GameT:
        """From `Game.to_json`. Pass the same spec object each time: a game keeps what it works out from one."""
        if state["format"] > STATE_FORMAT:
            raise Refusal("newer_format", say("This game was saved by a newer Card Studio. Upgrade to go on with it."))
        game = self.game(spec, self.options(seats=state["seats"], rules=state["rules"]), 0, True)
        game.load(state)
        return game

    def bot_move(self, game: GameT, seat: int, skill: str, luck: Random) -> str:
        """The move of a bot that the game is waiting for. In a simulation a bot also stands in for `HOST`."""
        require_skill(skill)
        if seat not in game.waiting or not (seat in game.bots or seat == HOST):
            raise Refusal("not_your_move", say("It is not a bot's move."))
        return self._bot_move(game, seat, skill, luck)

    def _check(self, spec: SpecT, options: Any) -> None:
        """`options` are of the game's own class."""
        refuse_errors(self.faults(spec))

    def _bot_move(self, game: GameT, seat: int, skill: str, luck: Random) -> str:
        return luck.choice(game.legal_moves(seat))

"""What every game in progress offers. Its `Rulebook` starts and resumes it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any, ClassVar, Generic, TypeVar

from cards.engine.dice import Dice
from cards.engine.events import CommonEvent, Event
from cards.engine.options import Options
from cards.engine.spec import HouseRules
from cards.engine.views import Scene, SeatedScene, SeatView
from cards.language import say
from cards.refusal import Refusal
from cards.text import shortened

STATE_FORMAT = 1
#: Stands for a seat in the moves and views of whoever runs the game, such as a quizmaster.
HOST = -1

EventT = TypeVar("EventT", bound=Event)
ViewT = TypeVar("ViewT", bound=SeatedScene)
#: What a move carries besides its name, such as a typed answer.
MoveData = Mapping[str, str]


class Game(ABC, Generic[EventT, ViewT]):
    """A game in progress. It changes in place, and a refusal changes nothing. Extend `TurnGame` or `RoundGame`."""

    __slots__ = (
        "away", "bots", "by_default", "dice", "events", "idle_moves", "recording", "round", "rules", "seats", "turn",
        "turns", "winner", "winners",
    )  # fmt: skip

    name: ClassVar[str]
    #: What is waited for in each phase, as a whole sentence that is marked with `later`.
    PHASES: ClassVar[dict[str, str]]
    #: Whether `HOST` makes moves.
    HOST_MOVES: ClassVar[bool] = False
    #: The host's moves that put a result right, and so are taken even when the game is over. They may reopen it.
    LATE_MOVES: ClassVar[frozenset[str]] = frozenset()
    #: Whether a side may join once it has begun. `_add_seat` then makes room for it.
    TAKES_LATECOMERS: ClassVar[bool] = False

    def __init__(self, rules: HouseRules, options: Options, seed: int | str, recording: bool) -> None:
        self.rules = options.applied_to(rules)
        self.seats = options.seats
        self.bots = set(options.bots)
        self.away: set[int] = set()
        self.dice = Dice.seeded(seed)
        #: Whose turn it is. Another seat may have to decide.
        self.turn = 0
        #: Turns begun so far, by all seats together.
        self.turns = 0
        #: Moves stay fresh and a deadline stands until this changes. While it is 0, every change ends the round.
        self.round = 0
        #: Moves so far that have no bearing on the game, such as answers along. A bot's luck and pace ignore them.
        self.idle_moves = 0
        self.winners: tuple[int, ...] = ()
        #: The lowest of the winners, and None until the game is over.
        self.winner: int | None = None
        #: Won only because all the others left, so seating one again reopens the game.
        self.by_default = False
        #: A simulation that reads no events turns this off.
        self.recording = recording
        self.events: list[EventT | CommonEvent] = []

    @property
    def playing(self) -> list[int]:
        """The seats that have not left."""
        return [seat for seat in range(self.seats) if seat not in self.away]

    @property
    def waiting(self) -> list[int]:
        """The seats that the game is waiting for, which may include `HOST`. Empty once it is over."""
        return self._waiting() if self.winner is None else []

    @property
    def waiting_bots(self) -> list[int]:
        return [seat for seat in self.waiting if seat in self.bots]

    @property
    def voidable(self) -> str:
        """The id of the item that `void` would set aside, if there is one."""
        return ""

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """A seat that is not waited for may have moves too. It may be left out while only one is waited for."""
        if self.winner is not None or seat in self.away or (seat == HOST and not self.HOST_MOVES):
            return []
        return self._moves(self._sole_mover() if seat is None else seat)

    def apply(self, move: str, seat: int | None = None, /, **data: str) -> list[EventT | CommonEvent]:
        """Make a seat's move, with the data that it carries."""
        if self.is_late_move(move, seat):
            self._make(move, HOST, data)
            return self.take_events()
        self._require_running()
        seat = self._sole_mover() if seat is None else seat
        if not (seat == HOST and self.HOST_MOVES):
            self._require_seat(seat)
        moves = self.legal_moves(seat)
        if not moves:
            raise self._no_move(seat)
        if move not in moves:
            named = shortened(move, 30)
            wrong = say("“{move}” is not allowed now.", move=named) if named else say("No move was chosen.")
            raise Refusal("illegal_move", f"{wrong} {self.duty}")
        self._make(move, seat, data)
        return self.take_events()

    def is_late_move(self, move: str, seat: int | None) -> bool:
        return self.winner is not None and not self.by_default and seat == HOST and move in self.LATE_MOVES

    def view(self, seats: int | Collection[int] | None = None) -> ViewT:
        """What one screen may show: a seat's, that of the several seats which share it, or a spectator's."""
        scene: Scene = {
            "game": self.name,
            "phase": self._phase() if self.winner is None else "over",
            "rules": asdict(self.rules),
            "turn": self.turn,
            "waiting": self.waiting,
            "winners": list(self.winners),
        }
        return self._view(scene, () if seats is None else (seats,) if isinstance(seats, int) else seats)

    def time_limit(self, timer: int) -> int:
        """The seconds that this round may last, or 0 for no limit. `timer` is what the table chose, or 0."""
        return 0

    def time_out(self) -> list[EventT | CommonEvent]:
        """The round's time has run out."""
        self._require_running()
        self._time_out()
        return self.take_events()

    def void(self) -> list[EventT | CommonEvent]:
        """Set a faulty item aside, and go on with another."""
        self._require_running()
        if not self.voidable:
            raise Refusal("no_question", say("There is nothing in play to set aside."))
        self._void()
        return self.take_events()

    def add_seat(self) -> list[EventT | CommonEvent]:
        """Seat a latecomer after all the others."""
        self._require_running()
        if not self.TAKES_LATECOMERS:
            raise Refusal("already_started", say("Nobody can join this game once it has begun."))
        self.seats += 1
        self._add_seat()
        self.log({"kind": "joined", "seat": self.seats - 1, "player": self._seat_view(self.seats - 1)})
        return self.take_events()

    def set_bot(self, seat: int, bot: bool) -> list[EventT | CommonEvent]:
        """Hand a seat to a bot, or back to a person."""
        self._require_seat(seat)
        if bot != (seat in self.bots):
            self.bots ^= {seat}
            self.log({"kind": "handed_over", "seat": seat, "bot": bot})
        return self.take_events()

    def set_one_screen(self, one_screen: bool) -> bool:
        """Told whether all its people share a screen, when a seat changes hands. Gives whether that changed it."""
        return False

    def leave(self, seat: int) -> list[EventT | CommonEvent]:
        """The seat is skipped from now on, and a sole remaining one wins."""
        self._require_running()
        self._require_seat(seat)
        if seat in self.away:
            raise Refusal("already_left", say("That player has already left the game."))
        if self.seats == 1:
            raise Refusal("last_player", say("The only player cannot leave. End the game instead."))
        self.away.add(seat)
        self.log({"kind": "left", "seat": seat})
        self._leave(seat)
        if self.winner is None and len(self.away) == self.seats - 1:
            self.by_default = True
            self.win(self.after(seat))
        return self.take_events()

    def rejoin(self, seat: int) -> list[EventT | CommonEvent]:
        """Seat again one who left, where they stood."""
        if not self.by_default:
            self._require_running()
        self._require_seat(seat)
        if seat not in self.away:
            raise Refusal("already_seated", say("That player is still in the game."))
        self.away.remove(seat)
        self.winners, self.winner, self.by_default = (), None, False
        self.log({"kind": "rejoined", "seat": seat})
        self._rejoin(seat)
        return self.take_events()

    def correct(self, seat: int, what: str, value: int) -> list[EventT | CommonEvent]:
        """The host sets one of a seat's numbers, such as its points."""
        self._require_running()
        self._require_seat(seat)
        if seat in self.away:
            raise Refusal("already_left", say("That player has left the game. Seat them again first."))
        self._correct(seat, what, value)
        return self.take_events()

    def to_json(self) -> dict[str, Any]:
        """All that `Rulebook.resume` needs besides the spec. It holds secrets: never send it to a player."""
        return {
            "format": STATE_FORMAT,
            "game": self.name,
            "seats": self.seats,
            "bots": sorted(self.bots),
            "away": sorted(self.away),
            "dice": f"{self.dice.state:016x}",
            "turn": self.turn,
            "turns": self.turns,
            "winner": self.winner,
            "by_default": self.by_default,
            "rules": self.rules.to_json(),
            **({"idle_moves": self.idle_moves} if self.idle_moves else {}),
        } | ({"winners": list(self.winners)} if len(self.winners) > 1 else {})

    def load(self, state: dict[str, Any]) -> None:
        self.bots, self.away = set(state["bots"]), set(state["away"])
        self.dice.state = int(state["dice"], 16)
        self.turn, self.turns, self.idle_moves = state["turn"], state["turns"], state.get("idle_moves", 0)
        self.winner, self.by_default = state["winner"], state["by_default"]
        self.winners = () if self.winner is None else tuple(state.get("winners", [self.winner]))

    def log(self, event: EventT | CommonEvent) -> None:
        if self.recording:
            self.events.append(event)

    def take_events(self) -> list[EventT | CommonEvent]:
        events, self.events = self.events, []
        return events

    def after(self, seat: int) -> int:
        """The next seat clockwise that is still playing."""
        seat = (seat + 1) % self.seats
        while seat in self.away:
            seat = (seat + 1) % self.seats
        return seat

    def others(self, seat: int) -> list[int]:
        """Everyone else still playing, clockwise from this seat."""
        return [other for other in (*range(seat + 1, self.seats), *range(seat)) if other not in self.away]

    def win(self, *seats: int) -> None:
        """End the game. Several seats share the win."""
        self.winners, self.winner = tuple(sorted(seats)), min(seats)
        for seat in self.winners:
            self.log({"kind": "won", "seat": seat, "by_default": self.by_default})

    @property
    def duty(self) -> str:
        return say(self.PHASES[self._phase()])

    def _sole_mover(self) -> int:
        seat, *others = self._waiting()
        if others:
            raise Refusal("no_such_seat", say("Several seats may move, so a move has to name its own."))
        return seat

    def _no_move(self, seat: int) -> Refusal:
        return Refusal("not_your_move", " ".join([say("It is another player's move."), self.duty]))

    def _require_running(self) -> None:
        if self.winner is not None:
            raise Refusal("game_over", say("The game is over."))

    def _require_seat(self, seat: int) -> None:
        if seat not in range(self.seats):
            raise Refusal("no_such_seat", say("That seat is not at this table."))

    @abstractmethod
    def begin(self, opener: int | None) -> None:
        """Deal, and start the first turn."""

    @abstractmethod
    def _phase(self) -> str: ...

    @abstractmethod
    def _waiting(self) -> list[int]: ...

    @abstractmethod
    def _moves(self, seat: int) -> list[str]: ...

    @abstractmethod
    def _make(self, move: str, seat: int, data: MoveData) -> None:
        """The move is legal. Refuse bad data before anything is changed."""

    @abstractmethod
    def _view(self, scene: Scene, watching: Collection[int]) -> ViewT: ...

    @abstractmethod
    def _leave(self, seat: int) -> None: ...

    def _seat_view(self, seat: int) -> SeatView:
        return {"bot": seat in self.bots, "away": seat in self.away}

    def _rejoin(self, seat: int) -> None:
        """Give back whatever `_leave` took."""

    def _add_seat(self) -> None:
        """Make room for a latecomer, whom `seats` already counts."""

    def _void(self) -> None:
        raise NotImplementedError("A game that has a `voidable` must say how it is set aside.")

    def _time_out(self) -> None:
        raise Refusal("no_question", say("Nobody is being timed just now."))

    def _correct(self, seat: int, what: str, value: int) -> None:
        raise Refusal("bad_correction", say("Nothing can be corrected in this game."))


AnyGame = Game[Any, Any]

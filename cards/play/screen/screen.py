"""The `screen` part of a game's definition: all that play's pages ask of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from cards.engine.game import HOST, EventT, ViewT
from cards.engine.record import SceneT
from cards.engine.rulebook import SpecT
from cards.engine.spec import Spec
from cards.language import say, say_all
from cards.play.screen.board import Overlay
from cards.play.screen.setup import Setup
from cards.play.screen.sides import Side
from cards.play.screen.stage import Button, Prompt
from cards.printing.boards.board import Board, Spot
from cards.printing.pen import Pen
from cards.services.play.matches import Happening
from cards.services.play.referee import Referee

#: A row of the end screen: its name, and a cell for each side.
Figure = tuple[str, list[str]]
#: What draws a board, and the spec that it is drawn from.
Picture = tuple[Callable[[Any, Pen], Board], Spec]
#: A template, and its context.
HostPage = tuple[str, dict[str, object]]


@dataclass(frozen=True, slots=True)
class Table(Generic[SpecT, EventT, SceneT]):
    """A match at one step, as anyone may see it. The spec holds every answer: show only what the rest has told."""

    snapshot: str
    spec: SpecT
    sides: list[Side]
    scene: SceneT
    #: The last few.
    steps: list[Happening[EventT]]
    #: While one seat alone is waited for, its moves.
    moves: Sequence[str] = ()

    def latest(self, seat: int) -> list[EventT]:
        """The last step's events about a seat."""
        return [event for event in self.steps[-1].events if event["seat"] == seat]


@dataclass(frozen=True, slots=True)
class Standing:
    text: str
    #: How far along the side is, in per cent.
    progress: int
    active: bool
    #: Shown beside the text, and beside the name.
    detail: str = ""
    note: str = ""
    #: What the last step changed.
    change: str = ""
    #: A second score, on a line of its own.
    aside: str = ""


@dataclass(frozen=True, slots=True)
class Correction:
    """A number that the host may set: from 0 to `most`, or one of `options`."""

    what: str
    label: str
    value: int
    most: int = 0
    options: Mapping[int, str] | None = None


@dataclass(frozen=True, slots=True)
class ResultSheet:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


class Screen(Generic[SpecT, EventT, SceneT, ViewT]):
    """As it stands, it plays any game with a button for each move. A game overrides what it can do better."""

    referee: ClassVar[Referee[Any, Any]] = Referee()
    setup: ClassVar[Setup[Any]] = Setup()
    #: What kind of game it is, in a word or two.
    genre: ClassVar[str] = ""
    stylesheets: ClassVar[tuple[str, ...]] = ()
    #: By slot. `scores`, `board`, `news` and `records` get `context`, and replace those of `play/`, which they may
    #: extend. `card` and `extras` get `card`, and are rendered for each device.
    templates: ClassVar[Mapping[str, str]] = {}
    #: Kinds of event: those that the stage leaves to the log; those that it tells once, however often they came;
    #: and those whose sentence is never joined to the one before.
    log_only: ClassVar[Sequence[str]] = ()
    told_once: ClassVar[Sequence[str]] = ()
    told_apart: ClassVar[Sequence[str]] = ()

    def prompt(self, table: Table[SpecT, EventT, SceneT], view: ViewT, seat: int, moves: list[str]) -> Prompt:
        """What a seat on this device, or `HOST`, is asked to do."""
        side = None if seat == HOST else table.sides[seat]
        buttons = [Button(move, move.replace(":", " ").replace("_", " ").capitalize()) for move in moves]
        return Prompt(side, say("{who}, your move", who=side) if side else say("Host, your move"), buttons=buttons)

    def waiting(self, table: Table[SpecT, EventT, SceneT], view: ViewT) -> Prompt:
        """For a device that has no move."""
        sides = [table.sides[seat] for seat in view["waiting"] if seat != HOST]
        if not sides:
            return Prompt(None, say("Waiting for the host"))
        # A crowd's phones are not told of each answer, so a count would go stale.
        if len(sides) > 4:
            return Prompt(None, say("Waiting for the others"))
        names = say_all(side.name for side in sides)
        return Prompt(sides[0] if len(sides) == 1 else None, say("Waiting for {names}", names=names))

    def card(self, table: Table[SpecT, EventT, SceneT], view: ViewT | None) -> object:
        """What lies face up on this device, if anything, with a `key` that names it. A replay has no view."""
        return None

    def sentence(self, table: Table[SpecT, EventT, SceneT], event: EventT, who: str) -> str:
        """One of the game's own events as whole sentences for the log, in the past tense; empty to leave it out."""
        return ""

    def sound(self, event: EventT) -> str:
        """One that `static/cards/play/sound.js` names, for the shared screen to play as the event happens."""
        return {"threw": "dice", "won": "win"}.get(event["kind"], "")

    def fills_screen(self, table: Table[SpecT, EventT, SceneT], card: Any) -> bool:
        """Whether the board and the log make way for what lies face up. `card` is what `card` gave."""
        return False

    def headline(self, table: Table[SpecT, EventT, SceneT]) -> str:
        """For the end screen, where to name the winner would say nothing."""
        return ""

    def second_prize(self, table: Table[SpecT, EventT, SceneT]) -> str:
        """For the end screen: who won one, and for what."""
        return ""

    def flag_label(self, event: EventT) -> str:
        """The words by which a player knows an item that this event showed, if it can be flagged."""
        return str(event.get("text", "")) if event["kind"] == "asked" else ""

    def standing(self, table: Table[SpecT, EventT, SceneT], seat: int) -> Standing:
        return Standing("", 0, seat in table.scene["waiting"])

    def context(self, table: Table[SpecT, EventT, SceneT]) -> dict[str, object]:
        """More for the templates that all devices share. That of `news` shows a `die`."""
        return {}

    def board(self, table: Table[SpecT, EventT, SceneT]) -> Overlay | None:
        return None

    def passed(self, snapshot: str, event: EventT) -> Iterable[Spot]:
        """The spaces of the board along which an event took its seat's piece."""
        return ()

    def drawing(self, spec: SpecT, name: str, number: int) -> Picture | None:
        """The picture that `board.picture_url` names. Asked of a deck's own game."""
        return None

    def figures(self, table: Table[SpecT, EventT, SceneT], events: list[EventT]) -> list[Figure]:
        """For the end screen, from all of a game's events."""
        return []

    def corrections(self, spec: SpecT, view: ViewT, seat: int) -> list[Correction]:
        return []

    def host_page(self, game: Any, sides: list[Side], number: int) -> HostPage | None:
        """A page of the game's own for its host, at `host/NUMBER/`."""
        return None

    def results(self, table: Table[SpecT, EventT, SceneT], events: list[EventT]) -> list[ResultSheet]:
        """What a host may download at `results/N.xlsx`, from all of a game's events."""
        return []


AnyScreen = Screen[Any, Any, Any, Any]
AnyTable = Table[Any, Any, Any]

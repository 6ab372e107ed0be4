"""What a game declares of its printed things. The rest of the toolkit is handed this, and knows no game."""

# ruff: noqa: RUF009 (a `Part` is a descriptor, not a shared default)
from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from cards.parts import HasParts, Part
from cards.printing.settings import PARTS, PrintSettings

if TYPE_CHECKING:
    from cards.engine.spec import Spec
    from cards.printing.boards.board import DrawBoard
    from cards.printing.how_to_play import Section
    from cards.printing.kit.contents import Kit
    from cards.printing.pack import Pack
    from cards.printing.parts.printout import Printout
    from cards.printing.pen import Pen
    from cards.printing.quiz_list import Listing
    from cards.printing.shapes import Files


@dataclass(frozen=True, eq=False, repr=False)
class OwnPart(HasParts):
    """A value of `--part` that a game lays out by itself, such as answer sheets. It may replace a usual one."""

    name: str
    title: str
    printout: Part[Callable[[Any, PrintSettings, Files], Printout]] = Part("cannot be printed")
    #: The ids of the items that it prints, which then count as used.
    shows: Part[Callable[[Any, PrintSettings], Iterable[str]]] = Part("shows no content")


@dataclass(frozen=True, eq=False, repr=False)
class OwnChoice(HasParts):
    """A flag of `print_deck`, and a field of the Print page, that only this game takes: see `PrintSettings.own`."""

    #: One word in lower case, for `--NAME`.
    name: str
    title: str
    help: str
    #: The values and labels that the page lists for a deck. Without it the page has a box to type in.
    offered: Part[Callable[[Any], list[tuple[str, str]]]] = Part("has no list")
    #: From the deck, its spec and the value, which may be empty, to JSON for `PrintSettings.looked_up`. It may refuse.
    look_up: Part[Callable[[Any, Any, str], Any]] = Part("stands for itself")
    #: Is given the deck and that JSON once the print has been made, which a preview never is.
    keep: Part[Callable[[Any, Any], None]] = Part("keeps nothing")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Printed(HasParts):
    """Any part may be left out. Each is a dotted path, so that printing cards loads no board, and takes the spec."""

    title: ClassVar[str] = "This game"

    #: Ends “… has no approved”, for a deck with nothing to print.
    content: str = "cards"
    pack: Part[type[Pack[Any, Any]]] = Part("has no cards")
    #: The spec with its multiple-choice options written in, for `--options`.
    with_options: Part[Callable[[Any], Spec]] = Part("has no options")
    board: Part[DrawBoard] = Part("has no board")
    rules: Part[Callable[[Any], Iterable[Section]]] = Part("has no written rules")
    kit: Part[Callable[[Any, Pen], Kit]] = Part("has no kit")
    listing: Part[Callable[[Any, Pen], Listing]] = Part("has no list")
    list_title: str = PARTS["list"]
    own_parts: tuple[OwnPart, ...] = ()
    own_choices: tuple[OwnChoice, ...] = ()

    @property
    def offered(self) -> dict[str, str]:
        """The values of `--part` that it can print, with their titles."""
        needs = {"cards": "pack", "board": "board", "kit": "kit", "list": "listing"}
        titles = PARTS | {"list": self.list_title}
        usual = {name: titles[name] for name, part in needs.items() if self.has(part)}
        if usual.keys() >= {"cards", "kit"}:
            usual = {"all": PARTS["all"]} | usual
        return usual | {own.name: own.title for own in self.own_parts}

    @property
    def usual_part(self) -> str:
        """What is printed when no part is named."""
        return "cards" if self.has("pack") else next(iter(self.offered), "cards")

    def own_part(self, name: str) -> OwnPart | None:
        return next((own for own in self.own_parts if own.name == name), None)

    def how_to_play(self, spec: Spec) -> list[Section]:
        """The sections that have something to say about this deck."""
        return [section for section in self.rules(spec) if section.rules] if self.has("rules") else []

"""Every choice about a print. Lengths are millimetres here, as people give them."""

import math
import re
from dataclasses import dataclass, field
from typing import Any

from cards.engine.look import THEMES
from cards.printing.sizes import PAPERS, PERFORATED, Size, card_size
from cards.printing.template_sizes import template_size
from cards.refusal import Refusal

MAX_BLEED = 6
MAX_GAP = 30
MAX_MARGIN = 100
MAX_OFFSET = 15
MAX_COPIES = 100
THINNEST, THICKEST = 0.05, 2
MAX_ADDRESS = 500

#: The usual ones. A game may lack some, or have others.
PARTS = {
    "all": "The whole game",
    "cards": "Cards",
    "board": "Board",
    "kit": "Rest of the box",
    "list": "Quizmaster's list",
    "calibration": "Calibration sheet",
}
#: The parts that hold the cards, and those that show what is on them.
WITH_CARDS = ("cards", "all")
SHOWING_CONTENT = (*WITH_CARDS, "list")
FORMATS = {
    "pdf": "PDF, to print",
    "png": "PNG pictures for The Game Crafter",
    "mpc": "PNG pictures for MakePlayingCards",
    "tts": "Tabletop Simulator",
}
DUPLEX = {
    "long": "Both sides, flipped on the long edge",
    "short": "Both sides, flipped on the short edge",
    "manual": "Both sides, turning the stack by hand",
    "fold": "One side, to fold and glue",
    "none": "Fronts only",
}
MARKS = {"marks": "Cut marks", "lines": "Cut lines", "none": "None"}
ORIENTATIONS = {"portrait": "Portrait", "landscape": "Landscape"}


@dataclass(frozen=True, slots=True)
class PrintSettings:
    #: The game that the deck is printed as. Empty for its own.
    game: str = ""
    part: str = "cards"
    format: str = "pdf"
    paper: str = "a4"
    #: A name in `sizes.CARD_SIZES`, or a custom size such as `70x100`.
    size: str = "poker"
    duplex: str = "long"
    #: Cards lie sideways on either, if more fit that way.
    orientation: str = "portrait"
    bleed: float = 0.0
    #: Between neighbouring cards' bleeds.
    gap: float = 0.0
    #: Top, right, bottom, left.
    margins: tuple[float, float, float, float] = (5.0, 5.0, 5.0, 5.0)
    marks: str = "marks"
    #: Right and down, as one looks at the backs.
    back_x: float = 0.0
    back_y: float = 0.0
    #: When turning the stack by hand: the last sheet's back first.
    reverse_backs: bool = False
    #: In place of the deck's own.
    theme: str = ""
    large_print: bool = False
    #: Rows that do not fit go on to a further card. Large print does this unasked.
    overflow: bool = False
    #: A question that has wrong options is printed with them. Full cards then overflow.
    options: bool = False
    #: Card numbers, as in `3,7-9`; empty for all.
    cards: str = ""
    copies: int = 1
    changed: bool = False
    #: Leave out the copies that are marked as owned.
    missing: bool = False
    skip_unprintable: bool = False
    #: The board on one large page, in place of tiles on `paper`.
    one_page: bool = False
    #: The board as leaves to hinge, as the whole game has it.
    folding: bool = False
    #: Of one card, which sizes the box. This is 300 gsm card.
    thickness: float = 0.35
    #: The web address or folder at which Tabletop Simulator will find the sheets.
    pictures_at: str = ""
    #: For the whole game as pictures, as `template_size` reads them. Empty for our own.
    board_size: str = ""
    box_size: str = ""
    rules_size: str = ""
    #: What was typed or picked for each of the game's `own_choices`, by name. One that was not given is left out.
    own: dict[str, str] = field(default_factory=dict, hash=False)
    #: What each of those stood for when the print was made, as its `look_up` gave it.
    looked_up: dict[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for name, value, known in (
            ("format", self.format, FORMATS),
            ("paper", self.paper, PAPERS),
            ("way to print two sides", self.duplex, DUPLEX),
            ("orientation", self.orientation, ORIENTATIONS),
            ("kind of cutting guide", self.marks, MARKS),
            ("theme", self.theme or "plain", THEMES),
        ):
            _require(value in known, f"“{value}” is no {name}. Use one of: {', '.join(known)}.")
        card_size(self.size)
        for thing, size in (("board", self.board_size), ("box", self.box_size), ("rules", self.rules_size)):
            template_size(thing, size)
        _within("The bleed", self.bleed, 0, MAX_BLEED)
        _within("The gap", self.gap, 0, MAX_GAP)
        for margin in self.margins:
            _within("A margin", margin, 0, MAX_MARGIN)
        for offset in (self.back_x, self.back_y):
            _within("The backs' offset", offset, -MAX_OFFSET, MAX_OFFSET)
        _within("A card's thickness", self.thickness, THINNEST, THICKEST)
        _require(len(self.pictures_at) <= MAX_ADDRESS, f"The pictures' address is over {MAX_ADDRESS} characters long.")
        _require(1 <= self.copies <= MAX_COPIES, f"The number of copies must be from 1 to {MAX_COPIES}.")
        _require(not (self.cards and self.changed), "Print either what changed or chosen cards, not both at once.")
        _require(not (self.cards and self.missing), "Print either the missing cards or chosen ones, not both at once.")
        if self.part == "calibration":
            _require(self.duplex not in ("fold", "none"), "The calibration sheet is for printing on both sides.")
        if self.part != "cards":
            _require(self.copies == 1, "Copies go only with the part “cards”. Ask the printer for more of the others.")
            _require(self.format == "pdf" or self.part == "all", f"The part “{self.part}” comes only as a PDF.")
            _require(self.format != "tts", "Tabletop Simulator takes only the cards. Choose that part.")
            _require(not (self.cards or self.changed), "Changed or chosen cards go only with the part “cards”.")
            _require(not self.missing, "The missing cards go only with the part “cards”.")
        if self.part in WITH_CARDS and self.format == "pdf" and self.size in PERFORATED:
            _require(self.duplex != "fold", "Perforated sheets cannot be folded. Choose another way for the backs.")
            _require(self.orientation == "portrait", "Perforated sheets are printed in portrait.")
            _require(not (self.bleed or self.gap), "Perforated sheets fix the cards' places: set no bleed and no gap.")

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "PrintSettings":
        """From `asdict`, by way of JSON."""
        return cls(**stored | {"margins": tuple(stored["margins"])})

    @property
    def card(self) -> Size:
        return card_size(self.size)

    @property
    def sheet(self) -> Size:
        """The paper, upright. Perforated cards bring their own."""
        perforated = self.size in PERFORATED and self.part in ("cards", "calibration")
        return PAPERS[PERFORATED[self.size].paper if perforated else self.paper]

    @property
    def may_overflow(self) -> bool:
        return self.overflow or self.large_print or self.options

    @property
    def extension(self) -> str:
        return "pdf" if self.format == "pdf" else "zip"

    @property
    def edition(self) -> tuple[object, ...]:
        """Cards printed with the same of these belong in one box."""
        return self.game, self.format, self.card.in_mm, self.theme, self.large_print, self.options


def margins_from(text: str) -> tuple[float, float, float, float]:
    """`5`; `10,5` for top and bottom, then the sides; or `10,5,15,5`, clockwise from the top."""
    try:
        numbers = [float(number) for number in re.split(r"[,\s]+", text.strip())]
    except ValueError:
        numbers = []
    _require(len(numbers) in (1, 2, 4), "Give the margins in mm as one number, or four: top, right, bottom, left.")
    top, right, bottom, left = (numbers * 4)[:4]
    return top, right, bottom, left


def _within(name: str, value: float, least: float, most: float) -> None:
    _require(math.isfinite(value) and least <= value <= most, f"{name} must be from {least} to {most} mm.")


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise Refusal("bad_settings", message)

"""The sides as screens show them. Each colour has a shape of its own, so colour is never the only signal."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.language import say, spoken
from cards.printing.boards.colours import PIECES
from cards.services.play.colours import colour_name, hue_of, lap_of

#: Each shape's name, and its outline about (0, 0) with a radius of about 10.
SHAPES = {
    "red": ("circle", "M0-10A10 10 0 1 1 0 10 10 10 0 1 1 0-10Z"),
    "blue": ("square", "M-9-9H9V9H-9Z"),
    "yellow": ("triangle", "M0-13 12 8H-12Z"),
    "green": ("diamond", "M0-12 12 0 0 12-12 0Z"),
    "purple": ("hexagon", "M-5.5-10H5.5L11 0 5.5 10H-5.5L-11 0Z"),
    "orange": ("shield", "M-9.5-9.5H9.5V3L0 12-9.5 3Z"),
}


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    colour: str
    #: The piece as SVG shapes, and as a small picture to set in a line of text.
    shapes: SafeString
    piece: SafeString

    def __str__(self) -> str:
        return self.name

    @property
    def colour_name(self) -> str:
        return colour_name(self.colour)

    @property
    def ink(self) -> str:
        """Its colour, for CSS."""
        return PIECES[hue_of(self.colour)]


def side_of(name: str, colour: str) -> Side:
    return _side(name, colour, spoken())


@lru_cache(maxsize=4096)
def _side(name: str, colour: str, language: object) -> Side:
    hue, hues = hue_of(colour), list(SHAPES)
    # Each time that the colours come round they take other shapes, which makes 36 different pieces.
    _, outline = SHAPES[hues[(hues.index(hue) + lap_of(colour) - 1) % len(hues)]]
    # “Team Ann” shows an A, so whatever this language puts before a team's name is taken off.
    founder = name.removeprefix(say("Team {name}", name="\n").partition("\n")[0])
    letters = [c for c in founder if unicodedata.category(c)[0] in "LNS"]
    shapes = format_html(
        '<path class="rim" d="{0}"/><path d="{0}" fill="{1}"/><text y="4.2" fill="{2}">{3}</text>',
        outline,
        PIECES[hue],
        "#111" if hue in ("yellow", "orange") else "#fff",
        "".join(letters[:1]).upper()[:1],
    )
    piece = format_html('<svg class="piece" viewBox="-15 -15 30 30" aria-hidden="true">{}</svg>', shapes)
    return Side(name, colour, shapes, piece)


def sides_of(stored: Iterable[dict[str, str]]) -> list[Side]:
    return [side_of(side["name"], side["colour"]) for side in stored]

"""A drawn board and its geometry. Lengths are points at playing size, as in the SVG's `viewBox`."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Protocol, TypeVar

from cards.engine.spec import Spec
from cards.printing.art.paths import Outline, Point, box, disc
from cards.printing.pen import Pen
from cards.printing.shapes import Drawing
from cards.printing.sizes import Size
from cards.printing.svg import AssetUrl, path_data, to_svg
from cards.printing.themes import theme_of
from cards.printing.typeset.fonts import BUNDLED, Fonts

S = TypeVar("S", bound=Spec)
B = TypeVar("B", bound="Board")


@dataclass(frozen=True, slots=True)
class Spot:
    """A place where pieces stand."""

    x: float
    y: float
    outline: Outline
    #: The room round (x, y): `length` along `angle` (degrees clockwise from level) and `breadth` across it.
    length: float
    breadth: float
    angle: float = 0.0

    @property
    def path(self) -> str:
        """The outline as the `d` of an SVG path."""
        return path_data(self.outline)

    def places(self, pieces: int) -> list[Point]:
        """Where that many pieces stand so that each can be seen: in a row if the spot is long, else in a ring."""
        if pieces == 1:
            return [(self.x, self.y)]
        if self.length > 1.6 * self.breadth:
            step, turn = min(self.breadth * 0.9, self.length / (pieces + 0.5)), math.radians(self.angle)
            offsets = [(n - (pieces - 1) / 2) * step for n in range(pieces)]
            return [(self.x + offset * math.cos(turn), self.y + offset * math.sin(turn)) for offset in offsets]
        reach = min(self.length, self.breadth) * 0.27
        turns = [math.tau * (n / pieces + 0.625) for n in range(pieces)]
        return [(self.x + reach * math.cos(turn), self.y + reach * math.sin(turn)) for turn in turns]


def box_spot(left: float, top: float, width: float, height: float) -> Spot:
    length, breadth, angle = (width, height, 0) if width >= height else (height, width, 90)
    return Spot(left + width / 2, top + height / 2, box(left, top, width, height), length, breadth, angle)


def round_spot(x: float, y: float, radius: float) -> Spot:
    return Spot(x, y, disc((x, y), radius), 2 * radius, 2 * radius)


@dataclass(frozen=True)
class Board:
    """Each game adds its own spots."""

    drawing: Drawing
    fonts: Fonts
    label: str

    @property
    def has_spaces(self) -> bool:
        return True

    def svg(self, overlay: str = "", asset_url: AssetUrl | None = None) -> str:
        """`overlay` is the caller's markup for pieces and lights. Without `asset_url`, a deck's logo is left out."""
        whole = to_svg(self.drawing, self.label, fonts=self.fonts, asset_url=asset_url) if asset_url else self._bare
        return f"{whole.removesuffix('</svg>')}{overlay}</svg>"

    @cached_property
    def _bare(self) -> str:
        return to_svg(self.drawing, self.label, fonts=self.fonts)


class DrawBoard(Protocol):
    def __call__(self, spec: Any, pen: Pen, card: Size = ..., /) -> Board:
        """`card` is the size of the cards, for a board with places for them. A faulty board is still drawn."""


def board_of(draw: Callable[[S, Pen], B], spec: S, fonts: Fonts = BUNDLED) -> B:
    """A board for a web page. It is remembered, so it is cheap to ask for on every request."""
    board: B = _remembered(draw, spec.with_items(()), fonts)
    return board


@lru_cache(maxsize=128)
def _remembered(draw: Callable[[Any, Pen], Any], spec: Spec, fonts: Fonts) -> Any:
    with spec.speaking():
        return draw(spec, Pen(fonts, theme_of(spec.look)))

"""What a card face or a board is worked out as. One back end draws shapes as PDF, another as SVG.

Lengths are points, from the top left corner, with y growing downwards. Angles are degrees clockwise.
Colours are `#rrggbb`, or None for no paint.
Shapes are shared, so never change one. The commonest are not frozen only because that makes them slow to build.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

MM = 72 / 25.4
INCH = 72.0

#: Gives the bytes of a picture or font by its asset name.
Files = Callable[[str], bytes]

#: ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",).
Segment = tuple[str, *tuple[float, ...]]
#: `display` is a chunky headline, `script` a diner's sign, and the rest are named after their fonts.
#: A deck's own font replaces them all.
Style = Literal[
    "regular", "bold", "italic", "bold_italic", "display", "script",
    "abril", "righteous", "exo", "fredoka", "titan", "cinzel",
]  # fmt: skip
#: The styles that are set in a font of their own, with few letters.
HEADLINES = frozenset(get_args(Style)[4:])
Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x < x < self.right and self.y < y < self.bottom


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    #: Round ends and corners on the stroke.
    round: bool = False


@dataclass(slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    paint: Paint
    radius: float = 0.0


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    paint: Paint


@dataclass(frozen=True, slots=True)
class Path:
    """Filled by the even-odd rule, so an inner outline is a hole."""

    segments: tuple[Segment, ...]
    paint: Paint


@dataclass(slots=True)
class Text:
    """One line, in logical order, with its baseline at `y`."""

    x: float
    y: float
    text: str
    size: float
    colour: str = "#000000"
    style: Style = "regular"
    anchor: Anchor = "start"
    #: The direction of the paragraph that this line is part of. `anchor` means left and right either way.
    rtl: bool = False


@dataclass(frozen=True, slots=True)
class Picture:
    """An asset in a box: whole and centred, or with `cover` filling the box round its point of interest."""

    x: float
    y: float
    width: float
    height: float
    asset: str
    cover: bool = False
    #: Only of a card's whole side: how far the box reaches past the cut. A photographed card is fitted to the cut.
    bleed: float | None = None


@dataclass(slots=True)
class Group:
    """Shapes scaled and turned about their origin, which is then put at (x, y)."""

    shapes: tuple["Shape", ...]
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    scale: float = 1.0
    #: (x, y, width, height) in the group's own lengths.
    clip: tuple[float, float, float, float] | None = None
    #: Groups with one key hold the same shapes, so a back end may store them once.
    key: str = ""
    #: Lets a web page find this part of a drawing.
    name: str = ""


Shape = Rect | Circle | Path | Text | Picture | Group


@dataclass(frozen=True, slots=True)
class Drawing:
    """A face, a board or a page. Shapes may reach past its edges, into the bleed."""

    width: float
    height: float
    shapes: tuple[Shape, ...]

    def turned(self) -> "Drawing":
        """A quarter turn clockwise."""
        return Drawing(self.height, self.width, (Group(self.shapes, self.height, 0, 90),))

    @property
    def in_mm(self) -> str:
        return f"{self.width / MM:.0f} × {self.height / MM:.0f} mm"

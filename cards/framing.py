"""How a picture is turned and cropped, and where its point of interest is.

All three are written after the name of its file, as `<hash>.jpg~<11 letters and digits>`. The file is never changed,
and whatever keeps, copies or compares a picture's name does the same for its framing.

A photo of a card has its four corners there instead, as `~q<16 letters and digits>`, and is straightened by them.
"""

import math
import re
from typing import NamedTuple

#: A crop's edges are in thousandths of the turned picture, and the point of interest in 32nds of the crop.
EDGE_STEPS, FOCUS_STEPS = 1000, 32

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_FRAMED = re.compile(r"([0-9a-f]{64}\.(?:jpg|png))~([0-3])" + "([0-9a-z]{2})" * 4 + "([0-9a-w])" * 2)
_CORNERED = re.compile(r"([0-9a-f]{64}\.(?:jpg|png))~q" + "([0-9a-z]{2})" * 8)
#: In thousandths of the picture: how far a corner must be from the line between its neighbours.
LEAST_REACH = 40

Point = tuple[float, float]


class Framing(NamedTuple):
    #: Quarter turns clockwise, made before the crop.
    turns: int = 0
    left: int = 0
    top: int = 0
    right: int = EDGE_STEPS
    bottom: int = EDGE_STEPS
    #: What stays in view when the picture has to fill a box of another shape.
    focus_x: int = FOCUS_STEPS // 2
    focus_y: int = FOCUS_STEPS // 2
    #: In place of all that: x and y of a card's corners, clockwise from its top left, in thousandths of the original.
    corners: tuple[int, ...] = ()

    def points(self, across: float, down: float) -> list[Point]:
        """The corners, on an original of that size."""
        pairs = zip(self.corners[::2], self.corners[1::2], strict=True)
        return [(x * across / EDGE_STEPS, y * down / EDGE_STEPS) for x, y in pairs]

    def size(self, across: int, down: int) -> tuple[float, float]:
        """The pixels that are left of an original of that size."""
        if self.corners:
            a, b, c, d = self.points(across, down)
            return (math.dist(a, b) + math.dist(d, c)) / 2, (math.dist(a, d) + math.dist(b, c)) / 2
        if self.turns % 2:
            across, down = down, across
        return across * (self.right - self.left) / EDGE_STEPS, down * (self.bottom - self.top) / EDGE_STEPS


WHOLE = Framing()


def split_name(name: str) -> tuple[str, Framing]:
    """The stored file's name, and the framing. A name with no sound framing comes back as it is."""
    if "~" in name and (found := _FRAMED.fullmatch(name)):
        turns, left, top, right, bottom, x, y = (int(part, 36) for part in found.groups()[1:])
        framing = Framing(turns, left, top, right, bottom, x, y)
        if framing.left < framing.right <= EDGE_STEPS and framing.top < framing.bottom <= EDGE_STEPS:
            return found[1], framing
    elif "~q" in name and (found := _CORNERED.fullmatch(name)):
        corners = tuple(int(part, 36) for part in found.groups()[1:])
        if are_sound(corners):
            return found[1], Framing(corners=corners)
    return name, WHOLE


def are_sound(corners: tuple[int, ...]) -> bool:
    """Whether they lie in the picture and go clockwise round a shape that is neither crossed, dented nor tiny."""
    points = list(zip(corners[::2], corners[1::2], strict=True))
    for index in range(4):
        (ax, ay), (bx, by), (cx, cy) = points[index - 2], points[index - 1], points[index]
        if (bx - ax) * (cy - ay) - (by - ay) * (cx - ax) <= LEAST_REACH * math.hypot(cx - ax, cy - ay):
            return False
    return all(0 <= value <= EDGE_STEPS for value in corners)


def original_of(name: str) -> str:
    return split_name(name)[0]


def framed(name: str, framing: Framing) -> str:
    """The name of that picture's original in this framing."""
    if framing == WHOLE:
        return original_of(name)
    edges = "".join(_DIGITS[edge // 36] + _DIGITS[edge % 36] for edge in framing.corners or framing[1:5])
    if framing.corners:
        return f"{original_of(name)}~q{edges}"
    return f"{original_of(name)}~{framing.turns}{edges}{_DIGITS[framing.focus_x]}{_DIGITS[framing.focus_y]}"

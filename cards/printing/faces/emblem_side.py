"""A side that shows an emblem over a name: the back of a pile, or the front of the box."""

from typing import NamedTuple

from cards.printing.faces.frame import SAFE, Frame
from cards.printing.shapes import Box, Paint, Picture, Rect, Shape
from cards.printing.themes import WHITE


class Emblem(NamedTuple):
    icon: str
    #: For a theme that draws a scene in place of the icon: it is of a car, and not of a juke box.
    convertible: bool = False
    #: A dotted border, which tells two piles apart without colour.
    dotted: bool = False
    #: The deck's owner chose the icon, so no scene takes its place.
    is_chosen: bool = False


def emblem_side(frame: Frame, emblem: Emblem, name: str, title: str, colour: str) -> tuple[Shape, ...]:
    """The emblem over `name` in large letters and `title` in small."""
    theme, unit = frame.theme, frame.unit
    inner = Box(0, 0, frame.width, frame.height).inset(max(14 * unit, SAFE))
    room = inner.inset(6 * unit)
    if frame.is_wide:
        art = room._replace(width=room.width * 0.46)
        words = Box(art.right + 4, room.y, room.width * 0.54 - 4, room.height)
    else:
        art = room._replace(height=room.height * 0.6)
        words = Box(room.x, art.bottom + 5 * unit, room.width, room.height * 0.4 - 5 * unit)
    shapes, ink, under = theme.emblem_side(frame, emblem, colour, inner, art, words)
    return (*shapes, *_words(frame, name, title, words.inset(4 * unit), ink, under or ink))


def _words(frame: Frame, name: str, title: str, box: Box, ink: str, under: str) -> list[Shape]:
    """The name over the logo, or else over the deck's title."""
    unit, logo = frame.unit, "" if frame.theme.has_room_for_a_face else frame.logo
    box = box._replace(x=box.x + box.width * 0.05, width=box.width * 0.9)
    foot = box._replace(height=max(box.height * 0.3, frame.smallest * 1.1))
    small = None if logo else frame.headline(title, foot, 9 * unit, frame.bold)
    below = foot.height if logo else small.height + 2 * unit if small else 0
    large = frame.headline(name, box._replace(height=box.height - below), 36 * unit, frame.theme.heading)
    if large is None:
        small, below, large = None, 0, frame.headline(name, box, frame.smallest, frame.theme.heading)
    frame.left_off |= {text for text, shown in ((name, large), (title, small or logo)) if not shown}
    height = large.height if large else 0
    top = box.middle[1] - (height + below) / 2
    shapes: list[Shape] = [*large.shapes(box.x, top, ink, "middle")] if large else []
    if small:
        shapes += small.shapes(box.x, top + height + 2 * unit, under, "middle")
    elif logo and below:
        tile = Box(box.middle[0] - below, top + height, 2 * below, below)
        shapes += [Rect(*tile, Paint(WHITE), 3 * unit), Picture(*tile.inset(unit), logo)]
    return shapes

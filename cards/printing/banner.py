"""The head of a sheet to read: the deck's title on its theme's ground."""

from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Group

HEIGHT = 30 * MM


def banner(pen: Pen, title: str, subtitle: str, x: float, y: float, width: float) -> Group:
    theme, whole = pen.theme, Box(0, 0, width, HEIGHT)
    words = Box(width * 0.17, 4 * MM, width * 0.66, HEIGHT - 8 * MM)
    (shapes, colour, _), plate = theme.banner(whole, words)
    middle, room = plate.middle[0], plate.width - 6 * MM
    shapes += [
        pen.label(title, middle, plate.y + plate.height * 0.38, room, plate.height * 0.64, 32, colour, theme.heading),
        pen.line_within(subtitle.upper(), middle, plate.y + plate.height * 0.82, room, 9.5, colour),
    ]
    return Group(tuple(shapes), x, y, clip=whole)

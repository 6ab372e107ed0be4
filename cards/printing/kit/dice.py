"""Dice to fold."""

from collections.abc import Sequence

from cards.language import later
from cards.printing.art.ornaments import die_face
from cards.printing.art.paths import Point, polygon
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Drawing, Group, Paint, Path, Rect, Shape
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import line
from cards.printing.themes import WHITE

SIDE, TAB = 22 * MM, 6 * MM

#: The column and row of each face in the net. The first and third are opposite, the second and fourth, and the rest.
_NET = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
HOW_TO_FOLD = later("Crease every fold, and glue the tabs inside. Thin card rolls better than paper.")


def number_die(pen: Pen) -> Drawing:
    theme = pen.theme
    plain = Paint(WHITE if theme.saves_ink else theme.paper)
    return die_net([die_face(n, 0, 0, SIDE, Paint(), theme.ink) for n in (1, 2, 6, 5, 3, 4)], [plain] * 6)


def die_net(faces: Sequence[Shape], paints: Sequence[Paint]) -> Drawing:
    """Each of the six faces is drawn about its middle."""
    s, t = SIDE, TAB
    shapes: list[Shape] = []
    for (column, row), face, paint in zip(_NET, faces, paints, strict=True):
        shapes += [Rect(column * s, row * s, s, s, paint), Group((face,), (column + 0.5) * s, (row + 0.5) * s)]

    def tab(column: int) -> list[Point]:
        return [(column * s, s), (column * s + t, s - t), ((column + 1) * s - t, s - t), ((column + 1) * s, s)]

    upper = [*tab(0), (s, 0), (2 * s, 0), *tab(2), *tab(3), (4 * s + t, s + t)]
    shapes += [line(0, y, 4 * s, y, FOLD) for y in (s, 2 * s)]
    shapes += [line(n * s, s, n * s, 2 * s, FOLD) for n in range(1, 5)]
    shapes.append(Path(polygon([*upper, *((x, 3 * s - y) for x, y in reversed(upper))]), CUT))
    return Drawing(4 * s + t, 3 * s, tuple(shapes))

"""Ways to fill an area: fades, repeats, and a faint copy of a drawing."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from cards.printing.art.paths import Point
from cards.printing.shapes import Box, Circle, Group, Paint, Path, Rect, Shape


def bands(box: Box, colours: list[str]) -> list[Shape]:
    """Level bands from the top. Each runs to the foot, under the later ones, so that no hairline shows."""
    step = box.height / len(colours)
    return [Rect(box.x, box.y + n * step, box.width, box.height - n * step, Paint(c)) for n, c in enumerate(colours)]


def grid(box: Box, across: float, down: float) -> Iterator[tuple[int, int, float, float]]:
    """The column, row and middle of each cell that touches `box`. Cell (0, 0) is at its middle, whatever the bleed."""
    x, y = box.middle
    columns, rows = math.ceil(box.width / 2 / across), math.ceil(box.height / 2 / down)
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield column, row, x + column * across, y + row * down


def dice_of(column: int, row: int) -> random.Random:
    """Seeded by a cell of `grid`, so that its ornament is the same every time."""
    return random.Random(column * 7919 + row * 104729 + 10**7)


def scattered(box: Box, gap: float, hidden: Box | None = None) -> Iterator[tuple[Point, random.Random]]:
    """Places about `gap` apart, each with dice of its own, so that they fall the same every time."""
    for column, row, x, y in grid(box, gap, gap):
        chance = dice_of(column, row)
        at = x + chance.uniform(-0.36, 0.36) * gap, y + chance.uniform(-0.36, 0.36) * gap
        if not (hidden and hidden.holds(*at)):
            yield at, chance


def placed(art: Group, x: float, y: float, size: float, angle: float = 0.0) -> Group:
    """Art that is drawn 100 across about (0, 0), at another size and place."""
    return Group(art.shapes, x, y, angle, size / 100, key=art.key)


def recoloured(shapes: Iterable[Shape], change: Callable[[str], str]) -> tuple[Shape, ...]:
    """The same drawing, with each colour changed."""
    mark = change("#808080")

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return replace(shape, shapes=tuple(map(one, shape.shapes)), key=shape.key and shape.key + mark)
        if not isinstance(shape, Rect | Circle | Path):
            return shape
        fill, stroke = (colour and change(colour) for colour in shape.paint[:2])
        return replace(shape, paint=shape.paint._replace(fill=fill, stroke=stroke))

    return tuple(map(one, shapes))

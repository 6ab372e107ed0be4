"""A drawing that is larger than the paper: as overlapping tiles with a map, or whole on one large page."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from cards.language import later, say, say_as
from cards.printing.settings import ORIENTATIONS, PrintSettings
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Rect, Shape, Text
from cards.printing.sheets import guides
from cards.printing.sheets.paper import BLACK, FOOT, Paper, line
from cards.printing.sheets.steps import steps
from cards.printing.themes import WHITE
from cards.printing.typeset.fitting import BASELINE
from cards.printing.typeset.fonts import BUNDLED, Fonts
from cards.terms import capitalised

#: A tile runs on under its neighbours to the right and below, and has a sliver to cut off its left and top.
OVERLAP, WASTE = 10 * MM, 3 * MM
#: Round the one large page.
BORDER = 15 * MM

_STEPS = (
    later(
        "Print the sheets that follow on one side, at 100% (actual size). "
        "Check the bar at the foot of one with a ruler."
    ),
    later("Cut each sheet along the dashed lines at its left and top, where it has them. Leave its other edges alone."),
    later(
        "Begin with A1 and work along each row. Glue each cut edge over its neighbour's strip, so that the marks meet."
    ),
    later("Trim the outside. To make it last, glue it to a sheet of thick card."),
)


def one_page(drawing: Drawing, settings: PrintSettings, fonts: Fonts) -> Drawing:
    whole = Box(BORDER, BORDER, drawing.width, drawing.height)
    area = whole._replace(height=whole.height + FOOT * 1.3)
    paper = Paper(settings.sheet.label, whole.right + BORDER, whole.bottom + BORDER, area)
    shapes = (Group(drawing.shapes, BORDER, BORDER), guides.edge_marks([whole], whole.inset(-MM)))
    return paper.page(shapes, fonts, say("Cut to {size}", size=drawing.in_mm))


@dataclass(frozen=True, slots=True)
class Tiles:
    drawing: Drawing
    #: What it is, in our own words: `board`.
    name: str
    paper: Paper
    upright: Paper
    columns: int
    rows: int

    @classmethod
    def of(cls, drawing: Drawing, name: str, settings: PrintSettings) -> "Tiles":
        """On paper turned whichever way takes fewer sheets."""

        def needed(length: float, room: float) -> int:
            return 1 if length <= room else math.ceil(length / (room - OVERLAP - WASTE))

        upright = Paper.of(settings)
        ways = [
            cls(drawing, name, paper, upright, needed(drawing.width, body.width), needed(drawing.height, body.height))
            for paper in (Paper.of(settings, orientation) for orientation in ORIENTATIONS)
            for body in [paper.body]
        ]
        return min(ways, key=lambda tiles: tiles.columns * tiles.rows)

    def pages(self, fonts: Fonts) -> list[Drawing]:
        """The map, and then the tiles row by row."""
        art = Group(self.drawing.shapes, key=f"tiled-{self.name}")
        return [self._map(art, fonts), *(self._tile(art, fonts, column, row) for column, row in self._places())]

    def _places(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def _share(self, column: int, row: int) -> Box:
        """The part of the drawing that this tile shows in the end."""
        width, height = self.drawing.width / self.columns, self.drawing.height / self.rows
        return Box(column * width, row * height, width, height)

    def _tile(self, art: Group, fonts: Fonts, column: int, row: int) -> Drawing:
        share, body = self._share(column, row), self.paper.body
        left, top = WASTE * bool(column), WASTE * bool(row)
        right, below = OVERLAP * (column + 1 < self.columns), OVERLAP * (row + 1 < self.rows)
        shown = Box(share.x - left, share.y - top, share.width + left + right, share.height + top + below)
        seams: list[Shape] = []
        # A seam is drawn as if it were level, with its hidden side below, and turned into place.
        if right:
            seams.append(Group(_seam(share.height, _name(column + 1, row)), share.right, share.bottom, -90))
        if below:
            seams.append(Group(_seam(share.width, _name(column, row + 1)), share.x, share.bottom))
        if left:
            seams.append(Group(_seam(share.height), share.x, share.y, 90))
        if top:
            seams.append(Group(_seam(share.width), share.right, share.y, 180))
        x, y = body.middle[0] - shown.middle[0], body.middle[1] - shown.middle[1]
        words = say(
            "{sheet}: row {row} of {rows}, column {column} of {columns}",
            sheet=_name(column, row),
            row=row + 1,
            rows=self.rows,
            column=column + 1,
            columns=self.columns,
        )
        return self.paper.page([Group((art, *seams), x, y, clip=shown)], fonts, words)

    def _map(self, art: Group, fonts: Fonts) -> Drawing:
        body, drawing = self.upright.body.inset(8 * MM), self.drawing
        heading = capitalised(
            say_as("the thing may have any gender", "The {thing}: {size}", thing=self.name, size=drawing.in_mm)
        )
        shapes, top = steps(fonts, heading, [say(step) for step in _STEPS], body.x, body.y, body.width)
        top += 5 * MM
        scale = min(body.width / drawing.width, (body.bottom - top) / drawing.height)
        left = body.middle[0] - drawing.width * scale / 2
        shapes.append(Group((art,), left, top, scale=scale))
        shares = {_name(*place): Box(*(n * scale for n in self._share(*place))) for place in self._places()}
        grid: list[Shape] = [
            Rect(*share, paint) for paint in (Paint(None, WHITE, 3), Paint(None, BLACK, 1)) for share in shares.values()
        ]
        for name, share in shares.items():
            (x, y), radius = share.middle, min(8 * MM, share.width * 0.4, share.height * 0.4)
            grid.append(Circle(x, y, radius, Paint(WHITE, BLACK, 1)))
            grid.append(Text(x, y + radius * 0.85 * BASELINE, name, radius * 0.85, BLACK, "bold", "middle"))
        return self.upright.page([*shapes, Group(tuple(grid), left, top)], fonts, say("Assembly map"))


def _name(column: int, row: int) -> str:
    return f"{ascii_uppercase[row]}{column + 1}"


def _seam(length: float, neighbour: str = "") -> tuple[Shape, ...]:
    """Along y = 0. Below it lies what is glued under `neighbour`, or without one what is cut off."""
    shapes: list[Shape] = [*_targets(length)]
    if neighbour:
        words = say("Glue {sheet} over this", sheet=neighbour)
        half = max(17 * MM, BUNDLED.width(words, 8, "bold") / 2 + 3 * MM)
        shapes += [
            Rect(length / 2 - half, 3 * MM, 2 * half, 5 * MM, Paint(WHITE), 2.5 * MM),
            Text(length / 2, 5.5 * MM + 8 * BASELINE, words, 8, BLACK, "bold", "middle"),
        ]
    else:
        shapes += [
            line(0, 0.5, length, 0.5, Paint(None, WHITE, 1)),
            line(0, 0.5, length, 0.5, Paint(None, BLACK, 1, (4, 4))),
        ]
    return tuple(shapes)


def _targets(length: float) -> Iterator[Shape]:
    """Half a target on the hidden side, and a tick that stays in sight to meet the neighbour's."""
    for x in (length * 0.15, length * 0.85):
        target = (Circle(x, 0, 2.6 * MM, Paint(WHITE, BLACK, 0.6)),)
        yield Group(target, clip=(x - 3 * MM, 0, 6 * MM, 3 * MM))
        yield line(x, -1.5 * MM, x, 0, Paint(None, WHITE, 1.2))
        yield line(x, -1.5 * MM, x, 2.6 * MM, Paint(None, BLACK, 0.5))

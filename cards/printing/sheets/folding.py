"""A board as leaves that are hinged to fold up.

Each leaf is one sheet, creased across its middle so that it closes face to face. The leaves are taped back to back in
one winding line, down a column and up the next. So the whole folds in a zigzag, no hinge has to reach round another
layer, and no tape lies on the face.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

from cards.language import later, say
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Rect, Shape, Text
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import BLACK, Paper, line
from cards.printing.sheets.steps import steps
from cards.printing.themes import WHITE
from cards.printing.typeset.fitting import BASELINE
from cards.printing.typeset.fonts import Fonts

#: Round a leaf, for the words that say where it is taped.
_EDGE = 4.5 * MM
_TAPE = Paint("#ffe14d", BLACK, 0.8)

_STEPS = (
    later("Cut out each leaf. Before you do, pencil its number on its back, and mark the edges that say “Tape”."),
    later("Crease each leaf between its two marks (dashed below), so that it closes with the picture inside."),
    later(
        "Lay the leaves out as below. Turn over each pair that a strip joins, and tape it there on the back, with a "
        "hair's gap. Tape nowhere else: the other edges only lie side by side."
    ),
    later("To put it away, begin at leaf 1 and fold in a zigzag: creases close face to face, and tapes back to back."),
)


@dataclass(frozen=True, slots=True)
class Hinge:
    #: The leaf before it. The next is the other.
    leaf: int
    #: The taped stretch of their common edge, which has no width or no height.
    edge: Box


@dataclass(frozen=True, slots=True)
class FoldingBoard:
    drawing: Drawing
    paper: Paper
    columns: int
    rows: int

    @classmethod
    def of(cls, drawing: Drawing, settings: PrintSettings) -> "FoldingBoard":
        """Turned whichever way takes fewer sheets."""
        paper = Paper.of(settings)
        room = paper.body.inset(_EDGE)
        ways = [
            cls(way, paper, math.ceil(way.width / room.width), math.ceil(way.height / room.height))
            for way in (drawing, drawing.turned())
        ]
        return min(ways, key=lambda board: board.columns * board.rows)

    @property
    def leaves(self) -> list[Box]:
        """In the order in which they are joined."""
        width, height = self.drawing.width / self.columns, self.drawing.height / self.rows
        return [
            Box(column * width, row * height, width, height)
            for column in range(self.columns)
            for row in range(self.rows)[:: -1 if column % 2 else 1]
        ]

    @property
    def folded(self) -> tuple[float, float]:
        """The shorter side first."""
        leaf = self.leaves[0]
        return min(leaf.width, leaf.height / 2), max(leaf.width, leaf.height / 2)

    @property
    def layers(self) -> int:
        return 2 * self.columns * self.rows

    @property
    def hinges(self) -> list[Hinge]:
        found = []
        for index, (leaf, following) in enumerate(pairwise(self.leaves)):
            if leaf.x == following.x:
                edge = Box(leaf.x, max(leaf.y, following.y), leaf.width, 0)
            else:
                goes_down = index // self.rows % 2 == 0
                edge = Box(following.x, leaf.middle[1] if goes_down else leaf.y, 0, leaf.height / 2)
            found.append(Hinge(index + 1, edge))
        return found

    def pages(self, fonts: Fonts) -> list[Drawing]:
        """The map, and then the leaves."""
        art = Group(self.drawing.shapes, key="folding-board")
        return [self._map(art, fonts), *(self._leaf(art, fonts, *each) for each in enumerate(self.leaves, 1))]

    def _leaf(self, art: Group, fonts: Fonts, number: int, leaf: Box) -> Drawing:
        crease = leaf.middle[1]
        shapes: list[Shape] = [Group((art,), clip=leaf), Rect(*leaf, CUT)]
        shapes += [line(x, crease, x + _EDGE, crease, Paint(None, BLACK, 0.8)) for x in (leaf.x - _EDGE, leaf.right)]
        for hinge in self.hinges:
            if number in (hinge.leaf, hinge.leaf + 1):
                shapes.append(_tape_mark(leaf, hinge.edge, hinge.leaf + (number == hinge.leaf)))
        x, y = self.paper.body.middle
        placed = Group(tuple(shapes), x - leaf.middle[0], y - leaf.middle[1])
        return self.paper.page(
            [placed], fonts, say("Board: leaf {number} of {count}", number=number, count=len(self.leaves))
        )

    def _map(self, art: Group, fonts: Fonts) -> Drawing:
        body, drawing = self.paper.body.inset(8 * MM), self.drawing
        heading = say("The board folds to {size} mm", size=" × ".join(f"{side / MM:.0f}" for side in self.folded))
        shapes, top = steps(fonts, heading, [say(step) for step in _STEPS], body.x, body.y, body.width)
        top += 5 * MM
        scale = min(body.width / drawing.width, (body.bottom - top) / drawing.height)
        marks: list[Shape] = [Group((art,), scale=scale)]
        leaves = [Box(*(length * scale for length in leaf)) for leaf in self.leaves]
        for leaf in leaves:
            y = leaf.middle[1]
            marks += [Rect(*leaf, Paint(None, WHITE, 4)), line(leaf.x, y, leaf.right, y, Paint(None, WHITE, 2.5))]
            marks.append(line(leaf.x, y, leaf.right, y, FOLD._replace(width=1)))
        for number, leaf in enumerate(leaves, 1):
            (x, y), radius = leaf.middle, min(6 * MM, leaf.width * 0.3)
            marks += [Rect(*leaf, Paint(None, BLACK, 1)), Circle(x, y, radius, Paint(WHITE, BLACK, 1))]
            marks.append(Text(x, y + radius * BASELINE, str(number), radius, BLACK, "bold", "middle"))
        for hinge in self.hinges:
            edge = Box(*(length * scale for length in hinge.edge))
            strip = _strip(max(edge.width, edge.height) - 3 * MM, 6 * MM, say("Tape on the back"), fonts)
            marks.append(Group(strip, *edge.middle, 0 if edge.width else -90))
        left = body.middle[0] - drawing.width * scale / 2
        return self.paper.page([*shapes, Group(tuple(marks), left, top)], fonts, say("Board: assembly map"))


def _tape_mark(leaf: Box, edge: Box, other: int) -> Group:
    """In the waste beside the edge."""
    (x, y), away = edge.middle, _EDGE * 0.55
    strip = _strip(
        max(edge.width, edge.height) - 4 * MM, 3.4 * MM, say("Tape to leaf {number} here, on the back", number=other)
    )
    if edge.width:
        return Group(strip, x, y + math.copysign(away, y - leaf.middle[1]))
    return Group(strip, x + math.copysign(away, x - leaf.middle[0]), y, -90)


def _strip(length: float, breadth: float, words: str, fonts: Fonts | None = None) -> tuple[Shape, ...]:
    """About (0, 0). With `fonts`, words that are too long for it are left off."""
    tape = Rect(-length / 2, -breadth / 2, length, breadth, _TAPE)
    if fonts and fonts.width(words, 7.5, "bold") > length:
        return (tape,)
    return tape, Text(0, 7.5 * BASELINE, words, 7.5, BLACK, "bold", "middle")

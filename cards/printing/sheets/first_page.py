"""The first page of the whole game: which pages go on which paper, and how it is all put together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cards.language import say, say_as
from cards.printing import banner
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Drawing, Group, Paint, Rect, Shape, Style, Text
from cards.printing.sheets.paper import BLACK, Paper
from cards.printing.sheets.steps import steps
from cards.printing.typeset.fitting import SMALLEST, size_to_fit, wrap
from cards.printing.typeset.fonts import Fonts

_SIZE = 10.0
#: Each column's share of the width.
_SHARES = (0.11, 0.32, 0.21, 0.26, 0.1)


@dataclass(frozen=True, slots=True)
class Batch:
    """Pages that go through the printer together. All its words are our own."""

    first: int
    count: int
    what: str
    stock: str
    sides: str
    sheets: int

    @property
    def pages(self) -> str:
        return str(self.first) if self.count == 1 else f"{self.first}-{self.first + self.count - 1}"


def first_page(
    title: str, batches: Sequence[Batch], needs: str, how: Sequence[str], lid: Drawing, pen: Pen, paper: Paper
) -> Drawing:
    """The lid is shown at the foot, if there is room."""
    body, fonts = paper.body.inset(7 * MM), pen.fonts
    shapes: list[Shape] = [banner.banner(pen, title, say("The whole game"), *body[:3])]
    y = body.y + banner.HEIGHT + 6 * MM
    shapes.append(Text(body.x, y + 15, say("What to print"), 17, BLACK, "bold"))
    y += 24
    rows = [[say("Pages"), say("What"), say("Print on"), say_as("of a sheet of paper", "Sides"), say("Sheets")]]
    same = say_as("sheets that have already been through the printer", "the same")
    rows += [[batch.pages, batch.what, batch.stock, batch.sides, str(batch.sheets or same)] for batch in batches]
    for index, cells in enumerate(rows):
        row, height = _row(cells, fonts, body._replace(y=y), is_head=not index)
        shapes += row
        y += height
    block = wrap(fonts, needs, _SIZE, body.width)
    shapes += block.shapes(body.x, y + 8)
    listed, y = steps(fonts, say("Putting it together"), how, body.x, y + block.height + 20, body.width)
    shapes += [*listed, *_picture(lid, Box(body.x, y + 3 * MM, body.width, body.bottom - y))]
    return paper.page(shapes, fonts, say("Read this first"))


def _row(cells: Sequence[str], fonts: Fonts, at: Box, is_head: bool) -> tuple[list[Shape], float]:
    shapes: list[Shape] = []
    x, height = at.x, 0.0
    for index, (words, share) in enumerate(zip(cells, _SHARES, strict=True)):
        style: Style = "bold" if is_head or not index else "regular"
        room = at.width * share - 6
        size = min(size_to_fit(fonts, word, room - 0.01, _SIZE, style) for word in words.split(" "))
        block = wrap(fonts, words, max(size, SMALLEST), room, style)
        shapes += block.shapes(x, at.y + 4)
        x, height = x + at.width * share, max(height, block.height + 8)
    return [*shapes, Rect(at.x, at.y + height, at.width, 1 if is_head else 0.3, Paint(BLACK))], height


def _picture(lid: Drawing, room: Box) -> Iterator[Shape]:
    if room.height >= 25 * MM:
        scale = min(min(room.height, 70 * MM) / lid.height, room.width / lid.width)
        yield Group(lid.shapes, room.middle[0] - lid.width * scale / 2, room.y, scale=scale)

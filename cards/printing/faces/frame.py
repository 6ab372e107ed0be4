"""What all of a deck's cards share: the theme's ground, the title, the number and the panel that holds the text."""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import cache

from cards.printing.pack import AnyCard
from cards.printing.problems import Problem
from cards.printing.shapes import INCH, MM, Box, Drawing, Group, Paint, Picture, Rect, Shape, Style, Text
from cards.printing.sizes import Size
from cards.printing.themes import WHITE, Theme
from cards.printing.typeset.fitting import BASELINE, SMALLEST, Block, balanced, fit, wrap
from cards.printing.typeset.fonts import Fonts

#: Text stays this far inside the cut.
SAFE = 3 * MM
LARGE_PRINT = 12.0

_POKER_AREA = 2.5 * INCH * 3.5 * INCH


@dataclass(slots=True)
class FacedCard:
    """One piece of card. Its sides are drawn when asked for, so that a big deck is never all in memory as shapes."""

    label: str
    #: One of the pack's piles, or `credits`.
    pile: str
    copies: int
    draw_front: Callable[[], Drawing]
    draw_back: Callable[[], Drawing]

    @property
    def front(self) -> Drawing:
        return self.draw_front()

    @property
    def back(self) -> Drawing:
        return self.draw_back()


@dataclass(slots=True)
class Laid:
    """A card laid out. Whatever has an error is left off both `card` and `pieces`."""

    card: AnyCard
    #: Several where it goes on to further cards; none if nothing on it can be printed.
    pieces: list[FacedCard] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    #: For each picture on either side, the id and the words of the item that it belongs to.
    pictures: dict[str, tuple[str, str]] = field(default_factory=dict)


class Frame:
    def __init__(
        self, size: Size, bleed: float, theme: Theme, fonts: Fonts, large_print: bool, titles: list[str], logo: str
    ) -> None:
        self.width, self.height, self.bleed = size.width, size.height, bleed
        self.theme, self.fonts, self.logo = theme, fonts, logo
        #: A picture's pixels across and down. `Faces`, which has the files, gives the true ones.
        self.picture_size: Callable[[str], tuple[float, float]] = lambda name: (1, 1)
        #: Headlines for which a back had no room.
        self.left_off: set[str] = set()
        #: Ornament and headlines grow with the card; 1 on a poker card.
        self.unit = unit = math.sqrt(size.width * size.height / _POKER_AREA)
        self.smallest = LARGE_PRINT if large_print else SMALLEST
        #: The size that body text has when there is room.
        self.body = max(min(9.5 * unit, 10) // 0.5 / 2, 8, 7 * unit // 1, self.smallest + 2 * large_print)
        self.bold: Style = theme.bold
        self.border = SAFE * unit if unit > 0.95 else SAFE - 2.5
        self.radius = 5 * unit
        self._number_size = max(8.5 * unit, self.smallest)
        self._title_top = SAFE * max(unit, 1) - 1
        self._logo_side = 19 * unit if logo else 0.0
        self._title_left = self.border + (self._logo_side + 3 * unit if logo else 0) + 5 * unit
        room = self.width - self.border - fonts.width("8888", self._number_size, self.bold) - 12 * unit
        self.titles = {title: self._fit_title(title, room - self._title_left) for title in titles}
        self._title_height = max(14 * unit, *(block.height + 1 for block in self.titles.values()))
        top = self._title_top + self._title_height + (6 * unit if unit > 0.95 else 3.5)
        self.panel = Box(self.border, top, self.width - 2 * self.border, self.height - top - self.border)
        self.one_line, self._pill = cache(self._one_line), cache(self._draw_pill)

    @property
    def title_fits(self) -> bool:
        return self._title_height <= self.height * 0.3

    @property
    def whole(self) -> Box:
        """The card with its bleed."""
        return Box(0, 0, self.width, self.height).inset(-self.bleed)

    @property
    def is_wide(self) -> bool:
        """Whether a picture goes beside the words, and not above them."""
        return self.width > self.height * 1.25

    def with_panel(self, panel: Box) -> "Frame":
        """For laying text out in less room."""
        smaller = copy(self)
        smaller.panel = panel
        return smaller

    def drawing(self, shapes: list[Shape]) -> Drawing:
        return Drawing(self.width, self.height, tuple(shapes))

    def ground(self, key: str, title: str, colour: str, picture: str = "", panel: Box | None = None) -> Group:
        """All that is the same on one side of a pile's cards."""
        shapes = (
            [Picture(*self.whole, picture, cover=True, bleed=self.bleed)]
            if picture
            else self.pattern(colour, hidden=panel or self.panel)
        )
        shapes += self.theme.panel(panel or self.panel, self.unit, self.radius)
        shapes += self._title(self.titles[title], colour, on_picture=bool(picture))
        if self.logo:
            side = self._logo_side
            tile = Box(self.border, self._title_top + (self._title_height - side) / 2, side, side)
            shapes += [Rect(*tile, Paint(WHITE), 3 * self.unit), Picture(*tile.inset(1.2 * self.unit), self.logo)]
        return Group(tuple(shapes), key=f"ground-{key}")

    def pattern(self, colour: str, hidden: Box | None = None) -> list[Shape]:
        """The theme's ground, out to the bleed. Ornament that `hidden` would cover is left out."""
        shapes = self.theme.card_ground(self, colour, hidden) if hidden else self.theme.bare_ground(self, colour)
        return [Group(tuple(shapes), clip=self.whole)] if shapes else []

    def number(self, label: str) -> list[Shape]:
        size = self._number_size
        pill, x, y = self._pill(round(self.fonts.width(label, size, self.bold) + size * 0.85))
        return [pill, Text(x, y + size * BASELINE, label, size, self.theme.ink, self.bold, "middle")]

    def _draw_pill(self, wanted: float) -> tuple[Group, float, float]:
        """What a card's number stands on, and its centre."""
        theme, height = self.theme, self._number_size * 1.62
        width = max(height, wanted)
        x, middle = self.width - self.border - width, self._title_top + self._title_height / 2
        edge = theme.number_edge(self.unit)
        paint = Paint(theme.paper, theme.ink if edge else None, edge)
        pill = Rect(x, middle - height / 2, width, height, paint, height / 2)
        return Group((pill,), key=f"number-{theme.ink}-{theme.paper}-{width}"), x + width / 2, middle

    def headline(self, text: str, box: Box, largest: float, style: Style) -> Block | None:
        """Text to be centred: as large as fits, in one font, in even lines."""
        style = self.fonts.headline(text, style)
        block = fit(self.fonts, text, box.width, box.height, max(largest, self.smallest), self.smallest, style, 1.1)
        return block and balanced(self.fonts, text, block)

    def _one_line(self, label: str, size: float, width: float) -> Block | None:
        """A category's name in bold, if it can be set in one line."""
        block = wrap(self.fonts, label, size, width, "bold", 1.2)
        return block if len(block.lines) == 1 and not self.fonts.missing(label, "bold") else None

    def _fit_title(self, title: str, width: float) -> Block:
        style = self.fonts.headline(title, self.theme.heading)
        largest = max((11 if style == "bold" else 13) * self.unit, self.smallest)
        block = fit(self.fonts, title, width, max(15 * self.unit, largest * 1.1), largest, self.smallest, style, 1.1)
        return block or wrap(self.fonts, title, self.smallest, width, style, 1.1)

    def _title(self, block: Block, ground: str, on_picture: bool) -> list[Shape]:
        wide = max((self.fonts.width(line, block.size, block.style) for line, _ in block.lines), default=0)
        text = Box(self._title_left, self._title_top, wide, self._title_height)
        shapes, colour, _ = self.theme.card_title(self, text, ground, on_picture)
        placed = Block(block.lines, block.size, block.style, wide, block.leading)
        return [*shapes, *placed.shapes(text.x, text.middle[1] - block.height / 2, colour)]

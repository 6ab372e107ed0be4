"""Cards on sheets, with each back behind its own front."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

from cards.language import later, say
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Box, Drawing, Group, Shape
from cards.printing.sheets import guides
from cards.printing.sheets.grid import grid_for
from cards.printing.sheets.paper import line
from cards.printing.sizes import PERFORATED
from cards.printing.typeset.fonts import Fonts

_ONE_SIDED = later("Sheet {number} of {count}")
_FRONTS_AND_BACKS = (later("Sheet {number} of {count}, fronts"), later("Sheet {number} of {count}, backs"))


class TwoSided(Protocol):
    @property
    def front(self) -> Drawing: ...
    @property
    def back(self) -> Drawing: ...


class Imposition:
    def __init__(self, cards: Sequence[TwoSided], settings: PrintSettings, fonts: Fonts, reach: float) -> None:
        """The cards' art runs `reach` past their cuts, and is shown wherever no neighbour is in the way."""
        self._cards, self._settings, self._fonts, self._reach = cards, settings, fonts, reach
        self.grid = grid_for(settings)
        self.sheets = math.ceil(len(cards) / self.grid.count)
        self.two_sided = settings.duplex in ("long", "short", "manual")
        self.page_count = self.sheets * (1 + self.two_sided)
        self._marks = "none" if settings.size in PERFORATED else settings.marks
        self._places = [self.grid.front(index) for index in range(self.grid.count)]
        # Every sheet but the last has the same ones.
        self._guides, self._slots = cache(self._draw_guides), cache(self._find_slots)

    def pages(self) -> Iterator[Drawing]:
        numbers = range(self.sheets)
        if self._settings.duplex == "manual":
            yield from (self.page(sheet, back=False) for sheet in numbers)
            yield from (self.page(sheet, back=True) for sheet in numbers[:: -1 if self._settings.reverse_backs else 1])
        else:
            yield from (page for sheet in numbers for page in self.sides(sheet))

    def sides(self, sheet: int) -> list[Drawing]:
        return [self.page(sheet, back) for back in ((False, True) if self.two_sided else (False,))]

    @property
    def has_room_to_measure(self) -> bool:
        return bool(self._measure(self._places, "").shapes)

    def page(self, sheet: int, back: bool) -> Drawing:
        grid, settings, paper = self.grid, self._settings, self.grid.paper
        cards = self._cards[sheet * grid.count : (sheet + 1) * grid.count]
        shapes = self._side(cards, back)
        if settings.duplex == "fold":
            shapes += self._side(cards, back=True)
        words = say(_FRONTS_AND_BACKS[back] if self.two_sided else _ONE_SIDED, number=sheet + 1, count=self.sheets)
        shapes += [self._guides(len(cards), back), self._measure(self._places_on(back), words)]
        if back:
            shapes = [Group(tuple(shapes), settings.back_x * MM, settings.back_y * MM)]
        return Drawing(paper.width, paper.height, tuple(shapes))

    def _places_on(self, back: bool) -> list[Box]:
        return [self.grid.behind(place) for place in self._places] if back else self._places

    def _draw_guides(self, count: int, back: bool) -> Group:
        grid, paper, places = self.grid, self.grid.paper, self._places_on(back)
        shapes: list[Shape] = []
        if not back and self._marks == "marks":
            shapes += guides.corner_crosses(places[:count])
        elif not back and self._marks == "lines":
            shapes.append(guides.cut_lines(places[:count]))
        if self._settings.duplex == "fold":
            x, y = paper.width / 2, paper.height / 2
            upright, level = line(x, 0, x, paper.height, guides.FOLD), line(0, y, paper.width, y, guides.FOLD)
            shapes.append(upright if grid.like_a_book else level)
        if self._marks != "none":
            shapes.append(guides.edge_marks(places, guides.bounds(places).inset(-self._reach)))
        return Group(tuple(shapes), key=f"guides-{count}-{back}")

    def _measure(self, places: list[Box], words: str) -> Group:
        if self._settings.duplex == "fold":
            places = places + [self.grid.behind(place) for place in places]
        block = guides.bounds(places).inset(-self._reach)
        return self.grid.paper.measure_beside(block, *guides.cuts_of(places), self._fonts, words)

    def _side(self, cards: Sequence[TwoSided], back: bool) -> list[Shape]:
        shapes, angle = list[Shape](), self.grid.angle(back)
        for card, (place, window) in zip(cards, self._slots(len(cards), back), strict=True):
            face = card.back if back else card.front
            centred = Group(face.shapes, -face.width / 2, -face.height / 2)
            shapes.append(Group((Group((centred,), *place.middle, angle),), clip=window))
        return shapes

    def _find_slots(self, count: int, back: bool) -> list[tuple[Box, Box]]:
        """Each card's place, and the window through which it shows."""
        windows = [self._window(index, count) for index in range(count)]
        return list(zip(self._places_on(back), map(self.grid.behind, windows) if back else windows, strict=False))

    def _window(self, index: int, count: int) -> Box:
        """A card and as much of its bleed as it does not have to share."""
        grid, reach, place = self.grid, self._reach, self.grid.front(index)
        across = min(reach, (grid.pitch[0] - place.width) / 2)
        down = min(reach, (grid.pitch[1] - place.height) / 2)
        row, column = divmod(index, grid.columns)
        left, top = across if column else reach, down if row else reach
        right = across if column + 1 < grid.columns and index + 1 < count else reach
        bottom = down if index + grid.columns < count else reach
        return Box(place.x - left, place.y - top, place.width + left + right, place.height + top + bottom)

"""The lidded box to cut out: two trays, each in one piece if the paper allows, and bands for the piles of cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cards.language import later, say, say_as
from cards.printing.art.paths import Point, polygon, polyline
from cards.printing.kit.box_covers import Covers
from cards.printing.kit.box_size import TAB, BoxSize, Tray
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Box, Drawing, Group, Paint, Path, Rect, Shape, Text
from cards.printing.sheets.cut_outs import CutOuts, room_for_a_piece
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import GREY, line
from cards.printing.themes import WHITE, mix
from cards.printing.typeset.fitting import BASELINE

_SLOPE, _BAND = 3 * MM, 20 * MM
#: The art runs this far past the outer cuts, so that a stray one shows no white.
_SPILL = 1 * MM


class _Words(NamedTuple):
    whole: str
    panel: str
    long_walls: str
    short_walls: str
    last_step: str


_WORDS = {
    "lid": _Words(
        later("Box: the lid"),
        later("Box: the lid's panel"),
        later("Box: the lid's long walls"),
        later("Box: the lid's short walls"),
        later("Then glue the lid's panel onto the long tabs."),
    ),
    "base": _Words(
        later("Box: the base"),
        later("Box: the base's panel"),
        later("Box: the base's long walls"),
        later("Box: the base's short walls"),
        later("Then glue the base's panel onto the long tabs."),
    ),
}


@dataclass(frozen=True, slots=True)
class Half:
    """The lid or the base, as seen from outside."""

    name: str
    tray: Tray
    covers: Covers
    colour: str
    panel: Group
    #: What goes over the ground of a wall of this length and depth, whose top meets the panel.
    wall: Callable[[float, float], list[Shape]]

    def unfolded(self, bleed: float) -> Drawing:
        """The panel with its four walls round it, on a ground that fills the corners and the bleed."""
        length, width, depth = self.tray
        whole = Box(0, 0, length + 2 * depth, width + 2 * depth)
        shapes: list[Shape] = [
            self.covers.ground(whole.inset(-bleed), self.colour),
            Group((self.panel,), depth, depth),
            *(Group(tuple(self.wall(side, depth)), x, y, angle) for side, x, y, angle in self._walls()),
        ]
        return Drawing(whole.width, whole.height, tuple(shapes))

    def cut_outs(self, settings: PrintSettings) -> list[CutOuts]:
        length, width, depth = self.tray
        words = _WORDS[self.name]
        short, long = sorted(room_for_a_piece(settings))
        if width + 2 * depth <= short + 1e-6 and length + 2 * depth <= long + 1e-6:
            how = say(
                "Score the dashed lines, and fold the walls away from the picture. Glue each tab inside the next wall."
            )
            return [CutOuts(say(words.whole), how, [self._net()])]
        panel = Drawing(length, width, (self.panel, Rect(0, 0, length, width, CUT)))
        how = say(
            "Score the dashed lines, and fold the tabs back. Glue the four walls into a ring, long and short by turns, "
            "with the end tabs inside."
        )
        return [
            CutOuts(say(words.panel), say("Its walls are cut out separately."), [panel]),
            CutOuts(say(words.long_walls), f"{how} {say(words.last_step)}", [self._strip(length)] * 2),
            CutOuts(say(words.short_walls), say("As for the long walls."), [self._strip(width)] * 2),
        ]

    def _walls(self) -> list[tuple[float, float, float, float]]:
        """Each one's length, and where it is put and how it is turned."""
        length, width, depth = self.tray
        right, bottom = depth + length, depth + width
        return [
            (length, depth, bottom, 0),
            (width, right, bottom, -90),
            (length, right, depth, 180),
            (width, depth, depth, 90),
        ]

    @property
    def _fold(self) -> Paint:
        """These end up on the box's edges, so on a colour they are kept faint."""
        theme = self.covers.pen.theme
        return FOLD if theme.saves_ink else FOLD._replace(stroke=mix(self.colour, theme.on(self.colour), 0.6))

    def _net(self) -> Drawing:
        flat, depth = self.unfolded(_SPILL), self.tray.depth
        shapes: list[Shape] = [*flat.shapes]
        for side, x, y, angle in self._walls():
            shapes.append(Group(tuple(self._corner(side, depth)), x, y, angle))
        return Drawing(flat.width, flat.height, tuple(shapes))

    def _corner(self, side: float, depth: float) -> Iterator[Shape]:
        """A wall's cuts and folds, with the tab at its right end."""
        tab = min(depth - _SLOPE, 18 * MM)
        yield Rect(side, 0, depth + 2 * _SPILL, depth + 2 * _SPILL, Paint(WHITE))
        yield Path(polyline(_end_tab(side, 0, depth, tab)), CUT)
        yield _glue(side + tab / 2, depth / 2, -90)
        yield from _on_any_ground(Path(polyline([(0, 0), (0, depth), (side, depth)]), CUT))
        yield line(0, 0, side, 0, self._fold)
        yield line(side, 0, side, depth, FOLD)

    def _strip(self, side: float) -> Drawing:
        depth = self.tray.depth
        outline = [(0, TAB), (TAB, 0), (side - TAB, 0), *_end_tab(side, TAB, depth, TAB), (0, TAB + depth)]
        shapes: tuple[Shape, ...] = (
            self.covers.ground(Box(-_SPILL, TAB - _SPILL, side + 2 * _SPILL, depth + 2 * _SPILL), self.colour),
            Group(tuple(self.wall(side, depth)), 0, TAB),
            _glue(side / 2, TAB / 2, 0),
            _glue(side + TAB / 2, TAB + depth / 2, -90),
            line(0, TAB, side, TAB, self._fold),
            line(side, TAB, side, TAB + depth, self._fold),
            *_on_any_ground(Path(polygon(outline), CUT)),
        )
        return Drawing(side + TAB, depth + TAB, shapes)


def halves(covers: Covers, lid: Tray, base: Tray) -> tuple[Half, Half]:
    theme = covers.pen.theme
    return (
        Half("lid", lid, covers, theme.main, covers.lid(lid.length, lid.width), covers.wall),
        Half("base", base, covers, theme.accent, covers.underside(base.length, base.width), lambda *_: []),
    )


def card_bands(covers: Covers, size: BoxSize, settings: PrintSettings) -> CutOuts:
    """They keep the piles from sliding about."""
    across = min(settings.card.width, settings.card.height) + MM
    thick = max(size.piles) * settings.thickness * MM + MM
    folds = (across / 2, across / 2 + thick, 1.5 * across + thick, 1.5 * across + 2 * thick)
    end = 2 * (across + thick)
    shapes: tuple[Shape, ...] = (
        covers.ground(Box(0, 0, end, _BAND), covers.pen.theme.main, 1),
        Group(tuple(covers.wall(across * 1.4, _BAND)), folds[1] - across * 0.2),
        *(shape for x in folds for shape in _on_any_ground(line(x, 0, x, _BAND, FOLD))),
        _glue(end + TAB / 2, _BAND / 2, -90),
        Rect(0, 0, end + TAB, _BAND, CUT),
    )
    how = say("Wrap one round each pile of cards, and glue its end. It slides off for play.")
    return CutOuts(
        say("Card bands"), how, [Drawing(end + TAB, _BAND, shapes)] * len(size.piles), in_sentence=say("card bands")
    )


def _on_any_ground(guide: Path) -> tuple[Path, Path]:
    return Path(guide.segments, guide.paint._replace(stroke=WHITE, width=1.4)), guide


def _end_tab(x: float, y: float, depth: float, reach: float) -> list[Point]:
    return [(x, y), (x + reach, y + _SLOPE), (x + reach, y + depth - _SLOPE), (x, y + depth)]


def _glue(x: float, y: float, angle: float) -> Group:
    return Group((Text(0, 8 * BASELINE, say_as("on a tab", "Glue"), 8, GREY, "regular", "middle"),), x, y, angle)

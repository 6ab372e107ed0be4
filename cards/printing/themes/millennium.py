"""Millennium: glossy bubbles and pixels, in aqua, lime and silver."""

import math
from functools import lru_cache

from cards.printing.art import paths
from cards.printing.art.grounds import bands, dice_of, grid, placed, scattered
from cards.printing.art.ornaments import chrome_frame, chrome_stripes
from cards.printing.art.paths import Outline, bow, traced
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Circle, Group, Paint, Path, Rect, Shape
from cards.printing.themes.colours import WHITE, fade, mix
from cards.printing.themes.illustrated import Illustrated
from cards.printing.themes.theme import Plate, round_title

_DEEP, _SILVER = "#082a40", "#cfd9e2"


class Millennium(Illustrated):
    ink, highlight, extra = _DEEP, "#c9f23f", "#9fb0bf"
    heading = bold = signs = "fredoka"
    dimming = 0.87
    css = {
        "headline-shadow": "0 0.07em 0 #0a7fa0",
        "paper-radius": "1.5rem",
        "paper-shadow": f"0 0 0 0.14rem {_SILVER}, 0 0 0 0.26rem #79828a, 0 0.5rem 1rem #0008",
    }

    @property
    def row_colours(self) -> tuple[str, ...]:
        return tuple(fade(self.main, self.accent, 5))

    def pattern(self, box: Box, unit: float, colour: str) -> list[Shape]:
        shapes = self._water(box, 7 * unit, colour)
        for at, chance in scattered(box, 33 * unit):
            tint = chance.choice((colour, colour, self.other(colour), _SILVER))
            shapes.append(placed(_bubble(tint), *at, chance.choice((7, 10, 14, 20, 27)) * unit))
        return shapes

    def _water(self, box: Box, pixel: float, colour: str, hidden: Box | None = None) -> list[Shape]:
        """A fade that breaks up into pixels towards two corners."""
        squares: dict[str, Outline] = {mix(colour, WHITE, 0.72): (), self.highlight: (), mix(colour, _DEEP, 0.4): ()}
        for column, row, x, y in grid(box, pixel, pixel):
            chance = dice_of(column, row)
            along = abs((x - box.x) / box.width - (y - box.y) / box.height)
            if chance.random() < (along - 0.3) * 1.25 and not (hidden and hidden.holds(x, y)):
                side = pixel * 0.84
                squares[chance.choice(list(squares))] += paths.box(x - side / 2, y - side / 2, side, side)
        ground = bands(box, fade(mix(colour, WHITE, 0.35), mix(colour, _DEEP, 0.18), 36))
        return [*ground, *(Path(outline, Paint(shade)) for shade, outline in squares.items() if outline)]

    def card_ground(self, frame: Frame, colour: str, hidden: Box | None) -> list[Shape]:
        unit = frame.unit
        shapes = self._water(frame.whole, 4.2 * unit, colour, hidden and hidden.inset(2 * unit))
        places = ((0, 0.2, 17), (0.01, 0.28, 8), (0, 0.45, 12), (1, 0.56, 10), (0.995, 0.72, 16), (0.99, 0.8, 7))
        for n, (across, down, size) in enumerate((*places, (0.98, 0.985, 30), (0.82, 0.99, 12), (0.7, 0.985, 7))):
            tint = (self.other(colour), _SILVER, colour)[n % 3]
            shapes.append(placed(_bubble(tint), frame.width * across, frame.height * down, size * unit))
        return shapes

    def card_head(self, frame: Frame, text: Box, free: Box, ground: str) -> Plate:
        unit = frame.unit
        plate = self.plate(round_title(text, unit), unit * 0.55)
        for along, down, size, tint in ((12, 14, 18, self.other(ground)), (27, 8, 9, _SILVER), (34, 19, 7, ground)):
            if (along + size / 2) * unit < free.width:
                plate.shapes.append(placed(_bubble(tint), free.x + along * unit, down * unit, size * unit))
        return plate

    def plate(self, box: Box, unit: float) -> Plate:
        """A button of silver, lit from above."""
        radius = min(box.height / 2, 16 * unit)
        shapes: list[Shape] = [Rect(*box.inset(-1.3 * unit), Paint(mix(_DEEP, _SILVER, 0.25)), radius + 1.3 * unit)]
        for n, shade in enumerate(fade("#b4c3d0", WHITE, 14)):
            lit = Box(box.x, box.y, box.width, box.height * (1 - n * 0.045)).inset(n * 0.09 * unit)
            shapes.append(
                Rect(*lit._replace(x=lit.x + n * 0.2 * unit, width=lit.width - n * 0.4 * unit), Paint(shade), radius)
            )
        return Plate(shapes, self.ink)

    def panel(self, box: Box, unit: float, radius: float) -> list[Shape]:
        return [chrome_frame(*box.inset(-unit), 2.8 * unit, radius + unit), *super().panel(box, unit, radius)]

    def rail(self, box: Box) -> list[Shape]:
        return [chrome_stripes(*box)]

    def medallion(self, x: float, y: float, radius: float, colour: str) -> list[Shape]:
        out = radius * 1.3
        rim = chrome_frame(x - out, y - out, 2 * out, 2 * out, radius * 0.18, out)
        return [placed(_orb(self.highlight), x, y, 2 * out), rim]

    def halo(self, middle: float, radius: float, unit: float) -> list[Shape]:
        out = radius + 4.5 * unit
        return [chrome_frame(middle - out, middle - out, 2 * out, 2 * out, 7 * unit, out)]

    def strip(self, length: float, height: float) -> list[Shape]:
        shapes, pixel = bands(Box(0, 0, length, height), fade(mix(self.main, WHITE, 0.35), self.main, 6)), height / 4
        steps = (
            paths.box(n * pixel, height - (row + 1) * pixel, pixel * 0.84, pixel * 0.84)
            for n in range(math.ceil(length / pixel))
            for row in range((1, 2, 3, 2, 1, 1, 0, 0, 0, 0, 0, 0)[n % 12])
        )
        shapes.append(Path(tuple(part for step in steps for part in step), Paint(self.highlight)))
        for n in range(math.ceil(length / height / 3)):
            shapes.append(
                placed(_bubble(_SILVER if n % 2 else self.accent), (n * 3 + 2.2) * height, height / 2, height * 0.8)
            )
        return shapes

    def motif(self, which: int) -> Group:
        return _bubble(self.main if which else self.accent)


THEME = Millennium("#0fadd2", "#74bf1c")


@lru_cache(maxsize=32)
def _bubble(colour: str) -> Group:
    """Dark at its rim, glowing low down, with the light of a window at the top."""
    shades = fade(mix(colour, _DEEP, 0.35), colour, 4) + fade(colour, mix(colour, WHITE, 0.7), 7)
    shapes: list[Shape] = [Circle(0, n * 2.6, 50 - n * 3.4, Paint(shade)) for n, shade in enumerate(shades)]
    shapes += [
        Path(traced("M-30 -22C-24 -47 24 -47 30 -22C24 -10 -24 -10 -30 -22Z"), Paint(mix(colour, WHITE, 0.68))),
        Path(traced("M-22 -30C-14 -44 14 -44 22 -30C14 -23 -14 -23 -22 -30Z"), Paint(WHITE)),
        Circle(0, 0, 49, Paint(None, mix(colour, WHITE, 0.8), 2.5)),
    ]
    return Group(tuple(shapes), key=f"bubble-{colour}")


@lru_cache(maxsize=8)
def _orb(colour: str) -> Group:
    """A bubble whose shine keeps clear of what is drawn on it."""
    shades = fade(mix(colour, "#1d7a12", 0.55), colour, 8) + fade(colour, mix(colour, WHITE, 0.7), 12)
    shapes: list[Shape] = [Circle(0, n * 0.9, 50 - n * 1.45, Paint(shade)) for n, shade in enumerate(shades)]
    shapes += [Path(bow((0, 0), 41, *ends), Paint(None, WHITE, 4, round=True)) for ends in ((-62, -14), (-3, 1))]
    return Group(tuple(shapes), key=f"orb-{colour}")

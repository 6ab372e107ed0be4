"""Party: balloons, bunting and streamers, warm and bright, with room for a face."""

import math
from functools import lru_cache

from cards.printing.art.grounds import placed, scattered
from cards.printing.art.ornaments import rays
from cards.printing.art.paths import bow, polar, polygon, polyline, star, traced
from cards.printing.faces.emblem_side import Emblem
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Circle, Group, Paint, Path, Picture, Rect, Shape
from cards.printing.themes.colours import WHITE, legible, mix, readable
from cards.printing.themes.illustrated import SCREEN, Illustrated
from cards.printing.themes.theme import Plate, round_title, square

_PLUM, _SUNNY, _BLUE = "#351540", "#ffe9a8", "#3d8be0"


class Party(Illustrated):
    ink, paper, highlight, extra = _PLUM, "#fffdf8", "#ffc933", "#12a8a0"
    heading, bold, signs = "titan", "display", "display"
    tilt, has_room_for_a_face, dimming = -5, True, 0.8
    css = {
        "backdrop-place": "center top / cover fixed",
        "headline-shadow": "0 0.08em 0 var(--main)",
        "paper-radius": "1.3rem",
        "paper-shadow": "0 0 0 0.24rem var(--main)",
    }

    @property
    def row_colours(self) -> tuple[str, ...]:
        return self._colours

    @property
    def _colours(self) -> tuple[str, ...]:
        return self.main, self.extra, self.highlight, self.accent, _BLUE

    def pattern(self, box: Box, unit: float, colour: str) -> list[Shape]:
        return [Rect(*box, Paint(self._wall(colour))), *self._decorations(box, unit)]

    def _wall(self, colour: str) -> str:
        return _SUNNY if colour == self.main else mix(colour, WHITE, 0.8)

    def _decorations(self, box: Box, unit: float) -> list[Shape]:
        shapes = self._confetti(box, unit)
        for n, (at, chance) in enumerate(scattered(box, 40 * unit)):
            colour = self._colours[n * 2 % 5]
            if n % 3:
                shapes.append(placed(_balloon(colour), *at, chance.uniform(24, 32) * unit, chance.uniform(-16, 16)))
            else:
                shapes.append(placed(_streamer(colour), *at, 32 * unit, chance.uniform(-60, 60)))
        return [*shapes, *self._bunting(box.x, box.right, box.y + unit, 13 * unit)]

    def _confetti(self, box: Box, unit: float, hidden: Box | None = None, gap: float = 12) -> list[Shape]:
        return list(_confetti(self._colours, box, unit, hidden, gap))

    def _bunting(self, left: float, right: float, top: float, size: float, sag: float = 0.7) -> list[Shape]:
        """Flags `size` wide, on a string that hangs in swags of about seven."""
        swags = max(1, round((right - left) / size / 7.5))
        span = (right - left) / swags
        count, drop = max(1, round(span / size / 1.08)), size * sag
        shapes: list[Shape] = []
        for swag in range(swags):
            start = left + swag * span
            for n in range(count):
                along = (n + 0.5) / count
                slope = math.degrees(math.atan(4 * drop * (1 - 2 * along) / span))
                at = start + along * span, top + 4 * drop * along * (1 - along)
                shapes.append(placed(_flag(self._colours[(swag * count + n) % 5], n % 3), *at, size, slope))
            low = top + drop * 4 / 3
            string = (("M", start, top), ("C", start + span / 3, low, start + span * 2 / 3, low, start + span, top))
            shapes.append(Path(string, Paint(None, self.ink, size * 0.05)))
        return shapes

    def scene(self, whole: Box, art: Box, unit: float, colour: str) -> list[Shape]:
        (x, y), reach = art.middle, min(art.width, art.height) * 0.5
        shapes: list[Shape] = [
            Rect(*whole, Paint(self._wall(colour))),
            rays(whole, (x, y), mix(self._wall(colour), colour, 0.18), 12),
        ]
        shapes += self._confetti(whole, unit, gap=15)
        for side in (-1, 1):
            shapes.append(placed(_streamer(self.extra), x + side * reach * 1.3, y + reach * 1.5, 60 * unit, side * 8))
            bunch = ((1.25, 0.5, 36, _BLUE), (1.2, -0.25, 42, colour), (0.95, 0.3, 40, self.highlight))
            for across, down, size, tint in bunch:
                tint = self.extra if side > 0 and tint == self.highlight else tint
                shapes.append(
                    placed(_balloon(tint), x + side * across * reach, y + down * reach, size * unit, side * 13)
                )
        return [*shapes, *self._bunting(whole.x, whole.right, art.y - 18 * unit, 19 * unit, 0.5)]

    def emblem(self, frame: Frame, emblem: Emblem, colour: str, art: Box) -> list[Shape]:
        if not frame.logo:
            return super().emblem(frame, emblem, colour, art)
        unit, photo = frame.unit, square(0, 0, min(art.width, art.height) * 0.8)
        mount = Rect(*photo.inset(-4 * unit), Paint(WHITE, colour, 1.6 * unit), 3 * unit)
        x, y = art.middle
        return [Group((mount, Picture(*photo, frame.logo)), x, y + 3 * unit, -4)]

    def card_ground(self, frame: Frame, colour: str, hidden: Box | None) -> list[Shape]:
        unit, whole = frame.unit, frame.whole
        shapes = [Rect(*whole, Paint(self._wall(colour))), *self._confetti(whole, unit * 0.85, hidden, 9.5)]
        for n, (across, down) in enumerate(((0, 0.3), (1, 0.42), (0, 0.68), (1, 0.8))):
            x = abs(across * frame.width - 3.2 * unit)
            shapes.append(placed(_streamer(self._colours[n + 1]), x, frame.height * down, 38 * unit))
        shapes += self._bunting(-4 * unit, frame.width + 4 * unit, 0, 10 * unit, 0.3)
        foot = frame.panel.bottom + unit
        return [*shapes, *self._bunting(frame.border, frame.width - frame.border, foot, 6.5 * unit, 0)]

    def card_head(self, frame: Frame, text: Box, free: Box, ground: str) -> Plate:
        unit, label = frame.unit, round_title(text, frame.unit)
        colour = readable(ground, WHITE) if self.on(ground) == WHITE else ground
        right, notch = label.right + 3 * unit, (label.right - unit, label.middle[1])
        corners = [(label.x, label.y), (right, label.y), notch, (right, label.bottom), (label.x, label.bottom)]
        balloons: list[Shape] = [
            placed(_balloon(tint), free.right - along * unit, down * unit, 21 * unit, lean)
            for along, down, lean, tint in ((22, 18, -14, self.extra), (9, 16, 10, self.other(ground)))
            if (along + 12) * unit < free.width
        ]
        ribbon = Path(polygon(corners), Paint(colour, WHITE, unit, round=True))
        return Plate([self.over_the_panel(frame, balloons, 1.6 * unit), ribbon], legible(colour, WHITE, self.ink))

    def plate(self, box: Box, unit: float) -> Plate:
        """A label with a scalloped edge, like a cake's paper."""
        colour = readable(self.accent, WHITE)
        across, down = (max(1, round(side / (7 * unit))) for side in (box.width, box.height))
        edge = [(box.x + n * box.width / across, y) for n in range(across + 1) for y in (box.y, box.bottom)]
        edge += [(x, box.y + n * box.height / down) for n in range(1, down) for x in (box.x, box.right)]
        shapes: list[Shape] = [Circle(*at, 4 * unit, Paint(WHITE)) for at in edge]
        return Plate([*shapes, Rect(*box, Paint(colour), 2 * unit)], WHITE)

    def panel(self, box: Box, unit: float, radius: float) -> list[Shape]:
        return [Rect(*box.inset(-1.7 * unit), Paint(self.ink), radius + 1.7 * unit), *super().panel(box, unit, radius)]

    def medallion(self, x: float, y: float, radius: float, colour: str) -> list[Shape]:
        """A rosette."""
        return [
            Path(star((x, y), radius * 1.36, radius * 1.22, 24), Paint(colour, colour, radius * 0.06, round=True)),
            *(Circle(*polar((x, y), radius * 1.12, n * 15), radius * 0.04, Paint(WHITE)) for n in range(24)),
            Circle(x, y, radius, Paint(WHITE)),
        ]

    def board_centre(self, radius: float) -> Plate:
        ground = Circle(0, 0, radius, Paint(self.highlight))
        return Plate([ground, *self.medallion(0, 0, radius * 0.71, self.main)], self.ink)

    def halo(self, middle: float, radius: float, unit: float) -> list[Shape]:
        """Bunting all the way round."""
        out, centre = radius + 1.5 * unit, (middle, middle)
        flags = (
            placed(_flag(self._colours[n % 5], n % 3), *polar(centre, out, n * 4), out * math.tau / 92, n * 4 + 180)
            for n in range(90)
        )
        return [Circle(*centre, out * 1.085, Paint(WHITE)), *flags]

    def strip(self, length: float, height: float) -> list[Shape]:
        return [
            Rect(0, 0, length, height, Paint(_SUNNY)),
            *self._bunting(0, length, height * 0.04, height * 0.68, 0.22),
        ]

    def motif(self, which: int) -> Group:
        return _balloon(self.main) if which else _scrap(2, self.highlight)

    def screen(self) -> list[Shape]:
        return self._decorations(SCREEN, 4.5)


THEME = Party("#f0503f", "#b92f86")


@lru_cache(maxsize=32)
def _confetti(colours: tuple[str, ...], box: Box, unit: float, hidden: Box | None, gap: float) -> tuple[Shape, ...]:
    return tuple(
        placed(_scrap(chance.randrange(3), chance.choice(colours)), *at, 4.2 * unit, chance.randrange(180))
        for at, chance in scattered(box, gap * unit, hidden)
    )


@lru_cache(maxsize=32)
def _balloon(colour: str) -> Group:
    shade = mix(colour, _PLUM, 0.22)
    shapes = (
        Path(traced("M0 40C-10 56 10 68 0 84C-5 92 -3 98 1 104"), Paint(None, _PLUM, 1.8, round=True)),
        Path(traced("M0 32 7 44H-7Z"), Paint(shade, shade, 2, round=True)),
        Path(traced("M0 -50C46 -50 48 14 0 36C-48 14 -46 -50 0 -50Z"), Paint(shade)),
        Path(traced("M-1 -50C38 -49 38 10 -3 32C-47 11 -45 -50 -1 -50Z"), Paint(colour)),
        Path(bow((-2, -16), 24, -78, -28), Paint(None, mix(colour, WHITE, 0.8), 5.5, round=True)),
    )
    return Group(shapes, key=f"balloon-{colour}")


@lru_cache(maxsize=32)
def _streamer(colour: str) -> Group:
    """A curl of paper, whose far side is darker."""
    far = "".join(f"M7 {y}C7 {y + 5} -7 {y + 5} -7 {y + 10}" for y in range(-40, 50, 20))
    near = "".join(f"M-7 {y}C-7 {y + 5} 7 {y + 5} 7 {y + 10}" for y in range(-50, 50, 20))
    sides = ((far, mix(colour, _PLUM, 0.3)), (near, colour))
    return Group(tuple(Path(traced(way), Paint(None, c, 5, round=True)) for way, c in sides), key=f"streamer-{colour}")


@lru_cache(maxsize=64)
def _flag(colour: str, kind: int) -> Group:
    """Hanging from (0, 0): plain, spotted or striped."""
    shapes: list[Shape] = [Path(polygon([(-48, 0), (48, 0), (0, 108)]), Paint(colour))]
    if kind == 1:
        shapes.append(Path(traced("O-20 17 7 O20 17 7 O0 40 7 O0 72 6"), Paint(WHITE)))
    elif kind == 2:
        stripes = polyline([(-36, 25), (36, 25)]) + polyline([(-23, 54), (23, 54)])
        shapes.append(Path(stripes, Paint(None, mix(colour, WHITE, 0.75), 9)))
    return Group(tuple(shapes), key=f"flag-{colour}-{kind}")


@lru_cache(maxsize=64)
def _scrap(kind: int, colour: str) -> Group:
    """A piece of confetti: a dot, a slip or a star."""
    outline = (traced("O0 0 30"), traced("M-45 -16H45V16H-45Z"), star((0, 0), 55, 25, 5))[kind]
    return Group((Path(outline, Paint(colour)),), key=f"scrap-{kind}-{colour}")

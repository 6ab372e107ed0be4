"""Diner, of the 1950s: chequers and chrome, a convertible and a juke box."""

import math

from cards.printing.art import ornaments
from cards.printing.art.icons import icon
from cards.printing.art.ornaments import chequered_frame, chequers, chrome_frame, chrome_stripes, rays, sparkle
from cards.printing.art.paths import bow, traced
from cards.printing.faces.emblem_side import Emblem
from cards.printing.faces.frame import Frame
from cards.printing.shapes import MM, Box, Circle, Group, Paint, Path, Rect, Shape
from cards.printing.themes.colours import WHITE, mix
from cards.printing.themes.theme import Plate, Theme, round_title, square

_SILVER, _GLASS = "#dfe4e8", "#d9f3f7"


class Diner(Theme):
    ink, paper, highlight, extra = "#1c1a1b", "#fff6e0", "#ffc93c", "#c5ccd3"
    heading, bold = "script", "display"
    tilt = -7
    css = {
        "backdrop": "repeating-conic-gradient(#ffffff09 0 25%, #0000 0 50%)",
        "backdrop-place": "0 0 / 5rem 5rem",
        "headline-shadow": "0.06em 0.06em 0 var(--main)",
    }

    def pattern(self, box: Box, unit: float, colour: str) -> list[Shape]:
        floor = box._replace(y=box.bottom - 11 * unit, height=11 * unit)
        trim = chrome_stripes(box.x, floor.y - 3.5 * unit, box.width, 3.5 * unit)
        return [Rect(*box, Paint(colour)), rays(box, box.middle, mix(colour, WHITE, 0.16)), *self.band(floor), trim]

    def plate(self, box: Box, unit: float) -> Plate:
        shapes: list[Shape] = [Rect(*box, Paint(self.ink), 9 * unit), chrome_frame(*box, 2.6 * unit, 9 * unit)]
        return Plate(shapes, self.paper, self.highlight)

    def panel(self, box: Box, unit: float, radius: float) -> list[Shape]:
        return [chrome_frame(*box.inset(-unit), 2.6 * unit, radius + unit), *super().panel(box, unit, radius)]

    def band(self, box: Box, on_ink: bool = False) -> list[Shape]:
        rows = round(2 * box.height / min(box.width, box.height))
        return [chequers(*box, rows, self.paper) if on_ink else chequers(*box, rows, self.ink, self.paper)]

    def rail(self, box: Box) -> list[Shape]:
        return [chrome_stripes(*box)]

    def card_ground(self, frame: Frame, colour: str, hidden: Box | None) -> list[Shape]:
        unit, whole = frame.unit, frame.whole
        side = frame.width / round(frame.width / (5.6 * unit))
        spare = math.ceil(frame.bleed / side / 2) * 2
        floor = Box(-spare * side, frame.height - 4 * side, frame.width + 2 * spare * side, (4 + spare) * side)
        return [
            Rect(*whole, Paint(colour)),
            chequers(*floor, rows=4 + spare, dark=self.ink, light=self.paper),
            chrome_stripes(whole.x, floor.y - 3.5 * unit, whole.width, 3.5 * unit),
        ]

    def card_title(self, frame: Frame, text: Box, ground: str, on_picture: bool) -> Plate:
        plate, unit = super().card_title(frame, text, ground, on_picture), frame.unit
        start, end = round_title(text, unit).right + unit, frame.width + frame.bleed
        trim = Paint(stroke=mix(ground, WHITE, 0.8), width=1.2 * unit, round=True)
        for step in () if on_picture else (-1, 0, 1):
            level = text.middle[1] + step * 3.2 * unit
            plate.shapes.append(Path((("M", start + (1 - step) * 3 * unit, level), ("L", end, level)), trim))
        return plate

    def number_edge(self, unit: float) -> float:
        return 0.8 * unit

    def emblem_side(self, frame: Frame, emblem: Emblem, colour: str, inner: Box, art: Box, words: Box) -> Plate:
        unit = frame.unit
        columns, rows = (2 * round(side / (14 * unit)) + 1 for side in (frame.width, frame.height))
        wide, tall = frame.width / columns, frame.height / rows
        spare = 2 * int(frame.bleed / min(wide, tall) / 2 + 1)
        floor = (-spare * wide, -spare * tall, (columns + 2 * spare) * wide, (rows + 2 * spare) * tall)
        inner = Box(2 * wide, 2 * tall, frame.width - 4 * wide, frame.height - 4 * tall)
        x, y = art.middle
        shapes: list[Shape] = [
            Group((chequers(*floor, rows + 2 * spare, self.ink, self.paper),), clip=frame.whole),
            Rect(*inner, Paint(colour)),
            rays(inner, (x, y + art.height * 0.1), mix(colour, WHITE, 0.16 if emblem.convertible else 0.4)),
            chrome_frame(*inner, 3.4 * unit, 2 * unit),
        ]
        if emblem.is_chosen:
            radius = min(art.width, art.height) * 0.44
            rings = ((1, self.ink), (0.96, _SILVER), (0.88, self.ink), (0.85, self.highlight), (0.77, self.paper))
            shapes += [Circle(x, y, radius * share, Paint(fill)) for share, fill in rings]
            shapes.append(icon(emblem.icon, x, y, radius, self.ink))
        elif emblem.convertible:
            radius = min(art.width, art.height) * 0.44
            shapes += [
                Circle(x, y, radius, Paint(self.ink)),
                icon("record", x, y, radius * 2.04, mix(self.ink, WHITE, 0.22)),
                Circle(x, y, radius * 0.37, Paint(self.highlight)),
                Circle(x, y, radius * 0.05, Paint(self.ink)),
                Circle(x, y, radius, Paint(None, self.paper, 1.6 * unit)),
                _convertible(x, art.bottom + 4 * unit, min(art.width * 1.02, art.height * 1.6), self.accent, self),
            ]
        else:
            shapes.append(_juke_box(x, art.bottom + 5 * unit, min(art.height + 2 * unit, art.width * 1.3), self))
        for across, down, size in ((0.06, 0.12, 17), (0.94, 0.2, 13), (0.87, 0.04, 8), (0.03, 0.32, 8)):
            shapes.append(sparkle(art.x + art.width * across, art.y + art.height * down, size * unit, WHITE))
        plate = self.plate(words, unit)
        return plate._replace(shapes=shapes + plate.shapes)

    def vignette(self, box: Box, unit: float, colour: str, other: str) -> tuple[list[Shape], Box]:
        x, tint = box.middle[0], mix(other, WHITE, 0.3 if other == self.accent else 0.72)
        width = min(box.width * 0.92, box.height * 1.25)
        height = min(box.height * 0.92, width * 1.3)
        sunburst = rays(box, (x, box.bottom - height * 0.3), mix(tint, WHITE, 0.45))
        shapes: list[Shape] = [Rect(*box, Paint(tint)), sunburst]
        bands = (self.ink, self.main, self.highlight, self.paper)
        for n, (inset, band) in enumerate(zip((0, 0.012, 0.075, 0.125), bands, strict=True)):
            by = inset * width
            arch = Box(x - width / 2 + by, box.bottom - height + by, width - 2 * by, height - by)
            shapes.append(ornaments.arch(*arch, Paint(band, self.ink if n > 1 else None, 0.5 * unit)))
        for across, down, size in ((0.09, 0.25, 15), (0.92, 0.38, 12), (0.86, 0.16, 7)):
            shapes.append(sparkle(box.x + box.width * across, box.y + box.height * down, size * unit, WHITE))
        return shapes, square(x, box.bottom - height * 0.44, min(width * 0.8, height * 0.9) * 0.56)

    def round_board_ground(self, side: float, radius: float, corner: float, edge: float) -> list[Shape]:
        shapes = [
            *super().round_board_ground(side, radius, corner, edge),
            Rect(3 * MM, 3 * MM, side - 6 * MM, side - 6 * MM, Paint(None, self.paper, 6 * MM)),
            chequered_frame(0, 0, side, side, 3 * MM, 2, self.ink),
        ]
        for along in (edge + corner * 1.3, side - edge - corner * 1.3):
            for out in (edge + corner * 0.2, side - edge - corner * 0.2):
                shapes += (sparkle(*at, corner * 0.25, self.paper) for at in ((along, out), (out, along)))
        return shapes

    def track_border(self, width: float, height: float, border: float, bed: Box) -> list[Shape]:
        return [
            Rect(0, 0, width, height, self.area(self.paper)),
            chequered_frame(0, 0, width, height, 5.6 * MM, 2, self.ink),
            *self.track_bed(bed),
            chrome_frame(*bed.inset(-1.3 * MM), 3 * MM, 4 * MM),
        ]

    def track_field(self, box: Box) -> list[Shape]:
        return [Rect(*box, Paint(self.paper), 3 * MM), chrome_frame(*box, 3 * MM, 3 * MM)]

    def banner(self, whole: Box, words: Box) -> tuple[Plate, Box]:
        plate, _ = super().banner(whole, words)
        sparkles = ((0.06, 10, 11), (0.12, 16, 6), (0.94, 13, 11), (0.88, 7, 6))
        shapes = [
            *plate.shapes,
            chequers(0, whole.height - 5 * MM, whole.width, 5 * MM, 2, self.ink, self.paper),
            chrome_stripes(0, whole.height - 6.5 * MM, whole.width, 1.5 * MM),
            *(sparkle(whole.width * at, down * MM, size * MM, self.paper) for at, down, size in sparkles),
        ]
        return plate._replace(shapes=shapes), words._replace(y=1.5 * MM, height=whole.height - 9 * MM)

    def pawn_trim(self, foot: Box, colour: str) -> list[Shape]:
        return self.band(foot)


THEME = Diner("#cf1f2e", "#8fdcc2")


def _convertible(x: float, y: float, width: float, body: str, theme: Theme) -> Group:
    """Side on, with its wheels standing on (x, y)."""

    def part(path: str, fill: str | None, line: float = 1.8) -> Path:
        return Path(traced(path), Paint(fill, theme.ink if line else None, line, round=True))

    shapes: list[Shape] = [
        part("M62 38Q60 25 68 25Q75 25 77 38Z M90 38Q87 22 95 22Q103 22 105 38Z", theme.paper),
        part("M117 38 112 26", None, 2.6),
        part("M121 37 114 15Q122 14 128 19L141 37Z", _GLASS),
        part("M6 25Q0 27 1 31Q2 35 9 35Z", theme.highlight),
        part(
            "M3 17Q28 28 54 35Q78 39 122 37C150 34 178 34 193 37Q197 38 194 42L196 62H10Q6 50 12 41Z",
            body,
        ),
        part("M8 25Q40 41 116 48Q60 53 11 51Q10 45 12 41Z", theme.paper, 1.3),
        part("M116 48Q150 44 186 45", None, 1.3),
        part("M86 39V45 M86 52V61 M130 37Q133 50 128 61 M92 43H99", None, 1.1),
        part("M193 40Q201 41 200 46Q199 50 194 50Z", theme.highlight, 1.4),
        part("M4 55H24Q27 60 24 65H8Q1 63 4 55Z M178 56H199Q203 63 196 65H178Q175 60 178 56Z", _SILVER, 1.5),
    ]
    for axle in (50, 156):
        tyre = ((16.5, theme.ink), (11, WHITE), (7.4, theme.ink), (6.2, _SILVER), (2.2, theme.main))
        shapes += [Circle(axle, 63, radius, Paint(fill)) for radius, fill in tyre]
    return Group((Group(tuple(shapes), -101, -79),), x, y, scale=width / 202)


def _juke_box(x: float, y: float, height: float, theme: Theme) -> Group:
    """Standing on (x, y)."""
    ink, line = theme.ink, Paint(stroke=theme.ink, width=1.4, round=True)

    def filled(fill: str) -> Paint:
        return Paint(fill, ink, 1.4, round=True)

    shapes: list[Shape] = [
        ornaments.arch(0, 4, 100, 132, Paint(theme.main, ink, 2.2, round=True)),
        ornaments.arch(8, 12, 84, 124, filled(theme.highlight)),
        ornaments.arch(15, 19, 70, 117, filled(theme.paper)),
        Path(bow((50, 54), 46, -72, -24), Paint(stroke=mix(theme.main, WHITE, 0.7), width=2, round=True)),
        ornaments.arch(21, 25, 58, 38, filled(_GLASS)),
        Group((Circle(50, 52, 20, Paint(theme.highlight)), icon("record", 50, 52, 46, ink)), clip=(21, 25, 58, 38)),
        Rect(15, 63, 70, 19, filled(_SILVER)),
        *(Rect(20 + n * 15.5, 66, 13.5, 5.5, Paint(WHITE, ink, 0.7)) for n in range(4)),
        *(Circle(23 + n * 7.7, 76.7, 2, Paint(theme.main)) for n in range(8)),
        Path(traced("M27 88H73V107A50 107 23 90 270Z"), filled(theme.main)),
        *(Path(traced(f"M{left} 88V{107 + (529 - (left - 50) ** 2) ** 0.5}"), line) for left in (34, 42, 50, 58, 66)),
        Circle(50, 106, 9.5, filled(_SILVER)),
        icon("star", 50, 105.6, 13, theme.main),
        *(Rect(left, top, 21, 6, filled(_SILVER), 3) for left in (-3, 82) for top in (62, 68, 74)),
        Path(traced("M41 2Q50 -4 59 2L55 20H45Z"), filled(_SILVER)),
        Path(traced("M50 1V19"), line),
        Rect(-4, 132, 108, 8, filled(ink), 2),
    ]
    return Group((Group(tuple(shapes), -50, -140),), x, y, scale=height / 142)

"""The middle of the Fonz board: the title between the piles, the drag strip, and the party table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cards.games.fonz.printed import track
from cards.games.fonz.printed.emblems import pile_colour
from cards.games.fonz.printed.wording import with_sums_whole
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import effect_words, throws_words
from cards.games.fonz.rules.effects import Outcome
from cards.games.fonz.rules.spec import MAX_STRIP, FonzSpec
from cards.language import say
from cards.printing.art.icons import icon
from cards.printing.art.ornaments import (
    arch,
    chequers,
    die_face,
    juke_box_arch,
    sparkle,
)
from cards.printing.art.paths import polyline
from cards.printing.boards.board import Spot, box_spot
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Group, Paint, Path, Picture, Rect, Shape
from cards.printing.sizes import Size
from cards.printing.themes import WHITE, mix, readable
from cards.terms import has_plain_art

SIDE = 350 * MM
PAD = 13 * MM
#: A lane's width, and the least length of one of its spaces.
LANE, STEP = 25 * MM, 20 * MM
#: The start and the finish are longer, to hold their words.
END = 32 * MM
TITLE_WIDTH, TITLE_HEIGHT = 140 * MM, 120 * MM
TABLE_WIDTH, TABLE_HEIGHT = 324 * MM, 118 * MM
ASPHALT = "#3a3639"


def strip_length(spec: FonzSpec) -> int:
    return min(max(spec.rules.strip_length, 0), MAX_STRIP)


def least_size(spec: FonzSpec, card: Size) -> tuple[float, float]:
    width = max(SIDE, strip_length(spec) * STEP + 2 * (END + PAD), TITLE_WIDTH + 2 * card.width + 5 * PAD)
    return width, max(SIDE, 2 * (card.height + 2.5 * PAD + LANE))


def party_words(row: Outcome) -> str:
    """The editor's text, followed by what happens unless the text already gives those numbers."""
    effect = effect_words(row.effects)
    if not row.text or not row.effects:
        return row.text or effect
    numbers = set(re.findall(r"\d+", effect))
    said = effect.casefold() in row.text.casefold() or (numbers and numbers <= set(re.findall(r"\d+", row.text)))
    return row.text if said else f"{row.text} {effect}"


class Field:
    def __init__(self, spec: FonzSpec, pen: Pen, box: track.Box, card: Size) -> None:
        self.spec, self.pen, self.theme = spec, pen, pen.theme
        self.left, self.top, self.width, self.height = box
        self.middle = self.left + self.width / 2
        self.lanes: tuple[tuple[Spot, ...], ...] = ()
        road = self.top + self.height / 2 - LANE
        half = road - self.top
        self.shapes = [
            *self.theme.track_field(Box(*box).inset(1.2 * MM)),
            Group(
                tuple(self._sign() if has_plain_art() else self._arch()), self.middle, self.top + half / 2 - 1.5 * MM
            ),
            *self._piles(card, self.top + half / 2),
            *self._strip(road),
            *self._table(road + 2 * LANE + (half - TABLE_HEIGHT) / 2 + 3 * MM),
        ]

    def _sign(self) -> Iterator[Shape]:
        """The theme's own plate, drawn about its middle."""
        theme, pen, logo = self.theme, self.pen, self.spec.look.logo
        sign = Box(-TITLE_WIDTH / 2, -TITLE_HEIGHT / 2, TITLE_WIDTH, TITLE_HEIGHT).inset(4 * MM)
        shapes, colour, _ = theme.board_title(sign)
        yield from shapes
        if logo:
            yield Rect(-24 * MM, -48 * MM, 48 * MM, 32 * MM, Paint(WHITE), 3 * MM)
            yield Picture(-22 * MM, -46 * MM, 44 * MM, 28 * MM, logo)
        else:
            yield Circle(0, -31 * MM, 16 * MM, pen.area(theme.highlight, 0.8 * MM))
            yield icon(terms.POINTS.icon, 0, -31 * MM, 21 * MM, theme.ink)
        for side in (-1, 1):
            yield sparkle(side * 36 * MM, -33 * MM, 13 * MM, colour)
        room = (sign.width - 18 * MM, 46 * MM)
        yield pen.label(self.spec.title, 0, 11 * MM, *room, 36 * MM, colour, theme.heading, angle=theme.tilt / 2)
        yield pen.label(self._goal(), 0, 43 * MM, room[0] - 10 * MM, 10 * MM, 6.5 * MM, colour)

    def _goal(self) -> str:
        return say("First to {points}", points=terms.POINTS.counted(self.spec.rules.goal)).upper()

    def _arch(self) -> Iterator[Shape]:
        """A juke box arch, drawn about its middle."""
        theme, pen, look = self.theme, self.pen, self.spec.look
        left, top, band = -TITLE_WIDTH / 2, -TITLE_HEIGHT / 2, 4.5 * MM
        if theme.saves_ink:
            for inset in (0, band):
                yield arch(left + inset, top + inset, TITLE_WIDTH - 2 * inset, TITLE_HEIGHT - inset, pen.area(WHITE))
        else:
            colours = (theme.main, theme.highlight, theme.accent, theme.ink)
            yield arch(left, top, TITLE_WIDTH, TITLE_HEIGHT, pen.area(theme.ink, 1.6 * MM))
            yield juke_box_arch(left, top, TITLE_WIDTH, TITLE_HEIGHT, colours, band)
        foot = Box(left - 4 * MM, -top - 4 * MM, TITLE_WIDTH + 8 * MM, 6 * MM)
        yield from theme.rail(foot) or [Rect(*foot, pen.area(theme.ink), 2 * MM)]
        light, glow = pen.over(theme.ink), pen.tone(theme.highlight)
        if look.logo:
            yield Rect(-22 * MM, -39 * MM, 44 * MM, 30 * MM, Paint(WHITE), 3 * MM)
            yield Picture(-20 * MM, -37 * MM, 40 * MM, 26 * MM, look.logo)
        else:
            yield icon(terms.MARKER.icon, 0, -26 * MM, 29 * MM, pen.tone(mix(theme.accent, WHITE, 0.2)))
        for side in (-1, 1):
            yield from theme.sign_ornaments(side)
        yield pen.label(
            self.spec.title, 0, 15 * MM, 100 * MM, 46 * MM, 42 * MM, light, theme.heading, angle=-5, shadow=theme.main
        )
        yield pen.label(self._goal(), 0, 47 * MM, 100 * MM, 9 * MM, 6.5 * MM, glow)

    def _piles(self, card: Size, y: float) -> Iterator[Shape]:
        pen, rim = self.pen, 3 * MM
        reach = (self.width + TITLE_WIDTH) / 4
        for side, (pile, name) in zip((-1, 1), terms.PILE_TERMS.items(), strict=True):
            x, colour = self.middle + side * reach, pile_colour(self.theme, pile)
            left, top, words = x - card.width / 2, y - card.height / 2, pen.over(colour)
            outer = (left - rim, top - rim, card.width + 2 * rim, card.height + 2 * rim)
            yield Rect(*outer, pen.area(colour, 1.2 * MM), 6 * MM)
            yield Rect(left, top, card.width, card.height, Paint(None, words, 1.5, (7, 6)), 3.5 * MM)
            size = min(card.width * 0.62, card.height * 0.44)
            yield icon(name.icon, x, y - card.height * 0.17, size, words)
            room = (card.width * 0.86, card.height * 0.34)
            yield pen.label(name.label, x, y + card.height * 0.24, *room, 13 * MM, words, self.theme.heading)

    def _strip(self, top: float) -> Iterator[Shape]:
        pen, theme, count = self.pen, self.theme, strip_length(self.spec)
        left, width = self.left + PAD, self.width - 2 * PAD
        step = (width - 2 * END) / max(count, 1)
        edges = [left, *(left + END + n * step for n in range(count + 1)), left + width]
        self.lanes = tuple(
            tuple(box_spot(a, top + lane * LANE, b - a, LANE) for a, b in pairwise(edges)) for lane in range(2)
        )
        road = mix(theme.ink, WHITE, 0.14) if has_plain_art() else ASPHALT
        paint, middle = pen.over(road), top + LANE
        yield Rect(left, top, width, 2 * LANE, pen.area(road, 1.2 * MM), 2 * MM)
        yield Rect(left, top, END, 2 * LANE, pen.area(theme.main, 1.2 * MM), 2 * MM)
        yield Rect(edges[-2], top, END, 2 * LANE, pen.area(theme.highlight, 1.2 * MM), 2 * MM)
        if has_plain_art():
            for y in (middle - 15 * MM, middle, middle + 15 * MM):
                yield icon("star", edges[-2] + 7 * MM, y, 8 * MM, theme.ink)
        else:
            yield chequers(edges[-2], top, 10 * MM, 2 * LANE, 10, theme.ink, WHITE)
        lines = tuple(part for x in edges[2:-2] for part in polyline([(x, top + 2 * MM), (x, middle + LANE - 2 * MM)]))
        if lines:
            yield Path(lines, Paint(None, paint, 1.4))
        centre_line = polyline([(edges[1] + step / 4, middle), (edges[-2], middle)])
        yield Path(centre_line, Paint(None, pen.tone(theme.highlight), 1.2 * MM, (step / 2, step / 2)))
        for number in range(1, count + 1):
            for spot in (self.lanes[0][number], self.lanes[1][number]):
                yield pen.line(str(number), spot.x, spot.y, 9 * MM, paint)
        racer, on_start = terms.DRAG if has_plain_art() else terms.CRUISIN, pen.over(theme.main)
        for lane in self.lanes:
            yield icon(racer.icon, left + 22 * MM, lane[0].y, 15 * MM, on_start)
        yield pen.label(say("START"), left + 7.5 * MM, middle, 42 * MM, 12 * MM, 11 * MM, on_start, angle=-90)
        yield pen.label(say("FINISH"), edges[-2] + 21 * MM, middle, 42 * MM, 14 * MM, 11 * MM, theme.ink, angle=90)
        yield Rect(self.middle - 34 * MM, top - 9 * MM, 68 * MM, 12 * MM, pen.area(WHITE, 1 * MM), 6 * MM)
        name = terms.STRIP.label if terms.STRIP.is_own else say("Drag Strip")
        yield pen.label(name, self.middle, top - 3.3 * MM, 60 * MM, 10 * MM, 8.5 * MM, theme.ink, theme.heading)

    def _table(self, top: float) -> Iterator[Shape]:
        pen, theme, spec = self.pen, self.theme, self.spec
        left, head = self.middle - TABLE_WIDTH / 2, 16 * MM
        name = next((space.shown for space in spec.spaces if space.kind == "party"), terms.PARTY.label)
        yield Rect(left, top, TABLE_WIDTH, TABLE_HEIGHT, pen.area(WHITE, 1.2 * MM), 7 * MM)
        yield Rect(self.middle - 85 * MM, top - 7 * MM, 170 * MM, 21 * MM, pen.area(theme.highlight, 1.2 * MM), 30)
        yield pen.label(name, self.middle, top + 3.5 * MM, 124 * MM, 17 * MM, 13 * MM, theme.ink, theme.heading)
        for side in (-1, 1):
            # The standard popper points outwards.
            tilt = 0 if terms.PARTY.own_icon else min(side, 0) * 90
            yield icon(terms.PARTY.icon, self.middle + side * 72 * MM, top + 3.5 * MM, 13 * MM, theme.ink, tilt)
        covered = {throw for row in spec.party for throw in range(row.first, row.last + 1)}
        rows = [*spec.party, *(Outcome(throw, throw) for throw in range(1, 7) if throw not in covered)]
        rows.sort(key=lambda row: row.first)
        down = -(-len(rows) // 2)
        width, height = (TABLE_WIDTH - 12 * MM) / 2, (TABLE_HEIGHT - head - 5 * MM) / down
        for index, row in enumerate(rows):
            x, y = left + 6 * MM + index // down * width, top + head + index % down * height
            if index % down:
                rule = polyline([(x + 4 * MM, y), (x + width - 4 * MM, y)])
                yield Path(rule, Paint(None, mix(theme.ink, WHITE, 0.7), 1.6, (0.1, 6), round=True))
            colour, y = readable(theme.main, WHITE), y + height / 2
            if row.first == row.last and 1 <= row.first <= 6:
                yield die_face(row.first, x + 15 * MM, y, 21 * MM, pen.area(colour), pen.over(colour))
            else:
                yield Rect(x + 4.5 * MM, y - 10.5 * MM, 21 * MM, 21 * MM, pen.area(colour), 4 * MM)
                yield pen.line(throws_words(row), x + 15 * MM, y, 9 * MM, pen.over(colour))
            room = (width - 35 * MM, height - 3 * MM)
            words = with_sums_whole(party_words(row))
            yield pen.label(words, x + 31 * MM + room[0] / 2, y, *room, 7.5 * MM, theme.ink, align="start")

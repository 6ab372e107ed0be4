"""The score track, which winds up to the goal: a juke box of records, or a panel in the deck's theme."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.rules.terms import POINTS, SCORE_TRACK
from cards.language import say
from cards.printing.art.icons import icon
from cards.printing.art.ornaments import arch, burst, juke_box_arch, sparkle
from cards.printing.art.paths import polyline
from cards.printing.boards.board import Board, Spot, round_spot
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Path, Rect, Shape
from cards.printing.themes import WHITE, mix, readable
from cards.terms import has_plain_art

WIDTH, HEIGHT, BAND = 180 * MM, 240 * MM, 4.5 * MM
#: The box that holds every record but the goal's.
LEFT, TOP, ACROSS, DOWN = 22 * MM, 88 * MM, 136 * MM, 130 * MM
#: Beyond this the records would be too small to read.
MOST_POINTS = 999


@dataclass(frozen=True)
class JukeBox(Board):
    #: `points[n]`, from 0 to the goal.
    points: tuple[Spot, ...]


def juke_box(spec: FonzSpec, pen: Pen) -> JukeBox:
    goal = min(max(spec.rules.goal, 1), MOST_POINTS)
    columns = math.ceil(math.sqrt(goal))
    rows = math.ceil(goal / columns)
    wide, tall = ACROSS / columns, DOWN / rows
    spots = []
    for points in range(goal):
        row, column = divmod(points, columns)
        column = columns - 1 - column if row % 2 else column
        radius = min(wide * 0.44, tall * 0.44, 22 * MM)
        spots.append(round_spot(LEFT + (column + 0.5) * wide, TOP + DOWN - (row + 0.5) * tall, radius))
    prize = round_spot(WIDTH / 2, 47 * MM, 22 * MM)
    shapes = (
        *(_panel(pen) if has_plain_art() else _cabinet(pen)),
        _groove(pen, spots, prize),
        *(shape for points, spot in enumerate(spots) for shape in _record(pen, points, spot, spec.rules.start_points)),
        *_prize(pen, goal, prize),
    )
    label = say("{points}, from 0 to {goal}", points=POINTS.heading, goal=goal)
    return JukeBox(Drawing(WIDTH, HEIGHT, shapes), pen.fonts, label, (*spots, prize))


def _name() -> str:
    return POINTS.heading if POINTS.is_own else say("Cool Points")


def _panel(pen: Pen) -> Iterator[Shape]:
    theme, whole = pen.theme, Box(0, 0, WIDTH, HEIGHT)
    yield Group(tuple(theme.pattern(whole, 2.2, theme.main)), clip=whole)
    yield Rect(*whole, Paint(None, theme.ink, 1))
    yield from theme.panel(Box(14 * MM, 14 * MM, WIDTH - 28 * MM, HEIGHT - 28 * MM), 2.2, 5 * MM)
    sign = Box(40 * MM, HEIGHT - 21 * MM, WIDTH - 80 * MM, 16 * MM)
    shapes, colour, _ = theme.plate(sign, 1.4)
    yield from shapes
    yield pen.label(_name(), *sign.middle, sign.width - 8 * MM, sign.height - 3 * MM, 30, colour, theme.heading)
    for side in (-1, 1):
        mark = pen.tone(readable(theme.main, theme.paper))
        yield icon(SCORE_TRACK.icon, WIDTH / 2 + side * 50 * MM, 47 * MM, 24 * MM, mark, side * 12)
        yield sparkle(WIDTH / 2 + side * 64 * MM, 26 * MM, 9 * MM, theme.ink)


def _cabinet(pen: Pen) -> Iterator[Shape]:
    theme, edge, foot = pen.theme, 1 * MM, HEIGHT - 18 * MM
    body = (edge, edge, WIDTH - 2 * edge, HEIGHT - 2 * edge)
    if theme.saves_ink:
        yield arch(*body, pen.area(theme.ink, 2 * edge))
        yield arch(3 * BAND, 3 * BAND, WIDTH - 6 * BAND, foot - 3 * BAND, pen.area(WHITE))
    else:
        yield arch(*body, pen.area(theme.ink, 2 * edge))
        yield juke_box_arch(*body, (theme.main, theme.highlight, theme.accent), BAND)
        inset = edge + 3 * BAND
        yield arch(inset, inset, WIDTH - 2 * inset, foot - inset, pen.area(theme.paper, edge))
        for left in (edge, WIDTH - inset):
            for top in (88 * MM, 95 * MM, 160 * MM):
                yield from theme.rail(Box(left, top, 3 * BAND, 4.5 * MM))
    yield Rect(edge, foot, WIDTH - 2 * edge, HEIGHT - foot - edge, pen.area(theme.ink, edge))
    yield from theme.rail(Box(edge, foot - 2 * MM, WIDTH - 2 * edge, 4 * MM))
    for left in (5 * MM, WIDTH - 45 * MM):
        yield from theme.band(Box(left, foot + 5 * MM, 40 * MM, 10 * MM), on_ink=True)
    yield pen.label(_name(), WIDTH / 2, foot + 9.5 * MM, 80 * MM, 14 * MM, 33, pen.over(theme.ink), theme.heading)
    for side in (-1, 1):
        yield icon(SCORE_TRACK.icon, WIDTH / 2 + side * 42 * MM, 55 * MM, 15 * MM, pen.tone(theme.main), side * 14)
        yield sparkle(WIDTH / 2 + side * 57 * MM, 68 * MM, 11 * MM, theme.ink)


def _groove(pen: Pen, spots: list[Spot], prize: Spot) -> Path:
    way = [*((spot.x, spot.y) for spot in spots), (spots[-1].x, 79 * MM), (prize.x, 79 * MM), (prize.x, prize.y)]
    if pen.theme.saves_ink:
        return Path(polyline(way), Paint(None, pen.theme.ink, 2, round=True))
    return Path(polyline(way), Paint(None, mix(pen.theme.accent, WHITE, 0.1), spots[0].length * 0.24, round=True))


def _record(pen: Pen, points: int, spot: Spot, start: int) -> Iterator[Shape]:
    theme, radius = pen.theme, spot.length / 2
    label = theme.highlight if points == start else theme.main
    groove = Paint(None, mix(theme.ink, WHITE, 0.3), radius * 0.015)
    record: tuple[Shape, ...] = (
        Circle(0, 0, radius, pen.area(theme.ink)),
        *(Circle(0, 0, radius * share, groove) for share in (0.7, 0.79, 0.88)),
        Circle(0, 0, radius * 0.6, pen.area(label)),
    )
    if has_plain_art():
        record = (Circle(0, 0, radius * 0.85, pen.area(label, radius * 0.06)),)
    yield Group(record, spot.x, spot.y, key=f"record-{radius:.1f}-{label}")
    size = radius * (0.72 if points < 100 else 0.55)
    if points == start:
        yield pen.line(str(points), spot.x, spot.y - radius * 0.12, size * 0.9, pen.over(label))
        yield pen.line_within(say("START"), spot.x, spot.y + radius * 0.3, radius * 0.9, radius * 0.22, pen.over(label))
    else:
        yield pen.line(str(points), spot.x, spot.y, size, pen.over(label))


def _prize(pen: Pen, goal: int, spot: Spot) -> Iterator[Shape]:
    theme, radius = pen.theme, spot.length / 2
    yield burst(spot.x, spot.y, radius * 1.2, pen.area(theme.highlight, 1 * MM), 18, 0.17)
    # The sunglasses are flat, and other icons fill their square.
    rise, size = (0.52, 0.85) if POINTS.icon == POINTS.standard_icon else (0.6, 0.5)
    yield icon(POINTS.icon, spot.x, spot.y - radius * rise, radius * size, theme.ink)
    yield pen.line(str(goal), spot.x, spot.y + radius * 0.08, radius * 0.8, theme.ink)
    yield pen.line_within(say("WINNER"), spot.x, spot.y + radius * 0.58, radius * 1.3, radius * 0.22, theme.ink)

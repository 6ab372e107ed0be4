"""The trivia board: year rings round a winner's centre."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cards.engine.questions import Category
from cards.games.trivia.printed import surround
from cards.games.trivia.printed.rings import Band, entry_of, lay_out, plate_width
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import JUMP, LONE_COLOUR, ROLL_AGAIN, Ring, TriviaSpec
from cards.language import say, say_count
from cards.printing.art.icons import icon
from cards.printing.art.paths import Outline, Point, arc, bow, polar, sector
from cards.printing.boards.board import Board, Spot, round_spot
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Circle, Drawing, Group, Paint, Path, Rect, Shape, Style
from cards.printing.sizes import Size
from cards.printing.themes import WHITE, mix
from cards.printing.typeset.direction import is_rtl
from cards.printing.typeset.fitting import BASELINE, size_to_fit

MARGIN = 18 * MM
#: The dark line between spaces, and the radius of their corners.
GROUT, ROUNDING = 1.5 * MM, 2.2 * MM
#: A ring with more spaces shows categories by icon alone.
MOST_NAMED = 10
UNKNOWN = Category("?", "#8a8f98", "question")


@dataclass(frozen=True)
class TriviaBoard(Board):
    #: `rings[ring][space]`, numbered as in the deck.
    rings: tuple[tuple[Spot, ...], ...]
    centre: Spot

    @property
    def has_spaces(self) -> bool:
        return bool(self.rings)


def trivia_board(spec: TriviaSpec, pen: Pen, card: Size | None = None) -> TriviaBoard:
    start = _start_of(spec)
    bands, hub = lay_out(spec.rings, start or 0)
    radius = bands[0].outer if bands else hub
    half = radius + MARGIN
    centre = (half, half)
    shapes: list[Shape] = [*surround.ground(spec, pen, 2 * half, radius)]
    if not pen.theme.saves_ink:
        shapes.append(Circle(half, half, radius + 2 * GROUT, Paint(pen.theme.ink)))
    shapes += _spaces(spec, pen, bands, centre)
    for ring, band in zip(spec.rings, bands, strict=True):
        shapes.append(Group(tuple(_signs(spec, pen, ring, band)), half, half))
        shapes.append(Group(tuple(_plate(pen, ring, band, plate_width(spec.rings))), half, half - band.middle))
    shapes.append(Group(tuple(_winners_centre(pen, hub - GROUT)), half, half))
    if start is not None:
        shapes.append(_start_tab(pen, centre, radius, sum(bands[0].bearings[start]) / 2))
    return TriviaBoard(
        Drawing(2 * half, 2 * half, tuple(shapes)),
        pen.fonts,
        say_count(
            len(spec.rings),
            "The board of {deck}: {n} ring round the winner's centre",
            "The board of {deck}: {n} rings round the winner's centre",
            deck=spec.title,
        ),
        tuple(tuple(_spot(centre, band, *bearings) for bearings in band.bearings) for band in bands),
        round_spot(half, half, hub),
    )


def _start_of(spec: TriviaSpec) -> int | None:
    if not spec.rings:
        return None
    if spec.start is not None and 0 <= spec.start < len(spec.rings[0].spaces):
        return spec.start
    return entry_of(spec.rings[0])


def _kind(spec: TriviaSpec, pen: Pen, space: int) -> Category:
    if space == ROLL_AGAIN:
        return Category(terms.ROLL_AGAIN.label, WHITE, terms.ROLL_AGAIN.icon)
    if space == JUMP:
        return Category(terms.JUMP.label, pen.theme.highlight, terms.JUMP.icon)
    return spec.categories[space] if 0 <= space < len(spec.categories) else UNKNOWN


def _spot(centre: Point, band: Band, first: float, last: float) -> Spot:
    bearing, breadth = (first + last) / 2, band.outer - band.inner
    # A straight row of pieces stays on the ring only for as long as the ring has not curved away.
    length = min(math.radians(last - first) * band.middle, 2 * math.sqrt(band.middle * breadth))
    outline = sector(centre, band.inner, band.outer, first, last)
    return Spot(*polar(centre, band.middle, bearing), outline, length, breadth, bearing)


def _spaces(spec: TriviaSpec, pen: Pen, bands: list[Band], centre: Point) -> Iterator[Shape]:
    """One path for each colour, drawn small and fattened by a round pen to give the spaces round corners."""
    theme, plate = pen.theme, plate_width(spec.rings)
    by_colour: dict[str, Outline] = defaultdict(tuple)
    for index, (ring, band) in enumerate(zip(spec.rings, bands, strict=True)):
        for space, (first, last) in zip(ring.spaces, band.bearings, strict=True):
            colour = _kind(spec, pen, space).colour
            if theme.saves_ink:
                colour = theme.ink if space == JUMP else WHITE
            elif len(spec.categories) == 1 and space >= 0 and colour == LONE_COLOUR and theme.ring_colours[1:]:
                # Nobody has chosen that colour, and it tells a player nothing.
                colour = theme.ring_colours[index % len(theme.ring_colours)]
            elif len(spec.categories) == 1 and space >= 0 and index % 2:
                # In one colour, the rings would run together.
                colour = mix(colour, theme.ink if theme.on(colour) == WHITE else WHITE, 0.28)
            by_colour[colour] += _tile(centre, band, first, last, plate)
    for colour, outline in by_colour.items():
        if theme.saves_ink:
            yield Path(outline, Paint(None, theme.ink, 2 * ROUNDING + 2, round=True))
        yield Path(outline, Paint(colour, colour, 2 * ROUNDING, round=True))


def _tile(centre: Point, band: Band, first: float, last: float, plate: float) -> Outline:
    inset = GROUT / 2 + ROUNDING
    edge = math.degrees(math.asin(plate / 2 / band.middle)) + 0.01

    def ends(radius: float) -> tuple[float, float]:
        # Beside the year plate an end is upright, like the plate; elsewhere it points at the centre.
        upright, trim = math.degrees(math.asin((plate / 2 + inset) / radius)), math.degrees(inset / radius)
        return upright if first < edge else first + trim, 360 - upright if last > 360 - edge else last - trim

    outer, inner = band.outer - inset, band.inner + inset
    begin, end = ends(inner)
    back = ("L", *polar(centre, inner, end)), *arc(centre, inner, end, begin)
    return (*bow(centre, outer, *ends(outer)), *back, ("Z",))


def _signs(spec: TriviaSpec, pen: Pen, ring: Ring, band: Band) -> Iterator[Shape]:
    """Each space's icon, and its name where there is room. None stands on its head."""
    breadth = band.outer - band.inner
    for space, (first, last) in zip(ring.spaces, band.bearings, strict=True):
        kind, bearing = _kind(spec, pen, space), (first + last) / 2
        colour = WHITE if pen.theme.saves_ink and space == JUMP else pen.over(kind.colour)
        length = math.radians(last - first) * band.middle - 7 * MM
        mark = min(breadth * 0.66, 18 * MM, length)
        name = " ".join(kind.name.upper().split())
        style: Style = pen.fonts.headline(name, pen.theme.signs)
        room = min(length - mark * 1.25, math.sqrt(band.middle * breadth * 1.6))
        size = size_to_fit(pen.fonts, name, room, mark * (0.85 if space == JUMP else 0.52), style)
        flip = -1 if 90 < bearing < 270 else 1
        at = bearing
        if size >= mark * (0.4 if space >= 0 else 0.28) and (space < 0 or len(ring.spaces) <= MOST_NAMED):
            at -= flip * math.degrees((pen.fonts.width(name, size, style) + mark * 0.25) / 2 / band.middle)
            along = bearing + flip * math.degrees(mark * 0.625 / band.middle)
            # A straight word's ends leave the curve, so it is set in by half of that.
            sag = pen.fonts.width(name, size, style) ** 2 / 16 / band.middle
            words = pen.line(name, 0, size * (0.35 - BASELINE), size, colour, style)
            words.rtl = is_rtl(name)
            yield Group((words,), *polar((0, 0), band.middle - sag, along), along if flip > 0 else along - 180)
        turn = at + 180 if space == JUMP and kind.icon == terms.JUMP.standard_icon else at if flip > 0 else at - 180
        yield icon(kind.icon, *polar((0, 0), band.middle, at), mark, colour, turn)


def _plate(pen: Pen, ring: Ring, band: Band, width: float) -> Iterator[Shape]:
    """The ring's year, drawn about the plate's middle."""
    theme, height = pen.theme, band.outer - band.inner - GROUT
    # The ring drops away on both sides of its top, and the plate drops with it.
    drop = (width / 2) ** 2 / band.middle / 5
    style: Style = theme.signs
    colour = theme.ink if theme.saves_ink else WHITE
    room = width - 3 * MM
    if ring.name != ring.years:
        yield pen.label(ring.label, 0, drop - height * 0.2, room, height * 0.52, height * 0.42, colour, style)
        years = size_to_fit(pen.fonts, ring.years, room, min(height * 0.36, 9 * MM), style)
        yield pen.line(ring.years, 0, drop + height * 0.26, years, pen.tone(theme.highlight), style)
    else:
        yield pen.line(
            ring.years, 0, drop, size_to_fit(pen.fonts, ring.years, room, height * 0.8, style), colour, style
        )


def _winners_centre(pen: Pen, radius: float) -> Iterator[Shape]:
    theme = pen.theme
    radius -= GROUT / 2
    shapes, colour, _ = theme.board_centre(radius)
    yield from shapes
    yield icon("trophy", 0, -radius * 0.2, radius * 0.72, colour)
    word = say("Winner!") if theme.heading == "script" else say("WINNER")
    yield pen.line_within(word, 0, radius * 0.35, radius * 1.08, radius * 0.34, colour, theme.heading)


def _start_tab(pen: Pen, centre: Point, radius: float, bearing: float) -> Group:
    theme, word, height = pen.theme, say("START"), 11 * MM
    # It grows for a longer word, whose arrows keep their distance from its ends.
    longer = pen.fonts.width(word, 8 * MM, pen.fonts.headline(word, theme.signs)) - pen.fonts.width(
        "START", 8 * MM, theme.signs
    )
    more = max(longer, 0)
    width = 52 * MM + more
    flipped = 90 < bearing < 270
    ink = theme.ink
    tab: tuple[Shape, ...] = (
        Rect(-width / 2, -height / 2, width, height, pen.area(theme.highlight, GROUT * 0.8), height / 2),
        pen.line(word, 0, 0, 8 * MM, ink, theme.signs),
        *(
            icon("jump", side * (52 * MM * 0.37 + more / 2), 0, 6.5 * MM, ink, 0 if flipped else 180)
            for side in (-1, 1)
        ),
    )
    return Group(tab, *polar(centre, radius + height / 2 + GROUT / 2, bearing), bearing - 180 if flipped else bearing)

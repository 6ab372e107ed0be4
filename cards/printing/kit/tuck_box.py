"""A box to fold round the cards. A deck too thick for one sheet's box gets several."""

import math
from collections.abc import Iterator

from cards.engine.spec import Spec
from cards.language import say, say_as, say_count, say_decimal
from cards.printing.art.icons import icon
from cards.printing.art.paths import Outline, bow, polyline, upside_down
from cards.printing.faces.emblem_side import emblem_side
from cards.printing.faces.frame import Frame
from cards.printing.kit.contents import BoxArt
from cards.printing.pen import Pen
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Path, Rect, Shape
from cards.printing.sheets.cut_outs import CutOuts, room_for_a_piece
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import line
from cards.printing.sizes import Size
from cards.printing.themes import WHITE, mix

#: Added to each inside length, so that the cards slide.
PLAY = 2 * MM
GLUE, TUCK, NOTCH = 10 * MM, 13 * MM, 7 * MM
SHALLOWEST, DEEPEST = 8 * MM, 50 * MM


def tuck_boxes(spec: Spec, art: BoxArt, cards: int, pen: Pen, settings: PrintSettings, also: float = 0) -> CutOuts:
    """`also` is the area of any pieces of card that go in too."""
    card, thickness = settings.card, settings.thickness * MM
    spare = math.ceil(also / (card.width * card.height))
    face = Size("", min(card.width, card.height) + PLAY, max(card.width, card.height) + PLAY)
    room = room_for_a_piece(settings)
    fitting = max(
        min(wide - GLUE - 2 * face.width, tall - 2 * TUCK - face.height) / 2 for wide, tall in (room, room[::-1])
    )
    # If not even a thin box fits the paper it is tiled, and may as well be a deep one.
    deepest = min(fitting, DEEPEST) if fitting >= 2 * SHALLOWEST else DEEPEST
    count = max(1, math.ceil((cards + spare) / math.floor((deepest - PLAY) / thickness)))
    each = math.ceil(cards / count)
    depth = max(SHALLOWEST, math.ceil((cards + spare) / count) * thickness + PLAY)
    frame = Frame(face, 0, pen.theme, pen.fonts, False, [spec.title], spec.look.logo)
    outside = Group(tuple(_outside(spec, art, cards, pen, frame, depth)), key="tuck-box")
    boxes = []
    for number in range(1, count + 1):
        lid = (
            say("Box {number} of {count}", number=number, count=count)
            if count > 1
            else say_count(cards, "{n} card", "{n} cards")
        )
        middle, colour = (GLUE + face.width / 2, TUCK + depth / 2), pen.over(pen.theme.main)
        label = pen.label(lid, *middle, face.width - 8, depth - 4, 13, colour, frame.bold, angle=180)
        boxes.append(Drawing(GLUE + 2 * (face.width + depth), face.height + 2 * (depth + TUCK), (outside, label)))
    size = " × ".join(say_decimal(round(side / MM, 1)) for side in (card.width, card.height))
    holds = say_count(
        each,
        "Holds {n} card of {size} mm, each {thickness} mm thick.",
        "Holds {n} cards of {size} mm, each {thickness} mm thick.",
        size=size,
        thickness=say_decimal(settings.thickness),
    )
    how = say(
        "Print it on card and score the folds. Glue the long tab behind the far side, then fold in the small flaps "
        "and tuck in the ends."
    )
    return CutOuts(say("Tuck box"), f"{holds} {how}", boxes, in_sentence=say("tuck box"))


def _outside(spec: Spec, art: BoxArt, cards: int, pen: Pen, frame: Frame, depth: float) -> Iterator[Shape]:
    """From the left: the tab, the back with both lids, a side, the front and a side."""
    theme, width, height, top = pen.theme, frame.width, frame.height, TUCK + depth
    front, sides = GLUE + width + depth, (GLUE + width, GLUE + 2 * width + depth)
    ground, words = Paint(WHITE if theme.saves_ink else theme.main), pen.over(theme.main)
    flap = min(depth * 0.8, width * 0.4)
    yield Rect(GLUE, TUCK - 2 * MM, width, height + 2 * depth + 4 * MM, ground)
    yield Rect(GLUE - MM, top, 2 * (width + depth) + MM, height, ground)
    pen.check(spec.title, "bold")
    cover = emblem_side(frame, art.emblem, spec.title, art.players, theme.accent)
    if spec.title in frame.left_off:
        pen.cuts.append(spec.title)
    yield Group(cover, front, top, clip=frame.whole)
    yield Group((*frame.pattern(theme.main), *_contents(art, cards, pen, frame)), GLUE, top)
    for left, angle in zip(sides, (-90, 90), strict=True):
        place = (left + depth / 2, top + height / 2, height - 8 * MM, depth - 3 * MM)
        yield from pen.label_if_it_fits(spec.title, *place, 30, words, angle, theme.heading)
    yield pen.label(
        say_as("on a tab", "Glue"), GLUE / 2, top + height / 2, 40, GLUE, 8, theme.ink, "regular", angle=-90
    )
    yield Path((*bow((front + width / 2, top), NOTCH, 90, 270), ("Z",)), Paint(WHITE))
    # These end up on the box's edges, so on a colour they are kept faint.
    fold = FOLD if theme.saves_ink else FOLD._replace(stroke=mix(theme.main, theme.on(theme.main), 0.5))
    for x in (GLUE, *sides, front):
        yield line(x, top, x, top + height, fold)
    for y in (top, top + height):
        yield line(GLUE, y, front, y, fold)
        yield line(sides[1], y, sides[1] + depth, y, fold)
    for y in (TUCK, top + height + depth):
        yield line(GLUE, y, GLUE + width, y, fold)
    yield Group((Path(_end(width, height, depth, flap, NOTCH), CUT),), 0, top)
    yield Group((Path(upside_down(_end(width, height, depth, flap, 0)), CUT),), 0, top + height)


def _end(width: float, height: float, depth: float, flap: float, notch: float) -> Outline:
    """The upper half of the outline, with y = 0 where the lid folds."""
    right, tip, pull = GLUE + width, -depth - TUCK, TUCK * 0.45
    front, last, slope = right + depth, right + depth + width, min(depth / 4, 3 * MM)

    def dust_flap(left: float) -> Outline:
        return polyline([(left, 0), (left + slope, -flap), (left + depth - slope, -flap), (left + depth, 0)])

    middle = front + width / 2
    return (
        *polyline([(0, height / 2), (0, 4 * MM), (GLUE, 0), (GLUE, -depth)]),
        ("C", GLUE, tip + pull, GLUE + pull, tip, GLUE + TUCK, tip),
        ("L", right - TUCK, tip),
        ("C", right - pull, tip, right, tip + pull, right, -depth),
        ("L", right, 0),
        *dust_flap(right),
        ("L", middle - notch, 0),
        *(bow((middle, 0), notch, 270, 90) if notch else ()),
        ("L", last, 0),
        *dust_flap(last),
        ("L", last + depth, height / 2),
    )


def _contents(art: BoxArt, cards: int, pen: Pen, frame: Frame) -> Iterator[Shape]:
    """The back of the box: what is in it."""
    theme, unit = pen.theme, frame.unit
    panel = Box(0, 0, frame.width, frame.height).inset(15 * unit)
    rows, heading = art.rows, art.heading or say_count(cards, "{n} card", "{n} cards")
    yield Rect(*panel, pen.area(theme.paper, 1.2 * unit), 7 * unit)
    room = panel.inset(8 * unit)
    yield pen.label(
        heading, room.middle[0], room.y + 15 * unit, room.width, 30 * unit, 22 * unit, theme.ink, theme.heading
    )
    room = room._replace(y=room.y + 34 * unit, height=room.height - 34 * unit)
    step = min(48 * unit, room.height / max(len(rows), 1))
    radius = min(step * 0.42, 15 * unit)
    for index, (name, colour, words) in enumerate(rows):
        y, left = room.middle[1] + (index - (len(rows) - 1) / 2) * step, room.x + 2 * radius + 7 * unit
        yield Circle(room.x + radius, y, radius, pen.area(colour))
        yield icon(name, room.x + radius, y, radius * 1.3, pen.over(colour))
        place = ((left + room.right) / 2, y, room.right - left, step - 2)
        yield from pen.label_if_it_fits(words, *place, max(12 * unit, 7), theme.ink, align="start")

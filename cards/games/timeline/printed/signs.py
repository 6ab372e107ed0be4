"""The game's marks on a card: a line of years with a gap in it, the two ways to go, and the year itself."""

from cards.language import say_as, say_year
from cards.printing.art.icons import icon
from cards.printing.art.paths import polygon
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Circle, Paint, Path, Rect, Shape, Text
from cards.printing.themes import mix, readable
from cards.printing.typeset.fitting import BASELINE, SMALLEST, size_to_fit


def mystery_year(frame: Frame, box: Box) -> list[Shape]:
    """A question mark among the stops of a line."""
    theme, unit, (x, y) = frame.theme, frame.unit, box.middle
    colour, radius = _colour(frame), box.height * 0.42
    stops = [x + side * (radius + (box.width / 2 - radius) * share) for side in (-1, 1) for share in (0.3, 0.62)]
    return [
        Rect(box.x + 4 * unit, y - 0.7 * unit, box.width - 8 * unit, 1.4 * unit, Paint(colour)),
        *(_arrow(x + side * box.width / 2, y, side, 7 * unit, colour) for side in (-1, 1)),
        *(Circle(stop, y, 3 * unit, Paint(theme.paper, colour, 1.4 * unit)) for stop in stops),
        Circle(x, y, radius, _plate(frame)),
        icon("question", x, y, radius * 1.2, theme.ink),
    ]


def directions() -> tuple[str, str]:
    return say_as("a card goes earlier in a line", "Before"), say_as("a card goes later in a line", "After")


def before_or_after(frame: Frame, box: Box) -> list[Shape]:
    """Earlier is to the left."""
    colour, unit, (x, y) = _colour(frame), frame.unit, box.middle
    names = dict(zip((-1, 1), directions(), strict=True))
    size, shapes, ends = max(8 * unit, SMALLEST), list[Shape](), []
    for side, name in names.items():
        edge, style = x + side * box.width / 2, frame.fonts.headline(name, frame.bold)
        start = edge - side * 9 * unit
        words = Text(start, y + size * BASELINE, name, size, colour, style, "start" if side < 0 else "end")
        shapes += [_arrow(edge, y, side, 6 * unit, colour), words]
        ends.append(start - side * (frame.fonts.width(name, size, style) + 5 * unit))
    if (length := ends[1] - ends[0]) > 0:
        shapes.append(Rect(ends[0], y - 0.3, length, 0.6, Paint(mix(colour, frame.theme.paper, 0.5))))
    return shapes


def year_plate(frame: Frame, box: Box, year: int) -> list[Shape]:
    """To be read from across the table."""
    theme, text, (x, y) = frame.theme, say_year(year), box.middle
    style = frame.fonts.headline(text, theme.heading)
    size = size_to_fit(frame.fonts, text, box.width - box.height * 0.5, box.height * 0.86, style)
    return [
        Rect(*box, _plate(frame), box.height * min(theme.badge_rounding, 0.25)),
        Text(x, y + size * BASELINE, text, size, theme.ink, style, "middle"),
    ]


def _plate(frame: Frame) -> Paint:
    theme = frame.theme
    return theme.area(theme.highlight, 1.2 * frame.unit if theme.outlined else 0)


def _colour(frame: Frame) -> str:
    theme = frame.theme
    return theme.ink if theme.saves_ink else readable(theme.heading_colour, theme.paper)


def _arrow(tip: float, y: float, side: int, length: float, colour: str) -> Path:
    tail = tip - side * length
    return Path(polygon([(tip, y), (tail, y - length * 0.6), (tail, y + length * 0.6)]), Paint(colour))

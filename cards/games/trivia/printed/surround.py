"""What lies round the trivia board's rings: the theme's ground, the title and the keys."""

import math
from collections.abc import Iterator

from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import TriviaSpec
from cards.language import say
from cards.printing.art.icons import icon
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Group, Picture, Shape
from cards.printing.themes import WHITE, mix

#: The corners' panels are drawn at this size, and then scaled to the room that the rings leave.
PANEL = 200.0
EDGE = 9 * MM
_BOX = Box(0, 0, PANEL - 4, PANEL - 4)


def ground(spec: TriviaSpec, pen: Pen, side: float, radius: float) -> Iterator[Shape]:
    theme = pen.theme
    panel = side / 2 - EDGE - (radius + 6 * MM) / math.sqrt(2)
    near, far = EDGE + panel / 2, side - EDGE - panel / 2
    yield from theme.round_board_ground(side, radius, panel, EDGE)
    for (x, y), shapes in (
        ((near, near), _title(spec, pen)),
        ((far, near), _emblem(spec, pen)),
        ((near, far), _category_key(spec, pen)),
        ((far, far), _space_key(spec, pen)),
    ):
        yield Group((Group(tuple(shapes), -PANEL / 2, -PANEL / 2),), x, y, scale=panel / PANEL)


def _title(spec: TriviaSpec, pen: Pen) -> Iterator[Shape]:
    theme = pen.theme
    shapes, colour, shadow = theme.board_title(_BOX)
    yield from shapes
    yield pen.label(spec.title, 98, 96, 166, 150, 58, colour, theme.heading, angle=theme.tilt, shadow=shadow)


def _emblem(spec: TriviaSpec, pen: Pen) -> Iterator[Shape]:
    """The deck's logo, or else the years that the board runs through."""
    theme = pen.theme
    ground = theme.paper if spec.look.logo else theme.highlight
    yield from pen.theme.board_panel(_BOX, ground)
    if spec.look.logo:
        yield Picture(14, 14, PANEL - 32, PANEL - 32, spec.look.logo)
    elif len(spec.rings) > 1:
        yield pen.label(spec.rings[0].years, 98, 44, 168, 60, 54, theme.ink, theme.heading)
        yield icon("jump", 98, 98, 40, pen.tone(theme.pointer_colour), 180)
        yield pen.label(spec.rings[-1].years, 98, 153, 168, 60, 54, theme.ink, theme.heading)
    else:
        yield icon("question", 98, 98, 120, theme.ink)


def _category_key(spec: TriviaSpec, pen: Pen) -> Iterator[Shape]:
    yield from pen.theme.board_panel(_BOX, pen.theme.paper)
    if len(spec.categories) == 1:
        (only,) = spec.categories
        yield Circle(98, 74, 52, pen.area(only.colour))
        yield icon(only.icon, 98, 74, 68, pen.over(only.colour))
        yield pen.label(only.name, 98, 160, 170, 54, 28, pen.theme.ink)
        return
    step = min(44, 176 / max(len(spec.categories), 1))
    for index, category in enumerate(spec.categories):
        y = 98 + (index - (len(spec.categories) - 1) / 2) * step
        yield Circle(30, y, step * 0.43, pen.area(category.colour))
        yield icon(category.icon, 30, y, step * 0.56, pen.over(category.colour))
        yield pen.label(category.name, 121, y, 132, step - 2, 18, pen.theme.ink, align="start")


def _space_key(spec: TriviaSpec, pen: Pen) -> Iterator[Shape]:
    theme = pen.theme
    jump = (
        say("Answer, then call the year, to go in one ring.")
        if spec.has_years
        else say("Answer rightly to go in one ring.")
    )
    yield from pen.theme.board_panel(_BOX, theme.paper)
    for y, name, colour, heading, words in (
        (38, "question", theme.extra, say("Category"), say("Answer rightly and throw again.")),
        (95, terms.ROLL_AGAIN.icon, WHITE, terms.ROLL_AGAIN.label, say("No question: just throw again.")),
        (152, terms.JUMP.icon, theme.highlight, terms.JUMP.label, jump),
    ):
        yield Circle(32, y, 19, pen.area(colour, 1.5))
        yield icon(name, 32, y, 25, pen.over(colour), 180 if name == "jump" else 0)
        yield pen.line_within(heading, 60, y - 12, 126, 16, theme.ink, anchor="start")
        yield pen.label(words, 123, y + 12, 126, 28, 11.5, mix(theme.ink, WHITE, 0.15), "regular", align="start")

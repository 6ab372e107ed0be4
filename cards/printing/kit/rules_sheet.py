"""How to play, in two columns: on one page if it can be read at that size."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cards.language import say
from cards.printing import banner
from cards.printing.art.icons import icon
from cards.printing.faces.frame import LARGE_PRINT
from cards.printing.how_to_play import Rule, Section
from cards.printing.pen import Pen
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Box, Circle, Drawing, Paint, Rect, Shape
from cards.printing.sheets.columns import Column, Strip, drawn, pour
from cards.printing.sheets.paper import Paper
from cards.printing.themes import mix, readable
from cards.printing.typeset.fitting import Block, sizes, wrap

_GUTTER, _LEADING = 8 * MM, 1.24
_LARGEST, _SMALLEST = 12.5, 8.5


def rules_pages(title: str, sections: list[Section], pen: Pen, settings: PrintSettings) -> list[Drawing]:
    paper = Paper.of(settings)
    body = paper.body.inset(7 * MM)
    body = body._replace(height=body.height + 5 * MM)
    sides = rules_sides(title, sections, pen, body, paper.width, settings.large_print)
    return [paper.page(shapes, pen.fonts, say("Rules")) for shapes in sides]


def rules_sides(
    title: str, sections: list[Section], pen: Pen, body: Box, page_width: float, large_print: bool
) -> list[list[Shape]]:
    """What each page has in `body`."""
    width, head = (body.width - _GUTTER) / 2, banner.HEIGHT + 6 * MM

    def poured(size: float, shorter: float = 0) -> list[Column]:
        if size not in strips:
            strips[size] = [strip for section in sections for strip in _section(pen, section, width, size)]
        return pour(strips[size], lambda column: body.height - shorter - head * (column < 2))

    strips: dict[float, list[Strip]] = {}
    tries = sizes(_LARGEST * page_width // (105 * MM) / 2, LARGE_PRINT if large_print else _SMALLEST)
    size = next((size for size in tries if len(poured(size)) <= 2), LARGE_PRINT + 1 if large_print else 10)
    columns, shorter = poured(size), 0.0
    # On one page, the columns are shortened until they are about even.
    while len(columns) <= 2 and len(even := poured(size, shorter := shorter + size)) <= 2:
        columns = even
    pages = []
    for page in range(math.ceil(len(columns) / 2)):
        shapes: list[Shape] = [] if page else [banner.banner(pen, title, say("How to play"), *body[:3])]
        for side, column in enumerate(columns[2 * page : 2 * page + 2]):
            shapes += drawn(column, body.x + side * (width + _GUTTER), body.y + head * (not page))
        pages.append(shapes)
    return pages


def _section(pen: Pen, section: Section, width: float, size: float) -> Iterator[Strip]:
    theme, large = pen.theme, size * 1.5

    def heading(x: float, y: float) -> list[Shape]:
        colour = readable(theme.heading_colour, "#ffffff")
        words = pen.line_within(section.heading, x, y + large * 0.55, width, large, colour, theme.heading, "start")
        left = x + pen.fonts.width(words.text, words.size, words.style) + size * 0.6
        rule = Paint(theme.ink if theme.saves_ink else mix(theme.main, "#ffffff", 0.5))
        return [words, Rect(left, y + large * 0.6, max(x + width - left, 0), 1.2, rule)]

    yield Strip(large * 1.15, heading, keeps_with_next=True, space_above=size * 1.1)
    for rule in section.rules:
        yield from _rule(pen, rule, width, size)


def _rule(pen: Pen, rule: Rule, width: float, size: float) -> Iterator[Strip]:
    """A strip for each line. The lead runs into the first line, unless it is too long for that."""
    fonts, indent = pen.fonts, size * 2.2 if rule.icon else 0
    pen.check(rule.lead, "bold")
    pen.check(rule.text)
    room, lead, text = width - indent, rule.lead, rule.text
    lines: list[list[tuple[float, Block]]] = []
    taken = fonts.width(f"{lead} ", size, "bold")
    if lead and taken < room * 0.7:
        first = wrap(fonts, text, size, room - taken, "regular", _LEADING).one_by_one()[0]
        lines.append([(0, wrap(fonts, lead, size, room, "bold", _LEADING)), (taken, first)])
        text = text.removeprefix(first.lines[0][0]).strip()
    else:
        lines += [[(0, line)] for line in wrap(fonts, lead, size, room, "bold", _LEADING).one_by_one()]
    lines += [[(0, line)] for line in wrap(fonts, text, size, room, "regular", _LEADING).one_by_one()]

    def draw(index: int, x: float, y: float) -> Iterator[Shape]:
        if rule.icon and not index:
            at, ground = (x + size * 0.85, y + size * 0.62), pen.theme.highlight
            yield Circle(*at, size * 0.74, pen.area(ground, 0.6))
            yield icon(rule.icon, *at, size * 1.02, pen.over(ground))
        for along, block in lines[index]:
            yield from block.shapes(x + indent + along, y, pen.theme.ink)

    for index in range(len(lines)):
        strip = Strip(size * _LEADING, partial(draw, index), keeps_with_next=index + 1 < len(lines))
        yield strip if index else replace(strip, space_above=size * (0.65 if rule.icon else 0.45))

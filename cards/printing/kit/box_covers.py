"""What is drawn on the lidded box and the dedication card, at any size. Each is drawn from (0, 0)."""

import math
from dataclasses import dataclass

from cards.engine.spec import Spec
from cards.language import say
from cards.printing import pictures
from cards.printing.art.icons import icon
from cards.printing.faces.frame import Frame
from cards.printing.kit.contents import BoxArt
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Files, Group, Picture, Shape
from cards.printing.sizes import Size

#: The side of a square with a poker card's area, at which a theme's `unit` is 1.
_POKER_SIDE = 213.0


@dataclass(frozen=True, slots=True)
class Covers:
    spec: Spec
    art: BoxArt
    #: What the box holds, in a few words of our own.
    holds: str
    pen: Pen
    files: Files

    def ground(self, box: Box, colour: str, unit: float = 1.6) -> Group:
        return Group(tuple(self.pen.theme.pattern(box, unit, colour)), clip=box)

    def lid(self, width: float, height: float, dedicated: bool = True) -> Group:
        """The photo or the theme's own picture, the title and the dedication."""
        whole, unit, look = Box(0, 0, width, height), _unit(width, height), self.spec.look
        room = whole.inset(15 * unit)
        words = look.dedication if dedicated else ""
        lines = min(max(math.ceil(len(words) / 55), words.count("\n") + 1), 3.5)
        foot = _foot(room, (11 + 9 * lines) * unit if words else 0)
        above = room._replace(height=room.height - foot.height - 11 * unit * bool(words))
        shapes = self._with_photo(whole, above, unit) if look.lid_picture else self._with_emblem(whole, above, unit)
        if words:
            shapes += self._dedication(foot, unit, 10 * unit)
        return Group(tuple(shapes), clip=whole)

    def dedication(self, width: float, height: float) -> Group:
        whole, unit = Box(0, 0, width, height), _unit(width, height)
        words = self._dedication(whole.inset(20 * unit), unit, 17 * unit, 12 * unit)
        return Group((self.ground(whole, self.pen.theme.accent, unit), *words))

    def wall(self, length: float, depth: float) -> list[Shape]:
        """The title, to go over the ground of a lid's wall."""
        theme, high = self.pen.theme, min(depth * 0.5, 16 * MM)
        box = Box(length * 0.2, (depth - high) / 2, length * 0.6, high)
        plate, colour, _ = theme.plate(box, high / 36)
        place = (*box.middle, box.width - 4 * MM, high * 0.8, high * 0.62)
        title = self.pen.label_if_it_fits(self.spec.title, *place, colour, style=theme.heading)
        return [*plate, *title] if title else []

    def underside(self, width: float, height: float) -> Group:
        """What is in the box."""
        pen, theme, whole, unit = self.pen, self.pen.theme, Box(0, 0, width, height), _unit(width, height)
        panel = whole.inset(20 * unit)
        room, rows = panel.inset(9 * unit), self.art.rows
        x, foot = room.middle[0], _foot(room, 24 * unit)
        about = " · ".join(filter(None, (self.art.heading, self.art.players)))
        shapes: list[Shape] = [
            self.ground(whole, theme.accent, unit),
            *theme.panel(panel, unit, 5 * unit),
            pen.label(
                self.spec.title, x, room.y + 12 * unit, room.width, 24 * unit, 19 * unit, theme.ink, theme.heading
            ),
            pen.label(about, x, room.y + 31 * unit, room.width, 12 * unit, 7.5 * unit, theme.ink),
            pen.label(
                say("In the box: {things}.", things=self.holds),
                *foot.middle,
                *foot[2:],
                5.5 * unit,
                theme.ink,
                "regular",
            ),
        ]
        grid = Box(room.x, room.y + 41 * unit, room.width, room.height - 68 * unit)
        columns = 2 if len(rows) > 3 else 1
        down = max(math.ceil(len(rows) / columns), 1)
        step, wide = min(grid.height / down, 26 * unit), grid.width * (0.46 if columns == 2 else 0.6)
        for index, (name, colour, words) in enumerate(rows):
            left, radius = x + (index // down - columns / 2) * wide, step * 0.41
            y, start = grid.middle[1] + (index % down - (down - 1) / 2) * step, left + 2 * radius + 4 * unit
            place = ((start + left + wide) / 2, y, left + wide - start - 2 * unit, step - 2)
            shapes += [
                Circle(left + radius, y, radius, pen.area(colour)),
                icon(name, left + radius, y, radius * 1.3, pen.over(colour)),
                *pen.label_if_it_fits(words, *place, max(7.5 * unit, 7), theme.ink, align="start"),
            ]
        return Group(tuple(shapes))

    def _with_photo(self, whole: Box, room: Box, unit: float) -> list[Shape]:
        """The photo stands beside the title if it is upright or the room is wide. Else the title crosses its foot."""
        theme, name = self.pen.theme, self.spec.look.lid_picture
        across, down = pictures.framed_size(name, self.files)
        if room.width > room.height * (1.2 if across < down * 1.1 else 2.1):
            photo = room._replace(width=min(room.height * max(across / down, 0.7), room.width * 0.56))
            left, high = photo.right + 14 * unit, min(room.height * 0.6, 75 * unit)
            words = Box(left, room.middle[1] - high / 2, room.right - left, high)
        else:
            words = _foot(room, 30 * unit)._replace(x=room.x + room.width * 0.08, width=room.width * 0.84)
            high = room.height - words.height * 0.6
            wide = min(room.width, high * across / down * 1.2)
            photo = Box(room.middle[0] - wide / 2, room.y, wide, high)
        plate, colour, _ = theme.plate(words, unit * 0.8)
        return [
            self.ground(whole, theme.main, unit),
            *theme.panel(photo, unit, 2 * unit),
            Picture(*photo.inset(2.5 * unit), name, cover=True),
            *plate,
            *self._title(words, unit, colour),
        ]

    def _with_emblem(self, whole: Box, room: Box, unit: float) -> list[Shape]:
        pen, theme = self.pen, self.pen.theme
        frame = Frame(Size("", *whole[2:]), 0, theme, pen.fonts, False, [self.spec.title], self.spec.look.logo)
        inside = room.inset(5 * unit)
        if room.width > room.height * 1.2:
            art, high = inside._replace(width=inside.width * 0.44), min(inside.height * 0.75, 80 * unit)
            words = Box(art.right + 7 * unit, inside.middle[1] - high / 2, inside.width * 0.56 - 7 * unit, high)
        else:
            art, words = inside._replace(height=inside.height * 0.62), _foot(inside, inside.height * 0.34)
        shapes, colour, _ = theme.emblem_side(frame, self.art.emblem, theme.main, whole.inset(10 * unit), art, words)
        return [*shapes, *self._title(words, unit, colour)]

    def _title(self, box: Box, unit: float, colour: str) -> list[Shape]:
        pen, room = self.pen, box.inset(min(box.height * 0.1, 6 * unit))
        small = _foot(room, min(room.height * 0.25, 11 * unit))
        large, width = room._replace(height=room.height - small.height), room.width * 0.92
        return [
            pen.label(self.spec.title, *large.middle, width, large.height, 30 * unit, colour, pen.theme.heading),
            *pen.label_if_it_fits(self.art.players, *small.middle, width, small.height, 5.5 * unit, colour),
        ]

    def _dedication(self, box: Box, unit: float, largest: float, padding: float = 0) -> list[Shape]:
        """Its lines are run together if there are too many for the room."""
        pen, theme, words = self.pen, self.pen.theme, self.spec.look.dedication
        room = box.inset(padding or 3 * unit)
        width = room.width - 6 * unit
        # Somewhat smaller type is better than breaking a line that was typed as one.
        longest = max(pen.fonts.width(typed, largest, "italic") for typed in words.split("\n"))
        if width < longest < width * 1.7:
            largest *= width / longest * 0.98
        place = (*room.middle, width, room.height, largest, theme.ink)
        label = pen.label_if_it_fits(words, *place, style="italic")
        return [
            *theme.panel(box, unit * 0.7, 4 * unit),
            *(label or [pen.label(" ".join(words.split()), *place, "italic")]),
        ]


def _unit(width: float, height: float) -> float:
    """A long, narrow cover counts as no longer than one and a half times its width."""
    short, long = sorted((width, height))
    return math.sqrt(short * min(long, 1.5 * short)) / _POKER_SIDE


def _foot(box: Box, height: float) -> Box:
    return Box(box.x, box.bottom - height, box.width, height)

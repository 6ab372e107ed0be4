"""Find the corners of a card that lies on a table in a photo. Where there is any doubt, none are found."""

import math
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cards.framing import EDGE_STEPS, Point, are_sound

#: In pixels: the longer side of the copy that is searched, the rim that is taken for table, and an edge's wobble.
_SIDE, _RIM, _WOBBLE = 480, 8, 1.6
#: Of 255: the least by which a card differs from the table.
_LEAST_CONTRAST = 24
#: The share of each side's points that must lie on one line, and of the photo that the card must cover.
_STRAIGHT, _LEAST_AREA = 0.8, 0.04


class _Line(NamedTuple):
    start: Point
    end: Point

    def offset(self, point: Point) -> float:
        """How far the point lies to one side."""
        (ax, ay), (bx, by), (x, y) = self.start, self.end, point
        return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / (math.dist(self.start, self.end) or 1)

    def along(self, point: Point) -> float:
        """From 0 at the start to 1 at the end."""
        (ax, ay), (bx, by), (x, y) = self.start, self.end, point
        return ((bx - ax) * (x - ax) + (by - ay) * (y - ay)) / (math.dist(self.start, self.end) ** 2 or 1)

    def meets(self, other: "_Line") -> Point:
        first, last = other.offset(self.start), other.offset(self.end)
        share, (ax, ay), (bx, by) = first / ((first - last) or 1e-9), self.start, self.end
        return ax + share * (bx - ax), ay + share * (by - ay)


def find_corners(photo: Image.Image) -> tuple[int, ...] | None:
    """As a `Framing` has them. `photo` has been opened and not read."""
    photo.thumbnail((_SIDE, _SIDE))
    if min(photo.size) < 8 * _RIM or not (outline := _outline(_unlike_the_table(photo.convert("RGB")))):
        return None
    rough = _rough_corners(outline)
    sides = [side for n in range(4) if (side := _side(_Line(rough[n], rough[(n + 1) % 4]), outline))]
    if len(sides) < 4:
        return None
    points = [sides[n - 1].meets(sides[n]) for n in range(4)]
    # The card's top is taken to be the side that runs most nearly to the right.
    first = max(range(4), key=lambda n: (sides[n].end[0] - sides[n].start[0]) / math.dist(*sides[n]))
    points = points[first:] + points[:first]
    corners = tuple(round(at * EDGE_STEPS / of) for point in points for at, of in zip(point, photo.size, strict=True))
    area = math.dist(points[0], points[1]) * math.dist(points[1], points[2]) / (photo.width * photo.height)
    return corners if area >= _LEAST_AREA and are_sound(corners) else None


def _unlike_the_table(photo: Image.Image) -> Image.Image:
    """White where the photo differs from its rim by more than the rim does from itself, and is no mere speck."""
    rim = Image.new("L", photo.size, 255)
    rim.paste(0, (_RIM, _RIM, photo.width - _RIM, photo.height - _RIM))
    table = Image.new("RGB", photo.size, tuple(ImageStat.Stat(photo, rim).median))
    red, green, blue = ImageChops.difference(photo, table).split()
    difference = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    levels = [level for level, count in enumerate(difference.histogram(rim)) for _ in range(count)]
    least = max(levels[len(levels) * 99 // 100] * 1.4, _LEAST_CONTRAST)
    unlike = difference.point(lambda level: 255 * (level > least))
    return unlike.filter(ImageFilter.MinFilter(3)).filter(ImageFilter.MaxFilter(3))


def _outline(mask: Image.Image) -> list[Point]:
    """The first and the last white point of each row and of each column."""
    points: list[Point] = []
    for is_turned, image in enumerate((mask, mask.transpose(Image.Transpose.TRANSPOSE))):
        data = image.tobytes()
        for y in range(image.height):
            row = data[y * image.width : (y + 1) * image.width]
            if (first := row.find(255)) >= 0:
                points += [(y + 0.5, x) if is_turned else (x, y + 0.5) for x in (first + 0.5, row.rfind(255) + 0.5)]
    return points


def _rough_corners(outline: list[Point]) -> list[Point]:
    """Clockwise: the ends of the longest diagonal, and the furthest point on each side of it."""
    first = last = outline[0]
    for _ in range(3):
        first, last = last, max((math.dist(last, point), point) for point in outline)[1]
    across = _Line(first, last).offset
    return [first, min(outline, key=across), last, max(outline, key=across)]


def _side(rough: _Line, outline: list[Point]) -> _Line | None:
    """The straight edge near that line, from its middle part, as the corners may be round or worn."""
    length = math.dist(*rough)
    near = [p for p in outline if 0.12 < rough.along(p) < 0.88 and abs(rough.offset(p)) < max(length * 0.06, 4)]
    if len(near) < max(length * 0.5, 12):
        return None
    near.sort(key=rough.along)
    third = len(near) // 3
    start, end = ((median(x for x, _ in part), median(y for _, y in part)) for part in (near[:third], near[-third:]))
    side = _Line(start, end)
    on_it = sum(abs(side.offset(point)) <= _WOBBLE for point in near)
    return side if start != end and on_it >= _STRAIGHT * len(near) else None

"""A sheet of paper: its margins, how it is turned over, and the measuring bar that every page carries."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cards.language import ENGLISH, say, say_decimal, spoken
from cards.printing.art.paths import polyline
from cards.printing.settings import PrintSettings
from cards.printing.shapes import INCH, MM, Box, Drawing, Group, Paint, Path, Rect, Shape, Text
from cards.printing.typeset.fitting import BASELINE, SMALLEST
from cards.printing.typeset.fonts import Fonts
from cards.refusal import Refusal

BLACK, GREY = "#000000", "#555555"
#: The height of the strip that holds the bar, and the least blank edge in which it can be drawn.
FOOT, LEAST_FOOT = 7 * MM, 3 * MM

_LEAST_PAGE = 150 * MM


@dataclass(frozen=True, slots=True)
class Paper:
    label: str
    width: float
    height: float
    #: What lies inside the margins.
    area: Box

    @classmethod
    def of(cls, settings: PrintSettings, orientation: str = "portrait") -> "Paper":
        size = settings.sheet
        width, height = (size.width, size.height) if orientation == "portrait" else (size.height, size.width)
        top, right, bottom, left = (margin * MM for margin in settings.margins)
        return cls(size.label, width, height, Box(left, top, width - left - right, height - top - bottom))

    @property
    def body(self) -> Box:
        """The area above the strip at its foot, for all but cards."""
        if min(self.area.width, self.area.height) < _LEAST_PAGE:
            raise Refusal(
                "no_room",
                f"These margins leave too little of the {self.label} sheet. "
                f"Leave at least {_LEAST_PAGE / MM:.0f} mm each way.",
            )
        return self.area._replace(height=self.area.height - FOOT)

    def turns_sideways(self, duplex: str) -> bool:
        """Whether its back is mirrored left to right, like a book's page, and not top to bottom."""
        return (duplex == "short") == (self.width > self.height)

    def page(self, shapes: Iterable[Shape], fonts: Fonts, words: str) -> Drawing:
        """The shapes, with the bar and a few words of our own under the body."""
        strip = self.measure(fonts, [(0, self.area.width)], words)
        foot = Group(tuple(strip), self.area.x, self.area.bottom - FOOT * 0.35)
        return Drawing(self.width, self.height, (*shapes, foot))

    def measure_beside(
        self, block: Box, across: Sequence[float], down: Sequence[float], fonts: Fonts, words: str
    ) -> Group:
        """The bar in the best blank edge round `block`, between the marks of the cuts. Empty if there is none."""
        edges = {
            "foot": self.height - block.bottom,
            "head": block.y,
            "left": block.x,
            "right": self.width - block.right,
        }
        side = "foot" if edges["foot"] >= 9 * MM else max(edges, key=edges.__getitem__)
        if edges[side] < LEAST_FOOT:
            return Group(())
        away = min(3 * MM, edges[side] / 2)
        cuts = across if side in ("foot", "head") else down
        strip = tuple(self.measure(fonts, [(a + 2 * MM, b - 2 * MM) for a, b in pairwise(cuts)], words))
        if side in ("foot", "head"):
            return Group(strip, 0, block.bottom + away if side == "foot" else block.y - away)
        return Group(strip, block.x - away if side == "left" else block.right + away, 0, 90)

    def measure(self, fonts: Fonts, spans: list[tuple[float, float]], words: str) -> list[Shape]:
        """The bar, its length and the words, along y = 0 and within the spans. What finds no room is left out."""
        free = [[start, end] for start, end in spans]
        room = max(end - start for start, end in spans)
        step, most = (INCH / 2, 8) if self.label == "Letter" else (10 * MM, 10)
        steps = min(most, math.floor(room / step))
        if steps > most / 2 and room < (most + 8) * step:
            steps = most // 2
        length = say("{inches} in", inches=say_decimal(steps / 2)) if self.label == "Letter" else f"{steps * 10} mm"

        def take(width: float) -> float | None:
            for span in free:
                if span[1] - span[0] >= width - 1e-6:
                    span[0] += width + 3 * MM
                    return span[0] - width - 3 * MM
            return None

        x, half = take(steps * step) or 0.0, 0.7 * MM
        shapes: list[Shape] = [
            Rect(x, -half, steps * step, 2 * half, Paint(None, BLACK, 0.3)),
            *(Rect(x + n * step, -half, step, 2 * half, Paint(BLACK)) for n in range(0, steps, 2)),
        ]
        captions = [
            say("This bar is {length} long, unless the page was scaled.", length=length),
            say("Bar: {length}", length=length),
        ]
        # In a wordier language the whole caption would push out the words, which matter more.
        widths = fonts.width(captions[0], SMALLEST), fonts.width(words, SMALLEST)
        if spoken() != ENGLISH and not _has_room_for_both(free, *widths):
            del captions[0]
        for choices in (captions, [words]):
            for text in choices:
                if (at := take(fonts.width(text, SMALLEST))) is not None:
                    shapes.append(Text(at, SMALLEST * BASELINE, text, SMALLEST, GREY))
                    break
        return shapes


def _has_room_for_both(spans: list[list[float]], first: float, second: float) -> bool:
    """Whether there is room for two texts of these widths, each in the first span that takes it."""
    rooms = [end - start for start, end in spans]
    at = next((index for index, room in enumerate(rooms) if room >= first), None)
    return at is not None and any(room - (first + 3 * MM) * (index == at) >= second for index, room in enumerate(rooms))


def line(x1: float, y1: float, x2: float, y2: float, paint: Paint) -> Path:
    return Path(polyline([(x1, y1), (x2, y2)]), paint)

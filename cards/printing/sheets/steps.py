"""A heading and numbered steps, as the sheets that explain themselves set them."""

from collections.abc import Sequence

from cards.printing.shapes import Circle, Paint, Shape, Text
from cards.printing.sheets.paper import BLACK
from cards.printing.typeset.fitting import BASELINE, size_to_fit, wrap
from cards.printing.typeset.fonts import Fonts

_SIZE = 10.0


def steps(
    fonts: Fonts, heading: str, lines: Sequence[str], x: float, y: float, width: float
) -> tuple[list[Shape], float]:
    """From the top left corner (x, y). Also gives the y at which they end."""
    shapes: list[Shape] = [Text(x, y + 15, heading, size_to_fit(fonts, heading, width, 17, "bold"), BLACK, "bold")]
    y += 26
    for number, words in enumerate(lines, 1):
        block, middle = wrap(fonts, words, _SIZE, width - 22), y + _SIZE * 0.6
        shapes += [
            Circle(x + 7, middle, 7, Paint(BLACK)),
            Text(x + 7, middle + 8.5 * BASELINE, str(number), 8.5, "#ffffff", "bold", "middle"),
            *block.shapes(x + 22, y),
        ]
        y += block.height + 6
    return shapes, y

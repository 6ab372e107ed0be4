"""A stored picture, framed and made no larger than it is seen: for a PDF and for a screen."""

import io
import math
from typing import NamedTuple

from PIL import Image

from cards.framing import EDGE_STEPS, FOCUS_STEPS, WHOLE, Framing
from cards.printing.pictures import scale_in
from cards.printing.shapes import INCH, Picture
from cards.printing.straightening import straightened

PRINT_DPI = 300

#: Left, top, right and bottom, as shares of a picture's width and height.
Part = tuple[float, float, float, float]
ALL: Part = (0.0, 0.0, 1.0, 1.0)

_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)
#: JPEG qualities from the best down, each with its subsampling of colour.
_QUALITIES = ((90, 0), (85, 2), (76, 2), (65, 2), (50, 2))


class Placed(NamedTuple):
    """What is needed of a framed picture for one box, and where that goes. It may reach past the box."""

    part: Part
    size: tuple[int, int]
    x: float
    y: float
    width: float
    height: float
    #: Of a photographed card that is a whole side: the pixels to add round it, which `size` includes.
    bleed: int | None = None


def place(box: Picture, framing: Framing, original: tuple[int, int], dpi: float) -> Placed:
    """A picture with pixels to spare is cut to the box and to `dpi`. Any other keeps all that it has."""
    if framing.corners and box.bleed is not None:
        size = whole_pixels(box.width * dpi / INCH, box.height * dpi / INCH)
        return Placed(ALL, size, box.x, box.y, box.width, box.height, round(box.bleed * dpi / INCH))
    across, down = framing.size(*original)
    scale = scale_in(box, across, down)
    width, height = across * scale, down * scale
    x = box.x + _offset(box.width, width, framing.focus_x / FOCUS_STEPS)
    y = box.y + _offset(box.height, height, framing.focus_y / FOCUS_STEPS)
    if not 0 < scale * dpi < INCH:
        return Placed(ALL, whole_pixels(across, down), x, y, width, height)
    left, top = max(x, box.x), max(y, box.y)
    seen_width, seen_height = min(width, box.width), min(height, box.height)
    edges = (left - x) / width, (top - y) / height, (left + seen_width - x) / width, (top + seen_height - y) / height
    # Rounded, so that like boxes at different places share one copy.
    a, b, c, d = (min(1.0, round(edge, 5)) for edge in edges)
    size = whole_pixels(seen_width * dpi / INCH, seen_height * dpi / INCH)
    return Placed((a, b, c, d), size, left, top, seen_width, seen_height)


def _offset(room: float, length: float, focus: float) -> float:
    """What is too long has its point of interest as near the middle as it can without leaving a gap."""
    return (room - length) / 2 if length <= room else min(0.0, max(room - length, room / 2 - focus * length))


def whole_pixels(across: float, down: float) -> tuple[int, int]:
    return max(1, round(across)), max(1, round(down))


def cut(
    image: Image.Image, framing: Framing, size: tuple[int, int], part: Part = ALL, bleed: int | None = None
) -> Image.Image:
    """That part of the framed picture, as RGB or RGBA. `image` is an original that has been opened and not read."""
    if framing.corners and bleed is not None:
        return straightened(image, framing, size, bleed)
    if framing.corners:
        return cut(straightened(image, framing, whole_pixels(*framing.size(*image.size))), WHOLE, size, part)
    left, top, right, bottom = (edge / EDGE_STEPS for edge in framing[1:5])
    width, height = right - left, bottom - top
    left, top, right, bottom = (
        left + part[0] * width, top + part[1] * height, left + part[2] * width, top + part[3] * height,
    )  # fmt: skip
    for _ in range(framing.turns):
        left, top, right, bottom, size = top, 1 - right, bottom, 1 - left, (size[1], size[0])
    # A JPEG can be read at a half, a quarter or an eighth of its size, which is several times quicker.
    image.draft(None, (math.ceil(size[0] / max(right - left, 1e-6)), math.ceil(size[1] / max(bottom - top, 1e-6))))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    across, down = image.size
    region = (max(left, 0) * across, max(top, 0) * down, min(right, 1) * across, min(bottom, 1) * down)
    image = image.resize(size, Image.Resampling.LANCZOS, region, reducing_gap=3)
    image.info.clear()
    return image if (turn := _TURNS[framing.turns]) is None else image.transpose(turn)


def as_jpeg(image: Image.Image, most_bytes: float) -> bytes:
    """At the best quality that fits, or else at the lowest that still looks well."""
    for quality, subsampling in _QUALITIES:
        image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=subsampling)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()

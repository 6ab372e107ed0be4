"""A photo of a card, made square by its four corners, with none of the table left at its edges or in its bleed."""

from PIL import Image, ImageDraw, ImageStat

from cards.framing import Framing, Point

#: Both as shares of the card's shorter side. A corner is never marked exactly, so the very edge is not trusted.
_DOUBTFUL_EDGE = 0.014
#: A real card's corners are round, and the table shows beyond them. This is 4 mm on a poker card.
_CORNER_RADIUS = 0.065


def straightened(photo: Image.Image, framing: Framing, size: tuple[int, int], bleed: int = 0) -> Image.Image:
    """As RGB. `size` includes the bleed on every side, into which the card's own edge is drawn out."""
    across, down = max(size[0] - 2 * bleed, 1), max(size[1] - 2 * bleed, 1)
    wide, high = framing.size(*photo.size)
    # The transform does not smooth, so a photo with pixels to spare is made smaller first.
    photo = _on_white(photo).reduce(max(1, int(min(wide, high) / min(across, down))))
    corners = framing.points(*photo.size)
    if (wide - high) * (across - down) < 0 and not 0.9 < wide / high < 1.1:
        corners = [corners[-1], *corners[:-1]]  # It lies the other way than the card that it is printed on.
    mapping = _perspective(corners, across, down)
    card = photo.transform((across, down), Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BICUBIC)
    edge = round(min(across, down) * _DOUBTFUL_EDGE)
    card = card.crop((edge, edge, across - edge, down - edge))
    _fill_corners(card, round(min(across, down) * _CORNER_RADIUS))
    return _drawn_out(card, size)


def _on_white(photo: Image.Image) -> Image.Image:
    if photo.has_transparency_data:
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA"))
    return photo.convert("RGB")


def _perspective(corners: list[Point], across: int, down: int) -> tuple[float, ...]:
    """Pillow's eight numbers, from the card to the photo. This is Heckbert's mapping of a square to a quadrilateral."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    base = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / base
    h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / base
    return (
        (x1 - x0 + g * x1) / across, (x3 - x0 + h * x3) / down, x0,
        (y1 - y0 + g * y1) / across, (y3 - y0 + h * y3) / down, y0,
        g / across, h / down,
    )  # fmt: skip


def _fill_corners(card: Image.Image, radius: int) -> None:
    """Each in the colour that the card's edge has where the curve begins."""
    if radius < 2:
        return
    beyond = Image.new("L", card.size, 255)
    ImageDraw.Draw(beyond).rounded_rectangle((0, 0, card.width - 1, card.height - 1), radius, fill=0)
    for is_right in (False, True):
        for is_low in (False, True):
            x, y = (card.width - radius) * is_right, (card.height - radius) * is_low
            beside, row = x - radius if is_right else radius, (card.height - 2) * is_low
            colour = ImageStat.Stat(card.crop((beside, row, beside + radius, row + 2))).median
            box = (x, y, x + radius, y + radius)
            card.paste(tuple(colour), box, beyond.crop(box))


def _drawn_out(card: Image.Image, size: tuple[int, int]) -> Image.Image:
    """In the middle of that size, with its outermost pixels repeated up to the edges."""
    for length in size:
        longer, before = Image.new("RGB", (length, card.height)), (length - card.width) // 2
        for column, start, stop in ((0, 0, before), (card.width - 1, before + card.width, length)):
            if stop > start:
                strip = card.crop((column, 0, column + 1, card.height))
                longer.paste(strip.resize((stop - start, card.height)), (start, 0))
        longer.paste(card, (before, 0))
        card = longer.transpose(Image.Transpose.TRANSPOSE)
    return card

"""What is left of a real game: some cards, and a photo of a back."""

import io
from dataclasses import replace

from PIL import Image, ImageDraw

from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.spec import Card
from cards.games.fonz.services.stand_ins import starter_spec
from cards.printing.straightening import _perspective

TABLE, BORDER = (40, 150, 40), (245, 240, 225)
QUARTERS = ((220, 30, 30), (30, 30, 220), (20, 20, 20), (240, 200, 0))
#: In thousandths of the photo.
CORNERS = (300, 110, 790, 200, 700, 900, 150, 760)


def left_over(points=1, copies=8, **more):
    cards = (
        Card("a", 1, "instant", "PERFECT HAIR!", "Aaay.", effects=(Effect("points", points),), copies=copies),
        Card("b", 2, "date", "Kino", price=2, points=points + 1, copies=copies),
    )
    return replace(starter_spec(), cards=tuple(replace(card, owned=copies) for card in cards), **more)


def _inverse(numbers):
    a, b, c, d, e, f, g, h = numbers
    return [n / (a * e - b * d) for n in (
        e - f * h, c * h - b, b * f - c * e, f * g - d, a - c * g, c * d - a * f, d * h - e * g, b * g - a * h,
    )]  # fmt: skip


def photo_of_a_back(corners=CORNERS, is_on_its_side=False):
    """A card with round corners and four colours, clockwise from its top left, askew on a green table."""
    card = Image.new("RGBA", (570, 880))
    pen = ImageDraw.Draw(card)
    pen.rounded_rectangle((0, 0, 569, 879), 32, BORDER)
    for colour, (x, y) in zip(QUARTERS, ((50, 50), (285, 50), (285, 440), (50, 440)), strict=True):
        pen.rectangle((x, y, x + 234, y + 389), colour)
    photo = Image.new("RGB", (900, 1200), TABLE)
    points = [(x * 0.9, y * 1.2) for x, y in zip(corners[::2], corners[1::2], strict=True)]
    askew = card.transform(photo.size, Image.Transform.PERSPECTIVE, _inverse(_perspective(points, *card.size)))
    photo.paste(askew, mask=askew)
    exif = Image.Exif()
    if is_on_its_side:
        photo, exif[0x0112] = photo.transpose(Image.Transpose.ROTATE_90), 6
    photo.save(file := io.BytesIO(), "JPEG", quality=90, exif=exif)
    return file.getvalue()

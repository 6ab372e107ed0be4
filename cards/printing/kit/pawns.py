"""Pawns that fold into a tent. Each is told apart without its colour too."""

from collections.abc import Sequence

from cards.engine.gift import Player
from cards.language import say, say_as
from cards.printing.art.icons import icon
from cards.printing.art.paths import box, disc
from cards.printing.boards.colours import COLOUR_NAMES, PIECES
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Path, Picture, Rect, Shape
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import line
from cards.printing.themes import WHITE, readable
from cards.printing.typeset.fitting import SMALLEST

#: Small enough to stand on the narrowest ring.
WIDTH, SIDE, BASE = 18 * MM, 32 * MM, 16 * MM

PIECE_ICONS = dict(zip(PIECES, ("heart", "star", "bolt", "leaf", "crown", "music"), strict=True))


def pawns(pen: Pen, players: Sequence[Player]) -> CutOuts:
    how = say(
        "Fold each into a tent, picture side out. Lap the two ends under it and glue them. A coin inside steadies it."
    )
    pieces = [_pawn(pen, *each) for each in zip(PIECES, players, strict=False)]
    return CutOuts(say("Pawns"), how, pieces, 8 * MM, in_sentence=say("pawns"))


def _pawn(pen: Pen, name: str, player: Player) -> Drawing:
    theme, colour, ridge = pen.theme, PIECES[name], BASE + SIDE
    words = pen.over(colour)
    side: list[Shape] = [
        *(_face(pen, colour, player.picture) if player.picture else _badge(pen, name)),
        _name(pen, player.name, words)
        if player.name
        else pen.label(say(COLOUR_NAMES[name][0]), 0, 21.5 * MM, WIDTH - 3 * MM, 6 * MM, 11, words, theme.heading),
    ]
    side += theme.pawn_trim(Box(-WIDTH / 2, SIDE - 4.5 * MM, WIDTH, 4.5 * MM), words)
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, WIDTH, 2 * ridge, Paint(WHITE if theme.saves_ink else colour)),
        *(Group(tuple(side), WIDTH / 2, ridge, angle) for angle in (0, 180)),
        Rect(0, 0, WIDTH, BASE, Paint(WHITE)),
        pen.line_within(say_as("on a tab", "Glue"), WIDTH / 2, BASE / 2, WIDTH - 2 * MM, 7, theme.ink, "regular"),
        *(line(0, y, WIDTH, y, FOLD) for y in (BASE, ridge, ridge + SIDE)),
        Rect(0, 0, WIDTH, 2 * ridge, CUT),
    )
    return Drawing(WIDTH, 2 * ridge, shapes)


def _badge(pen: Pen, name: str) -> list[Shape]:
    return [
        Circle(0, 10.5 * MM, 6.8 * MM, pen.area(WHITE, 1)),
        icon(PIECE_ICONS[name], 0, 10.5 * MM, 8.6 * MM, pen.tone(readable(PIECES[name], WHITE))),
    ]


def _face(pen: Pen, colour: str, picture: str) -> list[Shape]:
    """Its corners are painted over, to leave it round."""
    y, radius = 10 * MM, 7.6 * MM
    square = Box(-radius, y - radius, 2 * radius, 2 * radius)
    return [
        Picture(*square, picture, cover=True),
        Path(box(*square.inset(-1)) + disc((0, y), radius), Paint(WHITE if pen.theme.saves_ink else colour)),
        Circle(0, y, radius, Paint(None, pen.over(colour), 1.2)),
    ]


def _name(pen: Pen, name: str, colour: str) -> Shape:
    """In the plain type if the theme's is too wide for it."""
    place = (0, 22.6 * MM, WIDTH - 1.5 * MM, 8 * MM)
    longest = max(name.split(), key=len, default="")
    for style in (pen.theme.heading, "bold"):
        size = min(11, 11 * place[2] * 0.98 / max(pen.fonts.width(longest, 11, pen.fonts.headline(name, style)), 1))
        if size >= SMALLEST:
            return pen.label(name, *place, size, colour, style)
    return pen.label(name, *place, SMALLEST, colour, "regular")

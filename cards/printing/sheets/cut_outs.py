"""Things to cut out, set down the page under their instructions."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.language import ENGLISH, say, spoken
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Drawing, Group, Shape, Text
from cards.printing.sheets.paper import BLACK, GREY, Paper
from cards.printing.sheets.tiles import Tiles
from cards.printing.typeset.fitting import SMALLEST, fit, wrap
from cards.printing.typeset.fonts import Fonts

_HOW_SIZE = 8.5
#: What a heading and two lines of instructions take above the pieces.
HEAD = 15 * MM
_BETWEEN = 7 * MM


@dataclass(frozen=True, slots=True)
class CutOuts:
    #: Both in our own words, which every font can set.
    name: str
    how: str
    #: All of one size.
    pieces: Sequence[Drawing]
    #: Between pieces. Without one, neighbours share a cut.
    gap: float = 4 * MM
    #: They need no card.
    on_paper: bool = False
    #: Its name in a list of what the box holds, where only some languages keep a capital.
    in_sentence: str = ""

    @property
    def listed_as(self) -> str:
        return self.in_sentence or (self.name.lower() if spoken() == ENGLISH else self.name)


def room_for_a_piece(settings: PrintSettings) -> tuple[float, float]:
    body = Paper.of(settings).body
    return body.width, body.height - HEAD


def cut_out_pages(sets: Sequence[CutOuts], settings: PrintSettings, fonts: Fonts) -> list[Drawing]:
    """A piece is turned if it fits no other way, and tiled if it is too large even so. None is ever scaled."""
    paper, (wide, tall) = Paper.of(settings), room_for_a_piece(settings)
    body, pages, tiled = paper.body, list[list[Shape]](), list[Drawing]()
    y = body.bottom
    for cut_outs in sets:
        pieces, gap = list(cut_outs.pieces), cut_outs.gap
        if pieces[0].width > wide or pieces[0].height > tall:
            pieces = [piece.turned() for piece in pieces]
        width, height = pieces[0].width, pieces[0].height
        if width > wide or height > tall:
            for number, piece in enumerate(cut_outs.pieces, 1):
                name = cut_outs.listed_as + (f" {number}" if len(pieces) > 1 else "")
                tiled += Tiles.of(piece, name, settings).pages(fonts)
            continue
        columns = min(len(pieces), int((wide + gap) / (width + gap)))
        left = body.x + (wide - columns * (width + gap) + gap) / 2
        for start in range(0, len(pieces), columns):
            if is_new_page := y + height + (0 if start else HEAD) > body.bottom + 1e-6:
                pages.append([])
                y = body.y
            if is_new_page or not start:
                pages[-1] += _heading(cut_outs, fonts, body.x + 3 * MM, y, wide - 6 * MM)
                y += HEAD
            row = pieces[start : start + columns]
            pages[-1] += [Group(piece.shapes, left + n * (width + gap), y) for n, piece in enumerate(row)]
            y += height + gap
        y += _BETWEEN - gap
    return [paper.page(shapes, fonts, say("Cut on solid lines; fold on dashed ones.")) for shapes in pages] + tiled


def _heading(cut_outs: CutOuts, fonts: Fonts, x: float, y: float, width: float) -> list[Shape]:
    how = fit(fonts, cut_outs.how, width, HEAD - 17, _HOW_SIZE) or wrap(fonts, cut_outs.how, SMALLEST, width)
    return [Text(x, y + 12, cut_outs.name, 12, BLACK, "bold"), *how.shapes(x, y + 16, GREY)]

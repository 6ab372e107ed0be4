"""What a print would be with these settings: its first sheet, its length and its problems. Nothing is recorded."""

import base64
import io
from dataclasses import dataclass

from cards.models.decks import Deck
from cards.printing.parts.prepare import prepare
from cards.printing.pdf.raster import pictures_of
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.services.assets import read_asset
from cards.services.decks.take_snapshot import read_deck
from cards.services.printing.box_record import box_of
from cards.services.printing.print_as import printed_for, settled

#: Of a longer deck only this many cards are tried here, so that the page keeps up with the settings.
MOST_TRIED = 1500

_WIDTH = 840


@dataclass(frozen=True, slots=True)
class PrintPreview:
    summary: str
    #: Captions, and `data:` addresses.
    pictures: list[tuple[str, str]]
    notes: list[str]
    problems: list[Problem]
    #: The problems that would refuse the print.
    errors: list[Problem]
    is_partial: bool


def preview_print(deck: Deck, settings: PrintSettings) -> PrintPreview:
    spec = read_deck(deck).spec
    settings = settled(deck, spec, settings)
    printout = prepare(
        printed_for(spec, settings), spec, settings, read_asset, box_of(deck, settings), most_tried=MOST_TRIED
    )
    pages = printout.first_pages() if printout.page_count else []
    images = pictures_of([page for _, page in pages], printout.fonts, printout.files, _WIDTH) if pages else []
    pictures = []
    for (caption, _), image in zip(pages, images, strict=True):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=88, subsampling=0)
        pictures.append((caption, f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"))
    errors = printout.errors(settings.skip_unprintable)
    return PrintPreview(printout.summary, pictures, printout.notes, printout.problems, errors, printout.is_partial)

"""The cards: on sheets, or as pictures."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.engine.spec import Spec
from cards.printing.box import Box
from cards.printing.exports import vendors
from cards.printing.exports.pictures_address import pictures_address
from cards.printing.exports.tabletop import tabletop_files
from cards.printing.faces.deck import Faces
from cards.printing.pack import Pack
from cards.printing.parts.printout import Printout
from cards.printing.parts.selection import Selection, select
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Drawing, Files
from cards.printing.sheets.grid import grid_for
from cards.printing.sheets.imposition import Imposition
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted

#: In one print, copies included.
MAX_CARDS, MAX_PICTURED_CARDS = 100_000, 2_000
#: Even without bleed the art runs this far past the outer cuts, so that a stray cut or back shows no white.
SPILL = 1.5 * MM


def cards_printout(
    pack: Pack[Any, Any],
    settings: PrintSettings,
    files: Files,
    box: Box | None,
    progress: Progress,
    most_tried: int | None,
) -> Printout:
    if settings.format == "pdf":
        grid_for(settings)  # Impossible settings are refused before the long work.
    faces = Faces(pack, settings, files, _reach(pack.spec, settings))
    selection = select(faces, settings, box, progress, most_tried)
    count = sum(card.copies for card in selection.cards)
    most = MAX_CARDS if settings.format == "pdf" else MAX_PICTURED_CARDS
    if count > most:
        raise Refusal(
            "too_many_cards",
            f"That is {count:,} cards, and one file of this kind holds at most {most:,}. "
            "Print them in parts, by choosing cards such as 1-1000.",
        )
    printout = Printout(
        title=faces.spec.title,
        summary="No card needs printing again" if settings.changed else "No card can be printed",
        fonts=faces.fonts,
        files=files,
        page_count=0,
        card_count=count,
        pages=list,
        problems=selection.problems,
        notes=selection.notes,
        is_partial=selection.is_partial,
        box_change=None if settings.format == "tts" else selection.box_change,
    )
    if not count:
        return printout
    return (_on_sheets if settings.format == "pdf" else _as_pictures)(printout, selection, faces, settings)


def _reach(spec: Spec, settings: PrintSettings) -> float:
    if settings.format != "pdf":
        return vendors.BLEEDS.get(settings.format, 0)
    look = spec.look
    # An owner's picture is fitted to the bleed, so it would lose its edges to one that nobody asked for.
    # One that is shown has a frame of its own, on the theme's ground.
    covers_back = look.back_picture and not look.show_back_picture
    has_pictures = look.face_picture or covers_back or look.second_face_picture or look.second_back_picture
    return max(settings.bleed * MM, 0 if has_pictures else SPILL)


def _on_sheets(printout: Printout, selection: Selection, faces: Faces, settings: PrintSettings) -> Printout:
    cards = [copy for card in selection.cards for copy in [card] * card.copies]
    sheets = Imposition(cards, settings, faces.fonts, faces.frame.bleed)
    if not sheets.has_room_to_measure:
        text = "The cards leave no edge for the measuring bar. Widen a margin, or measure a card itself."
        printout.problems.append(Problem("no_measuring_bar", "warning", text))
    return replace(
        printout,
        summary=f"{counted(len(cards), 'card')} on {counted(sheets.sheets, 'sheet')} of {sheets.grid.paper.label}",
        page_count=sheets.page_count,
        pages=sheets.pages,
        sample=lambda: list(zip(("The first sheet", "Its back"), sheets.sides(0), strict=False)),
        duplex=settings.duplex,
        notes=_how_to_print(settings, sheets.sheets) + printout.notes,
    )


def _how_to_print(settings: PrintSettings, sheets: int) -> list[str]:
    actual = "at 100% (actual size)"
    if settings.duplex == "none":
        return [f"Print on one side, {actual}. The backs are not in this file."]
    if settings.duplex == "fold":
        return [f"Print on one side, {actual}. Fold each sheet on the dashed line, glue it, let it dry and then cut."]
    if settings.duplex != "manual":
        return [f"Print on both sides, flipped on the {settings.duplex} edge, {actual}. Cut from the front."]
    fronts, backs = ("page 1", "page 2") if sheets == 1 else (f"pages 1-{sheets}", f"pages {sheets + 1}-{2 * sheets}")
    other_order = "in their usual order" if settings.reverse_backs else "in reverse order (--reverse-backs)"
    return [
        f"Print the fronts, {fronts}, on one side, {actual}.",
        "Put the stack back in the tray so that the blank sides are printed next, "
        "with the same short edge going in first as before.",
        f"Print the backs, {backs}. Try one first: the edge of each side says which sheet it is. "
        f"If the numbers differ, make the file again with the backs {other_order}.",
    ]


def _as_pictures(printout: Printout, selection: Selection, faces: Faces, settings: PrintSettings) -> Printout:
    cards, count = selection.cards, counted(sum(card.copies for card in selection.cards), "card")

    def sample() -> list[tuple[str, Drawing]]:
        sides = (("The first card", cards[0].front), ("Its back", cards[0].back))
        return [(caption, vendors.with_bleed(side, faces.frame.bleed)) for caption, side in sides]

    printout = replace(printout, page_count=len(cards), sample=sample)
    if settings.format == "tts":
        printout.summary = f"{count} for Tabletop Simulator"
        printout.archive = partial(tabletop_files, cards, faces, pictures_address(settings.pictures_at))
        printout.notes += [
            f"Put {faces.spec.slug}.json in Tabletop Simulator's folder Saves/Saved Objects.",
            f"Put the pictures at {settings.pictures_at}."
            if settings.pictures_at
            else "The game will ask where each picture is, unless you export again with their address or folder.",
        ]
    else:
        printout.summary = "{} as pictures of {} × {} pixels".format(count, *vendors.pixels_of(faces))
        printout.archive = partial(vendors.vendor_files, cards, faces)
        printout.notes.append("Upload the folders fronts and backs: a front and its back have the same name.")
    return printout

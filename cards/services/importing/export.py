"""Write the bank, a deck's content or a whole deck as a file."""

import math
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any, TypedDict

from django.contrib.auth.models import User
from django.core.files import File
from django.db.models import QuerySet

from cards import games
from cards.exchange import limits
from cards.exchange.deck_file import rows_key, write_deck_file
from cards.exchange.kind_files import ExportFormat, Record
from cards.exchange.writers import tables
from cards.framing import original_of
from cards.kinds.kind import ContentKind
from cards.models.content import Status
from cards.models.decks import Deck
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services import assets
from cards.services.batches import batches
from cards.services.deck_gone import require_deck, store_for_deck
from cards.services.decks.deck_document import deck_settings
from cards.services.decks.find_deck import find_deck
from cards.services.decks.saved_with_deck import saved_with
from cards.services.importing.importer import kind_in
from cards.services.importing.resources import ContentResource
from cards.text import counted

#: Card Studio's own formats, which hold any kind of content.
FORMATS = {
    "xlsx": ExportFormat("xlsx", "Excel workbook: best for editing and bringing back"),
    "csv": ExportFormat("csv", "CSV"),
    "json": ExportFormat("json", "JSON"),
    "yaml": ExportFormat("yaml", "YAML"),
    "zip": ExportFormat("zip", "The whole deck, with its board, settings and pictures"),
}
_WRITERS = {"csv": tables.write_csv, "xlsx": tables.write_xlsx, "json": tables.write_json, "yaml": tables.write_yaml}


@dataclass
class Exported:
    count: int
    #: A sentence for each item that the format could not take.
    left_out: list[str] = field(default_factory=list)
    #: What else is not in the file, though nothing went wrong.
    notes: list[str] = field(default_factory=list)


class ExportParams(TypedDict):
    #: A short name, or nothing for the bank.
    deck: str
    format: str
    #: Its name in the storage, and as a download.
    file: str
    filename: str


class ExportResult(TypedDict):
    file: str
    count: int
    #: The first of the sentences on what was left out, and how many there are.
    left_out: list[str]
    left: int
    notes: list[str]


def every_format() -> dict[str, ExportFormat]:
    """With those of other programs, which each take one kind of content."""
    return FORMATS | {name: format for kind in games.kinds() for name, format in kind.files.programs.items()}


def items_to_export(deck: Deck | None) -> QuerySet[Any]:
    """Without a deck, the whole bank."""
    store = kind_in(deck).store
    return store.items_in(deck) if deck else store.model._default_manager.all()


def check_format(format: str, deck: Deck | None) -> None:
    if format == "zip" and deck is None:
        raise Refusal("no_deck", "A ZIP holds one whole deck, so choose a deck (--deck).")
    if format not in FORMATS | (files := kind_in(deck).files).programs:
        noun = next(kind.noun for kind in games.kinds() if format in kind.files.programs)
        holder = f"“{deck.title}”" if deck else "the bank"
        raise Refusal("other_game", f"{format.capitalize()} takes {noun}s, and {holder} holds {files.contents}.")


def export_deck(deck: Deck | None, format: str, out: IO[bytes], progress: Progress = no_progress) -> Exported:
    check_format(format, deck)
    if deck and format == "zip":
        exported = _whole_deck(deck, out, progress)
    elif format not in FORMATS:
        exported = _for_program(deck, format, out, progress)
    else:
        exported = export_items(items_to_export(deck), format, out, progress)
    if deck:
        require_deck(deck)
    return exported


def export_items(items: QuerySet[Any], format: str, out: IO[bytes], progress: Progress = no_progress) -> Exported:
    kind = games.kind_holding(items.model)
    ids = list(dict.fromkeys(items.order_by("pk").values_list("pk", flat=True)))
    _WRITERS[format](out, kind.files, _records(kind, ids, progress))
    return Exported(len(ids))


def _for_program(deck: Deck | None, format: str, out: IO[bytes], progress: Progress) -> Exported:
    """Another program's format holds what would be played, and no pictures."""
    kind, items = kind_in(deck), items_to_export(deck)
    approved = items.filter(status=Status.APPROVED)
    ids = list(dict.fromkeys(approved.order_by("pk").values_list("pk", flat=True)))
    write = kind.files.programs[format].write
    left_out = write(out, _records(kind, ids, progress), deck.title if deck else "Card Studio") if write else []
    exported = Exported(len(ids) - len(left_out), left_out)
    if others := items.exclude(status=Status.APPROVED).count():
        exported.notes.append(f"Only what is approved goes, so {counted(others, kind.noun)} stayed behind.")
    if pictures := sum(approved.exclude(**{each.name: ""}).count() for each in kind.fields if each.holds == "asset"):
        exported.notes.append(f"This format holds no pictures, so {counted(pictures, 'picture')} stayed behind.")
    return exported


def _records(kind: ContentKind, ids: list[int], progress: Progress) -> Iterator[Record]:
    """In batches, and not from one open cursor, so that reporting progress can write meanwhile."""
    resource, done = ContentResource(kind), 0
    for batch in batches(ids):
        progress(done, len(ids), "Writing the rows")
        yield from map(resource.record, resource.every_item().filter(pk__in=batch).order_by("pk"))
        done += len(batch)


def _whole_deck(deck: Deck, out: IO[bytes], progress: Progress) -> Exported:
    kind = kind_in(deck)
    places = kind.store.places_in(deck)
    # By id, as an item may be deleted while the rows are being written.
    by_id = {str(uuid): places.get(pk) for pk, uuid in kind.store.items_in(deck).values_list("pk", "uuid")}
    records, settings = list(_records(kind, sorted(places), progress)), deck_settings(deck)
    used = [record[each.column] for each in kind.fields if each.holds == "asset" for record in records]
    names = {name for name in map(original_of, [*deck.look.assets, *used]) if assets.NAME.fullmatch(name)}
    document = settings | {rows_key(kind.files): records, "places": [by_id.get(record["id"]) for record in records]}
    # By its row, as an import may find an item in its own bank under another id.
    rows = {record["id"]: str(row) for row, record in enumerate(records, 1)}
    if saved := saved_with(deck, lambda id: rows.get(id, "")):
        document["saved"] = saved
    size = write_deck_file(out, document, _assets(sorted(names), progress))
    exported = Exported(len(records))
    if size > limits.MAX_DECK_FILE_BYTES or len(names) >= limits.MAX_PACKED_FILES or len(records) > limits.MAX_ROWS:
        exported.notes.append(
            f"This file is too big to be imported again. It has {math.ceil(size / limits.MB):,} MB, "
            f"{counted(len(names), 'picture')} and {counted(len(records), kind.noun)}, and an import takes "
            f"{limits.MAX_DECK_FILE_BYTES // limits.MB:,} MB, {limits.MAX_PACKED_FILES - 1:,} and {limits.MAX_ROWS:,}. "
            "To move this deck, split it into smaller ones, or restore a backup of the whole studio."
        )
    return exported


def _assets(names: list[str], progress: Progress) -> Iterator[tuple[str, bytes]]:
    for done, name in enumerate(names):
        progress(done, len(names), "Packing the pictures")
        yield name, assets.read_asset(name)


def export_to_storage(params: ExportParams, user: User | None, progress: Progress, /) -> ExportResult:
    deck = find_deck(params["deck"]) if params["deck"] else None
    with tempfile.TemporaryFile() as out:
        exported = export_deck(deck, params["format"], out, progress)
        name = store_for_deck(params["file"], File(out))
    return {
        "file": name,
        "count": exported.count,
        "left_out": exported.left_out[:200],
        "left": len(exported.left_out),
        "notes": exported.notes,
    }

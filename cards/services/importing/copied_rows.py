"""A row that was copied in a spreadsheet and typed over still has the id of the row that it was copied from."""

from collections import defaultdict
from difflib import SequenceMatcher
from uuid import UUID

from cards.exchange.block import Block, Item
from cards.exchange.kind_files import Record
from cards.exchange.reading import Reading
from cards.exchange.shared_fields import id_of
from cards.exchange.stamps import STAMP_COLUMN, checksum, read_stamp
from cards.exchange.table import Row
from cards.services.batches import batches
from cards.services.importing.resources import ContentResource
from cards.text import fold, shortened

#: Two wordings that are less alike than this are not one reworded.
_ALIKE = 0.6


class CopiedRows:
    """Where rows share an id, the one most like the stored item keeps it, wherever a sort has put that row."""

    def __init__(self, resource: ContentResource, reading: Reading) -> None:
        self.resource = resource
        rows: dict[UUID, list[tuple[Block, Row]]] = defaultdict(list)
        for block in reading.blocks:
            for row in block.table.rows if "id" in block.fields else ():
                if own_id := id_of(block, row):
                    rows[own_id].append((block, row))
        self.owners: dict[UUID, tuple[Block, Row]] = {}
        for batch in batches(own_id for own_id, sharing in rows.items() if len(sharing) > 1):
            stored = {item.uuid: resource.record(item) for item in resource.get_queryset().filter(uuid__in=batch)}
            for own_id in batch:
                scores = [self._score(block, row, stored.get(own_id)) for block, row in rows[own_id]]
                self.owners[own_id] = rows[own_id][scores.index(max(scores))]

    def _wording(self, block: Block, row: Row) -> Record:
        return {name: block.text(row, name) or "" for name in self.resource.wording}

    def _score(self, block: Block, row: Row, stored: Record | None) -> tuple[bool, float]:
        wording, names = self._wording(block, row), block.table.names
        stamp = read_stamp(row.cell(names.index(STAMP_COLUMN))) if STAMP_COLUMN in names else None
        as_exported = [stamp.of(name) == checksum(name, text) for name, text in wording.items()] if stamp else []
        alike = sum(_likeness(text, stored[name]) for name, text in wording.items()) if stored else sum(as_exported)
        return sum(as_exported) == len(wording), alike

    def drop_id(self, item: Item) -> None:
        """If it is a copy with a wording of its own. One with the same wording is a repeat."""
        if not (owner := self.owners.get(item.values.get("id"))) or owner[1] is item.row:  # type: ignore[arg-type]
            return
        if self.resource.identity(self._wording(*owner)) != self.resource.identity(self._wording(item.block, item.row)):
            item.warnings.append(
                f"This has the id of row {owner[1].number:,} ({item.values.pop('id')}) but another wording, so it is "
                f"taken as a {self.resource.kind.noun} of its own."
            )


def warn_if_typed_over(item: Item, before: Record, after: Record, wording: tuple[str, str]) -> None:
    if all(before[name] != after[name] for name in wording) and not all(
        _likeness(before[name], after[name]) >= _ALIKE for name in wording
    ):
        name = shortened(before[wording[0]] or before[wording[1]], 60)
        item.warnings.append(
            f"This has the id of “{name}” ({before['id']}), and takes its place. To keep both, empty the row's id."
        )


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, fold(one)[:200], fold(other)[:200], autojunk=False).ratio()

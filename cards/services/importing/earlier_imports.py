"""What earlier imports of the same export have brought already, so that a file can be edited and imported again.

A stamp says what a row held when it was exported, and an import cannot change the file. So each import records the
cells that differed from their stamps. But the same export may also have gone to two people, who each edit a copy.
"""

from collections import Counter, defaultdict
from enum import Enum
from functools import cached_property

from cards.exchange.block import Item
from cards.exchange.reading import Reading
from cards.exchange.stamps import STAMP_COLUMN, Stamp, checksum, read_stamp
from cards.models.importing import ImportRun
from cards.services.importing.pages import EDITS, rows_of
from cards.services.importing.resources import ContentResource

#: Beyond these, a cell that was edited twice is a clash.
_RUNS_SEARCHED = 30


class Kinship(Enum):
    SAME_FILE = 1
    UNCLEAR = 2
    OTHER_COPY = 3


def stamp_of(item: Item) -> Stamp | None:
    """The row's stamp, unless that was copied from a row with another id."""
    if STAMP_COLUMN not in (names := item.block.table.names):
        return None
    stamp = read_stamp(item.row.cell(names.index(STAMP_COLUMN)))
    return stamp if stamp and stamp.of("id") == checksum("id", item.values.get("id")) else None


class EarlierImports:
    def __init__(self, resource: ContentResource, reading: Reading, run: ImportRun) -> None:
        self.resource, self.reading, self.run = resource, reading, run

    @cached_property
    def _edits(self) -> dict[str, list[tuple[ImportRun, dict[str, str]]]]:
        """By stamp, the newest first: each import, with the checksums of its edits by column."""
        runs = ImportRun.objects.filter(state=ImportRun.State.IMPORTED, counts__has_key=EDITS).order_by("-imported")
        edits = defaultdict(list)
        for run in runs.only("name", "user", "counts", "deck", "game")[:_RUNS_SEARCHED]:
            for row in rows_of(run, EDITS):
                edits[row["stamp"]].append((run, row["edits"]))
        return edits

    def edits_of(self, stamp: Stamp, column: str) -> list[tuple[Kinship, str]]:
        """The checksum of each value that an earlier import brought for this cell, the newest first."""
        return [
            (self._kinship(run), edits[column]) for run, edits in self._edits.get(stamp.text, ()) if column in edits
        ]

    def _kinship(self, earlier: ImportRun) -> Kinship:
        """The same file still holds most of the edits that it brought before. Another copy lacks them."""
        held, lacking = self._tally[earlier.pk, True], self._tally[earlier.pk, False]
        if held > lacking:
            return Kinship.SAME_FILE
        is_namesake = (earlier.name, earlier.user_id) == (self.run.name, self.run.user_id)
        if is_namesake and held == lacking:
            return Kinship.SAME_FILE
        return Kinship.UNCLEAR if is_namesake or held else Kinship.OTHER_COPY

    @cached_property
    def _tally(self) -> Counter[tuple[object, bool]]:
        """By import, how many of its edits the file holds, and in how many of their cells it is as exported."""
        tally: Counter[tuple[object, bool]] = Counter()
        for item in self.reading.items():
            if not (stamp := stamp_of(item)):
                continue
            for run, edits in self._edits.get(stamp.text, ()):
                for column in edits.keys() & item.values.keys():
                    now = checksum(column, self.resource.as_written(column, item.values[column]))
                    if edits[column] != stamp.of(column) and now in (edits[column], stamp.of(column)):
                        tally[run.pk, now == edits[column]] += 1
        return tally

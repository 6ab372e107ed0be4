"""Tell a file's own edits from those made in the studio since it was exported, and from a spreadsheet's damage."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from cards.exchange.block import Item
from cards.exchange.damage import damage_between, possible_damage, texts_before, typical_damage
from cards.exchange.kind_files import Record
from cards.exchange.reading import Reading
from cards.exchange.stamps import STAMP_COLUMN, Stamp, checksum, read_stamp, stamped
from cards.exchange.table import Doubtful, column_letters
from cards.models.importing import ImportRun
from cards.services.importing.choices import Choices
from cards.services.importing.earlier_imports import EarlierImports, Kinship, stamp_of
from cards.services.importing.past_values import PastValues
from cards.services.importing.resources import ContentResource
from cards.text import shortened

_OWN, _NEWER, _CLASH = "own", "newer", "clash"


class Clash(TypedDict):
    #: Names both values, so that a choice holds only for what the person saw.
    key: str
    #: Empty where the studio has deleted the whole item.
    column: str
    studio: Any
    file: Any
    #: Whether the file's value is taken.
    taken: bool
    #: What a spreadsheet seems to have made of the value, such as “a date”.
    damage: NotRequired[str]


@dataclass(slots=True)
class Comparison:
    """What is made of the differences between a stamped or damaged row and its item."""

    #: The studio's values that stay, though the file has others.
    left: Record = field(default_factory=dict)
    clashes: list[Clash] = field(default_factory=list)

    #: For the next import of the file: the row's stamp, and the checksums of the edits that have been dealt with.
    stamp: str = ""
    edits: dict[str, str] = field(default_factory=dict)

    @property
    def newer(self) -> list[str]:
        """The columns that only the studio has edited."""
        return [column for column in self.left if all(clash["column"] != column for clash in self.clashes)]


class OwnEdits:
    def __init__(self, resource: ContentResource, reading: Reading, run: ImportRun) -> None:
        self.resource, self.choices = resource, Choices.from_json(run.choices)
        self.taken, self.earlier = set(self.choices.taken), EarlierImports(resource, reading, run)
        self.past = PastValues(resource, ())
        self.is_whole_deck = bool(reading.document.deck)
        self.is_csv = reading.document.format == "csv"
        self.from_spreadsheet = reading.document.format in ("csv", "xlsx", "xls", "ods")
        stored = resource.kind.files.stored
        self.labels = {name: each.label.lower() for name, each in stored.items()}
        self.texts = [name for name, each in stored.items() if each.holds in ("text", "list", "category")]

    def load(self, ids: Collection[int]) -> None:
        self.past = PastValues(self.resource, ids)

    def stamp_of(self, item: Item, *, is_back: bool) -> Stamp | None:
        """Nobody edits a whole-deck file, so where a row of one `is_back` in a studio, it is its own stamp."""
        if not (self.is_whole_deck and is_back and item.values.get("id")):
            return stamp_of(item)
        written = {column: self.resource.as_written(column, value) for column, value in item.values.items()}
        return read_stamp(stamped(written)[STAMP_COLUMN])

    def of_new(self, item: Item, stamp: Stamp | None, after: Record) -> Comparison | None:
        for column in self.texts if self.from_spreadsheet else ():
            if value := item.values.get(column):
                self._warn_of_damage(item, stamp, column, value)
        return self._with_edits(Comparison(), item, stamp, after) if stamp else None

    def of_stored(
        self, item: Item, stamp: Stamp | None, stored: Any, before: Record, after: Record
    ) -> Comparison | None:
        """`stored` has the studio's values, which are `before`. With all of the file's, it would have `after`."""
        found = Comparison()
        for column in (name for name in after if after[name] != before[name]):
            ours, theirs = before[column], after[column]
            verdict = self._verdict(stamp, stored, column, theirs, found) if stamp else _OWN
            made = self._damage(item, column, ours, theirs) if verdict != _NEWER else ""
            if verdict == _NEWER and not self.choices.overwrite:
                found.left[column] = ours
            elif made or (verdict == _CLASH and not self.choices.overwrite):
                self._clash(item, found, before["id"], column, ours, theirs, made)
            elif theirs and column in self.texts and self.from_spreadsheet:
                self._warn_of_damage(item, stamp, column, theirs)
            if not stamp and not made:
                self._warn_of_going_back(item, stored, column, theirs)
        return self._with_edits(found, item, stamp, after) if stamp or found.clashes else None

    def of_deleted(self, item: Item) -> Comparison | None:
        """Of a stamped row whose item has been deleted since."""
        if self.choices.overwrite:
            return None
        key = f"{item.values['id']}:deleted"
        is_taken = self.choices.take_all or key in self.taken
        outcome = "comes back" if is_taken else "stays deleted, unless you choose (--clashes file)"
        item.warnings.append(f"This has been deleted in the studio since the export, and {outcome}.")
        return Comparison(clashes=[Clash(key=key, column="", studio="", file="", taken=is_taken)])

    def _verdict(self, stamp: Stamp, stored: Any, column: str, value: Any, found: Comparison) -> str:
        base, theirs, ours = stamp.of(column), checksum(column, value), self.past.now(stored, column)
        for kinship, brought in self.earlier.edits_of(stamp, column):
            if kinship is Kinship.SAME_FILE or theirs == brought != base:
                base, found.edits[column] = brought, theirs
                break
            if kinship is Kinship.UNCLEAR and brought in ours:
                return _CLASH
        if theirs != base and base in ours:
            return _OWN
        if base in self.past.ever(stored, column):
            return _NEWER if theirs == base else _CLASH
        # This studio never had the exported value, so the file brings another studio's edit.
        return _CLASH if self.past.is_edited_here(stored, column) else _OWN

    def _with_edits(self, found: Comparison, item: Item, stamp: Stamp | None, after: Record) -> Comparison | None:
        if stamp:
            found.stamp = stamp.text
            for column, value in item.values.items():
                given = checksum(column, self.resource.as_written(column, value))
                if given != stamp.of(column) and given == checksum(column, after[column]):
                    found.edits[column] = given
            for clash in found.clashes:
                if not clash["taken"]:
                    found.edits.pop(clash["column"], None)
        return found if found.left or found.clashes or found.edits else None

    def _clash(
        self, item: Item, found: Comparison, own_id: str, column: str, ours: Any, theirs: Any, made: str
    ) -> None:
        key = f"{own_id}:{column}:{checksum(column, ours)}:{checksum(column, theirs)}"
        is_taken = self.choices.take_all or self.choices.overwrite or key in self.taken
        found.clashes.append(Clash(key=key, column=column, studio=ours, file=theirs, taken=is_taken, damage=made))
        if not is_taken:
            found.left[column] = ours
        cause = (
            f"A spreadsheet seems to have made {made} of {self._cell(item, column)}: {_quoted(ours)} has become "
            f"{_quoted(theirs)}."
            if made
            else f"The {self.labels[column]} is {_quoted(theirs)} in the file, but has been changed to {_quoted(ours)} "
            "in the studio."
        )
        outcome = "The file's is taken." if is_taken else "The studio's is kept, unless you choose (--clashes file)."
        item.warnings.append(f"{cause} {outcome}")

    def _damage(self, item: Item, column: str, ours: Any, theirs: Any) -> str:
        """Only an export can have been damaged. Another file may write the same thing in its own way."""
        if not (self.from_spreadsheet and item.block.is_ours and column in self.texts):
            return ""
        # A cell of several items is left alone.
        old, new = (" | ".join(value) if isinstance(value, list) else value for value in (ours, theirs))
        return damage_between(old, new)

    def _warn_of_damage(self, item: Item, stamp: Stamp | None, column: str, value: Any) -> None:
        """Where the studio does not hold what the cell was before."""
        if stamp and checksum(column, value) == stamp.of(column):
            return
        for text in value if isinstance(value, list) else (value,):
            made = typical_damage(text) if self.is_csv else ""
            if stamp and stamp.of(column):
                had_more = any(checksum(column, old) == stamp.of(column) for old in texts_before(text))
                made = "a number" if had_more else made or (possible_damage(text) if self.is_csv else "")
            if made and not isinstance(item.block.raw(item.row, column), Doubtful):
                item.warnings.append(
                    f"A spreadsheet may have made {made} of {self._cell(item, column)}: it reads {_quoted(text)}."
                )

    def _warn_of_going_back(self, item: Item, stored: Any, column: str, value: Any) -> None:
        """An export without stamps cannot say whose edit is the newer one."""
        is_export = item.block.is_ours and item.values.get("id") == stored.uuid and not self.choices.overwrite
        if (
            is_export
            and checksum(column, value) in self.past.ever(stored, column)
            and self.past.is_edited_here(stored, column)
        ):
            item.warnings.append(f"This takes back an edit to the {self.labels[column]} that was made in the studio.")

    def _cell(self, item: Item, column: str) -> str:
        columns = item.block.columns.get(column, ())
        return (
            f"cell {column_letters(columns[0])}{item.row.number}" if len(columns) == 1 else f"the {self.labels[column]}"
        )


def _quoted(value: Any) -> str:
    text = "; ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return f"“{shortened(text, 60)}”" if text else "empty"

"""Work out what a file would change, row by row. Nothing is written, so this can be slow, watched and cancelled."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypedDict

from django.core.exceptions import ValidationError

from cards.exchange.block import Block, Item
from cards.exchange.guess_language import guess_language
from cards.exchange.kind_files import Record
from cards.exchange.reading import Reading
from cards.exchange.table import Remark
from cards.language import speaking
from cards.models.content import Status
from cards.models.importing import ImportRun
from cards.progress import Progress
from cards.services.batches import batches
from cards.services.card_effects import CardEffects
from cards.services.history.changed_since import history_mark
from cards.services.importing.choices import Choices
from cards.services.importing.copied_rows import CopiedRows, warn_if_typed_over
from cards.services.importing.matching import Matcher
from cards.services.importing.own_edits import Comparison, OwnEdits
from cards.services.importing.pages import CHANGED, NEW, REJECTED, UNCHANGED
from cards.services.importing.pictures import RowPictures
from cards.services.importing.resources import ContentResource
from cards.services.importing.target import Target
from cards.text import counted, fold, shortened


@dataclass(slots=True)
class Entry:
    """What becomes of one row."""

    sheet: str
    row: int
    outcome: str
    #: Such as a question and its answer.
    wording: tuple[str, str]
    #: Why it is rejected, or what it is warned of.
    reasons: list[str]
    #: The id of the item. A repeat and a rejected row have none.
    uuid: str = ""
    pk: int | None = None
    #: Of a new row, every value that is not empty. Of a changed row, the values that differ.
    after: Record | None = None
    before: Record | None = None
    instance: Any = None
    joins_deck: bool = False
    #: A writer's change to approved content, which waits for an editor.
    is_proposal: bool = False
    #: Of a rejected row: its header and its cells as they came.
    original: tuple[list[str], list[str]] | None = None
    comparison: Comparison | None = None


class ReportedRow(TypedDict):
    sheet: str
    row: int
    reason: str


class Report(TypedDict):
    """As `import_cards --json` prints it."""

    created: int
    updated: int
    unchanged: int
    rejected: list[ReportedRow]
    warnings: list[ReportedRow]


@dataclass
class Plan:
    reading: Reading
    target: Target
    resource: ContentResource
    is_writer: bool
    entries: list[Entry] = field(default_factory=list)
    #: Of the file as a whole.
    warnings: list[Remark] = field(default_factory=list)
    has_years: bool = False
    #: The place in the history at which the comparison began.
    mark: int = 0
    #: Those that have rejected rows.
    flawed_blocks: list[Block] = field(default_factory=list)
    #: What it will do to the cards, once that has been worked out for a preview.
    effects: CardEffects | None = None

    def count(self, outcome: str) -> int:
        return sum(entry.outcome == outcome for entry in self.entries)

    def report(self) -> Report:
        def remarks(is_rejected: bool) -> list[ReportedRow]:
            entries = (entry for entry in self.entries if (entry.outcome == REJECTED) == is_rejected)
            return [ReportedRow(sheet=e.sheet, row=e.row, reason=reason) for e in entries for reason in e.reasons]

        return {
            "created": self.count(NEW),
            "updated": self.count(CHANGED),
            "unchanged": self.count(UNCHANGED),
            "rejected": remarks(True),
            "warnings": [ReportedRow(sheet=w.sheet, row=w.row, reason=w.reason) for w in self.warnings]
            + remarks(False),
        }


def plan_import(reading: Reading, target: Target, run: ImportRun, *, is_writer: bool, progress: Progress) -> Plan:
    return _Planner(reading, target, run, is_writer).run(progress)


def without_empties(record: Record) -> Record:
    return {name: value for name, value in record.items() if (value or value == 0) and name != "id"}


class _Member(NamedTuple):
    """An item of the bank that will be in the deck."""

    entry: Entry
    category: str
    is_approved: bool
    #: As the file has them, which is what a new deck is shaped by.
    given_category: str
    given_year: int | None


class _Planner:
    def __init__(self, reading: Reading, target: Target, run: ImportRun, is_writer: bool) -> None:
        self.reading, self.target, self.is_writer = reading, target, is_writer
        self.kind, self.importer = target.game.kind, target.game.kind.importer
        self.resource = ContentResource(self.kind, target.deck.pk if target.deck else None)
        mark = history_mark(self.resource.model)
        self.plan = Plan(reading, target, self.resource, is_writer, warnings=list(reading.warnings), mark=mark)
        self.plan.warnings += [Remark("", 0, warning) for warning in target.warnings]
        self.matcher, self.copies = Matcher(self.resource, reading), CopiedRows(self.resource, reading)
        self.own_edits = OwnEdits(self.resource, reading, run)
        self.fills_deck = bool(target.slug) and self.importer.has_bank
        self.in_deck: list[_Member] = []
        self.picture_columns = [each.column for each in self.kind.fields if each.holds == "asset"]
        # A new deck, or one that the file describes, is given rows by the file's own names.
        is_filled = (target.deck or not target.slug) and not reading.document.deck
        self.on_cards = self.importer.names_on_cards(target.deck) if is_filled else {}
        self.pictures = RowPictures(reading.document)
        self.fill = self.importer.filler(target.deck)
        self.span: range | None = None
        self.language = Choices.from_json(run.choices).language

    def run(self, progress: Progress) -> Plan:
        entries, total = self.plan.entries, self.reading.size
        for batch in batches(self.reading.items(self._years)):
            progress(len(entries), total, "Comparing the rows with what is stored")
            identities = [self.resource.identity(item.values) for item in batch]
            for item in batch if self.copies.owners else ():
                self.copies.drop_id(item)
            self.matcher.load(batch, identities)
            self.own_edits.load(self.matcher.loaded_ids())
            start = len(self.in_deck)
            entries += map(self._entry, batch, identities)
            self._note_members(self.in_deck[start:])
        self._settle_deck()
        self._settle_language()
        return self.plan

    def _years(self) -> range:
        if self.span is None:
            self.span = self.target.span(self.reading)
        return self.span

    def _entry(self, item: Item, identity: str) -> Entry:
        values, (first, second) = item.values, self.resource.wording
        wording = (values.get(first, ""), values.get(second, ""))
        entry = Entry(item.block.table.sheet, item.row.number, UNCHANGED, wording, item.warnings)
        for column in self.picture_columns:
            if values.get(column):
                self.pictures.settle(item, column)
        if not (item.fault or any(map(values.get, (*self.kind.files.naming, *self.picture_columns)))):
            item.fault = "The row is only a photo's name. A whole-deck file brings the photo too."
        checked = values | {"tags": values.get("tags", []) + item.extra_tags} if item.extra_tags else values
        if fault := item.fault or self.resource.fault(checked):
            return self._rejected(entry, item, fault)
        stored, earlier = self.matcher.match(item, identity)
        if earlier:
            sheet = f" of “{earlier[0]}”" if earlier[0] != entry.sheet else ""
            entry.reasons = [f"This repeats row {earlier[1]:,}{sheet}, which is the one that counts."]
            return entry

        stamp = self.own_edits.stamp_of(item, is_back=bool(stored or self.target.deck))
        if stamp and not stored and self.matcher.was_deleted(item):
            entry.comparison = self.own_edits.of_deleted(item)
            if entry.comparison and not entry.comparison.clashes[0]["taken"]:
                self.matcher.claim(item, identity, None)
                return entry

        self.fill(item, stored)
        before = self.resource.record(stored) if stored else None
        instance = stored or self.resource.model()
        wanted = self._wanted(item, before)
        if before:
            entry.comparison = self.own_edits.of_stored(item, stamp, stored, before, self._with(stored, before, wanted))
            wanted |= entry.comparison.left if entry.comparison else {}
        elif "id" in values:
            instance.uuid = values["id"]
        self.resource.import_instance(instance, wanted)
        try:
            instance.clean()
        except ValidationError as error:
            if before:
                self.resource.import_instance(instance, before)
            return self._rejected(entry, item, error.messages[0])
        self.matcher.claim(item, identity, stored)
        instance.prepare()
        after = self.resource.record(instance)
        entry.uuid, entry.pk = after["id"], instance.pk
        if before is None:
            entry.outcome, entry.after, entry.instance = NEW, without_empties(after), instance
            entry.comparison = entry.comparison or self.own_edits.of_new(item, stamp, after)
        elif changed := [name for name in after if after[name] != before[name]]:
            entry.outcome = CHANGED
            warn_if_typed_over(item, before, after, self.resource.wording)
            entry.before, entry.after = ({name: record[name] for name in changed} for record in (before, after))
            entry.is_proposal = self.is_writer and before["status"] != Status.DRAFT
        if self.fills_deck:
            category, is_approved = after.get("category", ""), after["status"] == Status.APPROVED
            given = category if "category" in values else ""
            self.in_deck.append(_Member(entry, category, is_approved, given, values.get("year")))
        return entry

    def _with(self, stored: Any, before: Record, wanted: Record) -> Record:
        """What the item would hold with all of these values."""
        differing = {name: value for name, value in wanted.items() if value != before[name] and name != "id"}
        if not differing:
            return before
        twin = copy(stored)
        self.resource.import_instance(twin, differing)
        twin.prepare()
        return self.resource.record(twin)

    def _wanted(self, item: Item, stored: Record | None) -> Record:
        """The row's values, with what the import as a whole adds to them or keeps from them."""
        values = dict(item.block.restored(item.values, stored) if stored else item.values)
        for name, given in item.block.credit.items():
            if not values.get(name):
                values[name] = (stored or {}).get(name) or given
        if self.on_cards and (meant := self.on_cards.get(fold(values.get("category", "")))):
            present = stored["category"] if stored else ""
            values["category"] = present if present in meant or fold(present) == fold(values["category"]) else meant[0]
        if item.extra_tags:
            values["tags"] = (dict(stored or {}) | values).get("tags", []) + item.extra_tags
        if self.is_writer:
            values["status"] = stored["status"] if stored else Status.DRAFT.value
        # Only an id says that new wording is a correction, and not just another file's way of writing it.
        if stored and str(values.get("id")) != stored["id"]:
            wording = {name: values.pop(name, stored[name]) for name in self.resource.wording}
            if not wording.items() <= stored.items():
                item.warnings.append("This is stored already, in other letter case or spacing, which is kept.")
        return values

    def _note_members(self, batch: list[_Member]) -> None:
        known = [entry.pk for entry, *_ in batch if entry.pk]
        members = self.importer.held(self.target.deck, known) if self.target.deck and known else set()
        for entry, _, is_approved, *_ in batch:
            entry.joins_deck = entry.pk not in members
            if entry.joins_deck and self.is_writer and is_approved:
                entry.joins_deck = False
                entry.reasons.append("This is approved already, so only an editor can add it to the deck.")

    def _settle_deck(self) -> None:
        # A category of drafts alone would have nothing to ask, and the deck could not be played.
        playing = [each for each in self.in_deck if each.is_approved] or self.in_deck
        years = [each.given_year for each in playing if each.given_year is not None]
        self.plan.has_years = bool(years)
        if not self.is_writer and any(entry.uuid for entry in self.plan.entries):
            with speaking(self._deck_language):
                self.target.shape([each.given_category for each in playing], years)
        counts = Counter(each.category for each in self.in_deck)
        uncovered = self.importer.uncovered(self.target.settings, set(counts))
        for entry, category, *_ in self.in_deck if uncovered else ():
            if category in uncovered:
                uncovered.remove(category)
                which = f"the category “{category}”" if category else f"{self.kind.noun}s without a category"
                reason = (
                    f"No category of the deck covers {which}, which leaves {counted(counts[category], self.kind.noun)} "
                    "undealt. Cover it in the deck's settings."
                )
                self.plan.warnings.append(Remark(entry.sheet, entry.row, reason))

    def _settle_language(self) -> None:
        target = self.target
        if target.deck and self.language not in ("", target.language):
            reason = f"“{target.deck.title}” keeps its language. Change that in the deck's settings."
            self.plan.warnings.append(Remark("", 0, reason))
        elif self.language:
            target.set_language(self.language)
        elif target.after and not target.deck and not self.reading.document.deck:
            target.set_language(self._deck_language)

    @cached_property
    def _deck_language(self) -> str:
        """That of the names which are made up for the deck. Ask only once every row has been read."""
        if self.target.deck:
            return self.target.language
        return self.language or guess_language([" ".join(entry.wording) for entry in self.plan.entries])

    def _rejected(self, entry: Entry, item: Item, reason: str) -> Entry:
        entry.outcome, entry.reasons, entry.comparison = REJECTED, [reason], None
        entry.wording = (shortened(entry.wording[0], 300), shortened(entry.wording[1], 300))
        entry.original = item.block.original(item.row)
        if item.block not in self.plan.flawed_blocks[-1:]:
            self.plan.flawed_blocks.append(item.block)
        return entry

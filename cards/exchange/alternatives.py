"""Where the studio must ask how to read a file: each way that would work, with the first rows that it gives."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice, permutations
from typing import Any, TypedDict

from cards.exchange.block import blocks_of
from cards.exchange.layout import COUNTER, Table, find_tables
from cards.exchange.mapping import CORRECT_IS, Mapping
from cards.exchange.readers.decoding import old_lines
from cards.exchange.readers.old_encodings import ENCODINGS, candidates
from cards.exchange.reading import Reading
from cards.refusal import Refusal
from cards.text import clean, shortened

_MOST, _SHOWN, _TRIED_ROWS = 3, 3, 60
_LINK = re.compile(r"\s*https?://\S+\s*")


class Alternative(TypedDict):
    label: str
    #: What it sets in the mapping, and the flags of `import_cards` that do the same.
    mapping: dict[str, Any]
    flags: str
    #: Each row's wording, or a line of the file.
    rows: list[list[str]]


class UnclearFile(Refusal):
    """A refusal that one of its alternatives would lift."""

    def __init__(self, refusal: Refusal, alternatives: list[Alternative]) -> None:
        super().__init__(refusal.code, str(refusal))
        self.alternatives = alternatives


def encodings_for(data: bytes) -> list[Alternative]:
    """The likeliest of those in which the file reads differently."""
    lines = [raw for _, raw in old_lines(data)]
    found: dict[str, Alternative] = {}
    likely = [each.encoding for each in sorted(candidates(b"\n".join(lines)), key=lambda e: e.oddness)] if lines else []
    for encoding in likely or ([] if lines else ["utf-8"]):
        shown = lines or [raw for raw in data[:100_000].splitlines() if not raw.isascii()] or data[:500].splitlines()
        rows = [[shortened(clean(raw[:400].decode(encoding, "ignore")), 100)] for raw in shown[:_SHOWN]]
        label, flags = ENCODINGS[encoding], f"--encoding {encoding}"
        found.setdefault(str(rows), Alternative(label=label, mapping={"encoding": encoding}, flags=flags, rows=rows))
    return list(found.values())[:_MOST]


def readings_for(reading: Reading, refusal: Refusal) -> list[Alternative]:
    """For a file whose columns, or whose column of right answers, could be read in several ways."""
    ways: list[tuple[str, dict[str, Any], str]]
    if refusal.code == "unclear_answers":
        ways = [(label, {"correct_is": name}, f"--correct-is {name}") for name, label in CORRECT_IS.items()]
    else:
        ways = _column_choices(reading.tables[0], reading.mapping) if refusal.code == "unclear_columns" else []
    found: dict[str, Alternative] = {}
    for label, changes, flags in ways:
        if len(found) < _MOST and (rows := _first_rows(reading, replace(reading.mapping, **changes))):
            found.setdefault(str(rows), Alternative(label=label, mapping=changes, flags=flags, rows=rows))
    return list(found.values())


def _column_choices(table: Table, mapping: Mapping) -> list[tuple[str, dict[str, Any], str]]:
    """Each way to fill the needed fields: a column of long texts or questions first, and then one that follows it."""
    kind = table.kind
    samples = {column: found for column in range(min(len(table.names), 12)) if (found := table.samples(column, 20))}

    def length(column: int) -> float:
        cells = samples[column]
        if all(map(_LINK.fullmatch, cells)):
            return 0
        return sum(min(len(cell), 100) + 100 * cell.rstrip().endswith("?") for cell in set(cells)) / len(cells)

    def doubt(columns: tuple[int, ...]) -> tuple[float, ...]:
        last = samples[columns[-1]]
        is_dull = len(set(last)) * 2 <= len(last) or all(map(COUNTER.fullmatch, last)) or not length(columns[-1])
        return -length(columns[0]), is_dull, columns[-1] < columns[0], abs(columns[-1] - columns[0])

    def named(column: int) -> str:
        return f"“{shortened(table.names[column], 30)}”" if table.names[column] else f"column {column + 1}"

    needed = [name for name in kind.needed if name not in mapping.templates]
    known = {name: table.fields.index(name) for name in needed if table.fields.count(name) == 1}
    lacks_category = "category" in kind.columns and "category" not in {*table.fields, *mapping.templates}
    grouping = [column for column in samples if lacks_category and not table.is_named and _groups_rows(table, column)]
    ways = []
    for columns in sorted(permutations(samples, len(needed)), key=doubt) if needed else ():
        chosen = dict(zip(needed, columns, strict=True))
        if known.items() <= chosen.items():
            if groups := [column for column in grouping if column not in columns]:
                chosen["category"] = groups[0]
            label = " and the ".join(f"{name} from {named(column)}" for name, column in chosen.items())
            fields = {table.keys[column]: name for name, column in chosen.items()}
            flags = " ".join(f"--column {column + 1}={name}" for name, column in chosen.items())
            ways.append((f"The {label}", {"columns": mapping.columns | fields}, flags))
    return ways[: 3 * _MOST]


def _groups_rows(table: Table, column: int) -> bool:
    """Whether it holds a few short names, each many times over."""
    cells = [cell for row in table.rows[:: len(table.rows) // 500 + 1] if (cell := row.cell(column).strip())]
    names = set(cells)
    is_named = all(len(name) <= 40 and sum(map(str.isalpha, name)) > 1 for name in names)
    return is_named and 1 < len(names) <= len(cells) / 4 and len(cells) > 0.6 * min(len(table.rows), 250)


def _first_rows(reading: Reading, mapping: Mapping) -> list[list[str]]:
    """None where the mapping is refused too, or rejects most of them."""
    sheets = [replace(sheet, rows=sheet.rows[:_TRIED_ROWS]) for sheet in reading.document.sheets]
    document = replace(reading.document, sheets=sheets)
    with suppress(Refusal):
        table = find_tables(document, mapping, reading.headers, reading.kind)[0][0]
        block = blocks_of(document, table, mapping)[0]
        items = list(islice(block.kind.items(block, mapping, lambda: range(0)), 10))
        good = [item.values for item in items if not item.fault]
        if len(good) * 2 > len(items):
            return [[shortened(row.get(name, ""), 100) for name in block.kind.wording] for row in good[:_SHOWN]]
    return []

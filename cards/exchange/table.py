"""What every reader gives: sheets of numbered rows, whose cells are text."""

from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cards.exchange.limits import HEADER_ROWS, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, too_much

#: The formats that can hold any kind of content. A kind may add text formats of its own.
FORMATS = {
    "csv": "CSV or similar text",
    "xlsx": "Excel workbook (XLSX)",
    "xls": "Old Excel workbook (XLS)",
    "ods": "OpenDocument workbook (ODS)",
    "docx": "Word document (DOCX)",
    "json": "JSON",
    "jsonl": "JSON Lines",
    "yaml": "YAML",
    "deck": "A whole deck from Card Studio",
}


class _Absent(str):
    __slots__ = ()


#: The cell of a key that a JSON object lacks. It leaves a stored value alone, where an empty cell clears it.
ABSENT = _Absent()


class Listed(str):
    """A cell that was a list in its file."""

    __slots__ = ("items",)
    items: list[Any]


class Doubtful(str):
    """A cell that a spreadsheet may have changed from what was typed. `doubt` says how."""

    __slots__ = ("doubt",)
    doubt: str


class Merged(str):
    """A lower part of a cell that is merged over several rows."""

    __slots__ = ()


class Stressed(str):
    """A cell of a document's table that is bold, highlighted or shaded."""

    __slots__ = ()


#: Pictures as a file brings them, by the name that its rows use. Each is unpacked when it is wanted.
Pictures = dict[str, Callable[[], bytes]]


class Row(NamedTuple):
    #: As the user's editor shows it.
    number: int
    cells: Sequence[str]
    #: Why the reader could not make a row of this.
    fault: str = ""
    warning: str = ""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Remark(NamedTuple):
    sheet: str
    row: int
    reason: str


@dataclass
class Sheet:
    name: str
    #: Without the empty ones.
    rows: list[Row]
    #: The columns' names, where the format gives them apart from the rows.
    names: list[str] | None = None


@dataclass
class Document:
    format: str
    sheets: list[Sheet]
    encoding: str = ""
    separator: str = ""
    #: What the file, or its format, says of all its rows.
    source: str = ""
    licence: str = ""
    warnings: list[Remark] = field(default_factory=list)
    #: Of a whole deck: its settings, and its pictures and fonts by name.
    deck: dict[str, Any] | None = None
    assets: MutableMapping[str, bytes] = field(default_factory=dict)
    pictures: Pictures = field(default_factory=dict)
    #: Whether the text may well be in another encoding than it was read in.
    is_encoding_guessed: bool = False


class Tally:
    """Counts what a reader has made so far, and refuses as soon as it is too much."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def add(self, cells: int) -> None:
        self.rows += 1
        self.cells += cells
        if cells > MAX_COLUMNS:
            raise too_much(MAX_COLUMNS, "columns", "Delete those that are not needed.")
        if self.rows > MAX_ROWS + HEADER_ROWS:
            raise too_much(MAX_ROWS, "rows")
        if self.cells > MAX_CELLS:
            raise too_much(MAX_CELLS, "cells")


def list_cell(items: list[Any], text: str | None = None) -> Listed:
    cell = Listed(", ".join(map(str, items)) if text is None else text)
    cell.items = items
    return cell


def column_letters(column: int) -> str:
    """A for 0, and AA for 26."""
    high, low = divmod(column, 26)
    return (column_letters(high - 1) if high else "") + chr(ord("A") + low)

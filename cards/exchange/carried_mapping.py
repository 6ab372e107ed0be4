"""A file of rejected rows says how the file that they came from was read, so that once mended they are read alike.

That stands in the header of a hidden last column, where it outlives sorting the rows and saving them as CSV.
"""

import base64
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cards.exchange.headers import REASON
from cards.exchange.mapping import CORRECT_IS, Mapping
from cards.exchange.table import Document

if TYPE_CHECKING:
    from cards.exchange.block import Block

_START = "Card Studio reads these rows by this cell "
_TEXTS = ("correct_is", "source", "licence", "import")


def mapping_to_carry(blocks: Iterable["Block"], mapping: Mapping) -> dict[str, Any]:
    """With all that was recognised from the other rows, which the rejected ones alone might not show."""
    columns: dict[str, str] = {}
    credit: dict[str, str] = {}
    modes = set()
    for block in blocks:
        names = block.original_header
        for number, (name, column) in enumerate(zip(names, block.span, strict=True), 1):
            is_telling = names.count(name) == 1 and not name.isdigit()
            columns.setdefault(name if is_telling else str(number), block.table.fields[column])
        credit = block.credit | credit
        modes.add(block.correct_is)
    correct_is = mapping.correct_is or (modes.pop() if len(modes) == 1 else "")
    return {"columns": columns, "templates": mapping.templates, "correct_is": correct_is} | credit


def carrying_cell(carried: dict[str, Any]) -> str:
    """Without commas or quotes, which would sway the recognition of a CSV's separator."""
    return _START + base64.urlsafe_b64encode(json.dumps(carried, ensure_ascii=False).encode()).decode()


def take_carried(document: Document, mapping: Mapping) -> tuple[Mapping, str]:
    """Takes the cell out of the document. Gives the mapping, in which the editor's word wins, and the import's id."""
    carried: dict[str, Any] = {}
    for sheet in document.sheets:
        if sheet.rows and (header := sheet.rows[0]).cell(0).strip() == REASON:
            carried = carried or next((_read(cell) for cell in header.cells if cell.startswith(_START)), {})
            sheet.rows[0] = header._replace(cells=["" if cell.startswith(_START) else cell for cell in header.cells])
    if not carried:
        return mapping, ""
    # A field that the editor has given to a column is no longer that of the carried one.
    claimed = set(mapping.columns.values()) - {"option", "wrong", "accepted", "tags"}
    columns = {key: name for key, name in carried["columns"].items() if name not in claimed} | mapping.columns
    templates = {name: text for name, text in carried["templates"].items() if name not in claimed} | mapping.templates
    texts = {name: getattr(mapping, name) or carried[name] for name in ("correct_is", "source", "licence")}
    header_row = document.sheets[0].rows[0].number if document.sheets[0].rows else None
    header_row = header_row if mapping.header_row is None else mapping.header_row
    return replace(mapping, columns=columns, templates=templates, header_row=header_row, **texts), carried["import"]


def _read(cell: str) -> dict[str, Any]:
    """Nothing if it has been spoilt."""
    try:
        found = json.loads(base64.urlsafe_b64decode(cell.removeprefix(_START)))
        carried: dict[str, Any] = {name: found.get(name, "") for name in _TEXTS}
        tables = {name: dict(found.get(name, {})) for name in ("columns", "templates")}
        texts = [*carried.values(), *(text for table in tables.values() for pair in table.items() for text in pair)]
        "".join(texts).encode()  # Raises unless each is text that can be stored.
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}
    return carried | tables if carried["correct_is"] in ("", *CORRECT_IS) else {}

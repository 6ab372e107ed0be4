"""Lists where a table was meant to have one cell: written as a script writes them, or spilling over the last column."""

from cards.exchange.cells import literal_list
from cards.exchange.headers import plain_name
from cards.exchange.layout import Table
from cards.exchange.table import Listed, Row, list_cell

_SHIFTED = "The row seems to have a separator inside a cell. Put such text in quotes."


def read_written_lists(table: Table, fields: list[str]) -> None:
    """`['Iron', 'Ferrum']` is a list where most of its column is like it. Alone, it may be the answer itself."""
    if {"id", "status"} <= set(table.names):
        return
    for column, name in enumerate(fields):
        samples = table.samples(column, 20) if name in ("answer", "correct", "category") else []
        if sum(type(cell) is str and literal_list(cell) is not None for cell in samples) * 2 > len(samples):
            table.rows = [_with_list(row, column) for row in table.rows]


def _with_list(row: Row, column: int) -> Row:
    if (items := literal_list(row.cell(column))) is None:
        return row
    return row._replace(cells=[*row.cells[:column], list_cell(items), *row.cells[column + 1 :]])


def with_spilled_columns(table: Table, fields: list[str]) -> list[str]:
    """Under a last header such as “Wrong answers”, rows that mostly run on hold one in each further cell."""
    last = max(column for column, name in enumerate(table.names) if name)
    name, sample = plain_name(table.names[last]), table.rows[:200]
    is_plural = any(word.endswith(("s", "en", "x")) for word in name.split())
    if fields[last] not in ("wrong", "option", "accepted", "tags") or fields.count(fields[last]) > 1 or not is_plural:
        return fields
    if sum(any(map(str.strip, row.cells[last + 1 :])) for row in sample) * 2 <= len(sample) or not table.header:
        return fields
    width = max(len(row.cells) for row in table.rows)
    table.names = (table.names + [""] * width)[: max(width, len(table.names))]
    if not any(cell.startswith(" ") for cell in table.header.cells):
        table.rows = [row._replace(fault=_SHIFTED) if _is_shifted(row, last) else row for row in table.rows]
    return fields[:last] + [fields[last]] * (len(table.names) - last)


def _is_shifted(row: Row, last: int) -> bool:
    return any(
        cell.startswith(" ") and cell.strip() and not isinstance(cell, Listed) for cell in row.cells[1 : last + 1]
    )

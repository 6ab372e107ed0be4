"""Find the rows in a tree of JSON or YAML, however it wraps or groups them."""

from collections.abc import Iterable, Iterator
from typing import Any

from cards.exchange.headers import Headers, plain_name
from cards.exchange.limits import MAX_COLUMNS, too_much
from cards.exchange.table import ABSENT, Document, Row, Sheet, Tally, list_cell
from cards.refusal import Refusal

# Keys that only wrap a list. Any other key over a list of rows names their category.
_WRAPPERS = {"results", "result", "data", "items", "records", "rows", "bindings", "list", "entries", "categories", ""}
#: Keys that describe a file, and hold no rows.
ABOUT = {"AUTHOR", "DESCRIPTION", "CONFIG", "$schema"}
_TEXT_KEYS = ("text", "value", "name", "label", "title", "answer", "option", "choice", "content", "answertext")
_NO_ITEMS = list_cell([])

#: A row's line if it has one, its value, and what it inherits from the objects round it.
Found = tuple[int | None, Any, dict[str, Any]]


class RowFinder:
    """Tells a row from what wraps or groups it by its keys, which must name the columns of some kind."""

    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self._readers = [kind.readers for kind in headers.kinds]
        self._inherited = {name for name, field in headers.columns.items() if field.of_groups}
        own = ((kind.sheet.lower(), *kind.readers.wrappers) for kind in headers.kinds)
        self.wrappers = _WRAPPERS.union(*own)

    def document_of(self, tree: Any, format: str) -> Document:
        if isinstance(tree, dict):
            for readers in self._readers:
                if document := readers.read_object(tree, format, self):
                    return document
            if not self.holds_rows(tree) and self.is_by_column(tree):
                tree = _transposed(tree)
        if not isinstance(tree, list | dict):
            raise Refusal("no_rows", f"The {format.upper()} holds a single value, and no list of questions.")
        return Document(format, [self._sheet(self._rows(tree, {}))])

    def document_of_lines(self, values: list[tuple[int, Any]]) -> Document:
        def found() -> Iterator[Found]:
            for number, value in values:
                if isinstance(value, dict) and self.holds_rows(value):
                    yield from ((number, row, inherited) for _, row, inherited in self._rows(value, {}))
                else:
                    yield number, value, {}

        return Document("jsonl", [self._sheet(found())])

    def is_row(self, value: Any) -> bool:
        if not isinstance(value, dict):
            return False
        is_telling = any(
            self.headers.field_named(key) in self.headers.telling and not isinstance(each, list)
            for key, each in value.items()
        )
        return is_telling or self.headers.is_header([key for key in value if plain_name(key) not in self.wrappers])

    def holds_rows(self, value: dict[str, Any]) -> bool:
        """Whether this is a wrapper or a group, and not itself a row."""
        inner = [each for key, each in value.items() if key not in ABOUT and isinstance(each, dict | list)]
        if not inner or self.is_row(value):
            return False
        return any(
            is_list_of_rows(each) or self.is_row(each) or (isinstance(each, dict) and self.holds_rows(each))
            for each in inner
        )

    def has_rows(self, value: Any) -> bool:
        if isinstance(value, list):
            return any(map(self.has_rows, value[:20]))
        return isinstance(value, dict) and (self.is_row(value) or any(map(self.has_rows, value.values())))

    def _rows(self, node: Any, inherited: dict[str, Any]) -> Iterator[Found]:
        if isinstance(node, list):
            # Rows that are of no kind yet, such as films, may hold lists of their own.
            grouped = self.has_rows(node) and not all(map(self.is_row, node[:20]))
            for item in node:
                if grouped and not self.is_row(item) and self.has_rows(item):
                    yield from self._rows(item, inherited)
                elif not self._is_empty_group(item):
                    yield getattr(item, "lines", [None])[0], item, inherited
        elif not self.holds_rows(node):
            yield getattr(node, "lines", [None])[0], node, inherited
        else:
            yield from self._grouped_rows(node, inherited)

    def _is_empty_group(self, item: Any) -> bool:
        return isinstance(item, dict) and any(item.get(kind.sheet.lower()) == [] for kind in self.headers.kinds)

    def _grouped_rows(self, node: dict[str, Any], inherited: dict[str, Any]) -> Iterator[Found]:
        groups = {key: value for key, value in node.items() if self.has_rows(value)} or {
            key: value
            for key, value in node.items()
            if is_list_of_rows(value) or (isinstance(value, dict) and self.holds_rows(value))
        }
        shared = inherited | {
            field: value
            for key, value in node.items()
            if key not in groups
            and (field := self.headers.field_named(key)) in self._inherited
            and not is_list_of_rows(value)
        }
        if "categories" in inherited and (name := node.get("name") or node.get("title")):
            shared.setdefault("category", name)
        for key, value in groups.items():
            if plain_name(key) == "categories":
                yield from self._rows(value, shared | {"categories": None})
            else:
                is_topic = plain_name(key) not in self.wrappers and not self.is_row(value) and len(groups) > 1
                yield from self._rows(value, shared | {"category": key} if is_topic else shared)

    def is_by_column(self, tree: dict[str, Any]) -> bool:
        """As a data frame is often saved: a list, or an object by row number, for each column."""
        values = list(tree.values())
        if not all(isinstance(value, list | dict) for value in values) or not self.headers.is_header(list(tree)):
            return False
        return len({(type(value), len(value)) for value in values}) == 1

    def _sheet(self, found: Iterable[Found]) -> Sheet:
        columns: dict[str, int] = {}
        by_spelling: dict[str, int] = {}
        rows, tally = [], Tally()
        for place, (line, value, inherited) in enumerate(found, 1):
            number = line or place
            if isinstance(value, dict):
                flat = dict(self._flattened(value, ""))
                if inherited:
                    own = {self.headers.field_named(key) for key in flat}
                    flat |= {
                        key: self.cell(each)
                        for key, each in inherited.items()
                        if key in self._inherited and key not in own
                    }
                for key in flat:
                    if key not in columns:
                        # Objects typed by hand may spell one key in several ways.
                        columns[key] = by_spelling.setdefault(key.strip().casefold(), len(by_spelling))
                        if len(by_spelling) > MAX_COLUMNS:
                            raise too_much(MAX_COLUMNS, "different keys", "Is it a list of questions?")
                cells: list[str] = [ABSENT] * len(by_spelling)
                for key, cell in flat.items():
                    cells[columns[key]] = cell
                row = Row(number, cells, _repeated_key(value))
            elif isinstance(value, list):
                row = Row(number, [self.cell(item) for item in value])
            elif isinstance(value, Refusal):
                row = Row(number, [], value.message)
            else:
                row = Row(number, [self.cell(value)], "This is a single value, where a question and its answer belong.")
            tally.add(len(row.cells))
            if value is not None and (row.fault or any(row.cells)):
                rows.append(row)
        names = list({column: key for key, column in reversed(columns.items())}.items())
        return Sheet("", rows, [key for _, key in sorted(names)] if names else None)

    def _flattened(self, value: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, each in value.items():
            if type(each) is str:
                yield prefix + key, each
            elif not isinstance(each, dict):
                yield prefix + key, self.cell(each)
            elif own := next(filter(None, (readers.cells_of_object(key, each) for readers in self._readers)), None):
                yield from self._flattened(own, prefix)
            elif (text := _text_of(each)) is not None:
                yield prefix + key, text
            else:
                yield from self._flattened(each, f"{prefix}{key}.")

    def cell(self, value: Any) -> str:
        if isinstance(value, list):
            return list_cell([self._item(item) for item in value]) if value else _NO_ITEMS
        if isinstance(value, dict):
            return _text_of(value) or ""
        return "" if value is None else str(value)

    def _item(self, value: Any) -> Any:
        """An object that wraps no text stays as it is."""
        if not isinstance(value, dict):
            return self.cell(value)
        if (text := _text_of(value)) is None:
            return value
        for readers in self._readers:
            text = readers.list_item(text, value)
        return text


def is_list_of_rows(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value[:100])


def _transposed(tree: dict[str, Any]) -> list[dict[str, Any]]:
    columns = [list(column.values()) if isinstance(column, dict) else column for column in tree.values()]
    return [dict(zip(tree, cells, strict=True)) for cells in zip(*columns, strict=True)]


def _repeated_key(value: dict[str, Any]) -> str:
    seen: dict[str, Any] = {}
    for key, each in getattr(value, "pairs", ()):
        if seen.setdefault(key, each) != each:
            return f"“{key}” is given twice. Have two questions run together?"
    return ""


def _text_of(value: dict[str, Any]) -> str | None:
    """The text of an object that only wraps one, such as {"id": 9, "name": "Film"}."""
    keys = {plain_name(key).replace(" ", ""): each for key, each in value.items()}
    texts: list[str] = [keys[key] for key in _TEXT_KEYS if isinstance(keys.get(key), str)]
    if not texts or isinstance(keys.get("text"), str):
        return next(iter(texts), None)
    # Of {"value": "b", "label": "Lima"}, the lone letter or figure only says which option it is.
    return min(texts, key=lambda text: (len(text) < 2, len(text) < 2 and not text.isdigit()))

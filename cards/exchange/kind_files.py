"""What a kind of content tells the toolkit about its files. Most of it follows from the kind's fields."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, TYPE_CHECKING, Any, ClassVar, NamedTuple

from cards.exchange.block import Block, Item
from cards.exchange.headers import Spellings
from cards.kinds.fields import Field

if TYPE_CHECKING:
    from zipfile import ZipFile

    from cards.exchange.headers import Headers
    from cards.exchange.layout import Table
    from cards.exchange.mapping import Mapping
    from cards.exchange.readers.records import RowFinder
    from cards.exchange.table import Document, Sheet

#: An item by column: text, a whole number, None or a list of text.
Record = dict[str, Any]
#: The years of the deck, asked for only when a year of two digits needs them.
Span = Callable[[], range]

ID = Field("uuid", "Id", column_name="id", spellings="uuid", width=10, blanks=0)


class ExportFormat(NamedTuple):
    extension: str
    label: str
    #: Of another program's format, which takes approved items without their pictures. It is given the deck's title,
    #: and returns a sentence for each item that it had to leave out.
    write: Callable[[IO[bytes], Iterable[Record], str], list[str]] | None = None


class Worded(NamedTuple):
    """For a field that a file holds in other words than the database does."""

    write: Callable[[Any], str]
    read: Callable[[Any], Any]


class OwnReaders:
    """Formats that make sense for one kind only. Each `…_format` gives the name of one of them, or nothing."""

    #: Of its text formats, by name.
    labels: ClassVar[dict[str, str]] = {}
    #: Of its formats that are ZIP files, by name.
    packed_labels: ClassVar[dict[str, str]] = {}
    #: Keys of JSON or YAML that only wrap a list of its rows.
    wrappers: ClassVar[tuple[str, ...]] = ()

    def list_format(self, text: str, headers: Headers, *, is_expected: bool) -> str:
        """Asked before all others, for a plain list of items. `is_expected` if the file is for a deck of this kind."""
        return ""

    def read_list(self, sheet: Sheet, *, is_expected: bool) -> Sheet | None:
        """A workbook's sheet, if it is such a list."""
        return None

    def marked_format(self, text: str) -> str:
        """For text that says what it is."""
        return ""

    def typed_format(self, text: str, *, is_like_yaml: bool, is_named_yaml: bool) -> str:
        """Asked of text that is neither JSON nor a table with a header."""
        return ""

    def separated_format(self, text: str, separator: str, mapping: Mapping, headers: Headers) -> str:
        """Asked last, of text that would otherwise be read as a table with this separator."""
        return ""

    def read_format(self, format: str, text: str, separator: str, mapping: Mapping, headers: Headers) -> Document:
        raise KeyError(format)

    def read_archive(self, archive: ZipFile) -> Document | None:
        """A ZIP that is no deck, workbook or Word document, if it is in a format of its own."""
        return None

    def read_paragraphs(self, text: str, mapping: Mapping) -> Sheet | None:
        """A Word document's text, with the marks that `markup` names, if it is laid out as this kind's items are."""
        return None

    def read_object(self, tree: dict[str, Any], format: str, finder: RowFinder) -> Document | None:
        """A whole file of JSON or YAML that is one object, if that is in a shape of its own."""
        return None

    def cells_of_object(self, key: str, value: dict[str, Any]) -> dict[str, Any]:
        """What takes the place of an object inside a row, if it is in a shape of its own."""
        return {}

    def list_item(self, text: str, value: dict[str, Any]) -> str:
        """The text that stands for an object in a list, given the text that it wraps."""
        return text


class KindFiles(ABC):
    #: A workbook's sheet, and in small letters the key of the rows in a whole-deck file.
    sheet: ClassVar[str]
    #: As in “The file holds…”.
    contents: ClassVar[str]
    #: The two columns that tell a row from all others when it has no id. The first shows which kind a table holds.
    wording: ClassVar[tuple[str, str]]
    #: The columns that no row can do without.
    needed: ClassVar[tuple[str, ...]]
    #: A column that only Card Studio would write beside `id` or `status`.
    own_column: ClassVar[str]
    #: Examples of templates, by the columns that the mapping page offers one for.
    examples: ClassVar[dict[str, str]]
    #: How an export's columns begin. Scripts read these by position, so a field that is not here comes after them.
    first_columns: ClassVar[tuple[str, ...]] = ()
    #: Whether an item may have the second of its `wording` alone.
    first_is_optional: ClassVar[bool] = False
    #: Columns that alone show a row to be a header, or an object to be a row.
    telling: ClassVar[tuple[str, ...]] = ()
    worded: ClassVar[dict[str, Worded]] = {}
    block: ClassVar[type[Block]] = Block
    readers: ClassVar[OwnReaders] = OwnReaders()
    #: Other programs' formats that it can be exported in, by name.
    programs: ClassVar[dict[str, ExportFormat]] = {}

    def __init__(self, fields: Sequence[Field], spellings: Spellings) -> None:
        """`spellings` has the fields and `ID`, and any columns that a file may have but that are not stored."""
        self.spellings = spellings
        by_column = {field.column: field for field in (*fields, ID)}
        #: By column, in the order of our own files.
        self.stored = {name: by_column[name] for name in self.first_columns} | by_column
        #: All that a column may hold.
        self.columns = {field.column: field for field in spellings.fields}
        #: Those that are stored as they are written, and need no reader of the kind's own.
        self.plain = {field.column for field in fields if field.holds in ("text", "asset")} - set(self.wording)
        #: Those that several columns may fill.
        self.many = {name for name, field in self.columns.items() if field.holds in ("list", "data")}

    @abstractmethod
    def is_header(self, names: Sequence[str]) -> bool:
        """Whether these names are a whole header for this kind."""

    @abstractmethod
    def items(self, block: Block, mapping: Mapping, span: Span) -> Iterator[Item]:
        """The block's rows, with their values by column."""

    def check(self, block: Block, mapping: Mapping) -> None:  # noqa: B027 (most kinds have nothing to check)
        """Refuses a block that could be read in several ways."""

    def recognise(self, table: Table, mapping: Mapping) -> list[str]:
        """What each of the table's columns holds, or nothing."""
        return self.spellings.fields_of(table.names)

    def missing_field(self, fields: set[str]) -> str:
        """What a row cannot do without, if these fields lack it."""
        return next((name for name in self.needed if name not in fields), "")

    @property
    def naming(self) -> tuple[str, ...]:
        """The columns of which an item needs one, to count as written."""
        return self.wording if self.first_is_optional else self.wording[:1]

    def spans(self, fields: Sequence[str]) -> list[list[int]]:
        """The columns of each block, where several may stand side by side."""
        return [list(range(len(fields)))]

    def drop_downs(self, categories: Sequence[str]) -> dict[str, Sequence[str]]:
        """What a blank template offers, by column."""
        return {}

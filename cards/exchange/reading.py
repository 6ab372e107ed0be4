"""The way in: a file's bytes, and what the editor says of them, give items."""

from collections.abc import Iterator
from functools import cached_property
from typing import IO, TypedDict
from uuid import UUID

from cards.exchange.block import Block, Item, blocks_of
from cards.exchange.carried_mapping import take_carried
from cards.exchange.headers import Headers
from cards.exchange.kind_files import Span
from cards.exchange.layout import find_tables
from cards.exchange.limits import MAX_ROWS, too_much
from cards.exchange.mapping import Mapping
from cards.exchange.readers.delimited import separator_name
from cards.exchange.readers.recognise import format_name, read_file
from cards.exchange.shared_fields import id_of
from cards.exchange.stamps import STAMP_COLUMN
from cards.exchange.templates import column_key, columns_in
from cards.exchange.years import sure_year
from cards.refusal import Refusal
from cards.text import clean, shortened


class RecognisedColumn(TypedDict):
    number: int
    #: What a mapping calls it.
    key: str
    name: str
    #: Its field as recognised, and as the editor has it.
    recognised: str
    field: str
    in_template: bool
    samples: list[str]


class RecognisedTable(TypedDict):
    sheet: str
    header_row: int | None
    columns: list[RecognisedColumn]


class Recognised(TypedDict):
    """Stored with an import."""

    format: str
    format_name: str
    encoding: str
    separator: str
    game: str
    sheets: list[str]
    tables: list[RecognisedTable]


class Reading:
    """Making one refuses a file that cannot be read. `items` refuses one whose columns are unclear."""

    def __init__(self, data: bytes | IO[bytes], name: str, mapping: Mapping, headers: Headers, game: str = "") -> None:
        """`game` is that of the deck that the rows are for, if it is known."""
        self.document = read_file(data, name, mapping, headers.expecting(game))
        #: For a file of rejected rows, the id of the import that rejected them.
        mapping, self.rejected_by = take_carried(self.document, mapping)
        self.mapping, self.headers, by_game = mapping, headers, headers.by_game
        game = self.document.deck["game"] if self.document.deck else game or next(iter(by_game))
        self.tables, skipped = find_tables(self.document, mapping, headers, by_game[game])
        self.warnings = self.document.warnings + skipped
        self.kind = self.tables[0].kind
        if self.document.deck and self.kind is not by_game[game]:
            raise Refusal("damaged", f"The ZIP's deck.json is damaged: its rows are not {by_game[game].contents}.")
        #: The deck's game if that plays the file's kind of content, and else the first that does.
        self.game: str = next(each for each in (game, *by_game) if by_game[each] is self.kind)

    @cached_property
    def blocks(self) -> list[Block]:
        blocks = [block for table in self.tables for block in blocks_of(self.document, table, self.mapping)]
        if sum(len(block.table.rows) for block in blocks) > MAX_ROWS:
            raise too_much(MAX_ROWS, "rows" if len(blocks) == len(self.tables) else "rows, counting those side by side")
        return blocks

    @property
    def size(self) -> int:
        """About how many items there are."""
        return sum(len(block.table.rows) for block in self.blocks)

    def items(self, span: Span = lambda: range(0)) -> Iterator[Item]:
        is_empty = True
        for block in self.blocks:
            for item in block.kind.items(block, self.mapping, span):
                is_empty = False
                yield item
        if is_empty and not self.document.deck:
            raise Refusal("empty", "The file has a header, but no rows under it.")

    def check(self) -> None:
        """Refuses at once what `items` would refuse at a later sheet."""
        for block in self.blocks:
            block.kind.check(block, self.mapping)

    def years(self) -> list[int]:
        names = [name for name, field in self.kind.stored.items() if field.holds == "year"]
        cells = (block.text(row, name) for name in names for block in self.blocks for row in block.table.rows)
        return [year for cell in cells if (year := sure_year(cell or "")) is not None]

    def ids(self) -> set[UUID]:
        return {each for block in self.blocks for row in block.table.rows if (each := id_of(block, row))}

    def recognised(self) -> Recognised:
        """What was made of the file, for a person to check."""
        document = self.document
        templated = set().union(*map(columns_in, self.mapping.templates.values()))
        return {
            "format": document.format,
            "format_name": format_name(document.format, self.headers),
            "encoding": document.encoding,
            "separator": separator_name(document.separator) if document.separator else "",
            "game": self.game,
            "sheets": [sheet.name for sheet in document.sheets if sheet.name and sheet.rows],
            "tables": [
                {
                    "sheet": table.sheet,
                    "header_row": table.header.number if table.header else None,
                    "columns": [
                        {
                            "number": column + 1,
                            "key": table.keys[column],
                            "name": shortened(name, 200),
                            "recognised": table.recognised[column],
                            "field": table.fields[column],
                            "in_template": bool({str(column + 1), column_key(name)} & templated),
                            "samples": [shortened(clean(sample), 70) for sample in samples],
                        }
                        for column, name in enumerate(table.names)
                        if name != STAMP_COLUMN and ((samples := table.samples(column)) or name)
                    ],
                }
                for table in self.tables
            ],
        }

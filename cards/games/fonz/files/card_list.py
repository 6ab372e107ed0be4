"""Cards typed as their texts alone: one a line or one a paragraph, under optional headings for the piles."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from cards.exchange.headers import Headers
from cards.exchange.kind_files import OwnReaders
from cards.exchange.mapping import Mapping
from cards.exchange.table import ABSENT, Document, Row, Sheet, Tally
from cards.games.fonz.reading.card_text import CardReader
from cards.games.fonz.rules.spec import EMPTY_DECK
from cards.text import MAX_QUESTION, fold

FORMAT = "card_list"
_COLUMNS = ["title", "text", "copies", "pile_heading"]
_SAMPLE = 30
_LONGEST_TITLE = 40

_BULLET = re.compile(r"^(?:[-–*•·▪]\s+|\d{1,3}[.)]\s+)")
_WORD_FOR_COPIES = r"(?:copies|copy|cards|of these|karten|mal|stück|copias|cartas|exemplaires|cartes)"
_COPIES = re.compile(
    rf"^(\d{{1,3}}) ?[x×]:?\s|\s[x×] ?(\d{{1,3}})$|[(\[] ?(?:[x×] ?(\d{{1,3}})|(\d{{1,3}})"
    rf" ?(?:[x×]|{_WORD_FOR_COPIES})) ?[)\]]\.?$|\t(\d{{1,3}})$",
    re.IGNORECASE,
)
#: As a spreadsheet saves a cell that holds a comma, a quote or a line break.
_LINE = re.compile(r'"((?:[^"]|""){0,4000})"[,; \t]*(?:\n|$)|([^\n]*)(?:\n|$)')
_DIE_RESULT = re.compile(r"[1-6](?: ?(?:[-–,]|\w{1,4}) ?[1-6])* ?[:=]|[1-6] ?[-–] ?[1-6]\b")
_KEY = re.compile(r"^[ -]*(?:title|text|kind|cards|question):", re.MULTILINE)


class _Line(NamedTuple):
    number: int
    text: str


class CardListReaders(OwnReaders):
    labels = {FORMAT: "Fonz cards, as their texts alone"}

    def list_format(self, text: str, headers: Headers, *, is_expected: bool) -> str:
        lines = list(islice((line.text for line in _lines(text[:20_000]) if line.text), _SAMPLE))
        is_table = any(headers.is_header(line.split(sign)) for line in lines for sign in ",;\t|")
        is_cells = sum("\t" in _COPIES.sub("", line) for line in lines) * 2 > len(lines)
        if is_table or is_cells or _KEY.search(text[:20_000]) or re.match(r"\s*(?:[{<]|\[\s*[\[{\"\]]|sep=)", text):
            return ""
        return FORMAT if _are_cards(lines, is_expected) else ""

    def read_format(self, format: str, text: str, separator: str, mapping: Mapping, headers: Headers) -> Document:
        return Document(FORMAT, [_sheet("", list(_paragraphs(list(_lines(text)))))])

    def read_list(self, sheet: Sheet, *, is_expected: bool) -> Sheet | None:
        if len({column for row in sheet.rows for column, cell in enumerate(row.cells) if cell.strip()}) != 1:
            return None
        cells = [_Line(row.number, "".join(row.cells).strip()) for row in sheet.rows]
        is_list = _are_cards([cell.text for cell in cells[:_SAMPLE]], is_expected)
        return _sheet(sheet.name, cells) if is_list else None


def _reader() -> CardReader:
    return CardReader(EMPTY_DECK)


def _are_cards(lines: Sequence[str], is_expected: bool) -> bool:
    """For a Fonz deck any list will do but one of questions. Otherwise a good many lines must say what a card does."""
    if sum("?" in line for line in lines) * 2 > len(lines):
        return is_expected and _mostly_effects(lines)
    return bool(lines) and (is_expected or _mostly_effects(lines))


def _mostly_effects(lines: Sequence[str]) -> bool:
    reader = _reader()
    cards = [line for line in lines if not _heading(line, reader)]
    return sum(reader.read(line).is_found for line in cards) * 3 > len(cards)


def _lines(text: str) -> Iterator[_Line]:
    number = 1
    for found in _LINE.finditer(text):
        words = found[2] if found[1] is None else found[1].replace('""', '"')
        yield _Line(number, words.strip().rstrip(",;").strip() if found[1] is None else words.strip())
        number += found[0].count("\n")


def _paragraphs(lines: Sequence[_Line]) -> Iterator[_Line]:
    """Empty lines may part cards, or only groups of them, in which each line is a card."""
    reader = _reader()
    blocks = [list(block) for is_filled, block in groupby(lines, lambda line: bool(line.text)) if is_filled]
    for block in blocks:
        while block and (_heading(block[0].text, reader) and not _is_title(block, reader)):
            yield block.pop(0)
        is_one = len(blocks) > 1 and _is_one_card([line.text for line in block], reader)
        cards: list[_Line] = []
        for line in block:
            if cards and (is_one or _DIE_RESULT.match(_BULLET.sub("", line.text))):
                cards[-1] = cards[-1]._replace(text=f"{cards[-1].text}\n{line.text}")
            else:
                cards.append(line)
        yield from cards


def _is_title(block: Sequence[_Line], reader: CardReader) -> bool:
    """Such as "Date" over one card's text, where it would be wrong to take it for the heading of all that follow."""
    is_pile = reader.heading(block[0].text) in ("cruisin", "sumthin")
    rest = [line.text for line in block[1:]]
    return bool(rest) and not is_pile and block[0].text[-1] != ":" and block[0].text[0] != "#" and len(rest) < 3


def _is_one_card(lines: Sequence[str], reader: CardReader) -> bool:
    if len(lines) > 8 or sum(bool(_BULLET.match(line) and not _DIE_RESULT.match(line[2:])) for line in lines) > 1:
        return False
    readings = [reader.read(line) for line in lines if not _DIE_RESULT.match(_BULLET.sub("", line))]
    found = sum(reading.is_found for reading in readings)
    whole = reader.read("\n".join(lines))
    return found < 2 or bool(whole.price) or (found == 2 and not (readings[0].is_found or readings[0].doubt))


def _heading(line: str, reader: CardReader) -> bool:
    """Of a pile or a kind, which may be in a deck's own words and so unknown here; or a rule drawn across."""
    is_marked = bool(re.fullmatch(r"#+ .*|\[.*\]|([=*_-])\1.*\1\1|[^\d.!?]{1,40}:", line))
    is_known = reader.heading(line) not in ("", "cancel_nerd") or fold(line) in ("text", "texts", "cards", "card text")
    return "\n" not in line and (
        is_known or not re.search(r"\w", line) or (is_marked and not reader.read(line).is_found)
    )


def _sheet(name: str, entries: Sequence[_Line]) -> Sheet:
    reader, tally, heading = _reader(), Tally(), ""
    rows: dict[tuple[str, str], Row] = {}
    for number, entry in entries:
        tally.add(len(_COLUMNS))
        if len(entry) < _LONGEST_TITLE * 2 and _heading(entry, reader):
            heading = entry if re.search(r"\w", entry) else heading
            continue
        text = _BULLET.sub("", entry)
        copies: str = ABSENT
        if len(text) <= MAX_QUESTION and (counted := _COPIES.search(text)):
            text, copies = (text[: counted.start()] + text[counted.end() :]).strip(), counted[counted.lastindex or 0]
        title, text = _titled(text, reader)
        # A box holds some cards twice, and its owner types them as they come.
        if first := rows.get(key := (fold(title), fold(text))):
            total = str(int(first.cells[2] or 1) + int(copies or 1))
            warning = f"This is typed more than once, so it has {total} copies."
            rows[key] = first._replace(cells=[*first.cells[:2], total, first.cells[3]], warning=warning)
        else:
            rows[key] = Row(number, [title, text, copies, heading])
    return Sheet(name, list(rows.values()), list(_COLUMNS))


def _titled(text: str, reader: CardReader) -> tuple[str, str]:
    """A short first line that does nothing is a title."""
    first, _, rest = text.partition("\n")
    is_short = len(first) <= _LONGEST_TITLE and first[-1:] not in ".,:" and rest[:1] == rest[:1].upper()
    if rest and is_short and not _DIE_RESULT.match(rest) and not reader.read(first, kind="instant").is_found:
        return first, rest
    return "", text

"""Tell a file's format by its content, and hand it to that format's reader."""

import io
import re
import zipfile
from itertools import islice
from pathlib import PurePath
from typing import IO

from cards.exchange import deck_file
from cards.exchange.headers import Headers
from cards.exchange.kind_files import KindFiles
from cards.exchange.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB, check_size, too_much
from cards.exchange.mapping import Mapping
from cards.exchange.markup import PICTURE, without_stresses
from cards.exchange.readers import delimited, trees
from cards.exchange.readers.archive import open_archive
from cards.exchange.readers.decoding import decode
from cards.exchange.readers.number_formats import telling_formats
from cards.exchange.readers.records import RowFinder
from cards.exchange.readers.word import main_part, read_word
from cards.exchange.readers.workbook import LOCKED, read_workbook
from cards.exchange.table import FORMATS, Document, Remark, Sheet
from cards.refusal import Refusal

_COPY = "Copy its questions into a spreadsheet, or paste them as text."
_AS_DOCX = "Save it as a Word document (DOCX), or paste its questions as text."
_OTHER_FILES = (
    (rb"%PDF-", f"a PDF. {_COPY}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|BM....\x00{4}", "a picture, and holds no rows."),
    (rb"\x00...ftyp|RIFF....(WAVE|AVI )|ID3[\x02-\x04]|OggS\x00", "a picture, a film or a sound, and holds no rows."),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ", "a packed file. Unpack it, and bring what is in it."),
    (rb"SQLite format", "a database. Export its questions as CSV."),
    (rb"\{\\rtf", f"a word processor's document. {_AS_DOCX}"),
)
_OTHER_ARCHIVES = (
    ("ppt/", f"a PowerPoint presentation. {_COPY}"),
    ("Index/", "a Numbers or Pages document. Export it as Excel or CSV."),
    ("mimetype", f"a document, and not a spreadsheet. {_AS_DOCX}"),
    ("", "a ZIP that is neither a workbook nor a Card Studio deck. Unpack it, and bring one file at a time."),
)
_FENCE = re.compile(r"^ {0,8}```\w* *$", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|svg)\b", re.IGNORECASE)
_JSON_START = re.compile(r"""\s*(\[\s*([\[{"\]]|$)|\{\s*(["'}]|$))""")


def text_formats(headers: Headers) -> dict[str, str]:
    """The formats that an editor may choose in place of the recognised one. The others are told for certain."""
    own = {name: label for kind in headers.kinds for name, label in kind.readers.labels.items()}
    return {name: FORMATS[name] for name in ("csv", "json", "jsonl", "yaml")} | own


def format_name(format: str, headers: Headers) -> str:
    packed = {name: label for kind in headers.kinds for name, label in kind.readers.packed_labels.items()}
    return (FORMATS | text_formats(headers) | packed)[format]


def contents_of(file: IO[bytes]) -> bytes | IO[bytes]:
    """What `read_file` takes. A file so large that it can only be a whole deck is left where it is, and stays open."""
    if file.seekable() and (size := file.seek(0, io.SEEK_END)) > MAX_FILE_BYTES:
        file.seek(0)
        check_size(size, file.read(4))
        return file
    if file.seekable():
        file.seek(0)
    # In pieces, as a pipe has no size, and one read would reserve all that the limit allows.
    pieces = list(islice(iter(lambda: file.read(MB), b""), MAX_UNPACKED_BYTES // MB + 1))
    if len(pieces) > MAX_UNPACKED_BYTES // MB:
        check_size(len(pieces) * MB, pieces[0])
        raise too_much(MAX_UNPACKED_BYTES // MB, "MB from a pipe", "Save it as a file, and name that.")
    return b"".join(pieces)


def read_file(data: bytes | IO[bytes], name: str, mapping: Mapping, headers: Headers) -> Document:
    if not isinstance(data, bytes):
        if not deck_file.is_deck_file((archive := open_archive(data)).namelist()):
            raise too_much(MAX_FILE_BYTES // MB, "MB")
        return deck_file.read_deck_file(archive, headers)
    check_size(len(data), data)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        document = _read_archive(data, mapping, headers)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        document = _read_compound(data)
    else:
        for signature, other in _OTHER_FILES:
            if re.match(signature, data, re.DOTALL):
                raise Refusal("not_a_table", f"The file is {other}")
        decoded = decode(data, mapping.encoding)
        if not decoded.text.strip().strip(",;\t\n "):
            raise Refusal("empty", "The file is empty.")
        document = _read_text(_unfenced(decoded.text), PurePath(name).suffix.lower(), mapping, headers)
        document.encoding, document.warnings = decoded.encoding, decoded.warnings
        document.is_encoding_guessed = bool(decoded.warnings)
    if document.format in ("xlsx", "xls", "ods"):
        for kind in _listing_kinds(mapping, headers):
            is_expected = kind is headers.expected
            document.sheets = [kind.readers.read_list(one, is_expected=is_expected) or one for one in document.sheets]
    if not document.deck and not any(sheet.rows for sheet in document.sheets):
        raise Refusal("empty", "The file is empty: it holds no rows.")
    return document


def _listing_kinds(mapping: Mapping, headers: Headers) -> list[KindFiles]:
    """Those of which the file may be a plain list. It is none once the editor has said how to read it as a table."""
    is_table = mapping.separator or mapping.row_separator or mapping.columns or mapping.templates or mapping.header_row
    return [] if is_table else [kind for kind in headers.kinds if headers.expected in (None, kind)]


def _list_format(text: str, mapping: Mapping, headers: Headers) -> str:
    kinds = [] if any(kind.readers.marked_format(text) for kind in headers.kinds) else _listing_kinds(mapping, headers)
    formats = (kind.readers.list_format(text, headers, is_expected=kind is headers.expected) for kind in kinds)
    return next(filter(None, formats), "")


def _read_archive(data: bytes, mapping: Mapping, headers: Headers) -> Document:
    archive = open_archive(data)
    names = archive.namelist()
    if deck_file.is_deck_file(names):
        return deck_file.read_deck_file(archive, headers)
    if len(data) > MAX_FILE_BYTES:
        raise too_much(MAX_FILE_BYTES // MB, "MB")
    if any(name.startswith("xl/") for name in names):
        return read_workbook(data, "xlsx", telling_formats(archive))
    if "content.xml" in names and not re.search(rb"opendocument\.(text|presentation|graphics)", data[:200]):
        return read_workbook(data, "ods")
    if part := main_part(names):
        return _read_word(archive, part, mapping, headers)
    if document := next(filter(None, (kind.readers.read_archive(archive) for kind in headers.kinds)), None):
        return document
    other = next(other for start, other in _OTHER_ARCHIVES if not start or any(n.startswith(start) for n in names))
    raise Refusal("not_a_table", f"The file is {other}")


def _read_word(archive: zipfile.ZipFile, part: str, mapping: Mapping, headers: Headers) -> Document:
    text, tables, pictures = read_word(archive, part, headers)
    document = Document("docx", tables, pictures=pictures)
    plain = PICTURE.sub("", without_stresses(text))
    is_other = mapping.format or mapping.separator or any(kind.readers.marked_format(plain) for kind in headers.kinds)
    typed = (kind.readers.read_paragraphs(text, mapping) for kind in headers.kinds if not is_other)
    if sheet := next(filter(None, typed), None):
        sheet.name = "Text" if tables else ""
        document.sheets.insert(0, sheet)
    elif tables:
        asking = (number for number, line in enumerate(plain.split("\n"), 1) if "?" in line)
        document.warnings = [Remark("", n, "This paragraph is in no table, so it is skipped.") for n in asking][:20]
    elif plain.strip():
        document.sheets = _read_text(re.sub(r"(?m)^#+ .*", "", plain).rstrip() or plain, "", mapping, headers).sheets
    return document


def _read_compound(data: bytes) -> Document:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal("locked", LOCKED)
    if "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
        raise Refusal("not_a_table", f"The file is a Word document of the old kind. {_AS_DOCX}")
    return read_workbook(data, "xls")


def _unfenced(text: str) -> str:
    """Text copied from a chat comes between lines of backticks. Emptying those lets rows keep their numbers."""
    if not _FENCE.match(text.lstrip()[:100]):
        return text
    inside = _FENCE.sub("", text)
    if not inside.strip():
        raise Refusal("empty", "The file is empty.")
    return inside


def _read_text(text: str, extension: str, mapping: Mapping, headers: Headers) -> Document:
    separator = delimited.typed_separator(mapping.separator)
    is_tree = extension in (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
    format = mapping.format or ("" if is_tree else _list_format(text, mapping, headers))
    format = format or _text_format(text, extension, bool(separator or mapping.row_separator), headers)
    if format == "jsonl":
        return RowFinder(headers).document_of_lines(trees.load_json_lines(text))
    if format in ("json", "yaml"):
        return RowFinder(headers).document_of(
            trees.load_json(text) if format == "json" else trees.load_yaml(text), format
        )
    for kind in headers.kinds:
        if format in kind.readers.labels:
            return kind.readers.read_format(format, text, separator, mapping, headers)
    return _read_delimited(text, extension, separator, mapping, headers)


def _text_format(text: str, extension: str, has_separator: bool, headers: Headers) -> str:
    for kind in headers.kinds:
        if format := kind.readers.marked_format(text):
            return format
    if _MARKUP.match(text):
        raise Refusal("not_a_table", "The file is a web page or XML. Open it in a spreadsheet, and save it as XLSX.")
    is_named_yaml = extension in (".yaml", ".yml")
    is_named_json = extension in (".json", ".jsonl", ".ndjson")
    if _JSON_START.match(text[:1000]) or (is_named_json and text.lstrip()[0] in "[{/"):
        return "jsonl" if trees.is_json_lines(text) else "yaml" if is_named_yaml else "json"
    first = next((line for line in text[:20_000].split("\n") if line.strip() and line[0] != "#"), "")
    if has_separator or (": " not in first and any(headers.is_header(first.split(sign)) for sign in ",;\t|")):
        return "csv"
    is_like_yaml = trees.is_yaml(text + "\n" if len(text) < 20_000 else text) or (
        is_named_yaml and bool(re.search(r":\s", text[:5000]))
    )
    for kind in headers.kinds:
        if format := kind.readers.typed_format(text, is_like_yaml=is_like_yaml, is_named_yaml=is_named_yaml):
            return format
    return "yaml" if is_like_yaml else "csv"


def _read_delimited(text: str, extension: str, separator: str, mapping: Mapping, headers: Headers) -> Document:
    hint, text = delimited.split_hint(text)
    separator = separator or hint
    if row_separator := delimited.typed_separator(mapping.row_separator) or delimited.find_row_separator(text):
        cards = (card.replace("\n", " ") for card in text[:100_000].split(row_separator))
        separator = separator or delimited.find_separator("\n".join(cards), headers)
        return Document("csv", [Sheet("", delimited.read_cards(text, separator, row_separator))], separator=separator)
    separator = separator or delimited.find_separator(text, headers)
    for kind in () if mapping.format else headers.kinds:
        if format := kind.readers.separated_format(text, separator, mapping, headers):
            return kind.readers.read_format(format, text, separator, mapping, headers)
    rows = delimited.read_rows(text, separator, by_line=extension not in (".csv", ".tsv"))
    return Document("csv", [Sheet("", rows)], separator=separator)

"""Anki's text exports, of notes or of cards."""

import html
import re
from urllib.parse import unquote

from cards.exchange.headers import Headers
from cards.exchange.kind_files import Record
from cards.exchange.limits import MAX_CELLS, MAX_COLUMNS, too_much
from cards.exchange.markup import pictures_in, plain_text
from cards.exchange.readers.delimited import find_separator, read_rows, typed_separator
from cards.exchange.table import ABSENT, Document, Pictures, Row, Sheet, Tally, list_cell
from cards.kinds.questions.files.clozes import OPENING, cloze_cards, filled_cloze, shown_cloze
from cards.text import clean, fold

_SETTING = re.compile(
    r"\s*#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)\n?", re.I
)
# A card's back repeats its front above this rule.
_ANSWER_RULE = re.compile(r"<hr id=[\"']?answer[\"']? ?/?>", re.IGNORECASE)
_OUR_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# Anki's own names for a deck that was given none.
_NO_DECK = re.compile(r"Default|blank\+*")
_TYPING = re.compile(r"\[\[type:[^\[\]]*\]\]")
_SOUND = re.compile(r"\[(?:sound:|anki:play:)[^\[\]]*\]")
_MEDIA = re.compile(r"<img\b|\[sound:|\[anki:play:", re.IGNORECASE)
_SPECIAL = {"tags column": "tags", "deck column": "category", "notetype column": "note type", "guid column": "guid"}


def is_anki(text: str) -> bool:
    """Old versions write no settings, but a cloze in the first cell still shows where the file is from."""
    first = text[:5000].lstrip().partition("\n")[0]
    return bool(
        _SETTING.match(text[:1000])
        or (OPENING.search(first.partition("\t")[0]) and first[0] not in "[-" and '":' not in first)
    )


def read_anki(text: str, separator: str, headers: Headers) -> Document:
    settings, position = {}, 0
    while found := _SETTING.match(text, position):
        settings[found[1].lower()], position = found[2], found.end()
    body = "\n" * text.count("\n", 0, position) + text[position:]
    stated = settings.get("separator", "" if settings else "tab")
    separator = separator or typed_separator(stated.strip() or stated[:1]) or find_separator(body, headers) or "\t"
    rows = read_rows(body, separator, by_line=True)
    width = max((len(row.cells) for row in rows), default=2)

    special = {
        int(number) - 1: name
        for key, name in _SPECIAL.items()
        if re.fullmatch(r"[1-9][0-9]{0,2}", number := settings.get(key, "").strip())
    }
    width = min(max(width, len(special) + 2, max(special, default=0) + 1), MAX_COLUMNS)
    if width * len(rows) > MAX_CELLS:
        raise too_much(MAX_CELLS, "cells")
    fields = [column for column in range(width) if column not in special]
    names = [special.get(column, f"field {column + 1}") for column in range(width)]
    given = settings.get("columns", "").split(separator)
    if headers.is_header(given):
        names = [special.get(column) or (given[column] if column < len(given) else "") for column in range(width)]
    else:
        names[fields[0]], names[fields[1]] = "question", "answer"

    is_html = settings.get("html", "" if settings else "true").strip().lower() == "true"
    made, tally = [], Tally()
    for row in rows:
        for each in note_rows(row, names, fields, is_html=is_html):
            tally.add(width)
            made.append(each)
    return Document("anki", [settle_own_notes(Sheet("", made, names), settings.get("deck", "").strip())], "", separator)


def note_rows(
    row: Row, names: list[str], fields: list[int], *, is_html: bool, pictures: Pictures | None = None
) -> list[Row]:
    """A note as plain text, or each of its clozes. `fields` are its own columns, the front and the back first."""
    cells = [row.cell(column) for column in range(len(names))]
    front, back = fields[:2]
    if "image-occlusion:" in cells[front]:
        return [Row(row.number, cells, "The note hides parts of a picture, and has no words to ask.")]
    shown = [
        name for source in pictures_in(cells[front]) for name in (source, unquote(source)) if name in (pictures or ())
    ]
    is_lost = len(_MEDIA.findall(cells[front] + cells[back])) > bool(shown)
    warning = ("A further picture or a sound" if shown else "Its picture or sound") + " is left out." if is_lost else ""
    for column, name in enumerate(names):
        if name == "tags":
            cells[column] = list_cell(cells[column].split())
        elif name == "picture" and pictures is not None:
            cells[column] = shown[0] if shown else ABSENT
    sides = cloze_cards(cells[front]) or [shown_cloze(cells[front]) or (cells[front], cells[back])]
    rows = []
    for question, answer in sides:
        card, fault = list(cells), ""
        card[front], card[back] = question, _ANSWER_RULE.split(answer)[-1]
        for column in fields:
            card[column] = _TYPING.sub("", _SOUND.sub("", plain_text(card[column]) if is_html else card[column]))
        # Without HTML there is no rule, and a card's back simply starts with its front.
        if card[front].strip() and (rest := card[back].removeprefix(card[front]))[:2] in ("  ", "\n\n"):
            card[back] = rest
        card[front], card[back] = filled_cloze(card[front], card[back]) or (card[front], card[back])
        if "{{c" in question and OPENING.search(question):
            fault = "A cloze is never closed with }}."
        elif shown and not card[front].strip():
            card[front], warning = "What is this?", "The front is only a picture, so the question is “What is this?”."
        rows.append(Row(row.number, card, fault, warning))
    return rows


def settle_own_notes(sheet: Sheet, title: str = "") -> Sheet:
    """A note's innermost deck is its category, and a guid that Card Studio gave it is its id."""
    names = sheet.names or []
    guid, deck = (names.index(name) if name in names else None for name in ("guid", "category"))
    ours = {row.cell(guid) for row in sheet.rows if guid is not None and _OUR_ID.fullmatch(row.cell(guid))}
    if ours and guid is not None:
        names[guid] = "id"
    if deck is not None:
        # Our export puts a question without a category in the deck above the others.
        titles = {title, *(row.cell(deck).partition("::")[0] for row in sheet.rows if "::" in row.cell(deck))}
        for place, row in enumerate(sheet.rows):
            name = row.cell(deck)
            is_none = _NO_DECK.fullmatch(name) or (ours and name in titles)
            cells = [*row.cells[:deck], "" if is_none else name.rpartition("::")[2], *row.cells[deck + 1 :]]
            sheet.rows[place] = row._replace(cells=cells)
    return sheet


def anki_side(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def anki_tag(tag: str) -> str:
    """A space would end it."""
    return "_".join(tag.split())


def as_before_anki(values: Record, stored: Record) -> Record:
    """A row's values, with the stored ones wherever the only difference is what Anki cannot hold."""
    values = dict(values)
    for side in ("question", "answer"):
        if values.get(side) == clean(plain_text(anki_side(stored[side]))):
            values[side] = stored[side]
    if "tags" in values:
        # Anki also sorts them, and spells each as it first met it.
        given = {fold(tag): tag for tag in values["tags"]}
        kept = [tag for tag in stored["tags"] if fold(anki_tag(tag)) in given]
        known = {fold(anki_tag(tag)) for tag in kept}
        values["tags"] = kept + [tag for key, tag in given.items() if key not in known]
    # Without a category, a question went into a deck with the title of its own deck.
    is_same = fold(values.get("category", "")) == fold(stored["category"].rpartition("::")[2])
    if is_same or (not stored["category"] and str(values.get("id")) == stored["id"]):
        values.pop("category", None)
    return values

"""JSON or YAML that is one object, from each question to its answers, as Red-DiscordBot's lists are."""

from typing import Any

from cards.exchange.headers import plain_name
from cards.exchange.limits import MAX_ROWS, too_much
from cards.exchange.readers.records import ABOUT, RowFinder, is_list_of_rows
from cards.exchange.table import Document, Row, Sheet, list_cell
from cards.refusal import Refusal

_NOT_TEXT = "The answer is not text. If it holds a colon, put it in quotes."


def is_answer_lists(tree: dict[str, Any], finder: RowFinder) -> bool:
    """A bot's list stays one though a question in it is called “Q”, or a stray colon has made an answer an object."""
    plain = sum(isinstance(value, list) and not is_list_of_rows(value) for value in tree.values())
    is_table = (
        any(len(key) > 1 and finder.headers.field_named(key) in finder.headers.leading for key in tree)
        and len(tree) < 30
    )
    if is_table or plain * 2 <= len(tree.keys() - ABOUT):
        return False
    return not any(map(finder.has_rows, tree.values()))


def read_answer_lists(tree: dict[str, Any], format: str, finder: RowFinder) -> Document:
    pairs = getattr(tree, "pairs", None) or list(tree.items())
    if len(pairs) > MAX_ROWS + len(ABOUT):
        raise too_much(MAX_ROWS, "rows")
    lines = getattr(tree, "lines", [0])[1:]
    pairs = [(key, value) for key, value in pairs if value != [] or plain_name(key) not in finder.wrappers]
    asked = [key for key, _ in pairs if key not in ABOUT]
    # Settings and error replies are objects of text too, but their keys are single words.
    if sum(" " in key or "?" in key or not key.isascii() for key in asked) * 2 < len(asked) and not all(
        isinstance(value, list) for key, value in pairs if key not in ABOUT
    ):
        raise Refusal(
            "no_rows", f"The {format.upper()} holds no list of questions. Its keys are {', '.join(asked[:8])}."
        )
    rows = []
    for place, (question, value) in enumerate(pairs):
        if question not in ABOUT:
            number = lines[place] if place < len(lines) else place + 1
            answers = value if isinstance(value, list) else [value]
            fault = "" if all(isinstance(a, str | bool | None) for a in answers) else _NOT_TEXT
            texts = [finder.cell(answer) for answer in answers] or [""]
            rows.append(Row(number, [question, texts[0], list_cell(texts[1:])], fault))
    author = tree.get("AUTHOR")
    sheet = Sheet("", rows, ["question", "answer", "accepted"])
    return Document(format, [sheet], source=author if isinstance(author, str) else "")

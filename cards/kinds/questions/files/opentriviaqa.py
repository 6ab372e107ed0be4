"""OpenTriviaQA's lists: `#Q` before a question, `^` before its answer, and lettered options."""

import re
from collections.abc import Iterator

from cards.exchange.table import Row, Sheet, Tally, list_cell
from cards.text import shortened

_MARKED = re.compile(r"^[ \t]*#Q\b", re.MULTILINE | re.IGNORECASE)
_CARET = re.compile(r"^[ \t]*\^", re.MULTILINE)
_BARE_OPTION = re.compile(r"[A-Za-z](?:[.)]? +|$)(.*)")


def is_opentriviaqa(text: str) -> bool:
    return bool(_MARKED.search(text, 0, 20_000) and _CARET.search(text, 0, 40_000))


def read_opentriviaqa(text: str) -> Sheet:
    rows, tally = [], Tally()
    for number, lines in _from_marks(text):
        tally.add(3)
        end = next((index for index, line in enumerate(lines) if line.startswith("^")), len(lines))
        answer = lines[end][1:] if end < len(lines) else ""
        options = [found[1] for line in lines[end + 1 :] if (found := _BARE_OPTION.fullmatch(line))]
        stray = next((line for line in lines[end + 1 :] if not _BARE_OPTION.fullmatch(line)), "")
        warning = f"The line “{shortened(stray)}” is no option, and is left out." if stray else ""
        rows.append(Row(number, ["\n".join(lines[:end])[2:], answer, list_cell(options)], warning=warning))
    return Sheet("", rows, ["question", "answer", "wrong"])


def _from_marks(text: str) -> Iterator[tuple[int, list[str]]]:
    start, lines = 0, list[str]()
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if _MARKED.match(line):
            if lines:
                yield start, lines
            start, lines = number, [line]
        elif line and lines:
            lines.append(line)
    if lines:
        yield start, lines

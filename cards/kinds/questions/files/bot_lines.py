"""IRC bots' lists: `question*answer*another answer`, one a line."""

import re

from cards.exchange.headers import Headers
from cards.exchange.limits import MAX_LIST
from cards.exchange.table import Row, Sheet, Tally, list_cell


def is_bot_lines(text: str, separator: str, headers: Headers) -> bool:
    """Not if it has a header, or the further columns of a table: `category*question*answer`."""
    lines = [line.split(separator) for line in text[:20_000].split("\n") if separator in line]
    tabular = sum(len(list(filter(None, parts))) > 2 and not parts[0].rstrip().endswith("?") for parts in lines)
    return not any(map(headers.is_header, lines[:30])) and tabular < max(2, 0.9 * len(lines))


def read_bot_lines(text: str, separator: str) -> Sheet:
    alone = re.compile("(?<!{0}){0}(?!{0})".format(re.escape(separator)))
    rows, tally = [], Tally()
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or (line.startswith(("#", "//")) and separator not in line):
            continue
        tally.add(3)
        parts = line.split(separator, MAX_LIST + 2)
        # A run of them is a blank to fill in.
        if separator * 2 in line and len(apart := alone.split(line, MAX_LIST + 2)) > 1:
            parts = apart
        # The separator may be part of the question, as in “What is 6*7?”.
        last = next((index for index, part in enumerate(parts[:-1]) if part.rstrip().endswith("?")), None)
        first, answers = separator.join(parts[: (last or 0) + 1]), parts[(last or 0) + 1 :]
        if not answers:
            rows.append(Row(number, [line], f"The line has no {separator} between a question and its answer."))
            continue
        warning = ""
        if last is None and any(map(str.strip, answers[1:])):
            warning = f"The line has more than one {separator}. The question is taken to end at the first."
        rows.append(Row(number, [first, answers[0], list_cell(answers[1:])], warning=warning))
    return Sheet("", rows, ["question", "answer", "accepted"])

"""Tell a typed quiz from a table, and make rows of it."""

import re
from itertools import pairwise

from cards.exchange.table import ABSENT, Row, Sheet, list_cell
from cards.kinds.questions.files.typed.answer_key import KeyLine
from cards.kinds.questions.files.typed.chats import is_chat
from cards.kinds.questions.files.typed.entry import Entry, settle_lines_under
from cards.kinds.questions.files.typed.gatherer import Gatherer
from cards.kinds.questions.files.typed.inline import is_inline, split_inline
from cards.kinds.questions.files.typed.labels import LABELLED_FIELDS, after_key_heading, label_of, split_answer
from cards.kinds.questions.files.typed.lines import SEPARATED, Line, round_title, typed_lines
from cards.kinds.questions.files.typed.options import choose, option_of, options_in_line

_SAMPLE = 12_000
# MoxQuizz marks the part of an answer that is enough: `Julius #Caesar#`.
_ENOUGH = re.compile(r"(?<![\w#])#([^#\s][^#]*)(?<!\s)(?<! [A-G])#(?![^#]*#)")
_BOXES = re.compile(r"^[ \t]*[-*+] \[[ xX]\] ", re.MULTILINE)
_YAML_ONLY = re.compile(r"^[ \t]*- [\w\"']+: |^[ \t]+[\w\"']+: |^(?!#).*:[ \t]*$|: \[|^---\n\w+: ", re.MULTILINE)


def is_typed_quiz(text: str, *, is_like_yaml: bool = False) -> bool:
    sample = text[:_SAMPLE]
    if _BOXES.search(sample) or _is_from_a_chat(text):
        return True
    # A plain list's bullets would pass for YAML.
    if is_like_yaml and _YAML_ONLY.search(sample):
        return False
    lines = _of_questions(typed_lines(sample))
    if len(lines) > 1 and all(_is_row(line) for line in lines):
        return False
    if _is_labelled(lines) or _is_pairs(lines, sample) or _is_inline(lines, text):
        return True
    numbered = sum(line.count is not None for line in lines)
    if numbered >= max(2, 0.6 * len(lines)) and any(
        after_key_heading(e.strip("#* ")) is not None for e in _short(text)
    ):
        return True
    # With no answers at all, it is still refused as what it is.
    asking = sum(line.asks and not SEPARATED.search(line.bare) for line in lines)
    return numbered > 1 and asking >= (0.4 if numbered == len(lines) else 0.8) * len(lines)


def _is_from_a_chat(text: str) -> bool:
    return is_chat(text[:_SAMPLE].split("\n"))


def _is_row(line: Line) -> bool:
    """Of a table, though its first cell may start like a label."""
    label = label_of(line.text)
    return bool(re.search(r"\S\t|[,;](?! |$|\d{3}\b)", label.value if label else line.bare))


def _short(text: str) -> list[str]:
    return re.findall(r"^[^\d\n]{2,30}(?:\d\d?[^\d\n]{0,12}$|[:：]|$)", text, re.MULTILINE)


def _of_questions(lines: list[Line]) -> list[Line]:
    """Without the headings. Straight after a question without a number, “Round 2” is its answer."""
    answers = {after.number for line, after in pairwise(lines) if line.asks and line.count is None}
    plain = (line for line in lines if not line.level or line.asks)
    return [line for line in plain if round_title(line.text) is None or line.number in answers]


def _is_labelled(lines: list[Line]) -> bool:
    """Whether enough lines are labelled as answers or as options."""
    signs = 0
    for line, after in pairwise(lines):
        first, second = option_of(line.text, line), option_of(after.text, after)
        is_list = first.label and second.label and not (first.label + second.label).isdigit()
        signs += bool(is_list and not SEPARATED.search(first.text) and first.label != second.label)
    for line in lines:
        label, option = label_of(line.text), option_of(line.text, line)
        is_plain = not SEPARATED.search(option.text)
        signs += bool(label and label.name == "answer") or bool(split_answer(line.text))
        signs += is_plain and "ticked" in option.marks
        signs += is_plain and bool(option.marks) and not line.asks and (line.is_bullet or bool(option.label))
        options = options_in_line(line.text, line)[1]
        signs += bool(options) and not any(SEPARATED.search(each.text) for each in options)
    asking = sum(line.asks or line.count is not None for line in lines)
    return signs * 12 >= len(lines) > 0 and signs * 4 >= min(asking, len(lines) / 4) and (len(lines) > 1 or signs > 0)


def _is_pairs(lines: list[Line], sample: str) -> bool:
    """A question's line and then its answer's, with or without an empty line between the pairs."""
    asking = [line.asks or (line.count is not None and not SEPARATED.search(line.bare)) for line in lines]
    answered = [
        after
        for after, asks, asks_too in zip(lines[1:], asking, asking[1:], strict=False)
        if asks and not asks_too and not SEPARATED.search(after.text)
    ]
    if answered and len(answered) >= 0.7 * sum(asking) and len(answered) * 6 >= len(lines):
        return True
    if all(SEPARATED.search(line.text) for line in lines):
        return False
    if len(lines) > 1 and sum(line.asks for line in lines[::2]) >= 0.45 * len(lines):
        return sum(line.asks for line in lines[1::2]) <= 0.05 * len(lines)
    groups = [group.split("\n") for group in re.split(r"\n\s*\n", sample.strip())]
    return len(groups) > 2 and all(len(g) == 2 and not re.search(r"[\t,;|*`]", g[0]) for g in groups[:-1])


def _is_inline(lines: list[Line], text: str) -> bool:
    if _is_from_a_chat(text):
        # People also just talk.
        return is_inline(lines, 0.2) and sum(line.asks for line in lines) < sum(
            bool(split_inline(line.bare, line)) for line in lines
        )
    numbered = [line for line in lines if line.count is not None or line.is_bullet]
    if len(numbered) > 1 and len(numbered) >= 0.6 * len(lines):
        loose = [line for line in numbered if split_inline(line.bare, line, loosely=True)]
        return len(loose) >= 0.8 * len(numbered)
    return is_inline(lines, 0.7) or (len(lines) > 2 and is_inline(lines[1:], 0.7))


def read_typed_quiz(text: str, *, key_is_text: bool = False) -> Sheet:
    lines = typed_lines(text)
    inline = _is_inline(_of_questions(lines[:300]), text)
    gatherer = Gatherer(lines, is_inline=inline)
    gatherer.gather()
    entries = gatherer.entries
    entries += _give_keys(entries, gatherer.keys)
    _doubt_next_lines(entries, _is_from_a_chat(text))
    for entry in entries:
        entry.values.setdefault("question", "")
        settle_lines_under(entry)
        is_bare = entry.is_open and not entry.options
        if is_bare and (parts := split_inline(entry.values["question"], entry.line, loosely=True)) and inline:
            entry.values["question"], entry.values["answer"] = parts
    if len(entries) > 1 and _is_title(entries[0], entries[1]):
        del entries[0]
    _name_categories(entries)
    return _sheet(sorted(entries, key=lambda entry: entry.line.number), key_is_text)


def _doubt_next_lines(entries: list[Entry], from_chat: bool) -> None:
    """Where only its place makes a line an answer."""
    sure = [entry.line.number for entry in entries if entry.is_sure]
    for entry in entries:
        if not entry.is_open or entry.options or len(entry.under) != 1:
            continue
        if from_chat:
            entry.warning = "The answer is the chat's next line, which may only be a guess."
        elif len(sure) > 0.6 * len(entries) and not entry.is_sure and not entry.line.text.endswith((".", ":", "。")):
            if entry.line.number < sure[0] and len(entry.line.text.split()) < 4:
                entry.fault = "This line and the next seem to be the quiz's title."
            entry.warning = "Unlike the others, this line has no number or question mark. Is it a question?"


def _is_title(first: Entry, second: Entry) -> bool:
    is_bare = first.is_open and not first.options and not first.is_sure and len(first.values) == 1
    return is_bare and len(first.line.text.split()) < 8 and not first.line.text.endswith(".") and not second.fault


def _give_keys(entries: list[Entry], keys: list[KeyLine]) -> list[Entry]:
    """Each round may count from 1 again, so a number's answers go to its questions in turn. Returns those left over."""
    asked: dict[int, list[Entry]] = {}
    given: dict[int, list[KeyLine]] = {}
    for entry in entries if keys else ():
        if entry.count is not None and entry.is_open:
            asked.setdefault(entry.count, []).append(entry)
    for key in keys:
        given.setdefault(key.of, []).append(key)
    left = []
    for count, answers in given.items():
        questions = asked.get(count, [])
        if len(questions) == len(answers):
            for entry, key in zip(questions, answers, strict=True):
                question = entry.values.get("question", "")
                # A key may repeat each question before its answer.
                answer = key.answer.removeprefix(question).lstrip(" -–—:") if len(question) > 8 else key.answer
                entry.values["answer"] = answer if key.answer.startswith(question) else key.answer
            continue
        fault = f"The questions and the answers with the number {count} do not pair up."
        left += [Entry(Line(key.number, key.answer), {"answer": key.answer}, fault=fault) for key in answers]
        for entry in questions:
            entry.fault = fault
    return left


def _name_categories(entries: list[Entry]) -> None:
    """Headings name categories where there are several. One alone is the quiz's title."""
    topics = {entry.topic for entry in entries if entry.topic and not entry.fault}
    if len(topics) > 1 and len(topics) * 1.5 <= len(entries) and not any("category" in e.values for e in entries):
        for entry in entries:
            if entry.topic:
                entry.values["category"] = entry.topic


def _sheet(entries: list[Entry], key_is_text: bool) -> Sheet:
    found = []
    for entry in entries:
        cells, fault, warning = dict(entry.values), entry.fault, entry.warning
        answer = cells.get("answer", "")
        if entry.options:
            right, wrong, unchosen, warning = choose(entry.options, answer, key_is_text=key_is_text)
            cells["answer"], cells["wrong"], fault = right[0] if right else answer, list_cell(wrong), fault or unchosen
            if right[1:]:
                cells["accepted"] = list_cell([*right[1:], *filter(None, [cells.get("accepted")])])
        elif enough := _ENOUGH.search(answer):
            cells["answer"] = _ENOUGH.sub(r"\1", answer)
            if enough[0] != answer:
                cells["accepted"] = enough[1]
        if entry.picture:
            cells["picture"] = entry.picture
        found.append((entry.line.number, cells, fault, warning))
    given = {"question", "answer"}.union(*(cells for _, cells, _, _ in found))
    names = [name for name in (*LABELLED_FIELDS, "wrong", "picture") if name in given]
    rows = [Row(number, [cells.get(name, ABSENT) for name in names], *said) for number, cells, *said in found]
    return Sheet("", rows, names)

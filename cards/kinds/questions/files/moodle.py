"""Moodle's two formats for a bank of questions: GIFT and XML."""

import base64
import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from cards.exchange.limits import MAX_LIST
from cards.exchange.markup import pictures_in, plain_text
from cards.exchange.readers.xml_parts import xml_parts
from cards.exchange.table import ABSENT, Document, Pictures, Row, Sheet, Tally, list_cell
from cards.kinds.questions.files.answers import UNMARKED
from cards.kinds.questions.files.clozes import BLANK
from cards.refusal import Refusal

_XML = re.compile(r"\s*(?:<\?xml[^<>]*>\s*)?(?:<!(?:--.*?--|DOCTYPE.*?)>\s*){0,5}<quiz[\s>]", re.DOTALL)
_GIFT_ANSWERS = re.compile(r"(?<![\\{])\{\s*(?:[=~]|#\s*[-\d=]|(?:T|F|TRUE|FALSE)\s*[#}]|[^{}=~\n\"]{1,80}[=~]\S)")
# While a question is cut up, each sign that a backslash escapes stands aside as a character that no text holds.
_SIGNS = "\\~=#{}:n"
_HIDDEN = {f"\\{sign}": chr(0xFDE0 + place) for place, sign in enumerate(_SIGNS)}
_SHOWN = {0xFDE0 + place: "\n" if sign == "n" else sign for place, sign in enumerate(_SIGNS)}
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:\.\d{1,9})?)%")
_EMBEDDED = re.compile(r"\{\d*:[A-Z_]{2,20}:((?:\\.|[^{}\\])*)\}")
_GAP = re.compile(r"\[\[(\d{1,3})\]\]")
_NO_TOPIC = re.compile(r"\$\w+\$|top|Default for .*|", re.IGNORECASE)
_NO_ANSWER = "Moodle's “{}” questions have no one answer to put on a card."
_NAMES = ("question", "answer", "accepted", "wrong", "category", "notes", "tags", "picture")


@dataclass
class _Question:
    text: str
    #: Each answer, with the share of the marks that it earns.
    answers: list[tuple[str, float]] = field(default_factory=list)
    fault: str = ""
    #: Further cells, by column.
    cells: dict[str, str] = field(default_factory=dict)


def is_moodle_xml(text: str) -> bool:
    return bool(_XML.match(text[:5000]))


def is_gift(text: str) -> bool:
    """Most of its paragraphs have their answers in braces. A table has no empty line between its rows."""
    blocks = [block for _, block in _gift_blocks(text[:20_000]) if not block.startswith("$CATEGORY:")]
    found = [len(_GIFT_ANSWERS.findall(block)) for block in blocks]
    if len(blocks) == 1 and not blocks[0].startswith("::"):
        return (
            found[0] > 0
            and all("}" in line and "\t" not in line for line in blocks[0].split("\n")[-1:])
            and (found[0] * 8 > blocks[0].count("\n") and not re.search(r"[,;\t|]\"?\{", blocks[0]))
        )
    return sum(map(bool, found)) * 2 >= len(blocks) > 0 and any(found)


def _gift_blocks(text: str) -> Iterator[tuple[int, str]]:
    start, lines, is_open = 0, list[str](), False
    for number, line in enumerate(map(str.strip, f"{text}\n".split("\n")), 1):
        # People leave out the empty line that belongs between two questions.
        is_next = (
            bool(lines)
            and not is_open
            and (line.startswith("::") or ("{" in line and lines[-1].rstrip(".").endswith("}")))
        )
        if lines and (not line or is_next or lines[0].startswith("$CATEGORY:")):
            yield start, "\n".join(lines)
            lines, is_open = [], False
        if line and not line.startswith("//"):
            start = start if lines else number
            lines.append(line)
            is_open = line.rfind("{") > line.rfind("}") or (is_open and "}" not in line)


def read_gift(text: str) -> Document:
    def questions() -> Iterator[tuple[int, str, _Question]]:
        category = ""
        for number, block in _gift_blocks(text):
            if block.startswith("$CATEGORY:"):
                category = _topic(block.removeprefix("$CATEGORY:"))
            else:
                yield from ((number, category, each) for each in _gift_questions(block))

    return Document("gift", [_sheet(questions())])


def _gift_questions(block: str) -> list[_Question]:
    block = re.sub(r"\\[\\~=#{}:n]", lambda found: _HIDDEN[found[0]], block)
    title, block = block[2:].split("::", 1) if block.startswith("::") and "::" in block[2:] else ("", block)
    is_html = (format := _FORMAT.match(block)) is not None and format[1] in ("html", "moodle")

    def words(text: str) -> str:
        own = _FORMAT.match(text)
        text = " ".join(text[own.end() if own else 0 :].split()).translate(_SHOWN)
        return plain_text(text) if (own[1] == "html" if own else is_html) else text

    before, _, rest = block.partition("{")
    inside, closed, after = rest.partition("}")
    question = words(f"{before}{BLANK}{after}" if after.strip() else before) or words(title)
    if not closed or "{" in inside or "{" in after:
        cause = "more than one pair of braces" if closed else "a brace that is never closed" if rest else "no braces"
        return [_Question(words(block), fault=f"The question has {cause}, and its answers belong in one pair.")]
    inside, _, feedback = inside.strip().partition("####")
    cells = {"notes": words(feedback)} if feedback.strip() else {}
    if pictures := pictures_in(before.translate(_SHOWN)):
        cells["picture"] = pictures[0]
    if not inside.strip():
        return [_Question(question, fault=_NO_ANSWER.format("essay"))]
    if (truth := inside.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        return [_Question(question, [("True", truth[0] == "T"), ("False", truth[0] == "F")], cells=cells)]
    is_number = inside.startswith("#")
    answers = [(words(text), share) for text, share in _gift_answers(inside.removeprefix("#"))]
    if is_number:
        answers = [(_number(text), share) for text, share in answers if share > 0]
    elif len(answers) > 1 and all("->" in text for text, _ in answers):
        return _matches(question, [(text.partition("->")[0], text.partition("->")[2]) for text, _ in answers], cells)
    return [_Question(question, answers, cells=cells)]


def _gift_answers(inside: str) -> Iterator[tuple[str, float]]:
    for piece in re.split(r"(?=[=~])", inside, maxsplit=2 * MAX_LIST):
        if text := piece.lstrip("=~").partition("#")[0].strip():
            weight = _WEIGHT.match(text)
            yield (text[weight.end() :], float(weight[1])) if weight else (text, 0 if piece[0] == "~" else 100)


def _number(text: str) -> str:
    """`3.14 (± 0.01)` for `3.14:0.01`, and `1 to 5` for `1..5`."""
    value, _, margin = text.partition(":")
    return f"{value.strip()} (± {margin.strip()})" if margin.strip(" 0.") else value.strip().replace("..", " to ")


def _matches(question: str, pairs: list[tuple[str, str]], cells: dict[str, str]) -> list[_Question]:
    """A question for each pair, whose wrong options are the other pairs' answers."""
    answers = list(dict.fromkeys(answer.strip() for _, answer in pairs[:MAX_LIST]))
    return [
        _Question(f"{question}\n{left.strip()}", [(each, each == right.strip()) for each in answers], cells=cells)
        for left, right in pairs[:MAX_LIST]
        if left.strip()
    ]


def _topic(path: str) -> str:
    name = path.replace("//", "\0").rpartition("/")[2].replace("\0", "/").strip()
    return "" if _NO_TOPIC.fullmatch(name) else name


def read_moodle_xml(text: str) -> Document:
    pictures: Pictures = {}

    def questions() -> Iterator[tuple[int, str, _Question]]:
        category, start = "", len(text) - len(text.lstrip())
        for line, element in xml_parts(text[start:], 1):
            if element.get("type") == "category":
                category = _topic(element.findtext("category/text", ""))
            elif element.tag == "question" and element.get("type") != "description":
                number = line + text.count("\n", 0, start)
                yield from ((number, category, each) for each in _xml_questions(element, pictures))

    return Document("moodle", [_sheet(questions())], pictures=pictures)


def _words(element: Element | None, default: str = "html") -> str:
    inner = None if element is None else element.find("text")
    if element is None or inner is None:
        return ""
    text = "".join(inner.itertext())
    return plain_text(" ".join(text.split())) if element.get("format", default) == "html" else text.strip()


def _share(answer: Element) -> float:
    found = _WEIGHT.fullmatch(f"%{answer.get('fraction', '0')}%")
    return float(found[1]) if found else 0


def _xml_questions(element: Element, pictures: Pictures) -> list[_Question]:
    kind, question = element.get("type", ""), _words(element.find("questiontext")) or _words(element.find("name"))
    cells = {"notes": _words(element.find("generalfeedback"))}
    cells["tags"] = list_cell([_words(tag, "plain") for tag in element.iterfind("tags/tag")])
    for source in pictures_in(element.findtext("questiontext/text", ""))[:1]:
        cells["picture"] = name = unquote(source.partition("?")[0].rpartition("/")[2])
        for file in element.iterfind("questiontext/file"):
            if file.get("name") == name:
                # Two questions may each have an “image.png” of their own.
                cells["picture"] = f"{len(pictures) + 1}/{name}"
                pictures[cells["picture"]] = partial(_decoded, file.text or "")
    is_choice = kind in ("multichoice", "multichoiceset", "oumultiresponse")
    answers = [(_words(each, "html" if is_choice else "plain"), _share(each)) for each in element.iterfind("answer")]
    if kind == "truefalse":
        answers = [(text.capitalize(), share) for text, share in answers]
    elif kind in ("shortanswer", "numerical"):
        # A star stands for any text.
        answers = [(text.strip("* "), share) for text, share in answers if share > 0]
    elif kind in ("match", "matching", "ddmatch"):
        pairs = [(_words(each), _words(each.find("answer"), "plain")) for each in element.iterfind("subquestion")]
        return _matches(question, pairs, cells) or [_Question(question, fault=_NO_ANSWER.format(kind))]
    elif kind in ("cloze", "multianswer") and (gaps := _EMBEDDED.findall(question)[:MAX_LIST]):
        given = [[(text.replace("\\", ""), share) for text, share in _gift_answers(f"~{gap}")] for gap in gaps]
        if ":N" in question:
            given = [[(re.sub(r"^([-\d.]+):[\d.]+$", r"\1", text), share) for text, share in each] for each in given]
        return _gaps(_EMBEDDED.split(question, MAX_LIST)[::2], given, cells)
    elif kind in ("gapselect", "ddwtos") and (gaps := _GAP.findall(question)[:MAX_LIST]):
        texts = [_words(each, "plain") for each in element if each.tag in ("selectoption", "dragbox")][:MAX_LIST]
        choices = [[(text, float(place == int(gap))) for place, text in enumerate(texts, 1)] for gap in gaps]
        return _gaps(_GAP.split(question, MAX_LIST)[::2], choices, cells)
    elif not is_choice:
        return [_Question(question, fault=_NO_ANSWER.format(kind[:30] or "untyped"))]
    return [_Question(question, answers, cells=cells)]


def _gaps(between: list[str], gaps: list[list[tuple[str, float]]], cells: dict[str, str]) -> list[_Question]:
    """A question for each gap, with the other gaps filled in."""
    filled = [max(answers, key=lambda answer: answer[1], default=("", 0))[0] for answers in gaps]
    questions = []
    for place, answers in enumerate(gaps):
        words = [*filled[:place], BLANK, *filled[place + 1 :], ""]
        text = "".join(before[:5000] + word for before, word in zip(between, words, strict=True))
        questions.append(_Question(text[:5000], answers, cells=cells))
    return questions


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except (binascii.Error, ValueError):
        raise Refusal("bad_picture", "It is damaged or cut short.") from None


def _sheet(questions: Iterator[tuple[int, str, _Question]]) -> Sheet:
    found, tally = [], Tally()
    for number, category, question in questions:
        tally.add(len(_NAMES) + min(len(question.answers), MAX_LIST))
        answers = [answer for answer in question.answers if answer[0]]
        best = max((share for _, share in answers), default=0)
        right = [text for text, share in answers if share == best > 0]
        cells = question.cells | {"question": question.text, "answer": right[0] if right else "", "category": category}
        # An answer that earns part of the marks is neither right nor wrong.
        cells |= {"accepted": list_cell(right[1:]), "wrong": list_cell([text for text, share in answers if share <= 0])}
        fault = question.fault or (UNMARKED if answers and not right else "")
        found.append((number, cells, fault))
    names = [name for name in _NAMES if name in _NAMES[:2] or any(cells.get(name) for _, cells, _ in found)]
    return Sheet("", [Row(n, [cells.get(name) or ABSENT for name in names], fault) for n, cells, fault in found], names)

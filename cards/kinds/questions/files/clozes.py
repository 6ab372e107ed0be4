"""Anki's clozes: a sentence with a gap. Like Anki, we make a question for each number that a gap has."""

import html
import re
from dataclasses import dataclass, field

from cards.exchange.limits import MAX_LIST, MAX_NESTING

BLANK = "_____"
OPENING = re.compile(r"\{\{c(\d{1,4}(?:,\d{1,4}){0,50})::")
# Of three closing braces, the first may close one that the answer itself has opened.
_TOKEN = re.compile(rf"{OPENING.pattern}|[{{}}]")
_SHOWN = re.compile(r"<span\b[^<>]{0,200}?\bdata-cloze=\"([^\"]*)\"[^<>]*>[^<>]*</span>")
_BRACKETED = re.compile(r"\[[^\[\]]{1,100}\]")
_LONGEST = 20_000


@dataclass
class _Cloze:
    numbers: list[int]
    parts: list["str | _Cloze"] = field(default_factory=list)
    open_braces: int = 0


def cloze_cards(text: str) -> list[tuple[str, str]]:
    """The question and answer of each card that a note's text makes. Empty if it has no whole cloze."""
    if "{{c" not in text or len(text) > _LONGEST:
        return []
    numbers: set[int] = set()
    if (root := _parsed(text, numbers)) is None:
        return []
    cards = []
    for number in sorted(numbers)[:MAX_LIST]:
        hidden: list[str] = []
        question = _written(root, number, hidden)
        cards.append((question, ", ".join(dict.fromkeys(hidden))))
    return list(dict.fromkeys(cards))


def _parsed(text: str, numbers: set[int]) -> _Cloze | None:
    stack, position = [_Cloze([])], 0
    while token := _TOKEN.search(text, position):
        cloze = stack[-1]
        cloze.parts.append(text[position : token.start()])
        position = token.end()
        closing = len(text[token.start() :]) - len(text[token.start() :].lstrip("}")) if token[0] == "}" else 0
        if token[1] and len(stack) < MAX_NESTING:
            stack.append(_Cloze([int(number) for number in token[1].split(",")]))
            cloze.parts.append(stack[-1])
            numbers.update(stack[-1].numbers)
        elif len(stack) > 1 and closing > 1 and not (cloze.open_braces > 0 and closing > 2):
            stack.pop()
            position += 1
        else:
            cloze.open_braces += 1 if token[0] == "{" else -1
            cloze.parts.append(token[0])
    stack[-1].parts.append(text[position:])
    return stack[0] if len(stack) == 1 else None


def _written(cloze: _Cloze, number: int | None, hidden: list[str]) -> str:
    if number in cloze.numbers:
        hidden.append(_written(cloze, None, hidden).strip())
        return BLANK
    text = "".join(part if isinstance(part, str) else _written(part, number, hidden) for part in cloze.parts)
    # After two colons comes a hint.
    return text.partition("::")[0] if cloze.numbers else text


def shown_cloze(front: str) -> tuple[str, str] | None:
    """Of a card that Anki has exported as HTML, which holds each gap's answer in an attribute."""
    hidden = _SHOWN.findall(front) if "data-cloze" in front else []
    return (
        (_SHOWN.sub(BLANK, front), ", ".join(dict.fromkeys(html.unescape(e).strip() for e in hidden)))
        if hidden
        else None
    )


def filled_cloze(front: str, back: str) -> tuple[str, str] | None:
    """Of a card as plain text: its front has `[...]` or a hint for each gap, and its back is the whole sentence."""
    first, *pieces = _BRACKETED.split(front) if "[" in front and len(front) < _LONGEST else [front]
    if not pieces or not (first + "".join(pieces)).strip() or not back.startswith(first):
        return None
    hidden, rest = [], back[len(first) :]
    for piece in pieces:
        # Anki's Extra field follows the sentence.
        ending = r"(?=\n|  |$)" if piece is pieces[-1] else ""
        if not (found := re.compile(re.escape(piece) + ending).search(rest, 1)):
            return None
        hidden.append(rest[: found.start()].strip())
        rest = rest[found.end() :]
    is_unchanged = hidden == _BRACKETED.findall(front)
    return None if is_unchanged else (_BRACKETED.sub(BLANK, front), ", ".join(dict.fromkeys(hidden)))

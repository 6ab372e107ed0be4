"""Finds every message that the code and the templates say through `cards.language`."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from django.template.base import Lexer, TokenType
from django.utils.text import unescape_string_literal

ROOT = Path(__file__).parents[1]
#: What each one's first arguments are. A function and its template tag take the same.
_ARGUMENTS = {
    "say": ["text"],
    "later": ["text"],
    "say_as": ["context", "text"],
    "say_count": ["number", "text", "plural"],
}


@dataclass(frozen=True, kw_only=True)
class Message:
    text: str
    plural: str | None = None
    context: str | None = None
    file: str


def find_messages(root: Path = ROOT) -> Iterator[Message]:
    for folder in ("cards", "cardstudio", "templates"):
        for path in sorted((root / folder).rglob("*")):
            if read := {".py": _in_python, ".html": _in_template, ".svg": _in_template}.get(path.suffix):
                yield from read(path.read_text(encoding="utf-8"), path.relative_to(root).as_posix())


def _in_python(source: str, file: str) -> Iterator[Message]:
    if "say" not in source and "later" not in source:
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _ARGUMENTS:
            given = call.args[: len(_ARGUMENTS[call.func.id])]
            if any(isinstance(argument, ast.JoinedStr) for argument in given):
                raise ValueError(f"{file}, line {call.lineno}: a message cannot be an f-string.")
            for texts in _alternatives(given):
                yield from _message(call.func.id, texts, file)


def _alternatives(arguments: Sequence[ast.expr]) -> Iterator[list[str | None]]:
    """Each argument's text, or None for a variable. `"a" if … else "b"` gives both."""
    if not arguments:
        yield []
    elif isinstance(first := arguments[0], ast.IfExp):
        yield from _alternatives([first.body, *arguments[1:]])
        yield from _alternatives([first.orelse, *arguments[1:]])
    else:
        text = first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else None
        yield from ([text, *rest] for rest in _alternatives(arguments[1:]))


def _in_template(source: str, file: str) -> Iterator[Message]:
    tokens = Lexer(source).tokenize()
    for at, token in enumerate(tokens):
        if token.token_type is not TokenType.BLOCK:
            continue
        tag, *arguments = token.split_contents()
        if tag in _ARGUMENTS:
            texts = [unescape_string_literal(word) if word[0] in "\"'" else None for word in arguments]
            yield from _message(tag, texts, file)
        elif tag == "sentence":
            if tokens[at + 2].contents != "endsentence":
                raise ValueError(f"{file}, line {token.lineno}: a sentence holds only text and {{placeholders}}.")
            yield Message(text=" ".join(tokens[at + 1].contents.split()), file=file)


def _message(function: str, texts: Sequence[str | None], file: str) -> Iterator[Message]:
    """A variable is a message that `later` has marked somewhere else."""
    given = dict(zip(_ARGUMENTS[function], texts, strict=False))
    if text := given.get("text"):
        yield Message(text=text, plural=given.get("plural"), context=given.get("context"), file=file)

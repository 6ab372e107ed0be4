"""A block of questions: its options in order, its one answer column, and the encodings of Open Trivia DB."""

import base64
import binascii
import re
from collections.abc import Callable
from urllib.parse import unquote

from cards.exchange.block import Block
from cards.exchange.headers import LETTERS, plain_name
from cards.exchange.kind_files import Record
from cards.exchange.layout import Table
from cards.exchange.mapping import Mapping
from cards.exchange.markup import without_entities
from cards.exchange.table import Document
from cards.kinds.questions.files.anki import as_before_anki
from cards.kinds.questions.files.columns import named
from cards.kinds.questions.files.header_phrases import is_from_a_form
from cards.refusal import Refusal

_OPEN_TRIVIA_DB = ("Open Trivia DB (opentdb.com)", "CC BY-SA 4.0")


class QuestionBlock(Block):
    own_words = ("correct", "option")
    watched = ("wrong",)

    def __init__(self, document: Document, table: Table, span: list[int], mapping: Mapping, is_alone: bool) -> None:
        super().__init__(document, table, span, mapping, is_alone)
        self.is_from_anki = document.format in ("anki", "apkg")
        for name in self.columns.keys() & {"option", "wrong"}:
            # “C” is the third option wherever its column stands.
            labels = {column: _label_of(table.names[column]) for column in self.columns[name]}
            if None not in labels.values():
                self.columns[name].sort(key=lambda column: labels[column] or 0)
        if "answer" in mapping.templates and "correct" in self.columns:
            del self.columns["correct"]
            self.fields.remove("correct")
        if not mapping.html:
            self.decode = self._decoder() or self.decode

    def restored(self, values: Record, stored: Record) -> Record:
        return as_before_anki(values, stored) if self.is_from_anki else values

    def file_credit(self, document: Document) -> tuple[str, str]:
        return _OPEN_TRIVIA_DB if _open_trivia_kind(self.table) else super().file_credit(document)

    def _decoder(self) -> Callable[[str], str] | None:
        if (kind := _open_trivia_kind(self.table)).endswith("="):
            return _from_base64
        if kind:
            questions = [text for column in self.columns_of("question") for text in self.table.samples(column)]
            return unquote if all("%20" in text and " " not in text for text in questions) else without_entities
        return without_entities if {"correct_answer", "incorrect_answers"} <= set(self.table.names) else None

    def check_columns(self) -> None:
        top = self.table.names if self.table.is_named else self.table.rows[0].cells if self.table.rows else []
        if self.kind.missing_field(self.fields) and is_from_a_form(top) and sum("?" in name for name in top) > 2:
            raise Refusal(
                "unclear_columns",
                f"{self.table.title} holds people's responses to a quiz, with a column for each question, and does not "
                "say which are right. Bring the questions with their right answers, one to a row.",
            )
        super().check_columns()
        if len(columns := self.columns.get("correct" if "correct" in self.fields else "answer", [])) > 1:
            numbers = " and ".join(str(column + 1) for column in columns)
            advice = f"Say which (as in --set 'answer={{{columns[0] + 1}}}')."
            message = f"{self.table.title} has an answer in columns {numbers}. {advice}"
            raise Refusal("unclear_columns", message)


def _label_of(name: str) -> int | None:
    """2 for `Option 2`, `Answer B` or `B`."""
    label = named(name)[1] or plain_name(name)
    if len(label) == 1 and label in LETTERS:
        return LETTERS.index(label) + 1
    return int(label) if re.fullmatch("[0-9]{1,2}", label) else None


def _open_trivia_kind(table: Table) -> str:
    """The first row's type, if the table is from Open Trivia DB."""
    plain = {plain_name(name): column for column, name in enumerate(table.names)}
    if not {"type", "question", "correct answer", "incorrect answers"} <= plain.keys():
        return ""
    kinds = ("multiple", "boolean", "bXVsdGlwbGU=", "Ym9vbGVhbg==")
    return next((kind for kind in table.samples(plain["type"], 1) if kind.strip() in kinds), "")


def _from_base64(cell: str) -> str:
    try:
        return base64.b64decode(cell, validate=True).decode()
    except (binascii.Error, ValueError):
        return cell

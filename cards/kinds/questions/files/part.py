"""The `files` part of questions."""

from collections.abc import Iterator, Sequence

from cards.engine.questions import DIFFICULTIES
from cards.exchange.block import Block, Item
from cards.exchange.kind_files import ExportFormat, KindFiles, Span
from cards.exchange.layout import Table
from cards.exchange.mapping import Mapping
from cards.kinds.questions.fields import FIELDS
from cards.kinds.questions.files import columns, jeopardy
from cards.kinds.questions.files.block import QuestionBlock
from cards.kinds.questions.files.choices import chooser_of
from cards.kinds.questions.files.other_programs import write_anki, write_kahoot
from cards.kinds.questions.files.readers import QuestionReaders
from cards.kinds.questions.files.rows import question_items


class QuestionFiles(KindFiles):
    sheet = "Questions"
    contents = "trivia questions"
    wording = needed = ("question", "answer")
    telling = ("question",)
    own_column = "accepted"
    examples = {"question": "Who directed {Title}?", "answer": "{Director}", "category": "Film", "year": "", "tags": ""}
    first_columns = (
        "question", "answer", "year", "category", "difficulty", "wrong", "accepted", "tags", "source", "licence",
        "notes", "status", "picture", "id",
    )  # fmt: skip
    block = QuestionBlock
    readers = QuestionReaders()
    programs = {
        "anki": ExportFormat("txt", "Anki: questions and answers as flash cards", write_anki),
        "kahoot": ExportFormat("xlsx", "Kahoot: questions that have wrong options", write_kahoot),
    }

    def is_header(self, names: Sequence[str]) -> bool:
        return not self.missing_field(set(columns.fields_of(names)))

    def missing_field(self, fields: set[str]) -> str:
        if {"event", "year"} <= fields:
            return ""
        return "question" if "question" not in fields else "" if fields & {"answer", "correct", "option"} else "answer"

    def recognise(self, table: Table, mapping: Mapping) -> list[str]:
        if not table.is_named:
            return columns.bare_fields(table, mapping)
        if jeopardy.is_jeopardy(table.names):
            table.rows = jeopardy.unquoted(table.rows, table.names)
        return columns.headed_fields(table, makes_questions="question" in mapping.templates)

    def spans(self, fields: Sequence[str]) -> list[list[int]]:
        return columns.side_by_side(fields)

    def check(self, block: Block, mapping: Mapping) -> None:
        chooser_of(block, mapping.correct_is)

    def items(self, block: Block, mapping: Mapping, span: Span) -> Iterator[Item]:
        return question_items(block, mapping.correct_is, span)

    def drop_downs(self, categories: Sequence[str]) -> dict[str, Sequence[str]]:
        return {"category": categories, "difficulty": DIFFICULTIES}


FILES = QuestionFiles(FIELDS, columns.SPELLINGS)

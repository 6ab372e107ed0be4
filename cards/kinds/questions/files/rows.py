"""Rows as questions."""

from collections.abc import Iterator

from cards.exchange.block import Block, Item
from cards.exchange.guess_language import guess_language
from cards.exchange.kind_files import Span
from cards.exchange.mapping import CORRECT_IS
from cards.exchange.shared_fields import by_word, check_wording, read_shared
from cards.exchange.table import Listed
from cards.exchange.years import BLANKS, settled_year, short_year, sure_year
from cards.kinds.questions.fields import FIELDS
from cards.kinds.questions.files.choices import Chooser, chooser_of
from cards.kinds.questions.files.doubts import check_answer, check_question, is_help_row
from cards.kinds.questions.files.events import event_question
from cards.text import MAX_NAME, clean, fold, fold_accents, shortened, year_label

_LISTS = [field.column for field in FIELDS if field.holds == "list"]
_DIFFICULTIES = by_word(
    {
        "easy": "easy, very easy, simple, baby, beginner, low, leicht, einfach, facil, facile, makkelijk",
        "medium": "medium, normal, moderate, average, intermediate, mittel, medio, media, moyen, moyenne, gemiddeld",
        "hard": "hard, very hard, difficult, extreme, expert, advanced, high, schwer, schwierig, dificil, difficile, "
        "moeilijk",
    }
)
_SCALE = {"1": "easy", "2": "medium", "3": "hard"}
_NO_CATEGORY = {"null", "n/a", "#n/a", "nan", "\\n", "-"}
_SHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!"}


def question_items(block: Block, correct_is: str, span: Span) -> Iterator[Item]:
    chooser = chooser_of(block, correct_is)
    block.correct_is = chooser.mode if chooser.has_options and chooser.mode in CORRECT_IS else ""
    levels = _DIFFICULTIES
    if "difficulty" in block.fields and {block.text(r, "difficulty") or "1" for r in block.table.rows} <= _SCALE.keys():
        levels = _SCALE
    asks_years = "event" in block.fields and "question" not in block.fields
    # The file alone decides, as it does for a new deck's language, so that importing it again adds nothing.
    language = guess_language(block.table.samples(block.columns["event"][0], 100)) if "event" in block.columns else ""
    for item in block.items():
        row, values = item.row, item.values
        values["question"] = chooser.question(row)
        was_chosen = _read_answers(item, chooser)
        if asks_years:
            _read_event(item, span, language)
        if row is block.table.rows[0] and block.table.header and not block.is_ours:
            is_help = is_help_row(values["question"], block.text(row, chooser.key) or "")
            item.fault = item.fault or ("This row says how to fill in the columns." if is_help else "")
        if not item.fault and not (values["question"] and values["answer"]) and not _is_photo_draft(item):
            item.fault = f"The row has no {'answer' if values['question'] else 'question'}."
        if not item.fault:
            read_shared(item)
            _read_category(item)
            _read_year(item, span)
            if "difficulty" in block.fields:
                _read_difficulty(item, levels)
            check_wording(item, f"{values['question']} {values['answer']}")
            if not block.is_ours:
                check_answer(item, was_chosen=was_chosen)
                check_question(item)
            if not block.table.is_named and row is block.table.rows[0]:
                _check_first_row(item)
        yield item


def _is_photo_draft(item: Item) -> bool:
    """Our own files hold the photos whose questions are still to be written."""
    block, row = item.block, item.row
    is_unapproved = (block.text(row, "status") or "").lower() in ("draft", "retired")
    is_wordless = not (item.values["question"] or item.values["answer"])
    return block.is_ours and is_unapproved and is_wordless and bool(block.text(row, "picture"))


def _read_event(item: Item, span: Span, language: str) -> None:
    block, values = item.block, item.values
    names = ["".join(block.table.names[column] for column in block.columns.get(n, [])[:1]) for n in ("event", "year")]
    event, cell = block.text(item.row, "event") or "", block.text(item.row, "year") or ""
    if values["answer"]:
        values["question"] = event
        return
    year, short = sure_year(cell), short_year(cell)
    year = settled_year(short, span()) if year is None and short is not None else year
    values["question"] = event_question(event, names[0], names[1], language)
    values["answer"] = "" if year is None else year_label(year)
    if event and cell and year is None:
        item.fault = item.fault or f"“{shortened(cell)}” is not one year, so the event cannot be asked."


def _read_answers(item: Item, chooser: Chooser) -> bool:
    """Returns whether the answer is one of the row's options."""
    block, row, values = item.block, item.row, item.values
    right, wrong, fault, warning = chooser.answers(row)
    if isinstance(cell := block.raw(row, chooser.key), Listed) and not chooser.has_options:
        right = [text for each in cell.items if isinstance(each, str) and (text := clean(each))]
        if starred := [text[1:] for text in right if text.startswith("*")]:
            right, wrong = starred, [text for text in right if not text.startswith("*")]
        elif len(right) > 1:
            warning = "The row lists several answers. The first is the answer, and the others are accepted too."
    values["answer"] = right[0] if right else ""
    item.fault = item.fault or fault
    if warning:
        item.warnings.append(warning)
    if values["answer"] in _SHEET_ERRORS and not block.is_ours:
        item.warnings.append(f"The answer is {values['answer']}, which is how a spreadsheet shows an error.")
    if len(right) < 2 and not wrong and not chooser.has_options and block.fields.isdisjoint(_LISTS):
        return False
    for name in _LISTS:
        found = right[1:] if name == "accepted" else wrong if name == "wrong" else []
        given = block.texts(row, name) if name in block.fields else None
        if given is not None or found or (name == "wrong" and chooser.has_options):
            values[name] = [text for text in dict.fromkeys(found + (given or [])) if text]
    if values.get("wrong") and not block.is_ours:
        values["wrong"] = [text for text in values["wrong"] if fold(text) != fold(values["answer"])]
    return chooser.has_options and bool(wrong) and chooser.mode != "text"


def _read_category(item: Item) -> None:
    cell = item.block.raw(item.row, "category")
    if isinstance(cell, Listed):
        first, *others = [clean(str(each)) for each in cell.items] or [""]
        item.values["category"] = first
        item.extra_tags += others
    elif (text := item.block.text(item.row, "category")) is not None:
        item.values["category"] = "" if text.lower() in _NO_CATEGORY and not item.block.is_ours else text


def _read_year(item: Item, span: Span) -> None:
    text = item.block.text(item.row, "year")
    if text is None:
        return
    year, short = sure_year(text), None
    if year is None and (short := short_year(text)) is not None:
        is_exact = item.block.is_tree and item.block.is_ours and "id" in item.values
        year = short if is_exact else settled_year(short, span())
    if year is not None or text.lower() in BLANKS:
        item.values["year"] = year
        return
    cause = "is not one year" if short is None else "does not say its century"
    item.warnings.append(f"The year “{shortened(text)}” {cause}, so it is kept as a tag.")
    item.extra_tags.append(text[:MAX_NAME])


def _read_difficulty(item: Item, levels: dict[str, str]) -> None:
    text = item.block.text(item.row, "difficulty")
    if text is None:
        return
    if (level := levels.get(fold_accents(text))) or text.lower() in BLANKS:
        item.values["difficulty"] = level or ""
        return
    item.warnings.append(f"The difficulty “{shortened(text)}” is not easy, medium or hard, so it is kept as a tag.")
    item.extra_tags.append(f"difficulty {text}"[:MAX_NAME])


def _check_first_row(item: Item) -> None:
    """A header in words that we do not know looks like a first question."""
    block, question = item.block, item.values["question"]
    others = [block.text(row, "question") or "" for row in block.table.rows[1:30]]
    if others and len(question.split()) <= 2 and "?" not in question and all(len(q.split()) > 2 for q in others):
        item.warnings.append("This row is read as a question. If it is the header, say so (--header-row).")

"""Multiple choice: which option is right. What a key such as `2` means is settled once, from the whole column."""

import re
from collections import Counter

from cards.exchange.block import Block
from cards.exchange.headers import LETTERS, plain_name
from cards.exchange.mapping import CORRECT_IS
from cards.exchange.table import Listed, Row, Stressed
from cards.kinds.questions.files.answers import UNMARKED, Answers, picked, without_options
from cards.kinds.questions.files.columns import named, option_label
from cards.kinds.questions.files.option_rows import NO, YES, gather_options
from cards.refusal import Refusal
from cards.text import fold, shortened

_POINTER = re.compile(r"\(?([a-h]|[0-9])(?:\.0)?[.):]?")
_LABEL = re.compile(r"\(?([a-h])(?:[.):] ?| [-–—] )(?=\S)", re.IGNORECASE)
_AND = re.compile(r" ?[,;&|/+、] ?| (?:(?:and|und|et|y) )?")
#: Several letters in a row, in their order.
_RUN_OF_LETTERS = re.compile("(?=..)a?b?c?d?e?f?g?h?")
_SAYS_PLACE = re.compile(
    r"choose at least|index|number|letter|#|nummer|n[uú]m[eé]ro|buchstabe|letra|lettre|\bn[or]\b|номер"
)
_NUMBER = re.compile(r"-?[\d.,]+")
_MOST = 0.8
_SAY = "Say which (--correct-is {})."


class Chooser:
    """Its mode is one of `CORRECT_IS`, or `among` (keys are the options' text) or `mixed` (each row its own way)."""

    def __init__(self, block: Block, correct_is: str) -> None:
        self.block = block
        self.key = "correct" if "correct" in block.fields else "answer"
        self.has_options = "option" in block.fields
        if self.key == "correct" and "answer" in block.fields and not self.has_options:
            # Beside an answer, a column of yes and no only records how a player did.
            keys = {fold(block.text(row, "correct") or "") for row in block.table.rows}
            self.key = "answer" if keys <= YES | NO else "correct"
        columns = block.columns_of(self.key)
        self.key_name = block.table.names[columns[0]] if columns else ""
        # A key may name its option's column, as `A2` does.
        names = [block.table.names[column] for column in block.columns.get("option", ())]
        self.letters = {fold(n): letter for n, letter in zip(names, LETTERS, strict=False) if n and not _signs(n)}
        labels = zip(map(option_label, names), LETTERS, strict=False)
        self.letters |= {label: letter for label, letter in labels if not label.isascii()}
        self.gathered = gather_options(block)
        self.mode = "text" if self.gathered else correct_is
        self.mode = self.mode or (self._settle() if self.has_options else self._require_no_pointers())

    def question(self, row: Row) -> str:
        group = self.gathered.get(row.number)
        return group.question if group else self.block.text(row, "question") or ""

    def answers(self, row: Row) -> Answers:
        if self.gathered:
            group = self.gathered.get(row.number)
            return Answers(group.right, group.wrong) if group and group.right else Answers([], [], UNMARKED)
        key, options = self._key(row), self._options(row)
        if not any(options):
            if self.mode in ("letter", "from0", "from1") and self.has_options and _POINTER.fullmatch(key.lower()):
                return Answers([], [], f"The right answer is given as option {key}, but the row has no options.")
            return Answers([key] if key else [], [])
        if not key:
            starred = [place for place, option in enumerate(options) if _unstarred(option) != option]
            starred = starred or self._stressed(row)
            options = [_unstarred(option) for option in options]
            return picked(options, starred) if starred else Answers([], [], UNMARKED)
        bare = _unlabelled(options)
        matches = _matches(key, options) or _matches(key, bare) or _matches(_LABEL.sub("", key, 1), bare)
        is_sum = key.isdigit() and all(_NUMBER.fullmatch(option) for option in bare if option)
        is_text = self.mode == "text" or (self.mode == "among" and (bool(matches) or is_sum))
        places = None if is_text or (matches and _run_of_letters(key)) else self._places(key)
        if places is None or (matches and self.mode == "mixed" and not _is_within(places, bare)):
            return self._by_text(key, bare, matches)
        if not _is_within(places, bare):
            return Answers([], [], f"The right answer is given as option {key}, which the row does not have.")
        if self.mode == "mixed" and matches and matches != places:
            return Answers([], [], f"“{key}” is one option's text and another's place. {_SAY.format('text or from1')}")
        return picked(bare, places)

    def _stressed(self, row: Row) -> list[int]:
        """The options that a document's table sets apart from the others."""
        cells = self.block.cells(row, "option")
        places = [place for place, cell in enumerate(cells) if isinstance(cell, Stressed)]
        return places if len(places) < sum(map(bool, cells)) else []

    def _by_text(self, key: str, options: list[str], matches: list[int]) -> Answers:
        if matches:
            return picked(options, matches)
        if self.mode == "text":
            return Answers([key], options)
        if self.mode in CORRECT_IS:
            return Answers([], [], f"The right answer is given as “{shortened(key)}”, which points to no option.")
        return without_options(key)

    def _key(self, row: Row) -> str:
        key = self.block.text(row, self.key) or ""
        if self.letters and fold(key) in self.letters and key not in self._options(row):
            return self.letters[fold(key)]
        return key or (self.block.text(row, "answer") or "" if self.key == "correct" else "")

    def _options(self, row: Row) -> list[str]:
        return (self.block.texts(row, "option") or []) if self.has_options else []

    def _places(self, key: str) -> list[int] | None:
        signs = _signs(key) or (_run_of_letters(key) if self.mode == "letter" or key.isupper() else None)
        if signs is None:
            return None
        first = 0 if self.mode == "from0" else 1
        if self.mode == "letter" and key.isdigit():
            return None
        return [LETTERS.index(sign) if sign in LETTERS else int(sign) - first for sign in signs]

    def _settle(self) -> str:
        rows = [
            (key, options)
            for row in self.block.table.rows
            if (key := self._key(row)) and any(options := self._options(row))
        ]
        # A template's first row may explain its columns.
        if len(rows) > 1 and len(rows[0][0].split()) > 2 and not _matches(*rows[0]) and not _signs(rows[0][0]):
            rows = rows[1:] if all(_signs(key) for key, _ in rows[1:20]) else rows
        if self.key not in self.block.fields:
            is_starred = (_unstarred(o) != o for row in self.block.table.rows for o in self._options(row))
            if not any(is_starred) and not any(map(self._stressed, self.block.table.rows)):
                message = "The file has options, but no column that says which is right. Name one (--set 'answer={2}')."
                raise Refusal("unclear_columns", message)
            return "text"
        kinds = Counter[str]()
        for key, options in rows:
            signs = _signs(key) or []
            is_text = bool(_matches(key, options) or _matches(_LABEL.sub("", key, 1), _unlabelled(options)))
            signs = signs or (_run_of_letters(key) if key.isupper() and not is_text else None) or []
            kind = "letter" if signs and signs[0] in LETTERS else ""
            if signs and all(sign.isdigit() and int(sign) <= len(options) + 1 for sign in signs):
                kind = "number"
                kinds["zero"] += "0" in signs
                kinds["last"] += str(len(options)) in signs
                kinds["sums"] += all(_NUMBER.fullmatch(option) for option in options if option)
            kinds.update([kind or "other", "text" if is_text else "pointer" if kind else "outside"])
        count, name = len(rows), plain_name(self.key_name)
        if not count:
            return "text"
        # Kahoot's template, and names such as “correct option”, say that the key points.
        says_place = bool(_SAYS_PLACE.search(f"{self.key_name.lower()} {name}"))
        if kinds["letter"] >= _MOST * count:
            if (
                kinds["text"] == count
                and not says_place
                and any(_matches(k, o) != [LETTERS.find(k.lower())] for k, o in rows)
            ):
                raise self._unclear("an option's letter or its text", "letter or text")
            return "letter"
        if kinds["number"] >= (0.5 if says_place else _MOST) * count:
            if not says_place and (kinds["text"] == count or (kinds["sums"] == count and not kinds["text"])):
                raise self._unclear("an option's number or the answer itself", "from1, from0 or text")
            return self._first_number(kinds["zero"], kinds["last"], "index" in name)
        if kinds["text"] >= _MOST * count:
            return "among"
        return "text" if kinds["outside"] > kinds["text"] + kinds["letter"] else "mixed"

    def _first_number(self, zeros: int, lasts: int, is_index: bool) -> str:
        """A 0 shows counting from 0, and the last option's number counting from 1. A slip or two may show both."""
        if max(zeros, lasts) > 10 * min(zeros, lasts):
            return "from1" if lasts > zeros else "from0"
        columns = self.block.columns_of("option")
        labels = [named(self.block.table.names[column])[1] for column in columns]
        is_list = len(columns) == 1 or self.block.is_tree
        if not zeros and (is_index or "0" in labels) and (is_list or "1" not in labels[:1]):
            return "from0"
        if not zeros and not is_index and (not is_list or labels[:1] == ["1"]):
            return "from1"
        raise self._unclear("an option's number counted from 0 or from 1", "from0 or from1")

    def _unclear(self, readings: str, choices: str) -> Refusal:
        column = f"“{self.key_name}”" if self.key_name else "The right answer"
        return Refusal("unclear_answers", f"{column} could hold {readings}. {_SAY.format(choices)}")

    def _require_no_pointers(self) -> str:
        """Answers that are all A to D, beside columns that went unrecognised, are the letters of options."""
        table = self.block.table
        spare = [column for column in self.block.span if not table.fields[column] and table.samples(column, 1)]
        is_listed = any(isinstance(table.samples(column, 1)[0], Listed) for column in spare)
        if self.key in self.block.columns and (len(spare) > 2 or is_listed) and "wrong" not in self.block.fields:
            keys = [key.lower() for row in table.rows[:500] if (key := self._key(row))]
            pointers = (set("abcde"), set("01234"), {table.names[column].lower() for column in spare})
            if len(keys) > 1 and any(set(keys) <= each for each in pointers):
                raise Refusal(
                    "unclear_answers",
                    f"“{self.key_name}” seems to point to options, but no column is known to hold one. Say which do "
                    f"(as in --column {spare[0] + 1}=option), or that it is the answer itself (--correct-is text).",
                )
        return "text"


def chooser_of(block: Block, correct_is: str) -> Chooser:
    """Settling takes a pass over the rows, so it is done once for a block."""
    if "chooser" not in block.settled:
        block.settled["chooser"] = Chooser(block, correct_is)
    chooser: Chooser = block.settled["chooser"]
    return chooser


def _signs(key: str) -> list[str] | None:
    """The letters or digits of a key such as `B`, `Option 2` or `1, 3`. None if it is any other text."""
    if len(key) > 40:
        return None
    field, sign = named(key)
    if field in ("option", "answer") and len(sign) == 1:
        return [sign]
    parts = [_POINTER.fullmatch(part) for part in _AND.split(key.lower())]
    return [part[1] for part in parts if part] if all(parts) else None


def _run_of_letters(key: str) -> list[str] | None:
    return list(key.lower()) if _RUN_OF_LETTERS.fullmatch(key.lower()) else None


def _matches(key: str, options: list[str]) -> list[int]:
    if key in options:
        return [options.index(key)]
    folded = [fold(option) for option in options]
    # Several right options may share the cell.
    for parts in ([fold(key)], re.split(" ?[|;] ?", fold(key))):
        if all(part and part in folded for part in parts):
            return [folded.index(part) for part in parts]
    return []


def _is_within(places: list[int], options: list[str]) -> bool:
    return all(0 <= place < len(options) and options[place] for place in places)


def _unlabelled(options: list[str]) -> list[str]:
    """Without the `a)`, `b)` that every one of them starts with."""
    labels = [found[1].lower() if (found := _LABEL.match(option)) else "" for option in options if option]
    is_labelled = len(labels) > 1 and "".join(labels) == LETTERS[: len(labels)]
    return [_LABEL.sub("", option, 1) for option in options] if is_labelled else options


def _unstarred(option: str) -> str:
    return option[1:].strip() if option.startswith("*") else option[:-1].strip() if option.endswith("*") else option

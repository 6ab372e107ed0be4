"""What a column's name says that it holds, whatever its case, spacing, accents or language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING

from cards.kinds.fields import Field
from cards.text import fold_accents

if TYPE_CHECKING:
    from cards.exchange.kind_files import KindFiles

#: The first column of a file of rejected rows, which is passed over when that file comes back.
REASON = "Why it was rejected"
#: A template's sheet that only feeds its drop-downs.
LISTS_SHEET = "Card Studio lists"
LETTERS = "abcdefgh"

# Words that show a row to be a header, though they name no field.
_OTHER_WORDS = {
    "film", "movie", "song", "artist", "album", "director", "event", "author", "book", "country", "capital", "city",
    "nr", "no", "number", "round", "score", "value",
}  # fmt: skip
_ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|\s[-–—]\s.*", re.DOTALL)
_WORDS = re.compile(r"[^\W\d_]+|\d+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBERED = re.compile(r"(.+?) (?:no )?(\d{1,2}|[a-h])|(\d{1,2}) (.+)")


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """`correctAnswer`, `Correct_answer:` and `Correct answer(s) - choose one` are all `correct answer`."""
    return " ".join(_WORDS.findall(fold_accents(_HUMP.sub(" ", _ASIDE.sub("", name[:200].strip())))))


def _keys(spellings: str) -> list[str]:
    return [key for key in fold_accents(spellings).replace(" ", "").split(",") if key]


class Spellings:
    """The names by which some fields' columns are known. A letter may follow a `lettered` one at once: `optiona`."""

    def __init__(self, fields: Iterable[Field], lettered: Iterable[str] = ()) -> None:
        self.fields, self.lettered = list(fields), set(lettered)
        self._by_name: dict[str, str] = {}
        self._by_hint: dict[str, str] = {}
        for field in self.fields:
            for key in _keys(f"{plain_name(field.column)},{plain_name(field.label)},{field.spellings}"):
                self._by_name.setdefault(key, field.column)
            self._by_hint |= dict.fromkeys(_keys(field.hints), field.column)
        self.named = lru_cache(maxsize=4096)(self._named)

    def _named(self, name: str) -> tuple[str, str]:
        """The field, and the number or letter beside its name: ("answer", "2") for `Answer 2`."""
        plain, by_name = plain_name(name), self._by_name
        # “Question #” counts the questions, and “Question?” is one.
        if name.rstrip().endswith(("#", "№", "°")) or (
            name.rstrip().endswith("?") and f"{plain}?".replace(" ", "") not in by_name
        ):
            return "", ""
        if field := by_name.get(plain.replace(" ", "")):
            return field, ""
        if plain[:-1] in self.lettered and plain[-1] in LETTERS:
            return by_name[plain[:-1]], plain[-1]
        inner = self.named(name.rpartition(".")[2]) if "." in name else ("", "")
        if inner[1] and self.field_named(name.partition(".")[0]) == inner[0]:
            return inner
        if (found := _NUMBERED.fullmatch(plain)) and (field := by_name.get((found[1] or found[4]).replace(" ", ""))):
            return field, found[2] or found[3]
        return "", ""

    def field_named(self, name: str) -> str:
        return self.named(name)[0]

    def fields_of(self, names: Sequence[str], proper: Sequence[str] = ()) -> list[str]:
        """Each column's field, or nothing: by its proper name, unless those are given, or else by a hint."""
        fields = list(proper or map(self.field_named, names))
        taken = set(fields)
        for column, name in enumerate(names):
            hinted = self._by_hint.get(plain_name(name).replace(" ", ""), "")
            if not fields[column] and hinted not in taken and not name.rstrip().endswith("?"):
                fields[column] = hinted
        return fields

    def is_column_word(self, name: str) -> bool:
        """Whether people head columns with this, be it a field or not."""
        plain = plain_name(name)
        is_hint = len(plain) > 1 and plain.replace(" ", "") in self._by_hint
        return bool(self.field_named(name)) or is_hint or plain in _OTHER_WORDS


class Headers(Spellings):
    """The columns of every kind of content together, for a file whose kind is not known yet."""

    def __init__(self, by_game: dict[str, KindFiles]) -> None:
        """Takes the kind of each game that has decks. The first is the one that a file is taken to hold."""
        self.by_game = by_game
        self.expected: KindFiles | None = None
        self.kinds = list(dict.fromkeys(by_game.values()))
        self.columns = {name: field for kind in self.kinds for name, field in kind.columns.items()}
        self.leading = {kind.wording[0] for kind in self.kinds}
        self.telling = {name for kind in self.kinds for name in kind.telling}
        fields = (field for kind in self.kinds for field in kind.spellings.fields)
        super().__init__(fields, (word for kind in self.kinds for word in kind.spellings.lettered))

    def expecting(self, game: str) -> Headers:
        """For a file that goes into a deck of this game, if that is known."""
        headers = copy(self)
        headers.expected = self.by_game.get(game)
        return headers

    def kind_of(self, names: Sequence[str]) -> KindFiles | None:
        """The kind of which these names are a whole header, if any."""
        if sum(0 < len(name) < 200 for name in names) < 2:
            return None
        # “Question 1” heads a column only beside a “Question 2”. Alone, it starts a row.
        numbers = [number for field, number in map(self.named, names) if field in self.telling]
        if len(numbers) == 1 and numbers[0]:
            return None
        return next((kind for kind in self.kinds if kind.is_header(names)), None)

    def is_header(self, names: Sequence[str]) -> bool:
        return self.kind_of(names) is not None

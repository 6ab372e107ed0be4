"""A deck's own words and icons for the things in its game, such as "merit" for "cool point".

Each game declares its `Term`s once, in `rules/terms.py`. Inside `spec.speaking()` a term is the deck's own word, or
else the standard one in the deck's language. It goes into a whole sentence as a value:
`say("Draw a {pile} card.", pile=CRUISIN)`. A term may have any gender, so no word of a translation agrees with it.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from cards.language import say_count

MAX_TERM = 40
#: A deck stores a term's word under its key, and its plural and its icon under the key with these endings.
MANY, ICON = "_many", "_icon"

#: A deck's table as a `Look` holds it: its keys and values, in order of key.
OwnTerms = tuple[tuple[str, str], ...]

_own: ContextVar[Mapping[str, str]] = ContextVar("own terms", default={})  # noqa: B039 (never written to)
_plain_art: ContextVar[bool] = ContextVar("plain art", default=False)
_TAKES_AN = re.compile(r"(?i:(?!uni|us[ea]|uf|ut[eio]|eu|one\b|once)[aeiouàâäéèêîöü]|hour|honou?r|honest|heir)")


@contextmanager
def using(own: OwnTerms | Mapping[str, str], *, plain_art: bool = False) -> Iterator[None]:
    """A door uses `spec.speaking()`, which does this too. `using(())` brings back the standard words."""
    words, art = _own.set(dict(own)), _plain_art.set(plain_art)
    try:
        yield
    finally:
        _own.reset(words)
        _plain_art.reset(art)


def has_plain_art() -> bool:
    """Whether the deck in force has left its game's first setting, and must show none of that setting's art."""
    return _plain_art.get()


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    key: str
    #: What it is, for the studio's table.
    meaning: str
    #: These say the standard word, its plural, and a number of them. Only a term that is counted has the last two.
    standard: Callable[[], str]
    standard_many: Callable[[], str] | None = None
    standard_count: Callable[[int], str] | None = None
    _: KW_ONLY
    #: Empty for a term that is never drawn.
    standard_icon: str = ""
    #: Stands in for a standard icon that belongs to the game's first setting.
    plain_icon: str = ""

    def __str__(self) -> str:
        return _own.get().get(self.key) or self.standard()

    @property
    def is_own(self) -> bool:
        return self.key in _own.get()

    @property
    def many(self) -> str:
        if self.key + MANY in _own.get() or self.is_own or not self.standard_many:
            return _own.get().get(self.key + MANY) or str(self)
        return self.standard_many()

    @property
    def label(self) -> str:
        """With a capital, to stand alone."""
        return capitalised(str(self))

    @property
    def heading(self) -> str:
        """The plural with a capital, to stand alone."""
        return capitalised(self.many)

    @property
    def icon(self) -> str:
        return self.own_icon or (has_plain_art() and self.plain_icon) or self.standard_icon

    @property
    def own_icon(self) -> str:
        return _own.get().get(self.key + ICON, "")

    @property
    def takes_an(self) -> bool:
        """`say` reads this, to turn an English "a" before it into "an"."""
        return takes_an(str(self))

    @property
    def with_article(self) -> str:
        """For the studio's sentences, which are English."""
        return f"{'an' if self.takes_an else 'a'} {self}"

    def counted(self, number: int) -> str:
        """Such as "2 cool points"."""
        if self.standard_count and not self.is_own and self.key + MANY not in _own.get():
            return self.standard_count(number)
        return say_count(number, "{n} {one}", "{n} {many}", one=self, many=self.many)

    def also(
        self,
        standard: Callable[[], str],
        many: Callable[[], str] | None = None,
        count: Callable[[int], str] | None = None,
    ) -> Self:
        """The same term where the standard game has another word for it, as "drag" is short for "drag race"."""
        return replace(self, standard=standard, standard_many=many, standard_count=count)


@dataclass(frozen=True, slots=True, eq=False)
class Sign(Term):
    """How a sum of money is written. Its word is an example, such as "$5" or "5 €", or a sign to put in front."""

    @property
    def sides(self) -> tuple[str, str]:
        """What stands before the number, and after it."""
        before, *after = re.split(r"\d+", str(self), maxsplit=1)
        return before, "".join(after)


@dataclass(frozen=True, slots=True)
class TermTable:
    """A game's terms, under the headings that the studio shows. A template reads one by its key: `terms.jump`."""

    groups: Mapping[str, tuple[Term, ...]]
    #: Made with `Term.also`, and looked for too when new words are carried into a deck's texts.
    other_words: tuple[Term, ...] = ()

    def __iter__(self) -> Iterator[Term]:
        return (term for terms in self.groups.values() for term in terms)

    def __getitem__(self, key: str) -> Term:
        return {term.key: term for term in self}[key]


def takes_an(word: str) -> bool:
    return bool(_TAKES_AN.match(word))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]

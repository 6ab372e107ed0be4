"""What players and guests read, in the language of their deck. The catalogues are gettext's, under `locale/`.

A door says `with spec.speaking():`, and all that is said inside follows. Outside, as in the studio, it is English.
A message is a whole sentence or label, written out in the call so that `make messages` finds it.
"""

import gettext
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

#: That of the messages in the source.
ENGLISH = "en"
LOCALE = Path(__file__).parent / "locale"
DOMAIN = "cardstudio"

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


@cache
def languages() -> dict[str, str]:
    """Each that has a catalogue, by its code, under its own name for itself."""
    codes = sorted(path.parents[1].name for path in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    names = {}
    for code in [ENGLISH, *codes]:
        with speaking(code):
            names[code] = say_as("the name of this language, in itself", "English")
    return names


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """One that has no catalogue here, as in a deck from another studio, is English."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def best_language(accepted: str) -> str:
    """The one of ours that a browser's `Accept-Language` ranks highest, for a page that belongs to no deck."""
    ours = {code.lower().replace("_", "-"): code for code in languages()}
    wishes = re.findall(r"([a-z]{2,8}(?:-[a-z0-9]+)*)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?", accepted[:500].lower())
    for tag, weight in sorted(wishes, key=lambda wish: -float(wish[1] or 1)):
        if float(weight or 1) and (code := ours.get(tag) or ours.get(tag.partition("-")[0])):
            return code
    return ENGLISH


def spoken() -> str:
    """The code of the language in force. A cache of anything that was said needs it in its key.

    One that holds a deck's terms is keyed by the spec, its look or its snapshot.
    """
    return _language.get()


def catalogue() -> gettext.NullTranslations:
    return _catalogue_of(_language.get())


def say(message: str, /, **values: object) -> str:
    """`say("{who} threw a {value}.", who=name, value=5)`."""
    return with_articles(catalogue().gettext(message), values).format_map(values)


def say_count(number: int, one: str, many: str, /, **values: object) -> str:
    """`say_count(3, "{n} card is left.", "{n} cards are left.")`."""
    text = with_articles(catalogue().ngettext(one, many, number), values)
    return text.format_map(values | {"n": say_number(number)})


def say_as(context: str, message: str, /, **values: object) -> str:
    """For a word that means several things: `say_as("on a button", "Pass")`."""
    return with_articles(catalogue().pgettext(context, message), values).format_map(values)


def with_articles(text: str, values: Mapping[str, object]) -> str:
    """In English, "a {jump}" becomes "an {jump}" where a deck's own term needs it."""
    for name, value in values.items():
        if getattr(value, "takes_an", False) and not isinstance(catalogue(), gettext.GNUTranslations):
            text = re.sub(rf"\b([Aa])(?= \{{{name}\}})", r"\1n", text)
    return text


def later(message: str) -> str:
    """Marks a message in a table or a constant, which is handed to `say` when it is needed."""
    return message


def say_number(number: int) -> str:
    return str(number) if abs(number) < 1000 else f"{number:,}".replace(",", say_as("between thousands", ","))


def say_decimal(number: float) -> str:
    return f"{number:g}".replace(".", say_as("the decimal point", "."))


def say_year(year: int) -> str:
    return say("{year} BC", year=-year) if year < 0 else str(year)


def say_all(words: Iterable[str]) -> str:
    """`a, b and c`."""
    *others, last = list(words) or [""]
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last


def say_any(words: Iterable[str]) -> str:
    """`a, b or c`."""
    *others, last = list(words) or [""]
    return say("{others} or {last}", others=", ".join(others), last=last) if others else last


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    if not language.replace("_", "").isalnum():
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)

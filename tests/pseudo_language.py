"""A made-up language in which every message is bracketed, has no plain vowel, and is about 40% longer.

So a word with a plain vowel was never marked, and a bracket without its partner shows that a message was cut.
"""

import gettext
import re
from functools import cache

import pytest

from cards import language

PSEUDO = "zz"

_VOWELS = str.maketrans(
    dict(zip("aeiouAEIOU", ["ää", "éé", "ïï", "öö", "üü", "Ää", "Éé", "Ïï", "Öö", "Üü"], strict=True))
)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_UNITS = {"mm", "A3", "A4"}


@cache
def pseudo(message):
    if not re.search("[A-Za-z]", _PLACEHOLDER.sub("", message)):
        return message
    parts = _PLACEHOLDER.split(message)
    wanted = round(len("".join(parts[::2])) * 1.4) - 2
    parts[::2] = [part.translate(_VOWELS) for part in parts[::2]]
    short = wanted - len("".join(parts[::2]))
    return f"[{''.join(parts)}{(' ñßœ' * short)[: max(short, 0)].rstrip()}]"


class PseudoCatalogue(gettext.GNUTranslations):
    def gettext(self, message):
        return pseudo(message)

    def ngettext(self, one, many, number):
        return pseudo(one if number == 1 else many)

    def pgettext(self, context, message):
        return message if context.startswith("not a translation") else pseudo(message)


@pytest.fixture
def pseudo_language(monkeypatch):
    """Its code, for a `Look` or a deck's `language`."""
    real, made_up = language._catalogue_of, PseudoCatalogue()
    monkeypatch.setitem(language.languages(), PSEUDO, "Pseudo")
    monkeypatch.setattr(language, "_catalogue_of", lambda code: made_up if code == PSEUDO else real(code))
    return PSEUDO


def unmarked(text, *own):
    """The English words in a text, but for those of the deck's `own` texts."""
    allowed = {word.casefold() for word in (*re.findall(r"\w+", " ".join(own)), *_UNITS)}
    words = {word for word in re.findall(r"\w+", text) if re.search("[aeiouAEIOU].|.[aeiouAEIOU]|^a$", word)}
    return sorted(word for word in words if word.casefold() not in allowed and not re.search(r"\d", word))


def page_words(html):
    """All that a page shows or reads out."""
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", " ", html)
    told = re.findall(r'\b(?:alt|title|placeholder|aria-label)="([^"]*)"', html)
    return re.sub(r"&#?\w+;", " ", " ".join([re.sub(r"<[^>]*>", " ", html), *told]))

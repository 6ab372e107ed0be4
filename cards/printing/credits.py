"""Whom a printed deck must credit."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cards.engine.spec import FrozenItem
from cards.language import say

# A licence that is not known to ask for nothing is credited: a spare card costs less than a broken licence.
_ASKS_NOTHING = re.compile(
    r"\b(cc[ -]?0|zero|public[ -]?domain|pddl|unlicen[cs]e|0bsd|mit-0|wtfpl)\b|^(none|own|mine|private|n/a|pd|-)\b",
    re.IGNORECASE,
)
_SITE = re.compile(r"https?://(?:www\.)?([^/\s]+)\S*")
_MOST_ADDRESSES = 6


def asks_for_credit(licence: str) -> bool:
    return bool(licence) and not _ASKS_NOTHING.search(licence)


def credits_for(items: Iterable[FrozenItem]) -> tuple[tuple[str, str], ...]:
    """Each source with its licence. Many pages of one site are credited as that site."""
    pairs = sorted(pair for pair in {(item.source, item.licence) for item in items} if asks_for_credit(pair[1]))
    if len(pairs) > _MOST_ADDRESSES:
        pairs = sorted({(_SITE.sub(r"\1", source), licence) for source, licence in pairs})
    return tuple(pairs)


class CreditWords(NamedTuple):
    title: str
    opening: str
    #: The two lines of each credit.
    credits: list[tuple[str, str]]


def credit_words(credits: Iterable[tuple[str, str]] = ()) -> CreditWords:
    return CreditWords(
        say("Credits"),
        say("This deck uses the work of others, which may have been edited. With thanks to:"),
        [(source or say("Source not recorded"), say("Licence: {licence}", licence=name)) for source, name in credits],
    )

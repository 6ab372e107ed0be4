"""Put a deck's new words in place of its old ones, in texts and in stored effects."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cards.games.fonz.rules.effects import MAX_AMOUNT
from cards.games.fonz.rules.spec import SPACE_KINDS, FonzSpec
from cards.games.fonz.rules.terms import SHORT_POINTS, SIGN, TERMS, is_driving, money
from cards.language import ENGLISH, say
from cards.terms import capitalised, takes_an

Reword = Callable[[str], str]
Swap = tuple[str, str]


def term_swaps(old: FonzSpec, new: FonzSpec) -> list[Swap]:
    """Each word and sum as the one deck has it and as the other does. Texts may be English in a deck that is not."""
    swaps: list[Swap] = []
    for language in dict.fromkeys((old.look.language, ENGLISH)):
        with old.speaking(language):
            names, amounts = _names(), _amounts()
        with new.speaking(language):
            swaps += zip(names, _names(), strict=True)
            swaps += [pair for pair in zip(amounts, _amounts(), strict=True) if pair[0] != pair[1]]
    return swaps


def _names() -> list[str]:
    terms = [term for term in (*TERMS, *TERMS.other_words) if term is not SIGN]
    forward = say("drive forward") if is_driving() else say("travel forward")
    return [*map(str, terms), *(term.many for term in terms), forward]


def _amounts() -> list[str]:
    # A bare "point" is too common a word to swap, but not after a number.
    return [write(number) for write in (money, SHORT_POINTS.counted) for number in range(MAX_AMOUNT + 2)]


def swapper(swaps: Iterable[Swap], language: str = ENGLISH) -> Reword:
    """All at once, so that no new word is swapped again. Of words that overlap the longest wins, even if it stays.

    A name such as Home is not found in "rolling home". A common word is found with a capital too, and keeps it.
    """
    table: dict[str, str] = {}
    swaps = list(swaps)
    for spelt in (str, capitalised, _each_capitalised, str.upper):
        for old, new in swaps:
            table.setdefault(_straight(spelt(old)), spelt(new))
    words = "|".join(re.escape(old).replace("'", "['’]") for old in sorted(filter(None, table), key=len, reverse=True))
    article = r"(?P<article>[Aa]n? )?" if language == ENGLISH else "(?P<article>)"
    found = re.compile(rf"(?<!\w){article}(?<!\d[.,])(?P<old>{words or '(?!)'})(?!\w|(?<=\d)[.,]\d)")

    def swapped(match: re.Match[str]) -> str:
        old = _straight(match["old"])
        if _straight(new := table[old]) == old:
            return match[0]
        return f"{match['article'][0]}{'n' * takes_an(new)} {new}" if match["article"] else new

    return lambda text: found.sub(swapped, text)


def _straight(text: str) -> str:
    return text.replace("’", "'")


def _each_capitalised(text: str) -> str:
    return re.sub(r"[^ -]+", lambda word: capitalised(word[0]), text)


def reworded(stored: Any, place: Reword, text: Reword = str) -> Any:
    """Stored effects or a stored die table, with new names for the places that they lead to, and new texts."""
    if isinstance(stored, list):
        return [reworded(part, place, text) for part in stored]
    changed = {key: reworded(stored[key], place, text) for key in ("effects", "table") if key in stored}
    if stored.get("space") and stored["space"] not in SPACE_KINDS:
        changed["space"] = place(stored["space"])
    if stored.get("text"):
        changed["text"] = text(stored["text"])
    return stored | changed

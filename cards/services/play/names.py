"""The names of players and teams."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cards.language import say
from cards.models.play import MAX_PLAYER_NAME
from cards.refusal import Refusal
from cards.text import clean, fold

# Emoji and several scripts need the joiners. The other format characters could turn a whole line round.
_JOINERS = "\u200c\u200d"
#: What is kept in a name and draws nothing: the joiners, fillers and variation selectors.
_UNSEEN = dict.fromkeys(
    [*map(ord, _JOINERS + "\u034f\u115f\u1160\u2800\u3164\uffa0"), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]
)


def player_name(typed: str) -> str:
    """Empty if none of it can be seen."""
    name = " ".join("".join(c for c in clean(typed) if c in _JOINERS or unicodedata.category(c) != "Cf").split())
    if len(name) > MAX_PLAYER_NAME:
        sentence = say("A name has at most {most} characters, and this has {n}.", most=MAX_PLAYER_NAME, n=len(name))
        raise Refusal("name_too_long", sentence)
    return name if _as_seen(name) else ""


def is_among(name: str, names: Iterable[str]) -> bool:
    """Two names that look alike are the same name."""
    return _as_seen(name) in map(_as_seen, names)


@lru_cache(maxsize=4096)
def _as_seen(name: str) -> str:
    return fold(unicodedata.normalize("NFKC", name.translate(_UNSEEN)))

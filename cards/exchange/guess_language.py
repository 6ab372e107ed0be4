"""The language that some questions or cards are in, of those that have a catalogue."""

import re
from collections.abc import Sequence

from cards.language import ENGLISH, languages, say_as, speaking

_SAMPLE = 300
#: Of the texts, how many must hold a word of the language. Those of a neighbouring one reach about a fifth.
_ENOUGH = 0.4


def guess_language(texts: Sequence[str]) -> str:
    """English, unless another is likelier."""
    sample = [set(re.findall(r"\w+", text.lower())) for text in texts[:: len(texts) // _SAMPLE + 1]]
    found = {}
    for code in languages():
        telling = _telling_words(code)
        found[code] = sum(not telling.isdisjoint(words) for words in sample)
    best = max(found, key=found.__getitem__)
    return best if found[best] >= _ENOUGH * len(sample) else ENGLISH


def _telling_words(code: str) -> set[str]:
    with speaking(code):
        words = say_as(
            "not a translation: common small words of this language that its neighbours lack, by which an import "
            "knows it",
            "the of and which what who whose how where when many did does this with from you your to",
        )
    return set(words.lower().split())

"""Rows of the end screen, from each seat's totals."""

from collections import Counter
from collections.abc import Sequence

from cards.language import say

Totals = Sequence[Counter[str]]


def counts(totals: Totals, name: str, sign: str = "") -> list[str]:
    return [f"{sign}{total[name]}" for total in totals]


def shares(totals: Totals, part: str, whole: str) -> list[str]:
    return [say("{part} of {whole}", part=total[part], whole=total[whole]) if total[whole] else "–" for total in totals]

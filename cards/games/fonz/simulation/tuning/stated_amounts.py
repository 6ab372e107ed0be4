"""The amounts that a text states, in figures or in words, and the same text with other amounts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cards.answers.languages import LANGUAGES, language_of
from cards.games.fonz.reading.amounts import whole_number
from cards.games.fonz.reading.vocabulary import UNITS
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.rules.terms import MONEY, POINTS, SIGN
from cards.text import fold_accents

#: A kind (`points`, `money`, `spaces`, `turns` or `cards`) and a size, such as ("points", 2).
Amount = tuple[str, int]

_KINDS = {"move": "spaces", "miss_turn": "turns"}
#: Each with its kind, as one/many. A deck's language may be set wrongly, so those of all languages are read.
_UNITS = [(_KINDS.get(kind, kind), pairs) for units in UNITS.values() for kind, pairs in units.items()]
_UNITS.append(("points", "punto/punti ponto/pontos punt/punten"))
#: Words that speak of an amount without a number.
_HINTS = {"money": re.compile(r"\b(?:free|gratis|gratuite?|kostenlos|umsonst)\b", re.IGNORECASE)}
#: These mean 1 only before a unit.
_ARTICLES = frozenset(("a", "an", "ein", "eine", "einen", "einem", "einer", "un", "una", "une"))
_NUMBERS = {word: value for code in LANGUAGES for word, value in language_of(code).cardinals.items()}
_NUMBERS |= dict.fromkeys(_ARTICLES, 1)
_JOINTS = {word for code in LANGUAGES for word in language_of(code).ands | language_of(code).ors} | {"for", "fur"}
#: Between a number and its unit, these are the same for one as for many.
_UNCHANGING = frozenset(("cool", "coolness", "extra", "more", "bonus", "held"))
_TOKEN = re.compile(r"(?P<figures>\d+)(?:[.,]\d+)*|[^\W\d_]+")
_THROWS = re.compile(r"(?:\s?[-–]\s?[1-6])?\s?:")


class Stated(NamedTuple):
    start: int
    end: int
    #: None for a number that is not whole, or is made of several words.
    size: int | None
    #: Empty where no unit is known.
    kind: str
    in_figures: bool
    #: Where the unit's word is, if it has one, and whether it can change its number alone.
    unit: tuple[int, int] | None = None
    is_plain: bool = True


class AmountReader:
    """For the texts of one deck, whose own terms and money sign it knows."""

    def __init__(self, spec: FonzSpec) -> None:
        pairs = [(kind, *pair.split("/")) for kind, words in _UNITS for pair in words.split()]
        with spec.speaking():
            own = [("points", str(POINTS), POINTS.many), ("money", str(MONEY), MONEY.many)]
            self.sign = tuple(side.strip().lower() for side in SIGN.sides)
        self.units: dict[str, tuple[str, str, str]] = {}
        for kind, one, many in (*own, *pairs):
            for word in (one, many):
                self.units.setdefault(word.lower(), (kind, one, many))
        words = "|".join(map(re.escape, sorted(self.units, key=len, reverse=True)))
        # German joins words, as in "Bonuspunkte".
        unit = rf"(?:[^\W\d]+?(?=punkt|karte))?(?P<unit>{words})(?!\w)"
        self.any_unit = re.compile(rf"(?<!\w){unit}", re.IGNORECASE)
        self.next_unit = re.compile(
            rf"(?P<between>(?:\s[^\W\d][\w'’]*){{0,3}}?)[\s-]?(?<![^\W\d]){unit}", re.IGNORECASE
        )

    def read(self, text: str) -> Iterator[Stated]:
        last_word_end = None
        for token in _TOKEN.finditer(text):
            start, end = token.span("figures") if token["figures"] else token.span()
            word = fold_accents(token[0])
            if token["figures"]:
                size = whole_number(token[0])
            elif word in _NUMBERS:
                size = None if last_word_end == start - 1 else _NUMBERS[word]
                last_word_end = None if word in _ARTICLES else end
            else:
                continue
            stated = self._with_unit(text, Stated(start, end, size, "", bool(token["figures"])), token.end())
            is_throw = stated.in_figures and size in range(1, 7) and _THROWS.match(text, end)
            if stated.kind or not (word in _ARTICLES or is_throw):
                yield stated

    def restate(
        self, text: str, new: Mapping[Amount, int], done: Counter[Amount], *, must_state: bool = False
    ) -> str | None:
        """The text with each amount in `new` at its new size, or None if that cannot be done for certain.

        `done` counts all that the card does. With `must_state`, a text that shows no such amount is taken to state it
        in words that are not known here.
        """
        stated, edits = list(self.read(text)), []
        for amount, size in new.items():
            places = self._places_of(amount, stated, done, must_state)
            is_hidden = not places and text and (must_state or self._speaks_of(amount[0], text, stated))
            if places is None or is_hidden:
                return None
            for place in places:
                edits.append((place.start, place.end, str(size)))
                if (place.size == 1) != (size == 1):
                    if not (place.kind and place.is_plain):
                        return None
                    edits += [(*place.unit, self._unit_for(size, text[slice(*place.unit)]))] if place.unit else []
        for start, end, words in sorted(edits, reverse=True):
            text = text[:start] + words + text[end:]
        return text

    def states(self, text: str, amount: Amount) -> bool:
        """With its unit, as the 9 of "Cloud 9" is not."""
        return any((stated.kind, stated.size) == amount for stated in self.read(text))

    def states_besides(self, text: str, amount: Amount, done: Counter[Amount]) -> bool:
        """Whether it states an amount more often than the card does it, and so may be quoting a rule."""
        same = [stated for stated in self.read(text) if stated.size == amount[1]]
        bare = sum(stated.in_figures and not stated.kind for stated in same)
        of_size = sum(count for (_, size), count in done.items() if size == amount[1])
        unexplained = bare and bare + sum(bool(stated.kind) for stated in same) > of_size
        return bool(unexplained) or sum(stated.kind == amount[0] for stated in same) > done[amount]

    def _places_of(
        self, amount: Amount, stated: list[Stated], done: Counter[Amount], must_state: bool
    ) -> list[Stated] | None:
        kind, size = amount
        of_kind = [place for place in stated if place.kind == kind]
        bare = [place for place in stated if not place.kind and place.size == size]
        if same := [place for place in of_kind if place.size == size]:
            # One more than the card does may be a rule that it quotes, and one fewer may stand there without its unit.
            return None if len(same) > done[amount] or (bare and len(same) < done[amount]) else same
        if bare:
            is_alone = sum(count for (_, other), count in done.items() if other == size) == len(bare) == 1
            return bare if must_state and is_alone and bare[0].in_figures else None
        if any(place.size is None for place in of_kind):
            return None
        # A text that had fallen behind its card is put right. A sum of money may be mere scenery.
        is_alone = len(of_kind) == sum(count for (other, _), count in done.items() if other == kind) == 1
        return of_kind if is_alone and (must_state or kind != "money") else []

    def _speaks_of(self, kind: str, text: str, stated: list[Stated]) -> bool:
        """Of that kind of amount, with no number that was read: "a handful of points", "for free"."""
        counted = {place.unit for place in stated}
        units = (unit for unit in self.any_unit.finditer(text) if unit.span("unit") not in counted)
        is_hinted = kind in _HINTS and _HINTS[kind].search(text)
        return bool(is_hinted) or any(self._unit(unit["unit"])[0] == kind for unit in units)

    def _with_unit(self, text: str, stated: Stated, end: int) -> Stated:
        before, after = text[: stated.start].rstrip().lower(), text[end:].lstrip().lower()
        found = self.next_unit.match(text, end)
        between = fold_accents(found["between"]).split() if found else []
        if not between and found:
            return stated._replace(kind=self._unit(found["unit"])[0], unit=found.span("unit"))
        is_signed = any(unicodedata.category(sign) == "Sc" for sign in before[-1:] + after[:1])
        is_own = (self.sign[0] and re.search(rf"(?<!\w){re.escape(self.sign[0])}$", before)) or (
            self.sign[1] and re.match(rf"{re.escape(self.sign[1])}(?!\w)", after)
        )
        if stated.in_figures and (is_signed or is_own):
            return stated._replace(kind="money")
        if not found or any(word in _NUMBERS or word in _JOINTS for word in between):
            return stated
        kind, is_plain = self._unit(found["unit"])[0], _UNCHANGING.issuperset(between)
        # "A handful of points" is not one point. Only a card's name, which is its pile's, may be any words.
        if not (is_plain or stated.in_figures or stated.size != 1 or kind == "cards"):
            return stated
        return stated._replace(kind=kind, unit=found.span("unit"), is_plain=is_plain or kind == "cards")

    def _unit(self, word: str) -> tuple[str, str, str]:
        # A few letters, such as İ, match without regard to case and yet lower to something else.
        return self.units.get(word.lower(), ("", word, word))

    def _unit_for(self, size: int, word: str) -> str:
        """In the case of the word that it replaces."""
        new = self._unit(word)[1 if size == 1 else 2]
        if word.isupper():
            return new.upper()
        return (new[0].upper() if word[0].isupper() else new[0].lower()) + new[1:]

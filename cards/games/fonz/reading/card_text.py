"""The one reader of a card's plain words, for the form, the import and the check."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cards.games.fonz.reading.amounts import amounts_in, direction_of, has, split, verb_of
from cards.games.fonz.reading.die_lists import read_steps
from cards.games.fonz.reading.steps import Unsure, is_reminder
from cards.games.fonz.reading.tokens import Token, lexicons
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.effects import MAX_AMOUNT, Effect, effects_from_json, effects_to_json
from cards.games.fonz.rules.spec import SUMTHIN_KINDS, Card, FonzSpec
from cards.refusal import Refusal
from cards.text import MAX_QUESTION

_KEPT = ("stay_out_late", "score_points", "cancel_nerd")
_LONGEST_HEADING = 80


@dataclass(frozen=True, slots=True)
class CardReading:
    kind: str = "instant"
    price: int = 0
    points: int = 0
    effects: tuple[Effect, ...] = ()
    #: Why it is not sure, as a sentence. It then holds no effect, price or points.
    doubt: str = ""

    @property
    def is_found(self) -> bool:
        """Whether the text surely says something that the game can do."""
        return bool(self.effects or self.price or self.points or self.kind == "cancel_nerd")

    @property
    def values(self) -> dict[str, Any]:
        """By the fields of a stored card."""
        return {"kind": self.kind, "price": self.price, "points": self.points, "effects": effects_to_json(self.effects)}

    @property
    def words(self) -> str:
        """In the language and the terms in force."""
        return card_words(Card("", 0, self.kind, "", "", self.price, self.points, self.effects))


class Promise(NamedTuple):
    """An amount that a text states."""

    kind: str
    amount: int
    #: 1 for a gain, -1 for a loss, 0 where the text does not say.
    direction: int
    words: str


class CardReader:
    """For the texts of one deck, whose terms, money sign and spaces it knows."""

    def __init__(self, spec: FonzSpec) -> None:
        self._lexicons = lexicons(spec)

    def read(self, text: str, title: str = "", *, kind: str = "", pile: str = "") -> CardReading:
        """Whatever is not given of its kind and pile is worked out too."""
        text = text or title
        tokens = self._tokens(text)
        kind = kind or self._kind_of(tokens, text, self._tokens(title), pile)
        try:
            if kind == "cancel_nerd":
                return CardReading(kind)
            if kind != "instant":
                return CardReading(kind, *_worth(tokens, text, kind))
            return CardReading(effects=effects_from_json(effects_to_json(read_steps(tokens, text))))
        except Unsure as unsure:
            return CardReading(kind, doubt=str(unsure))
        except Refusal as refusal:
            return CardReading(kind, doubt=refusal.message)

    def promises(self, text: str) -> Iterator[Promise]:
        """Even of a text that cannot be read as a whole."""
        for sentence in split(self._tokens(text), ["stop"]):
            for clause in [] if is_reminder(sentence) or has(sentence, "not") else split(sentence, ["and"]):
                for amount in amounts_in(clause, text):
                    verb, way = verb_of(clause, amount), direction_of(clause, amount)
                    # "Make a point" and "take a turn" promise nothing.
                    is_idle = not (amount.is_counted or way) or (amount.kind == "miss_turn" and way >= 0)
                    if amount.size is not None and amount.kind != "cards" and not is_idle:
                        start = min(clause[amount.first].start, verb.start if verb else len(text))
                        yield Promise(amount.kind, amount.size, way, text[start : clause[amount.end - 1].end].lower())

    def heading(self, text: str) -> str:
        """The pile or the kind of card that these words name, if they say no more."""
        for lexicon in self._lexicons if len(text) < _LONGEST_HEADING else ():
            tokens = lexicon.tokens(re.sub(r"\(.*\)|[^\w\s'’-]|--+", " ", text))
            named = [token.value for token in tokens if token.role in ("pile", "kind")]
            if len(named) == 1 and all(t.role in ("pile", "kind", "filler") or t.value == "cards" for t in tokens):
                return named[0]
        return ""

    def _tokens(self, text: str) -> list[Token]:
        """In the language that knows most of its words, as "case" and "die" are words of two."""

        def known(tokens: list[Token]) -> int:
            weights = {"word": 0, "filler": 1, "a": 1, "to": 1, "from": 1}
            return sum((token.end - token.start) * weights.get(token.role, 3) for token in tokens)

        return max((lexicon.tokens(text[:MAX_QUESTION]) for lexicon in self._lexicons), key=known)

    def _kind_of(self, tokens: list[Token], text: str, title: list[Token], pile: str) -> str:
        named = [token.value for token in (*title, *tokens) if token.role == "kind"]
        # A kept card is headed by its name. Further on, the words may be part of a story.
        heads = [part[0].value for part in (title, tokens) if has(part[:1], "kind") and part[0].value in _KEPT]
        if heads and pile != "sumthin":
            return heads[0]
        cashed = next((kind for kind in named if kind in SUMTHIN_KINDS), SUMTHIN_KINDS[0])
        if pile:
            return cashed if pile == "sumthin" else "instant"
        sums = list(_sums(tokens, text))
        money, points = ([way for kind, _, way in sums if kind == each] for each in ("money", "points"))
        is_offer = len(points) == 1 and len(money) == len(sums) - 1 <= 1 and points[0] >= 0 >= sum(money)
        is_labelled = has(tokens, "cost", "worth") or any(has(part[:1], "kind") for part in (title, tokens))
        is_told = any(way for _, _, way in sums) or has(tokens, "gain", "lose")
        is_outing = has(tokens[:1], "go") and not any(token.place for token in tokens)
        is_priced = is_labelled or (money and (named or is_outing or not is_told))
        is_for_others = has(tokens, "others", "everyone", "opponent", "roll") and not is_labelled
        return cashed if is_offer and is_priced and not is_for_others else "instant"


def _sums(tokens: Sequence[Token], text: str) -> Iterator[tuple[str, int | None, int]]:
    """The kind, size and direction of each amount."""
    for clause in split(tokens, ["stop", "and"]):
        for amount in amounts_in(clause, text):
            way = direction_of(clause, amount)
            if (way or amount.is_counted) and amount.kind != "cards":
                yield amount.kind, amount.size, way


def _worth(tokens: Sequence[Token], text: str, kind: str) -> tuple[int, int]:
    """The price and the points of a card that is cashed in."""
    sums, found = list(_sums(tokens, text)), []
    for name, unit, way in (("price", "money", -1), ("number of points", "points", 1)):
        told = {size for each, size, direction in sums if (each, direction) == (unit, way)}
        sizes = told or {size for each, size, direction in sums if (each, direction) == (unit, 0)}
        if len(sizes) > 1:
            raise Unsure(f"It gives more than one {name}.")
        if (size := sizes.pop() if sizes else 0) is None or size > MAX_AMOUNT:
            raise Unsure(f"Its {name} is not a whole number up to {MAX_AMOUNT}.")
        found.append(size)
    if any(way and (unit, way) not in (("money", -1), ("points", 1)) for unit, _, way in sums):
        raise Unsure("A card that is cashed in has only a price and points, and this says more.")
    is_priced = any(unit == "money" for unit, _, _ in sums) or has(tokens, "free")
    if kind in SUMTHIN_KINDS and any(found) and not (found[1] and is_priced):
        raise Unsure(f"It does not give its {'price' if found[1] else 'points'}.")
    return found[0], found[1]

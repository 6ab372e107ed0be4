"""Text that promises one thing while its effect does another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cards.answers.words import NUMBERS
from cards.balance.findings import Finding, quoted
from cards.games.fonz.rules.effect_words import card_words, effect_words, throws_words
from cards.games.fonz.rules.effects import Effect, walk
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import A_PARTY, MONEY, POINTS, SHORT_POINTS, SIGN

_NUMBER = rf"\d{{1,6}}|{'|'.join(NUMBERS)}"
_UNITS = {"dollar": "money", "buck": "money", "point": "points", "space": "move", "turn": "miss_turn"}
#: The word nearest before an amount says which way it goes.
_DIRECTION = re.compile(
    r"\b(?:(?P<up>(?:collect|gain|get|receive|earn|win|score|find|pocket|advance)s?"
    r"|forwards?|ahead|(?:pays?|gives?) you)"
    r"|(?P<down>(?:pay|lose|spend|cost|owe|forfeit|drop|miss|skip)(?:e?s)?|fined|(?<=[a-z] )back(?:wards?)?))\b"
)
_SENTENCES = re.compile(r"[.!?;:](?:\s|$)|\n")
#: A reminder of the rules, such as "collect $3 if you pass Home".
_REMINDER = re.compile(r"\b(?:if|when|for|as) (?:you |they )?pass|\b(?:do not|don['’]t|without)\b")


@dataclass(frozen=True, slots=True)
class Promise:
    kind: str
    amount: int
    #: 1 for a gain, -1 for a loss, 0 where the text does not say.
    direction: int
    words: str


def _units() -> dict[str, str]:
    """The kind of effect for each word that counts something: the standard ones, and those of the deck in force."""
    units = {word + ending: kind for word, kind in _UNITS.items() for ending in ("", "s")}
    return units | {word.lower(): term.key for term in (MONEY, SHORT_POINTS, POINTS) for word in (str(term), term.many)}


@lru_cache(maxsize=32)
def _amounts(units: tuple[str, ...], before: str, after: str) -> re.Pattern[str]:
    """`before` and `after` are the sides of the deck's own sign for money."""
    unit = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    front, back = (re.escape(side.strip().lower()) for side in (before, after))
    return re.compile(
        rf"""(?P<sign>(?<![\w$])[+−-])? (?:
          (?:\$|(?<!\w){front or "(?!)"})\s?(?P<price>\d{{1,6}})(?![.,]?\d)
        | (?<!\d[.,])\b(?P<figures>\d{{1,6}})\s?{back or "(?!)"}(?!\w)
        | \b(?P<count>{_NUMBER}|an?)\ (?:(?:extra|more|cool|bonus)\ )*(?P<unit>{unit})(?!\w)
        )""",
        re.VERBOSE,
    )


def promises(text: str) -> Iterator[Promise]:
    units = _units()
    amounts = _amounts(tuple(units), *SIGN.sides)
    for sentence in _SENTENCES.split(text.lower()):
        start = 0
        for match in () if _REMINDER.search(sentence) else amounts.finditer(sentence):
            lead = " ".join(sentence[start : match.start()].split()[-3:])
            start = match.end()
            verbs = list(_DIRECTION.finditer(lead))
            kind = units.get(match["unit"], "money")
            count = match["price"] or match["figures"] or match["count"]
            direction = (1 if verbs[-1]["up"] else -1) if verbs else 0
            if match["sign"]:
                direction = 1 if match["sign"] == "+" else -1
            # "Make a point" and "take a turn" promise nothing.
            if (count in ("a", "an") and not direction) or (kind == "miss_turn" and direction >= 0):
                continue
            amount = 1 if count in ("a", "an") else int(NUMBERS.get(count, count))
            yield Promise(kind, amount, direction, f"{lead[verbs[-1].start() :]} {match[0]}" if verbs else match[0])


def broken_promise(text: str, effects: Sequence[Effect]) -> Promise | None:
    done: dict[str, list[int]] = {}
    for effect in walk(effects):
        done.setdefault(effect.kind, []).append(-max(1, effect.amount) if effect.kind == "miss_turn" else effect.amount)
    made = list(promises(text))
    kept = [promise for promise in made if _kept(promise, done.get(promise.kind, []))]
    for promise in made:
        if promise in kept:
            continue
        # With no verb an amount may be scenery ("a $20 haircut"), unless the effect's own amount goes unsaid.
        if promise.direction or (promise.kind in done and all(other.kind != promise.kind for other in kept)):
            return promise
    return None


def _kept(promise: Promise, amounts: list[int]) -> bool:
    return any(abs(amount) == promise.amount and amount * promise.direction >= 0 for amount in amounts)


def _what_it_does(card: Card, spec: FonzSpec) -> tuple[Effect, ...]:
    if card.kind == "instant":
        return card.effects
    if card.kind == "cancel_nerd":
        return Effect("points", spec.rules.nerd_points), Effect("points", -spec.rules.nerd_points)
    return Effect("money", -card.price), Effect("points", card.points)


def disagreements(spec: FonzSpec) -> Iterator[Finding]:
    def broken(text: str, effects: Sequence[Effect]) -> Promise | None:
        # The cards are in the deck's language, while the findings are in English.
        with spec.speaking():
            return broken_promise(text, effects)

    for card in spec.cards:
        texts = [(card.text, _what_it_does(card, spec), card_words(card))]
        texts += [(row.text, row.effects, effect_words(row.effects)) for step in card.effects for row in step.table]
        for text, effects, truth in texts:
            if promise := broken(text, effects):
                message = f"{quoted(card.title)} says {quoted(promise.words)}, but what it does is: {truth}"
                yield Finding("text_disagrees", "warning", message, (card.id,))
                break
    for row in spec.party:
        if promise := broken(row.text, row.effects):
            name = f"The {A_PARTY} result for {throws_words(row)}"
            message = f"{name} says {quoted(promise.words)}, but what it does is: {effect_words(row.effects)}"
            yield Finding("text_disagrees", "warning", message, subject=name)

"""Give a card other amounts, with texts that stay true."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cards.games.fonz.checks.promises import disagreements
from cards.games.fonz.rules.effects import Effect, effects_to_json, walk
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.simulation.tuning.stated_amounts import Amount, AmountReader
from cards.language import ENGLISH
from cards.text import MAX_ANSWER, MAX_NAME, MAX_QUESTION

_KINDS = {"points": "points", "money": "money", "move": "spaces", "miss_turn": "turns"}
_KINDS |= dict.fromkeys(("draw", "take_card", "lose_card"), "cards")


class _Untrue(Exception):
    """A text could not be made to agree."""


def amounts_of(card: Card) -> Counter[Amount]:
    if card.kind == "instant":
        return _amounts_in(card.effects)
    return Counter() if card.kind == "cancel_nerd" else Counter([("money", card.price), ("points", card.points)])


def with_amounts(spec: FonzSpec, card: Card, new: Mapping[Amount, int], reader: AmountReader) -> Card | None:
    """Each amount in `new` has its new size, and keeps its direction. None if a text could not be kept true."""
    done, is_instant = amounts_of(card), card.kind == "instant"
    # A die table's rows may say what the card's own text leaves out.
    on_top = {_amount(effect) for effect in card.effects}
    try:
        text = _restated(card.text, new, done, reader, MAX_QUESTION, is_instant and on_top.issuperset(new))
        effects = tuple(_effect(effect, new, reader) for effect in card.effects)
        named = {amount: size for amount, size in new.items() if reader.states(card.title, amount)}
        title = _restated(card.title, named, done, reader, MAX_NAME, False)
    except _Untrue:
        return None
    edited = replace(card, title=title, text=text, effects=effects)
    if not is_instant:
        price, points = new.get(("money", card.price), card.price), new.get(("points", card.points), card.points)
        edited = replace(edited, price=price, points=points)
    with spec.speaking(ENGLISH):
        return None if any(disagreements(replace(spec, cards=(edited,), party=()))) else edited


def stored_values(card: Card, edited: Card) -> dict[str, object]:
    """Those that differ."""
    names = [
        name for name in ("title", "text", "price", "points", "copies") if getattr(card, name) != getattr(edited, name)
    ]
    effects = {"effects": effects_to_json(edited.effects)} if edited.effects != card.effects else {}
    return {name: getattr(edited, name) for name in names} | effects


def is_quoted(spec: FonzSpec, amount: Amount, reader: AmountReader) -> bool:
    """Whether a card, the party table or a space may be stating this amount as a rule of the game."""
    in_titles = any(reader.states(card.title, amount) and amount not in amounts_of(card) for card in spec.cards)
    return in_titles or any(reader.states_besides(text, amount, done) for text, done in _texts(spec))


def _texts(spec: FonzSpec) -> Iterator[tuple[str, Counter[Amount]]]:
    yield from ((card.text, amounts_of(card)) for card in spec.cards)
    for row in (*spec.party, *(row for card in spec.cards for effect in card.effects for row in effect.table)):
        yield row.text, _amounts_in(row.effects)
    yield from ((space.label, Counter()) for space in spec.spaces)


def _amount(effect: Effect) -> Amount:
    return _KINDS.get(effect.kind, ""), max(abs(effect.amount), 1)


def _amounts_in(effects: Iterable[Effect]) -> Counter[Amount]:
    return Counter(_amount(effect) for effect in walk(effects) if effect.kind in _KINDS)


def _effect(effect: Effect, new: Mapping[Amount, int], reader: AmountReader) -> Effect:
    if _amount(effect) in new:
        return replace(effect, amount=new[_amount(effect)] * (-1 if effect.amount < 0 else 1))
    rows = []
    for row in effect.table:
        done = _amounts_in(row.effects)
        text = _restated(row.text, {a: size for a, size in new.items() if a in done}, done, reader, MAX_ANSWER, True)
        rows.append(replace(row, text=text, effects=tuple(_effect(step, new, reader) for step in row.effects)))
    return replace(effect, table=tuple(rows))


def _restated(
    text: str, new: Mapping[Amount, int], done: Counter[Amount], reader: AmountReader, limit: int, must_state: bool
) -> str:
    restated = reader.restate(text, new, done, must_state=must_state)
    if restated is None or len(restated) > limit:
        raise _Untrue
    return restated

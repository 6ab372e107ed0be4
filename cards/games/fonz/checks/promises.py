"""Text that promises one thing while its effect does another, or nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards.balance.findings import Finding, quoted
from cards.games.fonz.reading.card_text import CardReader, CardReading, Promise
from cards.games.fonz.rules.checks import spaces_named
from cards.games.fonz.rules.effect_words import card_words, effect_words, throws_words
from cards.games.fonz.rules.effects import Effect, walk
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import A_PARTY


def disagreements(spec: FonzSpec) -> Iterator[Finding]:
    reader = CardReader(spec)
    for card in spec.cards:
        if finding := _of_card(card, spec, reader):
            yield finding
    for row in spec.party:
        if promise := _broken_promise(list(reader.promises(row.text)), row.effects):
            name = f"The {A_PARTY} result for {throws_words(row)}"
            message = f"{name} says {quoted(promise.words)}, but what it does is: {effect_words(row.effects)}"
            yield Finding("text_disagrees", "warning", message, subject=name)


def missing_effect(card: Card, reader: CardReader) -> CardReading | None:
    """What its text says, if that is sure, and only adds to what the card does."""
    reading = _reading_of(card, reader)
    if not reading.is_found or card.kind == "cancel_nerd":
        return None
    if card.is_blank:
        return reading
    done, said = (list(map(_plain, steps)) for steps in (card.effects, reading.effects))
    is_more = {step.kind for step in said} > {step.kind for step in done}
    return reading if done and is_more and all(step in said for step in done) else None


def _reading_of(card: Card, reader: CardReader) -> CardReading:
    """A blank card of the default kind may be of another, which nobody has chosen yet."""
    return reader.read(card.text, card.title, kind="" if card.kind == "instant" and not card.effects else card.kind)


def _plain(step: Effect) -> Effect:
    """One effect can be stored in several ways."""
    return replace(step, amount=step.amount or 1, space=step.space.casefold(), travel=False)


def _of_card(card: Card, spec: FonzSpec, reader: CardReader) -> Finding | None:
    name, truth = quoted(card.name), card_words(card)
    if reading := missing_effect(card, reader):
        does = "plays as a blank" if card.is_blank else "does only part of what it says"
        return Finding("effect_missing", "warning", f"{name} {does}. Its text reads: {reading.words}", (card.id,))
    reading = _reading_of(card, reader)
    if card.is_blank and reading.doubt:
        message = f"{name} plays as a blank, and its text is not understood. {reading.doubt}"
        return Finding("text_unclear", "warning", message, (card.id,))
    texts = [(card.text, _what_it_does(card, spec), truth)]
    texts += [(row.text, row.effects, effect_words(row.effects)) for step in card.effects for row in step.table]
    for text, effects, does in texts:
        if promise := _broken_promise(list(reader.promises(text)), effects):
            message = f"{name} says {quoted(promise.words)}, but what it does is: {does}"
            return Finding("text_disagrees", "warning", message, (card.id,))
    if card.text and (undone := [step for step in reading.effects if not _is_done(step, card, spec)]):
        message = f"{name} reads as {quoted(effect_words(undone))}, but what it does is: {truth}"
        return Finding("text_disagrees", "warning", message, (card.id,))
    return None


def _is_done(said: Effect, card: Card, spec: FonzSpec) -> bool:
    """For the steps that are more than an amount."""
    alike = [step for step in walk(card.effects) if step.kind == said.kind]
    if said.kind == "go_to":
        meant = set(spaces_named(spec.spaces, said.space))
        return any(not meant or meant & set(spaces_named(spec.spaces, step.space) or meant) for step in alike)
    if said.kind in ("draw", "take_card", "lose_card"):
        return any((step.amount or 1) == (said.amount or 1) for step in alike)
    return bool(alike)


def _broken_promise(made: Sequence[Promise], effects: Sequence[Effect]) -> Promise | None:
    done: dict[str, list[int]] = {}
    for effect in walk(effects):
        done.setdefault(effect.kind, []).append(-max(1, effect.amount) if effect.kind == "miss_turn" else effect.amount)
        if effect.transfer:
            done["money"].append(-effect.amount)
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

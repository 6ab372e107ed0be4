"""Which of the starter's cards could stand in for a deck's lost ones, and how each reads in that deck."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from uuid import UUID, uuid5

from cards.games.fonz.rules.checks import faults
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.effects import Effect, effects_from_json, effects_to_json
from cards.games.fonz.rules.rewording import Reword, reworded, swapper, term_swaps
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import is_driving
from cards.language import ENGLISH
from cards.text import fold_accents

_NAMESPACE = UUID("6f1d2c0e-5b7a-4c59-9e43-0a8f3d7b21c6")
#: What marks a stand-in. Its `id` could not, as the starter's cards may be reworded in a later release.
SOURCE = "Card Studio stand-in (model-written)"


def is_stand_in(card: Card) -> bool:
    """One that is marked as owned, or given another source, has become its owner's."""
    return card.source == SOURCE and not card.owned


def own_cards(spec: FonzSpec) -> tuple[Card, ...]:
    return tuple(card for card in spec.cards if not is_stand_in(card))


def deed_of(card: Card) -> tuple[object, ...]:
    """Cards with the same of this play alike."""
    if card.kind == "instant":
        return card.kind, _untold(card.effects)
    return card.kind, card.price, card.points


def pool_for(spec: FonzSpec, starter: FonzSpec, barred: Collection[str] = ()) -> list[Card]:
    """Each with the copies that the starter has. `barred` are ids that the deck holds as drafts or retired cards."""
    own, present = own_cards(spec), {card.id: card for card in spec.cards if is_stand_in(card)}
    taken, wordings = {*barred, *(card.id for card in own)}, _wordings(own)
    pool: dict[object, Card] = {}
    for original, card in zip(starter.cards, _in_words_of(spec, starter), strict=True):
        card = replace(card, id=str(uuid5(_NAMESPACE, original.title)), source=SOURCE)
        if _wordings([original, card]) & wordings:
            continue
        # Cards that differ only in their story are copies of one, once they have none.
        if same := pool.get(key := (card.title, card.text, deed_of(card))):
            card = replace(same, copies=same.copies + card.copies)
        elif (kept := present.get(card.id)) and (kept.text != original.text or card.text == original.text):
            # Its owner may have edited it. It is reworded only if it still has our English, and the deck has not.
            card = replace(kept, copies=card.copies)
        pool[key] = card
    cards = [card for card in pool.values() if card.id not in taken]
    useless = {item for fault in faults(spec.with_items(cards)) for item in fault.items}
    has_nerd = any(space.kind == "nerd" for space in spec.spaces)
    return [card for card in cards if card.id not in useless and (has_nerd or card.kind != "cancel_nerd")]


def _in_words_of(spec: FonzSpec, starter: FonzSpec) -> list[Card]:
    """Our stories are in English and about the diner. Any other deck gets only what each card does."""
    with spec.speaking():
        if spec.look.language == ENGLISH and is_driving() and not spec.has_plain_art:
            reword = swapper(term_swaps(starter, spec))
            return [_reworded(card, reword) for card in starter.cards]
        bare = [replace(card, title="", effects=_untold(card.effects)) for card in starter.cards]
        return [replace(card, text=card_words(card), icon="" if spec.has_plain_art else card.icon) for card in bare]


def _reworded(card: Card, reword: Reword) -> Card:
    effects = effects_from_json(reworded(effects_to_json(card.effects), str, reword))
    return replace(card, title=reword(card.title), text=reword(card.text), effects=effects)


def _untold(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(replace(step, table=tuple(replace(row, text="") for row in step.table)) for step in effects)


def _wordings(cards: Iterable[Card]) -> set[str]:
    """Titles and texts, whatever their case and punctuation."""
    texts = (text for card in cards for text in (card.title, card.text))
    return {"".join(filter(str.isalnum, fold_accents(text))) for text in texts} - {""}

"""Give cards the effects that their texts promise."""

from collections.abc import Collection

from django.contrib.auth.models import User

from cards.games.fonz.checks.promises import missing_effect
from cards.games.fonz.reading.card_text import CardReader
from cards.games.fonz.services.decks import DECKS
from cards.games.fonz.services.store import STORE
from cards.models.fonz import FonzDeck
from cards.services.decks.find_deck import lock_deck
from cards.services.history.item_values import save_changes
from cards.services.history.seals import check_unchanged


def reader_for(deck: FonzDeck) -> CardReader:
    return CardReader(DECKS.frame(deck, ()))


def give_effects(deck: FonzDeck, uuids: Collection[str], user: User | None, shown_at: int | None = None) -> int:
    """Inside a transaction. `shown_at` is the place in the history at which the readings were shown."""
    lock_deck(deck)
    reader, given = reader_for(deck), 0
    cards = [card for card in deck.cards.select_for_update().order_by("pk") if str(card.uuid) in uuids]
    if shown_at is not None:
        check_unchanged(shown_at, STORE.model, [card.pk for card in cards])
    for card in cards:
        if reading := missing_effect(STORE.freeze(card), reader):
            save_changes(card, reading.values, user, "Given the effect that its text says")
            given += 1
    return given

"""Start a Fonz game from another's board, rules and words, or from the standard ones."""

from typing import Any

from django.contrib.auth.models import User

from cards.games.fonz.services.decks import DECKS
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck
from cards.services.decks.deck_document import deck_settings, store_whole_deck, whole_deck
from cards.services.decks.starter_decks import starter_document


def start_fonz_deck(source: FonzDeck | None, user: User, *, with_cards: bool, **columns: Any) -> Deck:
    source, with_cards = source or bare_deck(), bool(source and with_cards)
    document = whole_deck(source) if with_cards else deck_settings(source) | {"cards": {}}
    # A new game has a box of its own, which holds no real cards.
    document["cards"] = {pk: row | {"owned": 0} for pk, row in document["cards"].items()}
    if not with_cards:
        document = DECKS.in_language(document, columns.get("language", source.language))
    return store_whole_deck(document, user, f"Copied from {source}", description="", open_for_play=False, **columns)


def bare_deck() -> FonzDeck:
    """Unsaved: the starter's board and party table, to begin from whatever has become of the starter deck."""
    document = starter_document("fonz")
    return FonzDeck(game="fonz", title="the standard board", spaces=document["spaces"], party=document["party"])

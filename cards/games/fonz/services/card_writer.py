"""The one writer of Fonz cards' numbers. A number is printed on its card, so once given it is kept."""

from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max

from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.decks.find_deck import lock_deck
from cards.services.history.bulk_writes import create_with_history
from cards.services.history.item_values import values_of


@transaction.atomic
def add_cards(
    deck: FonzDeck,
    cards: Sequence[FonzCard],
    user: User | None,
    reason: str,
    numbers: Mapping[UUID, int | None] | None = None,
) -> None:
    """Store new, prepared cards. Each has its number in `numbers` if that is free, and otherwise gets the next."""
    lock_deck(deck)
    taken = set(deck.cards.values_list("number", flat=True))
    for card in cards:
        number = numbers.get(card.uuid) if numbers else None
        card.deck_id, card.number = deck.pk, None if number in taken else number
        taken.add(number)
    last = max(filter(None, taken), default=0)
    for number, card in enumerate((c for c in cards if not c.number and c.status == Status.APPROVED), last + 1):
        card.number = number
    create_with_history(FonzCard, cards, user, reason)


def copy_cards(cards: Iterable[FonzCard], deck: FonzDeck, user: User, status: str | None = None) -> int:
    """Copy those that the deck does not have yet, and say how many. A real card stays in its own box."""
    held = set(deck.cards.values_list("uuid", flat=True))
    new = {
        card.uuid: FonzCard(uuid=card.uuid, **values_of(card) | {"status": status or card.status, "owned": 0})
        for card in cards
        if card.uuid not in held
    }
    add_cards(deck, list(new.values()), user, "Copied from another deck")
    return len(new)


def number_cards(deck: FonzDeck) -> None:
    """Each approved card that has no number gets the next. Takes no lock if there is none."""
    unnumbered = deck.cards.filter(number=None, status=Status.APPROVED).order_by("pk")
    if unnumbered.exists():
        with transaction.atomic():
            lock_deck(deck)
            last = deck.cards.aggregate(last=Max("number"))["last"] or 0
            for number, pk in enumerate(list(unnumbered.values_list("pk", flat=True)), last + 1):
                FonzCard.objects.filter(pk=pk).update(number=number)

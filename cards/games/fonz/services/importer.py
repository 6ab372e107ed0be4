"""How an import stores Fonz cards: each in its one deck."""

from collections.abc import Mapping, Sequence
from uuid import UUID, uuid5

from django.contrib.auth.models import User

from cards.games.fonz.files.unstated import Unstated
from cards.games.fonz.services.card_writer import add_cards
from cards.games.fonz.services.decks import DECKS
from cards.games.fonz.services.start_deck import bare_deck
from cards.games.fonz.services.store import STORE
from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.decks.content_store import Document, Place
from cards.services.importing.importer import STARTER_NAMESPACE, Filler, Importer


class CardImporter(Importer[FonzDeck]):
    def load_starter(self, deck: FonzDeck, document: Document) -> None:
        cards = [FonzCard(**{"source": document.get("source", "")} | row) for row in document.get("cards", [])]
        for card in cards:
            card.uuid = uuid5(STARTER_NAMESPACE, f"{document['slug']}\n{card.title}\n{card.text}")
            card.full_clean(exclude=["deck"])
            card.prepare()
        add_cards(deck, cards, None, "", {card.uuid: card.number for card in cards})

    def create(
        self,
        items: Sequence[FonzCard],
        deck: FonzDeck | None,
        places: Mapping[UUID, Place],
        user: User | None,
        reason: str,
    ) -> None:
        if deck:
            add_cards(deck, items, user, reason, {uuid: number for uuid, (number, _) in places.items()})

    def filler(self, deck: FonzDeck | None) -> Filler:
        """A new deck will have the standard board."""
        unstated = Unstated(DECKS.frame(deck or bare_deck(), ()))
        return lambda item, stored: unstated.fill(item, stored.kind if stored else "")

    def faults(self, deck: FonzDeck) -> list[str]:
        """A file may lack a whole pile."""
        spec = DECKS.frame(deck, map(STORE.freeze, deck.cards.filter(status=Status.APPROVED)))
        faults = deck.definition.rulebook.faults(spec)
        return [f"It cannot be played yet. {fault.message}" for fault in faults if fault.level == "error"]


IMPORTER = CardImporter()

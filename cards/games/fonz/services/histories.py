"""The history of Fonz cards and decks: how effects and the board are worded, and how a deleted card comes back."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User

from cards.games.fonz.kind import FIELDS
from cards.games.fonz.rules.effect_words import effect_words, throws_words
from cards.games.fonz.rules.effects import effects_from_json, table_from_json
from cards.games.fonz.rules.spec import SPACE_KINDS
from cards.games.fonz.services.card_writer import add_cards
from cards.games.fonz.services.edit_board import following
from cards.games.fonz.services.former_spaces import FonzDeckVersions, names_now
from cards.models.fonz import FonzCard, FonzDeck
from cards.refusal import Refusal
from cards.services.dealing import watch_decks_of
from cards.services.decks.deck_history import DeckHistory
from cards.services.history.bulk_writes import delete_with_history
from cards.services.history.item_values import Values
from cards.services.history.model_history import RESTORED, ModelHistory, Revived


class CardHistory(ModelHistory[FonzCard]):
    def usable_now(self, old: Values) -> Values:
        """A space that it leads to may have been renamed."""
        if not (old.get("effects") and old.get("deck_id")):
            return old
        return old | {"effects": following(old["effects"], names_now(old["deck_id"]))}

    def delete(self, items: Sequence[FonzCard], user: User | None, reason: str = "") -> None:
        watch_decks_of(FonzCard, [item.pk for item in items])
        delete_with_history(FonzCard, items, user, reason)

    def obstacles(self, revived: Sequence[Revived[FonzCard]]) -> list[Refusal | None]:
        return [_obstacle(card) for card, _ in revived]

    def displaced(self, revived: Sequence[Revived[FonzCard]]) -> list[bool]:
        cards = FonzCard.objects.filter
        return [not card.number or cards(deck=card.deck_id, number=card.number).exists() for card, _ in revived]

    def restore(self, revived: Sequence[Revived[FonzCard]], user: User) -> list[FonzCard]:
        for card, _ in revived:
            card.effects = following(card.effects, names_now(card.deck_id))
            add_cards(card.deck, [card], user, RESTORED, {card.uuid: card.number})
        return [card for card, _ in revived]


class FonzDeckHistory(DeckHistory[FonzDeck]):
    what_goes_with_it = "Its cards, board and look go with it."
    versions = FonzDeckVersions


def _obstacle(card: FonzCard) -> Refusal | None:
    if not FonzDeck.objects.filter(pk=card.deck_id).exists():
        return Refusal("deck_deleted", f"The deck of “{card}” has been deleted too. Restore the deck first.")
    if FonzCard.objects.filter(deck=card.deck_id, uuid=card.uuid).exists():
        return Refusal("already_back", f"“{card}” is in its deck again: an import has brought it back.")
    return None


def _effects(stored: Any) -> str:
    effects = effects_from_json(stored)
    texts = [f"{throws_words(row)}: “{row.text}”" for effect in effects for row in effect.table if row.text]
    return "\n".join([effect_words(effects), *texts])


def _table(stored: Any) -> str:
    rows = ((row, f" “{row.text}”" if row.text else "") for row in table_from_json(stored))
    return "\n".join(f"{throws_words(row)}: {effect_words(row.effects)}{text}" for row, text in rows)


def _spaces(spaces: list[dict[str, str]]) -> str:
    named = ((SPACE_KINDS.get(space["kind"], space["kind"]), space.get("label")) for space in spaces)
    return ", ".join(f"{kind} ({label})" if label else kind for kind, label in named)


CARD_HISTORIES = (CardHistory(FonzCard, FIELDS, {"effects": _effects, "deck": "deck {}".format}),)
HISTORIES = (FonzDeckHistory(FonzDeck, words={"party": _table, "spaces": _spaces}),)

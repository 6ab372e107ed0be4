"""Deleting and restoring a deck of any game, as the document that `whole_deck` gives."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import CASCADE, SET_NULL

from cards.models.balance import Dismissal
from cards.models.decks import MAX_SLUG, Deck
from cards.models.deletions import Deletion
from cards.models.review import LINKS
from cards.services.batches import batches
from cards.services.decks.content_store import OwnDeck
from cards.services.decks.deck_document import store_whole_deck, whole_deck
from cards.services.history.item_values import existing_ids
from cards.services.history.model_history import RESTORED, Content, ModelHistory, Revived, history_of


class DeckHistory(ModelHistory[OwnDeck]):
    def __init__(self, model: type[OwnDeck], words: Mapping[str, Callable[[Any], str]] | None = None) -> None:
        super().__init__(model, words={"terms": _terms, **(words or {})})

    def belongings(self, items: Sequence[OwnDeck]) -> dict[int, Content]:
        return {
            deck.pk: whole_deck(deck) | {"named_by": self._named_by(deck), "dismissed": _dismissed(deck)}
            for deck in items
        }

    def delete(self, items: Sequence[OwnDeck], user: User | None, reason: str = "") -> None:
        """Its own items go first, as items do, which keeps their proposals and says who deleted them."""
        for link in self.model._meta.related_objects:
            if link.related_model in LINKS and link.on_delete is CASCADE:
                going = link.related_model._default_manager.filter(**{f"{link.field.name}__in": items})
                history_of(link.related_model).delete(list(going), user)
        super().delete(items, user, reason)

    def revive(self, deletions: Sequence[Deletion]) -> list[Revived[OwnDeck]]:
        """The decks of all games share their ids, so another game's may have taken one."""
        revived, taken = super().revive(deletions), existing_ids(Deck, (one.former_id for one in deletions))
        for deck, _ in revived:
            deck.pk = deck.id = None if deck.id in taken else deck.id
        return revived

    def restore(self, revived: Sequence[Revived[OwnDeck]], user: User) -> list[Any]:
        return [self._restore(deck, content, user) for deck, content in revived]

    def _restore(self, former: OwnDeck, content: Content, user: User) -> Deck:
        row = content["item"]
        # Release 1.0.0 kept a deck's settings only as its row, with the look and the rules among its columns.
        document = row | {"game": former.game, "look": row, "rules": row} | content
        slug, number = former.slug, 1
        while Deck.objects.filter(slug=slug).exists():
            number += 1
            slug = f"{former.slug[: MAX_SLUG - 4]}-{number}"
        deck = store_whole_deck(document, user, RESTORED, slug=slug, id=former.pk, pk=former.pk)
        people = existing_ids(User, (by for _, by in content.get("dismissed", ()) if by))
        Dismissal.objects.bulk_create(
            Dismissal(deck=deck, key=key, user_id=by if by in people else None)
            for key, by in content.get("dismissed", ())
        )
        for key, link in self._outliving_links().items():
            for batch in batches(content["named_by"].get(key, [])):
                orphans = link.related_model.objects.filter(pk__in=batch, **{link.field.name: None})
                orphans.update(**{link.field.name: deck})
        return deck

    def _named_by(self, deck: Deck) -> dict[str, list[str]]:
        named_by = {}
        for key, link in self._outliving_links().items():
            rows = link.related_model.objects.filter(**{link.field.name: deck.pk})
            named_by[key] = [str(pk) for pk in rows.values_list("pk", flat=True)]
        return named_by

    def _outliving_links(self) -> dict[str, Any]:
        """From the prints, games and the like that outlive a deck, by model and field."""
        links = (link for link in self.model._meta.related_objects if link.on_delete is SET_NULL)
        return {f"{link.related_model._meta.model_name}.{link.field.name}": link for link in links}


def _terms(stored: Mapping[str, str]) -> str:
    return "\n".join(f"{key.replace('_', ' ')}: {word}" for key, word in sorted(stored.items()))


def _dismissed(deck: Deck) -> list[tuple[str, int | None]]:
    return list(Dismissal.objects.filter(deck=deck).values_list("key", "user"))

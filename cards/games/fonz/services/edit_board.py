"""Store a Fonz deck's track, and keep the effects that lead to its spaces in step."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from cards.games.fonz.rules.rewording import reworded
from cards.models.fonz import FonzDeck
from cards.models.review import Proposal
from cards.services.history.item_values import save_as
from cards.services.review.proposals import UNDECIDED
from cards.text import fold


def renamed_places(rows: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    """From each folded label that has left the board, to the one that its space has now."""
    labels = {fold(row["label"]) for row in rows}
    return {fold(r["was"]): r["label"] or r["kind"] for r in rows if r["was"] and fold(r["was"]) not in labels}


def following(stored: Any, renamed: Mapping[str, str]) -> Any:
    """Stored effects or a stored die table, leading to the renamed places by their new names."""
    return reworded(stored, lambda place: renamed.get(fold(place), place))


@transaction.atomic
def save_track(deck: FonzDeck, renamed: Mapping[str, str], user: User) -> int:
    """Save the deck as it has been edited. Gives the number of cards that now lead to a space by its new name."""
    save_as(deck, user, "Board edited")
    return follow_renames(deck, renamed, user)


def follow_renames(deck: FonzDeck, renamed: Mapping[str, str], user: User) -> int:
    """In its cards, and in the changes to them that wait for review. Gives the number of cards that changed."""
    follow_in_proposals(deck, renamed)
    cards = [card for card in deck.cards.all() if following(card.effects, renamed) != card.effects]
    for card in cards:
        card.effects = following(card.effects, renamed)
        save_as(card, user, "A space was renamed on the board")
    return len(cards)


def follow_in_proposals(deck: FonzDeck, renamed: Mapping[str, str]) -> None:
    for proposal in Proposal.objects.filter(card__deck=deck, state__in=UNDECIDED, changes__has_key="effects"):
        for values in (proposal.changes, proposal.before):
            values["effects"] = following(values.get("effects", []), renamed)
        proposal.save(update_fields=["changes", "before"])

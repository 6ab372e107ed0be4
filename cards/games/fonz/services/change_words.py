"""Give a Fonz deck other terms and names of spaces, and carry them into the texts that it holds."""

from collections.abc import Mapping
from dataclasses import replace

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from cards.games.fonz.rules.rewording import Reword, reworded, swapper, term_swaps
from cards.games.fonz.services.decks import DECKS
from cards.games.fonz.services.edit_board import follow_in_proposals, following
from cards.models.fonz import FonzCard, FonzDeck
from cards.refusal import Refusal
from cards.services.dealing import deal_once
from cards.services.history.item_values import save_as
from cards.terms import MAX_TERM
from cards.text import fold, shortened

_REASON = "The deck's words were changed"


def place_names(deck: FonzDeck) -> list[str]:
    return list(dict.fromkeys(filter(None, (space.get("label", "") for space in deck.spaces))))


@transaction.atomic
def change_words(
    deck: FonzDeck, terms: Mapping[str, str], places: Mapping[str, str], user: User, *, in_texts: bool
) -> int:
    """`places` holds new names by old ones. Effects follow those in any case. Gives the number of cards changed."""
    before = DECKS.frame(deck)
    deck.terms, language = dict(terms), deck.language
    swaps = term_swaps(before, replace(before, look=deck.look)) if in_texts else []
    of_terms = swapper(swaps, language)
    names = {name: places.get(name) or of_terms(name) for name in place_names(deck)}
    for old, new in names.items():
        if new != old and len(new) > MAX_TERM:
            message = (
                f"The space “{old}” would be “{new}”, which is over {MAX_TERM} characters. Give it a shorter name."
            )
            raise Refusal("too_long", message)
    text: Reword = swapper([*names.items(), *swaps], language) if in_texts else str
    renamed = {fold(old): new for old, new in names.items() if new != old}
    deck.spaces = [space | {"label": names.get(space.get("label", ""), "")} for space in deck.spaces]
    deck.party = reworded(following(deck.party, renamed), str, text)
    _check_lengths(deck, "party", "A result of the die table on the board")
    cards = [card for card in deck.cards.order_by("pk") if _reword(card, renamed, text)]
    with deal_once():
        save_as(deck, user, _REASON)
        for card in cards:
            save_as(card, user, _REASON)
    follow_in_proposals(deck, renamed)
    return len(cards)


def _reword(card: FonzCard, renamed: Mapping[str, str], text: Reword) -> bool:
    old, called = (card.title, card.text, card.effects), f"The card “{shortened(str(card))}”"
    new = (text(card.title), text(card.text), reworded(following(card.effects, renamed), str, text))
    card.title, card.text, card.effects = new
    for name, was, now in zip(("title", "text", "effects"), old, new, strict=True):
        if was != now:
            _check_lengths(card, name, called)
    return new != old


def _check_lengths(item: FonzCard | FonzDeck, name: str, called: str) -> None:
    try:
        item.clean_fields(exclude={field.name for field in item._meta.fields} - {name})
    except ValidationError:
        message = f"{called} would be too long in these words. Shorten it first, or choose shorter words."
        raise Refusal("too_long", message) from None

"""What a new deck gets by default, offered to one that lacks it: grouped categories, full cards, options and so on."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count

from cards.engine.questions import MAX_CATEGORIES
from cards.games.trivia.services.edit_board import set_categories
from cards.games.trivia.services.shape_categories import category_rows
from cards.kinds.questions.services import deck_switches, deck_writer
from cards.language import speaking
from cards.models.content import Status
from cards.models.trivia import TriviaDeck
from cards.services.decks.find_deck import lock_deck
from cards.services.history.item_values import save_changes
from cards.text import counted, listed

GROUP, FILL, OPTIONS, PICTURES = "group_categories", "fill_cards", "ask_with_options", "picture_cards"
#: Of a bigger deck, the questions that need options are estimated from this many.
MOST_READ = 6000


@dataclass(frozen=True, slots=True)
class Offer:
    code: str
    #: For its button.
    title: str
    #: What it would do, as a sentence, and to how many questions or rows.
    gain: str
    count: int
    moves_cards: bool


def offers(deck: TriviaDeck) -> list[Offer]:
    """Only those that would help. Nothing is written, and the deck is not frozen."""
    return list(_offers(deck))


def _offers(deck: TriviaDeck) -> Iterator[Offer]:
    sizes = _sizes(deck)
    if rows := _better_rows(deck, sizes):
        names = listed([row["name"] for row in rows])
        gain = f"Its {sum(map(bool, sizes)):,} subjects become {names}, and the cards are dealt afresh."
        yield Offer(GROUP, "Group the categories", gain, sizes.total(), True)
    cards, after, gaps, needless = deck_switches.foresee_filling(deck)
    if gaps:
        fewer = f", so {counted(cards, 'card')} become {after:,}" if after < cards else ""
        gain = f"{counted(gaps, 'empty row is', 'empty rows are')} filled from the last cards{fewer}."
        yield Offer(FILL, "Fill the cards", gain, gaps, True)
    elif needless * 20 > sizes.total():
        gain = f"{counted(needless, 'question goes', 'questions go')} from standing in to a row of their own category."
        yield Offer(FILL, "Line the rows up", gain, needless, True)
    if not deck.ask_with_options and (count := deck_switches.count_needing_options(deck, MOST_READ)):
        gets = "About " * (sizes.total() > MOST_READ) + counted(count, "question gets", "questions get")
        gain = f"{gets} the options or the “True or false” that a reader needs."
        yield Offer(OPTIONS, "Ask with options", gain, count, False)
    if not deck.picture_cards and (count := deck_switches.count_pictured(deck)):
        gain = f"{counted(count, 'question gets', 'questions each get')} a card to itself, with its picture large."
        yield Offer(PICTURES, "Make picture cards", gain, count, deck.layout != "single")


@transaction.atomic
def apply_offers(deck: TriviaDeck, codes: Collection[str], user: User | None) -> None:
    """Doing one twice changes nothing more."""
    lock_deck(deck)
    deck.refresh_from_db()
    if PICTURES in codes:
        deck_switches.picture_cards(deck, user)
    if GROUP in codes and (rows := _better_rows(deck, _sizes(deck))):
        _regroup(deck, rows, user)
    elif FILL in codes:
        deck_switches.fill_cards(deck, user)
    if OPTIONS in codes:
        deck_switches.ask_with_options(deck, user)


def _sizes(deck: TriviaDeck) -> Counter[str]:
    approved = deck.memberships.filter(question__status=Status.APPROVED)
    counts = approved.values_list("question__category__name").annotate(n=Count("*")).order_by("question__category")
    return Counter({name or "": count for name, count in counts})


def _better_rows(deck: TriviaDeck, sizes: Counter[str]) -> list[dict[str, Any]]:
    """For a deck whose one category hides many. Categories that an editor has arranged are left alone."""
    if deck.categories.count() != 1 or len(sizes) <= MAX_CATEGORIES:
        return []
    with speaking(deck.language):
        rows = category_rows(sizes)
    return rows if len(rows) > 1 else []


def _regroup(deck: TriviaDeck, rows: list[dict[str, Any]], user: User | None) -> None:
    save_changes(deck, {"layout": "single" if deck.layout == "single" else "rows", "fill_cards": True}, user, "")
    set_categories(deck, [row | {"id": None} for row in rows], user)
    # A ring of the editor's own had one category on all its spaces.
    for ring in deck.rings.all():
        turns = iter(range(ring.position, ring.position + len(ring.spaces)))
        save_changes(ring, {"spaces": [s if s < 0 else next(turns) % len(rows) for s in ring.spaces]}, user, "")
    if deck.layout == "rows":
        deck_writer.close_up(deck)

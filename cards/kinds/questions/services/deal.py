"""Work out each question's card and row. What is dealt stays where it is. `deck_writer` stores the result."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from django.db.models import Count, Max, Q

from cards.engine.questions import PICTURE_ROW
from cards.models.content import Question
from cards.models.trivia import DeckCategory, TriviaDeck
from cards.services.decks.content_store import Place

#: A question's id, its deck category (None if it may not be dealt), and its place so far.
Entry = tuple[int, int | None, Place | None]
#: From a bank category's id (None for no category) to the index of the deck category that covers it.
Coverage = Callable[[int | None], int | None]


def coverage(deck: TriviaDeck) -> Coverage:
    """Where two deck categories cover the same one, the first has it."""
    rows = list(deck.categories.values_list("pk", "covers_rest"))
    index_of = {pk: index for index, (pk, _) in enumerate(rows)}
    rest = next((index for index, (_, covers_rest) in enumerate(rows) if covers_rest), None)
    links = DeckCategory.covers.through.objects.filter(deckcategory__in=index_of)
    covered: dict[int | None, int] = {}
    for index, category in sorted((index_of[pk], c) for pk, c in links.values_list("deckcategory", "category")):
        covered.setdefault(category, index)
    return lambda category: covered.get(category, rest)


def new_places(
    entries: Iterable[Entry],
    *,
    rows: int,
    by_category: bool,
    taken: set[Place],
    cards_of_others: Callable[[int], set[int]],
) -> dict[int, Place | None]:
    """For each entry that cannot stay as it is. Of two in one place, the first stays.

    The entries may be only part of a deck. Then `taken` has the places of the others on the entries' cards, and
    `cards_of_others` gives all the cards on which another has a row. It is asked only if a hole must be found.
    """
    changes: dict[int, Place | None] = {}
    waiting = []
    for pk, category, place in entries:
        if category is None:
            if place:
                changes[pk] = None
        elif place and place not in taken and (place[1] == category if by_category else place[1] < rows):
            taken.add(place)
        else:
            waiting.append((pk, category, place))
    # A question that only changes its row keeps its card, if there is room.
    for pk, category, place in waiting:
        on_its_card = ((place[0], row) for row in ([category] if by_category else range(rows))) if place else ()
        if free := next((one for one in on_its_card if one not in taken), None):
            changes[pk] = free
            taken.add(free)

    def holes_in(some_rows: Sequence[int]) -> Iterator[Place]:
        others = [(row, cards_of_others(row)) for row in some_rows]
        for card in itertools.count(1):
            for row, cards in others:
                if card not in cards and (card, row) not in taken:
                    yield card, row

    holes = [holes_in([row]) for row in range(rows)] if by_category else [holes_in(range(rows))]
    for pk, category, _ in waiting:
        if pk not in changes:
            changes[pk] = next(holes[category if by_category else 0])
    return changes


def picture_card_for(deck: TriviaDeck, question: Question) -> int:
    """Its own, or else a number that no card has."""
    own = deck.memberships.filter(question=question.pk or 0, row=PICTURE_ROW).values_list("card", flat=True).first()
    return own or _next_card(deck)


def place_for(deck: TriviaDeck, question: Question, category: int, rows: int) -> tuple[int, int]:
    """Its own card and row, or else the first hole that it could fill."""
    dealt, by_category = deck.memberships.filter(row__lt=PICTURE_ROW), deck.layout == "rows" and not deck.fill_cards
    own = dealt.filter(question=question.pk).values_list("card", "row").first() if question.pk else None
    if own and (not by_category or own[1] == category):
        return own[0] or 0, own[1] or 0
    filled = dealt.values("card").annotate(taken=Count("pk", filter=Q(row=category) if by_category else None))
    card = filled.filter(taken__lt=1 if by_category else rows).order_by("card").values_list("card", flat=True).first()
    card = card or _next_card(deck)
    taken = set(dealt.filter(card=card).values_list("row", flat=True))
    has_own_row = deck.layout == "rows" and category not in taken
    return card, category if has_own_row else min(set(range(rows)) - taken)


def _next_card(deck: TriviaDeck) -> int:
    return (deck.memberships.aggregate(last=Max("card"))["last"] or 0) + 1

"""Read a deck's questions, and work out what a write would do to their places. Nothing here writes or locks."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import Count

from cards.engine.questions import PICTURE_ROW, rows_per_card
from cards.kinds.questions.services.card_changes import CardChanges
from cards.kinds.questions.services.deal import Coverage, Entry, coverage, new_places
from cards.kinds.questions.services.full_cards import FULL_ENOUGH, FullCards
from cards.kinds.questions.services.picture_cards import PictureCards
from cards.models.content import Status
from cards.models.trivia import Membership, TriviaDeck
from cards.services.batches import BATCH
from cards.services.decks.content_store import Place

#: A question's id, bank category and status, its card and row, and then its `PICTURES`.
Member = tuple[int, int | None, str, int | None, int | None, str, str]
PICTURES = ("picture", "answer_picture")
_MEMBER = ("question", "question__category", "question__status", "card", "row", *(f"question__{n}" for n in PICTURES))
#: A deck of no more questions is read whole for any write that changes a place.
_SMALL_DECK = 2000


class Shape(NamedTuple):
    """All of a deck's settings that dealing goes by."""

    layout: str
    categories: int
    covering: Coverage
    fill_cards: bool = False
    picture_cards: bool = False


def shape_of(deck: TriviaDeck) -> Shape:
    # Another editor may have changed the layout since `deck` was read.
    stored = TriviaDeck.objects.filter(pk=deck.pk).values_list("layout", "fill_cards", "picture_cards").first()
    layout, fill_cards, picture_cards = stored or (deck.layout, deck.fill_cards, deck.picture_cards)
    return Shape(layout, deck.categories.count(), coverage(deck), fill_cards and layout != "single", picture_cards)


def scope_of(ids: Collection[int]) -> list[int] | None:
    """The questions to read. For many it is None, as the whole deck is then read sooner."""
    return list(ids) if len(ids) <= BATCH else None


def members_of(deck: TriviaDeck, scope: list[int] | None = None) -> list[Member]:
    members = deck.memberships.all() if scope is None else deck.memberships.filter(question__in=scope)
    return list(members.order_by("pk").values_list(*_MEMBER))


def plan_changes(deck: TriviaDeck, changes: Mapping[int, Mapping[str, Any] | None]) -> CardChanges:
    """What would come of new values for these questions, or of their leaving where there are none. Writes nothing."""
    scope, members = scope_of(changes), []
    for pk, category, status, card, row, front, back in members_of(deck, scope):
        if (values := changes.get(pk, {})) is None:
            values = {"status": Status.RETIRED}
        front, back = values.get("picture", front), values.get("answer_picture", back)
        members.append((pk, values.get("category_id", category), values.get("status", status), card, row, front, back))
    return plan_places(deck, members, scope)


def plan_places(
    deck: TriviaDeck,
    members: list[Member],
    scope: list[int] | None = None,
    *,
    joining: Sequence[Member] = (),
    wishes: Mapping[int, Place | None] | None = None,
    shape: Shape | None = None,
    line_up: bool = False,
    close: bool = False,
    make_way: bool = False,
) -> CardChanges:
    """Writes nothing. `members` are the deck's within `scope`, and `wishes` the places that some of them ask for.

    With `line_up`, a deck that keeps its cards full is left with as few stand-ins as can be, and with `close`
    with no gap at all. With `make_way`, its stand-ins give their rows up to those `joining`, until it is printed.
    """
    layout, _, covering, fill_cards, picture_cards = shape = shape or shape_of(deck)
    changes = CardChanges(deck, added=[member[0] for member in joining])
    entries: list[Entry] = []
    pictured = set[int]()
    for pk, category, status, card, row, front, back in (*members, *joining):
        index = covering(category) if status == Status.APPROVED else None
        if index is None and status == Status.APPROVED:
            changes.uncovered.append(pk)
        if (front or back) and index is not None and picture_cards and layout != "single":
            pictured.add(pk)
        entries.append((pk, index, (card, row or 0) if card else None))
    before = {pk: place for pk, _, place in entries[: len(members)]}
    if wishes:
        entries = [(pk, index, wishes.get(pk, place)) for pk, index, place in entries]
    waiting = [pk for pk, index, _ in entries[: len(members)] if index is not None and not before[pk]]
    if former := _former_places(deck, waiting):
        # After the others, so that none is pushed out by one that comes back.
        entries = sorted(((pk, index, former.get(pk, at)) for pk, index, at in entries), key=lambda e: e[0] in former)
    pictures = PictureCards(deck, pictured, before, scope)
    entries = pictures.set_apart(
        entries, keep_cards=layout == "single", by_category=layout == "rows" and not fill_cards
    )
    if fill_cards:
        _plan_full_cards(changes, shape, entries, before, scope, pictures.cards, line_up, close, make_way)
    else:
        _plan_fixed_rows(changes, shape, entries, before, scope, pictures.cards)
    pictures.deal(changes.places)
    return changes


def _plan_fixed_rows(
    changes: CardChanges,
    shape: Shape,
    entries: list[Entry],
    before: dict[int, Place | None],
    scope: list[int] | None,
    reserved: Collection[int],
) -> None:
    deck, layout, categories = changes.deck, shape.layout, shape.categories
    others: Any = deck.memberships.none() if scope is None else deck.memberships.exclude(question__in=scope)
    near = () if scope is None else {place[0] for _, _, place in entries if place}
    after = new_places(
        entries,
        rows=rows_per_card(layout, categories),
        by_category=layout == "rows",
        taken=set(others.filter(card__in=near).values_list("card", "row")),
        cards_of_others=lambda row: {*reserved, *others.filter(row=row).values_list("card", flat=True)},
    )
    changes.places = {pk: (old, new) for pk, _, at in entries if (old := before.get(pk)) != (new := after.get(pk, at))}


def _plan_full_cards(
    changes: CardChanges,
    shape: Shape,
    entries: list[Entry],
    before: dict[int, Place | None],
    scope: list[int] | None,
    reserved: Collection[int],
    line_up: bool,
    close: bool,
    make_way: bool,
) -> None:
    """`entries` have the places that they ask for, and `before` those that the members among them have."""
    deck, rows, unread = changes.deck, rows_per_card(shape.layout, shape.categories), set[int]()
    asked = {pk: place if index is not None else None for pk, index, place in entries}
    wanting = [pk for pk, index, place in entries if index is not None and (not place or place != before.get(pk))]
    if scope is not None and not wanting and all(place == before.get(pk) for pk, place in asked.items()):
        return
    moved_up = deck.memberships.filter(card__isnull=False, former_card__isnull=False)
    fillers = {
        pk: (card or 0, row or 0) for pk, card, row in moved_up.values_list("question", *Membership.FORMER_PLACE)
    }
    if scope is not None:
        near = {place[0] for place in (*asked.values(), *before.values()) if place}
        others, unread = _others(deck, rows, near, len(entries), everything=bool(fillers and wanting))
        others = [member for member in others if member[0] not in asked]
        before = before | {pk: (card or 0, row or 0) for pk, _, _, card, row, *_ in others}
        entries = [(pk, shape.covering(category) or 0, before[pk]) for pk, category, *_ in others] + entries

    by_category = shape.layout == "rows"
    cards = FullCards({pk: index if by_category else None for pk, index, _ in entries}, rows, unread, reserved)
    dealable = [(pk, place) for pk, index, place in entries if index is not None]
    claims = [(pk, place) for pk, place in dealable if place != before.get(pk) or not cards.seat(pk, place)]
    waiting = cards.take_back(claims, fillers)
    # The questions that are written first must not keep the rows of categories that are written later.
    make_way = (
        make_way
        and by_category
        and any(not asked.get(pk, True) for pk in changes.added)
        and not deck.prints.as_game().exists()
    )
    stayed = {pk: place for place, pk in cards.held.items()} if make_way else {}
    if line_up:
        if close and not waiting:
            cards.close_up(1.0)
        # One whose row is gone keeps its card, if its own row there is free.
        lifted, own = cards.lift_stand_ins(), {pk: index or 0 for pk, index, _ in entries}
        waiting = [pk for pk in waiting if not (by_category and (at := asked[pk]) and cards.seat(pk, (at[0], own[pk])))]
        cards.deal(waiting, lifted)
    else:
        cards.deal(waiting, cards.lift_stand_ins() if make_way else None)
    came_from = cards.close_up()

    after = {pk: place for place, pk in cards.held.items()}
    changes.places = {pk: (old, new) for pk, *_ in entries if (old := before.get(pk)) != (new := after.get(pk))}
    changes.made_way = [
        pk for pk, place in stayed.items() if before.get(pk) == place != after[pk] and pk not in came_from
    ]
    for pk, place in came_from.items():
        if (home := fillers.get(pk, place)) != after[pk]:
            changes.fillers[pk] = home


def _others(
    deck: TriviaDeck, rows: int, near: set[int], most_leaving: int, *, everything: bool
) -> tuple[list[Member], set[int]]:
    """The dealt questions that a write may need to know of, and the numbers of the full cards that were not read."""
    dealt = deck.memberships.filter(row__lt=PICTURE_ROW)
    sizes: dict[Any, int] = dict(dealt.values_list("card").annotate(n=Count("*")))
    wanted, total = near | {card for card, size in sizes.items() if size < rows}, sum(sizes.values())
    may_close_up = total - most_leaving - rows < FULL_ENOUGH * rows * (len(sizes) + most_leaving)
    if everything or may_close_up or total <= _SMALL_DECK or len(wanted) > BATCH:
        return list(dealt.order_by("pk").values_list(*_MEMBER)), set()
    return list(dealt.filter(card__in=wanted).order_by("pk").values_list(*_MEMBER)), sizes.keys() - wanted


def _former_places(deck: TriviaDeck, ids: Sequence[int]) -> dict[int, Place]:
    left, wanted = deck.memberships.filter(card=None, former_card__isnull=False), set(ids)
    left = left.filter(question__in=ids) if len(ids) <= BATCH else left
    rows = left.values_list("question", "former_card", "former_row")
    return {pk: (card or 0, row or 0) for pk, card, row in rows if pk in wanted}

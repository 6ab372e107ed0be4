"""Merge categories of the bank into one. Every deck still plays, and its questions keep their cards if they can."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from cards.engine.questions import MIXED_ROWS, PICTURE_ROW
from cards.kinds.questions.services import deck_writer
from cards.kinds.questions.services.former_categories import KEPT_CATEGORY, MERGE_REASON
from cards.kinds.questions.services.join_rows import FormerRow, Joined, held_by, join_rows, report_joined
from cards.kinds.questions.services.plan_places import Shape, members_of, plan_places
from cards.models.content import Category, Question
from cards.models.deletions import Deletion
from cards.models.review import Proposal
from cards.models.trivia import DeckCategory, Membership, TriviaDeck
from cards.services.card_effects import CardEffects, Place, apart, card_effects, watch
from cards.services.dealing import deal_once
from cards.services.decks.find_deck import lock_deck
from cards.services.desk.edit_many import edit_many
from cards.services.history.deletions import delete_restorably
from cards.services.history.item_values import save_changes
from cards.services.review.proposals import UNDECIDED
from cards.text import shortened


@transaction.atomic
def merge_categories(ids: Sequence[int], kept: Category, user: User) -> int:
    """Move the questions of the categories `ids` to `kept`, and delete those categories. Gives the number moved."""
    merged = Category.objects.filter(pk__in=ids).exclude(pk=kept.pk)
    gone, reason = set(merged.values_list("pk", flat=True)), f"{MERGE_REASON} {kept}"
    for deck in _decks(gone):
        lock_deck(deck)
    plans = [(deck, _plan(deck, gone, kept)) for deck in _decks(gone)]
    for proposal in Proposal.objects.filter(state__in=UNDECIDED, changes__has_key="category_id"):
        for values in (proposal.changes, proposal.before):
            if values.get("category_id") in gone:
                values["category_id"] = kept.pk
                proposal.save(update_fields=["changes", "before"])
    questions = list(Question.objects.filter(category__in=gone).values_list("pk", flat=True))
    with deal_once():
        moved = edit_many(Question, questions, lambda _: {"category_id": kept.pk}, user, reason)
        for deck, joined in plans:
            wishes = _making_room(deck, joined)
            save_changes(deck, {"layout": joined.layout}, user, reason)
            deck_writer.set_categories(deck, joined.rows, user, reason, wishes)
            deck.definition.decks.follow_categories(deck, joined.positions, user)
    delete_restorably(merged, user)
    for pk in gone:
        deletion = Deletion.objects.filter(model="category", former_id=pk).latest("pk")
        deletion.content[KEPT_CATEGORY] = kept.pk
        deletion.title = shortened(f"{deletion.title} (merged into {kept})", 200)
        deletion.save(update_fields=["content", "title"])
    return moved.saved


def foresee_merge(ids: Sequence[int], kept: Category) -> CardEffects:
    """What `merge_categories` would do to the cards. It writes nothing, and so takes no lock."""
    gone = set(ids) - {kept.pk}
    with apart(), card_effects() as effects:
        plans = [(deck, _plan(deck, gone, kept)) for deck in _decks(gone)]
    for deck, joined in plans:
        effect, members, shape = effects.decks[deck.pk], members_of(deck), _shape(joined, gone, kept)
        shape = shape._replace(
            fill_cards=deck.fill_cards and joined.layout != "single", picture_cards=deck.picture_cards
        )
        line_up = bool(joined.gone) or deck.categories.filter(covers__in=gone).exists()
        changes = plan_places(deck, members, wishes=_making_room(deck, joined), shape=shape, line_up=line_up)
        cards = {pk: card for pk, _, _, card, *_ in members}
        cards |= {pk: new and new[0] for pk, (_, new) in changes.places.items()}
        # A merge empties no row that stays, so a deck that can be played still can.
        effect.places, effect.after = changes.places, effect.before._replace(cards=len(set(cards.values()) - {None}))
    return effects


def _shape(joined: Joined, gone: Collection[int], kept: Category) -> Shape:
    rest = next((index for index, row in enumerate(joined.rows) if row.covers_rest), None)
    named = {name: index for index, row in enumerate(joined.rows) for name in row.covers}
    taker = {pk: named[name] for pk, name in Category.objects.filter(name__in=named).values_list("pk", "name")}
    return Shape(joined.layout, len(joined.rows), lambda pk: taker.get(kept.pk if pk in gone else pk or 0, rest))


def _decks(categories: Collection[int]) -> QuerySet[TriviaDeck]:
    """Those that take any of these, or hold questions of them."""
    takers = DeckCategory.objects.filter(covers__in=categories).values("deck")
    holders = Membership.objects.filter(question__category__in=categories).values("deck")
    return TriviaDeck.objects.filter(Q(pk__in=takers) | Q(pk__in=holders)).order_by("pk")


def _plan(deck: TriviaDeck, gone: Collection[int], kept: Category) -> Joined:
    watch(deck)
    former, now = [], dict.fromkeys(gone, kept)
    for row in deck.categories.prefetch_related("covers"):
        now = {category.pk: category for category in row.covers.all()} | now
        bare = deck_writer.CategoryRow(row.name, row.colour, row.icon, covers_rest=row.covers_rest, id=row.pk)
        former.append(FormerRow(bare, [category.pk for category in row.covers.all()]))
    joined = join_rows(former, now, deck.layout, held_by(deck), deck.definition.kind.store.standing(deck).cards)
    # Stand-ins even the rows out, and mixed cards spare a move only if they are full as they are.
    if deck.fill_cards and not (joined.gone and len(former) >= MIXED_ROWS):
        joined = replace(joined, layout=deck.layout)
    report_joined(deck, former, joined, deck.layout)
    return joined


def _making_room(deck: TriviaDeck, joined: Joined) -> dict[int, Place]:
    """A mixed card has no sixth row. The question that leaves is of the category that the card would have twice."""
    if deck.layout == joined.layout or len(joined.positions) <= MIXED_ROWS or not joined.gone:
        return {}
    leaving = max(joined.gone)
    lower = deck.memberships.filter(row__gte=leaving, row__lt=PICTURE_ROW).values_list("question", "card", "row")
    return {pk: (card or 0, MIXED_ROWS if row == leaving else (row or 0) - 1) for pk, card, row in lower}

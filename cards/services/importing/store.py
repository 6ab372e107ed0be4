"""Write a plan, with its history and its record, in one transaction."""

import random
from operator import gt

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from cards.engine.questions import PICTURE_ROW
from cards.exchange.limits import MAX_ROWS
from cards.models.content import Category
from cards.models.decks import Deck
from cards.models.importing import ImportRun
from cards.services.assets import store_asset
from cards.services.batches import batches
from cards.services.big_writes import roomy_cache
from cards.services.card_effects import CardEffects, card_effects, foresee_edit, rehearse, watch
from cards.services.dealing import deal_once
from cards.services.decks.content_store import Place
from cards.services.decks.deck_document import apply_settings, deck_settings
from cards.services.decks.find_deck import deck_named, lock_deck
from cards.services.decks.saved_with_deck import store_saved
from cards.services.history.bulk_writes import update_with_history
from cards.services.importing.pages import CHANGED, NEW
from cards.services.importing.past_values import IMPORTED
from cards.services.importing.plan import Entry, Plan
from cards.services.importing.record import describe, write_pages
from cards.services.importing.resources import ContentResource
from cards.services.review.proposals import may_change, propose_changes, send_again

#: An import that adds more rows is not rehearsed for its preview, as that holds the write lock.
_MOST_REHEARSED = 5000
#: Enough for the indexes of some hundred thousand questions.
_CACHE_MEGABYTES = 48


class StudioChanged(Exception):
    """Since the plan was made, in a way that bears on it. Nothing has been written."""


def store_plan(plan: Plan, run: ImportRun, user: User | None) -> None:
    """The caller holds the lock on importing, so no other import has written since the plan was made."""
    for name, data in plan.reading.document.assets.items():
        store_asset(data, name.rpartition(".")[2])
    target = plan.target
    with roomy_cache(_CACHE_MEGABYTES), transaction.atomic():
        last_category = Category.objects.order_by("pk").values_list("pk", flat=True).last() or 0
        with card_effects() as effects:
            deck = _write(plan, user, f"{IMPORTED}{run.name}")
        if plan.effects and _does_more(effects, plan.effects):
            raise StudioChanged
        describe(run, plan)
        run.by_writer = plan.is_writer
        run.state, run.imported, run.user, run.deck = ImportRun.State.IMPORTED, timezone.now(), user, deck
        run.effects = {"categories": list(Category.objects.filter(pk__gt=last_category).values_list("key", flat=True))}
        if deck and target.after:
            run.effects |= {"before": target.before, "after": deck_settings(deck)}
        if said := effects.sentences():
            run.effects |= {"cards": said, "breaks": effects.breaks}
        if moves := _moves(effects):
            run.effects["moves"] = moves
        run.save()
        write_pages(run, plan)


def _moves(effects: CardEffects) -> list[list[int]]:
    """For an undo: the deck's id, the item's, and its card and row before and, if it is on a card, after."""
    decks = effects.decks.items()
    return [[deck, pk, *old, *(new or ())] for deck, one in decks for pk, (old, new) in one.places.items() if old]


def foresee_cards(plan: Plan, user: User | None) -> CardEffects:
    """What the plan would do to the cards of every deck."""
    resource, target = plan.resource, plan.target
    changed = (entry for entry in plan.entries if entry.outcome == CHANGED and not entry.is_proposal)
    effects = foresee_edit(resource.model, {e.pk: resource.stored_values(e.after or {}) for e in changed if e.pk})
    added = sum(entry.outcome == NEW or entry.joins_deck for entry in plan.entries)
    # New rows may mend what the edits would break. Without a bank, one may itself break its deck.
    rows_matter = bool(added) and (
        not resource.kind.importer.has_bank or (effects.warnings() and added <= _MOST_REHEARSED)
    )
    if not (target.deck and (rows_matter or (target.after and plan.reading.document.deck))):
        return effects
    try:
        return rehearse(lambda: _write(plan, user, ""))
    finally:
        for entry in plan.entries:
            if entry.instance:
                entry.pk = entry.instance.pk = None


def _does_more(done: CardEffects, foreseen: CardEffects) -> bool:
    def sizes(effects: CardEffects, deck: int) -> tuple[int, int, bool]:
        effect = effects.decks.get(deck)
        return (len(effect.moved), len(effect.taken_off), effect.breaks) if effect else (0, 0, False)

    return any(any(map(gt, sizes(done, deck), sizes(foreseen, deck))) for deck in done.decks)


def _write(plan: Plan, user: User | None, reason: str) -> Deck | None:
    target, importer, places = plan.target, plan.target.game.kind.importer, _places(plan)
    deck = _deck_as_planned(plan)
    _check_new_rows(plan)
    # Dealt only once both the rows and the settings are new, so that nothing leaves its card in between.
    with deal_once():
        categories = importer.categories_named(entry.after.get("category", "") for entry in plan.entries if entry.after)
        if deck:
            watch(deck)
        elif target.after:
            deck = apply_settings(target.after, None, user, reason)
        _create(plan, deck, categories, places, user, reason)
        _update(plan, deck, user, reason)
        if target.after and target.deck:
            deck = apply_settings(target.after, deck, user, reason)
    if deck:
        _join(plan, deck, places)
        if saved := (plan.reading.document.deck or {}).get("saved"):
            ids = {str(entry.row): entry.uuid for entry in plan.entries}
            store_saved(deck, saved, lambda row: ids.get(row, ""))
    return deck


def _deck_as_planned(plan: Plan) -> Deck | None:
    """Read again, and locked."""
    target = plan.target
    if target.deck:
        lock_deck(target.deck)
    deck = deck_named(target.slug) if target.slug else None
    if (deck and deck.pk) != (target.deck and target.deck.pk) or (deck and deck_settings(deck) != target.before):
        raise StudioChanged
    return deck


def _check_new_rows(plan: Plan) -> None:
    """Someone may have typed in, or restored, an item that the file is about to add."""
    resource = plan.resource
    saved = resource.model.history.filter(history_id__gt=plan.mark).values("id")
    if items := list(resource.get_queryset().filter(pk__in=saved)):
        taken = {str(item.uuid) for item in items} | {resource.identity(resource.record(item)) for item in items}
        for entry in plan.entries:
            if entry.outcome == NEW and not taken.isdisjoint((entry.uuid, resource.identity(entry.after or {}))):
                raise StudioChanged


def _places(plan: Plan) -> dict[int, Place]:
    """By row, where a whole-deck file says that it was dealt, so that cards printed in its old home still match."""
    places = (plan.reading.document.deck or {}).get("places")
    return {
        row: (place[0], place[1])
        for row, place in enumerate(places if isinstance(places, list) else (), 1)
        if isinstance(place, list) and len(place) == 2 and all(type(number) is int for number in place)
        if 0 < place[0] <= 4 * MAX_ROWS and 0 <= place[1] <= PICTURE_ROW
    }


def _create(
    plan: Plan,
    deck: Deck | None,
    categories: dict[str, Category],
    places: dict[int, Place],
    user: User | None,
    reason: str,
) -> None:
    entries = [entry for entry in plan.entries if entry.outcome == NEW]
    for entry in entries:
        if entry.after and "category" in entry.after:
            entry.instance.category = categories[entry.after["category"]]
    by_id = {entry.instance.uuid: places[entry.row] for entry in entries if entry.row in places}
    plan.resource.kind.importer.create([entry.instance for entry in entries], deck, by_id, user, reason)
    for entry in entries:
        entry.pk = entry.instance.pk


def _update(plan: Plan, deck: Deck | None, user: User | None, reason: str) -> None:
    """Onto the rows as they are now, so that an edit to another field since the plan is kept."""
    resource = ContentResource(plan.resource.kind, deck.pk if deck else None)
    for batch in batches(entry for entry in plan.entries if entry.outcome == CHANGED):
        stored = resource.get_queryset().select_for_update(of=["self"]).in_bulk([entry.pk for entry in batch])
        updated, proposed = [], []
        for entry in batch:
            item, after = stored.get(entry.pk), entry.after or {}
            if item is None or entry.is_proposal != bool(user and not may_change(user, item)):
                raise StudioChanged
            if {name: value for name, value in resource.record(item).items() if name in after} != entry.before:
                raise StudioChanged
            if entry.is_proposal:
                columns = [(resource.fields[name], value) for name, value in after.items()]
                proposed.append((item, {column.attribute: column.widget.clean(value) for column, value in columns}))
            else:
                resource.import_instance(item, after)
                updated.append(item)
        update_with_history(resource.model, updated, user, reason)
        send_again(item for item in updated if item.status == "draft")
        propose_changes(proposed, user, reason)


def _is_alphabetical(entries: list[Entry]) -> bool:
    """Such a file, dealt in its order, would give cards whose rows all begin alike."""
    texts = [entry.wording[0].casefold() for entry in entries]
    starts = {text[:2] for text in texts}
    return len(starts) > 20 and sum(map(gt, texts[1:], texts)) > 0.8 * len(texts)


def _join(plan: Plan, deck: Deck, places: dict[int, Place]) -> None:
    entries = [entry for entry in plan.entries if entry.joins_deck]
    if plan.has_years or _is_alphabetical(entries):
        # Files are often in order of year, and a card of one year would give the year call away.
        random.Random(deck.slug).shuffle(entries)
    by_pk = {entry.pk: places[entry.row] for entry in entries if entry.pk and entry.row in places}
    plan.resource.kind.importer.join(deck, [entry.pk for entry in entries if entry.pk], by_pk)

"""Take a step back: its own work, and no one else's."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any, NotRequired, TypedDict

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from cards import games
from cards.models.decks import Deck
from cards.models.deletions import Deletion
from cards.models.review import LINKS
from cards.models.undo import UndoStep
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services.card_effects import CardEffects, Forewarning, card_effects, report, watch
from cards.services.dealing import deal_once
from cards.services.decks.deck_document import check_settings, deck_settings
from cards.services.decks.find_deck import lock_deck
from cards.services.history.content_tables import content_tables
from cards.services.history.model_history import history_of
from cards.services.history.restore_deleted import restore_deleted
from cards.services.roles import Role, role_of
from cards.services.undo.journal import Changes, changes_from_json
from cards.services.undo.revert_rows import Reversal
from cards.services.undo.steps import KEPT_FOR, may_undo
from cards.text import counted


class UndoParams(TypedDict):
    step: int
    #: The stamp of the effects that were shown, or nothing if none were. Without it, it does not ask.
    agreed: NotRequired[str]


class UndoResult(TypedDict):
    message: str
    #: Whether anything was left as it was, or a deck can no longer be played.
    warning: bool
    #: How many items, categories and decks went under Deleted.
    removed: int
    #: If it is here, nothing was undone: it has to be agreed to first, and the message says why.
    asks: NotRequired[Forewarning]


def undo_step(params: UndoParams, user: User | None, progress: Progress = no_progress) -> UndoResult:
    """Whole or nothing. A step that only deleted is restored some hundreds at a time, and can be carried on with."""
    step = find_step(params["step"], user)
    assert user is not None
    stored = UndoStep.objects.filter(pk=step.pk, undone=None)
    content = stored.values_list("content", flat=True).first()
    if content is None:
        raise already_undone(find_step(step.pk, user))
    if content["version"] > UndoStep.VERSION:
        raise Refusal("newer_format", "A newer Card Studio did this. Upgrade to undo it.")
    changes = changes_from_json(content["changes"])
    if not changes:
        with card_effects() as effects:
            kept, removed = _restore(content["deleted"], user, progress), 0
            _mark_undone(step, user, kept)
    else:
        progress(0, 0, "Undoing")
        with transaction.atomic():
            _mark_undone(step, user, [])
            with card_effects() as effects:
                kept, removed = _take_back(content["deleted"], changes, user, f"Undid: {step.title}")
            UndoStep.objects.filter(pk=step.pk).update(kept=" ".join(kept))
            is_unasked = "agreed" in params and not effects.is_agreed(params["agreed"])
            if is_unasked and ((strays := _strays(changes, effects)) or effects.breaks):
                transaction.set_rollback(True)
                astray = f" Of those that leave their cards, {strays:,} cannot go back to where this found them."
                message = f"You are undoing: {step.title}.{astray if strays else ''}"
                return UndoResult(message=message, warning=True, removed=0, asks=effects.forewarning())
    gone = ["What it had made is under Deleted."] if removed else []
    message = " ".join([f"Undone: {step.title}.", *gone, *kept, *effects.sentences()])
    return UndoResult(message=message, warning=bool(kept) or effects.breaks, removed=removed)


def find_step(pk: int, user: User | None) -> UndoStep:
    """Refuses unless this person may undo it."""
    step = UndoStep.objects.filter(pk=pk).defer("content").first()
    if step is None:
        raise Refusal("no_such_step", f"That can no longer be undone: steps are kept for {KEPT_FOR.days} days.")
    if user is None or not may_undo(user, step):
        raise Refusal("not_allowed", "Only an editor can undo this.")
    return step


def already_undone(step: UndoStep) -> Refusal:
    return Refusal("already_undone", f"{step.undone_by or 'Someone'} has already undone this: {step.title}.")


def _mark_undone(step: UndoStep, user: User, kept: list[str]) -> None:
    """Refuses if someone else was first."""
    marks = {"undone": timezone.now(), "undone_by": user, "kept": " ".join(kept)}
    if not UndoStep.objects.filter(pk=step.pk, undone=None).update(content={"version": UndoStep.VERSION}, **marks):
        raise already_undone(find_step(step.pk, user))


def _take_back(groups: list[list[str]], changes: Changes, user: User, reason: str) -> tuple[list[str], int]:
    """Gives what was kept, and how much went under Deleted."""
    kept = _restore(groups, user, no_progress)
    left, removed = revert(changes, user, reason)
    for label, rows in changes.items():
        if (table := content_tables()[label]).stands_alone:
            history_of(table.model).reclaim({row.key[0] for row in rows if row.after is None}, user, reason)
    return kept + left, removed


def _strays(changes: Changes, effects: CardEffects) -> int:
    """How many items leave their cards, other than for where the step found them."""
    found: dict[tuple[int | None, int], int | None] = {}
    for label, rows in changes.items():
        if not (table := content_tables()[label]).place:
            continue
        item_key = next((name for name in table.key if table.links.get(name) in LINKS), table.key[0])
        for key, before, _ in rows:
            ids = dict(zip(table.key, key, strict=True))
            if before is None or table.place[0] in before:
                found[ids.get("deck_id"), ids[item_key]] = before[table.place[0]] if before else None
    return sum(
        found.get((deck, pk), found.get((None, pk), 0)) != (effect.places[pk][1] or [None])[0]
        for deck, effect in effects.decks.items()
        for pk in effect.moved + effect.taken_off
    )


def _restore(groups: list[list[str]], user: User, progress: Progress) -> list[str]:
    """The latest first, so that a deck is back before the cards that were deleted ahead of it."""
    refusals = []
    for model, time in reversed(groups):
        deletions = Deletion.objects.filter(model=model, deleted=datetime.fromisoformat(time))
        restored = restore_deleted(deletions.order_by("pk"), user, progress)
        refusals += restored.refusals
    if len(refusals) > 1:
        return [f"{counted(len(refusals), 'item')} stay under Deleted. For one: {refusals[0].message}"]
    return [refusal.message for refusal in refusals]


def revert(changes: Changes, user: User, reason: str) -> tuple[list[str], int]:
    """Gives what was kept, and how much went under Deleted."""
    boards, items = _boards_touched(changes), _items_touched(changes)
    holding = {deck.pk for model, ids in items.items() for deck in games.kind_holding(model).store.decks_holding(ids)}
    decks, places = _decks(boards | holding | _decks_joined(changes)), {}
    for deck in decks:
        lock_deck(deck)
        watch(deck)
        places[deck.pk] = deck.definition.kind.store.places_in(deck)
    sound, spared = {deck.pk for deck in _decks(boards) if _is_sound(deck)}, list[Deck]()
    with deal_once():
        while True:
            with transaction.atomic():
                drafts_only, ids = role_of(user) < Role.EDITOR, {deck.pk for deck in spared}
                reversal = Reversal(changes, user, reason, drafts_only=drafts_only, spared=ids)
                reversal.run()
                # Half of an old board and half of a later one may be no board at all.
                if not (broken := {deck.pk for deck in _decks(sound) if not _is_sound(deck)}):
                    break
                transaction.set_rollback(True)
            sound -= broken
            spared += _decks(broken)
        for deck in _decks(places):
            old, new = places[deck.pk], deck.definition.kind.store.places_in(deck)
            moves = {pk: (old.get(pk), new.get(pk)) for pk in old.keys() | new.keys() if old.get(pk) != new.get(pk)}
            report(deck, moves)
    for deck in _decks(places):
        deck.definition.kind.store.deal(deck)
    kept = [f"“{deck}” keeps its settings, as they have been edited since." for deck in spared]
    return kept + reversal.kept.sentences(), reversal.removed


def _keys(changes: Changes) -> Iterator[tuple[Any, set[int]]]:
    """Each model whose rows the changes are to, or join, with the ids of those rows."""
    for label, rows in changes.items():
        table = content_tables()[label]
        for index, name in enumerate(table.key):
            yield table.links.get(name, table.model), {row.key[index] for row in rows}


def _items_touched(changes: Changes) -> defaultdict[Any, set[int]]:
    items = defaultdict[Any, set[int]](set)
    for model, ids in _keys(changes):
        if model in LINKS:
            items[model] |= ids
    return items


def _decks_joined(changes: Changes) -> set[int]:
    return {pk for model, ids in _keys(changes) if issubclass(model, Deck) for pk in ids}


def _boards_touched(changes: Changes) -> set[int]:
    """The ids of the decks whose settings or boards the changes are to."""
    boards = set[int]()
    for label, rows in changes.items():
        if (table := content_tables()[label]).is_deck:
            boards |= {row.key[0] for row in rows}
        elif table.is_board_part:
            boards |= {row.before["deck_id"] for row in rows if row.before and row.after is None}
    for model, ids in _keys(changes):
        if (owner := content_tables().get(model._meta.label)) and owner.is_board_part:
            boards |= {row["deck_id"] for row in owner.stored((pk,) for pk in ids).values()}
    return boards


def _decks(ids: Collection[int]) -> list[Deck]:
    found = (deck for model in Deck.__subclasses__() for deck in model.objects.filter(pk__in=list(ids)))
    return sorted(found, key=lambda deck: deck.pk)


def _is_sound(deck: Deck) -> bool:
    try:
        check_settings(deck_settings(deck))
    except Refusal:
        return False
    return True

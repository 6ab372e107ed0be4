"""Take an import back, and with it whatever earlier imports, undone already, had left for its sake."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from cards.models.importing import ImportRun
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services.batches import batches
from cards.services.card_effects import card_effects, foresee_edit, rehearse
from cards.services.history.seals import digest, seal
from cards.services.importing.import_file import LOCK, RunParams
from cards.services.importing.later_imports import WAITS_FOR
from cards.services.importing.pages import CHANGED, NEW, UNCHANGED, rows_of
from cards.services.importing.resources import ContentResource
from cards.services.importing.undo_run import RunUndoing
from cards.services.jobs import is_quick
from cards.services.locks import hold
from cards.services.roles import Role, role_of
from cards.text import counted


@dataclass
class Undone:
    """How many items an undoing removes, changes back, takes out of a deck and keeps."""

    removed: int = 0
    reverted: int = 0
    unjoined: int = 0
    withdrawn: int = 0
    kept: int = 0
    #: Their titles.
    decks_removed: list[str] = field(default_factory=list)
    #: What becomes of the cards.
    warnings: list[str] = field(default_factory=list)
    breaks: bool = False
    #: Of a big import, whose numbers are the most that it could do: stands for its items as they are.
    bound_to: str = ""
    #: Of a big import: the names of those, undone before, that have left rows for its sake.
    finishes: list[str] = field(default_factory=list)

    @property
    def seal(self) -> str:
        return digest(self)


def may_undo(user: User, run: ImportRun) -> bool:
    role = role_of(user)
    return role >= Role.EDITOR or (role == Role.WRITER and run.by_writer and run.user_id == user.pk)


def size_of(run: ImportRun) -> int:
    return sum(run.counts.get(tab, 0) for tab in (NEW, CHANGED, UNCHANGED))


def foresee_undo(run: ImportRun, user: User) -> Undone:
    """A small import is rehearsed. That holds the write lock, so for a big one this is the most that could happen."""
    if not is_quick(size_of(run)):
        return _at_most(run)
    undone = Undone()
    rehearse(lambda: _undo(_undoable(run.pk, user), user, undone, no_progress))
    return undone


def _at_most(run: ImportRun) -> Undone:
    resource, undone = ContentResource(run.kind, run.deck_id), Undone()
    changes: dict[int, dict[str, Any] | None] = {}
    for tab in (NEW, CHANGED, UNCHANGED):
        for batch in batches(row for row in rows_of(run, tab) if "id" in row and (tab != UNCHANGED or "joined" in row)):
            rows = {row["id"]: row for row in batch}
            for pk, uuid in resource.get_queryset().filter(uuid__in=rows).values_list("pk", "uuid"):
                row = rows[str(uuid)]
                before = {} if row.get("proposed") else row.get("before", {})
                changes[pk] = None if tab == NEW else resource.stored_values(before)
                undone.removed += tab == NEW
                undone.reverted += bool(before)
                undone.withdrawn += "proposed" in row
                undone.unjoined += tab != NEW and "joined" in row
    if run.deck and "after" in run.effects and not run.effects["before"]:
        undone.decks_removed.append(run.deck.title)
    effects = foresee_edit(resource.model, changes)
    if undone.decks_removed:
        effects.decks.pop(run.deck_id or 0, None)
    undone.warnings, undone.breaks, undone.bound_to = effects.warnings(), effects.breaks, seal(resource.model, changes)
    # The seal starts with a place in the history, which moves with any edit in the studio.
    undone.bound_to = undone.bound_to.partition(".")[2]
    waiting = ImportRun.objects.filter(state=ImportRun.State.UNDONE, effects__has_key=WAITS_FOR).order_by("imported")
    undone.finishes = [name for name, its in waiting.values_list("name", "effects") if str(run.pk) in its[WAITS_FOR]]
    return undone


def undo_import(params: RunParams, user: User | None, progress: Progress, /) -> None:
    """With the seal of `foresee_undo`, it is refused unless it does just what that gave."""
    progress(0, 0, "Undoing the import")
    with hold(LOCK):
        run, sealed = _undoable(params["run"], user), params.get("seal")
        if sealed is not None and not is_quick(size_of(run)):
            _check(sealed, _at_most(run))
            sealed = None
        with nullcontext() if sealed is None else transaction.atomic():
            _undo(run, user, undone := Undone(), progress)
            if sealed is not None:
                _check(sealed, undone)


def _check(sealed: str, undone: Undone) -> None:
    if sealed != undone.seal:
        raise Refusal("changed_since_shown", "Nothing was undone, as the studio has changed. Look again.")


def _undoable(pk: object, user: User | None) -> ImportRun:
    run = ImportRun.objects.filter(pk=str(pk), state=ImportRun.State.IMPORTED).first()
    if run is None:
        raise Refusal("not_imported", "This import has been undone already.")
    if run.version > ImportRun.VERSION:
        raise Refusal("newer_format", "A newer Card Studio made this import. Upgrade to undo it.")
    if user and not may_undo(user, run):
        raise Refusal("not_allowed", "Only an editor can undo this import.")
    return run


def _undo(run: ImportRun, user: User | None, undone: Undone, progress: Progress) -> None:
    """Each import is taken back in a transaction of its own, as it is compared beforehand without the write lock."""
    with card_effects() as effects:
        undoing = RunUndoing(run, user, progress)
        _carry_out(undoing, undone)
        done = {str(run.pk)}
        waiting = ImportRun.objects.filter(state=ImportRun.State.UNDONE, effects__has_key=WAITS_FOR)
        for pk in list(waiting.order_by("-imported").values_list("pk", flat=True)):
            if done.intersection((earlier := ImportRun.objects.get(pk=pk)).effects[WAITS_FOR]):
                done.add(str(pk))
                _carry_out(finishing := RunUndoing(earlier, user, no_progress), undone)
                if count := finishing.removed + finishing.reverted:
                    items = counted(count, run.kind.noun)
                    run.remarks.append(f"It also took back {items} of {earlier.name}, which was undone before.")
                if finishing.deck_removed:
                    run.remarks.append(f"The deck “{finishing.deck_removed}” has been removed.")
    undone.kept, undone.warnings, undone.breaks = run.counts["kept"], effects.warnings(), effects.breaks
    run.effects |= {"cards": effects.sentences(), "breaks": effects.breaks}
    run.save(update_fields=["effects", "remarks"])


def _carry_out(undoing: RunUndoing, undone: Undone) -> None:
    undoing.write()
    undone.removed += undoing.removed
    undone.reverted += undoing.reverted
    undone.unjoined += undoing.unjoined
    undone.withdrawn += undoing.withdrawn
    undone.decks_removed += filter(None, [undoing.deck_removed])

"""Search for changes that help a deck, as a job whose result keeps them, and apply those that its owner picks."""

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet

from cards.engine.look import Look
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.services.search_jobs import SearchParams, deck_to_search, frozen, jobs_of, seed_from
from cards.games.fonz.simulation.tuning.changes import Change, with_changes
from cards.games.fonz.simulation.tuning.report import TuningReport, report_tuning
from cards.games.fonz.simulation.tuning.search import tune
from cards.games.fonz.simulation.tuning.wishes import Wishes
from cards.models.fonz import FonzDeck
from cards.models.jobs import Job
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.services.decks.take_snapshot import hash_of
from cards.services.history.item_values import save_changes
from cards.services.undo.steps import undoable

_REASON = "Tuned"


class TuneParams(SearchParams):
    #: `Wishes`.
    wishes: dict[str, Any]


class Tuned(TuningReport):
    #: Of the deck that was tuned.
    fingerprint: str
    wishes: dict[str, Any]


class Applied(NamedTuple):
    changes: list[Change]
    #: The id of the step that undoes them.
    step: int | None


def fingerprint(spec: FonzSpec) -> str:
    """A new name or look changes no game, and so leaves a result good."""
    return hash_of(replace(spec, slug="", title="", look=Look()))


def tune_job(params: TuneParams, user: User | None, progress: Progress) -> Tuned:
    spec = frozen(deck_to_search(params))
    mark = fingerprint(spec)
    tuning = tune(spec, Wishes(**params["wishes"]), seed_from(mark), progress=progress)
    return {**report_tuning(tuning), "fingerprint": mark, "wishes": params["wishes"]}


def searches_of(deck: FonzDeck) -> QuerySet[Job]:
    return jobs_of(deck, tune_job)


def changes_of(tuned: Tuned) -> list[Change]:
    return [Change(**offer["change"]) for offer in tuned["offers"]]


def apply_changes(deck: FonzDeck, tuned: Tuned, chosen: Collection[int], user: User | None) -> Applied:
    """One undoable step. `chosen` are places among the offers."""
    changes = [change for place, change in enumerate(changes_of(tuned)) if place in chosen]
    if not changes:
        raise Refusal("nothing_chosen", "Tick at least one change to apply.")
    with undoable(user, f"Tuned “{deck}”") as step:
        lock_deck(deck)
        deck.refresh_from_db()
        cards = {str(card.uuid): card for card in deck.cards.select_for_update().order_by("pk")}
        spec = frozen(deck)
        new = with_changes(spec, changes)
        if fingerprint(spec) != tuned["fingerprint"]:
            if new == spec and all(change.card in cards for change in changes if change.card):
                raise Refusal("already_applied", "The deck has these changes already.")
            message = "The deck has changed since it was tuned, so nothing was applied. Tune it again."
            raise Refusal("changed_since_shown", message)
        columns: dict[str, Any] = {name: value for change in changes for name, value in change.rules.items()}
        if new.spaces != spec.spaces:
            columns["spaces"] = [asdict(space) for space in new.spaces]
        save_changes(deck, columns, user, _REASON)
        for change in changes:
            if change.card:
                save_changes(cards[change.card], change.values, user, _REASON)
    return Applied(changes, step.id)

"""How an import's deck has turned out, what is worth mending, and mending it in one step."""

from typing import NamedTuple, TypedDict

from django.contrib.auth.models import User
from django.core.cache import cache
from django.db.models import QuerySet

from cards.models.decks import Deck
from cards.models.importing import ImportRun
from cards.models.undo import UndoStep
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.card_effects import card_effects
from cards.services.decks.find_deck import deck_named
from cards.services.desk.bulk_actions import Outcome
from cards.services.history.seals import digest, refusal_of_change
from cards.services.importing.pages import CHANGED, NEW, UNCHANGED, rows_of
from cards.services.importing.readiness import Advice, Imported, Need, Readiness
from cards.services.roles import Role, role_of
from cards.services.snapshots.content_stamp import content_stamp
from cards.services.undo.steps import undoable

#: The key in an import's `effects` for the ids of the steps that have mended it.
_MENDED = "mended"


class MendParams(TypedDict):
    run: str
    #: By a mend's code, the `stamp` of the need that was ticked.
    ticked: dict[str, str]


class Survey(NamedTuple):
    #: By the code of the mend.
    needs: dict[str, Need]
    advice: list[Advice]


def deck_of(run: ImportRun) -> Deck | None:
    """As its own model, while the import stands."""
    return deck_named(run.deck.slug) if run.deck and run.state == ImportRun.State.IMPORTED else None


def readiness_of(run: ImportRun, deck: Deck | None) -> list[Readiness]:
    owners = (run.kind, deck.definition) if deck else (run.kind,)
    return [owner.readiness for owner in owners if owner.has("readiness")]


def arrangement(run: ImportRun) -> dict[str, str]:
    """By a heading, how the import's deck is arranged at present."""
    deck = deck_of(run)
    parts = readiness_of(run, deck) if deck else []
    return {heading: line for part in parts for heading, line in part.describe(deck).items()}


def survey(run: ImportRun) -> Survey:
    """Kept until any content is written."""
    deck = deck_of(run)
    key = f"import-survey-{run.pk}-{digest(content_stamp())}-{_is_fresh(run, deck)}"
    if (found := cache.get(key)) is None:
        imported, parts = _imported(run, deck), readiness_of(run, deck)
        needs = {mend.code: need for part in parts for mend in part.mends if (need := mend.find(imported))}
        found = Survey(needs, [advice for part in parts for advice in part.advise(imported)])
        cache.set(key, found, 600)
    return Survey(*found)


def mend_import(params: MendParams, user: User | None, progress: Progress, /) -> Outcome:
    """All that was ticked or nothing, and only if each is still as the page showed it."""
    run = ImportRun.objects.filter(pk=params["run"], state=ImportRun.State.IMPORTED).first()
    if run is None:
        raise Refusal("import_undone", "The import has been undone, so there is nothing to mend.")
    if user is None or role_of(user) < Role.EDITOR:
        raise Refusal("not_allowed", "Only an editor can mend an import.")
    progress(0, 0, "Working out the changes")
    deck, writes = deck_of(run), []
    imported = _imported(run, deck)
    for mend in (mend for part in readiness_of(run, deck) for mend in part.mends if mend.code in params["ticked"]):
        need = mend.find(imported)
        if need is None or need.stamp != params["ticked"][mend.code]:
            raise refusal_of_change("what is worth mending has changed since the page was shown")
        writes.append(mend.prepare(imported, need, user))
    if not writes:
        raise Refusal("nothing_ticked", "Tick what you would like mended.")
    progress(0, 0, "Saving")
    with card_effects() as effects, undoable(user, f"Mended the import of {run.name}") as step:
        said = [write() for write in writes]
    if step.id:
        run.refresh_from_db()
        mended = {_MENDED: [*run.effects.get(_MENDED, []), step.id]}
        ImportRun.objects.filter(pk=run.pk, state=run.state).update(effects=run.effects | mended)
    # Which cards have changed matters only to someone who may have them on paper.
    said += effects.sentences(with_dealt=False) if effects.breaks or not imported.is_fresh else []
    return Outcome(message=" ".join(filter(None, said)), undo=step.id, warning=effects.breaks)


def mending_steps(run: ImportRun) -> QuerySet[UndoStep]:
    """Those that can still be undone, the latest first."""
    return UndoStep.objects.filter(pk__in=run.effects.get(_MENDED, []), undone=None).defer("content").order_by("-pk")


def _is_fresh(run: ImportRun, deck: Deck | None) -> bool:
    return deck is not None and "after" in run.effects and not run.effects["before"] and not deck.prints.exists()


def _imported(run: ImportRun, deck: Deck | None) -> Imported:
    rows = (row for tab in (NEW, CHANGED, UNCHANGED) for row in rows_of(run, tab))
    return Imported(deck, [row["id"] for row in rows if "id" in row], _is_fresh(run, deck))

"""What can be done to many items at once, in a request or as a job. A package adds its own subclasses."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import Any, ClassVar, NotRequired, TypedDict

from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection

from cards.models.content import Status
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.card_effects import CardEffects, card_effects, foresee_edit, foresee_removal
from cards.services.deck_gone import deletion_of
from cards.services.decks.content_store import OwnDeck
from cards.services.desk.edit_many import PlannedEdit, plan_edit, save_edit
from cards.services.desk.replace_text import replacer
from cards.services.history.deletions import PreparedDeletion
from cards.services.history.seals import check_effects, check_seal
from cards.services.jobs import is_quick
from cards.services.roles import Role, role_of
from cards.services.snapshots.content_stamp import content_stamp
from cards.services.undo.steps import undoable
from cards.text import counted, listed, shortened


@dataclass(frozen=True)
class Selection:
    """The items that an action is for, and who chose them."""

    model: Any
    ids: list[int]
    user: User
    #: Whether edits wait in the review queue, even those that this person could make at once.
    for_review: bool = False

    def counted(self, number: int | None = None) -> str:
        """Such as "3 questions". Without a number, all of them."""
        names = self.model._meta.verbose_name, self.model._meta.verbose_name_plural
        return counted(len(self.ids) if number is None else number, *map(str, names))

    def named(self) -> str:
        """The first two, and how many more."""
        names = [f"“{shortened(str(item), 60)}”" for item in self.model.objects.filter(pk__in=self.ids[:2])]
        return listed(names + [f"{len(self.ids) - 2:,} more"] * (len(self.ids) > 2))


class Outcome(TypedDict):
    message: str
    #: For the list of recent actions, if the message will not do.
    title: NotRequired[str]
    #: How many changes wait for review.
    proposed: NotRequired[int]
    #: The id of the step that takes it back.
    undo: NotRequired[int | None]
    #: Whether a deck can no longer be played.
    warning: NotRequired[bool]


@dataclass(frozen=True)
class BulkAction(ABC):
    """Its fields are what the person was asked. A job stores them, so they hold only what JSON can.

    It need do nothing to be undoable, to be bound to its confirmation, or to have its effect on the cards told.
    """

    #: Whether `foresee` gives all that it does to the cards, so that a big write need not work that out again.
    does_as_foreseen: ClassVar[bool] = False

    @abstractmethod
    def prepare(self, selection: Selection, progress: Progress) -> Callable[[], Outcome]:
        """Do here what needs no lock, and give the write. That runs in one transaction."""

    def foresee(self, selection: Selection) -> CardEffects:
        """For an action that can move items between cards or take them off: what it would do."""
        return CardEffects()

    def size(self, selection: Selection) -> int:
        """How many rows it may write, which decides whether it is a job."""
        return len(selection.ids)


class BulkWrite(BulkAction):
    """An action that has nothing to work out beforehand."""

    @abstractmethod
    def write(self, selection: Selection) -> Outcome: ...

    def prepare(self, selection: Selection, progress: Progress) -> Callable[[], Outcome]:
        progress(0, 0, "Saving")
        return partial(self.write, selection)


class Confirmed(TypedDict, total=False):
    #: The `seal` of the items that were shown, and the `stamp` of what was foreseen.
    seen: str
    foreseen: str
    #: Of the items that were shown, those that were unticked.
    left_out: list[int]


class BulkParams(Confirmed):
    #: The dotted path of a `BulkAction`, and the values of its fields.
    action: str
    values: dict[str, Any]
    model: str
    ids: list[int]
    for_review: bool


def bulk_params(action: BulkAction, selection: Selection, confirmed: Confirmed) -> BulkParams:
    return {
        **confirmed,
        "action": f"{type(action).__module__}:{type(action).__name__}",
        "values": asdict(action),
        "model": selection.model._meta.label,
        "ids": selection.ids,
        "for_review": selection.for_review,
    }


def run_bulk_action(params: BulkParams, user: User | None, progress: Progress) -> Outcome:
    """All of it or none, and only if the items are still as they were shown."""
    if user is None:
        raise Refusal("no_user", "The person who asked for this has been removed.")
    action: BulkAction = resolve_name(params["action"])(**params["values"])
    model, left_out = apps.get_model(params["model"]), set(params.get("left_out", ()))
    selection = Selection(model, [pk for pk in params["ids"] if pk not in left_out], user, params["for_review"])

    def check() -> CardEffects:
        if "seen" in params:
            check_seal(params["seen"], model, params["ids"])
        foreseen = action.foresee(selection)
        if "foreseen" in params:
            check_effects(params["foreseen"], foreseen)
        return foreseen

    write, stamp, foreseen = action.prepare(selection, progress), None, None
    # Checking many items would keep SQLite's other writers waiting, so it is done just before the lock is taken, and
    # within it only if any content has been written in between.
    if connection.vendor == "sqlite" and not is_quick(action.size(selection)):
        stamp, foreseen = content_stamp(), check()
    is_told = foreseen is not None and action.does_as_foreseen
    with nullcontext(CardEffects()) if is_told else card_effects() as heard, undoable(user, "") as step:
        if foreseen is None or content_stamp() != stamp:
            foreseen = check()
        step.about = selection.named()
        outcome = write()
        step.title = outcome.pop("title", outcome["message"].removesuffix("."))
    effects = foreseen if is_told else heard
    message = " ".join([outcome["message"], *effects.sentences()])
    return {**outcome, "message": message, "undo": step.id, "warning": effects.breaks}


def chosen_deck(model: type[OwnDeck], slug: str) -> OwnDeck:
    if deck := model.objects.filter(slug=slug).first():
        return deck
    raise Refusal("no_such_deck", deletion_of(slug) or f"The deck “{slug}” has just been deleted or renamed.")


class BulkEdit(BulkAction):
    """Changes each item by itself, so it can be previewed, and a writer's can be proposed."""

    #: Comes before, and after, a number of items in the outcome.
    done: ClassVar[str]
    untouched: ClassVar[str] = "needed no change"

    @abstractmethod
    def changes(self, item: Any) -> dict[str, Any]:
        """New values by column name. Empty, or the same as the old, to leave the item alone."""

    @property
    def reason(self) -> str:
        """For the history."""
        return self.done

    def evidence(self, item: Any) -> str:
        """What a preview shows beside the item's name, to judge the change by."""
        return ""

    @property
    def detail(self) -> str:
        """What tells it from another of its sort in the list of recent actions."""
        return ""

    def prepare(self, selection: Selection, progress: Progress) -> Callable[[], Outcome]:
        return partial(self._save, plan_edit(selection.model, selection.ids, self.changes, progress), selection)

    def _save(self, planned: PlannedEdit, selection: Selection) -> Outcome:
        tally, many = (
            save_edit(planned, selection.user, self.reason, for_review=selection.for_review),
            selection.counted,
        )
        untouched = len(selection.ids) - tally.saved - tally.proposed - tally.refused
        sentences = [
            (tally.saved, f"{self.done} {many(tally.saved)}."),
            (tally.proposed, f"Sent {counted(tally.proposed, 'change')} to the review queue."),
            (tally.refused, f"Left {many(tally.refused)} alone, as a text would have been empty or too long."),
            (untouched, f"{many(untouched)} {self.untouched}."),
        ]
        said = [words for number, words in sentences if number] or ["Nothing was changed."]
        title = said[0].removesuffix(".") + (f" ({self.detail})" if self.detail else "")
        return Outcome(message=" ".join(said), title=title, proposed=tally.proposed)


def foresee_values(selection: Selection, values: dict[str, Any]) -> CardEffects:
    """If every item were given these values. A writer changes only drafts, which are on no card."""
    if selection.for_review or role_of(selection.user) < Role.EDITOR:
        return CardEffects()
    return foresee_edit(selection.model, dict.fromkeys(selection.ids, values))


class SetStatus(BulkEdit):
    status: ClassVar[Status]

    def changes(self, item: Any) -> dict[str, Any]:
        return {"status": self.status.value}

    def foresee(self, selection: Selection) -> CardEffects:
        return foresee_values(selection, self.changes(None))


class Approve(SetStatus):
    status, done = Status.APPROVED, "Approved"


class Retire(SetStatus):
    status, done = Status.RETIRED, "Retired"


class SendBackToDraft(SetStatus):
    status, done = Status.DRAFT, "Made a draft of"


@dataclass(frozen=True)
class FindAndReplace(BulkEdit):
    fields: list[str]
    find: str
    replace: str
    match_case: bool = False
    whole_words: bool = False

    done = "Changed"

    @property
    def reason(self) -> str:
        return f"Replaced “{shortened(self.find, 35)}” with “{shortened(self.replace, 35)}”"

    @property
    def detail(self) -> str:
        return f"“{shortened(self.find, 35)}” to “{shortened(self.replace, 35)}”"

    @cached_property
    def _replaced(self) -> Callable[[str], str]:
        return replacer(self.find, self.replace, self.match_case, self.whole_words)

    def changes(self, item: Any) -> dict[str, Any]:
        return {name: self._swap(getattr(item, name)) for name in self.fields}

    def _swap(self, value: str | list[Any]) -> Any:
        if isinstance(value, str):
            return self._replaced(value)
        if all(isinstance(part, str) for part in value):
            return list(dict.fromkeys(filter(None, map(self._replaced, value))))
        return self._swap_inside(value)

    def _swap_inside(self, data: Any, key: str = "") -> Any:
        """See `Field.inner_texts`."""
        if isinstance(data, dict):
            return {name: self._swap_inside(part, name) for name, part in data.items()}
        if isinstance(data, list):
            return [self._swap_inside(part) for part in data]
        return self._replaced(data) if key == "text" else data


class Delete(BulkAction):
    does_as_foreseen = True

    def prepare(self, selection: Selection, progress: Progress) -> Callable[[], Outcome]:
        prepared = PreparedDeletion(selection.model, selection.ids, progress)
        return lambda: Outcome(message=f"Deleted {selection.counted(prepared.delete(selection.user))}.")

    def foresee(self, selection: Selection) -> CardEffects:
        return foresee_removal(selection.model, selection.ids)

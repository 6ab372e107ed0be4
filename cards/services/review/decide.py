"""An editor's decision on what waits in the review queue, and taking it back."""

from datetime import datetime
from typing import Any, NotRequired, TypedDict

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from cards import games
from cards.models.content import Status
from cards.models.review import LINKS, Item, Proposal, link_to
from cards.refusal import Refusal
from cards.services.card_effects import CardEffects, foresee_edit
from cards.services.history.item_values import Values, assign, save_as, values_of
from cards.services.review.changed_by import last_to_change
from cards.services.review.proposals import UNDECIDED
from cards.services.review.review_queue import Entry, Queue, proposed_values
from cards.services.review.writers import writer_of
from cards.services.undo.journal import Changes, changes_from_json, install_journal, journal
from cards.services.undo.undo_step import revert
from cards.text import MAX_QUESTION, clean, shortened

MAX_COMMENT = MAX_QUESTION
_UNDONE = "Undid a decision in review"
#: What can be decided about each kind of entry: the button, and what is said afterwards.
DECISIONS = {
    "draft": {"approve": ("Approve", "Approved"), "return": ("Return", "Returned"), "reject": ("Retire", "Retired")},
    "change": {
        "approve": ("Approve", "Approved the change to"),
        "return": ("Return", "Returned the change to"),
        "reject": ("Turn down", "Turned down the change to"),
    },
    "flag": {"approve": ("Keep as it is", "Kept"), "reject": ("Retire", "Retired")},
    "answer": {
        "approve": ("Accept this answer", "Accepted another answer to"),
        "reject": ("Turn down", "Turned down an answer to"),
    },
}


class Decided(TypedDict):
    """Plain data, with which `undo` can take a decision back."""

    message: str
    key: str
    link: str
    item: int
    proposal: int | None
    before: Values
    after: Values
    #: Every row that `decide_undoably` wrote for the item, with those of other items that moved to other cards.
    written: NotRequired[Changes]
    #: The state and time of the decision on the proposal, and its comment, decider and time before that.
    outcome: NotRequired[list[Any]]
    earlier: NotRequired[list[Any]]


@transaction.atomic
def decide(key: str, stamp: str, decision: str, editor: User, comment: str = "") -> Decided:
    """`stamp` is the entry's as the editor saw it."""
    entry = _locked(key, stamp)
    if decision not in DECISIONS[entry.kind]:
        raise Refusal("no_such_decision", "That cannot be done with this entry.")
    comment = clean(comment)
    if decision == "return" and not 0 < len(comment) <= MAX_COMMENT:
        raise Refusal("no_comment", f"Tell the writer what to change, in at most {MAX_COMMENT:,} characters.")
    item, proposal, stored = entry.item, entry.proposal, values_of(entry.item)
    changes, reason = _outcome(entry, decision)
    changes = {name: value for name, value in changes.items() if value != stored.get(name, value)}
    if changes:
        assign(item, changes)
        if decision == "approve":
            _validate(item)
        save_as(item, editor, reason)
    earlier = [proposal.comment, proposal.decided_by_id, _time_of(proposal)] if proposal else []
    if decision == "return":
        proposal = proposal or item.proposals.create(kind=Proposal.Kind.DRAFT, user=writer_of(item))
        proposal.decide(Proposal.State.RETURNED, editor, comment)
    elif proposal:
        proposal.decide(Proposal.State.ACCEPTED if decision == "approve" else Proposal.State.CLOSED, editor)
    return Decided(
        message=f"{DECISIONS[entry.kind][decision][1]} “{shortened(str(item))}”",
        key=key,
        link=link_to(type(item)),
        item=item.pk,
        proposal=proposal.pk if proposal else None,
        before={name: stored[name] for name in changes},
        after={name: getattr(item, name) for name in changes},
        outcome=[proposal.state, _time_of(proposal)] if proposal else [],
        earlier=earlier,
    )


def decide_undoably(key: str, stamp: str, decision: str, editor: User, comment: str = "") -> Decided:
    """Also notes what became of the cards, for `undo`. That is too slow for many decisions at once."""
    install_journal()
    with journal() as changes:
        decided = decide(key, stamp, decision, editor, comment)
    decided["written"] = {label: rows for label, rows in changes.items() if label != Proposal._meta.label}
    return decided


def foresee_decision(entry: Entry, decision: str) -> CardEffects:
    return foresee_edit(type(entry.item), {entry.item.pk: _outcome(entry, decision)[0]})


def _time_of(proposal: Proposal) -> str | None:
    return proposal.decided.isoformat() if proposal.decided else None


def _locked(key: str, stamp: str) -> Entry:
    if entry := Queue().named(key):
        # Another editor may be deciding at the same moment, or the writer withdrawing.
        type(entry.item).objects.select_for_update().filter(pk=entry.item.pk).first()
        if entry.proposal:
            Proposal.objects.select_for_update().filter(pk=entry.proposal.pk).first()
    if (entry := Queue().exactly(key)) is None:
        raise Refusal("already_decided", f"That one is no longer waiting: {_what_became_of(key)}.")
    if stamp != entry.stamp and not (entry.proposal and stamp == entry.stamp_in_list):
        raise Refusal("changed_meanwhile", f"“{entry.item}” has been changed since. Look at it again.")
    return entry


def _what_became_of(key: str) -> str:
    if (entry := Queue().named(key)) is None:
        return "it has been changed, withdrawn or deleted"
    item = entry.item
    if entry.proposal is None and item.status != Status.DRAFT:
        who = last_to_change(item, "status")
        return f"{(who and who.history_user) or 'someone'} has {item.status} “{item}”"
    proposal = entry.proposal or item.proposals.filter(kind=Proposal.Kind.DRAFT).last()
    if proposal is None:
        return "someone has just changed it"
    decision = {"accepted": "approve", "returned": "return"}.get(proposal.state, "reject")
    done = DECISIONS[entry.kind].get(decision, ("", "Decided"))[1].lower()
    return f"{proposal.decided_by or 'someone'} has {done} “{item}”"


def _outcome(entry: Entry, decision: str) -> tuple[Values, str]:
    item, proposal = entry.item, entry.proposal
    if decision == "reject" and entry.kind in (Proposal.Kind.DRAFT, Proposal.Kind.FLAG):
        return {"status": Status.RETIRED}, "Retired in review"
    if decision != "approve" or entry.kind == Proposal.Kind.FLAG:
        return {}, ""
    if proposal is None:
        return {"status": Status.APPROVED}, "Approved in review"
    if entry.kind == Proposal.Kind.ANSWER:
        return games.kind_holding(type(item)).store.accepting(item, proposal.text), "Accepted an answer from play"
    return proposed_values(proposal), proposal.credit


def _validate(item: Item) -> None:
    try:
        item.full_clean()
    except ValidationError as error:
        raise Refusal("not_valid", f"“{item}” needs editing first. {' '.join(error.messages)}") from None


@transaction.atomic
def undo(decided: Decided, editor: User) -> None:
    model: Any = next(model for model, link in LINKS.items() if link == decided["link"])
    item = model.objects.select_for_update().filter(pk=decided["item"]).first()
    proposal = Proposal.objects.select_for_update().filter(pk=decided["proposal"] or 0).first()
    moved_on = item is None or any(getattr(item, name) != value for name, value in decided["after"].items())
    if moved_on or (decided["proposal"] and not _stands_as_decided(proposal, decided)):
        raise Refusal("changed_meanwhile", "It has been changed since, so that cannot be undone. See its history.")
    if written := decided.get("written"):
        revert(changes_from_json(written), editor, _UNDONE)
    elif decided["before"]:
        assign(item, decided["before"])
        save_as(item, editor, _UNDONE)
    if proposal and proposal.kind == Proposal.Kind.DRAFT:
        proposal.delete()
    elif proposal:
        proposal.comment, decider, when = decided.get("earlier") or ("", None, None)
        proposal.decided_by = User.objects.filter(pk=decider).first() if decider else None
        proposal.state, proposal.decided = Proposal.State.WAITING, datetime.fromisoformat(when) if when else None
        proposal.save()


def _stands_as_decided(proposal: Proposal | None, decided: Decided) -> bool:
    """Not once its writer has answered it: by sending it again, or with another proposal for the same item."""
    if proposal is None or decided.get("outcome") not in (None, [proposal.state, _time_of(proposal)]):
        return False
    others = proposal.item.proposals.filter(kind=Proposal.Kind.CHANGE, state__in=UNDECIDED, user=proposal.user_id)
    return proposal.kind != Proposal.Kind.CHANGE or not others.exclude(pk=proposal.pk).exists()

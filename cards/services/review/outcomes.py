"""What became of a writer's drafts and changes. A draft's fate is read from its history, whatever changed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse

from cards.models.content import Status
from cards.models.review import LINKS, Proposal, ShelvedProposal
from cards.services.history.differences import Difference, Wording
from cards.services.review.proposals import UNDECIDED
from cards.services.review.wording import heading_and_rest
from cards.services.review.writers import written_by
from cards.text import shortened

_DELETED = Q(history_type="-")


@dataclass(frozen=True)
class Outcome:
    title: str
    #: Empty once it has been deleted.
    url: str
    #: Such as “Retired”.
    verdict: str
    by: User | None
    when: datetime
    #: With which it was last returned.
    comment: str
    #: A deleted draft's second text, or why one was retired.
    detail: str = ""
    is_change: bool = False
    #: What a change that was not taken up would have made different.
    differences: Sequence[Difference] = ()


def approved_lately(user: User, most: int) -> list[Outcome]:
    drafts = _drafts(user, ~_DELETED & Q(status=Status.APPROVED), most)
    return _latest([*drafts, *_changes(user, Proposal.State.ACCEPTED, "Approved", most)], most)


def set_aside_lately(user: User, most: int) -> list[Outcome]:
    """What someone else turned down, retired or deleted."""
    drafts = _drafts(user, _DELETED | Q(status=Status.RETIRED), most)
    turned_down = _changes(user, Proposal.State.CLOSED, "Turned down", most)
    return _latest([*drafts, *turned_down, *_changes_to_deleted(user, most)], most)


def _latest(outcomes: list[Outcome], most: int) -> list[Outcome]:
    return sorted(outcomes, key=lambda outcome: outcome.when, reverse=True)[:most]


def _drafts(user: User, ending: Q, most: int) -> Iterator[Outcome]:
    for model, link in LINKS.items():
        for row in _endings(model, link, user, ending)[:most]:
            is_deleted, is_retired = row.history_type == "-", row.status == Status.RETIRED
            reason = (row.history_change_reason or "") if is_retired and not is_deleted else ""
            name, more = heading_and_rest(model, row)
            yield Outcome(
                title=name if is_deleted else shortened(name, 80),
                url="" if is_deleted else reverse(f"admin:cards_{model._meta.model_name}_change", args=[row.id]),
                verdict="Deleted" if is_deleted else row.status.capitalize(),
                by=row.history_user,
                when=row.history_date,
                comment=row.comment or "",
                detail=more if is_deleted else "" if reason.startswith("Retire") else reason,
            )


def _endings(model: Any, link: str, user: User, ending: Q) -> Any:
    """The rows of history at which this person's drafts came to stand as they do, newest first."""
    same = model.history.filter(id=OuterRef("id"), uuid=OuterRef("uuid"))
    earlier = same.filter(history_id__lt=OuterRef("history_id"))
    moved_on = same.filter(_DELETED | ~Q(status=OuterRef("status")), history_id__gt=OuterRef("history_id"))
    later = same.filter(history_id__gt=OuterRef("history_id"))
    was = Subquery(earlier.order_by("-history_id").values("status")[:1])
    comments = (
        Proposal.objects.filter(**{link: OuterRef("id")}),
        ShelvedProposal.objects.filter(link=link, item_id=OuterRef("id"), item_uuid=OuterRef("uuid")),
    )
    rows = model.history.filter(ending).exclude(history_user=user).alias(was=was)
    rows = rows.filter((_DELETED & ~Exists(later)) | (~_DELETED & ~Q(was=F("status")) & ~Exists(moved_on)))
    rows = written_by(rows.filter(Exists(earlier.filter(status=Status.DRAFT))), model, user)
    last = (Subquery(some.filter(kind=Proposal.Kind.DRAFT).order_by("-pk").values("comment")[:1]) for some in comments)
    return rows.annotate(comment=Coalesce(*last)).select_related("history_user").order_by("-history_id")


def _changes(user: User, state: str, verdict: str, most: int) -> Iterator[Outcome]:
    rows = Proposal.objects.filter(user=user, kind=Proposal.Kind.CHANGE, state=state)
    listed = list(rows.select_related(*LINKS.values(), "decided_by").order_by("-decided")[:most])
    wording = Wording([values for one in listed for values in (one.before, one.changes)])
    for one in listed:
        is_closed = state == Proposal.State.CLOSED
        is_own = is_closed and one.decided_by == user
        yield Outcome(
            title=str(one.item),
            url=one.item_url,
            verdict="Withdrawn" if is_own else verdict,
            by=None if is_own else one.decided_by,
            when=one.decided or one.created,
            comment=one.comment,
            is_change=True,
            differences=wording.differences(type(one.item), one.before, one.changes) if is_closed else (),
        )


def _changes_to_deleted(user: User, most: int) -> Iterator[Outcome]:
    """Those that had not been approved when their item was deleted."""
    for model, link in LINKS.items():
        states = (*UNDECIDED, Proposal.State.CLOSED)
        rows = ShelvedProposal.objects.filter(link=link, user=user, kind=Proposal.Kind.CHANGE, state__in=states)
        shelved = list(rows.order_by("-pk")[:most])
        deletions = model.history.filter(_DELETED, id__in=[one.item_id for one in shelved])
        by_item = {row.id: row for row in deletions.select_related("history_user").order_by("history_id")}
        for one in shelved:
            row = by_item.get(one.item_id)
            who, when = (row.history_user, row.history_date) if row else (None, one.details["created"])
            when = datetime.fromisoformat(when) if isinstance(when, str) else when
            yield Outcome(one.title, "", "Deleted", who, when, one.comment, is_change=True)

"""What of a writer's is still open: returned to them, or waiting for an editor."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When

from cards.models.content import Status
from cards.models.review import LINKS, Proposal, link_to
from cards.services.review.review_queue import Queue
from cards.services.review.writers import guest_column, writer_column, written_by


def _proposals() -> QuerySet[Proposal]:
    return Proposal.objects.select_related(*LINKS.values(), "user", "decided_by")


def returned(user: User | None = None) -> QuerySet[Proposal]:
    """To this person, or to anyone. Each has the names of its `writer` and its `guest`.

    A draft with neither to mend it goes to all writers.
    """
    is_change = Q(kind=Proposal.Kind.CHANGE)
    still_open, writers = is_change, [When(is_change, then=F("user__username"))]
    guests = []
    for model, link in LINKS.items():
        still_open |= Q(**{f"{link}__status": Status.DRAFT})
        name = writer_column(model, "username", f"{link}_id", f"{link}__uuid")
        writers.append(When(Q(**{f"{link}__isnull": False}), then=name))
        guests.append(When(Q(**{f"{link}__isnull": False}) & ~is_change, then=guest_column(f"{link}__uuid")))
    rows = _proposals().filter(still_open, state=Proposal.State.RETURNED)
    rows = rows.annotate(writer=Case(*writers), guest=Case(*guests))
    if user:
        has_access = Exists(User.objects.filter(username=OuterRef("writer"), is_active=True))
        rows = rows.filter(Q(writer=user.username) | (~is_change & ~Q(has_access) & Q(guest__isnull=True)))
    return rows.order_by("-decided")


def count_returned(user: User) -> int:
    """Every page of a writer's asks. Mostly nothing is returned to anyone, which is much quicker to find out."""
    return returned(user).count() if Proposal.objects.filter(state=Proposal.State.RETURNED).exists() else 0


def waiting_changes(user: User) -> QuerySet[Proposal]:
    return _proposals().filter(user=user, kind=Proposal.Kind.CHANGE, state=Proposal.State.WAITING).order_by("-pk")


def waiting_drafts(user: User) -> list[QuerySet[Any]]:
    """For each kind of content, the drafts that this person wrote."""
    return [written_by(Queue().rows(link), model, user).order_by("-pk") for model, link in LINKS.items()]


def with_comments(drafts: QuerySet[Any]) -> QuerySet[Any]:
    """Each with the `comment` with which it was last returned."""
    returns = Proposal.objects.filter(kind=Proposal.Kind.DRAFT, **{link_to(drafts.model): OuterRef("pk")})
    commented: QuerySet[Any] = drafts.annotate(comment=Subquery(returns.order_by("-pk").values("comment")[:1]))
    return commented

"""Who wrote a draft. The one rule is read from the history, so it holds however the draft arrived.

It is the first writer to have given it words of their own, by making it or by rewording it. A copy that no writer has
reworded is its original's writer's. If there is no such writer, it is whoever made it, which may be nobody: a command,
or a guest. So filling in a year, restoring a draft or an editor's rewording takes it from no one.

A draft that came through a deck's link is also its guest's, who has no account and mends it at that link.
"""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from cards.models.collecting import Contribution
from cards.models.review import Item
from cards.services.review.wording import wording_fields
from cards.services.roles import editors_and_owners


def writer_column(model: Any, column: str = "id", item_id: str = "id", uuid: str = "uuid") -> Subquery:
    """To annotate rows with a column of their writer. `item_id` and `uuid` say how those rows name their item."""
    same = {name: OuterRef(name) for name in ("id", "uuid", *(field.name for field in wording_fields(model)))}
    said_before = model.history.filter(**same, history_id__lt=OuterRef("history_id"))
    by_writer = Q(history_user__isnull=False) & ~Q(history_user__in=editors_and_owners())
    own = Q(id=OuterRef(item_id))
    rows = model.history.filter(
        ~Exists(said_before), by_writer | (own & Q(history_type="+")), uuid=OuterRef(uuid), id__lte=OuterRef(item_id)
    )
    # A copy has its original's UUID and a higher id, so the item's own rows come before its original's.
    rows = rows.order_by(Case(When(by_writer, then=0), default=1), "-id", "history_id")
    return Subquery(rows.values(f"history_user__{column}")[:1])


def writer_of(item: Item) -> User | None:
    model: Any = type(item)
    writer = model.objects.filter(pk=item.pk).values_list(writer_column(model), flat=True).first()
    return User.objects.filter(pk=writer).first() if writer else None


def guest_column(uuid: str) -> Subquery:
    """To annotate rows with the name of their item's guest. A deleted deck has no link, and so no guests."""
    return Subquery(_contributions(OuterRef(uuid)).values("name")[:1])


def guest_of(item: Item) -> str:
    return _contributions(item.uuid).values_list("name", flat=True).first() or ""


def _contributions(uuid: Any) -> QuerySet[Contribution]:
    return Contribution.objects.filter(item_uuid=uuid, collection__deck__isnull=False)


def is_anothers(item: Item, user: User) -> bool:
    """Whether someone else is there to mend this draft."""
    writer = writer_of(item)
    return writer != user if writer else bool(guest_of(item))


def written_by(rows: Any, model: Any, user: User) -> Any:
    """Those of these items, or rows of their history, that this person wrote."""
    touched = model.history.filter(history_user=user).values("uuid")
    return rows.filter(uuid__in=touched).alias(writer=writer_column(model)).filter(writer=user.pk)

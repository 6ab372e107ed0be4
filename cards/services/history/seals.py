"""Bind a confirmation to what it showed. The page carries a seal, and the write checks it first."""

import hashlib
from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import User
from django.db import connection

from cards.ids import parse_id
from cards.refusal import Refusal
from cards.services.batches import among, batches
from cards.services.card_effects import CardEffects
from cards.services.history.changed_since import changed_since, history_mark
from cards.services.history.content_tables import table_of
from cards.text import counted, shortened

CHANGED = "changed_since_shown"


def digest(value: object) -> str:
    """A short stand-in for what a page showed, which its form sends back."""
    return hashlib.blake2b(ascii(value).encode(), digest_size=8).hexdigest()


def seal(model: Any, ids: Collection[int], *extras: object) -> str:
    """Stands for these rows with all their values, and for whatever else the page says, given as `extras`.

    Make it before reading what the page shows.
    """
    mark = history_mark(model)
    count, hashed = _count_and_hash(model, ids, extras, lock=False)
    return f"{mark}.{count}.{hashed}"


def check_seal(sealed: str, model: Any, ids: Collection[int], *extras: object) -> None:
    """Refuses, saying what has changed. In a transaction it locks the rows, so that they stay as they were shown."""
    mark, shown, hashed = (*sealed.split("."), "", "")[:3]
    count, now = _count_and_hash(model, ids, extras, lock=connection.in_atomic_block)
    if now == hashed:
        return
    if shown.isdecimal() and shown != str(count):
        many = counted(parse_id(shown) or 0, str(model._meta.verbose_name), str(model._meta.verbose_name_plural))
        raise refusal_of_change(f"the page showed {many}, and now there {'is' if count == 1 else 'are'} {count:,}")
    check_unchanged(parse_id(mark) or history_mark(model), model, ids)
    raise refusal_of_change("what this would do has changed since the page was shown")


def check_unchanged(mark: int, model: Any, ids: Collection[int], by_others_than: User | None = None) -> None:
    """For a page that has only its `history_mark`, such as a list, where one's own edits are in plain sight."""
    if changed := changed_since(model, mark, ids, by_others_than):
        versions = model.history.filter(id=changed[0], history_id__gt=mark).order_by("-history_id")
        last = (versions.exclude(history_user=by_others_than) if by_others_than else versions)[0]
        did = {"+": "added", "-": "deleted"}.get(last.history_type, "changed")
        more = f", and {counted(len(changed) - 1, 'other has', 'others have')} changed too" if changed[1:] else ""
        name = shortened(str(model.objects.filter(pk=last.id).first() or last.instance))
        raise refusal_of_change(f"{last.history_user or 'someone'} has {did} “{name}” since the page was shown{more}")


def check_effects(stamp: str, effects: CardEffects) -> None:
    """Refuses if the cards would be disturbed in another way than the page said."""
    if not effects.is_agreed(stamp):
        raise refusal_of_change("what this would do to the cards has changed since the page was shown")


def refusal_of_change(cause: str) -> Refusal:
    return Refusal(CHANGED, f"Nothing was done: {cause}. Please look again.")


def _count_and_hash(model: Any, ids: Collection[int], extras: tuple[object, ...], *, lock: bool) -> tuple[int, str]:
    table, count, hashed = table_of(model), 0, hashlib.blake2b(repr(extras).encode(), digest_size=12)
    rows = model.objects.order_by("pk").values_list(*(name for name in table.fields if name not in table.place))
    for batch in batches(sorted(set(ids)), 5000):
        chosen = (rows.select_for_update() if lock else rows).filter(pk__in=among(batch))
        # As the database gives them: making Python's values of them takes several times as long.
        with connection.cursor() as cursor:
            cursor.execute(*chosen.query.sql_with_params())
            found = cursor.fetchall()
        count += len(found)
        hashed.update(repr(found).encode())
    return count, hashed.hexdigest()

"""Whether a home still holds only the starter decks, so that restoring over it loses nothing."""

import hashlib
import json

from django.apps import apps
from django.db import connection

from cards.models.studio import Milestone
from cards.services.backup.tables import Table, tables_of

#: Tables that fill up when decks are merely looked at, and that hold nobody's work.
_DERIVED_MODELS = {
    "auth.Group",
    "auth.Group_permissions",
    "auth.Permission",
    "contenttypes.ContentType",
    "cards.Allowance",
    "cards.Check",
    "cards.Job",
    "cards.Milestone",
    "cards.Simulation",
    "cards.Snapshot",
    "cards.SnapshotChunk",
}


def mark_untouched() -> None:
    Milestone.objects.create(name=_size() + digest_of_work())


def is_untouched() -> bool:
    # Counting the rows spares reading a large studio.
    mark = Milestone.objects.filter(name__startswith=_size()).first()
    return mark is not None and mark.name.endswith(digest_of_work())


def _tables() -> list[Table]:
    return [table for table in tables_of(apps) if table.model._meta.label not in _DERIVED_MODELS]


def _size() -> str:
    return f"untouched at {sum(table.count(connection) for table in _tables())} rows "


def digest_of_work() -> str:
    """Of every row that holds somebody's work."""
    digest = hashlib.blake2b(digest_size=16)
    for table in _tables():
        for row in table.rows(connection):
            # PostgreSQL keeps the keys of stored JSON in an order of its own.
            digest.update(json.dumps(row, sort_keys=True, default=str).encode())
    return digest.hexdigest()

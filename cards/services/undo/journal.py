"""Find out what a transaction writes to the content, however it writes it: the database's own triggers note each row.

Both the triggers' notes and, on SQLite, the triggers are temporary, and so belong to one connection. PostgreSQL has no
temporary triggers. Its own are made on first use, and do nothing unless the transaction has switched them on.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import connection, models, transaction

from cards.services.batches import batches
from cards.services.history.content_tables import ContentTable, Key, Row, content_tables

_NOTES = "cards_journal"
_EVENTS = {"INSERT": (None, "NEW"), "UPDATE": ("OLD", "NEW"), "DELETE": ("OLD", None)}
_FUNCTION = f"""
    CREATE OR REPLACE FUNCTION {_NOTES}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO pg_temp.{_NOTES} (name, was, became)
        VALUES (TG_TABLE_NAME, to_jsonb(OLD)::text, to_jsonb(NEW)::text);
        RETURN NULL;
    END $$"""


class Change(NamedTuple):
    """A row that was made has no `before`, and one that was removed no `after`. Otherwise they hold what differs."""

    key: Key
    before: Row | None
    after: Row | None


#: By the label of the model.
Changes = dict[str, list[Change]]


def changes_from_json(stored: dict[str, Any]) -> Changes:
    return {
        label: [Change(tuple(key), before, after) for key, before, after in rows]
        for label, rows in stored.items()
        if label in content_tables()
    }


@contextmanager
def journal() -> Iterator[Changes]:
    """A transaction. What it yields is filled in as the block ends. Call `install_journal` first. They do not nest."""
    changes: Changes = {}
    with transaction.atomic():
        number = "bigserial" if connection.vendor == "postgresql" else "integer"
        _execute(
            f"CREATE TEMP TABLE IF NOT EXISTS {_NOTES} (id {number} PRIMARY KEY, name text, was text, became text)"
        )
        _switch(on=True)
        yield changes
        if not transaction.get_rollback():
            _switch(on=False)
            changes |= _read_notes()


@contextmanager
def unjournalled() -> Iterator[None]:
    """Within a journal, for writes that keep a record of their own."""
    with transaction.atomic():
        _switch(on=False)
        yield
        _switch(on=True)


def _stored_in() -> dict[str, list[Any]]:
    """The columns to note, by the name of their table. A deck's are in two."""
    columns = defaultdict[str, dict[str, Any]](dict)
    for table in content_tables().values():
        for field in table.fields.values():
            columns[field.model._meta.db_table][field.column] = field
    return {name: list(fields.values()) for name, fields in columns.items()}


def _switch(*, on: bool) -> None:
    if connection.vendor == "postgresql":
        _execute(f"SET LOCAL cardstudio.journal = '{'on' if on else 'off'}'")
        return
    for name, fields in _stored_in().items():
        for event, rows in _EVENTS.items():
            trigger = f"{_NOTES}_{name}_{event}"
            if on:
                values = ", ".join(_as_json(row, fields) if row else "NULL" for row in rows)
                note = f"INSERT INTO {_NOTES} (name, was, became) VALUES ('{name}', {values})"
                _execute(f"CREATE TEMP TRIGGER {trigger} AFTER {event} ON main.{name} BEGIN {note}; END")
            else:
                _execute(f"DROP TRIGGER temp.{trigger}")


def _as_json(row: str, fields: list[Any]) -> str:
    pairs = (
        f"""'{field.column}', {"json" if isinstance(field, models.JSONField) else ""}({row}."{field.column}")"""
        for field in fields
    )
    return f"json_object({', '.join(pairs)})"


def install_journal() -> None:
    """Best called outside a transaction, as making a trigger locks its table until that ends."""
    if connection.vendor != "postgresql":
        return

    def missing() -> set[str]:
        found = _execute(f"SELECT tgrelid::regclass::text FROM pg_trigger WHERE tgname = '{_NOTES}'")
        return _stored_in().keys() - {name for (name,) in found}

    # A transaction for each table, so that it never holds one while it waits for another.
    for name in missing():
        with transaction.atomic():
            _execute(f"SELECT pg_advisory_xact_lock(hashtext('{_NOTES}'))")
            if name in missing():
                _execute(_FUNCTION)
                _execute(
                    f"CREATE TRIGGER {_NOTES} AFTER INSERT OR UPDATE OR DELETE ON {name} FOR EACH ROW "
                    f"WHEN (current_setting('cardstudio.journal', true) = 'on') EXECUTE FUNCTION {_NOTES}()"
                )


def _read_notes() -> Changes:
    notes = defaultdict[str, list[tuple[Row | None, Row | None]]](list)
    for name, was, became in _execute(f"SELECT name, was, became FROM {_NOTES} ORDER BY id"):
        if was != became:
            notes[name].append((was and json.loads(was), became and json.loads(became)))
    _execute(f"DELETE FROM {_NOTES}")
    changes = {label: list(_net_changes(table, notes)) for label, table in content_tables().items()}
    return {label: rows for label, rows in changes.items() if rows}


def _net_changes(table: ContentTable, notes: dict[str, list[tuple[Row | None, Row | None]]]) -> Iterator[Change]:
    """From each row as it first was to the row as it last became."""
    meta = table.model._meta
    ends = _ends(notes[meta.db_table], table.key)
    for parent in meta.parents:
        shared = _ends(notes[parent._meta.db_table], (parent._meta.pk.attname,))
        for batch in batches(pk for (pk,) in shared.keys() - ends.keys()):
            ends |= {(pk,): ({}, {}) for pk in table.model.objects.filter(pk__in=batch).values_list("pk", flat=True)}
        for key in ends.keys() & shared.keys():
            for own, inherited in zip(ends[key], shared[key], strict=True):
                if own is not None:
                    own |= inherited or {}
    own_id = () if meta.pk.attname in table.key else (meta.pk.attname,)
    for key, (was, became) in ends.items():
        if was is None or became is None:
            if row := was or became:
                row = table.plain({name: row[name] for name in table.fields})
                yield Change(key, was and row, became and row)
        elif names := [
            name for name in was if was[name] != became[name] and name in table.fields and name not in own_id
        ]:
            if not set(names).isdisjoint(table.place):
                names += table.place
            yield Change(key, table.plain({n: was[n] for n in names}), table.plain({n: became[n] for n in names}))


def _ends(notes: list[tuple[Row | None, Row | None]], names: tuple[str, ...]) -> dict[Key, tuple[Any, Any]]:
    ends: dict[Key, tuple[Any, Any]] = {}
    for was, became in notes:
        # A write that changes a row's key removes one row and makes another.
        if was:
            key = tuple(was[name] for name in names)
            ends[key] = (ends[key][0] if key in ends else was, None)
        if became:
            key = tuple(became[name] for name in names)
            ends[key] = (ends[key][0] if key in ends else None, became)
    return ends


def _execute(statement: str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else []

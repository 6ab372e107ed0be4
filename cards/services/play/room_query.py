"""The queries of every move and every screen, as SQL: having the ORM build each took most of their time."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

from cards.models.play import Device, Match, Room, Step

Row = TypeVar("Row", bound=Model)


@cache
def _columns(model: type[Model]) -> list[Any]:
    """A room's `seen` can be long, and is read only when it is used."""
    return [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields if field.name != "seen"]


@cache
def _sql() -> str:
    room, match, device = (model._meta.db_table for model in (Room, Match, Device))
    quote = connection.ops.quote_name
    columns = [f"{c.alias}.{quote(c.target.column)}" for model in (Room, Match, Device) for c in _columns(model)]
    return (
        f"SELECT {', '.join(columns)} FROM {room} LEFT JOIN {match} ON {match}.id = {room}.match_id "
        f"LEFT JOIN {device} ON {device}.room_id = {room}.id AND {device}.token = %s WHERE {room}.code = %s"
    )


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """They depend on the kind of database, and not on a connection's state."""
    return [
        (place, column, convert)
        for place, column in enumerate(_columns(model))
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]


def _take(model: type[Row], row: Iterator[Any]) -> Row | None:
    columns = _columns(model)
    values = list(islice(row, len(columns)))
    if values[0] is None:
        return None
    database = connection.ops.connection
    for place, column, convert in _converters(model):
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, [column.target.attname for column in columns], values)


def room_and_device(code: str, token: str) -> tuple[Room | None, Device | None]:
    with connection.cursor() as cursor:
        cursor.execute(_sql(), [token, code])
        row = iter(cursor.fetchone() or [None])
    room = _take(Room, row)
    if room is None:
        return None, None
    room.match = _take(Match, row)
    return room, _take(Device, row)


def steps_of(match: Match, last: int | None) -> list[tuple[int, str, Any]]:
    """Each step's version, move and events, in order: all so far, or the last that were not quiet."""
    sql = f"SELECT version, move, events FROM {Step._meta.db_table} WHERE match_id = %s AND version <= %s"
    sql += f" AND NOT quiet ORDER BY version DESC LIMIT {last + 1:d}" if last else " ORDER BY version DESC"
    with connection.cursor() as cursor:
        cursor.execute(sql, [match.pk, match.version])
        return [(version, move, json.loads(events)) for version, move, events in reversed(cursor.fetchall())]


def update_row(row: Room | Match, changes: Mapping[str, Any]) -> bool:
    """Store these columns, if the row still has the version with which it was read."""
    columns, values = _prepared(type(row), changes)
    settings = ", ".join(f"{column} = %s" for column in columns)
    with connection.cursor() as cursor:
        sql = f"UPDATE {row._meta.db_table} SET {settings} WHERE id = %s AND version = %s"
        cursor.execute(sql, [*values, row.pk, row.version])
        return bool(cursor.rowcount)


def insert_row(step: Step) -> None:
    names = [field.attname for field in Step._meta.concrete_fields if not field.primary_key]
    columns, values = _prepared(Step, {name: getattr(step, name) for name in names})
    with connection.cursor() as cursor:
        marks = ", ".join(["%s"] * len(values))
        cursor.execute(f"INSERT INTO {Step._meta.db_table} ({', '.join(columns)}) VALUES ({marks})", values)


def _prepared(model: type[Model], values: Mapping[str, Any]) -> tuple[list[str], list[Any]]:
    database = connection.ops.connection
    fields: list[Any] = [model._meta.get_field(name) for name in values]
    prepared = [field.get_db_prep_save(value, database) for field, value in zip(fields, values.values(), strict=True)]
    return [database.ops.quote_name(field.column) for field in fields], prepared

"""Put a backup's rows into the database, by way of the migrations that it has missed."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    ProgrammingError,
    connection,
    connections,
    transaction,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.backup.archive import Archive, ArchiveWriter, read_archive
from cards.services.backup.automatic import SCRATCH_PREFIX
from cards.services.backup.schema import continue_ids, known_migrations, tables_after
from cards.services.backup.write import write_tables
from cards.text import shortened

_BAD_ROW = (KeyError, TypeError, ValueError, OverflowError, RecursionError, ValidationError, ProgrammingError)


def replace_rows(archive: Archive, progress: Progress) -> None:
    """Replace every row by the backup's, in one transaction. The database must have had the same migrations."""
    tables = tables_after(archive.manifest.migrations)
    if archive.manifest.columns != {table.name: table.columns for table in tables}:
        raise archive.damaged("its tables are not those of the release that made it")
    database = connections[DEFAULT_DB_ALIAS]
    names = {table.name for table in tables} | set(database.introspection.django_table_names(only_existing=True))
    with transaction.atomic():
        database.ops.execute_sql_flush(database.ops.sql_flush(no_style(), sorted(names)))
        for done, table in enumerate(tables):
            progress(done, len(tables), "Restoring content, history and games")
            try:
                table.insert(database, archive.rows(table.name))
            except DataError as error:
                cause = shortened(str(error), 300)
                raise Refusal("unfit_value", f"This database refuses a value in {table.name} ({cause}).") from None
            except (*_BAD_ROW, IntegrityError):
                raise archive.damaged(f"a row of {table.name} makes no sense") from None
        try:
            database.check_constraints()
            continue_ids(database, tables, archive.manifest.last_ids)
        except (IntegrityError, DataError, OverflowError):
            raise archive.damaged("its rows refer to others that are missing") from None


@contextmanager
def upgrade_archive(archive: Archive, progress: Progress) -> Iterator[Archive]:
    """The backup with its missing migrations applied, in a scratch database. The studio's own is not touched."""
    if archive.manifest.migrations == known_migrations():
        yield archive
        return
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=settings.HOME) as folder:
        upgraded = Path(folder) / "upgraded.zip"
        with _scratch_database(Path(folder) / "older.sqlite3"), zipfile.ZipFile(upgraded, "w") as out:
            progress(0, 0, "Bringing an older backup up to date")
            executor = MigrationExecutor(connection)
            graph, had = executor.loader.graph, archive.manifest.migrations
            in_order = dict.fromkeys(key for target in sorted(had) for key in graph.forwards_plan(target))
            executor.migrate(None, plan=[(graph.nodes[key], False) for key in in_order])
            replace_rows(archive, progress)
            MigrationExecutor(connection).migrate(graph.leaf_nodes())
            continue_ids(connection, tables_after(known_migrations()), archive.manifest.last_ids)
            writer = ArchiveWriter(out)
            writer.finish(write_tables(writer, progress)[0])
        with upgraded.open("rb") as file, read_archive(file, archive.name) as today:
            yield today


@contextmanager
def _scratch_database(path: Path) -> Iterator[None]:
    """Make a new SQLite file the default database for a while, as that is where a data migration looks."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    real, scratch = connections[DEFAULT_DB_ALIAS], ConnectionHandler({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real
        scratch.close()

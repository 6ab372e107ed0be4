"""Bring an empty or older home up to date."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import storages
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from cards.refusal import Refusal
from cards.services.backup.schema import FIRST_MIGRATION, applied_migrations
from cards.services.decks.starter_decks import load_starter_decks
from cards.services.failures import explain
from cards.services.locks import hold
from cards.services.output_file import clear_abandoned_parts
from cards.services.play.outages import PULSE
from cards.services.snapshots.content_stamp import watch_content
from cards.services.studio_users import GATE

Remark = Callable[[str], None]


def prepare_home(remark: Remark) -> None:
    _check_storage()
    clear_abandoned_parts()
    with hold(GATE):
        if not _is_up_to_date():
            _upgrade(remark)
        watch_content()
        load_starter_decks()


def _is_up_to_date() -> bool:
    """Whether every migration is applied. It goes by file names, as loading them would slow each command's start."""
    files = set()
    for app in apps.get_app_configs():
        package = MigrationLoader.migrations_module(app.label)[0]
        if package and find_spec(package):
            files |= {(app.label, module.name) for module in iter_modules(import_module(package).__path__)}
    return files == set(MigrationRecorder(connection).applied_migrations())


def _upgrade(remark: Remark) -> None:
    loader = MigrationLoader(connection)
    known, applied = set(loader.graph.nodes), set(loader.applied_migrations)
    if any(app == "cards" for app, _ in applied - known):
        message = "This studio's data was last used by a newer Card Studio. Upgrade this one"
        raise Refusal("newer_format", f"{message}, or restore a backup from before the upgrade into a new home.")
    if known - applied:
        from cards.services.server.migrate import drop_if_never_used, migrate_whole

        try:
            _back_up_before_migrating(remark)
            migrate_whole()
        except DatabaseError as error:
            if explain(error) or not drop_if_never_used():
                raise
            migrate_whole()
        if FIRST_MIGRATION in applied:
            PULSE.presume_stopped()


def migrate_by_hand(arguments: list[str], remark: Remark) -> None:
    """Django's `migrate` command, with an upgrade's care."""
    from cards.services.server.migrate import WholeMigrate

    with hold(GATE):
        _back_up_before_migrating(remark)
        WholeMigrate().run_from_argv(["cardstudio", "migrate", *arguments])


def _back_up_before_migrating(remark: Remark) -> None:
    """Back up a SQLite studio. PostgreSQL may be shared and large, so that is left to whoever runs the server."""
    if connection.vendor == "sqlite" and FIRST_MIGRATION in (applied := applied_migrations(connection)):
        from cards.services.backup.automatic import back_up_before  # Only an upgrade pays for this import.

        # Two upgrades in a day have a backup each.
        path = back_up_before(f"upgrade-{timezone.localdate()}-{len(applied)}")
        remark(f"The studio's data is backed up before it is upgraded: {path}")


def _check_storage() -> None:
    try:
        storages["default"]
    except (ImproperlyConfigured, TypeError) as error:
        raise Refusal("bad_setting", f"CARDSTUDIO_STORAGE cannot be used as it is ({error}).") from error

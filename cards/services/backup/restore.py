"""Replace all that this studio holds by the contents of a backup."""

import hashlib
import shutil
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import IO, NamedTuple

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from cards.models.jobs import Job
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services import stored_files
from cards.services.backup.archive import Archive, open_archive, read_archive
from cards.services.backup.automatic import back_up_before
from cards.services.backup.load import replace_rows, upgrade_archive
from cards.services.backup.schema import FIRST_MIGRATION, known_migrations
from cards.services.backup.untouched import is_untouched
from cards.services.jobs import fail_abandoned_jobs
from cards.services.locks import hold
from cards.services.server_pause import SERVER
from cards.services.studio_users import studio_to_oneself, studio_to_this_server


class Restored(NamedTuple):
    made: datetime
    #: A backup of what was here before, unless that was only the starter decks.
    replaced: Path | None


def restore_backup(path: Path, *, force: bool, progress: Progress = no_progress) -> Restored:
    with open_archive(path) as archive, studio_to_oneself():
        _check(archive, progress)
        in_use = not is_untouched()
        if in_use and not force:
            message = "This studio holds more than the starter decks, and restoring replaces all of it."
            raise Refusal("home_not_empty", f"{message} Say that you mean it (--force); a backup of it is taken first.")
        # A worker of release 1.0.0 shows only by its job.
        _refuse_amid_a_job("Stop the server and its workers, then restore.")
        return _restore(archive, in_use, progress)


def restore_while_serving(file: IO[bytes], name: str, resume: Callable[[datetime], None]) -> Restored:
    """In a request to the studio's only web server. Its sender has agreed to replace what is here.

    `resume` is given the backup's time, before any other request is answered.
    """
    with read_archive(file, name) as archive:
        _check(archive, no_progress)
        with SERVER.paused():
            _refuse_amid_a_job("Let it finish, or cancel it under Background jobs. Nothing was changed.")
            with studio_to_this_server(SERVER.end_worker):
                restored = _restore(archive, not is_untouched(), no_progress)
                resume(restored.made)
    return restored


def _refuse_amid_a_job(advice: str) -> None:
    fail_abandoned_jobs()
    if job := Job.objects.filter(state=Job.State.RUNNING).first():
        raise Refusal("busy", f"The job “{job}” is running. {advice}")


def _restore(archive: Archive, in_use: bool, progress: Progress) -> Restored:
    with upgrade_archive(archive, progress) as tables:
        step = f"restore-{timezone.localtime():%Y-%m-%d-%H%M%S-%f}"
        replaced = back_up_before(step, progress) if in_use else None
        with hold(stored_files.LOCK):
            _replace_all(archive, tables, progress)
    return Restored(archive.manifest.made, replaced)


def _check(archive: Archive, progress: Progress) -> None:
    if archive.manifest.migrations - known_migrations():
        raise archive.newer(archive.manifest.release)
    if FIRST_MIGRATION not in archive.manifest.migrations:
        raise archive.damaged("it holds no studio")
    if connection.vendor == "sqlite" and archive.unpacked_bytes > (free := shutil.disk_usage(settings.HOME).free):
        sizes = f"{filesizeformat(archive.unpacked_bytes)}, and the disk has {filesizeformat(free)} free"
        raise Refusal("disk_full", f"{archive.name} unpacks to {sizes}. Free some space and try again.")
    archive.verify(progress)


def _replace_all(archive: Archive, tables: Archive, progress: Progress) -> None:
    """Replace the rows and the files. Files are only added until the rows are in, so a failure loses nothing."""
    before = set(stored_files.worth_keeping())
    added = [name for name in archive.files if name not in before]
    try:
        for done, name in enumerate(added):
            progress(done, len(added), "Restoring pictures, uploads and prints")
            _store(archive, name)
        replace_rows(tables, progress)
    except Exception:
        stored_files.discard(added)
        raise
    for name in before.intersection(archive.files):
        if not _same(archive, name):
            _store(archive, name)
    stored_files.discard(before.difference(archive.files))
    Job.objects.filter(finished=None).update(state=Job.State.CANCELLED, finished=timezone.now())
    # Models that are newer than the backup get their content types and permissions.
    ContentType.objects.clear_cache()
    emit_post_migrate_signal(0, False, connection.alias)


def _store(archive: Archive, name: str) -> None:
    default_storage.delete(name)
    with archive.open_file(name) as entry:
        default_storage.save(name, File(entry, name))


def _same(archive: Archive, name: str) -> bool:
    with archive.open_file(name) as theirs, default_storage.open(name) as ours:
        digests = [hashlib.sha256(), hashlib.sha256()]
        for digest, file in zip(digests, (theirs, ours), strict=True):
            while chunk := file.read(2**20):
                digest.update(chunk)
    return digests[0].digest() == digests[1].digest()

"""The backups that a laptop's studio takes by itself. A club's are left to whoever runs its server."""

import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection

from cards.progress import Progress, no_progress
from cards.services import stored_files
from cards.services.backup.automatic import DAILY, back_up_as, home_backups
from cards.services.backup.untouched import digest_of_work, is_untouched
from cards.services.locks import hold

MOST_KEPT = 5
#: A little under a day, for someone who works at about the same hour each evening.
_APART = timedelta(hours=20)
_LEFT_FREE = 2 * 2**30
#: Of the space that would be free without them.
_MOST_OF_THE_DISK = 0.1


def is_laptop() -> bool:
    return not settings.STUDIO_URL


def back_up_daily(now: datetime, progress: Progress = no_progress) -> Path | None:
    """Gives the backup, if one was due, something had changed and there was room."""
    with hold("daily-backup", wait=False) as held:
        if not (held and is_laptop()):
            return None
        kept = _thin_out()
        # Either way, as the clock may have been wrong.
        if any(abs(now.timestamp() - path.stat().st_mtime) < _APART.total_seconds() for path in kept):
            return None
        # Read first, so that what is written during the backup counts as a change tomorrow.
        digest = digest_of_work()[:12]
        if any(path.stem.endswith(digest) for path in kept) or is_untouched() or not has_room():
            return None
        path = back_up_as(f"{DAILY}{now:%Y-%m-%d}-{digest}", progress)
        _thin_out()
        return path


def has_room() -> bool:
    """Whether another would leave the disk well short of full. It is smaller than the database and files together."""
    size = 0
    for name in stored_files.worth_keeping():
        with suppress(FileNotFoundError):
            size += default_storage.size(name)
    return shutil.disk_usage(settings.HOME).free - size - _database_bytes() >= _LEFT_FREE


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
        else:
            cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _thin_out() -> list[Path]:
    """Delete the oldest until they are few and small enough, but never the last one. Gives the rest."""
    sizes = {path: path.stat().st_size for path in home_backups(DAILY)}
    allowed = _MOST_OF_THE_DISK * (shutil.disk_usage(settings.HOME).free + sum(sizes.values()))
    while len(sizes) > MOST_KEPT or (len(sizes) > 1 and sum(sizes.values()) > allowed):
        del sizes[oldest := next(iter(sizes))]
        # Windows cannot delete one that is being downloaded.
        with suppress(PermissionError):
            oldest.unlink()
    return list(sizes)

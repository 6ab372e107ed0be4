"""The backups that are taken unasked, as before a step that could not otherwise be undone. They stay in the home."""

import shutil
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings

from cards.progress import Progress, no_progress
from cards.services.backup.write import write_backup
from cards.services.output_file import clear_abandoned_parts, output_file

KEPT_FOR = timedelta(days=90)
#: Of the folders in the home in which an older backup is brought up to date.
SCRATCH_PREFIX = "restoring-"
#: How the names of the two sorts begin.
BEFORE, DAILY = "before-", "daily-"


def back_up_before(step: str, progress: Progress = no_progress) -> Path:
    return back_up_as(f"{BEFORE}{step}", progress)


def back_up_as(name: str, progress: Progress) -> Path:
    path: Path = settings.HOME / "backups" / f"{name}.zip"
    path.parent.mkdir(exist_ok=True)
    with output_file(path, private=True) as out:
        write_backup(out, progress)
    return path


def home_backups(sort: str) -> list[Path]:
    """The oldest first."""
    return sorted((settings.HOME / "backups").glob(f"{sort}*.zip"), key=lambda path: path.stat().st_mtime)


def delete_old_backups(now: datetime) -> None:
    """Delete those from before a step that have expired, except the newest, and what killed processes left."""
    for path in _older(home_backups(BEFORE)[:-1], now - KEPT_FOR):
        path.unlink()
    clear_abandoned_parts(settings.HOME / "backups")
    for path in _older(settings.HOME.glob(f"{SCRATCH_PREFIX}*"), now - timedelta(days=1)):
        shutil.rmtree(path)


def _older(paths: Iterable[Path], moment: datetime) -> list[Path]:
    return [path for path in paths if path.stat().st_mtime < moment.timestamp()]

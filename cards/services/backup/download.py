"""The backups that an owner can download. One that they ask for is in the storage, for any web process to hand over."""

import tempfile
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, TypedDict

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone

from cards.progress import Progress
from cards.services import stored_files
from cards.services.backup.automatic import BEFORE, DAILY, home_backups
from cards.services.backup.write import write_backup

FOLDER = "backups"
_REASONS = {DAILY: "Daily", f"{BEFORE}upgrade": "Before an upgrade", f"{BEFORE}restore": "Before a restore"}


class Download(NamedTuple):
    made: datetime
    name: str
    size: int
    reason: str = "Asked for"
    #: Of one that is in the home, and not in the storage.
    path: Path | None = None

    def open(self) -> IO[bytes]:
        return self.path.open("rb") if self.path else default_storage.open(f"{FOLDER}/{self.name}.zip")


class NoParams(TypedDict):
    pass


class StoredBackup(TypedDict):
    file: str


def make_download(params: NoParams, user: User | None, progress: Progress) -> StoredBackup:
    # In the home, as the system's folder for temporary files may be held in memory.
    with tempfile.TemporaryFile(dir=settings.HOME) as file:
        write_backup(file, progress)
        name = f"{FOLDER}/card-studio-{timezone.localtime():%Y-%m-%d-%H%M%S}.zip"
        return {"file": default_storage.save(name, File(file))}


def downloads() -> list[Download]:
    """The backups that can be downloaded, the newest first."""
    found = [
        Download(default_storage.get_modified_time(name), PurePosixPath(name).stem, default_storage.size(name))
        for name in stored_files.walk(FOLDER)
    ]
    for sort, reason in _REASONS.items():
        for path in home_backups(sort):
            facts = path.stat()
            found.append(Download(datetime.fromtimestamp(facts.st_mtime, UTC), path.stem, facts.st_size, reason, path))
    # A copy that someone has renamed, with spaces perhaps, can have no address.
    return sorted((one for one in found if one.name.replace("-", "").isalnum() and one.name.isascii()), reverse=True)


def find_backup(name: str) -> Download | None:
    return next((one for one in downloads() if one.name == name), None)

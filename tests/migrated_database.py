"""An empty SQLite database for tests to copy. Migrating takes seconds, so it is kept until a migration changes."""

import hashlib
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from tests.studio import ROOT, Studio

KEPT_IN = ROOT / ".pytest_cache" / "migrated"
MADE_FROM = (
    "cards/migrations/*.py",
    "cards/models/*.py",
    "cards/services/snapshots/content_stamp.py",
    "requirements.txt",
)


def copy_migrated_database(to):
    sources = sorted(path for pattern in MADE_FROM for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in sources))
    kept = KEPT_IN / f"{digest.hexdigest()[:16]}.sqlite3"
    KEPT_IN.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT_IN / "lock"):
        if not kept.exists():
            for outdated in KEPT_IN.glob("*.sqlite3"):
                outdated.unlink()
            _migrate(unfinished := KEPT_IN / "unfinished.sqlite3")
            unfinished.rename(kept)
        shutil.copy(kept, to)


def _migrate(to):
    with tempfile.TemporaryDirectory() as folder, Studio(Path(folder) / "home", sqlite=True) as studio:
        studio.python("from cards.services.server.migrate import migrate_whole; migrate_whole()")
        with closing(sqlite3.connect(studio.home / "studio.sqlite3")) as made, closing(sqlite3.connect(to)) as copy:
            made.backup(copy)

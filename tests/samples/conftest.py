from contextlib import contextmanager

import pytest
from django.conf import settings

from cards.services.backup import restore
from cards.services.backup.archive import open_archive
from cards.services.backup.automatic import SCRATCH_PREFIX
from cards.services.backup.load import upgrade_archive

_UPGRADED = {}


@pytest.fixture(autouse=True)
def each_backup_upgraded_once(monkeypatch, tmp_path):
    """Migrating an older release's backup takes seconds, so its later restores load what the first one made of it."""

    @contextmanager
    def upgrade_once(archive, progress):
        key = archive.manifest.release, archive.manifest.made
        if key in _UPGRADED:
            (copy := tmp_path / "upgraded.zip").write_bytes(_UPGRADED[key])
            with open_archive(copy) as upgraded:
                yield upgraded
            return
        with upgrade_archive(archive, progress) as upgraded:
            if upgraded is not archive:
                [made] = settings.HOME.glob(f"{SCRATCH_PREFIX}*/upgraded.zip")
                _UPGRADED[key] = made.read_bytes()
            yield upgraded

    monkeypatch.setattr(restore, "upgrade_archive", upgrade_once)

"""The backup file: a ZIP of `tables/<name>.jsonl`, `files/<name>` and a `manifest.json` with their checksum."""

import hashlib
import json
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import IO, Any

from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.backup.schema import Migration
from cards.text import shortened

FORMAT = 1
MAX_UNPACKED_BYTES = 2**40
#: Neither database stores a longer value.
MAX_ROW_BYTES = 2**30
MAX_MANIFEST_BYTES = 2**20

_PRODUCT = "Card Studio backup"
_MANIFEST = "manifest.json"
_CHUNK = 2**20
#: What `zipfile` raises, by the place of the damage.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Manifest:
    release: str
    made: datetime
    migrations: set[Migration]
    #: By table.
    columns: dict[str, list[str]]
    last_ids: dict[str, int]


def _checksum(digests: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(sorted(digests.items())).encode()).hexdigest()


class ArchiveWriter:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._digests: dict[str, str] = {}

    def add_table(self, name: str, chunks: Iterable[bytes]) -> None:
        self._add(f"tables/{name}.jsonl", chunks, zipfile.ZIP_DEFLATED)

    def add_file(self, name: str, chunks: Iterable[bytes]) -> None:
        # Pictures and PDFs are packed already.
        self._add(f"files/{name}", chunks, zipfile.ZIP_STORED)

    def finish(self, manifest: Manifest) -> None:
        facts = asdict(manifest) | {"made": manifest.made.isoformat(), "migrations": sorted(manifest.migrations)}
        head = {"is": _PRODUCT, "format": FORMAT, "checksum": _checksum(self._digests)}
        self._archive.writestr(_MANIFEST, json.dumps(head | facts, indent=1), zipfile.ZIP_DEFLATED)

    def _add(self, name: str, chunks: Iterable[bytes], method: int) -> None:
        info, digest = zipfile.ZipInfo(name, time.localtime()[:6]), hashlib.sha256()
        info.compress_type = method
        with self._archive.open(info, "w", force_zip64=True) as entry:
            for chunk in chunks:
                digest.update(chunk)
                entry.write(chunk)
        self._digests[name] = digest.hexdigest()


class Archive:
    """A backup that is being read. Trust nothing in it until `verify` has passed."""

    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive, self.name = archive, name
        self._entries = [
            info for info in archive.infolist() if info.filename[-1:] != "/" and info.filename != _MANIFEST
        ]
        if any(info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for info in archive.infolist()):
            raise self.damaged("it is not packed as Card Studio packs it")
        self.unpacked_bytes = sum(info.file_size for info in self._entries)
        self.files = [info.filename[6:] for info in self._entries if info.filename.startswith("files/")]
        self.manifest, self._checksum = self._read_manifest()

    def damaged(self, how: str) -> Refusal:
        return _damaged(self.name, how)

    def newer(self, release: object) -> Refusal:
        message = f"{self.name} was made by a newer Card Studio ({shortened(str(release), 20)}). Upgrade to restore it."
        return Refusal("newer_format", message)

    def verify(self, progress: Progress) -> None:
        if self.unpacked_bytes > MAX_UNPACKED_BYTES:
            raise Refusal("too_large", f"{self.name} unpacks to more than 1 TB, which is the most that is restored.")
        for name in self.files:
            if PureWindowsPath(name).drive or "\\" in name or {"", ".", ".."} & set(name.split("/")):
                raise self.damaged(f"it names a file outside the studio, “{shortened(name)}”")
        digests, done = {}, 0
        for info in self._entries:
            digest = hashlib.sha256()
            try:
                with self._archive.open(info) as entry:
                    while chunk := entry.read(_CHUNK):
                        digest.update(chunk)
                        progress(done := done + len(chunk), self.unpacked_bytes, "Checking the backup")
            except _UNREADABLE:
                raise self.damaged(f"{shortened(info.filename)} cannot be read") from None
            digests[info.filename] = digest.hexdigest()
        if _checksum(digests) != self._checksum:
            raise self.damaged("what it holds does not match its checksum")

    def rows(self, table: str) -> Iterator[Any]:
        with self._archive.open(f"tables/{table}.jsonl") as entry:
            while line := entry.readline(MAX_ROW_BYTES):
                yield json.loads(line)

    def open_file(self, name: str) -> IO[bytes]:
        return self._archive.open(f"files/{name}")

    def _read_manifest(self) -> tuple[Manifest, str]:
        if _MANIFEST not in self._archive.namelist():
            raise _not_a_backup(self.name)
        try:
            with self._archive.open(_MANIFEST) as entry:
                data = json.loads(entry.read(MAX_MANIFEST_BYTES))
            if not isinstance(data, dict) or data.get("is") != _PRODUCT:
                raise _not_a_backup(self.name)
            if data["format"] > FORMAT:
                raise self.newer(data.get("release"))
            manifest = Manifest(
                release=str(data["release"]),
                made=datetime.fromisoformat(data["made"]),
                migrations={(str(app), str(name)) for app, name in data["migrations"]},
                columns=dict(data["columns"]),
                last_ids={table: int(last) for table, last in dict(data["last_ids"]).items()},
            )
            return manifest, data["checksum"]
        except (*_UNREADABLE, KeyError, TypeError, OverflowError):
            raise self.damaged(f"its {_MANIFEST} cannot be read") from None


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        file = path.open("rb")
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise Refusal("cannot_read", f"Cannot read {path}: {cause}.") from None
    with file:
        if not file.seekable():
            raise Refusal("cannot_read", f"Cannot read {path}: a backup must be a file, not a pipe.")
        with read_archive(file, path.name) as archive:
            yield archive


@contextmanager
def read_archive(file: IO[bytes], name: str) -> Iterator[Archive]:
    head = file.read(40)
    try:
        archive = zipfile.ZipFile(file)
    except _UNREADABLE:
        raise _damaged(name, "its end is missing") if head.startswith(b"PK") else _not_a_backup(name) from None
    with archive:
        # Cut short, it may still open: as a ZIP of prints that it holds.
        if head[30:].startswith(b"tables/") and not any(entry.startswith("tables/") for entry in archive.namelist()):
            raise _damaged(name, "its end is missing")
        yield Archive(archive, name)


def _damaged(name: str, how: str) -> Refusal:
    return Refusal(
        "damaged_backup", f"{name} is damaged: {how}. Nothing was changed. Try another copy or an older backup."
    )


def _not_a_backup(name: str) -> Refusal:
    return Refusal("not_a_backup", f"{name} is not a Card Studio backup. If it holds questions or a deck, import it.")

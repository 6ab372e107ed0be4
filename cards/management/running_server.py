"""Which `serve` is running on this home and computer, so that a second start can open it."""

import json
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from django.conf import settings
from filelock import BaseFileLock, FileLock

from cards import __version__

#: Held until the process ends, which is how a record is known to be true.
_held: list[BaseFileLock] = []


@dataclass(frozen=True)
class RunningServer:
    port: int
    version: str


def starting() -> AbstractContextManager[object]:
    """Around `find` and `record`, so that of two starts at once the second finds the first."""
    return FileLock(_file("starting.lock"))


def find() -> RunningServer | None:
    try:
        with FileLock(_file("serving.lock"), blocking=False):
            return None
    except TimeoutError:
        return RunningServer(**json.loads(_file("serving.json").read_text(encoding="utf-8")))


def record(port: int) -> None:
    """Of several servers on one home, the first is the one that is found."""
    with suppress(TimeoutError):
        lock = FileLock(_file("serving.lock"), blocking=False, thread_local=False)
        lock.acquire()
        _held.append(lock)
        _file("serving.json").write_text(json.dumps(asdict(RunningServer(port, __version__))), encoding="utf-8")


def _file(name: str) -> Path:
    return settings.HOME / "locks" / name

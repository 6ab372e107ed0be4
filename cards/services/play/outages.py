"""When the server last could not be reached: it was stopped, its computer slept, or a long write held the database.

While anyone plays, each web process touches one file in the home every second. A gap in that pulse is an outage, and
the file holds the latest, so that every process knows of it. A file is used as it needs no lock on the database.
"""

import os
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

#: Seconds. Anything shorter is a busy moment.
SHORTEST = 3.0
_BEAT = 1.0
#: By then every clock has run out, so a gap in the pulse no longer matters.
_IDLE = 600.0


class Outage(NamedTuple):
    began: datetime
    ended: datetime


def _outage(began: float, ended: float) -> Outage:
    return Outage(datetime.fromtimestamp(began, UTC), datetime.fromtimestamp(ended, UTC))


class Pulse:
    def __init__(self, file: Path) -> None:
        self._file, self._lock = file, threading.Lock()
        self._thread: threading.Thread | None = None
        self._latest = _outage(0, 0)
        self._asked = self._beaten = 0.0

    def latest_outage(self) -> Outage:
        """Asking ends an outage, and keeps the pulse going."""
        self._asked = time.time()
        if abs(self._asked - self._beaten) > _BEAT:
            self._beat()
        return self._latest

    def waited_since(self, began: float) -> None:
        """A wait for the database has just ended."""
        if time.time() - began > SHORTEST:
            with self._lock:
                self._record(began, time.time())

    def presume_stopped(self) -> None:
        """Release 1.0.0 kept no pulse. So after its upgrade, each room's clock goes on from its last move."""
        if not self._file.exists():
            self.stopped_at(0)

    def stopped_at(self, when: float) -> None:
        """An outage began then, and lasts until the next beat, which may be another process's."""
        with self._lock, suppress(OSError):
            self._file.touch()
            os.utime(self._file, (when, when))
            self._beaten = 0.0

    def _beat(self) -> None:
        with self._lock:
            now = time.time()
            # A home that cannot be written to, or a file that another process is writing, leaves things as they are.
            with suppress(OSError, ValueError):
                last = self._file.stat().st_mtime
                if now - last > SHORTEST:
                    self._record(last, now)
                began, ended = map(float, self._file.read_text(encoding="ascii").split())
                self._latest = _outage(began, min(ended, now))
            with suppress(OSError):
                self._file.touch()
            self._beaten = now
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._keep_beating, name="pulse", daemon=True)
                self._thread.start()

    def _keep_beating(self) -> None:
        while time.time() - self._asked < _IDLE:
            time.sleep(_BEAT)
            self._beat()

    def _record(self, began: float, ended: float) -> None:
        self._latest = _outage(began, ended)
        with suppress(OSError):
            self._file.write_text(f"{began} {ended}", encoding="ascii")


PULSE = Pulse(Path(settings.HOME) / "pulse")

"""Which processes use the studio, so that a restore can have it alone.

Each holds a lock for as long as it lives: a file of its own beside SQLite, and a shared advisory lock in PostgreSQL.
It takes that while it holds `GATE`, which a restore and an upgrade hold throughout, so nothing starts amid either.
"""

import os
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.signals import connection_created
from filelock import FileLock

from cards.refusal import Refusal
from cards.services.locks import advisory_key, hold
from cards.text import listed

GATE = "prepare"
_KEY = advisory_key("in use")
#: A process that has just ended may take a moment to let go.
_PATIENCE_SECONDS = 1

_own_lock = ExitStack()
_own_name = ""


def join_studio(command: str, remark: Callable[[str], None]) -> None:
    """Count this process among the studio's users until it ends."""
    with ExitStack() as gate:
        if not gate.enter_context(hold(GATE, wait=False)) and not _gate_within(gate):
            remark("Waiting for another Card Studio process, which is setting up, upgrading or restoring the studio.")
            gate.enter_context(hold(GATE))
        _take_lock(f"{command} (process {os.getpid()})")


@contextmanager
def studio_to_oneself() -> Iterator[None]:
    """Refuses while any other process uses the studio. One that starts meanwhile waits."""
    # First, or the connection that holds the gate would count as a user.
    _own_lock.close()
    with hold(GATE), ExitStack() as alone:
        if _own_name:
            alone.callback(_take_lock, _own_name)
        _wait_out(lambda: _others_in_postgresql(alone) if connection.vendor == "postgresql" else _others_in_home())
        yield


@contextmanager
def studio_to_this_server(end_worker: Callable[[], None]) -> Iterator[None]:
    """The same for a web server, which keeps its own lock, as its idle threads keep their connections."""
    with hold(GATE):
        end_worker()
        if connection.vendor == "postgresql":
            _wait_out(_other_processes_in_postgresql)
        else:
            _wait_out(lambda: [name for name in _others_in_home() if name != _own_name])
        yield


def _wait_out(find_others: Callable[[], list[str]]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while others := find_others():
        if time.monotonic() > deadline:
            advice = "Stop that first, as whatever it saved during a restore would be lost."
            raise Refusal("busy", f"The studio is in use by {listed(others)}. {advice} Nothing was changed.")
        time.sleep(0.1)


def _gate_within(gate: ExitStack) -> bool:
    """Any other start holds the gate for a moment, which is not worth a remark."""
    for _ in range(30):
        time.sleep(0.1)
        if gate.enter_context(hold(GATE, wait=False)):
            return True
    return False


def _take_lock(name: str) -> None:
    global _own_name
    _own_name = name
    if connection.vendor == "postgresql":
        # Every connection takes it, since a restart of PostgreSQL ends them all. One more is for an idle process.
        connection_created.connect(_share)
        _own_lock.callback(connection_created.disconnect, _share)
        connection.close()
        _own_lock.callback(connections.close_all)
        own = _own_lock.enter_context(closing(connections.create_connection(DEFAULT_DB_ALIAS)))
        own.ensure_connection()
    else:
        _others_in_home()
        _own_lock.enter_context(
            FileLock(settings.HOME / "locks" / f"{uuid.uuid4().hex} {name}.user", thread_local=False)
        )


def _share(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            query = "SELECT pg_advisory_lock_shared(%s), set_config('application_name', %s, false)"
            cursor.execute(query, [_KEY, _own_name])


def _others_in_postgresql(alone: ExitStack) -> list[str]:
    """If there are none, `alone` holds the lock."""
    with ExitStack() as trying:
        own = trying.enter_context(closing(connections.create_connection(DEFAULT_DB_ALIAS)))
        with own.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [_KEY])
            if cursor.fetchone()[0]:
                alone.push(trying.pop_all())
                return []
    return _other_processes_in_postgresql() or ["another process"]


def _other_processes_in_postgresql() -> list[str]:
    """On another machine, one may have this one's name and number."""
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own, own.cursor() as cursor:
        cursor.execute(
            "SELECT DISTINCT application_name FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE granted "
            "AND locktype = 'advisory' AND mode = 'ShareLock' AND datname = current_database() "
            "AND (application_name <> %s OR client_addr IS DISTINCT FROM inet_client_addr()) ORDER BY 1",
            [_own_name],
        )
        return [name or "another process" for (name,) in cursor.fetchall()]


def _others_in_home() -> list[str]:
    """It clears the files of those that have ended."""
    others = []
    for path in list((settings.HOME / "locks").glob("*.user")):
        try:
            with FileLock(path, blocking=False):
                pass
        except TimeoutError:
            others.append(path.stem.partition(" ")[2])
        else:
            with suppress(OSError):
                path.unlink()
    return sorted(others)

"""How many connections a web process takes, and what it says to one more."""

import socket
import sys
import time
from contextlib import suppress
from typing import Any

from waitress import wasyncore

#: Every phone keeps a connection open. select(), which is all that Windows has, takes 512 with those being refused.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else 900
#: Any more wait in the system's queue until one of these has gone.
REFUSED_AT_ONCE = 16
#: A connection that has been silent for longer may be closed to make room. A page polls every second.
IDLE_SECONDS = 10

_FILES_WANTED = 4096
#: The process's own; and for a thread, its database with its log, a lock, and a file that it reads or writes.
_FILES_AT_REST, _FILES_A_THREAD = 24, 4
_REFUSAL_SECONDS = 2
_REFUSAL = b"Card Studio has as many devices connected as it can take. Try again in a minute.\n"


def connection_limit(threads: int) -> int:
    """As many as the limit on open files leaves room for."""
    files = _raise_file_limit()
    room = files - _FILES_AT_REST - _FILES_A_THREAD * threads - REFUSED_AT_ONCE
    return min(MOST_CONNECTIONS, max(room, files // 4))


def _raise_file_limit() -> int:
    """On a Mac it starts at 256. Gives what it has become."""
    files = _FILES_WANTED
    if sys.platform != "win32":
        import resource

        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        files, wanted = (_FILES_WANTED if n == resource.RLIM_INFINITY else min(n, _FILES_WANTED) for n in limits)
        if files < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, limits[1]))
                files = wanted
    return files


class Refused(wasyncore.dispatcher):
    """Answers 503 at once, and then reads on: a browser shows no answer from a socket that closes on unread bytes."""

    def __init__(self, client: socket.socket, sockets: Any) -> None:
        super().__init__(client, sockets)
        self._until = time.monotonic() + _REFUSAL_SECONDS
        head = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 60\r\nConnection: close"
        with suppress(OSError):
            client.send(f"{head}\r\nContent-Length: {len(_REFUSAL)}\r\n\r\n".encode() + _REFUSAL)
            client.shutdown(socket.SHUT_WR)

    def readable(self) -> bool:
        if time.monotonic() < self._until:
            return True
        self.close()
        return False

    def writable(self) -> bool:
        return False

    def handle_read(self) -> None:
        self.recv(2**16)

    def handle_close(self) -> None:
        self.close()

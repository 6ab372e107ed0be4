"""waitress, arranged for game night: hundreds of open connections, each with a stream of tiny requests.

Python runs one thread at a time, so many threads with such requests spend their time handing over to each other, and
queue for SQLite's one writer by sleeping. Play therefore has a few threads of its own, which the studio's long
requests cannot take either. Nor can the forms that queue behind a long write take those of the pages that only read.
"""

import logging
import math
import re
import socket
import time
from copy import copy
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, close_old_connections
from django.http import parse_cookie
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher
from waitress.wasyncore import dispatcher

from cards.management.connection_limit import IDLE_SECONDS, REFUSED_AT_ONCE, Refused, connection_limit
from cards.management.socket_loop import SocketLoop
from cards.services.server.first_owner import is_setup_token

logger = logging.getLogger(__name__)

MAX_REQUEST_BYTES = 256 * 2**20
#: Above the largest file that an import takes, so that it is the import that explains a refusal.
MAX_IMPORT_BYTES = 2048 * 2**20
MAX_BACKUP_BYTES = 64 * 2**30
#: So that a move which waits for the database holds the screens up only a little.
_GIVE_WAY_SECONDS = 0.006


class Lanes:
    """Gives each sort of request a pool of threads, so that it waits behind no other sort."""

    def __init__(self, threads: int) -> None:
        self.pools = {lane: ThreadedTaskDispatcher() for lane in _lane_sizes(threads)}
        for lane, size in _lane_sizes(threads).items():
            self.pools[lane].set_thread_count(size)

    def add_task(self, channel: Any) -> None:
        channel.is_queued = True
        self.pools[_lane_of(channel.requests[0])].add_task(channel)

    def give_way(self, request: Any) -> None:
        """A screen that is drawn beside a move slows both, and someone is waiting for the move."""
        if _lane_of(request) == "screens":
            moves, until = self.pools["moves"], time.monotonic() + _GIVE_WAY_SECONDS
            while (moves.queue or moves.active_count) and time.monotonic() < until:
                time.sleep(0.002)

    def shutdown(self) -> None:
        for pool in self.pools.values():
            pool.shutdown()


def _lane_sizes(threads: int) -> dict[str, int]:
    play = {"moves": max(2, threads // 4), "screens": max(1, threads // 8)}
    return {"pages": threads, "forms": threads, "health": 1} | play


def _lane_of(request: Any) -> str:
    if request.error:
        return "pages"
    if request.path in ("/health", "/health/"):
        return "health"
    if request.path.startswith("/play/poll/") or "X_SHOWING" in request.headers:
        return "moves" if request.command == "POST" else "screens"
    return "forms" if request.command == "POST" else "pages"


class Parser(HTTPRequestParser):
    """A whole deck with its photos, or a backup, may be sent only to its own page and by someone who may use that.

    waitress stores a whole body before any page sees it, so this is asked of the headers.
    """

    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        is_large = self.chunked or self.content_length >= self.adj.max_request_body_size
        if is_large:
            self.adj = copy(self.adj)
            allowed = _bytes_allowed(self.path, self.headers.get("COOKIE", ""))
            self.adj.max_request_body_size = allowed or self.adj.max_request_body_size


def _bytes_allowed(path: str, cookies: str) -> int | None:
    """If more than usual. It holds up every connection for a read or two, so it is asked only about a large upload."""
    session = SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    try:
        if path == "/admin/import/" and SESSION_KEY in session:
            return MAX_IMPORT_BYTES
        if path == "/admin/backup/restore/" and User.objects.filter(pk=session.get(SESSION_KEY, 0), is_superuser=True):
            return MAX_BACKUP_BYTES
        link = re.fullmatch(r"/admin/setup/(\w+)/restore/", path)
        return MAX_BACKUP_BYTES if link and is_setup_token(link[1]) else None
    except (Error, ValueError):
        return None
    finally:
        close_old_connections()


class Channel(HTTPChannel):
    """A connection that is not writable while a thread sends on it. Otherwise waitress's loop spins meanwhile."""

    parser_class = Parser
    sending = False
    server: Any
    #: Its request waits for a thread.
    is_queued = False
    _fileno: Any
    _is_unwanted = False

    @property
    def at_rest(self) -> bool:
        """Kept alive between requests."""
        busy = self.requests or self.request or self.total_outbufs_len or self.sending
        return not (busy or self.will_close or self.close_when_flushed)

    @property
    def is_still(self) -> bool:
        """Otherwise a long queue would make each turn of the loop longer, and so itself."""
        return (self.is_queued and not self.total_outbufs_len) or self.at_rest

    def service(self) -> None:
        self.is_queued = False
        self.server.loop.stir(self._fileno)
        self.server.task_dispatcher.give_way(self.requests[0])
        super().service()

    def close_when_answered(self) -> None:
        self._is_unwanted = True

    def writable(self) -> bool:
        if self._is_unwanted and not self.requests:
            self.close_when_flushed = True
        return not self.sending and bool(self.total_outbufs_len or self.will_close or self.close_when_flushed)

    def _flush_some(self, do_close: bool = True) -> Any:
        self.sending = True
        try:
            return super()._flush_some(do_close)  # type: ignore[misc]
        finally:
            self.sending = False


class Server(TcpWSGIServer):
    """At its limit it closes an idle connection or refuses the new one, which waitress would leave unanswered."""

    most_connections: int
    # waitress sets these, and its stubs have them wrong.
    active_channels: Any
    _map: Any
    trigger: Any
    _warned = -math.inf

    def run(self) -> None:
        try:
            self.loop = SocketLoop(self._map)
            self.loop.run()
        except (SystemExit, KeyboardInterrupt):
            self.task_dispatcher.shutdown()

    def handle_accept(self) -> None:
        self.take_from(self, Channel)

    def take_from(self, listener: dispatcher, channel: type[Channel]) -> None:
        try:
            accepted = listener.accept()
        except OSError as error:
            self._warn(f"A connection could not be taken: {error}.")
            # Out of files, most likely. It is still there to be taken, so the loop would spin.
            time.sleep(0.05)
            return
        if accepted is None:
            return
        client, address = accepted
        if len(self.active_channels) >= self.most_connections and not self._close_an_idle_one():
            self._warn(f"Connections are being refused, as {self.most_connections} are open.")
            Refused(client, self._map)
            return
        try:
            self.set_socket_options(client)
            channel(self, client, address, self.adj, self._map)
        except OSError:
            client.close()  # It has gone already.

    def _close_an_idle_one(self) -> bool:
        """A browser opens six to load a page, keeps them all, and then polls on one."""
        idle = (channel for channel in self.active_channels.values() if channel.at_rest)
        oldest = min(idle, key=lambda channel: channel.last_activity, default=None)
        if oldest is None or time.time() - oldest.last_activity < IDLE_SECONDS:
            return False
        oldest.handle_close()
        return True

    def _warn(self, message: str) -> None:
        if time.monotonic() > self._warned + 60:
            self._warned = time.monotonic()
            logger.warning("%s", message)


def web_server(application: WSGIApplication, listener: socket.socket, threads: int) -> Server:
    most = connection_limit(sum(_lane_sizes(threads).values()))
    arranged: dict[str, Any] = {
        # It counts the listener and its own wake-up pipe too.
        "connection_limit": most + REFUSED_AT_ONCE + 2,
        "channel_timeout": 60,
        "max_request_body_size": MAX_REQUEST_BYTES,
        # Our middleware reads these, and knows when to believe them.
        "clear_untrusted_proxy_headers": False,
        "ident": "Card Studio",
        "dispatcher": Lanes(threads),
        "sockinfo": (listener.family, listener.type, listener.proto, listener.getsockname()),
    }
    server = Server(application, {}, _sock=listener, bind_socket=False, **arranged)
    server.most_connections = most
    return server

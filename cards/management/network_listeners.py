"""More addresses for the running web server, which come and go without a restart."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from waitress import wasyncore
from waitress.task import WSGITask

from cards.management.web_server import Channel, Server
from cards.services.server.phones import BY_NETWORK


class _Task(WSGITask):
    def get_environment(self) -> Any:
        environment = super().get_environment()
        environment[BY_NETWORK] = True
        return environment


class _Channel(Channel):
    task_class = _Task
    socket: Any


class _Listener(wasyncore.dispatcher):
    def __init__(self, listening: socket.socket, server: Server) -> None:
        super().__init__(listening, server._map)
        self.server, self.accepting = server, True

    def readable(self) -> bool:
        return not self.server.in_connection_overflow

    def writable(self) -> bool:
        return False

    def handle_accept(self) -> None:
        self.server.take_from(self, _Channel)


class NetworkListeners:
    """Called by a page's thread. Only the server's own may touch its sockets, so that is handed the rest."""

    def __init__(self, server: Server, port: int) -> None:
        self.server, self.port = server, port
        self._sockets: dict[str, socket.socket] = {}

    def __call__(self, addresses: Sequence[str]) -> list[str]:
        for address in self._sockets.keys() - set(addresses):
            self.server.trigger.pull_trigger(partial(self._close, self._sockets.pop(address)))
        for address in set(addresses) - self._sockets.keys():
            with suppress(OSError):
                self._sockets[address] = socket.create_server((address, self.port), backlog=1024)
                self.server.trigger.pull_trigger(partial(_Listener, self._sockets[address], self.server))
        return [address for address in addresses if address in self._sockets]

    def _close(self, listening: socket.socket) -> None:
        """With the connections that came through it. One that is being answered gets its answer."""
        address = listening.getsockname()
        self.server._map[listening.fileno()].close()
        for channel in list(self.server.active_channels.values()):
            with suppress(OSError):
                if isinstance(channel, _Channel) and channel.socket.getsockname() == address:
                    channel.close_when_answered()

"""waitress's loop, for hundreds of connections that are nearly all idle.

Its own asks every connection what it wants at each turn, which in a full room costs more than the requests do. This one
asks only those that have had something to do, and all of them once a second.
"""

import selectors
import time
from collections import deque
from typing import Any

from waitress import wasyncore

_SWEEP_SECONDS = 1.0


class SocketLoop:
    def __init__(self, sockets: dict[int, Any]) -> None:
        """`sockets` is waitress's map. One that `is_still` changes nothing until its client sends more, or `stir`."""
        self._sockets, self._selector = sockets, selectors.DefaultSelector()
        #: By file number, each socket as it was last seen, with the events that it waits for.
        self._watched: dict[int, tuple[Any, int]] = {}
        self._stirred: deque[int] = deque()

    def stir(self, number: int) -> None:
        """From any thread: ask this socket again, from the next turn on."""
        self._stirred.append(number)

    def run(self) -> None:
        """Until every socket has been closed."""
        busy: set[int] = set()
        next_sweep = 0.0
        with self._selector:
            while self._sockets:
                if time.monotonic() >= next_sweep:
                    next_sweep, busy = time.monotonic() + _SWEEP_SECONDS, busy | self._sockets.keys()
                while self._stirred:
                    busy.add(self._stirred.popleft())
                opened_or_closed = self._sockets.keys() ^ self._watched.keys()
                busy = {number for number in busy | opened_or_closed if self._watch(number)}
                for key, events in self._selector.select(_SWEEP_SECONDS):
                    busy.add(key.fd)
                    # Handling one socket may have closed another.
                    if events & selectors.EVENT_READ and self._is_open(key):
                        wasyncore.read(key.data)
                    if events & selectors.EVENT_WRITE and self._is_open(key):
                        wasyncore.write(key.data)

    def _is_open(self, key: selectors.SelectorKey) -> bool:
        return self._sockets.get(key.fd) is key.data

    def _watch(self, number: int) -> bool:
        """Wait for what this socket now wants. Gives whether to ask it again at the next turn."""
        socket, wanted = self._sockets.get(number), 0
        # Asked first: a thread may finish with it at any moment, and what it then wants must not be missed.
        is_still = getattr(socket, "is_still", False)
        if socket is not None:
            wanted = selectors.EVENT_READ * bool(socket.readable())
            wanted |= selectors.EVENT_WRITE * bool(socket.writable() and not socket.accepting)
            # It may have closed itself on being asked.
            socket = self._sockets.get(number)
        known, waited_for = self._watched.pop(number, (None, 0))
        if (socket, wanted) != (known, waited_for):
            if waited_for:
                self._selector.unregister(number)
            if wanted and socket is not None:
                self._selector.register(number, wanted, socket)
        if socket is not None:
            self._watched[number] = socket, wanted
        return socket is not None and not is_still

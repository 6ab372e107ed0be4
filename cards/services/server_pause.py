"""Pause this web server for a restore: it answers no other request meanwhile, and afterwards remembers nothing."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cards.refusal import Refusal
from cards.services.snapshots.spec_cache import OPEN_SPECS

_PATIENCE_SECONDS = 20


class PausableServer:
    def __init__(self) -> None:
        #: Set by `serve`, which then starts another worker. That one waits for the restore's end.
        self.end_worker: Callable[[], None] = lambda: None
        self._changed = threading.Condition()
        self._answering: set[int] = set()
        self._is_paused = False

    @contextmanager
    def answering(self) -> Iterator[bool]:
        """Yields whether this thread's request may be answered."""
        with self._changed:
            if may_answer := not self._is_paused:
                self._answering.add(threading.get_ident())
        try:
            yield may_answer
        finally:
            with self._changed:
                self._answering.discard(threading.get_ident())
                self._changed.notify_all()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """It begins once the other requests in hand have been answered."""
        with self._changed:
            if self._is_paused:
                raise Refusal("restoring", "A backup is already being restored.")
            self._is_paused = True
        try:
            with self._changed:
                if not self._changed.wait_for(lambda: self._answering <= {threading.get_ident()}, _PATIENCE_SECONDS):
                    raise Refusal("busy", "Another page is still at work. Nothing was changed. Try again in a minute.")
            yield
        finally:
            _clear_caches()
            self._is_paused = False


def _clear_caches() -> None:
    """A restored game reaches step numbers that it has had before, so what was cached under them is wrong.

    A cache with no limit holds only what follows from the code, and stays.
    """
    OPEN_SPECS.clear()
    for module in [module for name, module in sys.modules.copy().items() if name.startswith("cards.")]:
        for value in list(vars(module).values()):
            if hasattr(type(value), "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()


SERVER = PausableServer()

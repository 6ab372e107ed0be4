"""All the garbage-collector tuning. `docs/performance.md` has what each use of it saves."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused(*, freeze: bool = False) -> Iterator[None]:
    """Pause the search for cycles, during work that keeps many objects and makes no cycles.

    With `freeze`, later searches skip all that exists by then, as does the one at exit. Use that once in a process.
    Of threads that overlap, the first to begin ends the pause, so it never lasts longer than one piece of work.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if freeze:
            gc.freeze()
        if was_on:
            gc.enable()


def collect_seldom() -> None:
    """For a web server, whose every screen makes thousands of short-lived objects. A search stops all its threads."""
    gc.freeze()
    gc.set_threshold(20_000)

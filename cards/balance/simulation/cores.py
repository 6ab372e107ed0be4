"""Share batches of games between processes. They are spawned, as every system can, and end with their parent."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from cards.balance.simulation.tally import Batch, Tally
from cards.child_process import end_with_parent

#: Windows cannot wait for more than 63 pipes at once.
MAX_CORES = 60

Play = Callable[[Batch], Tally]


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_CORES)


def played(play: Play, batches: list[Batch], cores: int) -> Generator[tuple[Batch, Tally], None, None]:
    """Each batch with its tally, in any order. Closing this stops the processes at once."""
    waiting = deque(batches)
    if min(cores, len(waiting)) > 1:
        with ExitStack() as stack:
            pipes = []
            # Where no more processes may be started, fewer do the work.
            with suppress(OSError):
                for _ in range(min(cores, len(waiting))):
                    pipes.append(stack.enter_context(_spawned()))
            yield from _shared_out(play, waiting, pipes)
    for batch in waiting:
        yield batch, play(batch)


def _shared_out(play: Play, waiting: deque[Batch], pipes: list[Any]) -> Iterator[tuple[Batch, Tally]]:
    """The batch of a process that dies goes back to wait."""
    busy: dict[Any, Batch] = {}

    def hand_over(pipe: Connection, *first: Play) -> None:
        with suppress(OSError):
            if waiting:
                for message in (*first, waiting[0]):
                    pipe.send(message)
                busy[pipe] = waiting.popleft()

    for pipe in pipes:
        hand_over(pipe, play)
    while busy:
        ready: list[Any] = wait(list(busy))
        for pipe in ready:
            batch = busy.pop(pipe)
            try:
                tally = pipe.recv()
            except (EOFError, OSError):
                waiting.append(batch)
                continue
            hand_over(pipe)
            yield batch, tally


@contextmanager
def _spawned() -> Iterator[Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs, _ignoring_ctrl_c():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal, and is the parent's to deal with. A child inherits this on Unix."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _serve(pipe: Connection) -> None:
    end_with_parent()
    with _ignoring_ctrl_c(), suppress(EOFError, OSError):
        play = pipe.recv()
        while True:
            pipe.send(play(pipe.recv()))

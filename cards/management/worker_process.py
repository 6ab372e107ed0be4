"""The worker process that `serve` keeps beside it. It starts before Django is set up, so it imports little."""

import logging
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from cards.child_process import end_with_parent
from cardstudio.start import start_django

_RESTART_SECONDS = 2


@contextmanager
def supervised_worker() -> Iterator[Callable[[], None]]:
    """Keep one worker running, starting another if it dies. Yields what ends the present one."""
    stopping = threading.Event()
    running: list[BaseProcess] = []

    def end_worker() -> None:
        for process in running:
            process.kill()
            # Only the supervisor joins it.
            wait([process.sentinel], _RESTART_SECONDS)

    def supervise() -> None:
        while not stopping.is_set():
            process = multiprocessing.get_context("spawn").Process(target=_start_worker)
            process.start()
            running[:] = [process]
            while process.is_alive() and not stopping.wait(0.5):
                pass
            # Whatever it was doing is in a transaction or a file set aside, so nothing is half done.
            process.kill()
            process.join()
            stopping.wait(_RESTART_SECONDS)

    supervisor = threading.Thread(target=supervise)
    supervisor.start()
    try:
        yield end_worker
    finally:
        stopping.set()
        supervisor.join()


def _start_worker() -> None:
    end_with_parent()
    try:
        start_django(pages=False)
        from cards.management.worker_loop import run_worker
        from cards.services.studio_users import join_studio

        join_studio("worker", logging.getLogger(__name__).warning)
        run_worker()
    except KeyboardInterrupt:
        pass

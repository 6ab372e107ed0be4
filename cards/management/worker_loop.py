"""A worker's loop: it runs jobs one after another, and between them recovers lost jobs, cleans up and backs up."""

import logging
import time
import uuid
from datetime import timedelta

from django.db import Error as DatabaseError
from django.db import close_old_connections
from django.utils import timezone
from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

from cards.models.jobs import Job
from cards.progress import Cancelled
from cards.services.backup.daily import back_up_daily
from cards.services.failures import explain
from cards.services.jobs import fail_abandoned_jobs
from cards.services.server.clean_up import clean_up
from cards.tasks import run_job
from cards.text import counted

logger = logging.getLogger(__name__)

_IDLE_SECONDS = 0.25
_RECOVER_SECONDS = 5
_FIRST_CLEAN_UP_SECONDS = 300
_CLEAN_UP_SECONDS = 6 * 3600
_BACK_UP_SECONDS = 3600


def run_worker() -> None:
    worker = Worker(
        queue_names=["*"],
        excluded_queue_names=[],
        interval=0,
        batch=True,
        backend_name="default",
        startup_delay=False,
        max_tasks=None,
        worker_id=uuid.uuid4().hex,
    )
    # The worker takes an interruption for its task's failure, so a signal must tell it to stop.
    worker.configure_signals()
    recover_at, clean_up_at = 0.0, time.monotonic() + _FIRST_CLEAN_UP_SECONDS
    back_up_at = clean_up_at
    while worker.running:
        try:
            close_old_connections()
            if time.monotonic() >= recover_at:
                recover_at = time.monotonic() + _RECOVER_SECONDS
                _recover_jobs()
            # Asking for a task takes SQLite's write lock, so look first.
            if DBTaskResult.objects.ready().exists():
                worker.run()
            elif time.monotonic() >= clean_up_at:
                clean_up_at = time.monotonic() + _CLEAN_UP_SECONDS
                _clean_up()
            elif time.monotonic() >= back_up_at:
                back_up_at = time.monotonic() + _back_up()
        except (DatabaseError, OSError) as error:
            logger.error("%s", explain(error) or error)
            time.sleep(_RECOVER_SECONDS)
        time.sleep(_IDLE_SECONDS)


def _clean_up() -> None:
    try:
        logger.info("The clean-up removed %s.", counted(clean_up(timezone.now()), "file"))
    except Exception:
        # Jobs matter more than a tidy home.
        logger.exception("The clean-up failed.")


def _back_up() -> float:
    """Gives the seconds until the next try."""
    try:
        if path := back_up_daily(timezone.now(), _give_way):
            logger.info("The daily backup is in %s.", path)
    except Cancelled:
        return _FIRST_CLEAN_UP_SECONDS
    except Exception:
        logger.exception("The daily backup failed.")
    return _BACK_UP_SECONDS


def _give_way(done: int, total: int, step: str) -> None:
    """Someone is waiting for a job, and nobody for the backup."""
    if DBTaskResult.objects.ready().exists():
        raise Cancelled


def _recover_jobs() -> None:
    fail_abandoned_jobs()
    # A job still waiting while no task is ready lost its task to a killed process. Queuing it twice does no harm.
    waiting = Job.objects.filter(state=Job.State.WAITING, created__lt=timezone.now() - timedelta(seconds=5))
    if not DBTaskResult.objects.ready().exists():
        for job_id in waiting.values_list("pk", flat=True):
            run_job.enqueue(str(job_id))

"""Work that a page asks for: done while the browser waits if it is small, and otherwise left to a job."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from cards.admin.pages import user_of
from cards.progress import no_progress
from cards.services.jobs import JobService, Params, Result, is_quick
from cards.tasks import start_job


def run_now_or_as_job(
    request: HttpRequest,
    service: JobService[Params, Result],
    params: Params,
    *,
    items: int,
    title: str,
    next_url: str,
    show: Callable[[Result], HttpResponse],
) -> HttpResponse:
    """`show` answers with the result of work done now. A job leads on to `next_url`."""
    if is_quick(items):
        return show(service(params, user_of(request), no_progress))
    return run_as_job(request, service, params, title=title, next_url=next_url)


def run_as_job(
    request: HttpRequest, service: JobService[Params, Any], params: Params, *, title: str, next_url: str
) -> HttpResponse:
    """Go to the job's progress, and from there to `next_url`, in which `{job}` stands for the job's id."""
    return redirect("studio:job", start_job(service, params, title=title, user=user_of(request), next_url=next_url).pk)


def result_url(route: str, *args: object) -> str:
    """A `next_url`, for a route whose last argument is the job's id."""
    stand_in = UUID(int=0)
    return "{job}".join(reverse(route, args=[*args, stand_in]).rsplit(str(stand_in), 1))

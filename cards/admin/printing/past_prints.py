"""Past prints: the list, one print with its instructions, and its file."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.files.storage import default_storage
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.now_or_job import run_as_job
from cards.admin.pages import needs, render_page
from cards.admin.studio_parts import studios_of
from cards.models.jobs import Job
from cards.models.printing import PrintRun
from cards.printing.problems import Problem
from cards.services.printing.print_deck import (
    PrintResult,
    RemakeParams,
    forget_print,
    is_ready,
    most_serious,
    remake_job,
)
from cards.services.roles import Role


def without_details(runs: QuerySet[PrintRun]) -> QuerySet[PrintRun]:
    return runs.select_related("user").defer("problems", "notes", "box", "box_before")


def problem_list(problems: list[Problem], most: int) -> dict[str, Any]:
    """For `studio/printing/problems.html`."""
    shown = most_serious(problems, most)
    errors = sum(problem.level == "error" for problem in problems)
    return {
        "errors": [problem for problem in shown if problem.level == "error"],
        "more_errors": max(errors - most, 0),
        "warnings": [problem for problem in problems if problem.level == "warning"][:most],
        "warning_count": len(problems) - errors,
    }


def to_result(request: HttpRequest, result: PrintResult) -> HttpResponse:
    if result["run"]:
        return redirect(reverse("studio:print_run", args=[result["run"]]) + "?new")
    messages.info(request, "No card has changed since the last print.")
    game = result.get("game")
    return redirect(reverse("studio:print", args=[result["deck"]], query={"as": game} if game else None))


@needs(Role.EDITOR)
def print_made(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Job, pk=job_id, state=Job.State.DONE, result__has_key="run")
    return to_result(request, job.result)


@needs(Role.EDITOR)
def print_list(request: HttpRequest) -> HttpResponse:
    runs = PrintRun.objects.all()
    if slug := request.GET.get("deck", "").replace("\0", ""):
        runs = runs.filter(deck__slug=slug)
    page = Paginator(without_details(runs), 50).get_page(request.GET.get("page"))
    return render_page(request, "studio/printing/prints.html", "Past prints", {"page": page})


@needs(Role.EDITOR)
def print_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(PrintRun.objects.select_related("deck", "user", "printer"), pk=run_id)
    is_kept = is_ready(run)
    found = problem_list([Problem(**problem) for problem in run.problems], len(run.problems))
    studios = studios_of(run.deck.definition.kind) if run.deck else []
    context = {
        "run": run,
        "deck": run.deck,
        "tab": "print",
        "is_kept": is_kept,
        "found": found,
        "skipped": True,
        "ways_back": [way for studio in studios for way in studio.guide.ways_back(run)],
    }
    response = render_page(request, "studio/printing/run.html", f"A print of {run.title}", context)
    if is_kept and "new" in request.GET:
        response["Refresh"] = f"0; url={reverse('studio:print_file', args=[run.id])}"
    return response


@needs(Role.EDITOR)
def print_file(request: HttpRequest, run_id: UUID) -> HttpResponseBase:
    run = get_object_or_404(without_details(PrintRun.objects.all()), pk=run_id)
    if not is_ready(run):
        return redirect(run)
    return FileResponse(default_storage.open(run.file), as_attachment=True, filename=run.filename)


@needs(Role.EDITOR)
@require_POST
def print_remake(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(without_details(PrintRun.objects.all()), pk=run_id)
    done = f"{run.get_absolute_url()}?new"
    return run_as_job(request, remake_job, RemakeParams(run=str(run.id)), title=str(run), next_url=done)


@needs(Role.EDITOR)
@require_POST
def print_forget(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(PrintRun.objects.select_related("deck"), pk=run_id)
    forget_print(run)
    messages.success(request, "That print is forgotten.")
    return redirect("studio:print", run.deck.slug) if run.deck else redirect("studio:prints")

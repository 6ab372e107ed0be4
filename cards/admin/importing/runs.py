"""An import's page: its mapping and preview, and afterwards its record."""

import io
from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cards.admin.importing.forms import MappingForm
from cards.admin.importing.outcome import outcome_of
from cards.admin.importing.rows import page_of_rows
from cards.admin.importing.work import work_on
from cards.admin.outcomes import say_job_outcome
from cards.admin.pages import needs, render_page, user_of
from cards.models.importing import ImportRun, SavedMapping
from cards.refusal import Refusal
from cards.services.importing import uploads
from cards.services.importing.choices import Choices
from cards.services.importing.import_file import import_upload, preview_upload
from cards.services.importing.pages import CLASHES, rows_of
from cards.services.importing.record import write_rejected_rows
from cards.services.importing.shown import seal
from cards.services.importing.undo import foresee_undo, may_undo, size_of, undo_import
from cards.services.roles import Role, role_of
from cards.text import clean

PREVIEW = ImportRun.State.PREVIEW


def _visible(request: HttpRequest) -> QuerySet[ImportRun]:
    """A preview is its maker's alone, as what it shows depends on their role."""
    return ImportRun.objects.filter(~Q(state=PREVIEW) | Q(user=user_of(request))).select_related("user", "deck")


@needs(Role.WRITER)
def run_list(request: HttpRequest) -> HttpResponse:
    runs = _visible(request).defer("recognised", "mapping", "effects")
    page = Paginator(runs, 50).get_page(request.GET.get("page"))
    return render_page(request, "studio/importing/runs.html", "Imports", {"page": page})


@needs(Role.WRITER)
def run_page(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run, user = get_object_or_404(_visible(request).select_related("job", "undone_by"), pk=run_id), user_of(request)
    if run.job and run.job.is_open and run.job.user_id == user.pk:
        return redirect("studio:job", run.job.id)
    context = {"run": run} | page_of_rows(run, request.GET.get("tab"), request.GET.get("page"))
    if run.state != PREVIEW:
        if "job" in request.GET:
            say_job_outcome(request)
            return redirect(run)
        stands = run.state == ImportRun.State.IMPORTED
        is_unfolded = not stands or any(name in request.GET for name in ("tab", "page", "undo"))
        context |= {"may_undo": may_undo(user, run), "is_unfolded": is_unfolded}
        context |= outcome_of(request, run) if stands else {}
        if "undo" in request.GET and stands and context["may_undo"]:
            context |= {"is_undoing": True, "undone": foresee_undo(run, user)}
        return render_page(request, "studio/importing/record.html", f"Import of {run.name}", context)
    if "clash" in request.POST:
        return _settle_clashes(request, run)
    if "settings" in request.POST:
        keep = request.POST["settings"] == "deck"
        return _preview_again(request, run, replace(Choices.from_json(run.choices), keep_settings=keep))
    if "alternative" in request.POST:
        return _take_alternative(request, run)
    form = MappingForm(request.POST if request.method == "POST" else None, run, is_editor=role_of(user) >= Role.EDITOR)
    if form.is_valid() and _save_mapping(request, form):
        deck = {"deck_slug": form.cleaned_data["deck"], "deck_title": form.cleaned_data["deck_title"]}
        return _preview_again(request, run, form.new_choices(), mapping=form.new_mapping().to_json(), **deck)
    context |= {"form": form, "good_rows": size_of(run), "seal": seal(run.shown)}
    return render_page(request, "studio/importing/preview.html", f"Preview of {run.name}", context)


def _preview_again(request: HttpRequest, run: ImportRun, choices: Choices, **changes: object) -> HttpResponse:
    waiting = ImportRun.objects.filter(pk=run.pk, state=PREVIEW)
    waiting.update(choices=choices.to_json(), counts={}, remarks=[], shown={}, problem="", deck=None, **changes)
    return work_on(request, run, preview_upload, "Reading")


def _take_alternative(request: HttpRequest, run: ImportRun) -> HttpResponse:
    for each in run.shown.get("alternatives", []):
        if each["flags"] == request.POST["alternative"]:
            return _preview_again(request, run, Choices.from_json(run.choices), mapping=run.mapping | each["mapping"])
    return redirect(run)


def _settle_clashes(request: HttpRequest, run: ImportRun) -> HttpResponse:
    """The form lists the clashes of one page, and has a choice under the key of each."""
    choices, posted = Choices.from_json(run.choices), request.POST
    taken = set(choices.taken).difference(posted.getlist("clash"))
    taken |= {key for key in posted.getlist("clash") if posted.get(key) == "file"}
    if "all" in posted and posted.get("seal") == seal(run.shown):
        clashes = (clash for row in rows_of(run, CLASHES) for clash in row["clashes"])
        taken |= {clash["key"] for clash in clashes if not clash.get("damage")}
    return _preview_again(request, run, replace(choices, taken=sorted(taken)))


def _save_mapping(request: HttpRequest, form: MappingForm) -> bool:
    if not (name := clean(form.cleaned_data["save_as"])):
        return True
    user = user_of(request)
    saved = SavedMapping.objects.filter(name__iexact=name).first() or SavedMapping(name=name, user=user)
    if saved.user_id != user.pk and role_of(user) < Role.EDITOR:
        form.add_error("save_as", "Someone else has saved a mapping under this name. Choose another.")
        return False
    saved.mapping = form.new_mapping().to_json()
    saved.save()
    messages.success(request, f"The mapping is saved as “{saved.name}”.")
    return True


@needs(Role.WRITER)
@require_POST
def confirm(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(_visible(request), pk=run_id)
    if run.state != PREVIEW or not run.counts or (run.job and run.job.is_open):
        return redirect(run)
    if (sealed := request.POST.get("seal", seal(run.shown))) != seal(run.shown):
        messages.warning(request, "Nothing was imported, as the preview has changed since that page was opened.")
        return redirect(run)
    return work_on(request, run, import_upload, "Importing", rows=size_of(run), seal=sealed)


@needs(Role.WRITER)
@require_POST
def discard(request: HttpRequest, run_id: UUID) -> HttpResponse:
    uploads.discard(get_object_or_404(_visible(request), pk=run_id))
    return redirect("studio:import")


@needs(Role.WRITER)
@require_POST
def undo(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(_visible(request), pk=run_id)
    if not may_undo(user_of(request), run):
        raise PermissionDenied("Only an editor can undo someone else's import.")
    if run.state != ImportRun.State.IMPORTED:
        return redirect(run)
    try:
        sealed = request.POST.get("seal")
        return work_on(
            request, run, undo_import, "Undoing the import of", rows=size_of(run), reads_file=False, seal=sealed
        )
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect(f"{run.get_absolute_url()}?undo#undo")


@needs(Role.WRITER)
def rejected_rows(request: HttpRequest, run_id: UUID) -> FileResponse:
    run, out = get_object_or_404(_visible(request), pk=run_id), io.BytesIO()
    if not run.counts.get("rejected"):
        raise Http404
    write_rejected_rows(run, out)
    out.seek(0)
    return FileResponse(out, as_attachment=True, filename="rejected-rows.xlsx")

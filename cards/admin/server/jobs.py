"""A job's progress, and the list in which a closed page is found again."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from cards.admin.pages import needs, render_page, user_of
from cards.models.jobs import Job
from cards.services.backup.daily import is_laptop
from cards.services.jobs import cancel_job
from cards.services.roles import Role, role_of

_PATIENCE_SECONDS = 15


def _visible(request: HttpRequest) -> QuerySet[Job]:
    jobs = Job.objects.select_related("user").defer("params", "result")
    return jobs if role_of(request.user) >= Role.OWNER else jobs.filter(user=user_of(request))


@needs(Role.WRITER)
def job_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(_visible(request), 50).get_page(request.GET.get("page"))
    return render_page(request, "studio/server/jobs.html", "Background jobs", {"page": page})


@needs(Role.WRITER)
def job_page(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(_visible(request), pk=job_id)
    polling = "HX-Request" in request.headers
    if polling and not job.is_open:
        return HttpResponse(headers={"HX-Refresh": "true"})
    if job.state == Job.State.DONE and job.next_url:
        return redirect(job.next_url)
    waited = (timezone.now() - job.created).total_seconds()
    busy = job.state == Job.State.WAITING and Job.objects.filter(state=Job.State.RUNNING).exists()
    context = {"job": job, "busy": busy, "no_worker": not busy and waited > _PATIENCE_SECONDS, "is_laptop": is_laptop()}
    if polling:
        return render(request, "studio/server/job_progress.html", context)
    return render_page(request, "studio/server/job.html", job.title, context)


@needs(Role.WRITER)
@require_POST
def job_cancel(request: HttpRequest, job_id: UUID) -> HttpResponse:
    cancel_job(get_object_or_404(_visible(request), pk=job_id))
    return redirect("studio:job", job_id)

"""An owner makes a backup and downloads it."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.urls import reverse

from cards.admin.now_or_job import run_as_job
from cards.admin.pages import needs, render_page
from cards.services.backup import daily
from cards.services.backup.download import FOLDER, NoParams, downloads, find_backup, make_download
from cards.services.roles import Role
from cards.services.server.clean_up import FILES_KEPT_FOR


@needs(Role.OWNER)
def backup_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        next_url = reverse("studio:backup")
        return run_as_job(request, make_download, NoParams(), title="Back up the studio", next_url=next_url)
    context = {"backups": downloads(), "days": FILES_KEPT_FOR[FOLDER].days}
    if daily.is_laptop():
        context |= {"is_laptop": True, "most_daily": daily.MOST_KEPT, "has_room": daily.has_room()}
    return render_page(request, "studio/server/backup.html", "Backup", context)


@needs(Role.OWNER)
def backup_file(request: HttpRequest, name: str) -> FileResponse:
    if backup := find_backup(name):
        return FileResponse(backup.open(), as_attachment=True, filename=f"{name}.zip")
    raise Http404

"""Restore a backup from a page: an owner's, or the set-up page of a new studio."""

from typing import IO

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.dateformat import format as format_date

from cards.admin.pages import needs, render_page, repeatable
from cards.refusal import Refusal
from cards.services.backup.daily import is_laptop
from cards.services.backup.download import find_backup
from cards.services.backup.restore import restore_while_serving
from cards.services.play.restored_rooms import resume_rooms
from cards.services.roles import Role
from cards.services.server.first_owner import setup_token
from cardstudio import error_pages


# A form that counts once waits for its first answer, and a restore waits for every request: each would wait for the
# other. A repeat does no harm, as it meets the pause, or afterwards the login.
@repeatable
@needs(Role.OWNER)
def restore_page(request: HttpRequest) -> HttpResponse:
    """Of the kept backup that the address names, or else of an upload."""
    if not is_laptop():
        return redirect("studio:backup")
    kept, problem = find_backup(name := request.GET.get("name", "")), ""
    if name and not kept:
        messages.error(request, "That backup has been cleared. Choose another.")
        return redirect("studio:backup")
    if request.method == "POST":
        try:
            if not kept:
                return restore_upload(request)
            with kept.open() as file:
                return _restore(request, file, f"{kept.name}.zip")
        except Refusal as refusal:
            problem = refusal.message
    context = {"backup": kept, "problem": problem}
    return render_page(request, "studio/server/restore.html", "Restore a backup", context, 400 if problem else 200)


def restore_upload(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("backup")
    if not (upload and upload.file):
        raise Refusal("no_file", "Choose the backup's file.")
    return _restore(request, upload.file, str(upload.name))


def _restore(request: HttpRequest, file: IO[bytes], name: str) -> HttpResponse:
    try:
        restored = restore_while_serving(file, name, resume_rooms)
    except Refusal as refusal:
        if refusal.code == "restoring":
            return error_pages.restoring(request)
        raise
    logout(request)
    said = f"The studio is back as it was on {format_date(timezone.localtime(restored.made), 'j F Y, H:i')}."
    if token := setup_token():
        messages.success(request, f"{said} It had no owner yet.")
        return redirect("studio:setup", token)
    messages.success(request, f"{said} Log in as you did then.")
    return redirect("admin:index")

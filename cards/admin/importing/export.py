"""Downloads: of the bank, of a deck, or of whatever a list has selected."""

import tempfile
import uuid
from collections.abc import Callable
from typing import IO, Any

from django import forms
from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from cards.admin.now_or_job import result_url, run_as_job
from cards.admin.pages import deck_or_404, needs, render_page, user_of
from cards.models.decks import Deck
from cards.models.jobs import Job
from cards.refusal import Refusal
from cards.services.importing import export as service
from cards.services.importing.importer import kind_in
from cards.services.jobs import is_quick
from cards.services.pictures.in_deck import count_pictures
from cards.services.roles import Role, role_of

#: Packing a picture takes about as long as writing this many rows.
_ROWS_TO_A_PICTURE = 50


class ExportForm(forms.Form):
    deck = forms.ChoiceField(label="What", required=False)
    format = forms.ChoiceField(label="As", widget=forms.RadioSelect, initial="xlsx")

    def __init__(self, *args: Any, is_editor: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        decks = {"": f"The whole {kind_in(None).noun} bank"} | dict(Deck.objects.values_list("slug", "title"))
        formats = {name: each.label for name, each in service.every_format().items() if is_editor or name != "zip"}
        self.fields["deck"].choices, self.fields["format"].choices = decks, formats  # type: ignore[attr-defined]


def download_items(items: QuerySet[Any], format: str, stem: str) -> FileResponse:
    """Answer a queryset of any kind of content with a file."""
    return _download(lambda out: service.export_items(items, format, out), _filename(stem, format))


def _download(write: Callable[[IO[bytes]], object], filename: str) -> FileResponse:
    out = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    write(out)
    out.seek(0)
    return FileResponse(out, as_attachment=True, filename=filename)


def _filename(stem: str, format: str) -> str:
    extension = service.every_format()[format].extension
    return f"{stem}.{extension}" if extension == format else f"{stem}-{format}.{extension}"


@needs(Role.WRITER)
def export(request: HttpRequest) -> HttpResponseBase:
    user = user_of(request)
    form = ExportForm(
        request.POST or None, is_editor=role_of(user) >= Role.EDITOR, initial={"deck": request.GET.get("deck")}
    )
    if form.is_valid():
        slug, format = form.cleaned_data["deck"], form.cleaned_data["format"]
        deck = deck_or_404(slug) if slug else None
        filename = _filename(slug or f"{kind_in(deck).noun}s", format)
        try:
            service.check_format(format, deck)
        except Refusal as refusal:
            form.add_error("format", refusal.message)
        else:
            # Another program's format leaves things out, which a page must tell.
            pictures = count_pictures(deck) if deck and format == "zip" else 0
            size = service.items_to_export(deck).count() + pictures * _ROWS_TO_A_PICTURE
            if format in service.FORMATS and is_quick(size):
                return _download(lambda out: service.export_deck(deck, format, out), filename)
            params = service.ExportParams(
                deck=slug, format=format, file=f"exports/{uuid.uuid4().hex}", filename=filename
            )
            title, next_url = f"Exporting {filename}", result_url("studio:exported")
            return run_as_job(request, service.export_to_storage, params, title=title, next_url=next_url)
    return render_page(request, "studio/importing/export.html", "Export", {"form": form})


@needs(Role.WRITER)
def exported(request: HttpRequest, job_id: uuid.UUID) -> HttpResponseBase:
    own = Job.objects.filter(user=user_of(request), state=Job.State.DONE, service__endswith=".export_to_storage")
    job = get_object_or_404(own, pk=job_id)
    is_kept = default_storage.exists(job.result["file"])
    if is_kept and "download" in request.GET:
        return FileResponse(
            default_storage.open(job.result["file"]), as_attachment=True, filename=job.params["filename"]
        )
    return render_page(request, "studio/importing/exported.html", "Export", {"job": job, "is_kept": is_kept})

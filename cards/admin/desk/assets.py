"""Pictures and fonts in a form. A file is stored as soon as it is chosen, so a form with an error never loses it."""

import io
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.desk.fields import TemplateWidget
from cards.admin.pages import needs, require
from cards.framing import original_of
from cards.printing.card_corners import find_corners
from cards.printing.pictures import opened
from cards.refusal import Refusal
from cards.services.assets import NAME, has_asset, read_asset
from cards.services.desk.upload_asset import MEDIA_TYPES, upload_asset
from cards.services.pictures.renditions import rendition
from cards.services.roles import Role


def asset_url(name: str) -> str:
    return reverse("studio:asset", args=[name])


class AssetWidget(TemplateWidget):
    template_name = "studio/desk/widgets/asset.html"
    needs_multipart_form = True

    def __init__(self, kind: str, large: bool, of_card: bool) -> None:
        super().__init__()
        self.kind, self.large, self.of_card = kind, large, of_card

    def extras(self, name: str, value: Any) -> dict[str, Any]:
        stored = value if isinstance(value, str) and NAME.fullmatch(original_of(value)) else ""
        shown = {"kind": self.kind, "large": self.large, "size": "phone" if self.large else "small"}
        return shown | {"stored": stored, "of_card": self.of_card, "assets": asset_url("name").removesuffix("name")}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        # The file itself comes only if the form was sent before its upload had finished.
        return files.get(f"{name}_file") or data.get(name)

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return name not in data and f"{name}_file" not in files


class AssetField(forms.Field):
    def __init__(self, kind: str = "picture", large: bool = False, of_card: bool = False, **options: Any) -> None:
        """A `large` picture is what its form is about: it can be framed, but not removed.

        One `of_card` may be a photo of a real card, to be straightened by its corners.
        """
        super().__init__(required=False, widget=AssetWidget(kind, large, of_card), **options)
        self.kind = kind

    def to_python(self, value: Any) -> str:
        if isinstance(value, UploadedFile):
            value.seek(0)
            try:
                return upload_asset(value, self.kind)
            except Refusal as refusal:
                raise forms.ValidationError(refusal.message) from None
        if value and not (has_asset(value) and original_of(value).rpartition(".")[2] in MEDIA_TYPES[self.kind]):
            raise forms.ValidationError(
                f"This {self.kind} is not in the studio's files. Choose it again, or remove it."
            )
        return str(value or "")


@needs(Role.WRITER)
@require_POST
def upload(request: HttpRequest, kind: str) -> HttpResponse:
    if kind == "font":
        require(request, Role.EDITOR)
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        return JsonResponse({"error": "No file came with the upload. Choose it again."}, status=400)
    try:
        name = upload_asset(file, kind)
    except Refusal as refusal:
        return JsonResponse({"error": refusal.message}, status=400)
    return JsonResponse({"name": name, "url": asset_url(name)})


@needs(Role.WRITER)
def _read(request: HttpRequest, name: str) -> HttpResponse:
    types = MEDIA_TYPES["picture"] | MEDIA_TYPES["font"]
    try:
        if "corners" in request.GET:
            with opened(io.BytesIO(read_asset(name))) as photo:
                return JsonResponse({"corners": find_corners(photo)})
        if "size" in request.GET or name != original_of(name):
            return HttpResponse(*rendition(name, request.GET.get("size", "tv")))
        return HttpResponse(read_asset(name), content_type=types[name.rpartition(".")[2]])
    except (Refusal, KeyError):
        raise Http404 from None


def asset(request: HttpRequest, name: str) -> HttpResponseBase:
    response = _read(request, name)
    if response.status_code == 200:
        # The name is the content's hash, so the browser may keep it.
        response["Cache-Control"] = "private, max-age=31536000, immutable"
    return response

"""The search behind the icon picker."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET

from cards.admin.desk.icon_picker import icon_picture
from cards.admin.pages import needs
from cards.kinds.questions.checks.subjects import suggest_icon
from cards.printing.art.icon_words import search_icons
from cards.services.roles import Role
from cards.text import MAX_NAME


@gzip_page
@needs(Role.WRITER)
@require_GET
def find_icons(request: HttpRequest) -> HttpResponse:
    """Those for the word `q`, or the one that suits a category's `name`."""
    if "name" in request.GET:
        names = list(filter(None, [suggest_icon(request.GET["name"][:MAX_NAME])]))
    else:
        names = search_icons(request.GET.get("q", "")[:MAX_NAME])
    return JsonResponse({"icons": [{"name": name, "svg": icon_picture(name)} for name in names]})

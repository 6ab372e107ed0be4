"""What a visitor sees when a request cannot be answered: one plain sentence and a way on."""

from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from cards.language import ENGLISH, catalogue, later, speaking
from cards.play.visitor import language_for

_FOR_GUESTS = ("/play/", "/collect/")


def notice(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """On players' and guests' pages, a title or message that is marked with `later` is translated."""
    with speaking(language_for(request) if request.path.startswith(_FOR_GUESTS) else ENGLISH):
        title, message = map(catalogue().gettext, (title, message))
        context = {"title": title, "message": message, "in_studio": request.path.startswith("/admin/")}
        # Rendered without the request, so that it needs no session or database.
        return HttpResponse(render_to_string("notice.html", context), status=status)


def in_plain_words(request: HttpRequest, details: str, plain: str) -> str:
    """The studio's English `details`, or for a guest who reads another language the `plain` message."""
    return plain if request.path.startswith(_FOR_GUESTS) and language_for(request) != ENGLISH else details


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = later("The request could not be understood. Go back, reload the page and try again.")
    if isinstance(exception, DisallowedHost):
        message = "Card Studio does not answer at this address. Use the one that its host shows you."
        message += " A server for a club needs it as CARDSTUDIO_URL or CARDSTUDIO_PUBLIC_URL."
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        megabytes = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 2**20
        message = f"A form takes at most {megabytes} MB of text and {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields."
        message = in_plain_words(request, message, later("That was too much to send at once."))
    return notice(request, 400, later("That did not work"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return notice(request, 403, "Not for your role", str(exception) or "An owner of this studio can change your role.")


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return notice(
        request, 404, later("Nothing here"), later("The address may be mistyped, or what it led to has been removed.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return notice(
        request, 500, later("Something went wrong"), later("The fault is in Card Studio. The server's log has details.")
    )


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A view that can give back what was typed has a `when_expired`, which must change nothing."""
    if (match := request.resolver_match) and (own_page := getattr(match.func, "when_expired", None)):
        response: HttpResponse = own_page(request, **match.kwargs)
        return response
    message = later("Nothing was changed. Go back, reload the page and try again. Card Studio needs cookies to be on.")
    return notice(request, 403, later("That form has expired"), message)


def restoring(request: HttpRequest) -> HttpResponse:
    """In English, as a deck's language cannot be read meanwhile."""
    message = "A backup is being restored, and nothing else is saved meanwhile. This page goes on by itself."
    context = {"title": "One moment", "message": message, "in_studio": request.path.startswith("/admin/")}
    headers = {"Refresh": "3", "Retry-After": "3", "Cache-Control": "no-store"}
    response = HttpResponse(render_to_string("notice.html", context), status=503, headers=headers)
    # Or Django would log each screen's poll as an error.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def locked_out(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return notice(request, 429, "Too many wrong passwords", f"Wait {minutes} minutes, then try again.")

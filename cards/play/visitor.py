"""Who is asking: a browser is known by an unguessable token in a cookie, and needs no account."""

import re
import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from cards.language import best_language, speaking
from cards.refusal import Refusal
from cards.services.roles import Role, role_of

COOKIE = "cardstudio_device"
_LANGUAGE = "cardstudio.language"
_YEAR = 365 * 24 * 3600
_STATUSES = {
    "stale": 409, "not_allowed": 403, "not_your_move": 403, "no_such_room": 404, "no_such_deck": 404, "too_often": 429,
}  # fmt: skip

View = Callable[..., HttpResponse]


def with_cookie(view: View) -> View:
    """Call the view with the browser's token after the request, giving it one if it has none."""

    @wraps(view)
    def wrapped(request: HttpRequest, **route: Any) -> HttpResponse:
        cookie = request.COOKIES.get(COOKIE, "")
        known = re.fullmatch(r"[0-9a-f]{48}", cookie)
        cookie = cookie if known else secrets.token_hex(24)
        with speaking(language_for(request)):
            response = view(request, cookie, **route)
        if not known or not wants_part(request):
            response.set_cookie(
                COOKIE, cookie, _YEAR, path="/play/", secure=request.is_secure(), httponly=True, samesite="Lax"
            )
        response.headers["Cache-Control"] = "no-store"
        return response

    return wrapped


def speak_to(request: HttpRequest, language: str) -> None:
    """Note the language of the deck that is being visited, for an error page that the request may yet end in."""
    request.META[_LANGUAGE] = language


def language_for(request: HttpRequest) -> str:
    """That of the deck that is being visited, or else the browser's."""
    return str(request.META.get(_LANGUAGE) or best_language(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def is_of_the_studio(request: HttpRequest) -> bool:
    """Those who are logged in may play a deck that is not open yet."""
    return role_of(request.user) >= Role.WRITER


def wants_part(request: HttpRequest) -> bool:
    """Whether a page's script is asking for the part that changes. It names the version that it shows."""
    return "HTTP_X_SHOWING" in request.META


def whole_number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text.strip()) else None


def status_of(refusal: Refusal | None) -> int:
    return _STATUSES.get(refusal.code, 400) if refusal else 200

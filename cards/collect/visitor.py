"""Who is asking, and at which link. A browser is known by an unguessable token in a cookie."""

import re
import secrets
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.collect import words
from cards.kinds.questions.services.collecting.link import collection_at
from cards.kinds.questions.services.collecting.own_entries import Guest
from cards.language import speaking
from cards.play.screen.look import FRONT_PAGE, page_look
from cards.play.visitor import View, address_of, language_for, speak_to

COOKIE = "cardstudio_guest"
_YEAR = 365 * 24 * 3600
#: Where the form's own words are, for a page that cannot take them.
_TYPED = ("text", "answer", "story")
_HEADERS = {
    # Not `no-store`, with which Back would empty the form.
    "Cache-Control": "private, no-cache",
    # The address is the secret. With `no-referrer`, a form would fail the CSRF check.
    "Referrer-Policy": "strict-origin",
    "X-Robots-Tag": "noindex, nofollow",
}


def for_guests(view: View) -> Callable[..., HttpResponse]:
    """Call the view with its `Guest` in place of the link. A form that fails the CSRF check comes with `is_expired`."""

    @wraps(view)
    def wrapped(request: HttpRequest, link: str, **route: Any) -> HttpResponse:
        cookie = request.COOKIES.get(COOKIE, "")
        is_known = re.fullmatch(r"[0-9a-f]{48}", cookie)
        cookie = cookie if is_known else secrets.token_hex(24)
        if collection := collection_at(link):
            guest = Guest(collection, cookie, address_of(request))
            speak_to(request, guest.deck.language)
            with speaking(guest.deck.language):
                response = view(request, guest, **route)
            if not is_known:
                response.set_cookie(
                    COOKIE, cookie, _YEAR, path="/collect/", secure=request.is_secure(), httponly=True, samesite="Lax"
                )
        else:
            with speaking(language_for(request)):
                context = {"problem": words.refused("no_such_link"), "typed": typed_in(request)}
                response = render(request, "collect/gone.html", page_look(FRONT_PAGE) | context, status=404)
        for name, value in _HEADERS.items():
            response[name] = value
        return response

    wrapped.when_expired = partial(wrapped, is_expired=True)  # type: ignore[attr-defined]
    return wrapped


def typed_in(request: HttpRequest) -> list[str]:
    return [text for name in _TYPED if (text := request.POST.get(name, "").strip()[:5000])]

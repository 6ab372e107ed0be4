"""The Phones page, and the bar that every page of the studio has while phones can join."""

from typing import Any

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from cards.admin.pages import needs, render_page
from cards.refusal import Refusal
from cards.services.play.rooms import wake_lobbies
from cards.services.roles import Role
from cards.services.server.phones import PHONES, open_addresses


def phones_context(request: HttpRequest) -> dict[str, Any]:
    return {"phones": PHONES}


@needs(Role.OWNER)
def phones_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        _switch(request)
        back = request.POST.get("back", "")
        return redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else request.path)
    nearby = next((f"http://{address}:{request.get_port()}" for address, _ in open_addresses()), "")
    origin = nearby or settings.PUBLIC_URL or settings.STUDIO_URL
    qr = segno.make_qr(f"{origin}/play/", error="m").png_data_uri(scale=8, border=3) if origin else ""
    context = {"origin": origin, "qr": qr, "is_open": bool(nearby)}
    return render_page(request, "studio/server/phones.html", "Phones", context)


def _switch(request: HttpRequest) -> None:
    try:
        match request.POST.get("do"):
            case "on":
                PHONES.turn_on()
            case "studio_on":
                PHONES.turn_on(studio_too=True)
            case "studio_off":
                PHONES.studio_too = False
            case "off":
                PHONES.turn_off()
    except Refusal as refusal:
        messages.error(request, refusal.message)
    wake_lobbies()


@needs(Role.WRITER)
def arrival(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"on": PHONES.is_on, "arrived": PHONES.has_arrived})

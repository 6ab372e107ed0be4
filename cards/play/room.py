"""A room's pages: a device's own, the table view for a TV, the invitation, the host's tools, and the replay."""

import json
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import wraps
from typing import Any
from urllib.parse import urlencode
from weakref import WeakValueDictionary

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from cards.language import spoken
from cards.play.actions import act
from cards.play.front import front_page
from cards.play.invitation import invitation
from cards.play.poll import poll_address
from cards.play.screen import gathering, table
from cards.play.screen.look import page_look
from cards.play.visitor import (
    View,
    address_of,
    is_of_the_studio,
    speak_to,
    status_of,
    wants_part,
    whole_number,
    with_cookie,
)
from cards.refusal import Refusal
from cards.services.decks.take_snapshot import spec_of
from cards.services.play import host_tools, matches, pace, rooms, seating
from cards.services.play.rooms import Visit

#: A template's name under `play/`, and its context.
Page = tuple[str, dict[str, Any]]
#: A process takes a room's moves in turn: one that lost a race would be made twice, and sleep on the database's lock.
_TURNS: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()


def room_page(build: Callable[..., Page]) -> View:
    """Find the room, do what a POST asks, and answer with the page as it then is, refused or not."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @with_cookie
    @wraps(build)
    def view(request: HttpRequest, cookie: str, code: str, **route: Any) -> HttpResponse:
        is_move = request.method == "POST" and wants_part(request)
        with _TURNS.setdefault(code, threading.Lock()) if is_move else nullcontext():
            try:
                visit = rooms.visit_room(code, cookie, address_of(request))
            except Refusal as lost:
                return front_page(request, cookie, lost)
            speak_to(request, visit.spec.look.language)
            with visit.spec.speaking():
                refusal, thanks = _arrive(request, visit)
        if request.method == "POST" and not (refusal or wants_part(request)):
            return redirect(_after_post(request, visit, thanks))
        with visit.spec.speaking():
            try:
                name, context = build(request, visit, **route)
            except Refusal as error:
                refusal, (name, context) = error, _now(request, visit)
                context["here"] = visit.room.get_absolute_url()
        context |= {"refusal": refusal, "thanks": thanks, "flagged": thanks == "flagged"}
        return _answer(request, visit, name, context)

    return view


def _arrive(request: HttpRequest, visit: Visit) -> tuple[Refusal | None, str]:
    """All that a request writes. Gives its refusal, or its word of thanks."""
    pace.give_back_lost_time(visit)
    if request.method != "POST":
        if not wants_part(request):
            rooms.set_listed(visit, True)
        return None, request.GET.get("thanks", "")
    try:
        return None, act(request, visit)
    except Refusal as refusal:
        visit.reload()
        return refusal, ""


def _after_post(request: HttpRequest, visit: Visit, thanks: str) -> str:
    if request.POST.get("do") == "forget":
        return reverse("play:front")
    back = visit.room.get_absolute_url() if request.POST.get("back") else request.path
    query = urlencode({name: value for name, value in (("side", request.GET.get("side")), ("thanks", thanks)) if value})
    return f"{back}?{query}" if query else back


def _answer(request: HttpRequest, visit: Visit, name: str, context: dict[str, Any]) -> HttpResponse:
    room = visit.room
    match = context.get("match")
    snapshot, choices = (match.snapshot_id, match.options) if match else (room.snapshot_id, room.choices)
    spec, game = spec_of(snapshot), visit.game
    shared = {"room": room, "visit": visit, "title": spec.title, "game": game, "snapshot": snapshot}
    shared |= {"here": request.path, "home": f"/play/{room.code}/", "scene": name, "frame": "play/part.html"}
    with spec.speaking():
        if wants_part(request):
            # The script sends the cookie's token. Masking a new one would cost dozens of system calls.
            shared["csrf_token"] = ""
        else:
            rules = table.rules_of(game, snapshot, json.dumps(choices), spoken())
            shared |= {"frame": "play/room.html", "how_to_play": rules, **page_look(spec.look)}
            # A TV has no form, but its script needs the cookie to ask for a bot's move.
            get_token(request)
        return render(request, f"play/{name}.html", shared | context, status=status_of(context["refusal"]))


def _showing(request: HttpRequest) -> int | None:
    return whole_number(request.META.get("HTTP_X_SHOWING"))


def _now(request: HttpRequest, visit: Visit, *, on_tv: bool = False) -> Page:
    crowd_phone = visit.is_crowd_phone and not on_tv
    polling = {"polls": True, "poll": poll_address(visit, crowd_phone)}
    if visit.room.match is None:
        lobby = gathering.lobby(visit, follows_all=not crowd_phone)
        invited = invitation(request, visit.room) if visit.is_host or on_tv else None
        return "lobby", lobby | polling | {"invitation": invited}
    watching = {} if on_tv else gathering.watching(visit)
    return "game", table.live(visit, _showing(request), crowd_phone=crowd_phone) | watching | polling


@room_page
def own(request: HttpRequest, visit: Visit) -> Page:
    return _now(request, visit)


@room_page
def tv(request: HttpRequest, visit: Visit) -> Page:
    """What a stranger would see, whoever opens it."""
    onlooker = replace(visit, device=None)
    name, context = _now(request, onlooker, on_tv=True)
    return name, context | {"visit": onlooker, "tv": True}


@room_page
def invite(request: HttpRequest, visit: Visit) -> Page:
    context = {"invitation": invitation(request, visit.room), "stuck_minutes": host_tools.STUCK_MINUTES}
    may_join = visit.room.match and seating.takes_latecomers(visit.room)
    return "invite", context | {"games": matches.played_in(visit.room), "may_join": may_join}


@room_page
def host(request: HttpRequest, visit: Visit) -> Page:
    visit.require_host()
    tools = gathering.host_tools(visit, request.GET.get("side", ""), is_of_the_studio(request))
    return "host", tools | {"games": matches.played_in(visit.room)}


@room_page
def replay(request: HttpRequest, visit: Visit, number: int) -> Page:
    match = matches.numbered(visit.room, number)
    # It does not stop at each of a crowd's answers.
    steps = matches.happenings(match, last=match.version)
    at = min(max(whole_number(request.GET.get("step")) or 1, 1), len(steps))
    showing = _showing(request)
    stepped = at > 1 and showing == steps[at - 2].version
    with spec_of(match.snapshot_id).speaking():
        context = table.replayed(match, steps[:at], showing if stepped else None)
    return "replay", context | {"at": at, "steps": len(steps)}

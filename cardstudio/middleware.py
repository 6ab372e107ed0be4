"""What every request passes through."""

import ipaddress
import logging
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.paginator import InvalidPage
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.http.request import split_domain_port
from django.utils import timezone

from cards.admin.browser_defaults import zone_for
from cards.language import later
from cards.refusal import Refusal
from cards.services.deck_gone import blame_deletion, deletion_of, watching_decks
from cards.services.decks.find_deck import deck_named
from cards.services.failures import explain
from cards.services.play.rooms import wake_lobbies
from cards.services.server.phones import PHONES
from cards.services.server_pause import SERVER
from cards.stack_room import with_stack_room
from cardstudio import error_pages

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

_PUBLIC_PATHS = ("/play/", "/collect/", "/static/", "/favicon.ico")
_FORWARDING_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_HOST", "HTTP_X_FORWARDED_PROTO", "HTTP_FORWARDED")
_POLICY = (
    "default-src 'self'; script-src 'self'{}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def health(get_response: Handler) -> Handler:
    """Answer `/health/` whatever host name a monitor uses, and log every other request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path in ("/health", "/health/") and not _is_public(request):
            return _health()
        started = time.perf_counter()
        response = get_response(request)
        # The route's pattern, as a path may hold a one-time link.
        route = request.resolver_match.route if request.resolver_match else "-"
        level = logging.DEBUG if request.method == "GET" and response.status_code < 400 else logging.INFO
        milliseconds = (time.perf_counter() - started) * 1000
        address = request.META.get("REMOTE_ADDR")
        logger.log(level, "%s %s /%s %d %.0f ms", address, request.method, route, response.status_code, milliseconds)
        return response

    return middleware


def _health() -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        logger.exception("The database does not answer.")
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})


def pause_for_restore(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with SERVER.answering() as may_answer:
            if may_answer or request.path.startswith(settings.STATIC_URL):
                return get_response(request)
        return error_pages.restoring(request)

    return middleware


def browsers_time_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_for(request)):
            return get_response(request)

    return middleware


def behind_proxy(get_response: Handler) -> Handler:
    """Put the visitor's own address in REMOTE_ADDR, and keep the studio off the addresses for guests."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.STUDIO_URL or settings.PUBLIC_URL:
            _use_forwarded_address(request)
        if PHONES.is_first_arrival(request):
            wake_lobbies()
        if _is_public(request) and not request.path.startswith(_PUBLIC_PATHS):
            return HttpResponseRedirect("/play/") if request.path in ("/", "/play") else error_pages.not_found(request)
        return get_response(request)

    return middleware


def _use_forwarded_address(request: HttpRequest) -> None:
    # The last entry is the one that our own proxy added; a visitor can make up the others.
    try:
        peer = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
        visitor = ipaddress.ip_address(request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip())
    except ValueError:
        return
    if peer.is_loopback or (settings.STUDIO_URL and peer.is_private):
        request.META["REMOTE_ADDR"] = str(visitor)


def _is_public(request: HttpRequest) -> bool:
    """Whether the request came in on an address for guests, where the studio does not answer."""
    if PHONES.keeps_from_studio(request):
        return True
    if not settings.PUBLIC_URL or settings.PUBLIC_URL == settings.STUDIO_URL:
        return False
    # A tunnel may rewrite Host, but it still says that it forwards.
    if not settings.STUDIO_URL and any(header in request.META for header in _FORWARDING_HEADERS):
        return True
    public_name, public_port = split_domain_port(urlsplit(settings.PUBLIC_URL).netloc)
    is_local = public_name in ("localhost", "127.0.0.1", "[::1]")
    hosts = (split_domain_port(request.META.get(header, "")) for header in ("HTTP_HOST", "HTTP_X_FORWARDED_HOST"))
    return any(name == public_name and (port == public_port or not is_local) for name, port in hosts)


def stack_room(get_response: Handler) -> Handler:
    """For the studio's deep pages. Play's are shallow and many, and making the room would cost them more."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return with_stack_room(get_response, request) if request.path.startswith("/admin/") else get_response(request)

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    # The admin's theme evaluates the expressions in its own attributes.
    strict, studio = _POLICY.format(""), _POLICY.format(" 'unsafe-eval'")

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", studio if request.path.startswith("/admin/") else strict)
        return response

    return middleware


class RefusalPage:
    """Turn a refusal that no view dealt with, a deck's deletion or a full disk into a sentence."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with watching_decks():
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if deleted := blame_deletion(error):
            message = error_pages.in_plain_words(request, deleted.message, later("It has just been deleted."))
            return error_pages.notice(request, 409, later("That deck has gone"), message)
        if isinstance(error, Http404) and (sentence := _deletion_asked_for(request)):
            return error_pages.notice(request, 404, "That deck has gone", sentence)
        if isinstance(error, Refusal):
            return error_pages.notice(request, 400, "That did not work", error.message)
        if isinstance(error, InvalidPage):
            # The theme's search takes its page number on trust.
            return error_pages.not_found(request)
        if refusal := explain(error):
            logger.error("%s", refusal.message)
            message = error_pages.in_plain_words(request, refusal.message, later("Please try again in a moment."))
            return error_pages.notice(request, 507 if refusal.code == "disk_full" else 503, later("Not saved"), message)
        return None


def _deletion_asked_for(request: HttpRequest) -> str | None:
    """For a page of a deck that is under Deleted, which is no business of a guest's."""
    slug = request.resolver_match.kwargs.get("slug") if request.resolver_match else None
    return deletion_of(slug) if slug and request.user.is_staff and not deck_named(slug) else None

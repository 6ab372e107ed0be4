"""The sidebar: what one needs every day, and under More the rest that one's role may enter."""

from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse

from cards.admin.pages import user_of
from cards.admin.studio_parts import Link, studios
from cards.models.decks import Deck
from cards.services.review import own_work
from cards.services.review.review_queue import Queue, count_label
from cards.services.roles import Role, role_of

_HOME = Link("Home", "home", "admin:index", is_main=True)
_REVIEW = Link("Review", "rate_review", "studio:review")
_PEOPLE = Link("People", "group", "studio:people", Role.OWNER)
_DECKS = Link("Decks", "playing_cards", "admin:cards_deck_changelist", also=("/admin/decks/",), is_main=True)
_AFTER_CONTENT = (
    Link("Import", "upload", "studio:import", also=("/admin/imports/",), is_main=True),
    Link("Export", "download", "studio:export"),
    Link("Prints", "print", "studio:prints", Role.EDITOR, also=("/admin/printers/",)),
    Link("Play", "casino", "play:front", is_main=True),
    Link("Phones", "smartphone", "studio:phones", Role.OWNER),
    _REVIEW,
    _PEOPLE,
    Link("Deleted", "restore_from_trash", "studio:deleted"),
    Link("Backup", "cloud_download", "studio:backup", Role.OWNER),
    Link("Background jobs", "hourglass_top", "studio:jobs"),
)
#: A download or a long task leads to these, which is no reason to unfold More.
_PASSED_THROUGH = ("studio:print_run", "studio:job")


def sidebar(request: HttpRequest) -> list[dict[str, Any]]:
    role = role_of(request.user)
    if role < Role.WRITER:
        return []
    review = _item(request, _REVIEW)
    if role >= Role.EDITOR:
        count = sum(waiting(request).values())
    else:
        count, review["title"] = own_work.count_returned(user_of(request)), "My work"
    if count:
        review |= {"badge": count_label(count), "badge_variant": "primary"}
    content = sorted((link for studio in studios() for link in studio.links), key=lambda link: link.role)
    has_team = User.objects.filter(is_active=True).exclude(pk=user_of(request).pk).exists()
    needed = {_REVIEW: has_team or count > 0, _PEOPLE: has_team}
    main: list[dict[str, Any]] = []
    more: list[dict[str, Any]] = []
    for link in (_HOME, _DECKS, *content, *_AFTER_CONTENT):
        if role >= link.role:
            group = main if needed.get(link, link.is_main) else more
            group.append(review if link == _REVIEW else _item(request, link))
    return [{"items": main}, {"title": "More", "items": more, "is_open": any(item["active"] for item in more)}]


def waiting(request: HttpRequest) -> dict[str, int]:
    """The review queue's counts, read once for each request."""
    if "_waiting" not in request.__dict__:
        request.__dict__["_waiting"] = Queue().counts()
    return dict(request.__dict__["_waiting"])


def _item(request: HttpRequest, link: Link) -> dict[str, Any]:
    address = reverse(link.route)
    active = request.path == address if link == _HOME else _place(request).startswith((address, *link.also))
    return {"title": link.title, "icon": link.icon, "link": address, "active": active}


def _place(request: HttpRequest) -> str:
    """A deck's settings, and its own items, stand under that deck's tabs and so under Decks."""
    if request.resolver_match and request.resolver_match.view_name in _PASSED_THROUGH:
        return ""
    model_admin = getattr(request.resolver_match and request.resolver_match.func, "model_admin", None)
    of_a_deck = model_admin and (issubclass(model_admin.model, Deck) or request.GET.get("deck"))
    return "/admin/decks/" if of_a_deck else request.path

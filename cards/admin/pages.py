"""What a page of the studio needs: a role check, the admin's frame, and its deck."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache

from cards.admin.guide import Step
from cards.admin.next_step import next_step
from cards.admin.studio_parts import deck_tabs
from cards.models.decks import Deck
from cards.services.decks.find_deck import deck_named
from cards.services.roles import Role, role_of

View = Callable[..., HttpResponseBase]


def needs(role: Role) -> Callable[[View], View]:
    """Send a guest to the login, and refuse a lesser role."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return redirect_to_login(_page_of(request))
            require(request, role)
            return view(request, *args, **kwargs)

        return never_cache(guarded)

    return decorate


def _page_of(request: HttpRequest) -> str:
    """Where to come back to. The address that a form is sent to may have no page, so it is the form's own."""
    _, here, path = request.headers.get("Referer", "").partition(f"://{request.get_host()}/")
    if request.method == "POST" and here:
        return f"/{path}"
    return request.get_full_path()


def repeatable(view: View) -> View:
    """For a POST that a page sends many times, such as a preview. Any other counts once: see `count_once.py`."""
    view.repeatable = True  # type: ignore[attr-defined]
    return view


def one_time_secret(request: HttpRequest) -> str:
    """For a secret that the answer to a form shows: it is left out of the answer that is kept for a repeat."""
    attempt = getattr(request, "attempt", None)
    return attempt.secret if attempt else ""


def require(request: HttpRequest, role: Role) -> None:
    if role_of(request.user) < role:
        raise PermissionDenied(f"This needs the role of {role.label.lower()}. An owner of this studio can give it.")


def user_of(request: HttpRequest) -> User:
    """In a view behind `needs`."""
    return cast(User, request.user)


def deck_or_404(slug: str) -> Deck:
    if deck := deck_named(slug):
        return deck
    raise Http404


def render_page(
    request: HttpRequest, template: str, title: str, context: dict[str, Any] | None = None, status: int = 200
) -> TemplateResponse:
    """For a template that extends `studio/page.html`. A `deck` in the context adds that deck's tabs."""
    context = admin.site.each_context(request) | {"title": title} | (context or {})
    return TemplateResponse(request, template, with_frame(request, context), status=status)


def with_frame(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """Add what `studio/page.html` reads to an admin page's context."""
    role, deck = role_of(request.user), context.get("deck")
    tabs = deck_tabs(request, deck, context.get("tab", "")) if deck else ()
    # Lazy, as a fragment of a page has no use for it.
    step = SimpleLazyObject(lambda: _step_away(request, deck)) if deck and role >= Role.EDITOR else None
    roles = {"is_editor": role >= Role.EDITOR, "is_owner": role >= Role.OWNER}
    return roles | {"deck_tabs": tabs, "next_step": step} | context


def _step_away(request: HttpRequest, deck: Deck) -> Step | None:
    """The deck's next step, unless this page is one way to take it."""
    if (step := next_step(deck)) is None:
        return None
    addresses = [way.address for way in (step.way, *step.others)]
    if step.stage == "fill":
        addresses.append(deck.definition.kind.studio.list_url())
    if step.stage in ("fill", "finish"):
        # Whoever is about to print is stopped only for drafts and for the check.
        addresses.append(reverse("studio:print", args=[deck.slug]))
    return None if request.path in (address.partition("?")[0] for address in addresses) else step

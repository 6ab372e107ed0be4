"""The owners' page of people and links."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.pages import needs, one_time_secret, render_page, user_of
from cards.admin.people.forms import DUTIES, InviteForm, RoleForm
from cards.refusal import Refusal
from cards.services import people
from cards.services.roles import Role, role_of
from cards.services.server.phones import open_addresses


@needs(Role.OWNER)
def people_page(request: HttpRequest) -> HttpResponse:
    form = InviteForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        secret = people.invite(user_of(request), **form.cleaned_data, secret=one_time_secret(request))
        return _page(request, InviteForm(), secret)
    return _page(request, form)


def _page(request: HttpRequest, form: InviteForm, secret: str = "") -> HttpResponse:
    """A new link is shown in the answer to the request that made it, so that it is stored nowhere."""
    users = User.objects.prefetch_related("groups").order_by("-is_active", Lower("username"))
    context = {
        "form": form,
        "people": [(user, role_of(user)) for user in users],
        "roles": [*((role, role.label) for role in DUTIES), (Role.NONE, "No access")],
        "links": [(link, Role(link.role).label) for link in people.open_links()],
    }
    if secret:
        address = _origin(request) + reverse("studio:join", args=[secret])
        context |= {"new_link": people.link_for(secret), "address": address, "is_local": _is_local(address)}
    return render_page(request, "studio/people/people.html", "People", context)


def _origin(request: HttpRequest) -> str:
    """Where someone at another machine is likeliest to reach the studio."""
    origin = settings.STUDIO_URL or f"{request.scheme}://{request.get_host()}"
    if _is_local(origin) and (addresses := open_addresses(for_studio=True)):
        return f"http://{addresses[0][0]}:{request.get_port()}"
    return origin


def _is_local(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


@needs(Role.OWNER)
@require_POST
def change_role(request: HttpRequest, user_id: int) -> HttpResponse:
    person, form = get_object_or_404(User, pk=user_id), RoleForm(request.POST)
    try:
        if not form.is_valid():
            raise Refusal("no_such_role", "Choose one of the roles.")
        role = form.cleaned_data["role"]
        people.change_role(person, role)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("studio:people")
    messages.success(request, f"{person} now has {f'the role of {role.label.lower()}' if role else 'no access'}.")
    return redirect("admin:index" if person == request.user and role < Role.OWNER else "studio:people")


@needs(Role.OWNER)
@require_POST
def password_link(request: HttpRequest, user_id: int) -> HttpResponse:
    secret = people.offer_new_password(user_of(request), get_object_or_404(User, pk=user_id), one_time_secret(request))
    return _page(request, InviteForm(), secret)


@needs(Role.OWNER)
@require_POST
def cancel_link(request: HttpRequest, link_id: int) -> HttpResponse:
    people.open_links().filter(pk=link_id).delete()
    messages.success(request, "That link no longer works.")
    return redirect("studio:people")

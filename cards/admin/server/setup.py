"""The page behind the one-time link: it makes the first owner, or restores a backup."""

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from cards.admin.pages import repeatable
from cards.admin.people.forms import AccountForm
from cards.admin.server.restore import restore_upload
from cards.refusal import Refusal
from cards.services.server.first_owner import create_first_owner, is_setup_token
from cardstudio import error_pages


@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not is_setup_token(token):
        return _used_up(request)
    form = AccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        user = form.save(commit=False)
        create_first_owner(user)
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
        return redirect("admin:index")
    return _page(request, token, form)


@repeatable
@never_cache
def setup_restore(request: HttpRequest, token: str) -> HttpResponse:
    if not is_setup_token(token):
        return _used_up(request)
    if request.method != "POST":
        return redirect("studio:setup", token)
    try:
        return restore_upload(request)
    except Refusal as refusal:
        return _page(request, token, AccountForm(), refusal.message)


def _page(request: HttpRequest, token: str, form: AccountForm, problem: str = "") -> HttpResponse:
    context = {"title": "Welcome", "token": token, "form": form, "problem": problem}
    return render(request, "studio/server/setup.html", context, status=400 if problem else 200)


def _used_up(request: HttpRequest) -> HttpResponse:
    return error_pages.notice(request, 404, "This link no longer works", "This studio has been set up. Log in instead.")

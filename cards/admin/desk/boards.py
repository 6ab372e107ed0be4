"""The board editor: the spaces in lists, with the board drawn beside them."""

import json
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_POST

from cards.admin.desk.assets import asset_url
from cards.admin.desk.form_page import typing_errors
from cards.admin.pages import deck_or_404, needs, render_page, repeatable, require, user_of
from cards.admin.review.clashes import ClashChecking
from cards.balance.findings import LEVELS
from cards.engine.faults import Fault
from cards.engine.spec import Spec
from cards.models.decks import Deck
from cards.printing.boards.board import board_of
from cards.printing.typeset.fonts import fonts_of
from cards.refusal import Refusal
from cards.services.assets import read_asset
from cards.services.printing.preflight import board_problems
from cards.services.roles import Role
from cards.terms import using

MAX_LABEL = 40


def space_select(colours: dict[Any, Any]) -> forms.Select:
    """Drawn in the colour of the kind of space that is chosen."""
    return forms.Select({"data-colours": json.dumps(colours)})


class BoardForm(ClashChecking, forms.Form):
    """A game's board as a form. It gives the spec that it would save, and that spec's faults."""

    template: str

    def __init__(self, data: Any, deck: Deck) -> None:
        super().__init__(data)
        self.deck = self.instance = deck

    def spec(self) -> Spec:
        """The board as it stands on the page. What cannot be read yet is as it was stored."""
        raise NotImplementedError

    def faults(self) -> list[Fault]:
        raise NotImplementedError

    def save(self, user: User) -> str:
        """Gives anything more that there is to say."""
        raise NotImplementedError

    @property
    def values(self) -> dict[str, Any]:
        """The fields that are valid so far."""
        self.is_valid()
        return self.cleaned_data if self.is_bound else {}


def _form(data: Any, deck: Deck) -> BoardForm:
    if form := deck.definition.studio.board_form:
        with using(deck.terms):
            return form(data, deck)
    raise Http404


def _drawing(form: BoardForm) -> dict[str, Any]:
    spec = form.spec()
    with using(spec.look.terms):
        faults = sorted(form.faults(), key=lambda fault: LEVELS.index(fault.level))
    context: dict[str, Any] = {"errors": typing_errors(form), "faults": faults}
    try:
        # The SVG back end escapes all text.
        drawn = board_of(form.deck.definition.printed.board, spec, fonts_of(spec.look, read_asset))
        context["svg"] = mark_safe(drawn.svg(asset_url=asset_url))
        if not any(fault.level == "error" for fault in context["faults"]):
            context["problems"] = board_problems(spec)
    except Refusal as refusal:
        context["errors"].append(refusal.message)
    return context


@needs(Role.WRITER)
def board(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, _form(None, deck_or_404(slug)))
    require(request, Role.EDITOR)
    with transaction.atomic():
        Deck.objects.select_for_update().filter(slug=slug).first()
        form = _form(request.POST, deck_or_404(slug))
        if form.is_valid() and not any(fault.level == "error" for fault in form.faults()):
            messages.success(request, f"The board is saved. {form.save(user_of(request))}")
            return redirect(request.path)
    return _page(request, form)


def _page(request: HttpRequest, form: BoardForm) -> HttpResponse:
    return render_page(request, form.template, form.deck.title, {"deck": form.deck, "form": form} | _drawing(form))


@repeatable
@needs(Role.EDITOR)
@require_POST
def live_board(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "studio/desk/live/board.html", _drawing(_form(request.POST, deck_or_404(slug))))

"""A guest's two pages: the form for a new question, and one of their own as a card."""

import logging
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from cards.collect import words
from cards.collect.forms import EntryForm
from cards.collect.visitor import for_guests, typed_in
from cards.kinds.questions.services.collecting import limits
from cards.kinds.questions.services.collecting.own_card import card_errors, card_jpeg
from cards.kinds.questions.services.collecting.own_entries import Guest, categories_on_offer, own_entries, own_entry
from cards.kinds.questions.services.collecting.send_entry import change_entry, send_entry, withdraw_entry
from cards.play.screen.look import icon_tag, page_look, tint
from cards.printing.pictures import STORED_SIDE
from cards.refusal import Refusal
from cards.services.failures import explain
from cards.services.printing.card_preview import SIDES

logger = logging.getLogger(__name__)

_STATUSES = {"expired": 403, "too_often": 429, "closed": 409, "too_late": 409, "not_saved": 503}


@for_guests
def write(request: HttpRequest, guest: Guest, is_expired: bool = False) -> HttpResponse:
    entries = own_entries(guest)
    form, problem = _form(request, guest, {"contributor": entries[0].sent.contributor} if entries else {}), ""

    def send() -> str:
        return send_entry(guest, form.sent, request.FILES.get("photo")).get_absolute_url() + "?sent"

    if is_expired or form.is_valid():
        if isinstance(outcome := _attempt(send, is_expired), HttpResponse):
            return outcome
        problem = outcome
    return _page(request, guest, "collect/write.html", form, problem, {"entries": entries})


@for_guests
def entry(request: HttpRequest, guest: Guest, number: int, is_expired: bool = False) -> HttpResponse:
    if not (own := own_entry(guest, number)):
        return _not_theirs(request, guest, is_expired)
    form, problem = _form(request, guest, asdict(own.sent)), ""

    def change() -> str:
        keep_photo = not form.cleaned_data["remove_photo"]
        change_entry(guest, number, form.sent, request.FILES.get("photo"), keep_photo=keep_photo)
        return f"{request.path}?sent"

    if is_expired or form.is_valid():
        if isinstance(outcome := _attempt(change, is_expired), HttpResponse):
            return outcome
        problem = outcome
    context: dict[str, Any] = {
        "entry": own,
        "entries": own_entries(guest),
        "card_errors": card_errors(guest.deck, own.sent),
    }
    context["signature"] = format_html("<bdi>{}</bdi>", own.sent.contributor)
    return _page(request, guest, "collect/entry.html", form, problem, context)


@for_guests
@require_POST
def withdraw(request: HttpRequest, guest: Guest, number: int, is_expired: bool = False) -> HttpResponse:
    if not own_entry(guest, number):
        return _not_theirs(request, guest, is_expired)

    def take_back() -> str:
        withdraw_entry(guest, number)
        return f"{guest.collection.get_absolute_url()}?withdrawn"

    outcome = _attempt(take_back, is_expired)
    return outcome if isinstance(outcome, HttpResponse) else _notice(request, guest, outcome)


@for_guests
def card(request: HttpRequest, guest: Guest, number: int, side: str, is_expired: bool = False) -> HttpResponse:
    if side not in SIDES:
        raise Http404
    if is_expired or not (own := own_entry(guest, number)):
        return _not_theirs(request, guest, is_expired)
    return HttpResponse(card_jpeg(guest.deck, own.sent, side), "image/jpeg")


def _form(request: HttpRequest, guest: Guest, initial: dict[str, Any]) -> EntryForm:
    sent = request.POST if request.method == "POST" else None
    return EntryForm(list(categories_on_offer(guest.deck)), sent, initial=initial)


def _attempt(do: Callable[[], str], is_expired: bool) -> HttpResponse | str:
    """A redirect to the address that `do` gives, or the code of what went wrong."""
    if is_expired:
        return "expired"
    try:
        return redirect(do())
    except Refusal as refusal:
        return refusal.code
    except (DatabaseError, OSError) as error:
        # A full disk or a busy database. Its own sentence is for the studio's people.
        if not (cause := explain(error)):
            raise
        logger.error("%s", cause.message)
        return "not_saved"


def _not_theirs(request: HttpRequest, guest: Guest, is_expired: bool) -> HttpResponse:
    """The same whether it is another's, withdrawn or never was. Guests pass on the address that they are at."""
    if is_expired or typed_in(request):
        return _notice(request, guest, "expired" if is_expired else "too_late")
    return redirect(guest.collection)


def _notice(request: HttpRequest, guest: Guest, problem: str) -> HttpResponse:
    return render(request, "collect/gone.html", _frame(request, guest, problem), status=_STATUSES.get(problem, 400))


def _frame(request: HttpRequest, guest: Guest, problem: str) -> dict[str, Any]:
    """A template gets these few values of the deck, and never the deck."""
    return page_look(guest.deck.look) | {
        "title": guest.deck.title,
        "greeting": guest.collection.greeting,
        "is_open": guest.collection.is_open,
        "link": guest.collection.link,
        "problem": problem and words.refused(problem),
        "typed": typed_in(request),
    }


def _page(
    request: HttpRequest, guest: Guest, template: str, form: EntryForm, problem: str, context: dict[str, Any]
) -> HttpResponse:
    chosen = str(form["row"].value()) if "row" in form.fields else ""
    context |= {
        "form": form,
        "rows": [(row, tint(row.colour), icon_tag(row.icon), str(row.pk) == chosen) for row in form.rows],
        "photo_was_lost": "photo" in request.FILES,
        "photo": {"side": STORED_SIDE, "bytes": limits.MOST_PHOTO_BYTES, "too_big": words.refused("picture_too_large")},
    }
    status = _STATUSES.get(problem, 400) if form.is_bound else 200
    return render(request, template, _frame(request, guest, problem) | context, status=status)

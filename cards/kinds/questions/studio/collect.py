"""A deck's Collect tab: its link for guests, who has sent how many, and approving what waits."""

from typing import Any

import segno
from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.confirm_effects import write_if_agreed
from cards.admin.pages import needs, render_page, user_of
from cards.admin.review.addresses import form_url
from cards.ids import parse_ids
from cards.kinds.questions.services.collecting import limits, link, received
from cards.kinds.questions.services.deal import coverage
from cards.models.collecting import Collection
from cards.models.trivia import TriviaDeck
from cards.play.invitation import origins
from cards.refusal import Refusal
from cards.services.review.review_queue import Entry
from cards.services.roles import Role
from cards.text import counted

_ON_A_PAGE = 100


@needs(Role.EDITOR)
def collect(request: HttpRequest, slug: str) -> HttpResponse:
    deck, status = get_object_or_404(TriviaDeck, slug=slug), 200
    if request.method == "POST":
        try:
            messages.success(request, _do(request, deck))
            return redirect(request.get_full_path())
        except Refusal as refusal:
            messages.error(request, refusal.message)
            status = 409
    collection = link.collection_of(deck)
    greeting = request.POST.get("greeting", collection.greeting if collection else "")
    context = {"deck": deck, "collection": collection, "greeting": greeting, "most_greeting": limits.MOST_GREETING}
    if collection:
        context |= _invitation(request, collection) | _received(request, deck) | {"is_full": link.is_full(collection)}
    return render_page(request, "kinds/questions/collect.html", "Collect", context, status)


def _do(request: HttpRequest, deck: TriviaDeck) -> str:
    do, greeting, shown = (request.POST.get(name, "") for name in ("do", "greeting", "shown"))
    match do:
        case "make":
            link.make_link(deck, greeting)
            return "The link is made."
        case "greet":
            link.set_greeting(deck, greeting, shown)
            return "The greeting is saved."
        case "open" | "close":
            link.set_open(deck, do == "open")
            return "The link is open again." if do == "open" else "The link is closed."
        case "replace":
            link.replace_link(deck, shown)
            return "Here is the new link. The old one no longer works."
    raise Refusal("no_such_action", "Nothing was done. Use one of the page's buttons.")


def _invitation(request: HttpRequest, collection: Collection) -> dict[str, Any]:
    """At the address that play would give, unless the editor picks another."""
    known, asked = origins(request), request.GET.get("at", "")
    origin = asked if asked in known else next(iter(known), "")
    address = (origin or request.build_absolute_uri("/").rstrip("/")) + collection.get_absolute_url()
    return {
        "address": address,
        "origin": origin,
        "is_on_lan": bool(origin) and origin not in (settings.PUBLIC_URL, settings.STUDIO_URL),
        "other_origins": [other for other in known if other != origin],
        "qr": segno.make_qr(address, error="m").png_data_uri(scale=20, border=3) if origin else "",
    }


def _received(request: HttpRequest, deck: TriviaDeck) -> dict[str, Any]:
    page = Paginator(received.waiting(deck), _ON_A_PAGE).get_page(request.GET.get("page"))
    names, row_of = dict(enumerate(deck.categories.values_list("name", flat=True))), coverage(deck)
    twins = received.asked_already(deck, list(page))
    return {
        "page": page,
        "has_twins": bool(twins),
        "waiting": [
            {
                "question": question,
                "stamp": Entry(question).stamp,
                "category": "" if (row := row_of(question.category_id)) is None else names[row],
                "twin": twins.get(question.pk),
                "url": form_url(question, deck=deck.slug),
            }
            for question in page
        ],
        "senders": received.senders(deck),
    }


@needs(Role.EDITOR)
@require_POST
def approve(request: HttpRequest, slug: str) -> HttpResponse:
    deck, back = get_object_or_404(TriviaDeck, slug=slug), reverse("studio:collect", args=[slug])
    stamps = {pk: request.POST.get(f"stamp-{pk}", "") for pk in parse_ids(request.POST.getlist("chosen"))[:_ON_A_PAGE]}
    if not stamps:
        messages.info(request, "Tick the questions to approve first.")
        return redirect(back)
    refusals: list[Refusal] = []

    def write() -> str:
        refusals.extend(received.approve_together(deck, stamps, user_of(request)))
        if len(refusals) == len(stamps):
            raise refusals[0]
        return f"Approved {counted(len(stamps) - len(refusals), 'question')}."

    title, undo_title = f"Approve {counted(len(stamps), 'question')}", "Approved questions from guests"
    try:
        if asking := write_if_agreed(request, write, title=f"{title}?", button=title, back=back, undo_title=undo_title):
            return asking
    except Refusal as refusal:
        refusals = refusals or [refusal]
    for one in refusals:
        messages.error(request, one.message)
    return redirect(back)

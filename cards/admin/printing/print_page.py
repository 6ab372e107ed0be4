"""A deck's print page: the choices, and beside them the first sheet as it will come out."""

from dataclasses import asdict
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from cards.admin.browser_defaults import paper_for
from cards.admin.desk.theme_picker import picture_cards_of
from cards.admin.now_or_job import result_url, run_as_job, run_now_or_as_job
from cards.admin.pages import deck_or_404, needs, render_page
from cards.admin.printing.forms import PrintForm
from cards.admin.printing.found_fonts import font_offer
from cards.admin.printing.past_prints import problem_list, to_result, without_details
from cards.models.decks import Deck
from cards.models.printing import Printer
from cards.printing.printed import Printed
from cards.printing.settings import WITH_CARDS, PrintSettings
from cards.refusal import Refusal
from cards.services.pictures.in_deck import count_pictures
from cards.services.printing.print_as import printable_as, printed_as
from cards.services.printing.print_deck import PrintParams, print_job
from cards.services.printing.print_preview import MOST_TRIED, preview_print
from cards.services.roles import Role
from cards.text import clean

_RECENT = 5


@needs(Role.EDITOR)
def print_page(request: HttpRequest, slug: str) -> HttpResponse:
    deck, refused = deck_or_404(slug), ""
    try:
        printed, game = _asked_game(request, deck)
    except Refusal as refusal:
        if not request.GET.get("as"):
            raise
        messages.error(request, refusal.message)
        return redirect("studio:print", deck.slug)
    if request.method == "POST":
        form = PrintForm(printed, request.POST, deck, game)
        try:
            return _print(request, deck, form.settings(), form.printer_used())
        except Refusal as refusal:
            refused = refusal.message.partition("\n")[0].rstrip(":.") + "."
    else:
        form = PrintForm.like(printed, deck, game, request.GET.dict(), paper_for(request))
    picture_cards_of(form, deck=deck.slug)
    context = {
        "form": form,
        "games": printable_as(deck.game),
        "refused": refused,
        "gift_url": reverse("studio:deck", args=[deck.slug], fragment="id_dedication"),
        "runs": without_details(deck.prints.all())[:_RECENT],
        **_preview(deck, form),
    }
    return render_page(request, "studio/printing/print.html", f"Print {deck.title}", context, 400 if refused else 200)


@needs(Role.EDITOR)
@require_GET
def print_preview(request: HttpRequest, slug: str) -> HttpResponse:
    deck = deck_or_404(slug)
    try:
        printed, game = _asked_game(request, deck)
    except Refusal as refusal:
        return render(request, "studio/printing/preview.html", {"deck": deck, "impossible": refusal.message})
    return render(request, "studio/printing/preview.html", _preview(deck, PrintForm(printed, request.GET, deck, game)))


def _asked_game(request: HttpRequest, deck: Deck) -> tuple[Printed, str]:
    """And its name, which is empty for the deck's own."""
    game = printed_as(deck.game, clean(request.POST.get("as") or request.GET.get("as", "")))
    return game.printed, "" if game.name == deck.game else game.name


def _preview(deck: Deck, form: PrintForm) -> dict[str, Any]:
    try:
        settings = form.settings()
        preview = preview_print(deck, settings)
    except Refusal as refusal:
        return {"deck": deck, "impossible": refusal.message}
    context = {"deck": deck, "preview": preview, "settings": settings, "most_tried": MOST_TRIED}
    crowded = "overflow" in form.fields and any(p.code == "too_long" for p in preview.errors)
    context["can_overflow"] = crowded and settings.part in WITH_CARDS and not settings.may_overflow
    if any(problem.code == "missing_characters" for problem in preview.problems):
        context["font_offer"] = font_offer(deck)
    return context | {"found": problem_list(preview.problems, 30), "can_skip": any(p.item for p in preview.errors)}


def _print(request: HttpRequest, deck: Deck, settings: PrintSettings, printer: Printer | None) -> HttpResponse:
    game = printed_as(deck.game, settings.game)
    params = PrintParams(deck=deck.slug, settings=asdict(settings), printer=printer.pk if printer else None)
    title = f"{game.printed.offered.get(settings.part, 'A print')} of {deck.title}"
    done = result_url("studio:print_made")
    if settings.format != "pdf" or (settings.part not in ("board", "calibration") and count_pictures(deck)):
        return run_as_job(request, print_job, params, title=title, next_url=done)
    items = 0 if settings.part == "board" else game.kind.store.count_in(deck) * settings.copies
    show = partial(to_result, request)
    return run_now_or_as_job(request, print_job, params, items=items, title=title, next_url=done, show=show)

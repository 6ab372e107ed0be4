"""The one page that says what is wrong with a deck."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.balance.links import groups_of, pages_of
from cards.admin.pages import deck_or_404, needs, render_page, user_of
from cards.admin.printing.found_fonts import font_offer
from cards.balance.verdict import PRINT_ERRORS, verdict_of
from cards.models.content import Status
from cards.models.decks import Deck
from cards.models.jobs import Job
from cards.services.balance.check_deck import Checked, CheckParams, health, latest_check, run_check
from cards.services.decks.suited_games import suited_games
from cards.services.decks.take_snapshot import read_deck
from cards.services.roles import Role, role_of
from cards.services.simulation.simulation_summary import Summary, summarise
from cards.tasks import start_job

#: Findings of one code on the deck's page. The rest are a click away.
SHOWN = 5
#: The codes of a simulation's answers on fairness.
_FAIRNESS = ("seats", "colours")


@needs(Role.WRITER)
def check_page(request: HttpRequest, slug: str) -> HttpResponse:
    deck = deck_or_404(slug)
    checked = latest_check(deck)
    context = {"deck": deck, "checked": checked} | (_report(request, deck, checked) if checked else {})
    return render_page(request, "studio/balance/check.html", f"Check: {deck.title}", context)


def _report(request: HttpRequest, deck: Deck, checked: Checked) -> dict[str, Any]:
    report, kind, panel = checked.report, deck.definition.kind, pages_of(deck).panel
    return {
        "report": report,
        "verdict": verdict_of(report),
        "font_offer": any(finding.code in PRINT_ERRORS for finding in report.findings) and font_offer(deck),
        "groups": groups_of(deck, report.findings, SHOWN, editor=role_of(request.user) >= Role.EDITOR),
        "panel": panel and panel(deck, report.figures),
        "charts": list(report.checks.charts(report.figures)),
        "simulation": checked.spec and _conclusive(summarise(deck, checked.spec, checked.snapshot)),
        "games": checked.spec and suited_games(checked.spec),
        "drafts": kind.store.items_in(deck).filter(status=Status.DRAFT).count(),
        "drafts_url": kind.studio.list_url(deck, status=Status.DRAFT),
        "add_url": kind.studio.add_url(deck),
    }


def _conclusive(summary: Summary | None) -> Summary | None:
    """Fairness is told only where an edge is sure and the deck can mend it. The rest is for the simulation's page."""
    if not summary:
        return None
    return replace(summary, answers=[a for a in summary.answers if a.code not in _FAIRNESS or a.level == "warning"])


@needs(Role.WRITER)
@require_POST
def start_check(request: HttpRequest, slug: str) -> HttpResponse:
    deck, user = deck_or_404(slug), user_of(request)
    page = reverse("studio:check", args=[deck.slug])
    under_way = Job.objects.filter(user=user, next_url=page, state__in=(Job.State.WAITING, Job.State.RUNNING))
    job = under_way.first() or start_job(
        run_check, CheckParams(deck=deck.slug), title=f"Checking {deck.title}", user=user, next_url=page
    )
    if "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Redirect": reverse("studio:job", args=[job.id])})
    return redirect("studio:job", job.id)


@needs(Role.WRITER)
def in_play(request: HttpRequest, slug: str) -> HttpResponse:
    """A big deck takes a while to read, so its page asks for this part afterwards."""
    deck = deck_or_404(slug)
    spec = read_deck(deck).spec
    context = {"deck": deck, "simulation": _conclusive(summarise(deck, spec)), "games": suited_games(spec)}
    return render(request, "studio/balance/in_play.html", context | {"is_editor": role_of(request.user) >= Role.EDITOR})


@needs(Role.WRITER)
def health_badge(request: HttpRequest, slug: str) -> HttpResponse:
    deck = deck_or_404(slug)
    checked = latest_check(deck)
    context = {"deck": deck, "health": health([deck])[deck.pk], "outdated": checked and checked.outdated}
    return render(request, "studio/balance/health.html", context | {"settled": True})

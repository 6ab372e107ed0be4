"""The deck builder's page."""

from collections import Counter
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.now_or_job import result_url, run_as_job
from cards.admin.pages import needs, render_page
from cards.ids import parse_id
from cards.kinds.questions.services import library
from cards.kinds.questions.services.another_like import another_like
from cards.kinds.questions.services.arrange_rows import Row, suggested_rows, with_newcomers
from cards.kinds.questions.services.bank_filter import Bank, BankFilter, Survey
from cards.kinds.questions.services.build_deck import BuildParams, run_build
from cards.kinds.questions.services.loosening import LOOSENINGS, loosened, worth_trying
from cards.kinds.questions.services.private_decks import private_decks, set_private
from cards.kinds.questions.studio.builder_forms import USUAL_CARDS, FilterForm, PlanForm, query_for
from cards.models.jobs import Job
from cards.models.trivia import TriviaDeck
from cards.services.roles import Role

_BUILDS = Job.objects.filter(service=f"{run_build.__module__}.{run_build.__name__}", state=Job.State.DONE)
#: Links that start a deck of one decade from the library.
DECADES = [(f"{first}s", f"year_from={first}&year_to={first + 9}&library=on") for first in library.YEARS[::10]]


@needs(Role.EDITOR)
def builder(request: HttpRequest, job_id: UUID | None = None) -> HttpResponse:
    """The filter is in the address. With `job_id` the page shows that build's outcome, and its choices again."""
    job = get_object_or_404(_BUILDS, pk=job_id) if job_id else None
    query = _query_after(job.params, after=job.pk) if job else request.GET
    chooser = FilterForm(query, private := private_decks())
    context: dict[str, Any] = {"chooser": chooser, "job": job, "query": query.urlencode(), "decades": DECADES}
    if chooser.is_valid():
        bank = Bank(chooser.wanted, private)
        survey = bank.survey(chooser.wanted)
        context |= {"matches": len(survey.passed), "costs": survey.cost_lines, "has_undated": survey.costs["undated"]}
        if survey.passed:
            context["plan"], is_kept = _plan(request, chooser, bank, survey)
            if context["plan"].is_valid():
                return _start(request, _params(request, chooser, context["plan"], is_kept))
        else:
            context["wider"] = _wider(chooser, bank, survey)
    kept = {deck.key for deck in private}
    context["decks"] = [(deck, deck.slug in kept) for deck in TriviaDeck.objects.all()]
    return render_page(request, "kinds/questions/builder.html", "Deck builder", context)


@needs(Role.EDITOR)
@require_POST
def build_offer(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """Build what a short build has offered, or else the cards that it could fill."""
    job = get_object_or_404(_BUILDS, pk=job_id)
    offers = {str(number): offer for number, offer in enumerate(job.result.get("offers", []))}
    params = job.params | {"dry_run": False, "may_be_short": True}
    if offer := offers.get(request.POST.get("offer", "")):
        params |= {"filter": offer["filter"], "rows": offer["rows"]}
    return _start(request, params)


@needs(Role.EDITOR)
def build_another(request: HttpRequest, slug: str) -> HttpResponse:
    deck = get_object_or_404(TriviaDeck, slug=slug)
    return redirect(f"{reverse('studio:builder')}?{_query_after(another_like(deck)).urlencode()}")


@needs(Role.EDITOR)
@require_POST
def choose_private(request: HttpRequest) -> HttpResponse:
    """Only a box that was changed counts, so the other decks go on being judged by what they hold."""
    ticked, was = (set(filter(None, map(parse_id, request.POST.getlist(name)))) for name in ("private", "was"))
    changed = TriviaDeck.objects.filter(pk__in=ticked ^ was).values_list("pk", flat=True)
    set_private({pk: pk in ticked for pk in changed})
    messages.success(request, "Saved which decks are private.")
    return redirect("studio:builder")


def _query_after(params: Any, **more: Any) -> QueryDict:
    count = params.get("regroup") or len(params["rows"])
    return query_for(BankFilter(**params["filter"]), rows=count, like=params.get("like"), **more)


def _plan(request: HttpRequest, chooser: FilterForm, bank: Bank, survey: Survey) -> tuple[PlanForm, bool]:
    """With whether its rows are those of an earlier build or deck, and not suggested."""
    chosen, wanted, sizes = chooser.cleaned_data, chooser.wanted, survey.sizes
    job = _BUILDS.filter(pk=chosen["after"]).first() if chosen["after"] else None
    model = TriviaDeck.objects.filter(slug=chosen["like"]).first()
    earlier: Any = job.params if job else another_like(model) if model else {}
    is_kept = not earlier.get("regroup") and len(earlier.get("rows", ())) == chosen["rows"]
    if is_kept:
        newcomers = sizes.keys() - bank.survey(BankFilter(**earlier["filter"])).sizes.keys()
        rows = with_newcomers([Row(**row) for row in earlier["rows"]], sizes, newcomers)
    else:
        rows = suggested_rows(sizes, chosen["rows"])
    title, cards = earlier.get("title") or _title_for(wanted.span), earlier.get("cards", USUAL_CARDS)
    minutes = earlier.get("minutes") or (model.minutes if model else None)
    return PlanForm(request.POST if request.method == "POST" else None, sizes, rows, title, cards, minutes), is_kept


def _title_for(span: range) -> str:
    return f"The {span[0]}s" if len(span) == 10 and span[0] % 10 == 0 and span[0] > 0 else "New deck"


def _wider(chooser: FilterForm, bank: Bank, survey: Survey) -> list[tuple[str, int, str]]:
    """For a filter that nothing passes: the words, the number of questions and the query of each way out."""
    found = []
    for name in worth_trying(chooser.wanted, Counter(survey.costs), 1):
        wider = loosened(chooser.wanted, [name], bank.private)
        if count := len(bank.survey(wider).passed):
            query = query_for(wider, **{key: chooser.cleaned_data[key] for key in ("rows", "like", "after")})
            found.append((LOOSENINGS[name].words, count, query.urlencode()))
    return found


def _params(request: HttpRequest, chooser: FilterForm, plan: PlanForm, is_kept: bool) -> BuildParams:
    return {
        "filter": asdict(chooser.wanted),
        "rows": [asdict(row) for row in plan.rows],
        "regroup": 0 if is_kept or plan.is_rearranged else chooser.cleaned_data["rows"],
        "title": plan.cleaned_data["title"],
        "cards": plan.cleaned_data["cards"],
        "minutes": plan.cleaned_data["minutes"],
        "like": chooser.cleaned_data["like"],
        "dry_run": "dry_run" in request.POST,
    }


def _start(request: HttpRequest, params: BuildParams) -> HttpResponse:
    outcome = result_url("studio:built")
    return run_as_job(request, run_build, params, title=f"Building {params['title']}", next_url=outcome)

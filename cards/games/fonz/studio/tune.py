"""The Tune tab: say what is wanted, read what is offered, and apply it."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.admin.now_or_job import result_url, run_as_job
from cards.admin.outcomes import say_outcome
from cards.admin.pages import deck_or_404, needs, render_page, user_of
from cards.games.fonz.rules.checks import FEWEST_PLAYERS, MOST_PLAYERS, faults
from cards.games.fonz.services import tune_deck
from cards.games.fonz.services.search_jobs import frozen, still_running
from cards.games.fonz.services.tune_deck import Applied, TuneParams, fingerprint, searches_of
from cards.games.fonz.simulation.tuning.search import check_tunable
from cards.games.fonz.simulation.tuning.wishes import GAMES, MINUTES, USUAL_GAMES, Wishes
from cards.ids import parse_ids
from cards.language import ENGLISH
from cards.models.fonz import FonzDeck
from cards.models.jobs import Job
from cards.refusal import Refusal
from cards.services.roles import Role
from cards.text import counted

_MOST_LISTED = 5


class WishesForm(forms.Form):
    minutes = forms.IntegerField(
        label="Minutes for a game",
        min_value=MINUTES[0],
        max_value=MINUTES[1],
        widget=forms.NumberInput({"placeholder": "Any length"}),
    )
    players = forms.IntegerField(label="Players", min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS)
    even_seats = forms.BooleanField(label="Going first is no advantage")
    even_colours = forms.BooleanField(label="Every colour has the same chance")
    sound_cards = forms.BooleanField(label="No card is dead, and none decides the game")
    games = forms.IntegerField(
        label="The most games to play",
        min_value=GAMES[0],
        max_value=GAMES[1],
        help_text=f"{USUAL_GAMES:,} take some minutes. Fewer are quicker, and find only bigger faults.",
    )

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=asdict(Wishes()) | initial)
        for field in self.fields.values():
            field.required = False

    def wishes(self) -> Wishes:
        return Wishes(**{name: value for name, value in self.cleaned_data.items() if value is not None})


@needs(Role.EDITOR)
def tune(request: HttpRequest, slug: str) -> HttpResponse:
    deck = _fonz_deck(slug)
    spec, searches = frozen(deck), searches_of(deck)
    done = list(searches.filter(state=Job.State.DONE)[:_MOST_LISTED])
    running = still_running(searches, user_of(request))
    form = WishesForm(request.POST if request.method == "POST" else None, done[0].result["wishes"] if done else {})
    if form.is_valid():
        try:
            check_tunable(spec, form.wishes())
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            params = TuneParams(deck=deck.pk, title=deck.title, wishes=asdict(form.wishes()))
            address = result_url("studio:tuning", deck.slug)
            return run_as_job(request, tune_deck.tune_job, params, title=f"Tune {deck.title}", next_url=address)
    with spec.speaking(ENGLISH):
        errors = [fault.message for fault in faults(spec) if fault.level == "error"]
    context = {"deck": deck, "form": form, "faults": errors, "running": running, "done": done}
    context |= {"now": fingerprint(spec), "usual_games": USUAL_GAMES}
    return render_page(request, "games/fonz/tune.html", f"Tune {deck.title}", context)


@needs(Role.EDITOR)
def tuning(request: HttpRequest, slug: str, job_id: UUID) -> HttpResponse:
    deck = _fonz_deck(slug)
    if not (job := searches_of(deck).filter(pk=job_id, state=Job.State.DONE).first()):
        messages.info(request, "That search did not finish, or its result is no longer kept. You can tune again.")
        return redirect("studio:tune", deck.slug)
    if request.method == "POST":
        chosen = [number - 1 for number in parse_ids(request.POST.getlist("offer"))]
        try:
            applied = tune_deck.apply_changes(deck, job.result, chosen, user_of(request))
        except Refusal as refusal:
            messages.error(request, refusal.message)
        else:
            say_outcome(request, {"message": _said(deck, applied), "undo": applied.step})
        return redirect(request.path)
    spec = frozen(deck)
    ids = {"", *(card.id for card in spec.cards)}
    made = [change.card in ids and change.made_to(spec) == spec for change in tune_deck.changes_of(job.result)]
    context = {
        "deck": deck,
        "tab": "tune",
        "tuned": job.result,
        "offers": list(zip(job.result["offers"], made, strict=True)),
        "is_current": fingerprint(spec) == job.result["fingerprint"],
        "any_made": any(made),
    }
    return render_page(request, "games/fonz/tuning.html", f"Tuning of {deck.title}", context)


def _fonz_deck(slug: str) -> FonzDeck:
    if isinstance(deck := deck_or_404(slug), FonzDeck):
        return deck
    raise Http404


def _said(deck: FonzDeck, applied: Applied) -> str:
    changes, said = applied.changes, f"Applied {counted(len(applied.changes), 'change')}."
    if not deck.prints.exists():
        return said
    again = ["Print the changed cards again."] * any(change.card for change in changes)
    again += ["Print the board and the rules again."] * any(change.spaces or change.rules for change in changes)
    return " ".join([said, *again])

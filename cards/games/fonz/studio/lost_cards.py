"""Replace lost cards: one page of steps, from the cards that survive to a print of the rest."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from cards.admin.browser_defaults import language_for_new_deck
from cards.admin.now_or_job import run_as_job
from cards.admin.outcomes import say_outcome
from cards.admin.pages import deck_or_404, needs, render_page, user_of
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.spec import FonzSpec, pile_sizes
from cards.games.fonz.services import stand_ins
from cards.games.fonz.services.search_jobs import frozen, still_running
from cards.games.fonz.services.stand_ins import Done, FillParams, fillings_of, starter_spec
from cards.games.fonz.simulation.stand_ins import search
from cards.games.fonz.simulation.stand_ins.pool import is_stand_in, own_cards
from cards.games.fonz.studio.lost_forms import BacksForm, PilesForm, SizeForm, StartForm
from cards.language import ENGLISH
from cards.models.content import Status
from cards.models.fonz import FonzDeck
from cards.models.jobs import Job
from cards.printing.settings import PrintSettings
from cards.printing.shapes import INCH, MM
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.services.history.item_values import save_changes
from cards.services.printing.box_record import last_cards_print
from cards.services.roles import Role
from cards.services.undo.steps import undoable

_TITLE = "Replace lost cards"


@needs(Role.EDITOR)
def start(request: HttpRequest) -> HttpResponse:
    initial = {"title": "My Fonz game", "language": language_for_new_deck(request)}
    form = StartForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            return redirect("studio:lost_cards", form.save(user_of(request)).slug)
        except forms.ValidationError as error:
            form.add_error(None, error)
    return render_page(request, "games/fonz/lost_start.html", _TITLE, {"form": form, "decks": FonzDeck.objects.all()})


@needs(Role.EDITOR)
def lost_cards(request: HttpRequest, slug: str) -> HttpResponse:
    if not isinstance(deck := deck_or_404(slug), FonzDeck):
        raise Http404
    page = _Steps(request, deck)
    steps = {"own": page.own, "fill": page.fill, "apply": page.apply, "backs": page.save_backs, "print": page.print}
    try:
        if (step := steps.get(page.asked)) and (answer := step()):
            return answer
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect(request.path)
    return render_page(request, "games/fonz/lost_cards.html", f"{_TITLE} of {deck.title}", page.context())


class _Steps:
    """Each step answers its own form, or gives None to have the page shown with that form's errors."""

    def __init__(self, request: HttpRequest, deck: FonzDeck) -> None:
        self.request, self.deck, self.spec = request, deck, frozen(deck)
        self.asked = request.POST.get("do", "")
        self.done = fillings_of(deck).filter(state=Job.State.DONE)
        self.latest, self.last_print = self.done.first(), last_cards_print(deck)
        held = pile_sizes(own_cards(self.spec))
        sizes = self.latest.result["sizes"] if self.latest else pile_sizes(starter_spec().cards)
        backs = {"back_picture": deck.back_picture, "second_back_picture": deck.second_back_picture}
        with self.spec.speaking(ENGLISH):
            self.piles = PilesForm(self._sent("fill"), {pile: max(sizes[pile], held[pile]) for pile in held}, held)
            self.backs = BacksForm(self._sent("backs"), request.FILES if self.asked == "backs" else None, initial=backs)
        self.size = SizeForm(self._sent("print"), initial=self._last_size())

    def own(self) -> HttpResponse:
        shown = set(self.request.POST.get("cards", "").split())
        return self._say(stand_ins.mark_owned(self.deck, shown, user_of(self.request)))

    def fill(self) -> HttpResponse | None:
        if not self.piles.is_valid():
            return None
        deck, sizes = self.deck, self.piles.cleaned_data
        try:
            stand_ins.mixer_for(deck, sizes)
        except Refusal as refusal:
            self.piles.add_error(None, refusal.message)
            return None
        params = FillParams(deck=deck.pk, title=deck.title, sizes=sizes, games=search.USUAL_GAMES)
        title, back = f"Choose stand-ins for {deck.title}", f"{self.request.path}#fill"
        return run_as_job(self.request, stand_ins.fill_job, params, title=title, next_url=back)

    def apply(self) -> HttpResponse:
        if not (job := next((job for job in self.done if str(job.pk) == self.request.POST.get("job")), None)):
            raise Refusal("no_such_job", "That choice of stand-ins is no longer kept. Choose again.")
        return self._say(stand_ins.apply_filling(self.deck, job.result, user_of(self.request)))

    def save_backs(self) -> HttpResponse | None:
        if not self.backs.is_valid():
            return None
        user, changed = user_of(self.request), {n: self.backs.cleaned_data[n] for n in self.backs.changed_data}
        with undoable(user, f"Changed the backs of “{self.deck}”") as step:
            lock_deck(self.deck)
            self.deck.refresh_from_db()
            save_changes(self.deck, changed, user, "Photos of the backs")
        return self._say(Done("Saved the backs.", step.id))

    def print(self) -> HttpResponse | None:
        if not self.size.is_valid():
            return None
        which = "changed" if "changed" in self.request.POST else "missing"
        query = {"which": which, "size": "custom", "custom_size": self.size.size}
        return redirect(reverse("studio:print", args=[self.deck.slug], query=query))

    def context(self) -> dict[str, Any]:
        spec, own = self.spec, own_cards(self.spec)
        unmarked = [card for card in own if not card.owned]
        return {
            "deck": self.deck,
            "tab": "content",
            "next_step": None,
            "piles": self.piles,
            "backs": self.backs,
            "size": self.size,
            "entered": sum(card.copies for card in own),
            "unmarked": unmarked,
            "unmarked_copies": sum(card.copies for card in unmarked),
            "blanks": sum(card.kind == "instant" and not card.effects for card in own),
            "drafts": self.deck.cards.filter(status=Status.DRAFT).count(),
            "stand_ins": sum(card.copies for card in spec.cards if is_stand_in(card)),
            "missing": sum(max(card.copies - card.owned, 0) for card in spec.cards),
            "was_printed": bool(self.last_print),
            "running": still_running(fillings_of(self.deck), user_of(self.request)),
        } | (self._result(self.latest, spec) if self.latest else {})

    def _result(self, job: Job, spec: FonzSpec) -> dict[str, Any]:
        chosen = stand_ins.stand_ins_of(job.result)
        with spec.speaking(ENGLISH):
            listed = [(card, card_words(card)) for card in chosen]
        return {
            "job": job,
            "filled": job.result,
            "chosen": listed,
            "chosen_copies": sum(card.copies for card in chosen),
            "is_current": stand_ins.is_current(self.deck, spec, job.result),
            "is_applied": stand_ins.is_applied(spec, job.result),
        }

    def _last_size(self) -> dict[str, str]:
        if not self.last_print:
            return {}
        settings = PrintSettings.from_json(self.last_print.settings)
        unit, name = (INCH, "in") if settings.size.endswith("in") else (MM, "mm")
        return {"width": f"{settings.card.width / unit:g}", "height": f"{settings.card.height / unit:g}", "unit": name}

    def _sent(self, step: str) -> Any:
        return self.request.POST if self.asked == step else None

    def _say(self, done: Done) -> HttpResponse:
        say_outcome(self.request, done._asdict())
        return redirect(self.request.path)

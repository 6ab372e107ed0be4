"""A deck's Quizzes tab: the list of saved quizzes, and one quiz with its rounds."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from cards.admin.browser_defaults import paper_for
from cards.admin.pages import deck_or_404, needs, render_page, require
from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.rules import arrange
from cards.games.quiz.rules.plan import Plan
from cards.games.quiz.services import saved_quizzes
from cards.games.quiz.services.draw_questions import Stock
from cards.games.quiz.services.printing import outdated_parts, printed_name
from cards.games.quiz.studio.forms import NewQuizForm, NewRoundForm
from cards.models.decks import Deck
from cards.models.quiz import MAX_QUIZ_NAME, SavedQuiz
from cards.refusal import Refusal
from cards.services.decks.take_snapshot import read_deck
from cards.services.roles import Role

_MOST_FOUND = 12


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    #: None if the deck no longer plays it.
    question: Question | None
    #: Then its words, unless it has been deleted, and the reason.
    text: str = ""
    why_missing: str = ""


@needs(Role.WRITER)
def quizzes(request: HttpRequest, slug: str) -> HttpResponse:
    deck, spec = _deck_of_questions(slug)
    form, status = NewQuizForm(request.POST if request.method == "POST" else None), 200
    if form.is_bound:
        require(request, Role.EDITOR)
        try:
            values = form.values()
            plan = saved_quizzes.fresh_plan(deck, spec, values["minutes"], secrets.token_hex(8))
            return redirect(saved_quizzes.save_quiz(deck, values["name"], plan))
        except Refusal as refusal:
            messages.error(request, refusal.message)
            status = 400
    listed = [_outline(saved, saved_quizzes.plan_of(saved), spec) for saved in deck.quizzes.select_related("deck")]
    context = {"deck": deck, "form": form, "quizzes": listed}
    return render_page(request, "games/quiz/studio/quizzes.html", "Quizzes", context, status)


@needs(Role.WRITER)
def quiz(request: HttpRequest, slug: str, quiz_id: int) -> HttpResponse:
    stock, status = Stock(*_deck_of_questions(slug)), 200
    if request.method == "POST":
        require(request, Role.EDITOR)
    if (saved := _find(stock.deck, quiz_id)) and request.method == "POST":
        try:
            return redirect(_do(request, saved, stock))
        except Refusal as refusal:
            messages.error(request, refusal.message)
            saved, status = _find(stock.deck, quiz_id), 409 if refusal.code == "stale" else 400
    if saved is None:
        messages.error(request, "That quiz has been deleted.")
        return redirect("studio:quizzes", slug)
    return render_page(request, "games/quiz/studio/quiz.html", saved.name, _page(request, saved, stock), status)


def _deck_of_questions(slug: str) -> tuple[Deck, QuestionDeck]:
    deck = deck_or_404(slug)
    if isinstance(spec := read_deck(deck).spec, QuestionDeck):
        return deck, spec
    raise Http404


def _find(deck: Deck, quiz_id: int) -> SavedQuiz | None:
    return deck.quizzes.filter(pk=quiz_id).first()


def _do(request: HttpRequest, saved: SavedQuiz, stock: Stock) -> str:
    """Gives the address to go on to."""
    sent, here = request.POST, saved.get_absolute_url()
    match sent.get("do"):
        case "rename_quiz":
            saved_quizzes.rename_quiz(saved, sent.get("name", ""), sent.get("shown", ""))
        case "undo":
            saved_quizzes.undo_change(saved, sent.get("version", ""))
        case "delete":
            saved_quizzes.delete_quiz(saved, sent.get("version", ""))
            messages.success(request, f"Deleted the quiz “{saved}”. Its questions stay in the deck.")
            return reverse("studio:quizzes", args=[stock.deck.slug])
        case _:
            before = saved_quizzes.plan_of(saved)
            after = saved_quizzes.change_quiz(saved, stock.spec, _change(request, stock))
            return here + _place_changed(before, after, sent.get("round", ""))
    return here


def _change(request: HttpRequest, stock: Stock) -> Callable[[Plan], Plan]:
    title, id = request.POST.get("round", ""), request.POST.get("question", "")
    changes: dict[str, Callable[[Plan], Plan]] = {
        "up": lambda plan: arrange.move_question(plan, id, -1),
        "down": lambda plan: arrange.move_question(plan, id, 1),
        "swap": lambda plan: stock.swap(plan, id),
        "remove": lambda plan: arrange.remove_question(plan, id),
        "add": lambda plan: stock.add_question(plan, title, id),
        "round_up": lambda plan: arrange.move_round(plan, title, -1),
        "round_down": lambda plan: arrange.move_round(plan, title, 1),
        "rename_round": lambda plan: arrange.rename_round(plan, title, request.POST.get("title", "")),
        "remove_round": lambda plan: arrange.remove_round(plan, title),
        "add_round": lambda plan: stock.add_round(plan, *NewRoundForm(stock, plan, request.POST).chosen()),
    }
    if change := changes.get(request.POST.get("do", "")):
        return change
    raise Refusal("no_such_action", "Nothing was done. Use one of the page's buttons.")


def _place_changed(before: Plan, after: Plan, title: str) -> str:
    """The fragment that brings the page back to the work."""
    for number, each in enumerate(after.rounds, 1):
        if each not in before.rounds or each.title == title:
            return f"#round-{number}"
    return "#tie-break" if after.rounds == before.rounds and after.tie_break != before.tie_break else ""


def _outline(saved: SavedQuiz, plan: Plan, spec: QuestionDeck) -> dict[str, Any]:
    played = plan.within(spec)
    return {
        "quiz": saved,
        "played": played,
        "left_out": len(plan.questions) - len(played.questions),
        "play_url": reverse("play:new", args=[spec.slug], query={"as": "quiz", "quiz": saved.key, "where": "phones"}),
    }


def _page(request: HttpRequest, saved: SavedQuiz, stock: Stock) -> dict[str, Any]:
    plan, spec = saved_quizzes.plan_of(saved), stock.spec
    outline = _outline(saved, plan, spec)
    missing = saved_quizzes.why_missing([id for id in plan.questions if not spec.question(id)])

    def row(id: str) -> Row:
        if id in missing:
            return Row(id, None, str(missing[id][0] or ""), missing[id][1])
        return Row(id, spec.question(id))

    words, sent = request.GET.get("find", ""), request.POST if request.POST.get("do") == "add_round" else None
    found = stock.search(plan, words) if words else []
    return outline | {
        "deck": stock.deck,
        "tab": "quizzes",
        "rounds": [(each, list(map(row, each.questions))) for each in plan.rounds],
        "merged": set(plan.questions) - set(Plan.from_json(saved.plan).questions),
        "tie_break": spec.question(outline["played"].tie_break),
        "outdated": outdated_parts(saved, outline["played"], spec),
        "print_name": printed_name(saved),
        "paper": last_print.settings["paper"] if (last_print := stock.deck.prints.first()) else paper_for(request),
        "searched": request.GET.get("round") if words else None,
        "words": words,
        "found": found[:_MOST_FOUND],
        "more_found": max(len(found) - _MOST_FOUND, 0),
        "round_form": NewRoundForm(stock, plan, sent),
        "longest_name": MAX_QUIZ_NAME,
        "longest_title": arrange.MAX_TITLE,
    }

"""Fitting the board to the deck with one click, from the Board page, a finding or an import's last page."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from cards.admin.balance.findings import go_back
from cards.admin.outcomes import say_outcome
from cards.admin.pages import deck_or_404, needs, user_of
from cards.games.trivia.rules.checks import has_playable_board
from cards.games.trivia.rules.spec import EVENINGS, TriviaSpec
from cards.games.trivia.services.fit_board import fit_deck, fit_for, stock_of
from cards.games.trivia.simulation.fit_words import describe_games, describe_lack
from cards.games.trivia.simulation.trial import rounded_minutes, try_deck
from cards.ids import parse_id
from cards.models.trivia import TriviaDeck
from cards.refusal import Refusal
from cards.services.balance import check_deck
from cards.services.roles import Role
from cards.text import counted


def fit_panel(deck: TriviaDeck, frame: TriviaSpec) -> dict[str, Any]:
    """What the Board page says of the stored board, above its form."""
    stock, said = stock_of(deck), []
    if has_playable_board(frame):
        trial = try_deck(frame, stock)
        minutes = rounded_minutes(trial.minutes)
        said.append(describe_games(trial) if all(stock.sizes) else f"A game will take about {minutes} minutes.")
    if frame.categories and any(lacking := fit_for(deck, stock=stock).lacking):
        said.append(f"For {deck.minutes} minutes without repeats, add {describe_lack(lacking, frame.categories)}.")
    return {"said": said, "evenings": EVENINGS, "follows": deck.board_follows}


def _back(request: HttpRequest, deck: TriviaDeck) -> HttpResponse:
    if "finding" in request.POST:
        return go_back(request, deck)
    asked = request.POST.get("back", "")
    is_ours = asked.startswith("/") and asked.isprintable() and url_has_allowed_host_and_scheme(asked, None)
    return redirect(asked) if is_ours else redirect("studio:board", deck.slug)


@needs(Role.EDITOR)
@require_POST
def fit(request: HttpRequest, slug: str) -> HttpResponse:
    deck = deck_or_404(slug)
    if not isinstance(deck, TriviaDeck):
        raise Http404
    back = _back(request, deck)
    try:
        fitted = fit_deck(deck, user_of(request), parse_id(request.POST.get("minutes")))
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return back
    rings = counted(len(fitted.fit.rings), "ring")
    said = [f"The board is fitted, with {rings}." if fitted.is_new else f"This board of {rings} is the best fit."]
    said += [describe_games(fitted.fit)] * deck.memberships.exclude(card=None).exists()
    if fitted.is_new and deck.prints.as_game().exists():
        said.append("Printed cards stay as they are. Print the board and the rules again.")
    if "finding" in request.POST:
        check_deck.strike_off(deck, {request.POST["finding"]})
    say_outcome(request, {"message": " ".join(said), "undo": fitted.step})
    return back

"""The way in: the decks that are open for play, the box for a room's code, and setting up a game."""

from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from cards import games
from cards.language import say_count
from cards.models.decks import Deck
from cards.play.forms import NewGameForm
from cards.play.screen.look import FRONT_PAGE, page_look
from cards.play.visitor import address_of, is_of_the_studio, speak_to, status_of, with_cookie
from cards.refusal import Refusal
from cards.services.decks.suited_games import games_to_offer
from cards.services.play import rooms
from cards.services.play.open_room import open_deck, open_room


@require_safe
@with_cookie
def front(request: HttpRequest, cookie: str) -> HttpResponse:
    if "code" not in request.GET:
        return front_page(request, cookie)
    try:
        return redirect(rooms.visit_room(request.GET["code"], cookie, address_of(request)).room)
    except Refusal as refusal:
        return front_page(request, cookie, refusal)


def front_page(request: HttpRequest, cookie: str, refusal: Refusal | None = None) -> HttpResponse:
    decks = [(deck, games_to_offer(deck, at_once=True)) for deck in Deck.objects.filter(open_for_play=True)]
    played = [(room, _since(room.active)) for room in rooms.rooms_of(cookie)]
    context = {"decks": decks, "rooms": played, "refusal": refusal, **page_look(FRONT_PAGE)}
    return render(request, "play/front.html", context, status=status_of(refusal))


def _since(moment: datetime) -> str:
    minutes = max(int((timezone.now() - moment).total_seconds() // 60), 0)
    if minutes < 60:
        return say_count(minutes, "{n} minute ago", "{n} minutes ago")
    if minutes < 24 * 60:
        return say_count(minutes // 60, "{n} hour ago", "{n} hours ago")
    return say_count(minutes // (24 * 60), "{n} day ago", "{n} days ago")


@require_http_methods(["GET", "HEAD", "POST"])
@with_cookie
def new(request: HttpRequest, cookie: str, slug: str) -> HttpResponse:
    try:
        deck = open_deck(slug, closed_too=is_of_the_studio(request))
        game = games.played_as(deck.game, request.GET.get("as", ""))
        frame = deck.definition.decks.frame(deck)
    except Refusal as closed:
        return front_page(request, cookie, closed)
    speak_to(request, deck.language)
    with frame.speaking():
        try:
            chosen = game.screen.setup.opening(frame, request.GET.dict(), is_of_the_studio(request))
            form = NewGameForm(game, frame, request.POST if request.method == "POST" else None, chosen)
        except Refusal as unsuited:
            return front_page(request, cookie, unsuited)
        if request.GET.get("where") == "phones":
            form.initial["where"] = "phones"
        return _set_up(request, cookie, deck, form)


def _set_up(request: HttpRequest, cookie: str, deck: Deck, form: NewGameForm) -> HttpResponse:
    refusal = None
    if form.is_bound:
        try:
            return redirect(open_room(deck, form.game, form.choices(), form.seats(), cookie, address_of(request)))
        except Refusal as error:
            refusal = error
    context = {"deck": deck, "title": deck.title, "form": form, "games": games_to_offer(deck), "refusal": refusal}
    return render(request, "play/new.html", context | page_look(deck.look), status=status_of(refusal))

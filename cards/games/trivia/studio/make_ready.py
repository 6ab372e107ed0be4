"""The buttons on a deck's settings that give it what a new deck has."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.admin.confirm_effects import write_if_agreed
from cards.admin.pages import deck_or_404, needs, user_of
from cards.games.trivia.services.make_ready import apply_offers, offers
from cards.models.trivia import TriviaDeck
from cards.services.roles import Role


@needs(Role.EDITOR)
@require_POST
def make_ready(request: HttpRequest, slug: str) -> HttpResponse:
    deck = deck_or_404(slug)
    if not isinstance(deck, TriviaDeck):
        raise Http404
    back = reverse("admin:cards_triviadeck_change", args=[deck.pk])
    offer = next((offer for offer in offers(deck) if offer.code == request.POST.get("offer")), None)
    if offer is None:
        messages.info(request, "There is nothing left to do: the deck has changed since that was suggested.")
        return redirect(back)

    def write() -> str:
        apply_offers(deck, [offer.code], user_of(request))
        return offer.gain

    # Only cards that have been printed are worth a second question.
    announced, done = not deck.prints.as_game().exists(), f"{offer.title} in “{deck}”"
    asking = write_if_agreed(
        request, write, title=f"{offer.title}?", button=offer.title, back=back, undo_title=done, announced=announced
    )
    return asking or redirect(back)

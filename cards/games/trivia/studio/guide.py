"""The way to a game that is a present."""

from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Step, Way
from cards.models.decks import Deck


class TriviaGuide(Guide):
    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        ways = [
            Way("Start a deck", reverse("studio:new_deck")),
            Way("Use ready questions", reverse("studio:builder")),
        ]
        yield Start(1, "Make a game for someone", "redeem", "A board game about them, or about their years.", ways)

    def own_steps(self, usual: Mapping[Deck, Step]) -> dict[Deck, Step]:
        return {
            deck: step._replace(others=[*step.others, _dedicating(deck)])
            for deck, step in usual.items()
            if step.stage == "finish" and not deck.dedication
        }


def _dedicating(deck: Deck) -> Way:
    return Way("Add a dedication", f"{reverse('studio:deck', args=[deck.slug])}#id_dedication")

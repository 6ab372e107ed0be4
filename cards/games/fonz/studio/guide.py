"""The ways to mend a Fonz game, or to give it another theme."""

from collections.abc import Iterator, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Way
from cards.models.decks import Deck


class FonzGuide(Guide):
    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        ways = [
            Way("Give it a new theme", reverse("studio:new_deck", query={"kind": "fonz"})),
        ]
        about = "Replace what your box has lost, or set the game somewhere else."
        yield Start(4, "Mend or re-theme a Fonz game", "style", about, ways)

"""The ways to mend a Fonz game, or to give it another theme."""

from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Step, Way
from cards.models.decks import Deck
from cards.models.fonz import FonzCard


class FonzGuide(Guide):
    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        ways = [
            Way("Replace lost cards", reverse("studio:lost_cards_start")),
            Way("Give it a new theme", reverse("studio:new_deck", query={"kind": "fonz"})),
        ]
        about = "Replace what your box has lost, or set the game somewhere else."
        yield Start(4, "Mend or re-theme a Fonz game", "style", about, ways)

    def own_steps(self, usual: Mapping[Deck, Step]) -> dict[Deck, Step]:
        """Whoever owns some of the cards has come for the rest, and not to print the whole game."""
        owned = FonzCard.objects.filter(deck__in=[deck.pk for deck in usual], owned__gt=0)
        mended, steps = set(owned.order_by().values_list("deck", flat=True).distinct()), {}
        for deck, step in usual.items():
            way = Way("Replace lost cards", reverse("studio:lost_cards", args=[deck.slug]))
            if deck.pk in mended and step.stage != "approve":
                steps[deck] = Step("finish" if step.stage == "finish" else "fill", way)
            elif step.stage == "fill" and deck.game == "fonz":
                steps[deck] = step._replace(others=[*step.others, way])
        return steps

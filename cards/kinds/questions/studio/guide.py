"""The ways in which questions come into a deck."""

from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Step, Way
from cards.models.decks import Deck


class QuestionGuide(Guide):
    enough = 30

    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        about = "From a spreadsheet, a document or pasted text."
        yield Start(3, "Bring my questions", "upload", about, [Way("Import them", reverse("studio:import"))])

    def own_steps(self, usual: Mapping[Deck, Step]) -> dict[Deck, Step]:
        return {
            deck: step._replace(others=[*_ways_to_fill(deck), *step.others])
            for deck, step in usual.items()
            if step.stage == "fill"
        }


def _ways_to_fill(deck: Deck) -> Iterator[Way]:
    yield Way("Ask friends", reverse("studio:collect", args=[deck.slug]))
    yield Way("Add photos", reverse("studio:photos", args=[deck.slug]))

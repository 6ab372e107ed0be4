"""The ways in which questions come into a deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Step, Way
from cards.kinds.questions.services.photo_drafts import unwritten
from cards.models.decks import Deck
from cards.text import counted


class QuestionGuide(Guide):
    enough = 30

    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        about = "From a spreadsheet, a document or pasted text."
        yield Start(3, "Bring my questions", "upload", about, [Way("Import them", reverse("studio:import"))])

    def own_steps(self, usual: Mapping[Deck, Step]) -> dict[Deck, Step]:
        """A photo that has no question yet is a draft, but there is nothing in it to review."""
        photos, steps = Counter(unwritten(*usual).values_list("memberships__deck", flat=True)), {}
        for deck, step in usual.items():
            if photos[deck.pk]:
                label = f"Write about {counted(photos[deck.pk], 'photo')}"
                steps[deck] = Step("approve", Way(label, reverse("studio:photos", args=[deck.slug])))
            elif step.stage == "fill":
                steps[deck] = step._replace(others=[*_ways_to_fill(deck), *step.others])
        return steps


def _ways_to_fill(deck: Deck) -> Iterator[Way]:
    yield Way("Ask friends", reverse("studio:collect", args=[deck.slug]))
    yield Way("Add photos", reverse("studio:photos", args=[deck.slug]))
    yield Way("Fill from the library", reverse("studio:fill_from_library", args=[deck.slug]))

"""The way to a quiz night."""

from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from cards.admin.guide import Guide, Start, Step, Way
from cards.games.quiz.services.printing import DEFAULT
from cards.games.quiz.services.saved_quizzes import quiz_named
from cards.models.decks import Deck
from cards.models.printing import PrintRun
from cards.models.quiz import SavedQuiz
from cards.text import shortened

_MOST_DECKS = 2


class QuizGuide(Guide):
    def starts(self, decks: Sequence[Deck]) -> Iterator[Start]:
        newest = sorted(decks, key=lambda deck: -deck.pk)[:_MOST_DECKS]
        ways = [
            Way(f"From {shortened(deck.title, 24)}", reverse("studio:quizzes", args=[deck.slug])) for deck in newest
        ]
        ways.append(Way("Pick a decade", reverse("studio:builder")))
        yield Start(2, "Run a quiz", "mic", "On a TV and phones, or on paper.", ways)

    def own_steps(self, usual: Mapping[Deck, Step]) -> dict[Deck, Step]:
        """Whoever has planned a quiz has come for that, and needs no board."""
        saved = SavedQuiz.objects.filter(deck__in=list(usual)).select_related("deck").order_by("pk")
        newest = {quiz.deck_id: quiz for quiz in saved}
        steps = {}
        for deck, step in usual.items():
            if (quiz := newest.get(deck.pk)) and step.stage != "approve":
                steps[deck] = Step("finish", Way(f"Run “{shortened(quiz.name, 24)}”", quiz.get_absolute_url()))
            elif step.stage == "finish":
                planning = Way("Plan a quiz", reverse("studio:quizzes", args=[deck.slug]))
                steps[deck] = step._replace(others=[*step.others, planning])
        return steps

    def ways_back(self, run: PrintRun) -> Iterator[Way]:
        if run.deck and run.settings.get("game") == "quiz":
            name = run.settings.get("own", {}).get("quiz") or DEFAULT
            if quiz := quiz_named(run.deck, name):
                yield Way(f"Back to “{shortened(quiz.name, 24)}”", quiz.get_absolute_url())

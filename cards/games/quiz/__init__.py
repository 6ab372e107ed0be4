"""Quiz night: everyone answers every question at once, on phones or on paper."""

from cards.games.definition import Definition
from cards.kinds.questions import QUESTIONS
from cards.language import later

GAME = Definition(
    name="quiz",
    title=later("Quiz night"),
    kind=QUESTIONS,
    rulebook="cards.games.quiz.rules.rulebook.RULEBOOK",
    screen="cards.games.quiz.screen.screen.SCREEN",
    simulation="cards.games.quiz.simulation.simulator.QuizSimulator",
    printed="cards.games.quiz.printed.PRINTED",
    saved="cards.games.quiz.services.with_deck.SAVED",
    studio="cards.games.quiz.studio.part.STUDIO",
)

"""The 90's Game: trivia with years and categories, on rings."""

from cards.games.definition import Definition
from cards.kinds.questions import QUESTIONS
from cards.language import later

GAME = Definition(
    name="trivia",
    title=later("The 90's Game"),
    kind=QUESTIONS,
    rulebook="cards.games.trivia.rules.rulebook.RULEBOOK",
    screen="cards.games.trivia.screen.screen.SCREEN",
    histories="cards.games.trivia.services.histories.HISTORIES",
    decks="cards.games.trivia.services.decks.DECKS",
    spec="cards.games.trivia.rules.spec.TriviaSpec",
    terms="cards.games.trivia.rules.terms.TERMS",
    checks="cards.games.trivia.checks.part.CHECKS",
    printed="cards.games.trivia.printed.PRINTED",
    simulation="cards.games.trivia.simulation.simulator.TriviaSimulator",
    readiness="cards.games.trivia.services.readiness.READINESS",
    studio="cards.games.trivia.studio.part.STUDIO",
)

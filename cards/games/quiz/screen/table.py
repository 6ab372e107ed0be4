"""A quiz at one step, as anyone may see it."""

from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.views import Asked, QuizScene
from cards.play.screen.screen import Table

QuizTable = Table[QuestionDeck, QuizEvent, QuizScene]


def question_of(spec: QuestionDeck, asked: Asked) -> Question:
    question = spec.question(asked["id"])
    assert question, "A match keeps its snapshot."
    return question

"""The screen of Quiz night."""

from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.views import QuizScene, QuizView
from cards.games.quiz.screen.referee import QuizReferee
from cards.games.quiz.screen.setup import QuizSetup
from cards.play.screen.screen import Screen


class QuizScreen(Screen[QuestionDeck, QuizEvent, QuizScene, QuizView]):
    referee = QuizReferee()
    setup = QuizSetup()
    genre = "Quiz"


SCREEN = QuizScreen()

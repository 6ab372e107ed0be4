"""The screen of Quiz night."""

from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.views import QuizScene, QuizView
from cards.games.quiz.screen.referee import QuizReferee
from cards.play.screen.screen import Screen


class QuizScreen(Screen[QuestionDeck, QuizEvent, QuizScene, QuizView]):
    referee = QuizReferee()
    genre = "Quiz"


SCREEN = QuizScreen()

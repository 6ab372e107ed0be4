"""What Quiz night adds to the studio."""

from django.urls import path

from cards.admin.studio_parts import GameStudio, Tab
from cards.games.quiz.studio import pages
from cards.games.quiz.studio.guide import QuizGuide

STUDIO = GameStudio(
    urls=[
        path("decks/<slug:slug>/quizzes/", pages.quizzes, name="quizzes"),
        path("decks/<slug:slug>/quizzes/<int:quiz_id>/", pages.quiz, name="quiz"),
    ],
    tabs=[Tab("quizzes", "Quizzes", "studio:quizzes", shown="wide")],
    guide=QuizGuide(),
)

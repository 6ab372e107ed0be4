"""The studio's pages for trivia decks."""

from django.urls import path

from cards.admin.studio_parts import GameStudio
from cards.games.trivia.studio import settings  # noqa: F401 (a model admin)
from cards.games.trivia.studio.board import TriviaBoardForm
from cards.games.trivia.studio.find_icons import find_icons
from cards.games.trivia.studio.fit_board import fit
from cards.games.trivia.studio.guide import TriviaGuide
from cards.games.trivia.studio.heat_map import CHECK_PAGES
from cards.games.trivia.studio.make_ready import make_ready
from cards.games.trivia.studio.new_deck import NewTriviaDeckForm, count_fitting

STUDIO = GameStudio(
    urls=[
        path("icons/", find_icons, name="icons"),
        path("new-deck/fitting/", count_fitting, name="count_fitting"),
        path("decks/<slug:slug>/board/fit/", fit, name="fit_board"),
        path("decks/<slug:slug>/make-ready/", make_ready, name="make_ready"),
    ],
    guide=TriviaGuide(),
    new_deck_form=NewTriviaDeckForm,
    board_form=TriviaBoardForm,
    check=CHECK_PAGES,
)

"""Start a deck that is ready to write for: its categories, board and look are all set in one step."""

import random
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from cards.engine.look import theme_for
from cards.games.trivia.rules.spec import EVENING
from cards.games.trivia.services.shape_categories import shape_categories
from cards.games.trivia.services.shape_deck import shape_board
from cards.games.trivia.simulation.stock import Stock
from cards.kinds.questions.services.deck_writer import add_questions
from cards.language import ENGLISH
from cards.models.content import Question, Status
from cards.models.trivia import TriviaDeck
from cards.services.decks.deck_document import apply_settings
from cards.text import fold


def start_trivia_deck(
    user: User,
    categories: Sequence[str],
    years: range,
    *,
    fill: bool,
    title: str,
    slug: str,
    theme: str = "",
    language: str = ENGLISH,
    minutes: int = EVENING,
) -> TriviaDeck:
    """Either of `categories` and `years` may be empty. `fill` adds the bank's approved questions that fit the rest."""
    settings = shape_categories(categories)
    settings |= shape_board(Stock.of(len(settings["categories"]), {}), years, minutes)
    deck = TriviaDeck(slug=slug)
    look = {"theme": theme or theme_for(years), "language": language}
    with transaction.atomic():
        apply_settings(settings | {"game": "trivia", "title": title, "look": look}, deck, user)
        if fill:
            ids = list(fitting_questions(categories, years).values_list("pk", flat=True))
            random.shuffle(ids)
            add_questions(deck, ids)
    return deck


def fitting_questions(categories: Sequence[str], years: range) -> QuerySet[Question]:
    """The bank's approved questions of these categories and years. None, if neither is given."""
    fitting = Question.objects.filter(status=Status.APPROVED) if categories or years else Question.objects.none()
    fitting = fitting.filter(category__key__in=[fold(name) for name in categories]) if categories else fitting
    return fitting.filter(year__range=(years[0], years[-1])) if years else fitting

"""Saved quizzes in a deck's copy and in its file. Each gets a new link there, so the old one opens only the old."""

from dataclasses import replace
from typing import Any

from cards.games.quiz.rules.arrange import MAX_IN_ROUND, MAX_ROUNDS, MAX_TITLE
from cards.games.quiz.rules.plan import Plan
from cards.games.quiz.services.saved_quizzes import plan_of
from cards.models.decks import Deck
from cards.models.quiz import MAX_QUIZ_NAME
from cards.services.decks.deck_store import require
from cards.services.decks.saved_with_deck import Rename, SavedWithDeck
from cards.text import clean, fold


class SavedQuizzes(SavedWithDeck):
    def to_json(self, deck: Deck, rename: Rename) -> list[Any]:
        return [_renamed(plan_of(quiz), rename).to_json() for quiz in deck.quizzes.order_by("pk")]

    def check(self, saved: Any) -> None:
        require(isinstance(saved, list), "its quizzes are not a list")
        for number, each in enumerate(saved, 1):
            try:
                is_sound = _is_sound(Plan.from_json(each))
            except (KeyError, TypeError, AttributeError):
                is_sound = False
            require(is_sound, f"its saved quiz number {number} cannot be read")

    def store(self, deck: Deck, saved: list[Any], rename: Rename) -> None:
        taken = set(map(fold, deck.quizzes.values_list("name", flat=True))) if saved else set()
        for plan in map(Plan.from_json, saved):
            if fold(plan.name) not in taken:
                taken.add(fold(plan.name))
                deck.quizzes.create(name=plan.name, plan=_renamed(plan, rename).to_json())


def _renamed(plan: Plan, rename: Rename) -> Plan:
    """Without the questions that are not there, or that have become one with an earlier."""
    rounds, asked = [], {""}
    for each in plan.rounds:
        ids = tuple(id for id in dict.fromkeys(map(rename, each.questions)) if id not in asked)
        asked.update(ids)
        rounds.append(replace(each, questions=ids))
    return replace(plan, rounds=tuple(rounds), tie_break=rename(plan.tie_break))


def _is_sound(plan: Plan) -> bool:
    titles, subjects = [each.title for each in plan.rounds], [each.subject for each in plan.rounds]
    texts = [plan.name, plan.tie_break, *titles, *plan.questions, *(s.kind + s.name for s in subjects)]
    return (
        all(isinstance(text, str) and clean(text) == text for text in texts)
        and all(type(year) is int for subject in subjects for year in (subject.first_year, subject.last_year))
        and 0 < len(plan.name) <= MAX_QUIZ_NAME
        and len(set(titles)) == len(titles) <= MAX_ROUNDS
        and all(0 < len(each.title) <= MAX_TITLE and len(each.questions) <= MAX_IN_ROUND for each in plan.rounds)
    )


SAVED = SavedQuizzes()

"""Bots at a quiz of a chosen length, and what the deck has left afterwards."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypedDict

from cards.balance.simulation.chance import Share, Spread, share, spread
from cards.balance.simulation.plan import Plan
from cards.balance.simulation.table import Table
from cards.balance.simulation.tally import Tally
from cards.engine.game import AnyGame
from cards.engine.options import Options
from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules import plan as quizzes
from cards.games.quiz.rules.game import QuizGame
from cards.games.quiz.rules.options import QuizOptions
from cards.refusal import Refusal

MOST_MINUTES = 180


@dataclass(frozen=True)
class QuizPlan(Plan):
    minutes: int = quizzes.USUAL_MINUTES

    def check(self) -> None:
        super().check()
        if not 1 <= self.minutes <= MOST_MINUTES:
            raise Refusal("bad_length", f"A quiz lasts from 1 to {MOST_MINUTES} minutes.")


class QuizFigures(TypedDict):
    questions: int
    rounds: int
    deck_questions: int
    #: The deck has too few questions to fill the minutes that were asked for.
    too_short: bool
    #: Quizzes of this length before one has to repeat a question, and the category in which it does.
    fresh_games: int
    runs_out_first: str
    has_tie_break: bool
    #: Games that ended level on points.
    ties: Share
    #: The winner's points, less those of the next.
    margin: Spread


class QuizTable(Table[QuestionDeck, QuizPlan]):
    pace = (quizzes.QUESTION_SECONDS, 0)

    @cached_property
    def quiz(self) -> quizzes.Plan:
        """One for all the games: to a bot, any question is as hard as another."""
        return quizzes.default_plan(self.spec, self.plan.minutes, self.plan.seed)

    def options(self) -> Options:
        return replace(self.plan.options(QuizOptions), plan=self.quiz.to_json())

    def count_length(self, tally: Tally, game: AnyGame, seconds: int) -> None:
        assert isinstance(game, QuizGame)
        super().count_length(tally, game, seconds + len(game.questions) * quizzes.ROUND_SECONDS)
        best, *others = sorted(game.scores, reverse=True)
        tally["margin"][best - max(others, default=0)] += 1
        tally["ties"][len(game.leaders) > 1] += 1

    def figures(self, tally: Tally) -> QuizFigures:
        spec, ids = self.spec, set(self.quiz.questions)
        held = Counter(spec.categories[question.category].name for question in spec.questions)
        asked = Counter(spec.categories[question.category].name for question in spec.questions if question.id in ids)
        fresh, first = min((held[name] // count, name) for name, count in asked.items())
        return {
            "questions": len(ids),
            "rounds": len(self.quiz.rounds),
            "deck_questions": len(spec.questions),
            "too_short": len(ids) >= len(spec.questions) - 1 and self.quiz.minutes < 0.8 * self.plan.minutes,
            "fresh_games": fresh,
            "runs_out_first": first,
            "has_tie_break": bool(self.quiz.tie_break),
            "ties": share(tally["ties"][True], self.plan.games),
            "margin": spread(tally["margin"]),
        }

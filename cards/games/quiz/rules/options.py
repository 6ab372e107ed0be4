"""What a host chooses before a quiz."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cards.engine.options import Options
from cards.engine.spec import HouseRules
from cards.games.quiz.rules.plan import USUAL_MINUTES

FEWEST_SIDES, MOST_SIDES = 1, 200  # Q1


@dataclass(frozen=True, slots=True)
class QuizRules(HouseRules):
    #: Q5: a further point for the first right answer.
    first_right: bool = False
    #: Q5: a further point for the nearest guess at a question's year.
    nearest_year: bool = False
    #: Q5: each side may double one round.
    jokers: bool = False
    #: Q6: the answers are told when the round is over, as in a pub.
    reveal_by_round: bool = False
    #: A question with wrong options is typed all the same, unless it makes no sense without them.
    always_type: bool = False


@dataclass(frozen=True, slots=True)
class QuizOptions(Options):
    minutes: int = USUAL_MINUTES
    #: A `Plan` as JSON. Without one, the default for `minutes` is played.
    plan: Mapping[str, Any] | None = None

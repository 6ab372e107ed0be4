"""What the engine needs to start, resume and play Before or After."""

from random import Random

from cards.engine.faults import Fault, refuse_errors
from cards.engine.options import Options
from cards.engine.questions import QuestionDeck
from cards.engine.rulebook import Rulebook
from cards.games.timeline.rules import bots
from cards.games.timeline.rules.cards import faults
from cards.games.timeline.rules.game import TimelineGame
from cards.games.timeline.rules.options import (
    FEWEST_SIDES,
    LEAST_GOAL,
    MOST_GOAL,
    MOST_SIDES,
    TimelineOptions,
    TimelineRules,
)
from cards.games.timeline.rules.record import TimelineRecord
from cards.language import say
from cards.refusal import Refusal


class TimelineRulebook(Rulebook[QuestionDeck, TimelineGame]):
    seats = (FEWEST_SIDES, MOST_SIDES)
    game = TimelineGame
    options = TimelineOptions
    record = TimelineRecord()

    def faults(self, spec: QuestionDeck) -> list[Fault]:
        return faults(spec)

    def _check(self, spec: QuestionDeck, options: Options) -> None:
        refuse_errors(faults(spec, options.seats))
        if not LEAST_GOAL <= options.applied_to(TimelineRules()).goal <= MOST_GOAL:
            message = say("The goal is a line of {least} to {most} cards.", least=LEAST_GOAL, most=MOST_GOAL)
            raise Refusal("bad_rule", message)

    def _bot_move(self, game: TimelineGame, seat: int, skill: str, luck: Random) -> str:
        return bots.choose(game, seat, skill, luck)


RULEBOOK = TimelineRulebook()

"""The numbers of Before or After, and what a host chooses before it."""

from dataclasses import dataclass

from cards.engine.options import Options
from cards.engine.spec import HouseRules

FEWEST_SIDES, MOST_SIDES = 1, 10
#: The cards in a line that end the game, the first among them.
GOAL = 10
LEAST_GOAL, MOST_GOAL = 2, 30
#: That end a game played alone.
MISTAKES = 3
#: From the placing until bets close.
BET_SECONDS = 10


@dataclass(frozen=True, slots=True)
class TimelineRules(HouseRules):
    goal: int = GOAL


@dataclass(frozen=True, slots=True)
class TimelineOptions(Options):
    #: All the people share a screen, so they bet after the placing, one after another, with no clock.
    one_screen: bool = False

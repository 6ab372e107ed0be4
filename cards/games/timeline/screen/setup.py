"""What a host may choose before a game of Before or After."""

from dataclasses import replace

from django import forms

from cards.engine.questions import QuestionDeck
from cards.games.definition import Definition
from cards.games.timeline.printed.how_to_play import how_to_play
from cards.games.timeline.rules.options import GOAL
from cards.language import later, say, say_count
from cards.play.screen.setup import Setup, choice_field
from cards.printing.how_to_play import Section
from cards.services.play.choices import Choices

_GOALS = (3, 5, 7, GOAL, 15)


class TimelineSetup(Setup[QuestionDeck]):
    usual = ("opener", "pace")
    up_front = {"goal": later("How long a game?")}

    def fields(self, spec: QuestionDeck, chosen: Choices) -> dict[str, forms.Field]:
        return {"goal": choice_field(say("Length"), {goal: _race_to(goal) for goal in _GOALS}, _goal_in(chosen))}

    def finish(self, spec: QuestionDeck, choices: Choices) -> Choices:
        return replace(choices, rules=choices.rules | {"goal": choices.own.pop("goal")})

    def summary(self, spec: QuestionDeck, choices: Choices) -> list[str]:
        return [_race_to(_goal_in(choices))]

    def how_to_play(self, game: Definition, spec: QuestionDeck, choices: Choices) -> list[Section]:
        return how_to_play(spec, _goal_in(choices))


def _goal_in(choices: Choices) -> int:
    return choices.rules.get("goal", GOAL)


def _race_to(goal: int) -> str:
    return say_count(goal, "To a line of {n} card", "To a line of {n} cards")

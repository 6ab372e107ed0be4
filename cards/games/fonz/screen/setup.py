"""What a host may choose before Happy Days."""

from dataclasses import replace

from django import forms

from cards.engine.options import Options
from cards.games.definition import Definition
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.spec import FonzSpec
from cards.language import later, say, say_as
from cards.play.screen.setup import Setup, choice_field, lengths
from cards.printing.how_to_play import Section
from cards.services.play.choices import Choices


class FonzSetup(Setup[FonzSpec]):
    usual = ("opener", "auto_moves", "pace")
    house_rules = {
        "cancel_only_after_drag": (
            later("{card} only after a {race}"),
            later("It does not save you on any other {nerd}."),
        )
    }
    up_front = {"length": later("How long a game?")}

    def fields(self, spec: FonzSpec, chosen: Choices) -> dict[str, forms.Field]:
        full, least = spec.rules.goal, spec.rules.start_points + 1
        goals = {goal: _first_to(goal) for goal in lengths(full, (0.4, 0.625), least)}
        length = choice_field(say_as("of a game", "Length"), goals, chosen.rules.get("goal", full))
        names = {"card": terms.CANCEL_NERD.label, "race": terms.SHORT_RACE, "nerd": terms.NERD}
        return self.switches(spec.rules, chosen, **names) | {"length": length}

    def finish(self, spec: FonzSpec, choices: Choices) -> Choices:
        return replace(choices, rules=choices.rules | {"goal": choices.own["length"]}, own={})

    def summary(self, spec: FonzSpec, choices: Choices) -> list[str]:
        head_start = [say("A head start for later seats")] if spec.rules.head_start else []
        return [_first_to(choices.rules.get("goal", spec.rules.goal)), *head_start]

    def how_to_play(self, game: Definition, spec: FonzSpec, choices: Choices) -> list[Section]:
        rules = Options(rules=choices.rules).applied_to(spec.rules)
        return super().how_to_play(game, replace(spec, rules=rules), choices)


def _first_to(goal: int) -> str:
    return say("First to {points}", points=terms.POINTS.counted(goal))

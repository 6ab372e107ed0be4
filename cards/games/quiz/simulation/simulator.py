"""The game's `simulation` part: the length of the quiz as a flag and a field, with its table and report."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cards.balance.simulation.inputs import Flag, FormField
from cards.balance.simulation.simulator import Simulator
from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules.options import QuizRules
from cards.games.quiz.simulation.report import QuizReport
from cards.games.quiz.simulation.table import MOST_MINUTES, QuizPlan, QuizTable


class QuizSimulator(Simulator[QuestionDeck, QuizPlan]):
    plan, table, report = QuizPlan, QuizTable, QuizReport
    flags = (Flag("minutes", f"the length to plan for; default: {QuizPlan.minutes}", int, section="rules"),)

    def rules(self, spec: QuestionDeck) -> QuizRules:
        return QuizRules()

    def form_fields(self, spec: QuestionDeck) -> list[FormField]:
        length = FormField("minutes", "Minutes", (1, MOST_MINUTES), initial=QuizPlan.minutes)
        return [*super().form_fields(spec), length]

    def plan_from_form(self, plan: QuizPlan, given: Mapping[str, Any]) -> QuizPlan:
        return replace(super().plan_from_form(plan, given), minutes=given.get("minutes", QuizPlan.minutes))

    def form_from_plan(self, plan: QuizPlan) -> dict[str, Any]:
        return super().form_from_plan(plan) | {"minutes": plan.minutes}

"""The game's `simulation` part."""

from dataclasses import replace

from cards.balance.simulation.inputs import FormField
from cards.balance.simulation.plan import Plan
from cards.balance.simulation.simulator import Simulator
from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.options import TimelineRules
from cards.games.timeline.simulation.report import TimelineReport
from cards.games.timeline.simulation.table import TimelineTable


class TimelineSimulator(Simulator[QuestionDeck, Plan]):
    table, report = TimelineTable, TimelineReport
    quick_turns = 3000

    def rules(self, spec: QuestionDeck) -> TimelineRules:
        return TimelineRules()

    def form_fields(self, spec: QuestionDeck) -> list[FormField]:
        skill, *others = super().form_fields(spec)
        return [replace(skill, help="How well a bot knows the years."), *others]

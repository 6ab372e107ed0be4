"""Before or After: a deck's years, played with no board."""

from cards.games.definition import Definition
from cards.kinds.questions import QUESTIONS
from cards.language import later

GAME = Definition(
    name="timeline",
    title=later("Before or After"),
    kind=QUESTIONS,
    rulebook="cards.games.timeline.rules.rulebook.RULEBOOK",
    printed="cards.games.timeline.printed.PRINTED",
    screen="cards.games.timeline.screen.screen.SCREEN",
    simulation="cards.games.timeline.simulation.simulator.TimelineSimulator",
)

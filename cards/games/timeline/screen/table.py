"""A match of Before or After at one step."""

from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.views import TimelineScene
from cards.play.screen.screen import Table

TimelineTable = Table[QuestionDeck, TimelineEvent, TimelineScene]

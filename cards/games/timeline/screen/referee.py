"""How a match of Before or After is paced, and what the editors learn from it."""

from collections.abc import Iterable

from cards.games.timeline.rules.cards import card_with_id
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.game import TimelineGame
from cards.kinds.questions.services.from_players import flag_question
from cards.kinds.questions.services.last_use import note_use
from cards.services.play.referee import Referee


class TimelineReferee(Referee[TimelineGame, TimelineEvent]):
    pauses = {"drawn": 1.5, "placed": 0.5, "revealed": 4.0}

    def text_to_read(self, game: TimelineGame, event: TimelineEvent) -> str:
        if event["kind"] == "revealed":
            return card_with_id(game.spec, event["outcome"]["id"]).question.story
        return event["text"] if event["kind"] == "drawn" else ""

    def may_void(self, game: TimelineGame, seats: list[int]) -> bool:
        """An opponent. The side itself may only when no other person plays, or it could dodge hard cards."""
        return any(seat != game.turn or game.bots.issuperset(game.others(seat)) for seat in seats)

    def items_shown(self, events: Iterable[TimelineEvent]) -> list[str]:
        shown = []
        for event in events:
            if event["kind"] == "started":
                shown += [card["id"] for seat in event["seats"] for card in seat["line"]]
            elif event["kind"] == "drawn":
                shown.append(event["id"])
        return shown

    def tell_editors(self, events: Iterable[TimelineEvent], undone: bool) -> None:
        if not undone and (shown := self.items_shown(events)):
            note_use("asked", shown)

    def flag(self, item: str, reason: str) -> None:
        flag_question(item, reason)

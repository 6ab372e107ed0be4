"""The screen of Before or After."""

from dataclasses import dataclass

from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.options import MISTAKES
from cards.games.timeline.rules.record import TimelineRecord
from cards.games.timeline.rules.views import TimelineScene, TimelineView
from cards.games.timeline.screen import log, stage
from cards.games.timeline.screen.line import finished_line
from cards.games.timeline.screen.referee import TimelineReferee
from cards.games.timeline.screen.setup import TimelineSetup
from cards.games.timeline.screen.table import TimelineTable
from cards.kinds.questions.screen.card import FAULTY_TEMPLATE
from cards.language import later, say, say_count, say_year
from cards.play.screen.figures import counts, shares
from cards.play.screen.screen import Figure, Screen, Standing

#: Of the sides that share a win, so many have their lines drawn large.
_MOST_FINISHED = 2


@dataclass(frozen=True, slots=True)
class LineStanding(Standing):
    years: tuple[str, ...] = ()
    #: The place among them of the card that has just been won.
    newest: int | None = None
    #: Whether it has bet or passed.
    decided: bool = False
    #: Of a side that plays alone: whether each of its chances is spent.
    chances: tuple[bool, ...] = ()


class TimelineScreen(Screen[QuestionDeck, TimelineEvent, TimelineScene, TimelineView]):
    referee = TimelineReferee()
    setup = TimelineSetup()
    genre = later("Years in order")
    stylesheets = ("cards/games/timeline/table.css",)
    templates = {
        "table": "games/timeline/table.html",
        "card": "games/timeline/card.html",
        "scores": "games/timeline/scores.html",
        "records": "games/timeline/records.html",
        "extras": FAULTY_TEMPLATE,
    }
    log_only = ("started", "turn", "drawn", "sealed", "placed", "revealed", "won")
    told_apart = ("drawn", "revealed")

    card = staticmethod(stage.face_up)
    prompt = staticmethod(stage.prompt)
    waiting = staticmethod(stage.waiting)
    sentence = staticmethod(log.sentence)

    def sound(self, event: TimelineEvent) -> str:
        if event["kind"] == "revealed":
            return "right" if event["outcome"]["right"] else "wrong"
        return {"drawn": "card", "placed": "ding"}.get(event["kind"]) or super().sound(event)

    def headline(self, table: TimelineTable) -> str:
        if len(table.sides) > 1:
            return ""
        return say_count(len(table.scene["seats"][0]["line"]), "A line of {n} card!", "A line of {n} cards!")

    def flag_label(self, event: TimelineEvent) -> str:
        return event["text"] if event["kind"] == "drawn" else ""

    def standing(self, table: TimelineTable, seat: int) -> Standing:
        scene, outcome, alone = table.scene, table.scene["outcome"], len(table.sides) == 1
        line, goal = scene["seats"][seat]["line"], scene["rules"]["goal"]
        return LineStanding(
            str(len(line)),
            0 if alone else min(100, 100 * len(line) // goal),
            seat == scene["turn"],
            detail="" if alone else f"/{goal}",
            years=tuple(say_year(card["year"]) for card in line),
            newest=outcome["place"] if outcome and outcome["taker"] == seat else None,
            decided=seat in scene["decided"],
            chances=tuple(n < scene["seats"][seat]["mistakes"] for n in range(MISTAKES)) if alone else (),
        )

    def context(self, table: TimelineTable) -> dict[str, object]:
        return {"finished": [finished_line(table, seat) for seat in table.scene["winners"][:_MOST_FINISHED]]}

    def figures(self, table: TimelineTable, events: list[TimelineEvent]) -> list[Figure]:
        totals = TimelineRecord().totals(events, len(table.sides))
        betting = [
            (say("Right bets"), shares(totals, "bets_right", "bets")),
            (say("Won by a bet"), counts(totals, "taken")),
        ]
        return [
            (say("Cards in the line"), [str(len(seat["line"])) for seat in table.scene["seats"]]),
            (say("Placed rightly"), shares(totals, "right", "placed")),
            (say("Best run"), counts(totals, "best_run")),
            *betting * (len(table.sides) > 1),
        ]


SCREEN = TimelineScreen()

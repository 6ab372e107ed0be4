"""What can be told from the events of Before or After."""

from collections import Counter

from cards.engine.record import Record
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.views import TimelineScene


class TimelineRecord(Record[TimelineEvent, TimelineScene]):
    OPENING = {"card": "", "gap": None, "outcome": None, "decided": []}

    def follow(self, scene: TimelineScene, event: TimelineEvent) -> None:
        super().follow(scene, event)
        match event["kind"]:
            case "drawn":
                scene["card"], scene["gap"], scene["outcome"] = event["id"], None, None
                scene["left"] -= 1
            case "placed":
                scene["gap"] = event["gap"]
            case "set_aside":
                scene["card"], scene["gap"], scene["decided"] = "", None, []
            case "sealed":
                scene["decided"] = sorted([*scene["decided"], event["seat"]])
            case "left":
                scene["decided"] = [seat for seat in scene["decided"] if seat != event["seat"]]
            case "revealed":
                outcome = scene["outcome"] = event["outcome"]
                scene["decided"] = []
                scene["seats"][event["seat"]]["mistakes"] += not outcome["right"]
                if outcome["taker"] is not None:
                    line = scene["seats"][outcome["taker"]]["line"]
                    line.insert(outcome["place"], {"id": outcome["id"], "year": outcome["year"]})

    def tally(self, total: Counter[str], event: TimelineEvent, totals: list[Counter[str]]) -> None:
        if event["kind"] != "revealed":
            return
        outcome = event["outcome"]
        total["placed"] += 1
        total["right"] += outcome["right"]
        total["run"] = total["run"] + 1 if outcome["right"] else 0
        total["best_run"] = max(total["best_run"], total["run"])
        for seat, gap in outcome["bets"]:
            totals[seat]["bets"] += 1
            totals[seat]["bets_right"] += gap in outcome["right_gaps"]
        if not outcome["right"] and outcome["taker"] is not None:
            totals[outcome["taker"]]["taken"] += 1

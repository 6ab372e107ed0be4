"""What the events of The 90's Game tell: the table at any step, and each side's totals."""

from collections import Counter

from cards.engine.record import Record
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.views import TriviaScene


class TriviaRecord(Record[TriviaEvent, TriviaScene]):
    UNDOABLE = frozenset({"turn", "moved", "answered", "overruled", "promoted", "along_doubted", "along_judged"})

    def follow(self, scene: TriviaScene, event: TriviaEvent) -> None:
        super().follow(scene, event)
        if event["kind"] == "moved" or event["kind"] == "promoted":
            scene["seats"][event["seat"]].update({"ring": event["ring"], "space": event["space"]})
        elif event["kind"] == "answered_along":
            for mark in event["marks"]:
                scene["seats"][mark["seat"]]["along"] += mark["right"]
        elif event["kind"] == "along_judged":
            scene["seats"][event["seat"]]["along"] += event["right"]
        elif event["kind"] == "along_corrected":
            scene["seats"][event["seat"]]["along"] = event["value"]
        elif event["kind"] == "corrected":
            piece = scene["seats"][event["seat"]]
            piece.update(
                {"ring": event["value"] if event["what"] == "ring" else piece["ring"], "space": event["space"]}
            )

    def tally(self, total: Counter[str], event: TriviaEvent, totals: list[Counter[str]]) -> None:
        """Counts turns, asked, right, best_run, calls, calls_right, jumps, free_jumps, `asked:N`, `right:N`."""
        match event["kind"]:
            case "turn":
                total["turns"] += 1
            case "answered":
                total.update(["asked", f"asked:{event['category']}"])
                total.update(["right", f"right:{event['category']}"] * event["right"])
                total["run"] = total["run"] + 1 if event["right"] else 0
                total["best_run"] = max(total["best_run"], total["run"])
            case "called":
                total.update(calls=1, calls_right=int(event["right"]))
            case "promoted":
                total.update(jumps=1, free_jumps=int(event["free"]))

"""A quiz as its events tell it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cards.engine.record import Record
from cards.games.quiz.rules.events import Points, QuizEvent
from cards.games.quiz.rules.views import Marks, QuizScene


class QuizRecord(Record[QuizEvent, QuizScene]):
    OPENING = {"stage": "round", "round": 0, "question": None, "marks": None, "tied": [], "guesses": []}

    def follow(self, scene: QuizScene, event: QuizEvent) -> None:
        super().follow(scene, event)
        seats = scene["seats"]
        match event["kind"]:
            case "round_opened":
                scene.update({"stage": "round", "round": event["round"]})
                for seat in seats:
                    seat["before"] = seat["score"]
            case "joker":
                seats[event["seat"]]["joker"] = event["round"]
            case "on_paper":
                for number, seat in enumerate(seats):
                    seat["paper"] = number in event["seats"]
            case "asked":
                scene.update({"stage": "answer", "question": event["question"], "marks": None})
            case "voided":
                scene.update({"rounds": event["rounds"], "question": None})
            case "closed":
                scene["stage"] = "closed"
            case "marking":
                scene.update({"stage": "mark", "question": event["question"], "marks": None})
            case "revealed":
                scene.update({"stage": "reveal", "question": event["marks"]["question"], "marks": event["marks"]})
                _gain(scene, event["points"])
            case "mended":
                if scene["marks"] and scene["marks"]["index"] == event["marks"]["index"]:
                    scene["marks"] = event["marks"]
                _gain(scene, event["points"])
            case "sheets_wanted":
                scene.update({"stage": "paper", "question": None, "marks": None})
            case "sheets_scored" | "sheet_mended":
                _gain(scene, event["points"])
            case "reconsidered":
                scene.update({"winners": [], "tied": event["tied"]})
            case "standings":
                scene.update({"stage": "standings", "question": None, "marks": None})
            case "corrected":
                seats[event["seat"]]["score"] = event["value"]
            case "tie_break":
                scene.update({"stage": "tie_break", "question": event["question"], "marks": None})
                scene["tied"] = event["seats"]
            case "tie_broken":
                scene["guesses"] = event["guesses"]


@dataclass(slots=True)
class Results:
    #: For each round that has any, the points of each seat.
    rounds: dict[int, Counter[int]] = field(default_factory=dict)
    #: Of each question that was revealed, as last mended.
    marks: dict[int, Marks] = field(default_factory=dict)


def results_of(events: Iterable[QuizEvent]) -> Results:
    results = Results()
    for event in events:
        if event["kind"] == "revealed" or event["kind"] == "mended":
            part, points = event["marks"]["round"], event["points"]
            results.marks[event["marks"]["index"]] = event["marks"]
        elif event["kind"] == "sheets_scored" or event["kind"] == "sheet_mended":
            part, points = event["round"], event["points"]
        else:
            continue
        for seat, gain in points:
            results.rounds.setdefault(part, Counter())[seat] += gain
    return results


def _gain(scene: QuizScene, points: Points) -> None:
    for seat, gain in points:
        scene["seats"][seat]["score"] += gain

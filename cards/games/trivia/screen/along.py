"""What the screens show of answering along."""

from cards.games.trivia.rules.along import prize_winners
from cards.games.trivia.rules.events import AnsweredAlong
from cards.games.trivia.screen.table import TriviaTable
from cards.language import say, say_all, say_count


def points_of(table: TriviaTable, seat: int) -> int:
    return table.scene["seats"][seat].get("along", 0)


def tally(table: TriviaTable, seat: int) -> str:
    """Beside a side's standing."""
    points = points_of(table, seat)
    return say_count(points, "{n} answered along", "{n} answered along") if points else ""


def sentence(table: TriviaTable, event: AnsweredAlong) -> str:
    names = [table.sides[mark["seat"]].name for mark in event["marks"] if mark["right"]]
    if not names:
        return "" if any(mark.get("close") for mark in event["marks"]) else say("Nobody who answered along had it.")
    return say("Right among those who answered along: {names}.", names=say_all(names))


def second_prize(table: TriviaTable) -> str:
    points = [0 if player["away"] else player.get("along", 0) for player in table.scene["seats"]]
    if not (winners := prize_winners(points)):
        return ""
    return say_count(
        max(points),
        "Second prize, for {n} right answer along: {names}",
        "Second prize, for {n} right answers along: {names}",
        names=say_all(table.sides[seat].name for seat in winners),
    )

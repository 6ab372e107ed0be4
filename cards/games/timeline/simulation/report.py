"""What a result says of the cards: how many a game turns up, and whether they run out."""

from cards.balance.charts import Chart, percent
from cards.balance.simulation.chance import Share
from cards.balance.simulation.figures import spread_chart
from cards.balance.simulation.report import Answer, Count, Report
from cards.balance.simulation.result import Result
from cards.games.timeline.simulation.table import TimelineFigures
from cards.text import counted

#: A deck whose games end early more often than this is too small for its table.
_SELDOM = 0.05


class TimelineResult(Result, TimelineFigures):
    pass


class TimelineReport(Report[TimelineResult]):
    heading = "Cards"
    why_capped = "With so few different years, nearly every gap is right."

    def answers(self) -> list[Answer]:
        """A side that plays alone has no seat to be fair to."""
        return [answer for answer in super().answers() if answer.code != "seats" or self.result["players"] > 1]

    def own_answers(self) -> list[Answer]:
        return [self._supply(), self._hardness()]

    def own_counts(self) -> list[Count]:
        return [Count("cards", "Cards", self.result["cards"], "Cards turned up")]

    def own_shares(self) -> dict[str, tuple[str, Share]]:
        return {"ran_out": ("Games that run out of cards", self.result["ran_out"])}

    def own_charts(self) -> list[Chart]:
        return [
            spread_chart("Cards in a game", self.result["cards"], "Cards", "With those that start the lines."),
            spread_chart("The longest line", self.result["longest_line"], "Cards", "When the game ends."),
        ]

    def _supply(self) -> Answer:
        result, ran_out = self.result, self.result["ran_out"]
        text = (
            f"The deck makes {counted(result['deck_cards'], 'card')}, and a game turns up {result['cards']['median']}."
        )
        if result["undated"] or result["given_away"]:
            text += f" Left out: {result['undated']:,} with no year, {result['given_away']:,} with the year given away."
        if ran_out["share"] <= _SELDOM:
            headline = f"Holds {counted(result['fresh_games'], 'fresh game')}"
            return Answer("supply", "Will it run out?", headline, text, "good")
        text += f" When they run out the longest line wins, usually with {result['longest_line']['median']}."
        text += " Add dated questions" + (", lower the goal, or play in teams." if result["players"] > 1 else ".")
        return Answer("supply", "Will it run out?", f"{percent(ran_out['share'])} run out of cards", text)

    def _hardness(self) -> Answer:
        text = "A bot knows each year roughly, and a gap narrows as its line grows."
        if self.result["players"] > 1:
            text += f" {percent(self.result['won_by_bet'])} of cards go to another side's bet."
        return Answer("hardness", "Is it hard?", f"{self.result['kept']:.0%} are placed rightly", text)

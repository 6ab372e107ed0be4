"""What a result says of a quiz: whether the questions last, and how close the finish is."""

from cards.balance.charts import Chart, percent
from cards.balance.simulation.chance import Share
from cards.balance.simulation.figures import spread_chart
from cards.balance.simulation.report import Answer, Report
from cards.balance.simulation.result import Result
from cards.games.quiz.simulation.table import QuizFigures
from cards.text import counted


class QuizResult(Result, QuizFigures):
    pass


class QuizReport(Report[QuizResult]):
    heading = "The finish"

    def assumption(self) -> str:
        seconds = counted(self.result["minutes"]["turn_seconds"], "second")
        return f"A turn is a question. The minutes assume {seconds} for each, and a minute for each round."

    def own_answers(self) -> list[Answer]:
        return [self._supply(), *[self._finish()] * (self.result["players"] > 1)]

    def own_shares(self) -> dict[str, tuple[str, Share]]:
        return {"ties": ("Games that end level", self.result["ties"])}

    def own_charts(self) -> list[Chart]:
        return [spread_chart("Winning margin", self.result["margin"], "Points", "Before any tie-break.")]

    def _supply(self) -> Answer:
        result, question = self.result, "Will it run out?"
        asks = f"{counted(result['questions'], 'question')} in {counted(result['rounds'], 'round')}"
        text = f"A quiz asks {asks}, and the deck has {result['deck_questions']:,}."
        if result["too_short"]:
            headline = f"Too few questions for {counted(result['plan']['minutes'], 'minute')}"
            return Answer("supply", question, headline, f"{text} Add questions, or choose a shorter quiz.", "warning")
        headline = f"Holds {counted(result['fresh_games'], 'fresh quiz', 'fresh quizzes')}"
        return Answer("supply", question, headline, f"{text} {result['runs_out_first']} is used up first.", "good")

    def _finish(self) -> Answer:
        result = self.result
        then = "go to the tie-break" if result["has_tie_break"] else "share the win, with no year left to guess"
        headline = f"Usually won by {counted(result['margin']['median'], 'point')}"
        return Answer("finish", "Is it close?", headline, f"{percent(result['ties']['share'])} end level, and {then}.")

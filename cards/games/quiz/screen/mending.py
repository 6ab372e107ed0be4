"""Q4, Q7: the host's page for mending the marks of earlier questions, and the scores of earlier sheets."""

from cards.games.quiz.rules import scoring
from cards.games.quiz.rules.game import QuizGame
from cards.games.quiz.screen.answers import bars_of
from cards.games.quiz.screen.table import question_of
from cards.play.screen.sides import Side
from cards.text import shortened

TEMPLATE = "games/quiz/play/mending.html"


def marks_page(game: QuizGame, sides: list[Side], number: int) -> dict[str, object]:
    """Questions are numbered from 1 through the whole quiz. Any other number is the latest that was revealed."""
    told = [game.marks(index) for index in range(game.revealed)]
    if not told:
        return {}
    marks = told[number - 1 if 1 <= number <= len(told) else -1]
    question = question_of(game.spec, marks["question"])
    return {
        "number": marks["index"] + 1,
        "question": question,
        "bars": bars_of(question, marks, sides, game.judge_of(marks)),
        "may_mend": not game.by_default,
        "sheets": _sheets(game, sides),
        "others": [
            {
                "number": each["index"] + 1,
                "round": game.titles[each["round"]],
                "text": shortened(question_of(game.spec, each["question"]).led, 80),
            }
            for each in told
        ],
    }


def _sheets(game: QuizGame, sides: list[Side]) -> list[dict[str, object]]:
    return [
        {
            "part": part,
            "title": game.titles[part],
            "most": scoring.most_on_paper(len(game.questions[part]), game.rules.nearest_year),
            "scores": [(seat, sides[seat], game.sheets.get((part, seat), "")) for seat in seats],
        }
        for part in range(0 if game.by_default else scoring.rounds_over(game))
        if (seats := scoring.with_a_sheet(game, part))
    ]

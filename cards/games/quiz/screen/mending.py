"""Q4: the host's page for mending the marks of earlier questions."""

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
        "may_mend": game.winner is None and game.stage != "tie_break",
        "others": [
            {
                "number": each["index"] + 1,
                "round": game.titles[each["round"]],
                "text": shortened(question_of(game.spec, each["question"]).led, 80),
            }
            for each in told
        ],
    }

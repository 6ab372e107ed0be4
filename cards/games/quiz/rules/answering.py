"""Q3: asking a question, taking each side's answer, and marking them all once it closes."""

import re

from cards.engine.dice import Dice
from cards.engine.game import MoveData
from cards.engine.questions import Question
from cards.engine.rounds import SealedMove
from cards.games.quiz.rules.marks import Answer, grouped, is_for_the_judge, judge_among, nearest
from cards.games.quiz.rules.state import QuizState
from cards.games.quiz.rules.views import Asked, Marks
from cards.kinds.questions.rules.told_years import hides_its_year
from cards.language import say
from cards.refusal import Refusal
from cards.text import shortened

#: A bot's moves: it knows the answer, or it does not.
BOT_MOVES = ("right", "wrong")
#: An answer is marked whole, and then kept and shown to this length.
LONGEST_SHOWN = 80
_MOST_WRONG_CHOICES = 5
#: How many years a bot may be out, by its move.
_YEARS_OUT = {"right": 2, "wrong": 8}


def as_asked(game: QuizState, question: Question, number: int) -> Asked:
    choices = list(question.options)
    if not choices and question.wrong and not game.rules.always_type:
        choices = game.dice.shuffled([question.answer, *question.wrong[:_MOST_WRONG_CHOICES]])
    asks_year = game.rules.nearest_year and hides_its_year(question, game.spec.look.language)
    return {"id": question.id, "number": number, "choices": choices, "asks_year": asks_year}


def answer_moves(game: QuizState, seat: int) -> list[str]:
    assert game.question
    if seat not in game.tied if game.stage == "tie_break" else seat in game.on_paper:
        return []
    if seat in game.bots:
        return [] if seat in game.sealed else list(BOT_MOVES)
    choices = [f"choose:{n}" for n in range(len(game.question["choices"]))]
    moves = ["guess"] if game.stage == "tie_break" else choices or ["answer"]
    return [move for move in (*moves, "pass") if not is_repeat(game, move, seat)]


def is_repeat(game: QuizState, move: str, seat: int) -> bool:
    """Whether the side has made this very move, and it carries nothing that could differ."""
    if seat not in game.sealed or game.sealed[seat].move != move or not game.question:
        return False
    return move != "answer" and not game.question["asks_year"]


def already_in() -> Refusal:
    return Refusal("stale", say("That answer was already in, and it stands."))


def to_seal(game: QuizState, move: str, seat: int, data: MoveData) -> dict[str, str]:
    """What is kept of a move's data. `verdict` is the computer's on what was `said`; `by_host` marks a host's move."""
    assert game.question
    kept = {"by_host": "1"} if data.get("by_host") else {}
    if move == "answer":
        kept |= {"said": shortened(data.get("said", ""), LONGEST_SHOWN), "verdict": data.get("verdict", "wrong")}
    if (move == "guess" or (game.question["asks_year"] and game.stage == "answer")) and data.get("year"):
        if not re.fullmatch("-?[0-9]{1,4}", data["year"]):
            raise Refusal("bad_year", say("“{typed}” is not a year.", typed=shortened(data["year"], 20)))
        kept["year"] = data["year"]
    if game.sealed.get(seat) == (move, kept):
        raise already_in()
    return kept


def marks_for(game: QuizState, sealed: dict[int, SealedMove]) -> Marks:
    assert game.question
    asked, question = game.question, game.in_hand
    answers = [_answer(question, asked["choices"], seat, move, game.dice) for seat, move in sealed.items()]
    groups = grouped(answers)
    judge = None if asked["choices"] else judge_among(answers, groups)
    for group in groups:
        # Q4: a host has the benefit of no doubt until the judge gives it.
        group["right"] &= judge is None or not is_for_the_judge(group)
    closest = []
    if asked["asks_year"] and question.year is not None:
        closest = nearest(year_guesses(game, sealed, question.year), question.year)
    return {
        "index": len(game.marked),
        "round": game.part,
        "question": asked,
        "groups": groups,
        "speed": game.rules.first_right and not game.on_paper,  # Q7
        "nearest": closest,
        "judge": judge,
    }


def year_guesses(game: QuizState, sealed: dict[int, SealedMove], year: int) -> dict[int, int | None]:
    guesses: dict[int, int | None] = {}
    for seat, (move, data) in sealed.items():
        if out := _YEARS_OUT.get(move):
            guesses[seat] = year - out + game.dice.below(2 * out + 1)
        else:
            guesses[seat] = int(data["year"]) if "year" in data else None
    return guesses


def _answer(question: Question, choices: list[str], seat: int, sealed: SealedMove, dice: Dice) -> Answer:
    move, data = sealed
    if move == "right":
        return Answer(seat, question.answer, "right", by_bot=True)
    if move == "wrong":
        wrong = [choice for choice in choices if choice != question.answer]
        return Answer(seat, wrong[dice.below(len(wrong))] if wrong else "", "wrong", by_bot=True)
    said, marked = data.get("said", ""), data.get("verdict", "wrong")
    if move.startswith("choose:"):
        said = choices[int(move.removeprefix("choose:"))]
        marked = "right" if said == question.answer else "wrong"
    return Answer(seat, said, marked, by_host="by_host" in data)

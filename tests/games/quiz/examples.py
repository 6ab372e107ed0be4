"""Generated quizzes, for the contract that every game keeps."""

from dataclasses import fields

from cards.engine.questions import Category, Question
from cards.games.quiz.rules.options import QuizOptions, QuizRules
from cards.games.quiz.rules.scoring import mendable
from cards.games.trivia.rules.spec import TriviaSpec
from tests.games.contract import Examples


class QuizExamples(Examples):
    reveals = ("round_opened", "asked", "voided", "revealed", "marking", "tie_broken")

    def deal(self, luck):
        categories, seats = luck.randint(1, 3), luck.randint(1, 5)
        questions = tuple(
            Question(
                f"q{n}", f"Question {n}?", f"Secret<{n}>", n % categories, luck.choice([None, 7001, 7005]),
                wrong=("Red", "Blue")[: luck.randint(0, 2)], story=f"Secret<{n}>story",
            )
            for n in range(luck.randint(1, 12))
        )  # fmt: skip
        named = tuple(Category(f"Category {n}", "#000000", "star") for n in range(categories))
        return TriviaSpec("t", "T", named, questions), QuizOptions(
            seats=seats,
            bots=luck.sample(range(seats), luck.randint(0, seats - 1)),
            rules={rule.name: luck.random() < 0.5 for rule in fields(QuizRules)},
            minutes=luck.randint(2, 7),
        )

    def data(self, game, luck):
        question, group = next(mendable(game), (0, 0))
        return {
            "said": f"Guess<{luck.random()}>",
            "verdict": luck.choice(["right", "close", "wrong"]),
            "year": str(luck.randint(1000, 6999)),
            "by_host": luck.choice(["", "1"]),
            "mark": f"{luck.choice(['accept', 'refuse'])}:{question}:{group}",
            "round": "0",
            "seats": " ".join(str(seat) for seat in range(game.seats) if luck.random() < 0.1),
        } | {f"sheet_{seat}": str(luck.randint(0, 1)) for seat in game.paper}

    def correction(self, game):
        return "score", 2

    def secrets(self, game, watching):
        told = {game.marks(index)["question"]["id"] for index in range(game.revealed + (game.stage == "mark"))}
        choices = game.question["choices"] if game.question else []
        answers = [q.answer for q in game.spec.questions if q.id not in told and q.answer not in choices]
        sealed = [data["said"] for seat, (_, data) in game.sealed.items() if "said" in data and (seat,) != watching]
        return answers + sealed

    def disguise(self, state):
        """The questions of the rounds to come, and how the computer has marked what is sealed."""
        later = [ids[::-1] for ids in state["questions"][state["part"] + 1 :]]
        sealed = [[seat, move, data | {"verdict": "wrong"}] for seat, move, data in state["sealed"]]
        return state | {"questions": state["questions"][: state["part"] + 1] + later, "sealed": sealed}


EXAMPLES = QuizExamples()

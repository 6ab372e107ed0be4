"""Generated boards and decks, for the contract that every game keeps."""

from cards.engine.questions import Category, Question
from cards.games.trivia.rules.options import ANSWERING, TriviaOptions
from cards.games.trivia.rules.spec import JUMP, ROLL_AGAIN, Ring, TriviaRules, TriviaSpec
from tests.games.contract import Examples


def some_trivia(luck):
    categories, rings = luck.randint(1, 6), []
    for n in range(luck.randint(1, 4)):
        spaces = [ROLL_AGAIN, JUMP, *(luck.randint(JUMP, categories - 1) for _ in range(luck.randint(0, 12)))]
        luck.shuffle(spaces)
        rings.append(Ring(7000 + 3 * n, 7000 + 3 * n + luck.randint(0, 4), tuple(spaces)))
    questions = tuple(
        Question(
            f"q{n}", f"Question {n}?", f"Secret<{n}>", n % categories, luck.choice([None, *range(6998, 7015)]),
            accepted=(f"Secret<{n}>too",), wrong=("Red", "Blue")[: luck.randint(0, 2)], source=f"Secret<{n}>source",
        )
        for n in range(luck.randint(categories, 40))
    )  # fmt: skip
    rules = TriviaRules(luck.random() < 0.5, luck.random() < 0.5)
    spec = TriviaSpec(
        "t", "T", (Category("C", "#000000", "star"),) * categories, questions, rings=tuple(rings), rules=rules
    )
    seats = luck.randint(2, 6)
    return spec, TriviaOptions(
        seats=seats,
        bots=luck.sample(range(seats), luck.randint(0, seats)),
        rings=luck.randint(1, len(rings)),
        answering=luck.choice(list(ANSWERING)),
        without_options=luck.choice(["aloud", "typed"]),
        avoid=[question.id for question in questions if luck.random() < 0.2],
        answer_along=luck.random() < 0.5,
    )


class TriviaExamples(Examples):
    reveals = ("threw", "threw_category", "asked", "reshuffled", "revealed", "year_shown", "called")
    renews = "asked"
    deal = staticmethod(some_trivia)

    def data(self, game, luck):
        return {"said": "A guess", "verdict": luck.choice(["right", "close", "wrong"])}

    def correction(self, game):
        return "ring", game.first_ring

    def secrets(self, game, watching):
        if not game.asking:
            return []
        question = game.in_hand
        secrets = [question.source, *[str(question.year)] * game.needs_call]
        reads = game.mode == "aloud" and game.reader in watching and game.turn not in watching
        if game.phase == "answer" and not reads:
            secrets += question.accepted if game.choices else [question.answer]
        return secrets

    def disguise(self, state):
        """The order of the questions still to come."""
        return state | {"piles": [pile | {"key": "1"} for pile in state["piles"]]}


EXAMPLES = TriviaExamples()

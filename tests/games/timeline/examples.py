from cards.engine.questions import Category, Question
from cards.games.timeline.rules.options import TimelineOptions
from cards.games.trivia.rules.spec import TriviaSpec
from tests.games.contract import Examples


def deck(years, **changes):
    questions = tuple(
        Question(f"q{n}", f"Event <{chr(97 + n % 26) * (1 + n // 26)}>?", "Someone", 0, year, story=f"Story<{year}>")
        for n, year in enumerate(years)
    )
    values = {"categories": (Category("All", "#123456", "star"),), "questions": questions}
    return TriviaSpec(slug="years", title="Years", **values | changes)


class TimelineExamples(Examples):
    reveals = ("drawn", "revealed")

    def deal(self, luck):
        seats = luck.choice([1, 2, 2, 3, 4, 10])
        years = luck.sample([*range(-1500, -1400), *range(1900, 2000)], luck.randint(max(5, 4 * seats), 5 * seats + 9))
        spec = deck(years)
        return spec, TimelineOptions(
            seats,
            luck.sample(range(seats), luck.randint(0, seats)),
            rules={"goal": luck.randint(2, 3 if seats == 10 else 6)},
            avoid=[question.id for question in spec.questions if luck.random() < 0.3],
            one_screen=luck.random() < 0.3,
        )

    def secrets(self, game, watching):
        unseen = [card for n, card in enumerate(game.cards) if n not in game.pile.drawn]
        in_play = [game.card] * (game.phase != "shown") if game.held is not None else []
        return [f'"{card.id}"' for card in unseen] + [f" {card.year}" for card in unseen + in_play]

    def disguise(self, state):
        """A person's own screen shows their bet, so only the bots' are changed."""
        sealed = [[seat, "bet:0" if seat in state["bots"] else move, data] for seat, move, data in state["sealed"]]
        return state | {"sealed": sealed}


EXAMPLES = TimelineExamples()

"""What the engine needs to start, resume and play Quiz night."""

from random import Random

from cards.engine.faults import Fault, refuse_errors
from cards.engine.game import HOST
from cards.engine.questions import QuestionDeck
from cards.engine.rulebook import Rulebook
from cards.games.quiz.rules.game import QuizGame
from cards.games.quiz.rules.options import FEWEST_SIDES, MOST_SIDES, QuizOptions, QuizRules
from cards.games.quiz.rules.plan import Plan
from cards.games.quiz.rules.record import QuizRecord
from cards.kinds.questions.rules.told_years import hides_its_year
from cards.language import say
from cards.refusal import Refusal

#: The share of answers that a bot knows.
KNOWS = {"easy": 0.4, "normal": 0.6, "hard": 0.8}


class QuizRulebook(Rulebook[QuestionDeck, QuizGame]):
    seats = (FEWEST_SIDES, MOST_SIDES)
    game = QuizGame
    options = QuizOptions
    record = QuizRecord()

    def faults(self, spec: QuestionDeck) -> list[Fault]:
        if not spec.questions:
            return [Fault("empty_deck", "error", say("A quiz needs questions, and this deck has no approved ones."))]
        if not any(hides_its_year(question, spec.look.language) for question in spec.questions):
            return [Fault("no_tie_break", "note", say("No question has a year to guess, so a tie shares the win."))]
        return []

    def _check(self, spec: QuestionDeck, options: QuizOptions) -> None:
        refuse_errors(self.faults(spec))
        options.applied_to(QuizRules())
        if options.minutes < 1:
            raise Refusal("bad_length", say("A quiz lasts at least a minute."))
        if options.plan and not any(map(spec.question, Plan.from_json(options.plan).questions)):
            raise Refusal("empty_quiz", say("None of this quiz's questions is in the deck any more. Plan it again."))

    def _bot_move(self, game: QuizGame, seat: int, skill: str, luck: Random) -> str:
        if seat == HOST:
            return game.legal_moves(HOST)[0]
        return "right" if luck.random() < KNOWS[skill] else "wrong"


RULEBOOK = QuizRulebook()

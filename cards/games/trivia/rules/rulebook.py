"""What the engine needs to start, resume and play The 90's Game."""

from random import Random

from cards.engine.faults import refuse_errors
from cards.engine.rulebook import Rulebook
from cards.games.trivia.rules import bots, checks
from cards.games.trivia.rules.game import TriviaGame
from cards.games.trivia.rules.options import ANSWERING, TriviaOptions
from cards.games.trivia.rules.record import TriviaRecord
from cards.games.trivia.rules.spec import TriviaSpec
from cards.games.trivia.rules.state import FEWEST_SIDES, MOST_SIDES
from cards.language import say
from cards.refusal import Refusal


class TriviaRulebook(Rulebook[TriviaSpec, TriviaGame]):
    seats = (FEWEST_SIDES, MOST_SIDES)  # N1, NA7
    game = TriviaGame
    options = TriviaOptions
    record = TriviaRecord()
    faults = staticmethod(checks.faults)

    def _check(self, spec: TriviaSpec, options: TriviaOptions) -> None:
        refuse_errors(checks.faults(spec))
        options.applied_to(spec.rules)
        if options.rings is not None and not 1 <= options.rings <= len(spec.rings):
            raise Refusal("bad_rings", say("A game on this board is played on 1 to {n} rings.", n=len(spec.rings)))
        if options.answering not in ANSWERING or options.without_options not in ("aloud", "typed"):
            raise Refusal("bad_answering", say("Questions are answered aloud, by typing or by multiple choice."))

    def _bot_move(self, game: TriviaGame, seat: int, skill: str, luck: Random) -> str:
        return bots.TriviaBot(luck, *bots.SKILLS[skill]).choose(game)


RULEBOOK = TriviaRulebook()

"""What the engine needs to start, resume and play Happy Days."""

from dataclasses import replace
from random import Random

from cards.engine.faults import refuse_errors
from cards.engine.rulebook import Rulebook
from cards.games.fonz.rules import bots, checks
from cards.games.fonz.rules.game import FonzGame
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.record import FonzRecord
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.language import say
from cards.refusal import Refusal


class FonzRulebook(Rulebook[FonzSpec, FonzGame]):
    seats = (checks.FEWEST_PLAYERS, checks.MOST_PLAYERS)  # H2
    game = FonzGame
    options = FonzOptions
    record = FonzRecord()
    faults = staticmethod(checks.faults)

    def _check(self, spec: FonzSpec, options: FonzOptions) -> None:
        refuse_errors(checks.faults(replace(spec, rules=options.applied_to(spec.rules)), options.seats))
        colours = options.colours
        if colours and not len(colours) == len(set(colours) & set(COLOURS)) == options.seats:
            raise Refusal("bad_colours", say("Each player needs a colour of their own: red, blue, yellow, green."))

    def _bot_move(self, game: FonzGame, seat: int, skill: str, luck: Random) -> str:
        return bots.FonzBot(luck, bots.SKILLS[skill]).choose(game)


RULEBOOK = FonzRulebook()

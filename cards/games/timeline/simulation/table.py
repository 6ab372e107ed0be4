"""A table of bots at Before or After, which also counts the cards."""

from typing import TypedDict

from cards.balance.simulation.chance import Share, Spread, per, share, spread
from cards.balance.simulation.plan import Plan
from cards.balance.simulation.table import Table
from cards.balance.simulation.tally import Tally
from cards.engine.game import AnyGame
from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.cards import cards_of
from cards.games.timeline.rules.game import TimelineGame
from cards.games.timeline.rules.options import MISTAKES


class TimelineFigures(TypedDict):
    #: The deck's cards, and its questions that are none.
    deck_cards: int
    undated: int
    given_away: int
    #: Turned up in a game, with those that start the lines.
    cards: Spread
    longest_line: Spread
    #: Games that ended for want of cards.
    ran_out: Share
    fresh_games: int
    #: As shares of all turns.
    kept: float
    won_by_bet: float


class TimelineTable(Table[QuestionDeck, Plan]):
    def count_length(self, tally: Tally, game: AnyGame, seconds: int) -> None:
        assert isinstance(game, TimelineGame)
        super().count_length(tally, game, seconds)
        kept = game.turns - sum(game.mistakes)
        tally["cards"][len(game.pile.drawn)] += 1
        tally["longest_line"][max(map(len, game.lines))] += 1
        is_complete = game.at_goal or (game.seats == 1 and game.mistakes[0] >= MISTAKES)
        tally["ran_out"][game.winner is not None and not is_complete] += 1
        tally["turn"].update(all=game.turns, kept=kept, won_by_bet=sum(map(len, game.lines)) - game.seats - kept)

    def figures(self, tally: Tally) -> TimelineFigures:
        held, cards, turns = len(cards_of(self.spec)), spread(tally["cards"]), tally["turn"]
        undated = sum(question.year is None for question in self.spec.questions)
        return {
            "deck_cards": held,
            "undated": undated,
            "given_away": len(self.spec.questions) - undated - held,
            "cards": cards,
            "longest_line": spread(tally["longest_line"]),
            "ran_out": share(tally["ran_out"][True], self.plan.games),
            "fresh_games": int(held / cards["mean"]),
            "kept": per(turns["kept"], turns["all"]),
            "won_by_bet": per(turns["won_by_bet"], turns["all"]),
        }

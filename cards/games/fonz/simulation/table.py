"""Fonz games between bots, and the figures that only Fonz has."""

from dataclasses import replace
from itertools import combinations
from typing import ClassVar

from cards.balance.simulation.chance import per, share
from cards.balance.simulation.plan import Plan
from cards.balance.simulation.table import Table, seated
from cards.balance.simulation.tally import Batch, Tally
from cards.games.fonz.rules.bots import SKILLS, FonzBot
from cards.games.fonz.rules.effects import PILES
from cards.games.fonz.rules.game import FonzGame
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.simulation.result import CardWorth, FonzFigures
from cards.games.fonz.simulation.watched_game import WatchedGame
from cards.language import ENGLISH

#: The chart over time ends when fewer than this share of games are still going.
_STILL_GOING = 0.25
#: A drag race takes as long as this many turns.
RACE_TURNS = 3


class FonzTable(Table[FonzSpec, Plan]):
    pace = (15, 15)
    watched: ClassVar[type[WatchedGame]] = WatchedGame

    def play(self, batch: Batch) -> Tally:
        plan, tally, luck = self.plan, Tally(), self.luck(batch)
        bots = [FonzBot(luck, SKILLS[skill.name]) for skill in self.skills(batch.trial)]
        # Every choice of colours, round the table in the board's order, with each of them opening.
        tables = [
            replace(plan.options(FonzOptions), colours=tuple(seated(colours, opener)))
            for opener in range(plan.players)
            for colours in combinations(COLOURS, plan.players)
        ]
        for number in range(batch.first, batch.first + batch.games):
            options, seed = tables[number // plan.players % len(tables)], batch.seed(plan.seed, number)
            watched = None if batch.trial else self.watched(self.spec, options, seed, tally)
            game = watched or FonzGame(self.spec, options, seed, recording=False)
            _play_out(game, seated(bots, number), plan.cap)
            self.count_win(tally, batch, number, game.winner)
            if watched:
                turns = game.turns + watched.races * RACE_TURNS
                self.count_length(tally, game, turns * self.turn_seconds + watched.cards_read * self.card_seconds)
                if game.winner is not None:
                    tally["colour_played"].update(player.colour for player in game.players)
                    tally["colour_won"][game.players[game.winner].colour] += 1
                self.count_rest(watched, tally)
        return tally

    def count_rest(self, game: WatchedGame, tally: Tally) -> None:
        """All but its length and who won."""
        game.note_leader()
        tally["lead_changes"][game.lead_changes] += 1
        tally["emptied"].update(game.emptied)
        tally["left"].update(card for player in game.players for card in player.hand)
        if game.winner is None:
            return
        for index, (points, money) in enumerate(game.rounds):
            tally["rounds"][index] += 1
            tally["winner_points"][index] += points[game.winner]
            tally["winner_money"][index] += money[game.winner]
            tally["others_points"][index] += sum(points) - points[game.winner]
            tally["others_money"][index] += sum(money) - money[game.winner]

    def figures(self, tally: Tally) -> FonzFigures:
        games, won, played = self.plan.games, tally["colour_won"], tally["colour_played"]
        seats, landings = games * self.plan.players, tally["landings"]
        gained, lost = tally["gained"], tally["lost"]
        with self.spec.speaking(ENGLISH):
            names = [space.shown for space in self.spec.spaces]
        figures: FonzFigures = {
            "wins_by_colour": {colour: won[colour] for colour in COLOURS},
            "colours": [{"colour": colour, **share(won[colour], played[colour])} for colour in COLOURS],
            "challenger": share(tally["races"][True], tally["races"].total()),
            "empty_piles": [{"pile": pile, **share(tally["emptied"][pile], games)} for pile in PILES],
            "turns_cut_short": tally["cut_short"].total(),
            "rounds": self._rounds(tally),
            "points_from": [
                {"cause": cause, "gained": per(gained[cause], seats), "lost": per(lost[cause], seats)}
                for cause in sorted({*gained, *lost}, key=lambda cause: (lost[cause] - gained[cause], cause))
            ],
            "landings": [
                {"name": name, "per_game": per(landings[n], games), "share": per(landings[n], landings.total())}
                for n, name in enumerate(names)
            ],
            "cards": [self._card(index, tally) for index in range(len(self.spec.cards))],
        }
        if self.spec.look.terms:
            figures["terms"] = dict(self.spec.look.terms)
        return figures

    def _rounds(self, tally: Tally) -> list[dict[str, float]]:
        going, others = tally["rounds"], self.plan.players - 1
        return [
            {"round": index, "games": games}
            | {name: per(tally[name][index], games) for name in ("winner_points", "winner_money")}
            | {name: per(tally[name][index], games * others) for name in ("others_points", "others_money")}
            for index, games in sorted(going.items())
            if games >= going[0] * _STILL_GOING
        ]

    def _card(self, index: int, tally: Tally) -> CardWorth:
        card, drawn = self.spec.cards[index], tally["drawn"][index]
        return {
            "id": card.id, "number": card.number, "title": card.name, "kind": card.kind, "copies": card.copies,
            "drawn": drawn, "used": tally["used"][index], "left": tally["left"][index],
            "points": per(tally["points"][index], drawn),
            "money": per(tally["money"][index], drawn),
            "their_points": per(tally["their_points"][index], drawn),
            "their_money": per(tally["their_money"][index], drawn),
        }  # fmt: skip


def _play_out(game: FonzGame, bots: list[FonzBot], cap: int) -> None:
    game.begin(0)
    steps = game.steps
    while game.winner is None and game.turns <= cap:
        game.play(bots[steps[-1].seat].choose(game))

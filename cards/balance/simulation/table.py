"""A table of bots, which plays batches of games and counts them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cards.balance.simulation.plan import Plan
from cards.balance.simulation.tally import Batch, Tally
from cards.engine.game import HOST, AnyGame
from cards.engine.options import SKILLS, Options
from cards.engine.rulebook import Rulebook
from cards.engine.spec import Spec

SpecT = TypeVar("SpecT", bound=Spec)
PlanT = TypeVar("PlanT", bound=Plan)
T = TypeVar("T")

#: A game that never gets to its next turn is stopped after this many moves for each turn of the cap.
_MOVES_A_TURN = 100


class Skill(NamedTuple):
    #: The greater is the stronger.
    strength: tuple[float, ...]
    name: str


_LEVELS = {name: Skill((rank,), name) for rank, name in enumerate(SKILLS)}


class Table(Generic[SpecT, PlanT]):
    """This one plays any game through its rulebook. A game brings its own to play faster, or to count more.

    It is pickled for other processes, and a batch must give the same tally wherever it is played.
    """

    #: The seconds assumed for a turn, and for each card that is read out in it.
    pace: ClassVar[tuple[int, int]] = (30, 0)

    def __init__(self, rulebook: Rulebook[SpecT, Any], spec: SpecT, plan: PlanT, rates: Mapping[str, float]) -> None:
        """`rates` are the measured chances of a right answer, by item id."""
        self.rulebook, self.spec, self.plan = rulebook, spec, plan
        self.turn_seconds = self.pace[0] if plan.turn_seconds is None else plan.turn_seconds
        self.card_seconds = self.pace[1] if plan.card_seconds is None else plan.card_seconds

    def skills(self, trial: bool) -> list[Skill]:
        """Each player's. In a trial the first is stronger than the rest."""
        if trial:
            return [_LEVELS["hard"]] + [_LEVELS["easy"]] * (self.plan.players - 1)
        return [_LEVELS[level] for level in for_each(self.plan.skill, self.plan.players)]

    def options(self) -> Options:
        return self.plan.options(self.rulebook.options)

    def play(self, batch: Batch) -> Tally:
        plan, tally, luck, skills = self.plan, Tally(), self.luck(batch), self.skills(batch.trial)
        options = self.options()
        for number in range(batch.first, batch.first + batch.games):
            game = self.rulebook.game(self.spec, options, batch.seed(plan.seed, number), False)
            self._play_out(game, seated(skills, number), luck)
            # A shared win goes to one of its winners by lot, so that each game counts once and no seat is favoured.
            self.count_win(tally, batch, number, luck.choice(game.winners) if game.winners else None)
            if not batch.trial:
                tally["shared"][len(game.winners) > 1] += 1
                self.count_length(tally, game, _turns(game) * self.turn_seconds)
        return tally

    def figures(self, tally: Tally) -> Mapping[str, object]:
        """The keys that this game adds to a result."""
        return {}

    def luck(self, batch: Batch) -> Random:
        return Random(batch.seed(self.plan.seed, f"bots {batch.first}"))

    def count_win(self, tally: Tally, batch: Batch, number: int, seat: int | None) -> None:
        """`seat` is None for a game that was stopped."""
        player = None if seat is None else (seat + number) % self.plan.players
        tally["trial" if batch.trial else "player"][player] += 1
        if not batch.trial:
            tally["seat"][seat] += 1

    def count_length(self, tally: Tally, game: AnyGame, seconds: int) -> None:
        tally["turns"][min(_turns(game), self.plan.cap)] += 1
        tally["minutes"][(seconds + 30) // 60] += 1

    def _play_out(self, game: AnyGame, skills: list[Skill], luck: Random) -> None:
        cap = self.plan.cap
        game.begin(0)
        for _ in range(cap * _MOVES_A_TURN):
            if game.winner is not None or _turns(game) > cap:
                return
            # Seats that are waited for together move in any order, and the host only once they all have.
            seat = luck.choice([seat for seat in game.waiting if seat != HOST] or [HOST])
            game.apply(self.rulebook.bot_move(game, seat, "normal" if seat == HOST else skills[seat].name, luck), seat)


def _turns(game: AnyGame) -> int:
    """Where nobody takes turns, a round counts as one."""
    return game.turns or game.round


def seated(players: Sequence[T], number: int) -> list[T]:
    """The players of game `number`, by seat. Seat 0 goes round, so that everyone opens equally often."""
    first = number % len(players)
    return [*players[first:], *players[:first]]


def for_each(values: Sequence[T], players: int) -> list[T]:
    return [values[player % len(values)] for player in range(players)]

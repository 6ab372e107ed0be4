"""The keys that every game's result has. docs/scripts/simulating.md describes them, and each game's own."""

from typing import NotRequired, TypedDict

from cards.balance.simulation.chance import Share, Spread
from cards.balance.simulation.plan import StoredPlan

FORMAT = 1


class Minutes(Spread):
    turn_seconds: int
    card_seconds: int


class SkillShare(Share):
    skill: str


class Stronger(SkillShare):
    #: How many are equally the strongest.
    players: int
    #: From further games, since the table asked for was even.
    trial: bool


class Result(TypedDict):
    format: int
    game: str
    deck: str
    title: str
    players: int
    games: int
    seed: int
    capped: int
    cap: int
    wins_by_seat: list[int]
    seats: list[Share]
    by_skill: list[SkillShare]
    stronger: Stronger | None
    turns: Spread
    minutes: Minutes
    #: If the game's table can tell who leads.
    lead_changes: NotRequired[Spread]
    #: If any game had several winners.
    shared_wins: NotRequired[Share]
    plan: StoredPlan
    left_out: list[str]

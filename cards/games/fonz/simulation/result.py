"""The keys that Fonz adds to a result. docs/scripts/simulating.md describes them."""

from typing import NotRequired, TypedDict

from cards.balance.simulation.chance import Share
from cards.balance.simulation.result import Result


class ColourWins(Share):
    colour: str


class EmptyPile(Share):
    pile: str


class PointSource(TypedDict):
    cause: str
    gained: float
    lost: float


class Landings(TypedDict):
    name: str
    per_game: float
    share: float


class CardWorth(TypedDict):
    id: str
    number: int
    title: str
    kind: str
    copies: int
    drawn: int
    used: int
    left: int
    points: float
    money: float
    their_points: float
    their_money: float


class FonzFigures(TypedDict):
    wins_by_colour: dict[str, int]
    colours: list[ColourWins]
    challenger: Share
    empty_piles: list[EmptyPile]
    turns_cut_short: int
    rounds: list[dict[str, float]]
    points_from: list[PointSource]
    landings: list[Landings]
    cards: list[CardWorth]
    #: The deck's own, if it has any.
    terms: NotRequired[dict[str, str]]


class FonzResult(Result, FonzFigures):
    pass

"""The colours that name a game's seats. Past the sixth they come round again, as `red-2`."""

import math
from functools import cache

from cards.games.definition import Definition
from cards.language import say
from cards.models.play import CROWD
from cards.printing.boards.colours import COLOUR_NAMES, PIECES


@cache
def colours_of(game: Definition) -> tuple[str, ...]:
    """A game's seats, clockwise."""
    laps = range(1, math.ceil(game.seats[1] / len(PIECES)) + 1)
    usual = tuple(f"{colour}-{lap}" if lap > 1 else colour for lap in laps for colour in PIECES)
    return game.screen.referee.colours or usual[: game.seats[1]]


def seats_by_name(game: Definition) -> bool:
    """Whether it has too many seats to choose among, so that guests give a name and are dealt a colour."""
    return game.seats[1] > CROWD


def hue_of(colour: str) -> str:
    return colour.partition("-")[0]


def lap_of(colour: str) -> int:
    return int(colour.partition("-")[2] or 1)


def colour_name(colour: str, *, in_sentence: bool = False) -> str:
    """`Red`, `Red 2`."""
    hue, _, lap = colour.partition("-")
    return f"{say(COLOUR_NAMES[hue][in_sentence])} {lap}".strip()

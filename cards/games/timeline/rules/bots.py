"""A bot has a rough idea of a card's year, and chooses the gap that fits it."""

from bisect import bisect_left, bisect_right
from random import Random

from cards.games.timeline.rules.game import TimelineGame

#: How far off a bot usually is, as a share of the deck's cards. Years would not do: a deck may span ten or 3,000.
ERRORS = {"easy": 0.45, "normal": 0.22, "hard": 0.08}


def choose(game: TimelineGame, seat: int, skill: str, luck: Random) -> str:
    if game.phase == "shown":
        return "go_on"
    gap = bisect_right(game.years(game.turn), _guess_year(game, ERRORS[skill], luck))
    if seat == game.turn:
        return f"place:{gap}"
    return "pass" if gap == game.gap else f"bet:{gap}"


def _guess_year(game: TimelineGame, error: float, luck: Random) -> float:
    """Just before or just after the year of a card that lies near this one in time."""
    years = game.spec.worked_out("timeline_years", lambda: sorted(card.year for card in game.cards))
    place = (bisect_left(years, game.card.year) + bisect_right(years, game.card.year)) / 2
    guessed = int(luck.gauss(place, error * len(years)))
    return years[min(max(guessed, 0), len(years) - 1)] + luck.choice((-0.5, 0.5))

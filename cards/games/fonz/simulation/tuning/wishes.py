"""What an owner wants of a deck, and how many games tuning may play."""

from dataclasses import dataclass

from cards.refusal import Refusal

USUAL_GAMES = 200_000
#: The least and the most.
GAMES, MINUTES = (200, 1_000_000), (5, 240)


@dataclass(frozen=True, slots=True)
class Wishes:
    #: Of an average game. None leaves the length to itself.
    minutes: int | None = None
    players: int = 4
    even_seats: bool = True
    even_colours: bool = True
    #: No dead card, and none that decides the game.
    sound_cards: bool = True
    #: The most that are played.
    games: int = USUAL_GAMES

    def check(self) -> None:
        if not (self.minutes or self.even_seats or self.even_colours or self.sound_cards):
            raise Refusal("nothing_wished", "Give the minutes, or tick something to tune for.")
        if self.minutes is not None and not MINUTES[0] <= self.minutes <= MINUTES[1]:
            raise Refusal("bad_minutes", "Ask for a game of {} to {} minutes.".format(*MINUTES))
        if not GAMES[0] <= self.games <= GAMES[1]:
            raise Refusal("game_count", "A search plays from {:,} to {:,} games.".format(*GAMES))

"""Play some mixes of stand-ins against the starter deck's figures, and confirm the nearest on fresh seeds."""

from collections.abc import Collection, Mapping, Sequence
from math import hypot
from typing import NamedTuple

from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.rulebook import RULEBOOK
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.simulation.gauges import Colours, Gauge, Length, Level, Seats
from cards.games.fonz.simulation.measure import Reading, Search
from cards.games.fonz.simulation.stand_ins.mixes import Mixer
from cards.games.fonz.simulation.stand_ins.pool import pool_for
from cards.language import ENGLISH
from cards.progress import Progress, no_progress

PLAYERS = 4
USUAL_GAMES = 40_000
GAUGES = (Length(None), Seats(), Colours())
#: A game may be this much longer or shorter than the starter's.
NEAR_ENOUGH = 0.05
_LEANS = (0, -1, 1, -2.5, 2.5, -5, 5, -10, 10, -20, 20)
#: Parts of all the games: for the starter, to find the lean, for each of three heats, and for each deck at the end.
_STARTER, _LEANING, _HEAT, _CONFIRMING = 0.1, 0.13, 0.09, 0.25
_MIXES = 8
#: Fewer games are played of a deck whose games have more turns than this, so that no search takes hours.
_USUAL_TURNS, _PILOT_GAMES, _FEWEST_GAMES = 150, 12, 10
#: A mix within this part of every limit is as good as any. Of such, one that leans less or needs less printing wins.
_GOOD_ENOUGH, _COST_OF_LEAN, _COST_OF_PRINTING = 0.4, 0.02, 1.0


class Filling(NamedTuple):
    stand_ins: tuple[Card, ...]
    #: Of games that had no part in the choice.
    deck: Reading
    starter: Reading
    tried: int
    games: int


class _Mix(NamedTuple):
    cards: tuple[Card, ...]
    lean: float


def difference(gauge: Gauge, deck: Reading, starter: Reading) -> Level:
    """A length is off either way. A deck that is fairer than the starter is not off."""
    own, usual = gauge.read(deck), gauge.read(starter)
    gap, error = own.value - usual.value, hypot(own.error, usual.error)
    if isinstance(gauge, Length):
        return Level(gap, error, abs(gap), usual.value * NEAR_ENOUGH)
    return Level(gap, error, max(gap, 0), own.limit)


def mixer_for(spec: FonzSpec, starter: FonzSpec, sizes: Mapping[str, int], barred: Collection[str] = ()) -> Mixer:
    """Refuses piles that cannot be filled, and a deck that could not be played even then."""
    mixer = Mixer(spec, starter, pool_for(spec, starter, barred), sizes)
    with spec.speaking(ENGLISH):
        RULEBOOK.check(mixer.deck_with(mixer.mix(0, 0, keeps=False)), FonzOptions(seats=PLAYERS))
    return mixer


def fill(
    mixer: Mixer, seed: int = 1, games: int = USUAL_GAMES, *, cores: int | None = None, progress: Progress = no_progress
) -> Filling:
    """A seed gives one result on any number of cores."""
    return _MixSearch(mixer, seed, games, cores, progress).run()


class _MixSearch(Search):
    def __init__(self, mixer: Mixer, seed: int, games: int, cores: int | None, progress: Progress) -> None:
        super().__init__(games, PLAYERS, seed, cores, progress)
        self.mixer = mixer
        self.readings: dict[tuple[Card, ...], Reading] = {}

    def run(self) -> Filling:
        mixer, first = self.mixer, self.mixer.mix(0, self.seed, keeps=True)
        (pilot,) = self.play([mixer.deck_with(first)], _PILOT_GAMES, "Looking at the deck")
        self.budget = min(self.budget, int(self.budget * _USUAL_TURNS / pilot.turns))
        best = self.choose() if first else first
        games, step = int(self.budget * _CONFIRMING), "Confirming on fresh games"
        (deck,), (starter,) = (self.play([spec], games, step) for spec in (mixer.deck_with(best), mixer.starter))
        return Filling(best, deck, starter, len(self.readings), self.spent)

    def choose(self) -> tuple[Card, ...]:
        """Find how far to lean, and then halve a field of mixes that lean about so far."""
        mixer, luck = self.mixer, self.seed
        (aim,) = self.play([mixer.starter], int(self.budget * _STARTER), "Playing the starter deck")
        mixes = [_Mix(mixer.mix(lean, luck, keeps=False), lean) for lean in _LEANS]
        best = self.ranked(mixes, aim, _LEANING)[0]
        mixes = [best]
        for n in range(1, _MIXES):
            lean, keeps = best.lean * (1, 0.75, 1.3)[n % 3], bool(mixer.present) and n % 2 == 1
            mixes.append(_Mix(mixer.mix(lean, luck + n, keeps), lean))
        for most in (4, 2, 1):
            mixes = self.ranked(mixes, aim, _HEAT)[:most]
        return mixes[0].cards

    def ranked(self, mixes: list[_Mix], aim: Reading, part: float) -> list[_Mix]:
        """The best first, after some more games of each."""
        mixes = list({mix.cards: mix for mix in reversed(mixes)}.values())
        specs = [self.mixer.deck_with(mix.cards) for mix in mixes]
        readings = self.play(specs, int(self.budget * part / len(mixes)), "Trying mixes of stand-ins")
        for mix, reading in zip(mixes, readings, strict=True):
            if earlier := self.readings.get(mix.cards):
                reading.tally.add(earlier.tally)
            self.readings[mix.cards] = reading
        return sorted(mixes, key=lambda mix: self.badness(mix, aim))

    def badness(self, mix: _Mix, aim: Reading) -> float:
        length, *fairness = (difference(gauge, self.readings[mix.cards], aim) for gauge in GAUGES)
        badness = max(length.off / length.limit, _GOOD_ENOUGH) + _COST_OF_LEAN * abs(mix.lean)
        # In few games the best side is well ahead of the worst by luck alone.
        badness += sum(max(level.off - 2 * level.error, 0) / level.limit for level in fairness)
        return badness + _COST_OF_PRINTING * self.mixer.new_copies(mix.cards) / sum(self.mixer.wanted.values())

    def play(self, specs: Sequence[FonzSpec], games: int, step: str) -> list[Reading]:
        return super().play(specs, max(games, _FEWEST_GAMES), step)

"""A gauge reads one figure from some games, and says how far that is from what is wanted."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import comb, hypot, sqrt
from typing import ClassVar, Literal, NamedTuple

from cards.balance.charts import percent
from cards.balance.simulation.chance import z_for
from cards.games.fonz.rules.spec import COLOURS, FonzSpec
from cards.games.fonz.simulation.measure import Estimate, Reading

Verdict = Literal["fine", "unsure", "amiss"]

#: The gap between the best and the worst side that nobody would notice, as a part of an even share.
_UNNOTICED_GAP = 0.08
#: A game may be this much longer or shorter than was asked.
_NEAR_ENOUGH = 0.1
#: A card decides games if it multiplies or divides the odds of whoever draws it by this.
_DECIDING_ODDS = 2.5
#: A card is dead if it is used this part as often as the others of its pile, who count as used at least so often.
_DEAD_PART, _LEAST_USUAL_USE = 0.25, 0.2
_SEATS = ("the opener", "the second seat", "the third seat", "the fourth seat")


class Level(NamedTuple):
    #: The figure that is shown.
    value: float
    error: float
    #: How far it is from the ideal, and how far it may be.
    off: float
    limit: float

    def verdict(self, looks: int) -> Verdict:
        """`looks` are the figures among which chance could have picked this one."""
        if self.off <= self.limit:
            return "fine"
        return "amiss" if self.off - z_for(looks) * self.error > self.limit / 2 else "unsure"


class Gauge(ABC):
    #: `minutes`, a `share`, or a `gap` between two shares.
    unit: ClassVar[str] = "share"

    @abstractmethod
    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        """With `as_in`, it is off only in the way that those other games showed, so chance adds nothing on average."""

    @abstractmethod
    def name(self, spec: FonzSpec) -> str: ...

    @abstractmethod
    def describe(self, reading: Reading) -> str:
        """The figure in a sentence."""

    def looks(self, reading: Reading) -> int:
        """Among how many figures of its kind chance could have picked this one."""
        return 1

    def noise(self, reading: Reading) -> float:
        return z_for(self.looks(reading)) * self.read(reading).error

    def verdict(self, reading: Reading) -> Verdict:
        return self.read(reading).verdict(self.looks(reading))


@dataclass(frozen=True)
class Length(Gauge):
    unit = "minutes"
    wanted: int | None

    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        minutes, error = reading.minutes
        wanted = self.wanted or minutes
        way = 1 if (as_in or reading).minutes.value > wanted else -1
        return Level(minutes, error, way * (minutes - wanted), max(wanted * _NEAR_ENOUGH, 1))

    def name(self, spec: FonzSpec) -> str:
        return "An average game"

    def describe(self, reading: Reading) -> str:
        asked = f", and you asked for {self.wanted}" if self.wanted else ""
        return f"An average game takes {reading.minutes.value:.0f} minutes{asked}."


class _Fairness(Gauge):
    unit = "gap"
    sides: ClassVar[tuple[str, ...]]

    @abstractmethod
    def shares(self, reading: Reading) -> list[Estimate]: ...

    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        best, worst = (self.shares(reading)[side] for side in self._ends(as_in or reading))
        # One side's win is another's loss, which widens the error of their gap.
        rivalry = 2 * best.value * worst.value / max(reading.games - reading.capped, 1)
        gap, error = best.value - worst.value, sqrt(best.error**2 + worst.error**2 + rivalry)
        return Level(gap, error, gap, _UNNOTICED_GAP / reading.players)

    def describe(self, reading: Reading) -> str:
        (best, worst), shares = self._ends(reading), self.shares(reading)
        return (
            f"{self.sides[best].capitalize()} wins {percent(shares[best].value)} of its games"
            f" and {self.sides[worst]} {percent(shares[worst].value)}."
        )

    def looks(self, reading: Reading) -> int:
        return comb(len(self.shares(reading)), 2)

    def _ends(self, reading: Reading) -> tuple[int, int]:
        shares = self.shares(reading)
        ranked = sorted(range(len(shares)), key=lambda side: shares[side].value)
        return ranked[-1], ranked[0]


@dataclass(frozen=True)
class Seats(_Fairness):
    sides = _SEATS

    def shares(self, reading: Reading) -> list[Estimate]:
        return reading.seats

    def name(self, spec: FonzSpec) -> str:
        return "Gap between the seats' wins"


@dataclass(frozen=True)
class Colours(_Fairness):
    sides = COLOURS

    def shares(self, reading: Reading) -> list[Estimate]:
        return reading.colours

    def name(self, spec: FonzSpec) -> str:
        return "Gap between the colours' wins"


@dataclass(frozen=True)
class CardGauge(Gauge):
    #: Its index in the spec's, which no change of tuning's moves.
    card: int

    def looks(self, reading: Reading) -> int:
        return len(reading.spec.cards)

    def card_name(self, spec: FonzSpec) -> str:
        return f"“{spec.cards[self.card].name}”"

    def others(self, spec: FonzSpec) -> list[int]:
        pile = spec.cards[self.card].pile
        return [index for index, card in enumerate(spec.cards) if card.pile == pile and index != self.card]


@dataclass(frozen=True)
class Sway(CardGauge):
    """How far a card decides the game, for or against whoever draws it."""

    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        own, usual = reading.drawers_win([self.card]), self._usual(reading)
        way = 1 if self.helps(as_in or reading) else -1
        odds = usual.value / (1 - usual.value) * _DECIDING_ODDS**way
        off = way * (own.value - usual.value) if reading.tally["drawers"][self.card] else 0.0
        return Level(own.value, hypot(own.error, usual.error), off, abs(odds / (1 + odds) - usual.value))

    def helps(self, reading: Reading) -> bool:
        return reading.drawers_win([self.card]).value > self._usual(reading).value

    def name(self, spec: FonzSpec) -> str:
        return f"Wins of whoever draws {self.card_name(spec)}"

    def describe(self, reading: Reading) -> str:
        return (
            f"Whoever draws {self.card_name(reading.spec)} wins {self.read(reading).value:.0%} of the time,"
            f" against {self._usual(reading).value:.0%} for the rest of its pile."
        )

    def _usual(self, reading: Reading) -> Estimate:
        usual = reading.drawers_win(self.others(reading.spec))
        return usual if 0 < usual.value < 1 else Estimate(1 / reading.players, 0.0)


@dataclass(frozen=True)
class Use(CardGauge):
    """How often a held card does its holder any good."""

    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        own = reading.used([self.card])
        rate = 0.0 if self.is_worthless(reading.spec) else own.value
        held = [index for index in self.others(reading.spec) if reading.spec.cards[index].kind != "instant"]
        usual = reading.used(held)
        ideal = max(usual.value, _LEAST_USUAL_USE)
        error = hypot(own.error, usual.error) if usual.value > _LEAST_USUAL_USE else own.error
        off = max(ideal - rate, 0) if reading.tally["drawn"][self.card] else 0.0
        return Level(rate, error, off, ideal * (1 - _DEAD_PART))

    def is_worthless(self, spec: FonzSpec) -> bool:
        return spec.cards[self.card].kind != "cancel_nerd" and spec.cards[self.card].points <= 0

    def name(self, spec: FonzSpec) -> str:
        return f"Draws of {self.card_name(spec)} that come to something"

    def describe(self, reading: Reading) -> str:
        if self.is_worthless(reading.spec):
            return f"{self.card_name(reading.spec)} scores nothing."
        if (rate := self.read(reading).value) < 0.01:
            return f"{self.card_name(reading.spec)} is hardly ever used."
        return f"{self.card_name(reading.spec)} is used only {rate:.0%} of the times that it is drawn."


@dataclass(frozen=True)
class Presence(CardGauge):
    """How often a card turns up: what is left to lessen when the card itself cannot be mended."""

    def read(self, reading: Reading, as_in: Reading | None = None) -> Level:
        share, error = reading.turns_up(self.card)
        return Level(share, error, share, 1 / len(reading.spec.cards))

    def name(self, spec: FonzSpec) -> str:
        return f"Games in which {self.card_name(spec)} turns up"

    def describe(self, reading: Reading) -> str:
        return f"{self.card_name(reading.spec)} turns up in {self.read(reading).value:.0%} of games."

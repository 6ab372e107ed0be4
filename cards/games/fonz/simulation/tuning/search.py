"""Mend a deck's faults one by one: aim some changes at each, keep the best, and try that again on fresh seeds."""

from dataclasses import dataclass, field
from math import ceil, hypot, log2
from typing import NamedTuple

from cards.balance.simulation.chance import z_for
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.rulebook import RULEBOOK
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.simulation.gauges import (
    CardGauge,
    Colours,
    Gauge,
    Length,
    Presence,
    Seats,
)
from cards.games.fonz.simulation.measure import Reading, Search
from cards.games.fonz.simulation.tuning.candidates import candidates
from cards.games.fonz.simulation.tuning.changes import Change
from cards.games.fonz.simulation.tuning.faults import faults_in, gauges_of_card
from cards.games.fonz.simulation.tuning.wishes import Wishes
from cards.progress import Progress, no_progress

#: The most changes that are put to the test. Each test allows for all of them (Bonferroni).
MOST_TESTS = 10
Z = z_for(MOST_TESTS)
#: The part of all games that one look at a deck takes, and how many times that where it leaves a doubt.
_LOOK, _CLOSER = 0.08, 2.5
#: The least part of all games that an attempt at a fault gets, if they are there, and how many attempts it gets.
_EFFORT: dict[type[Gauge], tuple[float, int]] = {Seats: (0.2, 1), Colours: (0.2, 3), Length: (0.04, 2)}
_CARD_EFFORT = (0.05, 1)
#: A test has games enough to show this part of a fault gone, by this many standard errors more than it needs.
_HOPED_FOR, _MARGIN = 0.7, 1.5
#: The part of an attempt that goes to choosing among its candidates. The rest tests the one chosen.
_CHOOSING = 0.35
_FEWEST_GAMES, _LEAST_ATTEMPT = 40, 1000
#: Fewer games are played of a deck whose games have more turns than this, so that no search takes hours.
_USUAL_TURNS, _PILOT_GAMES = 120, 48
#: A change is good enough once it brings a fault within this part of its limit. Then the smaller change is the better.
_GOOD_ENOUGH, _COST_OF_SIZE = 0.7, 0.03


class Offer(NamedTuple):
    change: Change
    aim: Gauge
    #: The games that showed the fault, and the fresh ones without and with the change.
    found: Reading
    before: Reading
    after: Reading


@dataclass
class Tuning:
    wishes: Wishes
    #: The deck as it is, and with all the offers made.
    first: Reading
    last: Reading
    #: Each was measured with those before it made.
    offers: list[Offer] = field(default_factory=list)
    #: Why a fault was left: `no_change` could be made, `no_gain` was shown, or there were `no_games` left.
    left: dict[Gauge, str] = field(default_factory=dict)
    tried: int = 0
    games: int = 0


def tune(
    spec: FonzSpec, wishes: Wishes, seed: int = 1, *, cores: int | None = None, progress: Progress = no_progress
) -> Tuning:
    """It plays at most `wishes.games`. A seed gives one result on any number of cores."""
    check_tunable(spec, wishes)
    return _TuningSearch(wishes, seed, cores, progress).run(spec)


def check_tunable(spec: FonzSpec, wishes: Wishes) -> None:
    wishes.check()
    options = FonzOptions(seats=wishes.players)
    options.check_seats(*RULEBOOK.seats)
    RULEBOOK.check(spec, options)


def is_gain(aim: Gauge, found: Reading, before: Reading, after: Reading) -> bool:
    """Only the fault that was found counts before, and any after, so chance works against the change."""
    was, now = aim.read(before, as_in=found), aim.read(after)
    return was.off - now.off > Z * hypot(was.error, now.error)


def _is_harm(guard: Gauge, before: Reading, after: Reading) -> bool:
    was, now = guard.read(before), guard.read(after)
    return now.off > now.limit and now.off - was.off > Z * hypot(was.error, now.error)


class _TuningSearch(Search):
    def __init__(self, wishes: Wishes, seed: int, cores: int | None, progress: Progress) -> None:
        super().__init__(wishes.games, wishes.players, seed, cores, progress)
        self.wishes, self.tests = wishes, 0
        self.attempts: list[Gauge] = []

    @property
    def look_size(self) -> int:
        return max(int(self.budget * _LOOK), _FEWEST_GAMES)

    @property
    def spare(self) -> int:
        """The last look is kept back."""
        return self.budget - self.spent - self.look_size

    def run(self, spec: FonzSpec) -> Tuning:
        step = "Looking at the deck as it is"
        (pilot,) = self.play([spec], _PILOT_GAMES, step)
        self.budget = min(self.budget, max(int(self.budget * _USUAL_TURNS / pilot.turns), 2 * _PILOT_GAMES))
        now = self.look_closer(pilot, self.look_size, step)
        tuning = Tuning(self.wishes, now, now)
        while self.tests < MOST_TESTS:
            faults = self.open_faults(now, tuning)
            if not (faults and isinstance(faults[0], CardGauge)):
                now = self.look_closer(now, self.look_size, "Looking at the deck with the changes so far")
                faults = self.open_faults(now, tuning)
            if not faults and set(faults_in(now, self.wishes, "unsure")) - set(self.attempts):
                now = self.look_closer(now, int(self.look_size * _CLOSER), "Looking closer at a small edge")
                faults = self.open_faults(now, tuning)
            if not tuning.offers:
                tuning.first = tuning.last = now
            if not faults:
                break
            if offer := self.attempt(faults, now, tuning):
                tuning.offers.append(offer)
                now = offer.after
        if tuning.offers:
            (tuning.last,) = self.play([now.spec], self.look_size, "Playing with all the changes")
        tuning.games = self.spent
        return tuning

    def look_closer(self, reading: Reading, size: int, step: str) -> Reading:
        """A new reading of at least `size` games, so that an offer keeps the games that tested it."""
        if (games := min(size - reading.games, self.spare)) <= 0:
            return reading
        (closer,) = self.play([reading.spec], games, step)
        closer.tally.add(reading.tally)
        return closer

    def open_faults(self, now: Reading, tuning: Tuning) -> list[Gauge]:
        """What is left of a fault takes many games to mend, so it waits until each of the others has been tried."""
        faults = sorted(faults_in(now, self.wishes), key=self.attempts.count)
        return [f for f in faults if f not in tuning.left and self.attempts.count(f) < _effort(f)[1]]

    def attempt(self, faults: list[Gauge], now: Reading, tuning: Tuning) -> Offer | None:
        """At the first of the faults, leaving games for the others."""
        fault = aim = faults[0]
        self.attempts.append(fault)
        touched = {thing for offer in tuning.offers for thing in offer.change.touches}
        touched |= {f"card {card.id}" for card in now.spec.cards if card.owned}  # A real card cannot be edited.
        changes = candidates(aim, now, touched)
        if not changes and isinstance(fault, CardGauge):
            changes = candidates(aim := Presence(fault.card), now, touched)
        untried = [other for other in faults[1 : MOST_TESTS - self.tests] if other not in self.attempts]
        needs = [self.games_for(other, now) for other in (aim, *untried)]
        games = int(min(max(needs[0] * min(self.spare / sum(needs), 1), _LEAST_ATTEMPT), self.spare))
        if not changes or games < _LEAST_ATTEMPT / 2:
            tuning.left[fault] = "no_games" if changes else "no_change"
            return None
        spent = self.spent
        tuning.tried += len(changes)
        change = self.choose(changes, aim, now, int(games * _CHOOSING))
        self.tests += 1
        each, step = (games - (self.spent - spent)) // 2, f"Testing on fresh games: {change.title}"
        (before,), (after,) = self.play([now.spec], each, step), self.play([change.made_to(now.spec)], each, step)
        if is_gain(aim, now, before, after) and not any(_is_harm(g, before, after) for g in self.guards(aim, now)):
            return Offer(change, aim, now, before, after)
        tuning.left[fault] = "no_gain"
        return None

    def games_for(self, aim: Gauge, now: Reading) -> float:
        """The smaller the fault, the more it takes to show it gone."""
        level = aim.read(now)
        each = 2 * now.games * ((Z + _MARGIN) * level.error / (_HOPED_FOR * max(level.off, level.limit))) ** 2
        least = max(_effort(aim)[0] * self.budget, _LEAST_ATTEMPT)
        return min(max(2 * each / (1 - _CHOOSING), least), self.budget)

    def choose(self, changes: list[Change], aim: Gauge, now: Reading, games: int) -> Change:
        """Successive halving: after each heat the worse half drop out, and the rest get their games."""
        running = list(range(len(changes)))
        heats = min(ceil(log2(len(running))), max(games // (len(running) * _FEWEST_GAMES), 1))
        specs, step = [change.made_to(now.spec) for change in changes], f"Trying changes: {aim.name(now.spec)}"
        readings: dict[int, Reading] = {}
        for _ in range(heats):
            heat = self.play([specs[n] for n in running], games // heats // len(running), step)
            for n, reading in zip(running, heat, strict=True):
                if n in readings:
                    reading.tally.add(readings[n].tally)
                readings[n] = reading
            running.sort(key=lambda n: self.badness(aim, now, readings[n]) + _COST_OF_SIZE * n)
            running = running[: ceil(len(running) / 2)]
        return changes[running[0]]

    def badness(self, aim: Gauge, now: Reading, tried: Reading) -> float:
        level = aim.read(tried)
        badness = max(level.off / level.limit, _GOOD_ENOUGH)
        for guard in self.guards(aim, now):
            other = guard.read(tried)
            badness += max((other.off - other.error - max(guard.read(now).off, other.limit)) / other.limit, 0)
        return badness

    def guards(self, aim: Gauge, now: Reading) -> list[Gauge]:
        """What a change must not spoil. Whatever else it moves is mended after it, and the owner is told."""
        if isinstance(aim, CardGauge):
            return [] if isinstance(aim, Presence) else [g for g in gauges_of_card(now.spec, aim.card) if g != aim]
        if isinstance(aim, Seats):
            return [Length(self.wishes.minutes), *[Colours()] * self.wishes.even_colours]
        return []


def _effort(fault: Gauge) -> tuple[float, int]:
    return _EFFORT.get(type(fault), _CARD_EFFORT)

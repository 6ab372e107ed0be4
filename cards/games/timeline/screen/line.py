"""A line of years as a screen draws it: its cards, and the gaps round them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from cards.games.timeline.rules.cards import Card, card_with_id
from cards.games.timeline.rules.views import Dated, TimelineView
from cards.games.timeline.screen.table import TimelineTable
from cards.language import say, say_year
from cards.play.screen.sides import Side
from cards.text import shortened

#: More cards than this leave no room for their captions on a wide screen.
_MOST_CAPTIONED = 11


@dataclass(frozen=True, slots=True)
class Stop:
    """A card in a line."""

    year: str
    caption: str


@dataclass(slots=True)
class Gap:
    #: From 1, as on the paper game's tokens.
    number: int
    label: str
    #: What a tap on it does, if anything.
    move: str = ""
    #: `placed`, until the year shows it to be `right` or `wrong`. The gap where it should have gone is `missed`.
    state: str = ""
    year: str = ""
    bets: list[Side] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Line:
    side: Side
    stops: list[Stop]
    gaps: list[Gap] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple[Gap | None, Stop | None]]:
        """Each gap, with the card after it."""
        return list(zip_longest(self.gaps, self.stops))

    @property
    def is_long(self) -> bool:
        return len(self.stops) > _MOST_CAPTIONED

    @property
    def is_open(self) -> bool:
        return any(gap.move for gap in self.gaps)


def finished_line(table: TimelineTable, seat: int) -> Line:
    return Line(table.sides[seat], _stops(table, table.scene["seats"][seat]["line"]))


def line_in_play(table: TimelineTable, view: TimelineView | None) -> Line:
    """That of the side whose turn it is, without the card in play, which is drawn in its gap."""
    scene, turn = table.scene, table.scene["turn"]
    cards = [card for card in scene["seats"][turn]["line"] if card["id"] != scene["card"]]
    gaps = [Gap(number, label) for number, label in enumerate(gap_labels(cards), 1)]
    placed, outcome = scene["gap"], scene["outcome"]
    if placed is not None:
        gaps[placed].state = "placed"
        if outcome:
            belongs = placed if outcome["right"] else min(outcome["right_gaps"], key=lambda gap: abs(gap - placed))
            gaps[placed].state = "wrong"
            gaps[belongs].state, gaps[belongs].year = (
                "right" if outcome["right"] else "missed",
                say_year(outcome["year"]),
            )
            for seat, gap in outcome["bets"]:
                gaps[gap].bets.append(table.sides[seat])
    if view and view["bet"]:
        seat, gap = view["bet"]
        gaps[gap].bets.append(table.sides[seat])
    if view and view["chooser"] is not None:
        for index, free in enumerate(gaps):
            free.move = "" if free.state else f"{'place' if view['chooser'] == turn else 'bet'}:{index}"
    return Line(table.sides[turn], _stops(table, cards), gaps)


def gap_labels(cards: Sequence[Dated]) -> list[str]:
    years = [say_year(card["year"]) for card in cards]
    return [
        say("Before {year}", year=years[0]),
        *(say("Between {first} and {second}", first=first, second=second) for first, second in pairwise(years)),
        say("After {year}", year=years[-1]),
    ]


def _stops(table: TimelineTable, cards: Sequence[Dated]) -> list[Stop]:
    return [Stop(say_year(card["year"]), caption(card_with_id(table.spec, card["id"]))) for card in cards]


def caption(card: Card) -> str:
    """The answer recalls a card best, unless it is a number, a Yes or a False."""
    answer = card.question.answer
    is_telling = card.answer and not card.question.lead and sum(map(str.isalpha, answer)) > 3
    return shortened(answer if is_telling else card.question.text, 70)

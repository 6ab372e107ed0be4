"""A game of Before or After. One card is one round of the engine, so a bet and the placing never cross."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from cards.engine.game import MoveData
from cards.engine.questions import QuestionDeck
from cards.engine.rounds import RoundGame, SealedMove
from cards.engine.views import Scene
from cards.games.timeline.rules.cards import Card, cards_of
from cards.games.timeline.rules.events import TimelineEvent
from cards.games.timeline.rules.options import BET_SECONDS, MISTAKES, TimelineOptions, TimelineRules
from cards.games.timeline.rules.pile import Pile
from cards.games.timeline.rules.views import Outcome, TimelineSeat, TimelineView
from cards.language import later, say
from cards.refusal import Refusal


class TimelineGame(RoundGame[TimelineEvent, TimelineView]):
    __slots__ = (
        "cards", "gap", "held", "lines", "mistakes", "one_screen", "opener", "outcome", "phase", "pile", "spec",
    )  # fmt: skip

    name = "timeline"
    PHASES = {
        "place": later("It is time to put the card into a gap."),
        "bet": later("It is time for the last bets."),
        "shown": later("It is time to turn up the next card."),
    }
    rules: TimelineRules

    def __init__(self, spec: QuestionDeck, options: TimelineOptions, seed: int | str, recording: bool) -> None:
        super().__init__(TimelineRules(), options, seed, recording)
        self.spec, self.cards, self.one_screen = spec, cards_of(spec), options.one_screen
        avoid = set(options.avoid)
        self.pile = Pile(len(self.cards), [n for n, card in enumerate(self.cards) if card.id in avoid] if avoid else ())
        #: Each side's cards, earliest first, as indexes into `cards`.
        self.lines: list[list[int]] = [[] for _ in range(self.seats)]
        self.mistakes = [0] * self.seats
        #: Each round of turns begins with this seat.
        self.opener = 0
        self.phase = "place"
        #: The card in play or just settled, the gap that it was put into, and how it was settled.
        self.held: int | None = None
        self.gap: int | None = None
        self.outcome: Outcome | None = None

    @property
    def card(self) -> Card:
        assert self.held is not None
        return self.cards[self.held]

    @property
    def voidable(self) -> str:
        """Only while the pile can spare a card and still give every side its turn in this round."""
        to_come = sum(self._rank(seat) > self._rank(self.turn) for seat in self.playing)
        return self.card.id if self.phase != "shown" and len(self.pile) > to_come else ""

    @property
    def at_goal(self) -> bool:
        return self.seats > 1 and any(len(self.lines[seat]) >= self.rules.goal for seat in self.playing)

    @property
    def ending(self) -> bool:
        """T6: whether the turn that has been played was the last."""
        if self.phase != "shown":
            return False
        if not self.pile or (self.seats == 1 and self.mistakes[0] >= MISTAKES):
            return True
        round_is_over = self._rank(self.after(self.turn)) <= self._rank(self.turn)
        return round_is_over and (self.at_goal or len(self.pile) < len(self.playing))

    def years(self, seat: int) -> list[int]:
        return [self.cards[card].year for card in self.lines[seat]]

    def begin(self, opener: int | None) -> None:
        self.opener = self.dice.below(self.seats) if opener is None else opener
        self.lines = [[self.pile.draw(self.dice)] for _ in range(self.seats)]
        self.log(
            {
                "kind": "started",
                "seat": None,
                "game": self.name,
                "rules": asdict(self.rules),
                "seats": [self._seat_view(seat) for seat in range(self.seats)],
                "left": len(self.pile),
            }
        )
        self._begin_turn(self.opener)

    def time_limit(self, timer: int) -> int:
        return BET_SECONDS if self.phase == "bet" and not self.one_screen else 0

    def set_one_screen(self, one_screen: bool) -> bool:
        was, self.one_screen = self.one_screen, one_screen
        return was != one_screen

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "phase": self.phase,
            "opener": self.opener,
            "one_screen": self.one_screen,
            "lines": [line[:] for line in self.lines],
            "mistakes": self.mistakes[:],
            "drawn": sorted(self.pile.drawn),
            "avoid": sorted(self.pile.avoid),
            "held": self.held,
            "gap": self.gap,
            "outcome": deepcopy(self.outcome),
        }

    def load(self, state: dict[str, Any]) -> None:
        super().load(state)
        self.phase, self.opener, self.one_screen = state["phase"], state["opener"], state["one_screen"]
        self.lines, self.mistakes = [line[:] for line in state["lines"]], state["mistakes"][:]
        self.pile = Pile(len(self.cards), state["avoid"], state["drawn"])
        self.held, self.gap, self.outcome = state["held"], state["gap"], deepcopy(state["outcome"])

    def _rank(self, seat: int) -> int:
        return (seat - self.opener) % self.seats

    def _begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.turns += 1
        self.log({"kind": "turn", "seat": seat, "number": self.turns})
        self._draw()

    def _draw(self) -> None:
        self.phase, self.held, self.gap, self.outcome = "place", self.pile.draw(self.dice), None, None
        self.log({"kind": "drawn", "seat": self.turn, "id": self.card.id, "text": self.card.text})

    def _phase(self) -> str:
        return self.phase

    def _waiting(self) -> list[int]:
        if self.phase == "shown":
            return [self.after(self.turn)]
        bettors = [seat for seat in self.others(self.turn) if seat not in self.sealed]
        if self.one_screen:
            next_person = [seat for seat in bettors if seat not in self.bots][: self.phase == "bet"]
            bettors = next_person + [seat for seat in bettors if seat in self.bots]
        return [self.turn, *bettors] if self.phase == "place" else bettors

    def _moves(self, seat: int) -> list[str]:
        if seat not in self._waiting():
            return []
        if self.phase == "shown":
            return ["go_on"]
        gaps = range(len(self.lines[self.turn]) + 1)
        if seat == self.turn:
            return [f"place:{gap}" for gap in gaps]
        may_close = self.one_screen and seat not in self.bots and len(self._people_to_bet()) > 1
        return [*(f"bet:{gap}" for gap in gaps), "pass", *["all_pass"] * may_close]

    def _people_to_bet(self) -> list[int]:
        return [seat for seat in self.others(self.turn) if seat not in self.sealed and seat not in self.bots]

    def _make(self, move: str, seat: int, data: MoveData) -> None:
        if move == "go_on":
            return self._go_on()
        if move == "all_pass":
            for person in self._people_to_bet():
                self.seal("pass", person, {})
        elif seat == self.turn:
            self.phase, self.gap = "bet", gap_of(move)
            self.log({"kind": "placed", "seat": seat, "gap": self.gap})
        else:
            self.seal(move, seat, {})
        return self._close_if_all_are_in()

    def _go_on(self) -> None:
        self.next_round()
        if self.ending:
            longest = max(len(self.lines[seat]) for seat in self.playing)
            self.win(*(seat for seat in self.playing if len(self.lines[seat]) == longest))
        else:
            self._begin_turn(self.after(self.turn))

    def _reveal(self, sealed: dict[int, SealedMove]) -> None:
        """T4 and T5."""
        assert self.held is not None and self.gap is not None
        year, years = self.card.year, self.years(self.turn)
        right_gaps = list(range(bisect_left(years, year), bisect_right(years, year) + 1))
        moves = ((seat, sealed[seat].move) for seat in self.others(self.turn) if seat in sealed)
        bets = [[seat, gap_of(move)] for seat, move in moves if move != "pass"]
        right, place = self.gap in right_gaps, self.gap
        taker = self.turn if right else next((seat for seat, gap in bets if gap in right_gaps), None)
        self.mistakes[self.turn] += not right
        if taker is not None:
            place = place if right else bisect_right(self.years(taker), year)
            self.lines[taker].insert(place, self.held)
        self.phase = "shown"
        self.outcome = {
            "id": self.card.id,
            "year": year,
            "right": right,
            "right_gaps": right_gaps,
            "bets": bets,
            "taker": taker,
            "place": place,
        }
        if self.recording:
            self.log({"kind": "revealed", "seat": self.turn, "outcome": deepcopy(self.outcome)})

    def _time_out(self) -> None:
        if self.phase != "bet":
            raise Refusal("no_question", say("Nobody is being timed just now."))
        super()._time_out()

    def _void(self) -> None:
        self.log({"kind": "set_aside", "seat": self.turn})
        self._draw()

    def _leave(self, seat: int) -> None:
        if seat != self.turn:
            super()._leave(seat)
        elif self.phase != "shown":
            self.next_round()
            self.phase, self.held, self.gap = "shown", None, None
            self.log({"kind": "set_aside", "seat": seat})

    def _no_move(self, seat: int) -> Refusal:
        if seat == self.turn and self.phase == "bet":
            return Refusal("stale", say("Your card was already placed, so that did not count."))
        return super()._no_move(seat)

    def _seat_view(self, seat: int) -> TimelineSeat:
        return {
            "bot": seat in self.bots,
            "away": seat in self.away,
            "line": [{"id": self.cards[card].id, "year": self.cards[card].year} for card in self.lines[seat]],
            "mistakes": self.mistakes[seat],
        }

    def _view(self, scene: Scene, watching: Collection[int]) -> TimelineView:
        people = [seat for seat in watching if seat >= 0 and seat not in self.bots]
        own = self.sealed.get(people[0]) if len(people) == 1 else None
        choosers = [] if self.phase == "shown" else [seat for seat in people if seat in scene["waiting"]]
        return {
            **scene,
            "seats": [self._seat_view(seat) for seat in range(self.seats)],
            "card": "" if self.held is None else self.card.id,
            "gap": self.gap,
            "outcome": deepcopy(self.outcome),
            "left": len(self.pile),
            "decided": sorted(self.sealed),
            "chooser": choosers[0] if choosers else None,
            "bet": [people[0], gap_of(own.move)] if own and own.move != "pass" else None,
            "ending": self.ending,
            "one_screen": self.one_screen,
        }


def gap_of(move: str) -> int:
    return int(move.partition(":")[2])

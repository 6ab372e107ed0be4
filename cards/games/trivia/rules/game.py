"""The rules of The 90's Game. Numbers such as N12 are those of docs/rules.md; docs/developing/engine.md has the moves.

The busiest steps test `recording` before they log, so that a simulation never builds an event.
"""

from dataclasses import asdict

from cards.engine.game import MoveData
from cards.games.trivia.rules.along import MOST_POINTS, AnsweringAlong
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.spec import JUMP, ROLL_AGAIN
from cards.games.trivia.rules.state import GO, TriviaState
from cards.language import say
from cards.refusal import Refusal
from cards.text import MAX_ANSWER, clean

VERDICTS = ("right", "close", "wrong")
_SPACE_OF = {move: space for space, move in enumerate(GO)}


class TriviaGame(TriviaState):
    __slots__ = ()

    def begin(self, opener: int | None) -> None:
        if self.recording:
            seats = [self._seat_view(seat) for seat in range(self.seats)]
            self.log(
                {
                    "kind": "started",
                    "seat": None,
                    "game": self.name,
                    "seats": seats,
                    "rules": asdict(self.rules),
                    "first_ring": self.first_ring,
                }
            )
        self._begin_turn(self._throw_for_opener() if opener is None else opener)

    def play(self, move: str) -> None:
        phase = self.phase
        if phase == "throw":
            self._throw_number_die()
        elif phase == "go":
            self._go(_SPACE_OF[move])
        elif move == "right" or move == "wrong":
            if phase == "answer" and (self.recording or self.along):
                self._reveal()
            self._settle(move == "right")
        elif phase == "jump":
            self._throw_category_die()
        elif phase == "call":
            self._call(move == "yes")
        elif phase == "pick":
            category = int(move.removeprefix("pick:"))
            self.log({"kind": "picked", "seat": self.turn, "category": category})
            self._ask(category, True)
        elif phase == "review":
            self._review(move, self._decider())
        elif phase == "doubt":
            self._judge_along(move)
        elif move == "reveal":
            self._reveal()
            self.phase = "judge"
        elif move == "pass":
            self._reveal()
            self._settle(False, "passed")  # NA18
        else:
            self.said = self.choices[int(move.removeprefix("choose:"))]
            self._reveal()
            self._settle(self.said == self.in_hand.answer)

    def set_bot(self, seat: int, bot: bool) -> list[TriviaEvent]:
        events = super().set_bot(seat, bot)
        self._note_reader()
        return events

    def _void(self) -> None:
        """NA24: set a faulty question aside, and ask another of its category."""
        self.log({"kind": "voided", "seat": self.turn, "id": self.in_hand.id})
        self._ask(self.piles.index(self.pile), self.on_jump)

    def _time_out(self) -> None:
        """The table's timer ran out on an answer or a year call, which is a miss."""
        if self.phase == "answer":
            self._reveal()
            self._settle(False, "timed_out")
        elif self.phase == "call":
            self._call(None)
        else:
            super()._time_out()

    def _make(self, move: str, seat: int, data: MoveData) -> None:
        """A typed `answer` or `along` carries what was `said`, and the computer's `verdict` on it."""
        if move == "answer":
            self._mark_typed(clean(data.get("said", "")), data.get("verdict", ""))
        elif self.along and move.startswith("along"):
            self._answer_along(self.along, move, seat, data)
        elif self.phase == "review":
            self._review(move, seat)
        else:
            self.play(move)

    def _no_move(self, seat: int) -> Refusal:
        if self.along and self.along.said_by(seat) is not None:
            return Refusal("stale", say("Your answer was already in, so that did not count."))
        return super()._no_move(seat)

    def _answer_along(self, along: AnsweringAlong, move: str, seat: int, data: MoveData) -> None:
        """NA29: a blank sits the question out."""
        if move == "along":
            said, verdict = clean(data.get("said", "")), data.get("verdict", "")
            if said:
                _check_typed(said, verdict)
            along.seal(seat, said, verdict if said else "wrong")
        else:
            said = self.choices[int(move.removeprefix("along:"))]
            along.seal(seat, said, "right" if said == self.in_hand.answer else "wrong")
        self.idle_moves += 1
        self.log({"kind": "sealed", "seat": seat})

    def _judge_along(self, move: str) -> None:
        assert self.along
        right = move == "accept"
        self.log({"kind": "along_judged", "seat": self.along.judge(right), "right": right})
        self.idle_moves += 1
        self._settle(*self.along.held)

    def _note_reader(self) -> None:
        """The reading may pass to another side while a question is open."""
        if self.along and self.phase == "answer" and self.mode == "aloud" and self.reader is not None:
            self.along.readers.add(self.reader)

    def _close_along(self) -> None:
        if self.along:
            self.along.forget_question()
            self.round = 0

    def _throw_for_opener(self) -> int:
        """N5, NA6: the highest throw opens, and only those who tie for it throw again."""
        sides = list(range(self.seats))
        while len(sides) > 1:
            throws = [self.dice.below(6) + 1 for _ in sides]
            if self.recording:
                self.log(
                    {
                        "kind": "opening_throws",
                        "seat": None,
                        "throws": [list(pair) for pair in zip(sides, throws, strict=True)],
                    }
                )
            best = max(throws)
            sides = [side for side, throw in zip(sides, throws, strict=True) if throw == best]
        return sides[0]

    def _begin_turn(self, side: int) -> None:
        self.turn = side
        self.turns += 1
        # N7, N33
        self.phase = "jump" if self.spec.rings[self.ring[side]].spaces[self.space[side]] == JUMP else "throw"
        if self.recording:
            self.log({"kind": "turn", "seat": side, "number": self.turns})

    def _throw_number_die(self) -> None:
        side = self.turn
        self.throw = throw = self.dice.below(6) + 1
        space, size = self.space[side], len(self.spec.rings[self.ring[side]].spaces)
        self.ways = ((space + throw) % size, (space - throw) % size)  # N8, N9, NA10
        self.phase = "go"
        if self.recording:
            self.log({"kind": "threw", "seat": side, "value": throw, "purpose": "move"})

    def _go(self, space: int) -> None:
        side = self.turn
        kind = self.spec.rings[self.ring[side]].spaces[space]
        if self.recording:
            steps = self.throw if space == self.ways[0] else -self.throw
            self.log(
                {
                    "kind": "moved",
                    "seat": side,
                    "ring": self.ring[side],
                    "start": self.space[side],
                    "space": space,
                    "steps": steps,
                    "onto": kind,
                }
            )
        self.space[side] = space
        if kind == JUMP:
            self.phase = "jump"  # N22
        elif kind == ROLL_AGAIN:
            self.phase = "throw"  # N12
        else:
            self._ask(kind, False)  # N13

    def _throw_category_die(self) -> None:
        """NA4: a face for each category, and one for Free Jump."""
        free_jump = len(self.piles)
        while True:
            face = self.dice.below(free_jump + 1)
            if self.recording:
                self.log({"kind": "threw_category", "seat": self.turn, "category": None if face == free_jump else face})
            if face != free_jump:
                return self._ask(face, True)  # N25
            if self.ring[self.turn] < len(self.spec.rings) - 1:
                return self._promote(True)  # N24
            picks = self.rules.pick_on_last_free_jump
            self.log({"kind": "no_free_win", "seat": self.turn, "picks": picks})  # N37, NA8
            if picks:
                self.phase = "pick"
                return None

    def _ask(self, category: int, on_jump: bool) -> None:
        pile, fair = self.piles[category], self.rules.fair_year_call
        if not on_jump:
            rearmost = min(ring for side, ring in enumerate(self.ring) if side not in self.away) if fair else 0
            wishes = pile.sorting.anywhere[rearmost]
        elif fair and self.dice.below(2):  # NA23
            wishes = pile.sorting.jump_yes[self.ring[self.turn]]
        else:
            wishes = pile.sorting.jump_no[self.ring[self.turn]]
        reshuffled = pile.draw(wishes, self.dice)
        self.pile, self.on_jump, self.phase = pile, on_jump, "answer"
        self.asked += 1
        if self.along:
            self.along.forget_question()
            self.round = self.asked
            self._note_reader()
        if self.recording:
            self.said, self.choice_key = "", self.dice.state + self.asked
            if reshuffled:
                self.log({"kind": "reshuffled", "seat": None, "category": category})  # NA20
            self.log({"kind": "asked", "seat": self.turn, **self._question_face()})

    def _reveal(self) -> None:
        """NA16: the answer's text alone, while a year call may follow."""
        question = self.in_hand
        year = None if self.needs_call else question.year
        self.log(
            {
                "kind": "revealed",
                "seat": self.turn,
                "id": question.id,
                "answer": question.answer,
                "said": self.said,
                "year": year,
            }
        )
        if self.along and (marks := self.along.score(self.away)):
            self.log({"kind": "answered_along", "seat": None, "marks": marks})
        self.round = 0

    def _mark_typed(self, said: str, verdict: str) -> None:
        if not said:
            raise Refusal("no_answer", say("Type an answer, or pass."))
        _check_typed(said, verdict)
        self.said, self.marked_right = said, verdict != "wrong"
        self._reveal()
        if verdict == "right":
            self._settle(True)
        else:
            self.phase = "review"  # NA17

    def _review(self, move: str, seat: int) -> None:
        right = self.marked_right != (move == "overrule")
        if move == "overrule":
            self.log(
                {
                    "kind": "overruled",
                    "seat": self.turn,
                    "by": seat,
                    "id": self.in_hand.id,
                    "said": self.said,
                    "right": right,
                }
            )
        self._settle(right)

    def _settle(self, right: bool, how: str = "answered") -> None:
        if self.along and self.along.doubts:  # NA29: first, as this answer may end the game.
            self.along.held, self.phase = (right, how), "doubt"
            self.log({"kind": "along_doubted", "seat": self.along.doubts[0]["seat"]})
            return
        if self.recording:
            question = self.in_hand
            self.log(
                {
                    "kind": "answered",
                    "seat": self.turn,
                    "right": right,
                    "how": how,
                    "mode": self.mode,
                    "id": question.id,
                    "category": question.category,
                    "bot": self.turn in self.bots,
                }
            )
            if not right and self.needs_call and question.year is not None:
                self.log({"kind": "year_shown", "seat": self.turn, "id": question.id, "year": question.year})  # NA15
        if not right:
            self._begin_turn(self.after(self.turn))  # N20, N32
        elif not self.on_jump:
            self.phase = "throw"  # N18, N19
        elif not self.needs_call:
            self._promote(False)  # NA28
        else:
            self.phase = "call"  # N26

    def _call(self, yes: bool | None) -> None:
        """N27, N28: about the ring being left. None is a call that came too late."""
        side, question = self.turn, self.spec.questions[self.pile.last]
        assert question.year is not None
        right = yes == self.spec.rings[self.ring[side]].holds(question.year)
        if self.recording:
            self.log(
                {
                    "kind": "called",
                    "seat": side,
                    "yes": yes,
                    "right": right,
                    "ring": self.ring[side],
                    "id": question.id,
                    "year": question.year,
                }
            )
        if right:
            self._promote(False)
        else:
            self._begin_turn(self.after(side))  # N31

    def _promote(self, free: bool) -> None:
        side, rings = self.turn, self.spec.rings
        self.ring[side] = ring = self.ring[side] + 1  # N34
        self.space[side] = rings[ring].spaces.index(ROLL_AGAIN) if ring < len(rings) else 0  # N29
        self.phase = "throw"  # N30, NA27
        if self.recording:
            self.log({"kind": "promoted", "seat": side, "ring": ring, "space": self.space[side], "free": free})
        if ring == len(rings):
            self.win(side)  # N36, NA25

    def _leave(self, seat: int) -> None:
        if seat == self.turn:
            self._close_along()
            self._begin_turn(self.after(seat))
        self._note_reader()

    def _rejoin(self, seat: int) -> None:
        self._note_reader()

    def _correct(self, seat: int, what: str, value: int) -> None:
        if self.along and what == "along":
            self._correct_along(self.along, seat, value)
        else:
            self._correct_piece(seat, what, value)

    def _correct_piece(self, seat: int, what: str, value: int) -> None:
        rings = self.spec.rings
        ring, space = self.ring[seat], self.space[seat]
        if what == "ring":
            if value not in range(self.first_ring, len(rings)):
                ends = {"first": rings[self.first_ring].name, "last": rings[-1].name}
                raise Refusal("bad_correction", say("Choose a ring from {first} to {last}.", **ends))
            was, ring, space = ring, value, rings[value].spaces.index(ROLL_AGAIN)
        elif what == "space":
            if value not in range(len(rings[ring].spaces)):
                raise Refusal("bad_correction", say("That space is not on this piece's ring."))
            was, space = space, value
        else:
            raise Refusal("bad_correction", say("In this game only a piece's ring and space can be corrected."))
        if was == value:
            return
        self.ring[seat], self.space[seat] = ring, space
        self.log({"kind": "corrected", "seat": seat, "what": what, "was": was, "value": value, "space": space})
        if seat == self.turn:
            self._close_along()
            self.phase = "jump" if rings[ring].spaces[space] == JUMP else "throw"

    def _correct_along(self, along: AnsweringAlong, seat: int, value: int) -> None:
        if not 0 <= value <= MOST_POINTS:
            raise Refusal("bad_correction", say("Give a number from 0 to {most}.", most=MOST_POINTS))
        was, along.points[seat] = along.points[seat], value
        if was != value:
            self.log({"kind": "along_corrected", "seat": seat, "was": was, "value": value})


def _check_typed(said: str, verdict: str) -> None:
    if len(said) > MAX_ANSWER:
        raise Refusal("answer_too_long", say("An answer has at most {n} characters.", n=MAX_ANSWER))
    if verdict not in VERDICTS:
        raise Refusal("no_verdict", say("A typed answer must be marked right, close or wrong."))

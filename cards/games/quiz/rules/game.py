"""A quiz from its first round to its winner. The host's `next` takes it from each stage to the one that is `coming`."""

from dataclasses import asdict

from cards.engine.game import HOST, MoveData
from cards.engine.questions import QuestionDeck
from cards.engine.rounds import SealedMove
from cards.games.quiz.rules import answering, scoring
from cards.games.quiz.rules.events import QuizEvent
from cards.games.quiz.rules.marks import full_year, nearest, packed, points_of
from cards.games.quiz.rules.options import QuizOptions
from cards.games.quiz.rules.plan import Plan, default_plan
from cards.games.quiz.rules.state import OPEN, QuizState
from cards.language import say
from cards.refusal import Refusal

MOST_POINTS = 9999


class QuizGame(QuizState):
    def __init__(self, spec: QuestionDeck, options: QuizOptions, seed: int | str, recording: bool) -> None:
        super().__init__(spec, options, seed, recording)
        self._options, self._seed = options, seed

    @property
    def voidable(self) -> str:
        """A question is replaced, or dropped if the deck has no other. A round keeps at least one."""
        if self.stage != "answer":
            return ""
        used = sum(map(len, self.questions)) + len(self.set_aside) + bool(self.tie_break)
        return self.in_hand.id if used < len(self.spec.questions) or len(self.questions[self.part]) > 1 else ""

    def begin(self, opener: int | None) -> None:
        spec, options = self.spec, self._options
        if options.plan:
            plan = Plan.from_json(options.plan).within(spec)
        else:
            plan = default_plan(spec, options.minutes, self._seed, options.avoid)
        self.titles, self.tie_break = [each.title for each in plan.rounds], plan.tie_break
        self.questions = [list(each.questions) for each in plan.rounds]
        self.log(
            {
                "kind": "started",
                "seat": None,
                "game": self.name,
                "rules": asdict(self.rules),
                "seats": [self._seat_view(seat) for seat in range(self.seats)],
                "rounds": self.round_titles,
            }
        )
        self._open_round(0)

    def apply(self, move: str, seat: int | None = None, /, **data: str) -> list[QuizEvent]:
        if seat is not None and answering.is_repeat(self, move, seat):
            raise answering.already_in()
        return super().apply(move, seat, **data)

    def time_limit(self, timer: int) -> int:
        return timer if self.stage in OPEN and not self.on_paper else 0

    def _moves(self, seat: int) -> list[str]:
        if seat == HOST:
            mending = ["mend"] * any(scoring.mendable(self)) + ["rescore"] * scoring.may_rescore(self)
            return (["close"] if self.stage in OPEN else ["next", "paper"]) + mending
        if self.stage in OPEN:
            return answering.answer_moves(self, seat)
        return scoring.joker_moves(self, seat) if self.stage == "round" else scoring.judge_moves(self, seat)

    def _make(self, move: str, seat: int, data: MoveData) -> None:
        match move.partition(":")[0]:
            case "next":
                if self.stage == "paper":
                    scoring.score_sheets(self, data)
                self.next_round()
                self._go_on()
            case "close":
                self._reveal(self.next_round())
            case "paper":
                scoring.set_paper(self, data.get("seats", ""))
            case "mend":
                scoring.mend(self, data.get("mark", ""))
                self._reconsider()
            case "rescore":
                scoring.rescore(self, data)
                self._reconsider()
            case "accept" | "refuse":
                scoring.judge(self, move)
            case "joker" | "no_joker":
                scoring.set_joker(self, seat, move == "joker")
            case _:
                super()._make(move, seat, answering.to_seal(self, move, seat, data))

    def _no_move(self, seat: int) -> Refusal:
        if self.stage == "answer" and seat in self.on_paper:
            return Refusal("not_your_move", say("That side answers on paper."))
        return super()._no_move(seat)

    def _close_if_all_are_in(self) -> None:
        if self.stage in OPEN and not (self._host_closes or self._unanswered()):
            self._reveal(self.next_round())

    def _time_out(self) -> None:
        if self.stage not in OPEN:
            raise Refusal("no_question", say("Nobody is being timed just now."))
        super()._time_out()

    def _reveal(self, sealed: dict[int, SealedMove]) -> None:
        if self.stage == "tie_break":
            return self._break_tie(sealed)
        self.marked.append(packed(answering.marks_for(self, sealed)))
        return self._go_on()

    def _go_on(self) -> None:
        match self.coming:
            case "round":
                self._open_round(self.part + 1)
            case "answer":
                self.asked += 1
                self.turns += 1
                self._ask()
            case "closed":
                self.stage = "closed"
                self.log({"kind": "closed", "seat": None})
            case "reveal":
                self._tell_answer()
            case "paper":
                self.stage, self.question = "paper", None
                self.log({"kind": "sheets_wanted", "seat": None})
            case "standings":
                self.stage, self.question = "standings", None
                self.log({"kind": "standings", "seat": None})
            case "tie_break":
                self._open_tie_break()
            case _:
                self.win(*self.leaders)

    def _open_round(self, part: int) -> None:
        self.stage, self.part, self.asked, self.before = "round", part, 0, self.scores[:]
        self.log({"kind": "round_opened", "seat": None, "round": part})
        for seat in sorted(self.bots - self.away - self.jokers.keys()) if self.rules.jokers else ():
            # Each round is as likely as any other to get a bot's joker.
            if not self.dice.below(len(self.questions) - part):
                scoring.set_joker(self, seat, True)

    def _ask(self) -> None:
        question = self.spec.question(self.questions[self.part][self.asked - 1])
        assert question
        self.stage, self.question = "answer", answering.as_asked(self, question, self.asked)
        self.log({"kind": "asked", "seat": None, "question": self.question, "text": question.led})

    def _tell_answer(self) -> None:
        """Q4: a close answer is first put to a person."""
        marks = self.marks(self.revealed)
        self.question = marks["question"]
        if self.stage != "mark" and any(group["marked"] == "close" for group in marks["groups"]):
            self.stage = "mark"
            self.log({"kind": "marking", "seat": None, "question": self.question})
        else:
            self.stage, self.revealed = "reveal", self.revealed + 1
            points = self.award(points_of(marks), marks["round"])
            self.log({"kind": "revealed", "seat": None, "marks": marks, "points": points})

    def _open_tie_break(self) -> None:
        self.stage, self.tied = "tie_break", self.leaders
        self.question = {"id": self.tie_break, "number": 1, "choices": [], "asks_year": True}
        self.turns += 1
        self.log({"kind": "tie_break", "seat": None, "question": self.question, "seats": self.tied[:]})

    def _break_tie(self, sealed: dict[int, SealedMove]) -> None:
        """Q8."""
        year, tied = self.in_hand.year, [seat for seat in self.tied if seat not in self.away]
        assert year is not None
        guesses = answering.year_guesses(self, sealed, year)
        self.guesses = [
            {"seat": seat, "year": None if (guess := guesses.get(seat)) is None else full_year(guess, year)}
            for seat in tied
        ]
        self.log({"kind": "tie_broken", "seat": None, "guesses": self.guesses[:]})
        self.win(*self._best_of(tied or self.leaders))

    def _best_of(self, level: list[int]) -> list[int]:
        """A side that drew level only after the year was told has lost no tie-break, and shares the win."""
        guesses = {guess["seat"]: guess["year"] for guess in self.guesses if guess["seat"] in level}
        year = self.in_hand.year if guesses else None
        best = [] if year is None else nearest(guesses, year)
        return [seat for seat in level if seat in best or seat not in guesses or not best]

    def _reconsider(self) -> None:
        """Q4, Q8: the result follows the scores too. A tie-break is called for, called off, or has other sides."""
        leaders = self.leaders
        needs_tie_break = len(leaders) > 1 and bool(self.tie_break) and not self.guesses
        if self.winner is None and (self.stage != "tie_break" or leaders == self.tied):
            return
        if self.winner is None and needs_tie_break:
            self.tied, self.sealed = leaders, {seat: move for seat, move in self.sealed.items() if seat in leaders}
            self.log({"kind": "reconsidered", "seat": None, "tied": leaders[:]})
            self._close_if_all_are_in()
        elif needs_tie_break or tuple(self._best_of(leaders)) != self.winners:
            self.next_round()
            self.winners, self.winner = (), None
            self.log({"kind": "reconsidered", "seat": None, "tied": self.tied[:]})
            self._open_tie_break() if needs_tie_break else self.win(*self._best_of(leaders))

    def _void(self) -> None:
        faulty, ids = self.in_hand, self.questions[self.part]
        used = {self.tie_break, *self.set_aside, *(id for each in self.questions for id in each)}
        spare = [question for question in self.spec.questions if question.id not in used]
        alike = [question for question in spare if question.category == faulty.category] or spare
        alike = [question for question in alike if bool(question.picture) == bool(faulty.picture)] or alike
        self.set_aside.append(faulty.id)
        ids[self.asked - 1 : self.asked] = [alike[self.dice.below(len(alike))].id] if alike else []
        self.log({"kind": "voided", "seat": None, "rounds": self.round_titles})
        if self.asked <= len(ids):
            self._ask()
        else:
            self.stage, self.question, self.asked = "closed", None, len(ids)
            self.log({"kind": "closed", "seat": None})

    def _correct(self, seat: int, what: str, value: int) -> None:
        if what != "score" or not 0 <= value <= MOST_POINTS:
            raise Refusal("bad_correction", say("A score is from 0 to {most} points.", most=MOST_POINTS))
        self.log({"kind": "corrected", "seat": seat, "was": self.scores[seat], "value": value})
        self.scores[seat] = value
        self._reconsider()

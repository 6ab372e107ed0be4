"""Where a quiz stands: what is stored, and what each screen may see of it."""

from collections.abc import Collection, Mapping
from typing import Any

from cards.engine.game import HOST
from cards.engine.questions import Question, QuestionDeck
from cards.engine.rounds import RoundGame
from cards.engine.views import Scene
from cards.games.quiz.rules.events import Points, QuizEvent
from cards.games.quiz.rules.marks import unpacked
from cards.games.quiz.rules.options import QuizOptions, QuizRules
from cards.games.quiz.rules.views import Asked, Guess, Marks, OwnAnswer, QuizSeat, QuizView, RoundTitle, Stage
from cards.language import later

#: The stages in which sides answer.
OPEN = ("answer", "tie_break")


class QuizState(RoundGame[QuizEvent, QuizView]):
    name = "quiz"
    PHASES = {
        "round": later("A round is about to begin."),
        "answer": later("It is time to answer."),
        "closed": later("The question is closed."),
        "mark": later("The answers are being marked."),
        "reveal": later("The answer is on show."),
        "paper": later("The answer sheets are being scored."),
        "standings": later("The standings are on show."),
        "tie_break": later("It is time for the tie-break."),
    }
    HOST_MOVES = TAKES_LATECOMERS = True
    LATE_MOVES = frozenset({"mend", "rescore"})
    rules: QuizRules

    def __init__(self, spec: QuestionDeck, options: QuizOptions, seed: int | str, recording: bool) -> None:
        super().__init__(QuizRules(), options, seed, recording)
        self.spec = spec
        self.stage: Stage = "round"
        #: Each round's title, and the ids of its questions.
        self.titles: list[str] = []
        self.questions: list[list[str]] = []
        self.tie_break = ""
        self.set_aside: list[str] = []
        #: The quiz's round, from 0, and how many of its questions have been asked. The engine has its own `round`.
        self.part = self.asked = 0
        self.question: Asked | None = None
        #: Of each question that has closed, packed; and how many of those have been revealed.
        self.marked: list[str] = []
        self.revealed = 0
        self.scores, self.before = [0] * self.seats, [0] * self.seats
        self.jokers: dict[int, int] = {}
        self.paper: set[int] = set()
        #: By round and seat, what each sheet of paper scored before any joker.
        self.sheets: dict[tuple[int, int], int] = {}
        self.tied: list[int] = []
        self.guesses: list[Guess] = []

    @property
    def in_hand(self) -> Question:
        found = self.question and self.spec.question(self.question["id"])
        assert found, "No question is in play."
        return found

    @property
    def on_paper(self) -> set[int]:
        return self.paper - self.bots - self.away

    @property
    def by_round(self) -> bool:
        """Q6, Q7: whether answers wait for the end of the round."""
        return self.rules.reveal_by_round or bool(self.on_paper)

    @property
    def leaders(self) -> list[int]:
        best = max(self.scores[seat] for seat in self.playing)
        return [seat for seat in self.playing if self.scores[seat] == best]

    @property
    def coming(self) -> str:
        """The stage that follows this one. Answers that need marking get a stage for that before their `reveal`."""
        more_to_ask, more_to_tell = self.asked < len(self.questions[self.part]), self.revealed < len(self.marked)
        if self.stage == "standings":
            return "round"
        if self.stage == "tie_break":
            return "over"
        if self.stage == "answer":
            return "closed" if self.by_round else "reveal"
        if more_to_tell and not (self.stage == "closed" and self.by_round and more_to_ask):
            return "reveal"
        if more_to_ask:
            return "answer"
        if self.on_paper and self.stage != "paper":
            return "paper"
        if self.part + 1 < len(self.questions):
            return "standings"
        return "tie_break" if self.tie_break and len(self.leaders) > 1 else "over"

    @property
    def round_titles(self) -> list[RoundTitle]:
        return [{"title": title, "questions": len(ids)} for title, ids in zip(self.titles, self.questions, strict=True)]

    def marks(self, index: int) -> Marks:
        return unpacked(self.marked[index])

    @property
    def marks_in_hand(self) -> Marks | None:
        """Those that are being marked or shown."""
        return self.marks(self.revealed - (self.stage == "reveal")) if self.stage in ("mark", "reveal") else None

    def judge_of(self, marks: Marks) -> int | None:
        """Nobody, once the judge has left."""
        return None if marks["judge"] in self.away | self.bots else marks["judge"]

    def award(self, points: Mapping[int, int], part: int) -> Points:
        """Q5: a joker doubles its round."""
        gains = [[seat, n * (2 if self.jokers.get(seat) == part else 1)] for seat, n in sorted(points.items()) if n]
        for seat, gain in gains:
            self.scores[seat] += gain
        return gains

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "stage": self.stage,
            "titles": self.titles[:],
            "questions": [ids[:] for ids in self.questions],
            "tie_break": self.tie_break,
            "set_aside": self.set_aside[:],
            "part": self.part,
            "asked": self.asked,
            "question": self.question,
            "marked": self.marked[:],
            "revealed": self.revealed,
            "scores": self.scores[:],
            "before": self.before[:],
            "jokers": sorted([seat, part] for seat, part in self.jokers.items()),
            "paper": sorted(self.paper),
            "sheets": sorted([part, seat, score] for (part, seat), score in self.sheets.items()),
            "tied": self.tied[:],
            "guesses": self.guesses[:],
        }

    def load(self, state: dict[str, Any]) -> None:
        super().load(state)
        self.stage, self.part, self.asked = state["stage"], state["part"], state["asked"]
        self.titles, self.questions = state["titles"][:], [ids[:] for ids in state["questions"]]
        self.tie_break, self.set_aside, self.question = state["tie_break"], state["set_aside"][:], state["question"]
        self.marked, self.revealed = state["marked"][:], state["revealed"]
        self.scores, self.before = state["scores"][:], state["before"][:]
        self.jokers, self.paper = dict(state["jokers"]), set(state["paper"])
        self.sheets = {(part, seat): score for part, seat, score in state["sheets"]}
        self.tied, self.guesses = state["tied"][:], state["guesses"][:]

    def _phase(self) -> str:
        return self.stage

    def _unanswered(self) -> list[int]:
        done = self.away | self.sealed.keys()
        if self.stage == "tie_break":
            return [seat for seat in self.tied if seat not in done]
        done |= self.on_paper
        return [seat for seat in range(self.seats) if seat not in done]

    def _waiting(self) -> list[int]:
        if self.stage not in OPEN:
            return [HOST]
        unanswered = self._unanswered()
        return unanswered + [HOST] * (self._host_closes or not unanswered)

    @property
    def _host_closes(self) -> bool:
        """Q7: nobody can tell when a side on paper is done."""
        return self.stage == "answer" and bool(self.on_paper)

    def _add_seat(self) -> None:
        self.scores.append(0)
        self.before.append(0)

    def _seat_view(self, seat: int) -> QuizSeat:
        return {
            "bot": seat in self.bots,
            "away": seat in self.away,
            "score": self.scores[seat],
            "before": self.before[seat],
            "paper": seat in self.paper,
            "joker": self.jokers.get(seat),
        }

    def _view(self, scene: Scene, watching: Collection[int]) -> QuizView:
        own, marks = sorted(seat for seat in watching if seat != HOST), self.marks_in_hand
        marking = marks and self.stage == "mark" and (HOST in watching or self.judge_of(marks) in own)
        return {
            **scene,
            "seats": [self._seat_view(seat) for seat in range(self.seats)],
            "stage": self.stage,
            "rounds": self.round_titles,
            "round": self.part,
            "question": self.question,
            "marks": marks if self.stage == "reveal" else None,
            "tied": self.tied[:],
            "guesses": self.guesses[:],
            "own": own,
            "hosting": HOST in watching,
            "sent": self._sent(own[0]) if len(own) == 1 else None,
            "to_mark": marks if marking else None,
            "by_round": self.by_round,
            "coming": self.coming,
        }

    def _sent(self, seat: int) -> OwnAnswer | None:
        if seat not in self.sealed or self.sealed[seat].move in ("right", "wrong"):
            return None
        move, data = self.sealed[seat]
        return {"move": move, "said": data.get("said", ""), "year": int(data["year"]) if "year" in data else None}

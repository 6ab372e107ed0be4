"""Everyone answers each question at once, in secret, and the host turns up the next. Equal scores share the win."""

from dataclasses import asdict, dataclass

from cards.engine.faults import Fault
from cards.engine.game import HOST
from cards.engine.record import Record
from cards.engine.rounds import RoundGame
from cards.engine.rulebook import Rulebook
from cards.engine.spec import HouseRules

SECONDS = 60
_KNOWS = {"easy": 0.3, "normal": 0.6, "hard": 0.9}


@dataclass(frozen=True, slots=True)
class ToyRules(HouseRules):
    questions: int = 3
    may_change: bool = False


class ToyGame(RoundGame):
    name = "toy"
    PHASES = {"answer": "It is time to answer.", "pause": "It is time to turn up the next question."}
    HOST_MOVES = TAKES_LATECOMERS = True

    def __init__(self, spec, options, seed, recording):
        super().__init__(ToyRules(), options, seed, recording)
        self.spec, self.phase, self.scores, self.box = spec, "answer", [0] * self.seats, []

    @property
    def question(self):
        return self.spec.questions[self.box[0]]

    @property
    def voidable(self):
        return self.question.id if self.phase == "answer" and len(self.box) > 1 else ""

    def begin(self, opener):
        self.box = self.dice.shuffled(range(len(self.spec.questions)))[: self.rules.questions]
        seats = [self._seat_view(seat) for seat in range(self.seats)]
        self.log({"kind": "started", "seat": None, "game": self.name, "rules": asdict(self.rules), "seats": seats})
        self._ask()

    def time_limit(self, timer):
        return SECONDS if self.phase == "answer" else 0

    def to_json(self):
        return super().to_json() | {"phase": self.phase, "scores": self.scores[:], "box": self.box[:]}

    def load(self, state):
        super().load(state)
        self.phase, self.scores, self.box = state["phase"], state["scores"][:], state["box"][:]

    def _ask(self):
        self.phase = "answer"
        self.turns += 1
        self.log({"kind": "asked", "seat": None, "text": self.question.text})

    def _void(self):
        self.box = self.box[1:]
        self._ask()

    def _phase(self):
        return self.phase

    def _waiting(self):
        return super()._waiting() if self.phase == "answer" else [HOST]

    def _moves(self, seat):
        if seat == HOST or self.phase == "pause":
            return ["next"] if seat in self._waiting() else []
        if seat in self.sealed and not self.rules.may_change:
            return []
        return ["know", "pass"] if seat in self.bots else ["answer", "pass"]

    def _make(self, move, seat, data):
        if seat != HOST:
            return super()._make(move, seat, data)
        self.next_round()
        return self._ask()

    def _reveal(self, sealed):
        self.log({"kind": "revealed", "seat": None, "answer": self.question.answer})
        for seat, (move, data) in sealed.items():
            right = move == "know" or data.get("verdict") == "right"
            self.scores[seat] += right
            self.log({"kind": "marked", "seat": seat, "said": data.get("said", ""), "right": right})
        self.phase, self.box = "pause", self.box[1:]
        if not self.box:
            playing = [seat for seat in range(self.seats) if seat not in self.away]
            self.win(*(seat for seat in playing if self.scores[seat] == max(self.scores[other] for other in playing)))

    def _add_seat(self):
        self.scores.append(0)

    def _seat_view(self, seat):
        return super()._seat_view(seat) | {"score": self.scores[seat]}

    def _view(self, scene, watching):
        seats = [self._seat_view(seat) for seat in range(self.seats)]
        return scene | {"seats": seats, "question": self.question.text if self.phase == "answer" else ""}


class ToyRecord(Record):
    def follow(self, scene, event):
        super().follow(scene, event)
        if event["kind"] == "marked":
            scene["seats"][event["seat"]]["score"] += event["right"]


class ToyRulebook(Rulebook):
    seats = (1, 40)
    game = ToyGame
    record = ToyRecord()

    def faults(self, spec):
        return [] if spec.questions else [Fault("empty_deck", "error", "The deck has no approved questions.")]

    def _bot_move(self, game, seat, skill, luck):
        return "next" if seat == HOST else "know" if luck.random() < _KNOWS[skill] else "pass"


RULEBOOK = ToyRulebook()

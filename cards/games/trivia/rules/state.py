"""Where a trivia game stands: who may do what, what each screen may see, and the stored form."""

from collections.abc import Collection
from typing import Any

from cards.engine.dice import Dice
from cards.engine.questions import Question
from cards.engine.turns import TurnGame
from cards.engine.views import Scene
from cards.games.trivia.rules.along import AnsweringAlong
from cards.games.trivia.rules.box import Pile, pile_of, sortings
from cards.games.trivia.rules.events import TriviaEvent
from cards.games.trivia.rules.options import TriviaOptions
from cards.games.trivia.rules.spec import MAX_RING_SPACES, ROLL_AGAIN, TriviaRules, TriviaSpec
from cards.games.trivia.rules.views import QuestionFace, QuestionView, TriviaSeat, TriviaView
from cards.language import later
from cards.text import fold

FEWEST_SIDES, MOST_SIDES = 2, 6
MOST_CHOICES = 6

GO = tuple(f"go:{space}" for space in range(MAX_RING_SPACES))
QUESTION_PHASES = ("answer", "judge", "review", "doubt", "call")
_STORED = ("phase", "throw", "on_jump", "said", "marked_right", "asked")


class TriviaState(TurnGame[TriviaEvent, TriviaView]):
    __slots__ = (
        "along", "answering", "asked", "avoid", "choice_key", "first_ring", "marked_right", "on_jump", "phase", "pile",
        "piles", "ring", "said", "space", "spec", "throw", "ways", "without_options",
    )  # fmt: skip

    rules: TriviaRules

    name = "trivia"
    PHASES = {
        "throw": later("It is time to throw the number die."),
        "go": later("It is time to move to one of the spaces that the throw reaches."),
        "jump": later("It is time to throw the category die."),
        "pick": later("It is time to pick a category."),
        "answer": later("It is time to answer the question."),
        "judge": later("It is time to say whether the answer was right."),
        "review": later("It is time to accept or overrule the marking."),
        "doubt": later("It is time to accept or overrule the marking."),
        "call": later("It is time to call Yes or No on the year."),
    }

    def __init__(self, spec: TriviaSpec, options: TriviaOptions, seed: int | str, recording: bool = True) -> None:
        super().__init__(spec.rules, options, seed, recording)
        self.spec = spec
        self.answering, self.without_options = options.answering, options.without_options
        self.first_ring = len(spec.rings) - options.rings if options.rings else 0
        start = spec.start
        if start is None or self.first_ring:
            start = spec.rings[self.first_ring].spaces.index(ROLL_AGAIN)  # NA3
        #: Each side's ring and its space on it. The centre is one past the last ring.
        self.ring = [self.first_ring] * self.seats
        self.space = [start] * self.seats
        self.phase = "throw"
        #: The last number throw, and where it leads clockwise and anticlockwise.
        self.throw = 0
        self.ways = (0, 0)
        self.on_jump = False
        self.choice_key = 0
        self.said = ""
        self.marked_right = False
        self.asked = 0
        #: With it, an open question is a `round`, so that an idle side's answer leaves every other move fresh.
        self.along = AnsweringAlong([0] * self.seats) if options.answer_along else None
        seen = set(options.avoid)
        self.avoid = frozenset(n for n, q in enumerate(spec.questions) if q.id in seen) if seen else frozenset()
        self.piles = [Pile(sorting, self.avoid, self.dice) for sorting in sortings(spec, self.rules.fair_year_call)]
        #: The one that was drawn from last.
        self.pile = self.piles[0]

    @property
    def question(self) -> int:
        """The question in hand, as an index into the spec's."""
        return self.pile.last

    @property
    def in_hand(self) -> Question:
        return self.spec.questions[self.pile.last]

    @property
    def asking(self) -> bool:
        """Whether a question is in play."""
        return self.winner is None and self.phase in QUESTION_PHASES

    @property
    def voidable(self) -> str:
        return self.in_hand.id if self.asking and self.phase != "doubt" else ""

    @property
    def needs_call(self) -> bool:
        """NA28: with no year, on the question or on the ring, the right answer alone promotes."""
        return self.on_jump and self.in_hand.year is not None and self.spec.rings[self.ring[self.turn]].has_years

    @property
    def reader(self) -> int | None:
        """NA19: the next person clockwise; None when the computer reads."""
        return next((seat for seat in self.others(self.turn) if seat not in self.bots), None)

    @property
    def mode(self) -> str:
        """How the question in hand is answered: `aloud`, `typed`, `choice` or `bot`."""
        if self.turn in self.bots:
            return "bot"
        return self.without_options if self.answering == "choice" and not self.choices else self.answering

    @property
    def choices(self) -> list[str]:
        """The answer among its wrong options, in an order that gives nothing away. Empty if it has none."""
        if self.answering != "choice":
            return []
        question = self.in_hand
        if 0 < len(question.options) <= MOST_CHOICES:
            return list(question.options)
        right = {fold(answer) for answer in (question.answer, *question.accepted)}
        wrong = list({fold(text): text for text in question.wrong if fold(text) not in right}.values())
        return Dice.seeded(self.choice_key).shuffled([question.answer, *wrong[: MOST_CHOICES - 1]]) if wrong else []

    def may_answer_along(self, seat: int) -> bool:
        """NA29"""
        if self.along is None or self.phase != "answer" or seat == self.turn or seat in self.bots | self.away:
            return False
        return seat not in self.along.readers and self.along.said_by(seat) is None

    def time_limit(self, timer: int) -> int:
        return timer if self.asking and self.phase in ("answer", "call") and self.turn not in self.bots else 0

    def _phase(self) -> str:
        return self.phase

    def _decider(self) -> int:
        if self.phase in ("judge", "review") and (reader := self.reader) is not None:
            return reader  # NA17
        if self.along and self.phase == "doubt":  # NA29
            doubted = self.along.doubts[0]["seat"]
            people = (seat for seat in (*self.others(doubted), doubted) if seat not in self.bots | self.away)
            return next(people, self.turn)
        return self.turn

    def _moves(self, seat: int) -> list[str]:
        phase = self.phase
        if phase == "judge":
            return ["right", "wrong"] if seat == self._decider() else []
        if phase == "review":
            if seat == self._decider() or (seat != self.turn and seat not in self.bots):
                return ["accept", "overrule"]
            return ["accept"] if seat == self.turn and not self.marked_right else []
        if self.along and phase == "doubt":
            is_another_person = seat != self.along.doubts[0]["seat"] and seat not in self.bots
            return ["accept", "overrule"] if is_another_person or seat == self._decider() else []
        if seat != self.turn:
            if self.may_answer_along(seat):
                return [f"along:{place}" for place in range(len(self.choices))] or ["along"]
            # A reader with a screen of their own already sees the answer, and need not wait for it to be shown.
            return ["right", "wrong"] if phase == "answer" and self.mode == "aloud" and seat == self.reader else []
        if phase == "go":
            return [GO[space] for space in dict.fromkeys(self.ways)]  # NA11
        if phase == "pick":
            return [f"pick:{category}" for category in range(len(self.spec.categories))]
        if phase == "answer":
            if self.mode == "choice":
                return [*(f"choose:{place}" for place in range(len(self.choices))), "pass"]
            return {"aloud": ["reveal", "pass"], "typed": ["answer", "pass"], "bot": ["right", "wrong"]}[self.mode]
        return ["yes", "no"] if phase == "call" else ["throw"]

    def _seat_view(self, seat: int) -> TriviaSeat:
        view: TriviaSeat = {
            "ring": self.ring[seat],
            "space": self.space[seat],
            "bot": seat in self.bots,
            "away": seat in self.away,
        }
        if self.along:
            view["along"] = self.along.points[seat]
        return view

    def _view(self, scene: Scene, watching: Collection[int]) -> TriviaView:
        going = self.phase == "go" and self.winner is None
        return {
            **scene,
            "seats": [self._seat_view(seat) for seat in range(self.seats)],
            "first_ring": self.first_ring,
            "throw": self.throw if going else None,
            "ways": list(self.ways) if going else [],
            "question": self._question_view(watching) if self.asking else None,
        }

    def _question_face(self) -> QuestionFace:
        question, choices = self.in_hand, self.choices
        face: QuestionFace = {
            "id": question.id,
            "text": question.led if choices else question.asked,
            "category": question.category,
            "picture": question.picture,
            "on_jump": self.on_jump,
            "needs_call": self.needs_call,
            "mode": self.mode,
            "choices": choices,
            "reader": self.reader,
        }
        if (pile := pile_of(self.spec, question)) != question.category:
            face["stands_in_for"] = pile
        return face

    def _question_view(self, watching: Collection[int]) -> QuestionView:
        """Never the year (NA16): that comes in an event, once the question is over."""
        view: QuestionView = {**self._question_face()}
        reads = self.mode == "aloud" and self.reader in watching and self.turn not in watching
        if reads or self.phase != "answer":
            view |= {"answer": self.in_hand.answer, "accepted": list(self.in_hand.accepted)}
            if self.in_hand.answer_mark and not view["choices"]:
                view["accepted"].insert(0, self.in_hand.answer_mark)
        if self.phase == "review":
            view |= {"said": self.said, "marked_right": self.marked_right}
        if self.along and self.phase == "doubt":
            view["doubted"] = self.along.doubts[0].copy()
        if self.along and len(watching) == 1 and (said := self.along.said_by(*watching)):
            view["said_along"] = said
        return view

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "answering": self.answering,
            "without_options": self.without_options,
            "first_ring": self.first_ring,
            "ring": self.ring[:],
            "space": self.space[:],
            "ways": list(self.ways),
            "choice_key": f"{self.choice_key:016x}",
            "question": self.question,
            "avoid": sorted(self.avoid),
            "piles": [pile.to_json() for pile in self.piles],
            **{name: getattr(self, name) for name in _STORED},
            **({"along": self.along.to_json()} if self.along else {}),
            **({"round": self.round} if self.round else {}),
        }

    def load(self, state: dict[str, Any]) -> None:
        super().load(state)
        self.answering, self.without_options = state["answering"], state["without_options"]
        self.first_ring, self.ring, self.space = state["first_ring"], state["ring"][:], state["space"][:]
        self.ways = (state["ways"][0], state["ways"][1])
        self.choice_key = int(state["choice_key"], 16)
        self.avoid = frozenset(state["avoid"])
        for pile, stored in zip(self.piles, state["piles"], strict=True):
            pile.avoid = self.avoid
            pile.load(stored)
        self.pile = self.piles[pile_of(self.spec, self.spec.questions[state["question"]]) if state["asked"] else 0]
        self.along = AnsweringAlong.from_json(state["along"]) if "along" in state else None
        self.round = state.get("round", 0)
        for name in _STORED:
            setattr(self, name, state[name])

"""What one screen shows of a quiz at this moment. Each property is worked out only if its template asks for it."""

from dataclasses import dataclass
from functools import cached_property

from cards.engine.questions import Question
from cards.games.quiz.rules.marks import first_right, points_of
from cards.games.quiz.rules.views import Marks, QuizScene, QuizView, RoundTitle
from cards.games.quiz.screen.answers import Bar, Choice, bars_of, choices_of, is_the_answer
from cards.games.quiz.screen.desk import Desk
from cards.games.quiz.screen.standings import WITH_BARS, WITHOUT_BARS, Row, Step, podium, standings
from cards.games.quiz.screen.table import QuizTable, question_of
from cards.language import say_all, say_count, say_year
from cards.play.screen.look import icon_tag, tint
from cards.play.screen.sides import Side

#: Up to this many sides are shown by name while they answer, and more as dots.
MOST_NAMED = 24
#: A screen that cannot mend marks shows no more answers than this.
MOST_BARS = 6
_SIZES = {70: "huge", 150: "large", 320: "medium"}


@dataclass(frozen=True, slots=True)
class Member:
    """A side, among all that are answering."""

    seat: int
    side: Side
    #: `in`, `out` or `offline`.
    state: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a phone's own side did."""

    said: str
    right: bool
    points: int


@dataclass(frozen=True)
class Slide:
    table: QuizTable
    #: None in a replay.
    view: QuizView | None

    @property
    def scene(self) -> QuizScene:
        return self.view or self.table.scene

    @property
    def stage(self) -> str:
        return "over" if self.scene["winners"] else self.scene["stage"]

    @property
    def key(self) -> str:
        asked = self.scene["question"]
        return f"{self.stage} {self.scene['round']} {asked['id'] if asked else ''}"

    @property
    def hosting(self) -> bool:
        return bool(self.view and self.view["hosting"])

    @property
    def own_seat(self) -> int | None:
        """A side on paper is only looked after by the host, and is not the host's own."""
        if not self.view or len(self.view["own"]) != 1:
            return None
        (seat,) = self.view["own"]
        return None if self.hosting and self.view["seats"][seat]["paper"] else seat

    @property
    def is_phone(self) -> bool:
        """One side's own screen. It shows nothing that another side's answer would change."""
        return self.own_seat is not None and not self.hosting

    # The round

    @property
    def round(self) -> RoundTitle:
        return self.scene["rounds"][self.scene["round"]]

    @property
    def round_number(self) -> int:
        return self.scene["round"] + 1

    @cached_property
    def sign(self) -> dict[str, str]:
        """The colour and icon of the question's category, or of the one that the round is named after."""
        spec, title = self.table.spec, self.round["title"]
        if self.question:
            category = spec.categories[self.question.category]
        else:
            named = [each for each in spec.categories if each.name in (title, title.rpartition(" ")[0])]
            category = named[0] if named else spec.categories[self.scene["round"] % len(spec.categories)]
        is_own = bool(self.question) or category.name in title
        return {"style": tint(category.colour), "icon": icon_tag(category.icon if is_own else "star")}

    @property
    def doubling(self) -> str:
        seats = [seat for seat, each in enumerate(self.scene["seats"]) if each["joker"] == self.scene["round"]]
        return self.named(seats)

    @property
    def ends_round(self) -> bool:
        asked = self.scene["question"]
        return asked is None or asked["number"] >= self.round["questions"]

    # The question

    @cached_property
    def question(self) -> Question | None:
        """It holds its answer, which a template shows only with `marks`, or in the tie-break."""
        asked = self.scene["question"]
        return question_of(self.table.spec, asked) if asked else None

    @property
    def size(self) -> str:
        asked = self.scene["question"]
        length = len(self.question.led) + sum(map(len, asked["choices"])) // 2 if self.question and asked else 0
        return next((size for most, size in _SIZES.items() if length <= most), "small")

    @property
    def choices(self) -> list[Choice]:
        asked = self.scene["question"]
        return choices_of(self.question, asked) if self.question and asked else []

    @property
    def answers_here(self) -> bool:
        """Whether sides answer on this screen, which then has the choices as buttons."""
        seats = self.scene["seats"]
        if self.view and self.stage == "tie_break":
            return bool(set(self.view["own"]) & set(self.scene["tied"]))
        own = self.view["own"] if self.view and self.stage == "answer" else []
        return any(not (seats[seat]["paper"] or seats[seat]["away"]) for seat in own)

    @property
    def has_ancient_years(self) -> bool:
        """A keypad of digits has no way to say BC."""
        spec = self.table.spec
        return spec.worked_out("ancient", lambda: any((question.year or 0) < 0 for question in spec.questions))

    @cached_property
    def crowd(self) -> list[Member]:
        scene, waiting = self.scene, set(self.scene["waiting"])
        breaking_tie, members = self.stage == "tie_break", []
        for seat in scene["tied"] if breaking_tie else range(len(scene["seats"])):
            each, side = scene["seats"][seat], self.table.sides[seat]
            on_paper = each["paper"] and not (each["bot"] or breaking_tie)
            state = "offline" if on_paper else "out" if seat in waiting else "in"
            members += [] if each["away"] else [Member(seat, side, state)]
        return members

    @property
    def count(self) -> dict[str, object]:
        out = [member.seat for member in self.crowd if member.state == "out"]
        answered, named = sum(member.state == "in" for member in self.crowd), len(self.crowd) <= MOST_NAMED
        last = self.named(out) if not named and len(out) <= 4 else ""
        return {"answered": answered, "of": answered + len(out), "named": named, "last": last}

    # The answer

    @property
    def marks(self) -> Marks | None:
        """None on the podium, although the last reveal is still in the scene."""
        return None if self.stage == "over" else self.scene["marks"] or (self.view["to_mark"] if self.view else None)

    @property
    def is_wordy(self) -> bool:
        question = self.question
        return bool(question and len(question.led[:300] + question.answer * 2 + question.story) > 320)

    @property
    def year(self) -> str:
        year = self.question.year if self.question else None
        return "" if year is None or not self.question or self.question.answer == str(year) else say_year(year)

    @cached_property
    def all_bars(self) -> list[Bar]:
        if not (self.marks and self.question):
            return []
        judge, seats = self.marks["judge"], self.scene["seats"]
        judge = None if judge is None or seats[judge]["away"] or seats[judge]["bot"] else judge
        return bars_of(self.question, self.marks, self.table.sides, judge)

    @property
    def bars(self) -> list[Bar]:
        if self.stage == "mark":
            return sorted(self.all_bars, key=lambda bar: not bar.close)
        return self.all_bars if self.hosting else self.all_bars[:MOST_BARS]

    @property
    def more_bars(self) -> int:
        return len(self.all_bars) - len(self.bars)

    @property
    def tally(self) -> dict[str, object]:
        marks = self.marks
        assert marks
        first = first_right(marks)
        return {
            "right": sum(len(group["seats"]) for group in marks["groups"] if group["right"]),
            "of": sum(len(group["seats"]) for group in marks["groups"]),
            "first": "" if first is None else self.table.sides[first].name,
            "nearest": self.named(marks["nearest"]),
        }

    @property
    def verdict(self) -> Verdict | None:
        marks, seat = self.scene["marks"], self.own_seat
        if marks is None or seat is None or self.scene["seats"][seat]["paper"]:
            return None
        group = next((group for group in marks["groups"] if seat in group["seats"]), None)
        points = points_of(marks)[seat] * (2 if self.scene["seats"][seat]["joker"] == marks["round"] else 1)
        if group is None or self.question is None:
            return Verdict("", False, 0)
        said = self.question.answer if is_the_answer(self.question, group) else group["said"]
        return Verdict(said, group["right"], points)

    # The scores

    @cached_property
    def rows(self) -> list[Row]:
        return standings(self.scene, self.table.sides)

    @property
    def own_row(self) -> Row | None:
        return next((row for row in self.rows if row.seat == self.own_seat), None)

    @property
    def own_side(self) -> dict[str, object]:
        """Cheaper than `own_row`, as the reply to every answer shows it."""
        seat = self.own_seat
        assert seat is not None
        each = self.scene["seats"][seat]
        return {"side": self.table.sides[seat], "score": each["score"], "joker": each["joker"] == self.scene["round"]}

    @property
    def top_rows(self) -> list[Row]:
        return self.rows[:WITH_BARS]

    @property
    def steps(self) -> list[Step]:
        return podium(self.rows)

    @property
    def lower_rows(self) -> dict[str, object]:
        """Those that have no bar, or no place on the podium."""
        rows = [row for row in self.rows if row.place > 3] if self.stage == "over" else self.rows[WITH_BARS:]
        return {"rows": rows[:WITHOUT_BARS], "more": max(0, len(rows) - WITHOUT_BARS)}

    @property
    def guesses(self) -> list[tuple[Side, str]]:
        """In the tie-break: the winners' first."""
        guesses = sorted(self.scene["guesses"], key=lambda guess: guess["seat"] not in self.scene["winners"])
        sides = self.table.sides
        return [(sides[g["seat"]], "–" if g["year"] is None else say_year(g["year"])) for g in guesses[:MOST_BARS]]

    @property
    def desk(self) -> Desk:
        return Desk(self.scene, self.table.sides, self.view["own"] if self.view else [])

    def named(self, seats: list[int]) -> str:
        if len(seats) > 4:
            return say_count(len(seats), "{n} side", "{n} sides")
        return say_all(self.table.sides[seat].name for seat in seats)

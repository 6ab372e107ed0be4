"""Q2: a quiz is a list of rounds, each with a title and its questions."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import blake2b
from itertools import pairwise
from typing import Any, Self

from cards.engine.questions import DIFFICULTIES, Question, QuestionDeck
from cards.kinds.questions.rules.told_years import hides_its_year

#: The lengths that a host is offered, and the usual one.
LENGTHS, USUAL_MINUTES = (15, 30, 45, 60, 90), 30
#: An estimate: reading, answering and the reveal; and a round's title and standings.
QUESTION_SECONDS, ROUND_SECONDS = 45, 60
#: A category with more than the longest round is split into usual ones.
USUAL_ROUND, LONGEST_ROUND = 10, 20


@dataclass(frozen=True, slots=True)
class Subject:
    """What a round draws its questions from."""

    #: `category`, `years`, `tag`, `pictures` or `any`.
    kind: str = "any"
    #: Of the deck's category, or the tag.
    name: str = ""
    first_year: int = 0
    last_year: int = 0

    def questions(self, spec: QuestionDeck, tagged: Collection[str] = ()) -> list[Question]:
        """A snapshot holds no tags, so the ids that have this one are handed in."""
        match self.kind:
            case "category":
                # Its own category: on a card it may stand in the row of another.
                return [q for q in spec.questions if spec.categories[q.category].name == self.name]
            case "years":
                return [q for q in spec.questions if q.year is not None and self.first_year <= q.year <= self.last_year]
            case "tag":
                return [q for q in spec.questions if q.id in tagged]
            case "pictures":
                return [q for q in spec.questions if q.picture]
        return list(spec.questions)


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    #: Ids, in the order in which they are asked.
    questions: tuple[str, ...]
    subject: Subject = Subject()


@dataclass(frozen=True, slots=True)
class Plan:
    rounds: tuple[Round, ...] = ()
    #: Q8: the id of the question whose year is guessed. Empty where the deck has none to spare.
    tie_break: str = ""
    #: Of a saved quiz.
    name: str = ""

    @property
    def questions(self) -> list[str]:
        return [id for round_ in self.rounds for id in round_.questions]

    @property
    def minutes(self) -> int:
        return round((len(self.questions) * QUESTION_SECONDS + len(self.rounds) * ROUND_SECONDS) / 60)

    def within(self, spec: QuestionDeck) -> Self:
        """As it can be asked from this deck: without the questions that have left it, or a round that is then empty."""
        rounds = (replace(each, questions=tuple(filter(spec.question, each.questions))) for each in self.rounds)
        return replace(self, rounds=tuple(each for each in rounds if each.questions)).with_tie_break(spec)

    def with_tie_break(self, spec: QuestionDeck, seed: int | str = "", avoid: Collection[str] = ()) -> Self:
        """Keeps the one that it has, if that still serves."""
        asked, kept = set(self.questions), spec.question(self.tie_break)
        if kept and kept.id not in asked and hides_its_year(kept, spec.look.language):
            return self
        spare = (q for q in spec.questions if q.id not in asked and hides_its_year(q, spec.look.language))
        # One that needs no picture can be read out.
        best = min(spare, key=lambda q: (bool(q.picture), q.id in avoid, _lot(seed, q)), default=None)
        return replace(self, tie_break=best.id if best else "")

    def to_json(self) -> dict[str, Any]:
        rounds = [asdict(each) | {"questions": list(each.questions)} for each in self.rounds]
        return {"rounds": rounds, "tie_break": self.tie_break, "name": self.name}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        rounds = tuple(
            Round(each["title"], tuple(each["questions"]), Subject(**each.get("subject", {})))
            for each in data["rounds"]
        )
        return cls(rounds, data.get("tie_break", ""), data.get("name", ""))


def default_plan(
    spec: QuestionDeck, minutes: int = USUAL_MINUTES, seed: int | str = "", avoid: Collection[str] = ()
) -> Plan:
    """A round for each category, of as many questions as fit. Those in `avoid` have been seen, and are taken last."""
    avoid = frozenset(avoid)
    subjects = [Subject("category", name) for name in dict.fromkeys(category.name for category in spec.categories)]
    pools = {subject: pool for subject in subjects if (pool := subject.questions(spec))}
    # A small deck would be used up, so the tie-break is put by first. It is never a category's only question.
    spare = spec.with_items(question for pool in pools.values() if len(pool) > 1 for question in pool)
    tie_break = Plan().with_tie_break(spare, seed, avoid).tie_break
    pools = {subject: [question for question in pool if question.id != tie_break] for subject, pool in pools.items()}
    rounds: list[Round] = []
    taken: list[Question] = []
    for (subject, pool), size in zip(pools.items(), _sizes([*map(len, pools.values())], minutes), strict=True):
        picked = pick(pool, size, seed, avoid, taken)
        taken += picked
        parts = _parts(size)
        for number, (begin, end) in enumerate(pairwise(n * size // parts for n in range(parts + 1)), 1):
            title = f"{subject.name} {number}" if parts > 1 else subject.name
            rounds.append(Round(title, easy_to_hard(picked[begin:end]), subject))
    return Plan(tuple(rounds), tie_break)


def pick(
    pool: Iterable[Question], count: int, seed: int | str, avoid: Collection[str] = (), taken: Iterable[Question] = ()
) -> list[Question]:
    """Up to `count` that are not `taken`: unseen ones first, and among them those with an answer not yet heard."""
    taken = list(taken)
    ids, answers = {question.id for question in taken}, {question.answer.casefold() for question in taken}
    left = sorted((question for question in pool if question.id not in ids), key=lambda q: _lot(seed, q))

    def best_first() -> Iterator[Question]:
        for seen in (False, True):
            repeats = []
            for question in left:
                if (question.id in avoid) != seen:
                    continue
                # In true or false, the same answer twice gives nothing away.
                if question.answer.casefold() in answers and len(question.wrong) != 1:
                    repeats.append(question)
                else:
                    answers.add(question.answer.casefold())
                    yield question
            yield from repeats

    return [question for _, question in zip(range(count), best_first(), strict=False)]


def easy_to_hard(questions: Iterable[Question]) -> tuple[str, ...]:
    """Their ids. One with no difficulty counts as medium."""
    ranks = {name: rank for rank, name in enumerate(DIFFICULTIES)}
    return tuple(question.id for question in sorted(questions, key=lambda q: ranks.get(q.difficulty, 1)))


def _sizes(stocks: Sequence[int], minutes: int) -> list[int]:
    """Even shares of the time, and at least one question each. What a small category cannot use goes to the others."""
    sizes = [1] * len(stocks)
    while short := [index for index, stock in enumerate(stocks) if sizes[index] < stock]:
        grown = [size + (index in short) for index, size in enumerate(sizes)]
        if sum(grown) * QUESTION_SECONDS + sum(map(_parts, grown)) * ROUND_SECONDS > minutes * 60:
            break
        sizes = grown
    return sizes


def _parts(size: int) -> int:
    return 1 if size <= LONGEST_ROUND else round(size / USUAL_ROUND)


def _lot(seed: int | str, question: Question) -> bytes:
    """Each question draws its own lot, so a change elsewhere in the deck does not shuffle the whole quiz."""
    return blake2b(f"{seed} {question.id}".encode(), digest_size=8).digest()

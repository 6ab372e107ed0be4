"""Questions asked twice, questions that contradict each other, and answers that come up too often."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, combinations
from operator import attrgetter
from statistics import multimode

from cards.answers.languages import LANGUAGES, language_of
from cards.answers.words import normalise
from cards.balance.findings import Finding, listed, quoted
from cards.kinds.questions.checks.aloud import needs_options
from cards.kinds.questions.checks.likeness import asks_the_same, may_be_alike, names_another
from cards.kinds.questions.checks.terms import Rarity, terms_of
from cards.kinds.questions.checks.wording import VERDICTS, Reading
from cards.text import year_label

#: Among questions with one answer, each is compared with this many others for each of its rarest words.
#: That keeps the work in step with the deck's size, however many questions answer "True".
NEIGHBOURS, RAREST_WORDS = 4, 4
#: One stem in common is enough only where the two questions' counts of stems multiply to no more than this.
_SHORT = 12
OVERUSED_COUNT, OVERUSED_SHARE = 5, 0.01
#: Questions are compared in this order, so that dealing again pairs the same ones and a dismissal still fits.
_BY_ID = attrgetter("question.id")
#: `Reading.answer` is normalised as English, so other languages' numbers and articles are dealt with here.
_NUMBERS = {word: str(value) for code in LANGUAGES for word, value in language_of(code).cardinals.items()}
_ARTICLES = frozenset().union(*(language_of(code).articles for code in LANGUAGES))
_ELIDED = ("L'", "l'", "L’", "l’")


def duplicates(readings: Iterable[Reading], rarity: Rarity | None = None) -> Iterator[Finding]:
    """Words are weighed by their rarity among these questions, unless that of a larger bank is given."""
    by_text: defaultdict[tuple[str, str], list[Reading]] = defaultdict(list)
    for reading in readings:
        by_text[reading.text, reading.question.picture].append(reading)
    distinct = []
    for alike in by_text.values():
        if len(alike) == 1:
            distinct += alike
            continue
        alike.sort(key=_BY_ID)
        by_answer = _by_answer(alike)
        distinct += [same[0] for same in by_answer]
        yield from (_repeated(same) for same in by_answer if len(same) > 1)
        # "Which of these is a fruit?" has a different answer for each set of options.
        if len(by_answer) > 1 and not needs_options(alike[0]):
            answers = listed([quoted(same[0].question.answer, 40) for same in by_answer])
            message = f"{quoted(alike[0].question.text)} has different answers: {answers}."
            yield Finding("conflicting_answers", "warning", message, _ids(alike))
    for first, second in _reworded(distinct, rarity):
        one, other = first.question, second.question
        message = f"{quoted(one.text)} and {quoted(other.text)} seem to ask the same thing."
        if _years_differ(first, second):
            message += f" Their years differ: {_years((first, second))}."
        yield Finding("reworded_duplicate", "warning", message, (one.id, other.id))


def _by_answer(alike: list[Reading]) -> list[list[Reading]]:
    groups: list[list[Reading]] = []
    known: dict[str, list[Reading]] = {}
    for reading in alike:
        group = known.get(reading.answer) or next(
            (g for g in groups[-NEIGHBOURS:] if g[0].shares_answer(reading)), None
        )
        if group is None:
            groups.append(group := [])
        group.append(reading)
        known[reading.answer] = group
    return groups


def _repeated(same: list[Reading]) -> Finding:
    text = quoted(same[0].question.text)
    if _years_differ(*same):
        return Finding("conflicting_years", "warning", f"{text} has different years: {_years(same)}.", _ids(same))
    times = "twice" if len(same) == 2 else f"{len(same):,} times"
    return Finding("duplicate", "warning", f"{text} is in the deck {times}.", _ids(same))


def _reworded(readings: list[Reading], rarity: Rarity | None) -> Iterator[tuple[Reading, Reading]]:
    terms = {reading: terms_of(reading.text) for reading in readings}
    rarity = rarity or Rarity(terms.values())
    paired: set[Reading] = set()
    common = rarity.common
    for block in _blocks(readings):
        telling = [own - common or own for own in map(terms.__getitem__, block)]
        # Most sets have no telling word twice.
        if sum(map(len, telling)) == len(frozenset().union(*telling)):
            continue
        order = sorted(range(len(block)), key=[*map(_BY_ID, block)].__getitem__)
        for earlier, later in _neighbours([telling[at] for at in order], closely=block[0].answer in VERDICTS):
            first, second = block[order[earlier]], block[order[later]]
            if (
                second not in paired
                and may_be_alike(a := terms[first], b := terms[second], rarity)
                and not (names_another(first, a, b) and names_another(second, b, a))
                and first.question.picture == second.question.picture
                and asks_the_same(first, second, rarity)
                and first.shares_answer(second)
            ):
                paired.add(second)
                yield first, second


def _blocks(readings: list[Reading]) -> Iterator[list[Reading]]:
    """The sets of questions that may have one answer."""
    blocks: defaultdict[str, list[Reading]] = defaultdict(list)
    whole = {reading.answer for reading in readings}
    for reading in readings:
        answer = _NUMBERS.get(reading.answer, reading.answer)
        if answer[:1] == "l" and reading.question.answer.startswith(_ELIDED):
            answer = answer[1:]
        if " " not in answer and not reading.question.accepted:
            blocks[answer].append(reading)
            continue
        keys = [answer.replace(" ", ""), *("".join(normalise(other)) for other in reading.question.accepted)]
        article, _, rest = answer.partition(" ")
        if rest and article in _ARTICLES:
            keys.append(rest.replace(" ", ""))
        surname = answer.rpartition(" ")[2]
        if surname in whole and len(surname) > 3:
            keys.append(surname)
        for key in dict.fromkeys(keys):
            blocks[key].append(reading)
    for key in sorted(key for key, block in blocks.items() if len(block) > 1):
        yield blocks[key]


def _neighbours(terms: list[frozenset[str]], *, closely: bool) -> Iterator[tuple[int, int]]:
    """The places of the pairs worth comparing, the earlier first. Statements must match `closely`: in two stems."""
    uses = Counter(chain.from_iterable(terms))
    repeated = {term for term, count in uses.items() if count > 1}
    holders: defaultdict[Hashable, list[int]] = defaultdict(list)
    for later, own in enumerate(terms):
        elsewhere = own & repeated
        # With few of its words found elsewhere, it is a rewording of nothing.
        if not elsewhere or (len(terms) > 2 * NEIGHBOURS and len(elsewhere) * 3 < len(own)):
            continue
        rarest = sorted(elsewhere)
        if len(rarest) > RAREST_WORDS:
            rarest = sorted(sorted(rarest, key=uses.__getitem__)[:RAREST_WORDS])
        found: set[int] = set()
        for key in combinations(rarest, 2) if closely and len(own) > 1 else rarest:
            held = holders[key]
            found.update(held[-NEIGHBOURS:])
            held.append(later)
        for earlier in sorted(found):
            other = terms[earlier]
            if len(own) * len(other) <= _SHORT or len(own & other) > 1:
                yield earlier, later


def usual_share(answer: str) -> float:
    """How much of a deck one answer may have before players learn to guess it."""
    if answer in VERDICTS:
        return 1
    # Small numbers answer questions on every subject.
    return OVERUSED_SHARE * (5 if answer.isdigit() and len(answer) < 3 else 1)


def overused_answers(readings: Sequence[Reading]) -> Iterator[Finding]:
    by_answer: defaultdict[str, list[Reading]] = defaultdict(list)
    for reading in readings:
        by_answer[reading.answer].append(reading)
    often = [same for same in by_answer.values() if len(same) >= OVERUSED_COUNT]
    for same in sorted(often, key=len, reverse=True):
        share, usual = len(same) / len(readings), usual_share(same[0].answer)
        if share > usual:
            # Its commonest spelling, so that a dismissal outlasts a new deal.
            answer = min(multimode(reading.answers[0] for reading in same))
            message = f"{quoted(same[0].question.answer)} answers {len(same):,} questions, {share:.0%} of the deck."
            yield Finding("overused_answer", "warning" if share > 2 * usual else "note", message, _ids(same), answer)


def _years_differ(*readings: Reading) -> bool:
    return len({reading.question.year for reading in readings} - {None}) > 1


def _years(readings: Iterable[Reading]) -> str:
    years = {reading.question.year for reading in readings if reading.question.year is not None}
    return listed([year_label(year) for year in sorted(years)])


def _ids(readings: Iterable[Reading]) -> tuple[str, ...]:
    return tuple(reading.question.id for reading in readings)

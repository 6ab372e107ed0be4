"""Give a deck those of the library's questions that its years and categories lack."""

import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.db.models import Count

from cards.engine.spec import Period
from cards.kinds.questions.checks.duplicates import duplicates
from cards.kinds.questions.checks.library_subjects import MIXED, subject_of
from cards.kinds.questions.checks.periods import period_of, periods_of
from cards.kinds.questions.checks.wording import Reading
from cards.kinds.questions.services import deck_writer, library
from cards.kinds.questions.services.categories import categories_named
from cards.kinds.questions.services.deal import coverage
from cards.kinds.questions.services.library import SUBJECTS, Entry
from cards.kinds.questions.services.store import freeze_question
from cards.models.content import Question, Status, answer_key_of
from cards.models.trivia import DeckCategory, TriviaDeck
from cards.refusal import Refusal
from cards.services.batches import batches
from cards.services.decks.deck_document import deck_settings
from cards.services.decks.find_deck import lock_deck
from cards.services.undo.steps import undoable
from cards.text import counted

#: Enough for fifty cards, which is all that the library has for a decade.
USUAL_EACH = 50


@dataclass(slots=True)
class RowFill:
    """What one of the deck's categories gets."""

    category: DeckCategory
    #: One of the library's, `MIXED`, or nothing.
    subject: str
    #: Its approved questions, by the index of their period.
    held: Counter[int | None] = field(default_factory=Counter)
    adding: list[Entry] = field(default_factory=list)
    #: The subjects whose category in the bank it must begin to take.
    claims: set[str] = field(default_factory=set)
    #: Its own category in the bank, for the questions of a subject that it cannot take whole.
    filed_under: int | None = None
    filed: set[str] = field(default_factory=set)

    @property
    def has(self) -> int:
        return self.held.total()


@dataclass(frozen=True, slots=True)
class Fill:
    rows: list[RowFill]
    #: How many questions each category is brought up to.
    each: int
    years: Sequence[int]

    @property
    def adding(self) -> list[Entry]:
        return [entry for row in self.rows for entry in row.adding]

    @property
    def stamp(self) -> str:
        """Binds a confirmation to what was shown."""
        shown = [(row.category.pk, [str(entry.question.uuid) for entry in row.adding]) for row in self.rows]
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Wish:
    """What is left empty is worked out from the deck."""

    years: range = library.YEARS
    each: int | None = None
    #: By the id of a deck category.
    subjects: Mapping[int, str] = field(default_factory=dict)


def plan_fill(deck: TriviaDeck, wish: Wish) -> Fill:
    """Writes nothing. A deck that has been filled lacks nothing more."""
    decks, settings = deck.definition.decks, deck_settings(deck)
    members = Question.objects.filter(memberships__deck=deck).exclude(status=Status.RETIRED)
    rings = decks.periods(settings) if decks.span(settings, list) else None
    span = [year for year in library.YEARS if period_of(year, rings) is not None] if rings else wish.years
    years, periods = [year for year in wish.years if year in span], periods_of(span)
    rows, row_of = _rows(deck, wish), coverage(deck)
    for category, year, count in (
        members.filter(status=Status.APPROVED).values_list("category", "year").annotate(Count("pk"))
    ):
        if (index := row_of(category)) is not None:
            rows[index].held[period_of(year, periods)] += count
    offered = _offered(deck, rows, library.entries(years))
    stocks = [_by_period(entries, periods, deck) for entries in offered]
    usual = USUAL_EACH if deck.layout == "rows" else USUAL_EACH * len(SUBJECTS) // max(1, len(rows))
    least = usual // max(1, len(periods))
    needs = (
        row.has + sum(min(len(entries), max(0, least - row.held[period])) for period, entries in stock.items())
        for row, stock in zip(rows, stocks, strict=True)
    )
    each = wish.each or max([usual, *needs])
    taken: set[object] = set()
    for index, (row, stock) in enumerate(zip(rows, stocks, strict=True)):
        # Categories that have one subject take turns at it, so that the last does not go without.
        sharing = sum(other.subject == row.subject and other.has < each for other in rows[index:])
        _take(row, stock, each, sharing, taken)
    return Fill(rows, each, years)


def fill_from_library(
    deck: TriviaDeck, wish: Wish, user: User | None, seen: str | None = None
) -> tuple[Fill, int, int | None]:
    """What it did, how many questions were new to the bank, and the step that undoes it. `seen` is a `stamp`."""
    with undoable(user, "") as step:
        library.lock_library()
        lock_deck(deck)
        deck.refresh_from_db()
        fill = plan_fill(deck, wish)
        if seen is not None and seen != fill.stamp:
            raise Refusal(
                "changed_since_shown", "The numbers have changed, so nothing was added. Here are the new ones."
            )
        names = library.subject_names()
        for row in fill.rows:
            for entry in row.adding:
                if entry.is_new and entry.subject in row.filed:
                    entry.question.category_id = row.filed_under
        created = library.store(fill.adding, user)
        for row in fill.rows:
            claimed = row.claims.intersection(entry.subject for entry in row.adding)
            for category in categories_named(names[subject] for subject in sorted(claimed)).values():
                deck_writer.cover_category(category, [row.category])
        ids = [entry.question.pk for entry in fill.adding]
        # A card of one year would give the year call away.
        random.Random(deck.slug).shuffle(ids)
        deck_writer.add_questions(deck, ids)
        step.title = f"Added {counted(len(ids), 'question')} from the library to “{deck}”"
    return fill, created, step.id


def _rows(deck: TriviaDeck, wish: Wish) -> list[RowFill]:
    categories, subjects = list(deck.categories.prefetch_related("covers")), library.subject_ids()
    rows = []
    for category in categories:
        covers = list(category.covers.all())
        covered = [subject for subject, pk in subjects.items() if pk in {one.pk for one in covers}]
        guess = MIXED if len(covered) > 1 else next(iter(covered), "")
        guess = guess or subject_of([category.name, *(one.name for one in covers)]) or MIXED * (len(categories) == 1)
        subject = wish.subjects.get(category.pk, guess)
        rows.append(RowFill(category, subject, filed_under=covers[0].pk if covers else None))
    return rows


def _offered(deck: TriviaDeck, rows: list[RowFill], entries: list[Entry]) -> list[list[Entry]]:
    """For each row, the entries that would be dealt to it. No question that the deck has changes its row."""
    subjects, row_of = library.subject_ids(), coverage(deck)
    covered = {one.pk for row in rows for one in row.category.covers.all()}
    held = set(deck.memberships.values_list("question__category", flat=True).distinct())
    owners: dict[int | None, int | None] = {}
    for index, row in sorted(enumerate(rows), key=lambda pair: pair[1].subject == MIXED):
        for subject in SUBJECTS if row.subject == MIXED else filter(None, [row.subject]):
            pk = subjects[subject]
            if pk not in owners and row_of(pk) == index:
                owners[pk] = index
            elif pk not in owners and pk not in covered and pk not in held:
                owners[pk] = index
                row.claims.add(subject)
            elif owners.get(pk) != index and row.filed_under and row_of(row.filed_under) == index:
                row.filed.add(subject)
    fresh = _not_in(deck, [entry for entry in entries if entry.question.status == Status.APPROVED])

    def lands_on(entry: Entry, index: int) -> bool:
        pk = subjects[entry.subject] if entry.is_new else entry.question.category_id
        return owners.get(pk, row_of(pk)) == index or (entry.is_new and entry.subject in rows[index].filed)

    return [
        [entry for entry in fresh if row.subject in (MIXED, entry.subject) and lands_on(entry, index)]
        for index, row in enumerate(rows)
    ]


def _not_in(deck: TriviaDeck, entries: list[Entry]) -> list[Entry]:
    """Without those that the deck has, in these words or in others."""
    keys = {answer_key_of(entry.question.answer) for entry in entries}
    members = Question.objects.filter(memberships__deck=deck)
    alike = {str(one.uuid): one for batch in batches(keys) for one in members.filter(answer_key__in=batch)}
    fresh = {str(entry.question.uuid): entry for entry in entries if str(entry.question.uuid) not in alike}
    answers = {one.answer_key for one in alike.values()}
    near = [one.question for one in fresh.values() if answer_key_of(one.question.answer) in answers]
    for finding in duplicates(Reading(freeze_question(one)) for one in [*alike.values(), *near]):
        for item in finding.items if not alike.keys().isdisjoint(finding.items) else ():
            fresh.pop(item, None)
    return list(fresh.values())


def _by_period(entries: list[Entry], periods: Sequence[Period], deck: TriviaDeck) -> dict[int, list[Entry]]:
    """Each list is taken from its end, and goes round its period's years."""
    random.Random(deck.pk).shuffle(entries)
    turns: Counter[int] = Counter()
    ranked = []
    for entry in entries:
        turns[entry.year] += 1
        ranked.append((turns[entry.year], entry))
    stock = defaultdict(list)
    for _, entry in sorted(ranked, key=lambda pair: -pair[0]):
        if (period := period_of(entry.question.year, periods)) is not None:
            stock[period].append(entry)
    return stock


def _take(row: RowFill, stock: dict[int, list[Entry]], each: int, sharing: int, taken: set[object]) -> None:
    """Always for the period that has fewest."""
    free = {period: [one for one in entries if one.question.uuid not in taken] for period, entries in stock.items()}
    share = -(-sum(map(len, free.values())) // max(1, sharing))
    counts = row.held.copy()
    while len(row.adding) < min(share, each - row.has) and (periods := [period for period in free if free[period]]):
        period = min(periods, key=lambda one: (counts[one], one))
        counts[period] += 1
        row.adding.append(free[period].pop())
        taken.add(row.adding[-1].question.uuid)

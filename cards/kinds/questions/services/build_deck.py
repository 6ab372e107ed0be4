"""Build an even deck out of the question bank. If it runs short, say why, and what would give more cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, NotRequired, TypedDict

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from cards import games
from cards.engine import questions as frozen
from cards.engine.gift import GIFT_FIELDS
from cards.engine.look import Look
from cards.engine.spec import Period
from cards.kinds.questions import QUESTIONS
from cards.kinds.questions.checks.aloud import as_asked
from cards.kinds.questions.checks.builder import REASONS, Built, build
from cards.kinds.questions.checks.periods import periods_of
from cards.kinds.questions.services import library
from cards.kinds.questions.services.arrange_rows import Row, category_names, suggested_rows, with_newcomers
from cards.kinds.questions.services.bank_filter import Bank, BankFilter, Candidate, Survey
from cards.kinds.questions.services.deck_writer import add_questions, line_up
from cards.kinds.questions.services.last_use import note_use
from cards.kinds.questions.services.loosening import LOOSENINGS, loosened, worth_trying
from cards.kinds.questions.services.store import boardless_deck, freeze_question
from cards.models.builder import DeckNote
from cards.models.content import Question
from cards.models.decks import Deck
from cards.models.trivia import TriviaDeck
from cards.progress import Progress
from cards.refusal import Refusal
from cards.services.batches import among
from cards.services.decks.deck_document import apply_settings, deck_settings
from cards.services.decks.deck_store import Settings
from cards.services.decks.find_deck import free_slug
from cards.services.printing.preflight import preflight
from cards.text import counted, listed

_REASON = "Made by the deck builder"
MAX_CARDS = 2000
#: To work out what an offer would give, each category reads at most this many more questions for each that it needs.
_SAMPLED = 4
#: A longer span of years is shared out by its questions, as most of it will have none.
_EVENLY_UP_TO = 100


class BuildParams(TypedDict):
    #: A `BankFilter` and the `Row`s, as `asdict` gives them.
    filter: dict[str, Any]
    rows: list[dict[str, Any]]
    title: str
    cards: int
    dry_run: bool
    #: The number of rows that was asked for, while nobody has changed those suggested. A wider bank is grouped afresh.
    regroup: NotRequired[int]
    #: Whether to make a deck that has fewer cards than were asked for.
    may_be_short: NotRequired[bool]
    slug: NotRequired[str]
    #: The length of game to which its board is fitted.
    minutes: NotRequired[int | None]
    #: The slug of the deck whose look and house rules it takes, but not what made that a present.
    like: NotRequired[str]


class Offer(TypedDict):
    #: Of `LOOSENINGS`.
    names: list[str]
    title: str
    price: str
    #: A few may yet prove unprintable.
    cards: int
    filter: dict[str, Any]
    rows: list[dict[str, Any]]


class BuildResult(TypedDict):
    #: The slug, if a deck was made.
    deck: str | None
    cards: int
    questions: int
    lacks: list[str]
    #: How many were passed over, and why.
    left_out: list[tuple[int, str]]
    #: The same, by the name of the filter or the rule.
    costs: dict[str, int]
    offers: list[Offer]


def run_build(params: BuildParams, user: User | None, progress: Progress) -> BuildResult:
    """With `dry_run`, or when too few cards can be filled, it only says what would come of it."""
    wanted, rows = BankFilter(**params["filter"]), [Row(**row) for row in params["rows"]]
    progress(0, 0, "Reading the bank")
    builder = _Builder(params, Bank(wanted))
    survey = builder.bank.survey(wanted)

    def unprintable(questions: list[frozen.Question]) -> list[str]:
        asked = map(as_asked, questions)
        problems = preflight(boardless_deck(params["title"], _categories(rows), asked, _layout(rows), Look()))
        return [problem.item for problem in problems if problem.level == "error" and problem.item]

    built, periods = builder.build(wanted, rows, survey, unprintable=unprintable, progress=progress)
    is_short = built.cards < params["cards"]
    offers = list(builder.offers(wanted, rows, survey, built, progress)) if is_short else []
    offers.sort(key=lambda offer: (not LOOSENINGS[offer["names"][0]].is_safe, -offer["cards"]))
    progress(1, 1, "Storing the deck")
    is_made = built.cards and not params["dry_run"] and (params.get("may_be_short") or not is_short)
    covered = {pk for row in rows for pk in row.covers}
    placeless = sum(one.category not in covered for one in survey.passed)
    deck = builder.store(wanted, rows, built, user) if is_made else None
    return {
        "deck": deck.slug if deck else None,
        # Picture cards come on top of those that were planned.
        "cards": deck.memberships.exclude(card=None).values("card").distinct().count() if deck else built.cards,
        "questions": len(built.questions),
        "lacks": list(_lacks(rows, periods, built)),
        "left_out": [
            *survey.cost_lines,
            *[(placeless, "In a category that is left out")] * bool(placeless),
            *((number, REASONS[reason]) for reason, number in built.left_out.items()),
        ],
        "costs": dict(survey.costs + Counter(category=placeless) + Counter(built.left_out)),
        "offers": offers,
    }


class _Builder:
    def __init__(self, params: BuildParams, bank: Bank) -> None:
        self.params, self.bank, self.game = params, bank, games.playing(QUESTIONS)[0]
        self.names = category_names()
        self._frozen: dict[int, frozen.Question] = {}

    def build(
        self, wanted: BankFilter, rows: list[Row], survey: Survey, **options: Any
    ) -> tuple[Built, Sequence[Period]]:
        row_of = {category: index for index, row in enumerate(rows) for category in row.covers}
        chosen = [one for one in survey.passed if one.category in row_of]
        self._read([*(one.pk for one in chosen), *survey.used])
        bank = [
            replace(self._frozen[one.pk], category=row_of[one.category], topic=self.names.get(one.category or 0, ""))
            for one in chosen
            if one.pk in self._frozen
        ]
        years = [question.year for question in bank if question.year is not None]
        periods = periods_of(wanted.span if 0 < len(wanted.span) <= _EVENLY_UP_TO else years)
        used = [self._frozen[pk] for pk in survey.used if pk in self._frozen]
        options |= {"used": used, "giveaways": wanted.giveaways, "uneven": wanted.uneven}
        return build(bank, len(rows), periods, self.params["cards"], **options), periods

    def offers(
        self, wanted: BankFilter, rows: list[Row], survey: Survey, built: Built, progress: Progress
    ) -> Iterator[Offer]:
        """Each loosening that gives more cards. If none is enough, also those that are safe, together."""
        names = worth_trying(wanted, survey.costs + Counter(built.left_out), len(rows))
        best, passed = built.cards, {one.pk for one in survey.passed}
        # An offer's cards are not laid out, so it would seem to win back those that could not be printed.
        slack = built.cards_lost
        for done, name in enumerate(names):
            progress(done, len(names), "Looking for more questions")
            if (offer := self._offer([name], wanted, rows, survey, passed))["cards"] > built.cards + slack:
                best = max(best, offer["cards"])
                yield offer
        together = [name for name in names if LOOSENINGS[name].is_safe]
        if best < self.params["cards"] and len(together) > 1:
            offer = self._offer(together, wanted, rows, survey, passed)
            if offer["cards"] > best + slack:
                yield offer

    def _offer(self, names: list[str], wanted: BankFilter, rows: list[Row], before: Survey, passed: set[int]) -> Offer:
        wider = loosened(wanted, names, self.bank.private)
        survey = self.bank.survey(wider)
        sizes = survey.sizes
        if count := self.params.get("regroup"):
            rows = suggested_rows(sizes, count)
        else:
            rows = with_newcomers(rows, sizes, sizes.keys() - before.sizes.keys())
        most = _SAMPLED * frozen.MIXED_ROWS * self.params["cards"]
        survey.passed = list(_at_most(most, survey.passed, lambda one: one.pk in passed))
        words = [LOOSENINGS[name].words for name in names]
        lenders = [deck.title for deck in self.bank.private if deck.key not in wanted.private]
        price = f"From {', '.join(lenders)}." if names == ["private"] else LOOSENINGS[names[0]].price
        return {
            "names": names,
            "title": f"Use {listed(words)}",
            "price": price if len(names) == 1 else "",
            "cards": self.build(wider, rows, survey)[0].cards,
            "filter": asdict(wider),
            "rows": [asdict(row) for row in rows],
        }

    def _read(self, ids: Iterable[int]) -> None:
        missing = set(ids) - self._frozen.keys()
        for question in Question.objects.filter(pk__in=among(missing)).defer("notes", "search_text").iterator():
            self._frozen[question.pk] = freeze_question(question)
        self._frozen |= {pk: freeze_question(self.bank.new_entries[pk].question) for pk in missing if pk < 0}

    def store(self, wanted: BankFilter, rows: list[Row], built: Built, user: User | None) -> TriviaDeck:
        params, ids = self.params, {question.id: pk for pk, question in self._frozen.items()}
        years = [question.year for question in built.questions if question.year is not None]
        names = [f"Row {question.row}" if len(rows) > 1 else "" for question in built.questions]
        settings = self.game.decks.shape(None, names, years, wanted.span if years else range(0))
        if model := TriviaDeck.objects.filter(slug=params.get("like", "")).first():
            settings |= {
                name: value for name, value in deck_settings(model).items() if name in ("look", "rules", "minutes")
            }
            settings["look"] = {name: value for name, value in settings["look"].items() if name not in GIFT_FIELDS}
        if minutes := params.get("minutes"):
            settings["minutes"] = minutes
        settings |= {"game": self.game.name, "title": params["title"], "layout": _layout(rows)}
        unstored = {question.id for question in built.questions if ids[question.id] < 0}
        with transaction.atomic():
            if unstored:
                library.lock_library()
                years = sorted({self.bank.new_entries[ids[uuid]].year for uuid in unstored})
                entries = [entry for entry in library.entries(years) if str(entry.question.uuid) in unstored]
                library.store(entries, user)
                ids |= {str(entry.question.uuid): entry.question.pk for entry in entries}
            deck = _new_deck(params, settings | {"categories": _covering(rows)}, user)
            places = {ids[question.id]: (question.card, question.row) for question in built.questions}
            add_questions(deck, places, places)
            if any(question.is_pictured for question in built.questions):
                # They have left their rows for cards of their own.
                line_up(deck)
            note_use("built", (question.id for question in built.questions))
            DeckNote.objects.update_or_create(deck=deck.pk, defaults={"built_from": asdict(wanted)})
        return deck


def require_free(slug: str) -> None:
    if Deck.objects.filter(slug=slug).exists():
        raise Refusal("slug_taken", f"There is a deck “{slug}” already. Choose another short name.")


def _new_deck(params: BuildParams, settings: Settings, user: User | None) -> TriviaDeck:
    deck = TriviaDeck(slug=params.get("slug") or free_slug(params["title"]))
    try:
        apply_settings(settings, deck, user, _REASON)
    except IntegrityError:
        require_free(deck.slug)
        raise
    return deck


def _at_most(most: int, found: list[Candidate], is_exempt: Callable[[Candidate], bool]) -> Iterator[Candidate]:
    """Of each category."""
    taken: Counter[int | None] = Counter()
    for one in found:
        taken[one.category] += not is_exempt(one)
        if is_exempt(one) or taken[one.category] <= most:
            yield one


def _layout(rows: list[Row]) -> str:
    return "rows" if len(rows) > 1 else "mixed"


def _categories(rows: list[Row]) -> tuple[frozen.Category, ...]:
    styled = zip(rows, frozen.CATEGORY_STYLES, strict=False)
    return tuple(frozen.Category(row.name, row.colour or colour, row.icon or icon) for row, (colour, icon) in styled)


def _covering(rows: list[Row]) -> list[Settings]:
    """The deck's categories. One of the bank's may have been merged or deleted while the deck was worked out."""
    names = category_names()
    return [
        asdict(look) | {"covers": [names[pk] for pk in row.covers if pk in names], "covers_rest": None in row.covers}
        for row, look in zip(rows, _categories(rows), strict=True)
    ]


def _lacks(rows: list[Row], periods: Sequence[Period], built: Built) -> Iterator[str]:
    """A sentence for each category."""
    for index, category in enumerate(rows):
        lacks = [lack for lack in built.lacks if lack.category == index]
        parts = [
            f"{lack.count:,} of any year" if lack.period is None else f"{lack.count:,} for {periods[lack.period].name}"
            for lack in lacks
        ]
        if len(lacks) == len(periods) > 2 and len({(lack.count, lack.period is None) for lack in lacks}) == 1:
            parts = [f"{lacks[0].count:,} each from {periods[0].name} to {periods[-1].name}"]
        if lacks:
            detail = f" ({', '.join(parts)})" if any(lack.period is not None for lack in lacks) else ""
            yield f"{category.name}: {counted(sum(lack.count for lack in lacks), 'question')}{detail}"

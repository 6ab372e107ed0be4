"""How a deck of the ring game is arranged, and what would make it a better evening."""

from collections.abc import Callable, Iterator

from django.contrib.auth.models import User
from django.db.models import Count

from cards.engine.questions import PICTURE_ROW
from cards.games.trivia.rules.checks import has_playable_board
from cards.games.trivia.rules.spec import EVENINGS, Ring, TriviaSpec
from cards.games.trivia.services import make_ready
from cards.games.trivia.services.decks import DECKS
from cards.games.trivia.services.fit_board import fit_deck, fit_for, stock_of
from cards.games.trivia.simulation.fit_words import describe_games, describe_lack, describe_repeats
from cards.games.trivia.simulation.trial import Trial, try_deck
from cards.kinds.questions.services.deal import coverage
from cards.kinds.questions.services.deck_switches import count_needing_options
from cards.models.trivia import TriviaDeck
from cards.services.importing.readiness import Advice, Choice, Imported, Mend, Need, Readiness
from cards.text import counted, listed, year_label

#: A fitted board is offered if it would spare this share of games a repeat.
_WORTH_FITTING = 0.1


class TakeOffer(Mend):
    """One of the things that a new deck has by default."""

    def __init__(self, code: str, done: str) -> None:
        self.code, self.done = code, done

    def find(self, imported: Imported) -> Need | None:
        if "offers" not in imported.read:
            imported.read["offers"] = {offer.code: offer for offer in make_ready.offers(imported.deck)}
        if offer := imported.read["offers"].get(self.code):
            is_printed = imported.deck.prints.as_game().exists()
            is_safe = imported.is_fresh or not (offer.moves_cards or is_printed)
            return Need(offer.title, offer.gain + " Printed cards would no longer match." * is_printed, is_safe)
        return None

    def prepare(self, imported: Imported, need: Need, user: User) -> Callable[[], str]:
        def write() -> str:
            make_ready.apply_offers(imported.deck, [self.code], user)
            return self.done

        return write


class FitBoard(Mend):
    code = "fit_board"

    def find(self, imported: Imported) -> Need | None:
        deck = imported.deck
        frame = DECKS.frame(deck)
        if deck.board_follows or not (trial := _trial(deck, frame)):
            return None
        fit = fit_for(deck)
        years = set(deck.memberships.exclude(card=None).values_list("question__year", flat=True).distinct()) - {None}

        def strays(rings: tuple[Ring, ...]) -> int:
            return sum(not any(ring.holds(year) for ring in rings) for year in years)

        if trial.repeats - fit.repeats >= _WORTH_FITTING:
            fault = describe_repeats(trial)
        elif strays(frame.rings) > strays(fit.rings):
            fault = f"No ring holds {strays(frame.rings):,} of its questions' years."
        else:
            return None
        detail = f"{fault} A board of {counted(len(fit.rings), 'ring')} would take the place of this one."
        return Need("Fit the board", detail, imported.is_fresh)

    def prepare(self, imported: Imported, need: Need, user: User) -> Callable[[], str]:
        def write() -> str:
            imported.deck.refresh_from_db()
            return f"The board is fitted, with {counted(len(fit_deck(imported.deck, user).fit.rings), 'ring')}."

        return write


def _trial(deck: TriviaDeck, frame: TriviaSpec) -> Trial | None:
    """None if it cannot be played."""
    stock = stock_of(deck)
    return try_deck(frame, stock) if all(stock.sizes) and has_playable_board(frame) else None


class TriviaReadiness(Readiness):
    mends = (
        TakeOffer(make_ready.GROUP, "The categories are grouped."),
        TakeOffer(make_ready.FILL, "The cards are filled."),
        TakeOffer(make_ready.OPTIONS, "Questions that need their options are asked with them."),
        TakeOffer(make_ready.PICTURES, "Each question with a picture has a card to itself."),
        FitBoard(),
    )
    covers = (
        "too_few_questions",
        "board_too_long",
        "numbered_rings",
        "needs_options",
        "bare_statement",
        "small_pictures",
    )

    def describe(self, deck: TriviaDeck) -> dict[str, str]:
        frame, dealt = DECKS.frame(deck), deck.memberships.exclude(card=None).order_by()
        held = list(dealt.values_list("question__category", "row").annotate(Count("pk")))
        if not held or not frame.rings:
            return {}
        subjects, names = len({category for category, *_ in held}), listed(one.name for one in frame.categories)
        grouped = f", grouped from {subjects:,} subjects" * (subjects > len(frame.categories) > 1)
        cards = counted(dealt.values("card").distinct().count(), "card")
        lines = {
            "Categories": f"{'Only one, ' * (len(frame.categories) == 1)}{names}{grouped}.",
            "Cards": f"{counted(sum(count for *_, count in held), 'question')} on {cards}.",
        }
        if deck.fill_cards and deck.layout == "rows":
            row_of = coverage(deck)
            if filled := sum(count for category, row, count in held if row not in (row_of(category), PICTURE_ROW)):
                rows = counted(filled, "row is", "rows are")
                lines["Cards"] += f" Where a category runs short, {rows} filled from another, and marked."
        if alone := sum(count for _, row, count in held if row == PICTURE_ROW):
            lines["Cards"] += f" {counted(alone, 'is a picture card', 'are picture cards')}."
        if deck.ask_with_options and (count := count_needing_options(deck, make_ready.MOST_READ)):
            asked = "About " * dealt[make_ready.MOST_READ :].exists() + counted(count, "question is", "questions are")
            lines["Options"] = f"{asked} printed with options, or with “True or false”."
        rings = counted(len(frame.rings), "ring" if frame.has_years else "numbered ring")
        if frame.has_years:
            first, last = min(ring.first_year for ring in frame.rings), max(ring.last_year for ring in frame.rings)
            rings += f", for {year_label(first)}" + f" to {year_label(last)}" * (first < last)
        trial = _trial(deck, frame)
        return lines | {"Board": f"{rings}. {describe_games(trial)}" if trial else f"{rings}."}

    def choices(self, deck: TriviaDeck) -> Iterator[Choice]:
        """A board that somebody has edited or printed is fitted from its own page."""
        if deck.board_follows:
            lengths = {minutes: f"{minutes} minutes" for minutes in EVENINGS}
            yield Choice("Fit the board to", "studio:fit_board", "minutes", lengths, deck.minutes)

    def advise(self, imported: Imported) -> Iterator[Advice]:
        deck = imported.deck
        frame = DECKS.frame(deck)
        if _trial(deck, frame) and any(lacking := fit_for(deck).lacking):
            text = f"For {deck.minutes} minutes without repeats, add {describe_lack(lacking, frame.categories)}."
            yield Advice(text, "Fill from the library", "studio:fill_from_library", (deck.slug,), for_editors=True)


READINESS = TriviaReadiness()

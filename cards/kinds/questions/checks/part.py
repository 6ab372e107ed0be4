"""The checks of any deck of questions. A game names them as its `checks`, or builds its own on them."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cards.balance.charts import Chart
from cards.balance.checks import Checks, Section
from cards.balance.findings import EMPTY, PRINT_MEANINGS, Finding, Meaning, listed
from cards.engine.questions import QuestionDeck
from cards.kinds.questions.checks.aloud import unreadable
from cards.kinds.questions.checks.duplicates import duplicates, overused_answers
from cards.kinds.questions.checks.giveaways import card_giveaways, own_giveaways
from cards.kinds.questions.checks.spread import CategoryCount, Spread, spread_charts, spread_findings, spread_of
from cards.kinds.questions.checks.wording import Reading
from cards.progress import Progress
from cards.text import counted

#: A game lists its own findings between these two tables.
FIRST_MEANINGS = {
    "empty_deck": EMPTY,
    "empty_category": Meaning("Empty categories", "Write for the category, or take it out of the deck.", "write"),
    **PRINT_MEANINGS,
    "left_off": Meaning("Stories and accepted answers left off the card", "Shorten them if the reader needs them."),
    "uncovered": Meaning(
        "Questions in no category of this deck", "Let one of the deck's categories take them.", "deck", leaves_out=True
    ),
    "duplicate": Meaning("Duplicates", "Merge them, keeping the better wording."),
    "reworded_duplicate": Meaning("Reworded duplicates", "Merge them if they ask the same thing."),
    "conflicting_answers": Meaning("Conflicting answers", "Keep the right one, or tell them apart."),
    "conflicting_years": Meaning("Conflicting years", "Keep the right one, or tell them apart."),
    "answer_in_question": Meaning("Questions that hold their answer", "Reword the question."),
    "year_in_question": Meaning("Questions that state their year", "Take the year out, or the year call is a gift."),
    "answer_is_year": Meaning("Questions that ask for their year", "Ask for something else that happened then."),
    "card_giveaway": Meaning("Rows that answer each other", "Move one of the two to another card."),
    "needs_options": Meaning(
        "Questions that need their options",
        "Let the deck ask with options. Give one that has none its wrong options, or reword it.",
    ),
    "bare_statement": Meaning("Bare statements", "Let the deck ask with options, and each begins “True or false:”."),
    "overused_answer": Meaning("Answers used too often", "Retire a few, or players will learn to guess it."),
    "thin_category": Meaning("Thin categories", "Write more questions for them.", "write"),
}
LAST_MEANINGS = {
    "uneven_difficulty": Meaning("Uneven difficulty", "Write easier or harder questions to even it out.", "write"),
    "small_pictures": Meaning("Small pictures", "Give each a card of its own. Those cards must be printed again."),
    "short_cards": Meaning("Short cards", "New questions fill the gaps first.", "write"),
    "needless_stand_ins": Meaning("Rows out of place", "Line them up, and more spaces ask their own category."),
}


class QuestionChecks(Checks[QuestionDeck, Spread]):
    noun = "question"
    meanings = FIRST_MEANINGS | LAST_MEANINGS
    print_notes = ("left_off",)

    def examine(self, spec: QuestionDeck, progress: Progress) -> tuple[list[Finding], Spread]:
        spread = spread_of(spec)
        findings, readings = list(spread_findings(spec, spread)), []
        for done, question in enumerate(spec.questions):
            if done % 1000 == 0:
                progress(done, len(spec.questions), "Reading the questions")
            readings.append(reading := Reading(question))
            findings += own_giveaways(reading)
        comparisons = (duplicates, overused_answers, card_giveaways, unreadable)
        for done, compare in enumerate(comparisons):
            progress(done, len(comparisons), "Comparing the questions")
            findings += compare(readings)
        return findings, spread

    def open_figures(self, stored: dict[str, Any]) -> Spread:
        return Spread(
            stored["cards"], [CategoryCount(**row) for row in stored["rows"]], [*map(tuple, stored["topics"])]
        )

    def describe_size(self, figures: Spread) -> str:
        categories = f" in {len(figures.rows)} categories," if len(figures.rows) > 1 else ""
        return f"It has {counted(figures.total, 'question')}{categories} on {counted(figures.cards, 'card')}."

    def describe_needs(self, figures: Spread) -> Iterator[str]:
        sizes = sorted(figures.rows, key=lambda row: row.total)
        if len(sizes) > 1 and 0 < sizes[0].total < 0.9 * sizes[-1].total:
            yield f"{sizes[0].name} has the fewest questions, {sizes[0].total:,}."

    def charts(self, figures: Spread) -> Iterator[Chart]:
        return spread_charts(figures)

    def sections(self, figures: Spread, most: int | None) -> Iterator[Section]:
        if figures.has_more_topics:
            topics = [f"{name or 'no category'} ({count:,})" for name, count in figures.topics]
            yield f"The bank's categories in it: {listed(topics, most or len(topics))}."

    def as_json(self, figures: Spread) -> dict[str, Any]:
        coverage = {"categories": [asdict(row) for row in figures.rows]}
        return {"questions": figures.total, "coverage": coverage, "bank_categories": dict(figures.topics)}


QUESTION_CHECKS = QuestionChecks()

"""The ring game's checks: those of any deck of questions, with the rings and the year call."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cards.balance.charts import Chart
from cards.balance.checks import Bullets, Checks, Section, Table
from cards.balance.findings import SETTINGS, Finding, Meaning
from cards.engine.questions import Question
from cards.games.trivia.checks.board_fit import board_findings
from cards.games.trivia.checks.coverage import Coverage, Row, coverage_findings, coverage_of
from cards.games.trivia.checks.year_call import year_call_chart, year_call_findings, year_calls
from cards.games.trivia.rules.spec import TriviaSpec
from cards.kinds.questions.checks.part import FIRST_MEANINGS, LAST_MEANINGS, QUESTION_CHECKS
from cards.progress import Progress
from cards.terms import using
from cards.text import year_label

_WRITE = "“Write next” says what is needed most."
_MEANINGS = {
    **FIRST_MEANINGS,
    "board_too_long": Meaning("Questions repeat", "Fitting the board leaves the cards as they are.", "board"),
    "too_few_questions": Meaning("Too few questions for a game", "Write or import some more.", "write"),
    "thin_category": Meaning("Thin categories", _WRITE, "write"),
    "empty_ring": Meaning("Years with no questions", _WRITE, "write"),
    "thin_ring": Meaning("Thin years", _WRITE, "write"),
    "thin_spots": Meaning("Thin spots", _WRITE, "write"),
    "no_year": Meaning("Questions with no year", "Give each its year, so that it can be used for a year call."),
    "outside_years": Meaning("Questions outside the deck's years", "Correct the years, or widen the rings."),
    **LAST_MEANINGS,
    "numbered_rings": Meaning("Rings without years", "Fitting the board gives its rings the deck's years.", "board"),
    "year_call": Meaning("The year call", "The fair year call is one of the deck's house rules.", "deck"),
    "category_count": SETTINGS,
}
_ROW_KEYS = ("name", "total", "by_ring", "undated", "outside", "by_difficulty")


class TriviaChecks(Checks[TriviaSpec, Coverage]):
    noun = QUESTION_CHECKS.noun
    meanings = _MEANINGS
    print_notes = QUESTION_CHECKS.print_notes

    def examine(self, spec: TriviaSpec, progress: Progress) -> tuple[list[Finding], Coverage]:
        findings, spread = QUESTION_CHECKS.examine(spec, progress)
        coverage = coverage_of(spec, spread)
        with using(spec.look.terms):
            findings += coverage_findings(spec, coverage)
        findings += board_findings(spec)
        findings += year_call_findings(year_calls(coverage), spec.rules.fair_year_call)
        return findings, coverage

    def open_figures(self, stored: dict[str, Any]) -> Coverage:
        rows = [Row(**row) for row in stored["rows"]]
        return Coverage(**stored | {"rows": rows, "topics": [*map(tuple, stored["topics"])]})

    def describe_size(self, figures: Coverage) -> str:
        return QUESTION_CHECKS.describe_size(figures)

    def describe_needs(self, figures: Coverage) -> Iterator[str]:
        yield from QUESTION_CHECKS.describe_needs(figures)
        if wanted := figures.wanted():
            yield f"Write next: {figures.describe(wanted[0])}."

    def charts(self, figures: Coverage) -> Iterator[Chart]:
        if calls := year_calls(figures):
            yield year_call_chart(figures, calls)
        yield from QUESTION_CHECKS.charts(figures)

    def sections(self, figures: Coverage, most: int | None) -> Iterator[Section]:
        if figures.total:
            yield _coverage_table(figures)
            yield from QUESTION_CHECKS.sections(figures, most)
            if wanted := figures.wanted():
                yield Bullets("Write next", [figures.describe(need) for need in wanted[:most]])

    def as_json(self, figures: Coverage) -> dict[str, Any]:
        categories = [{key: getattr(row, key) for key in _ROW_KEYS} for row in figures.rows]
        return QUESTION_CHECKS.as_json(figures) | {
            "coverage": {"rings": figures.rings, "categories": categories},
            "write_next": [
                {
                    "category": figures.rows[wanted.category].name,
                    "ring": None if wanted.ring is None else figures.rings[wanted.ring],
                    "count": wanted.count,
                }
                for wanted in figures.wanted()
            ],
            "year_call": [asdict(call) for call in year_calls(figures)],
        }

    def check_draft(self, frame: TriviaSpec, draft: Question) -> Iterator[Finding]:
        if draft.year is not None and frame.has_years and not any(ring.holds(draft.year) for ring in frame.rings):
            yield Finding("outside_years", "warning", f"No ring of this deck holds {year_label(draft.year)}.")


def _coverage_table(coverage: Coverage) -> Table:
    lines = [[line.name, *(f"{n:,}" for n in line.counts), f"{sum(line.counts):,}"] for line in coverage.lines()]
    heads = ["Ring", *(row.name for row in coverage.rows), "Total"]
    if calls := year_calls(coverage):
        heads.append("No wins")
        for line, call in zip(lines, calls, strict=False):
            line.append(f"{call.no_wins:.0%}")
    lines.append(["Total", *(f"{row.total:,}" for row in coverage.rows), f"{coverage.total:,}"])
    return Table("Questions by ring and category", heads, lines)


CHECKS = TriviaChecks()

"""How a deck's questions spread over its rings, category by category."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import median_high

from cards.balance.findings import Finding, listed
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import Ring, TriviaSpec
from cards.kinds.questions.checks.spread import FEWEST_IN_CATEGORY, CategoryCount, Spread
from cards.text import counted, year_label

FEWEST_IN_CELL = 2
UNDATED, OUTSIDE = -1, -2


@dataclass(frozen=True, slots=True)
class Row(CategoryCount):
    by_ring: list[int]
    undated: int
    outside: int

    @property
    def dated(self) -> int:
        return self.total - self.undated


@dataclass(frozen=True, slots=True)
class Wanted:
    """Questions to write next. With no ring, of any year."""

    category: int
    ring: int | None
    count: int


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the coverage map: a count for each category."""

    name: str
    counts: list[int]
    #: A ring's index, `UNDATED` or `OUTSIDE`.
    ring: int


@dataclass(frozen=True, slots=True)
class Coverage(Spread):
    rows: Sequence[Row]
    #: Each ring's name, and its first and last year.
    rings: list[str]
    spans: list[list[int]]

    @property
    def by_ring(self) -> list[int]:
        return [sum(row.by_ring[ring] for row in self.rows) for ring in range(len(self.rings))]

    @property
    def goes_by_year(self) -> bool:
        """Whether years are what this deck is, or will be, arranged by."""
        rings = (Ring(first, last, (), name) for name, (first, last) in zip(self.rings, self.spans, strict=True))
        return 2 * sum(row.dated for row in self.rows) >= self.total and any(ring.has_years for ring in rings)

    @property
    def usual_cell(self) -> int:
        return max(FEWEST_IN_CELL, median_high([count for row in self.rows for count in row.by_ring] or [0]))

    def lines(self) -> list[Line]:
        """The rings, unless the deck has no use for them, and then whatever is on none of them."""
        rings = enumerate(self.rings if self.goes_by_year or any(self.by_ring) else ())
        rest = (
            Line("Other years", [row.outside for row in self.rows], OUTSIDE),
            Line("No year", [row.undated for row in self.rows], UNDATED),
        )
        on_rings = [Line(name, [row.by_ring[ring] for row in self.rows], ring) for ring, name in rings]
        return on_rings + [line for line in rest if any(line.counts)]

    def is_thin(self, count: int) -> bool:
        return self.goes_by_year and 2 * count < self.usual_cell

    def wanted(self) -> list[Wanted]:
        """What would even the deck out, the greatest need first. Within a tenth of the usual is even."""
        if self.goes_by_year:
            usual = self.usual_cell
            needs = [
                Wanted(category, ring, usual - count)
                for category, row in enumerate(self.rows)
                for ring, count in enumerate(row.by_ring)
            ]
        else:
            usual = max(FEWEST_IN_CATEGORY, *(row.total for row in self.rows))
            needs = [Wanted(category, None, usual - row.total) for category, row in enumerate(self.rows)]
        # Of equal needs, the emptiest ring's come first, so that the list is not all of one category.
        in_ring: dict[int | None, int] = dict(enumerate(self.by_ring))
        needs.sort(key=lambda need: (-need.count, in_ring.get(need.ring, 0), need.ring or 0))
        return [need for need in needs if 10 * need.count >= usual]

    def describe(self, wanted: Wanted) -> str:
        """`3 questions on Music for 1994`."""
        when = "" if wanted.ring is None else f" for {self.rings[wanted.ring]}"
        subject = f" on {self.rows[wanted.category].name}" if len(self.rows) > 1 else ""
        return f"{counted(wanted.count, 'question')}{subject}{when}"


def coverage_of(spec: TriviaSpec, spread: Spread) -> Coverage:
    years: list[dict[int | None, int]] = [{} for _ in spec.categories]
    for question in spec.questions:
        counts = years[question.category]
        counts[question.year] = counts.get(question.year, 0) + 1
    rows = []
    for category, counts in zip(spread.rows, years, strict=True):
        dated = {year: count for year, count in counts.items() if year is not None}
        by_ring = [sum(count for year, count in dated.items() if ring.holds(year)) for ring in spec.rings]
        outside = sum(count for year, count in dated.items() if not any(ring.holds(year) for ring in spec.rings))
        rows.append(Row(**asdict(category), by_ring=by_ring, undated=counts.get(None, 0), outside=outside))
    spans = [[ring.first_year, ring.last_year] for ring in spec.rings]
    return Coverage(spread.cards, rows, spread.topics, [ring.name for ring in spec.rings], spans)


def coverage_findings(spec: TriviaSpec, coverage: Coverage) -> Iterator[Finding]:
    if not spec.questions:
        return
    if coverage.goes_by_year and spec.rings:
        yield from _thin_rings(coverage)
    yield from _stray_years(spec)


def _thin_rings(coverage: Coverage) -> Iterator[Finding]:
    totals = coverage.by_ring
    usual, spots = median_high(totals), []
    for ring, (name, total) in enumerate(zip(coverage.rings, totals, strict=True)):
        if not total:
            message = f"No question belongs to ring {name}, so No is always the right call there."
            yield Finding("empty_ring", "warning", message, subject=name)
        elif 2 * total < usual:
            message = f"Ring {name} has only {counted(total, 'question')} where others have {usual:,}."
            yield Finding("thin_ring", "warning", message, subject=name)
        else:
            spots += [
                f"{row.name} in {name}" for row in coverage.rows if row.total and coverage.is_thin(row.by_ring[ring])
            ]
    if spots:
        yield Finding("thin_spots", "note", f"There are few questions or none for {listed(spots)}.", subject="deck")


def _stray_years(spec: TriviaSpec) -> Iterator[Finding]:
    undated = tuple(question.id for question in spec.questions if question.year is None)
    if len(undated) == len(spec.questions):
        jump = terms.JUMP.with_article
        message = f"No question has a year, so there is no year call: on {jump}, the right answer is enough."
        yield Finding("no_year", "note", message, undated, "all")
    elif undated and spec.has_years:
        message = (
            f"{counted(len(undated), 'question has', 'questions have')} no year. "
            f"{terms.JUMP.heading} will use only the other {len(spec.questions) - len(undated):,} wherever they can."
        )
        yield Finding("no_year", "warning", message, undated, "some")
    years = {question.year for question in spec.questions if question.year is not None}
    strays = {year for year in years if not any(ring.holds(year) for ring in spec.rings)}
    outside = tuple(question.id for question in spec.questions if question.year in strays)
    if outside and spec.has_years:
        message = (
            f"{counted(len(outside), 'question has', 'questions have')} a year that is on no ring "
            f"({listed([year_label(year) for year in sorted(strays)])}), so No is always the right call."
        )
        yield Finding("outside_years", "warning", message, outside, "deck")

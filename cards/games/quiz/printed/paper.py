"""What the answer sheets and the script share: the quiz, the pen, and pages with a foot."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.rules.plan import Plan, default_plan
from cards.language import say
from cards.printing.faces.frame import LARGE_PRINT
from cards.printing.parts.printout import Printout
from cards.printing.pen import Pen
from cards.printing.problems import Problem, no_font_for
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Drawing, Files, Group, Shape, Style
from cards.printing.sheets.columns import Strip, drawn, pour
from cards.printing.sheets.paper import GREY, Paper
from cards.printing.themes import WHITE, mix, readable, theme_of
from cards.printing.typeset.fonts import fonts_of
from cards.printing.wording import emoji_problems
from cards.refusal import Refusal
from cards.text import counted, shortened


@dataclass(frozen=True, slots=True)
class PrintedRound:
    title: str
    #: Such as “Round 2 of 6”.
    place: str
    questions: list[Question]


def plan_printed(spec: QuestionDeck, settings: PrintSettings) -> Plan:
    stored = settings.looked_up.get("quiz")
    return Plan.from_json(stored) if stored else default_plan(spec)


def questions_shown(spec: QuestionDeck, settings: PrintSettings) -> list[str]:
    return plan_printed(spec, settings).questions


def placed(shapes: Iterable[Shape]) -> Callable[[float, float], list[Shape]]:
    """What draws a strip whose shapes have been made from its own top left corner."""
    kept = tuple(shapes)
    return lambda x, y: [Group(kept, x, y)]


class QuizPaper:
    def __init__(self, spec: QuestionDeck, settings: PrintSettings, files: Files) -> None:
        self.spec, self.settings, self.files = spec, settings, files
        self.plan = plan = plan_printed(spec, settings)
        if not plan.rounds:
            raise Refusal("empty_deck", f"{spec.title} has no approved questions yet, so there is nothing to print.")
        self.rounds = [
            PrintedRound(
                each.title,
                say("Round {number} of {count}", number=number, count=len(plan.rounds)),
                list(filter(None, map(spec.question, each.questions))),
            )
            for number, each in enumerate(plan.rounds, 1)
        ]
        self.pen = pen = Pen(fonts_of(spec.look, files), theme_of(spec.look, settings.theme))
        self._paper = Paper.of(settings)
        self.body = self._paper.body.inset(7 * MM)
        self.size = LARGE_PRINT + 2 if settings.large_print else 10.5
        self.ink, self.faint = pen.theme.ink, mix(pen.theme.ink, WHITE, 0.7)
        self.colour = pen.tone(readable(pen.theme.heading_colour, WHITE))
        self.problems: list[Problem] = []

    def can_set(self, question: Question, words: list[tuple[str, Style]]) -> bool:
        """If not, that is noted as an error."""
        missing = dict.fromkeys(c for text, style in words for c in self.pen.fonts.missing(text, style))
        if missing:
            self.problems.append(no_font_for(f"“{shortened(question.text)}”", list(missing), item=question.id))
        else:
            self.problems += emoji_problems(self.pen.fonts, words, item=question.id)
        return not missing

    def printout(self, strips: list[Strip], what: str, note: str) -> Printout:
        """Make every strip's fitted labels first, so that the pen has met their faults."""
        columns, notes = pour(strips, lambda _: self.body.height), [note]
        if left_out := self.settings.looked_up.get("quiz", {}).get("left_out"):
            text = f"The quiz has lost {counted(left_out, 'question')} that the deck no longer plays. See its page."
            self.problems.append(Problem("left_off", "warning", text))
        if not self.plan.name:
            notes.append("This is the deck's “Default quiz”. Play, change or delete it under the deck's Quizzes tab.")

        def pages() -> Iterator[Drawing]:
            for number, column in enumerate(columns, 1):
                shapes = drawn(column, self.body.x, self.body.y)
                yield Drawing(self._paper.width, self._paper.height, (*shapes, *self._foot(number, len(columns))))

        asked = f"{counted(len(self.plan.questions), 'question')} in {counted(len(self.rounds), 'round')}"
        return Printout(
            title=self.plan.name or self.spec.title,
            summary=f"{what} for {f'“{self.plan.name}”, ' if self.plan.name else ''}{asked}, "
            f"on {counted(len(columns), 'page')} of {self.settings.sheet.label}",
            fonts=self.pen.fonts,
            files=self.files,
            page_count=len(columns),
            pages=pages,
            problems=self.pen.problems("in the quiz") + self.problems,
            notes=notes,
        )

    def _foot(self, page: int, pages: int) -> list[Shape]:
        body, y = self.body, self.body.bottom + 7 * MM
        name, width = " · ".join(filter(None, (self.spec.title, self.plan.name))), body.width * 0.75
        number = say("Page {page} of {pages}", page=page, pages=pages)
        return [
            *self.pen.label_if_it_fits(name, body.x + width / 2, y, width, 10, 8, GREY, style="regular", align="start"),
            self.pen.line(number, body.right, y, 8, GREY, "regular", "end"),
        ]

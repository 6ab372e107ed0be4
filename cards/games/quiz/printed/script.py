"""The host's script: each round's questions to read out, beside their answers, and a table for the scores."""

from collections.abc import Iterator
from itertools import pairwise

from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.printed.paper import QuizPaper, placed
from cards.kinds.questions.printed.story import signature_of
from cards.language import say, say_year
from cards.printing import banner
from cards.printing.credits import credits_for
from cards.printing.parts.printout import Printout
from cards.printing.pictures import framed_size
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Files, Group, Paint, Picture, Rect, Shape, Style
from cards.printing.sheets.columns import Strip
from cards.printing.typeset.fitting import LEADING, Block, wrap

#: A longer entry goes on in a further strip, so that it can cross to the next page.
_MOST_LINES = 14
_PICTURE_WIDTH, _PICTURE_HEIGHT = 36 * MM, 24 * MM
_TEAMS = 12

Words = list[tuple[str, Style]]


def host_script(spec: QuestionDeck, settings: PrintSettings, files: Files) -> Printout:
    paper = QuizPaper(spec, settings, files)
    return paper.printout(list(_Script(paper).strips()), "The host's script", "It holds the answers: print one copy.")


class _Script:
    def __init__(self, paper: QuizPaper) -> None:
        self._paper, self._pen, self._size, self._width = paper, paper.pen, paper.size, paper.body.width
        left, room = self._size * 2.2, self._width - self._size * 2.2
        #: The left edge and the width of the question's cell, and of the answer's.
        self._cells = ((left, room * 0.57), (left + room * 0.61, room * 0.39))

    def strips(self) -> Iterator[Strip]:
        paper = self._paper
        head = banner.banner(self._pen, paper.plan.name or paper.spec.title, say("Host's script"), 0, 0, self._width)
        yield Strip(banner.HEIGHT, placed([head]))
        for each in paper.rounds:
            yield self._heading(each.title, each.place)
            for number, question in enumerate(each.questions, 1):
                yield from self._entry(str(number), question, _asked(question), _answered(question))
        asked = [question for each in paper.rounds for question in each.questions]
        if (tie_break := paper.spec.question(paper.plan.tie_break)) and tie_break.year is not None:
            yield self._heading(say("Tie-break"), say("The nearest year wins"))
            read: Words = [(tie_break.asked, "regular"), (tie_break.marked_answer, "bold")]
            read.append((say("In which year was that?"), "italic"))
            yield from self._entry("", tie_break, read, [(say_year(tie_break.year), "bold")])
            asked.append(tie_break)
        yield from self._score_table()
        if credits := credits_for(asked):
            yield self._heading(say("Credits"), "")
            for source, licence in credits:
                self._pen.check(text := " · ".join(filter(None, (source, licence))))
                for words in wrap(self._pen.fonts, text, 8, self._width).one_by_one():
                    yield Strip(words.height + 2, placed(words.shapes(0, 2, paper.ink)))

    def _heading(self, title: str, aside: str) -> Strip:
        pen, paper, height, room = self._pen, self._paper, 11 * MM, self._width * 0.7
        shapes: list[Shape] = [
            pen.label(
                title, room / 2, height / 2, room, height - 2, 18, paper.colour, pen.theme.heading, align="start"
            ),
            pen.line(aside, self._width, height / 2 + 2, 9.5, paper.ink, "regular", "end"),
            Rect(0, height - 1.5, self._width, 1.5, Paint(paper.colour)),
        ]
        return Strip(height, placed(shapes), keeps_with_next=True, space_above=5 * MM)

    def _entry(self, number: str, question: Question, asked: Words, answered: Words) -> Iterator[Strip]:
        """One that cannot be set keeps its number, so that the sheets and the screen still agree with the rest."""
        paper, size, step = self._paper, self._size, self._size * LEADING
        if not paper.can_set(question, asked + answered):
            asked, answered = [(say("This question could not be printed."), "italic")], []
        cells = [self._lines(words, width) for words, (_, width) in zip((asked, answered), self._cells, strict=True)]
        count, pictures = max(map(len, cells)), (question.picture, question.answer_picture)
        for start in range(0, count, _MOST_LINES):
            is_last, top = start + _MOST_LINES >= count, 0 if start else size * 0.55
            shapes: list[Shape] = []
            bottom = top
            if not start:
                shapes.append(self._pen.line(number, 0, top + step / 2, size, paper.colour, anchor="start"))
            for (x, _), lines, picture in zip(self._cells, cells, pictures, strict=True):
                y = top
                for words in lines[start : start + _MOST_LINES]:
                    shapes += words.shapes(x, y, paper.ink)
                    y += step
                if picture and is_last:
                    across, down = framed_size(picture, paper.files)
                    width = min(_PICTURE_WIDTH, _PICTURE_HEIGHT * across / down)
                    shapes.append(Picture(x, y + 2, width, width * down / across, picture))
                    y += width * down / across + 2
                bottom = max(bottom, y)
            if is_last:
                bottom += size * 0.55
                shapes.append(Rect(0, bottom - 0.3, self._width, 0.3, Paint(paper.faint)))
            yield Strip(bottom, placed(shapes))

    def _lines(self, words: Words, width: float) -> list[Block]:
        blocks = (wrap(self._pen.fonts, text, self._size, width, style) for text, style in words)
        return [line for block in blocks for line in block.one_by_one()]

    def _score_table(self) -> Iterator[Strip]:
        pen, paper, row, names = self._pen, self._paper, 8 * MM, self._width * 0.27
        headings = [*(str(number) for number in range(1, len(paper.rounds) + 1)), say("Total")]
        total = 18 * MM
        step = (self._width - names - total) / len(paper.rounds)
        edges = [0, *(names + index * step for index in range(len(headings))), self._width]
        shapes: list[Shape] = []
        for words, (left, right) in zip([say("Team"), *headings], pairwise(edges), strict=True):
            shapes.append(pen.label(words, (left + right) / 2, row / 2, right - left, row, 9.5, paper.ink))
            shapes += [
                Rect(left, n * row, right - left, row, Paint(None, paper.faint, 0.6)) for n in range(1, _TEAMS + 1)
            ]
        heading = self._heading(say("Scores"), "")
        yield Strip(
            heading.height + (_TEAMS + 1) * row,
            placed([*heading.draw(0, 0), Group(tuple(shapes), 0, heading.height)]),
            space_above=heading.space_above,
        )


def _asked(question: Question) -> Words:
    """With the choices that a screen offers. It shuffles them, so here they have no letters."""
    words: Words = [(question.asked, "regular")]
    if question.wrong and not (question.options or question.lead):
        choices = " • ".join(sorted((question.answer, *question.wrong), key=str.casefold))
        words.append((say("Choices: {choices}", choices=choices), "italic"))
    return words


def _answered(question: Question) -> Words:
    words: Words = [(question.marked_answer, "bold")]
    if question.accepted:
        words.append((say("Also right: {answers}", answers="; ".join(question.accepted)), "regular"))
    if question.year is not None and str(abs(question.year)) != question.answer:
        words.append((say("Year: {year}", year=say_year(question.year)), "regular"))
    return words + [(told, "italic") for told in (question.story, signature_of(question)) if told]

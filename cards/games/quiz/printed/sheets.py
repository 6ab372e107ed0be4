"""One team's answer sheets: a slip for each round, to hand in, with the round's pictures on it."""

from collections.abc import Iterator

from cards.engine.questions import Question, QuestionDeck
from cards.games.quiz.printed.paper import PrintedRound, QuizPaper, placed
from cards.games.quiz.rules.plan import hides_its_year
from cards.kinds.questions.printed.pack import with_options
from cards.language import say
from cards.printing import banner
from cards.printing.parts.printout import Printout
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.printing.shapes import MM, Circle, Files, Group, Paint, Picture, Rect, Shape
from cards.printing.sharpness import Sharpness
from cards.printing.sheets.columns import Strip, drawn, pour
from cards.printing.sheets.paper import line
from cards.printing.typeset.fitting import Block, wrap
from cards.text import shortened

_BANNER_SCALE, _BANNER_SHARE = 0.7, 0.52
_HEAD, _BETWEEN = banner.HEIGHT * _BANNER_SCALE + 1 * MM, 12 * MM
#: Of a picture round's grid. A longer question is left to the host to read out.
_ACROSS, _GAP, _PICTURE, _MOST_LINES = 3, 6 * MM, 46 * MM, 10
_JOKER, _YEAR = 15 * MM, 19 * MM


def answer_sheets(spec: QuestionDeck, settings: PrintSettings, files: Files) -> Printout:
    paper = QuizPaper(with_options(spec), settings, files)
    slips = [slip for each in paper.rounds for slip in _Slips(paper, each).strips()]
    note = "Print on one side, one copy for each team. Cut along the dashes, and hand out a round at a time."
    return paper.printout(slips, "Answer sheets", note)


class _Slips:
    """A round that is longer than a page goes on in a further slip, under the same head."""

    def __init__(self, paper: QuizPaper, round_: PrintedRound) -> None:
        self._paper, self._pen, self._round, self._width = paper, paper.pen, round_, paper.body.width
        self._line, self._sharpness = paper.size * 2.5, Sharpness(paper.files)
        extras = paper.settings.looked_up.get("extras", ())
        self._has_joker = "joker" in extras
        #: The numbers of the questions whose year is guessed, as it is on a screen.
        self._dated = {
            number
            for number, question in enumerate(round_.questions, 1)
            if "years" in extras and hides_its_year(question, paper.spec.look.language)
        }

    def strips(self) -> Iterator[Strip]:
        numbered = list(enumerate(self._round.questions, 1))
        if all(question.picture for question in self._round.questions):
            rows = list(self._grid(numbered))
        else:
            rows = [self._row(number, question) for number, question in numbered]
        head = self._head()
        for column in pour(rows, lambda _: self._paper.body.height - _HEAD - _BETWEEN / 2):
            height = _HEAD + column[-1][0] + column[-1][1].height + _BETWEEN / 2
            cut = line(-4 * MM, height, self._width + 4 * MM, height, Paint(None, self._paper.faint, 0.6, (4, 3)))
            shapes = (*head, *drawn(column, 0, _HEAD), cut)
            yield Strip(height, placed(shapes), space_above=_BETWEEN / 2)

    def _head(self) -> list[Shape]:
        pen, paper, height = self._pen, self._paper, banner.HEIGHT * _BANNER_SCALE
        wide = self._width * _BANNER_SHARE
        art = banner.banner(pen, self._round.title, self._round.place, 0, 0, wide / _BANNER_SCALE)
        shapes: list[Shape] = [Group((art,), scale=_BANNER_SCALE)]
        score = self._width - 24 * MM
        joker = score - (_JOKER + 3 * MM) * self._has_joker
        boxes = [(say("Team"), wide + 3 * MM, joker - 3 * MM), (say("Score"), score, self._width)]
        if self._has_joker:
            boxes.insert(1, (say("Joker"), joker, joker + _JOKER))
            shapes.append(Circle(joker + _JOKER / 2, height / 2 + 2 * MM, 2.5 * MM, Paint(None, paper.faint, 0.9)))
        for words, left, right in boxes:
            room = right - left - 4 * MM
            shapes += [
                Rect(left, 0, right - left, height, Paint(None, paper.colour, 0.9), 2 * MM),
                pen.label(words, (left + right) / 2, 3 * MM, room, 4 * MM, 8.5, paper.colour, align="start"),
            ]
        out_of = f"/ {len(self._round.questions) + len(self._dated)}"
        return [*shapes, pen.line(out_of, self._width - 2 * MM, height - 4 * MM, 10, paper.ink, "regular", "end")]

    def _row(self, number: int, question: Question) -> Strip:
        width = self._width - (_YEAR + 3 * MM) * bool(self._dated)
        if not question.picture:
            blank = self._blank(number, 0, self._line, width)
            return Strip(self._line, placed((*blank, *self._year_box(number, self._width, self._line))))
        left, height = self._paper.size * 2.2, _PICTURE * 0.8
        picture = self._picture(question, left, 3 * MM, height * 4 / 3, height)
        blank = self._blank(number, 0, height + 3 * MM, width, picture.width + 3 * MM)
        return Strip(height + 3 * MM, placed((picture, *blank, *self._year_box(number, self._width, height + 3 * MM))))

    def _grid(self, numbered: list[tuple[int, Question]]) -> Iterator[Strip]:
        """Teams do a picture round by themselves, so it has its questions: once, if they are all the same."""
        width, paper = (self._width - _GAP * (_ACROSS - 1)) / _ACROSS, self._paper
        is_one_question = len({question.asked for _, question in numbered}) == 1
        if is_one_question:
            words = self._words(numbered[0][1], self._width, paper.size + 1.5)
            yield Strip(words.height + 3 * MM, placed(words.shapes(0, 3 * MM, paper.ink)))
        for start in range(0, len(numbered), _ACROSS):
            cells = numbered[start : start + _ACROSS]
            asked = [] if is_one_question else [self._words(q, width, paper.size - 1.5) for _, q in cells]
            top = 4 * MM + _PICTURE + 1.5 * MM
            height, shapes = top + max((words.height for words in asked), default=0) + self._line, list[Shape]()
            # A cell is too narrow for an answer and a year side by side.
            below = self._line * any(number in self._dated for number, _ in cells)
            for index, (number, question) in enumerate(cells):
                x = index * (width + _GAP)
                shapes += [self._picture(question, x, 4 * MM, width, _PICTURE)]
                shapes += asked[index].shapes(x, top, paper.ink) if asked else []
                shapes += self._blank(number, x, height, width)
                shapes += self._year_box(number, x + width, height + below)
            yield Strip(height + below, placed(shapes))

    def _words(self, question: Question, width: float, size: float) -> Block:
        text = question.asked if self._paper.can_set(question, [(question.asked, "regular")]) else ""
        words = wrap(self._pen.fonts, text, size, width)
        if len(words.lines) <= _MOST_LINES:
            return words
        said = f"“{shortened(question.text)}” is too long to stand under its picture. Read it out from the script."
        self._paper.problems.append(Problem("left_off", "warning", said, item=question.id))
        return wrap(self._pen.fonts, say("The host reads this question out."), size, width, "italic")

    def _picture(self, question: Question, x: float, y: float, width: float, height: float) -> Picture:
        picture = Picture(x, y, width, height, question.picture)
        what = f"The picture of “{shortened(question.text)}”"
        self._paper.problems += self._sharpness.of(picture, what, item=question.id)
        return picture

    def _year_box(self, number: int, right: float, bottom: float) -> tuple[Shape, ...]:
        if number not in self._dated:
            return ()
        paper, left, top = self._paper, right - _YEAR, bottom - self._line + 1 * MM
        return (
            Rect(left, top, _YEAR, bottom - top, Paint(None, paper.faint, 0.7), 1 * MM),
            self._pen.label(
                say("Year"), left + _YEAR / 2, top + 1.6 * MM, _YEAR - 2 * MM, 3 * MM, 6.5, paper.colour, align="start"
            ),
        )

    def _blank(self, number: int, x: float, y: float, width: float, indent: float = 0) -> tuple[Shape, ...]:
        """The number, and a line at the height `y` to write on."""
        pen, paper, radius = self._pen, self._paper, self._paper.size * 0.8
        return (
            Circle(x + radius, y - radius, radius, pen.area(paper.colour)),
            pen.line(str(number), x + radius, y - radius, paper.size * 0.9, pen.over(paper.colour)),
            line(x + paper.size * 2.2 + indent, y, x + width, y, Paint(None, paper.faint, 0.7)),
        )

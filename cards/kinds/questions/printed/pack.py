"""A deck of questions as cards: the questions on the front, and their answers on the back."""

from collections.abc import Callable
from dataclasses import astuple, replace
from functools import cached_property

from cards.engine.questions import Question, QuestionDeck
from cards.kinds.questions.printed.answers import also_accepted, stand_in_label
from cards.kinds.questions.printed.face import PILE, QuestionFaces
from cards.language import say_year
from cards.printing.faces.frame import Frame, Laid
from cards.printing.pack import Pack, PackCard, Pile


class QuestionPack(Pack[QuestionDeck, Question]):
    can_overflow = True

    @property
    def piles(self) -> dict[str, Pile]:
        return {PILE: Pile(self.spec.title)}

    def content_cards(self) -> list[PackCard[Question]]:
        return [PackCard(number, 1, tuple(questions)) for number, questions in self.spec.cards().items()]

    def printed_on(self, card: PackCard[Question]) -> object:
        return self.spec.layout, *map(self._in_a_row, card.items)

    def words_on(self, card: PackCard[Question]) -> object:
        spec = self.spec
        return [
            (also_accepted(q), q.year and say_year(q.year), spec.stands_in(q) and stand_in_label(spec, q))
            for q in card.items
        ]

    def designer(self, frame: Frame, may_overflow: bool) -> Callable[[PackCard[Question]], Laid]:
        return QuestionFaces(frame, self.spec, may_overflow).lay_out

    @cached_property
    def _styles(self) -> list[tuple[str, ...]]:
        return [astuple(category) for category in self.spec.categories]

    def _in_a_row(self, q: Question) -> object:
        topic = "" if self.spec.layout == "rows" else q.topic
        shown = q.row, q.asked, q.marked_answer, q.year, q.accepted, q.picture, self._styles[q.category], topic
        stands_for = [self._styles[q.row]] if self.spec.stands_in(q) else []
        return *shown, *stands_for, *q.afterword, *["picture card"] * self.spec.has_picture_card(q)


def with_options(spec: QuestionDeck) -> QuestionDeck:
    """Each question followed by its options. They are in the alphabet's order, which gives no answer away."""

    def asked(question: Question) -> Question:
        if question.options or question.lead:
            return question
        options = sorted((question.answer, *question.wrong), key=str.casefold)
        return replace(question, text=f"{question.text}\n{' • '.join(options)}") if question.wrong else question

    return replace(spec, questions=tuple(map(asked, spec.questions)))

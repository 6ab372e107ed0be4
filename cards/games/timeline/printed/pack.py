"""The events of a deck as cards, in an order that has nothing to do with their years."""

import hashlib
from collections.abc import Callable, Sequence

from cards.engine.faults import refuse_errors
from cards.engine.questions import Question, QuestionDeck
from cards.games.timeline.printed.face import PILE, EventFaces
from cards.games.timeline.printed.signs import directions
from cards.games.timeline.rules.cards import card_with_id, cards_of, faults
from cards.language import ENGLISH, say_year
from cards.printing.faces.frame import Frame, Laid
from cards.printing.pack import Pack, PackCard, Pile

#: Five digits, so that no card's number is taken for its year.
_FIRST_NUMBER, _NUMBERS = 10_000, 90_000


class TimelinePack(Pack[QuestionDeck, Question]):
    def __init__(self, spec: QuestionDeck) -> None:
        super().__init__(spec)
        with spec.speaking(ENGLISH):
            refuse_errors(faults(spec))

    @property
    def piles(self) -> dict[str, Pile]:
        return {PILE: Pile(self.spec.title)}

    def content_cards(self) -> list[PackCard[Question]]:
        by_number = numbered([card.question for card in cards_of(self.spec)])
        return [PackCard(number, 1, (by_number[number],)) for number in sorted(by_number)]

    def printed_on(self, card: PackCard[Question]) -> object:
        events = (card_with_id(self.spec, question.id) for question in card.items)
        return [(one.text, one.answer, one.year, one.picture, *one.question.afterword) for one in events]

    def words_on(self, card: PackCard[Question]) -> object:
        return directions(), [say_year(card_with_id(self.spec, question.id).year) for question in card.items]

    def designer(self, frame: Frame, may_overflow: bool) -> Callable[[PackCard[Question]], Laid]:
        return EventFaces(frame, self.spec).lay_out


def numbered(questions: Sequence[Question]) -> dict[int, Question]:
    """A number comes from the question's id, so it tells nothing, and lasts while others come and go."""
    numbers = _NUMBERS if len(questions) <= _NUMBERS // 2 else 100 * _NUMBERS
    found: dict[int, Question] = {}
    for question in sorted(questions, key=lambda question: question.id):
        place = int.from_bytes(hashlib.sha256(question.id.encode()).digest()[:8]) % numbers
        while _FIRST_NUMBER + place in found:
            place = (place + 1) % numbers
        found[_FIRST_NUMBER + place] = question
    return found

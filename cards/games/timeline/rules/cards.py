"""Which of a deck's questions are cards (T1), and what each shows (T2). Play, simulation and print all read this."""

from dataclasses import dataclass

from cards.engine.faults import Fault
from cards.engine.questions import Question, QuestionDeck
from cards.kinds.questions.rules.told_years import hides_its_year, is_just_year, tells_year
from cards.language import say, say_count

FEWEST_YEARS = 5
FEWEST_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Card:
    """Only `text`, `answer` and `picture` may be seen before the year: a story or a category could tell it."""

    question: Question
    year: int
    #: With a line for each option.
    text: str
    #: Empty where the answer is the year.
    answer: str

    @property
    def id(self) -> str:
        return self.question.id

    @property
    def picture(self) -> str:
        return self.question.picture


def card_of(question: Question, language: str) -> Card | None:
    if (year := question.year) is None:
        return None
    if is_just_year(question.answer, year, language):
        return None if tells_year(question.led, year, language) else Card(question, year, question.led, "")
    return Card(question, year, question.asked, question.marked_answer) if hides_its_year(question, language) else None


def cards_of(deck: QuestionDeck) -> tuple[Card, ...]:
    """In the deck's order."""
    cards = (card_of(question, deck.look.language) for question in deck.questions)
    return deck.worked_out("timeline_cards", lambda: tuple(filter(None, cards)))


def card_with_id(deck: QuestionDeck, id: str) -> Card:
    return deck.worked_out("timeline_by_id", lambda: {card.id: card for card in cards_of(deck)})[id]


def cards_needed(sides: int) -> int:
    """One to start each line, and three rounds."""
    return sides * (1 + FEWEST_ROUNDS)


def faults(deck: QuestionDeck, sides: int = 1) -> list[Fault]:
    """Why the deck does not suit so many sides, if it does not."""
    if _has_enough(deck, sides):
        return []
    cards = cards_of(deck)
    dated, years = sum(question.year is not None for question in deck.questions), len({card.year for card in cards})
    if not dated:
        return [Fault("no_years", "error", say("Before or After needs questions with years, and this deck has none."))]
    if years < FEWEST_YEARS:
        code = "too_few_years"
        message = say(
            "Before or After needs cards of {needed} different years, and this deck has {years}.",
            needed=FEWEST_YEARS,
            years=years,
        )
    else:
        code = "too_few_cards"
        message = say(
            "{sides} sides need {needed} cards, and this deck has {cards}: enough for {most}. Play in teams.",
            sides=sides,
            needed=cards_needed(sides),
            cards=len(cards),
            most=len(cards) // cards_needed(1),
        )
    if told := dated - len(cards):
        why = say_count(
            told,
            "{n} question is left out, as it gives its year away.",
            "{n} questions are left out, as they give their years away.",
        )
        message = f"{message} {why}"
    return [Fault(code, "error", message)]


def _has_enough(deck: QuestionDeck, sides: int) -> bool:
    """It stops as soon as it knows, so that a page need not read the whole of a big deck."""
    cards, years = 0, set()
    for question in deck.questions:
        if card := card_of(question, deck.look.language):
            cards += 1
            years.add(card.year)
            if len(years) >= FEWEST_YEARS and cards >= cards_needed(sides):
                return True
    return False

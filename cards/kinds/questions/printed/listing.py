"""The quizmaster's list of a deck of questions: each with its answer and year."""

from cards.engine.questions import Question, QuestionDeck
from cards.kinds.questions.printed.answers import also_accepted
from cards.kinds.questions.printed.story import signature_of
from cards.language import say, say_as, say_count, say_year
from cards.printing.pen import Pen
from cards.printing.quiz_list import Entry, Listing, Words


def list_questions(spec: QuestionDeck, pen: Pen) -> Listing:
    year = say("Year") if any(question.year is not None for question in spec.questions) else ""
    entries = [_entry(question, spec) for question in spec.questions]
    subtitle = say("Quizmaster's list: {count}", count=say_count(len(entries), "{n} question", "{n} questions"))
    return Listing("question", (say("Question"), say_as("a noun", "Answer"), year), entries, subtitle)


def _entry(question: Question, spec: QuestionDeck) -> Entry:
    category, year = spec.categories[question.category], question.year
    answered: Words = [(question.marked_answer, "bold")]
    if question.accepted:
        answered.append((also_accepted(question), "italic"))
    answered += [(told, "italic") for told in (question.story, signature_of(question)) if told]
    return Entry(
        question.id, question.card, category.icon, category.colour, [(question.asked, "regular")], answered,
        "" if year is None else say_year(year), question.picture, question.answer_picture,
    )  # fmt: skip

import pytest

from cards.engine.questions import Question
from cards.kinds.questions.rules.told_years import hides_its_year


@pytest.mark.parametrize(
    ("text", "year", "hides"),
    [
        ("Who won in 1995?", 1995, False),
        ("Who sang Summer of '95?", 1995, False),
        ("Who won Euro 92?", 1992, False),
        ("Who won in nineteen ninety-five?", 1995, False),
        ("Which film is dated MCMXCV?", 1995, False),
        ("Who won the 2012–13 league?", 2013, False),
        ("Who was the class of '13?", 2013, False),
        ("Who is on the cover of FIFA 13?", 2013, False),
        ("Which astronaut of Apollo 13 wrote a book?", 2013, True),
        ("What struck Japan on March 11?", 2011, True),
        ("Which toy cost $95?", 1995, True),
        ("Who won?", None, False),
    ],
)
def test_a_question_hides_its_year_unless_it_tells_it_in_any_form(text, year, hides):
    assert hides_its_year(Question("q", text, "Somebody", 0, year), "en") is hides


def test_an_answer_or_an_option_tells_it_too():
    assert not hides_its_year(Question("q", "Which system?", "Windows 95", 0, 1995), "en")
    assert not hides_its_year(Question("q", "Which?", "Blur", 0, 1996, options=("Blur", "Euro 96")), "en")

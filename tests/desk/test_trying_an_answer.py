"""The question form marks an answer as play would, on what the form holds now."""

import pytest

from cards.models.content import Question
from tests.play import guests

FORM = {"text": "Which ocean is the deepest?", "answer": "Pacific Ocean", "accepted": "South Sea", "wrong": "Atlantic"}


def tried(client, typed, pk=0, **values):
    return client.post(f"/admin/cards/question/{pk}/live/marking/", FORM | values | {"tried": typed}).text


@pytest.mark.parametrize(
    ("typed", "values", "told"),
    [
        ("pacific", {}, "Right."),
        ("south sea", {}, "Right."),
        ("south sea", {"accepted": ""}, "Wrong."),
        ("Nirvanna", {"answer": "Nirvana"}, "Close."),
        ("Nirvanna", {"answer": "Nirvana", "wrong": "Nirvanna"}, "Wrong."),
        ("pacific", {"answer": ""}, "Give the question its answer first."),
        ("x" * 501, {}, "at most 500 characters"),
    ],
    ids=range(7),
)
def test_an_answer_is_marked_by_the_unsaved_form(ed, typed, values, told):
    assert told in tried(ed, typed, **values)
    assert not Question.objects.exists()


def test_it_is_marked_in_the_language_of_the_questions_deck_and_nothing_is_stored(ed):
    deck = guests.quiz(count=2)
    deck.language = "de"
    deck.save()
    question, opera = Question.objects.first(), {"text": "Welche Oper?", "answer": "Die Zauberflöte"}
    assert "Right." in tried(ed, "Zauberflöte", question.pk, decks=deck.pk, **opera)
    assert "Right." not in tried(ed, "Zauberflöte", question.pk, **opera)
    assert "cs-note" not in tried(ed, " ", question.pk)
    assert Question.objects.get(pk=question.pk).answer == question.answer

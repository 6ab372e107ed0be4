import json
from io import StringIO

import pytest
from django.core.management import call_command

from cards.refusal import Refusal
from tests.play import guests


def simulate(*flags):
    out = StringIO()
    call_command("simulate", "quiz", "--as", "quiz", "--games", "40", "--seed", "1", "--cores", "1", *flags, stdout=out)
    return out.getvalue()


def headlines(result):
    return {answer["code"]: answer["headline"] for answer in result["answers"]}


def test_it_tells_the_length_the_fairness_and_how_many_quizzes_the_deck_holds(db):
    guests.quiz(40)
    result = json.loads(simulate("--minutes", "10", "--json"))
    assert (result["game"], result["questions"], result["minutes"]["median"]) == ("quiz", 12, 10)
    assert sum(result["wins_by_seat"]) == 40 and result["stronger"]["share"] > 0.6
    assert headlines(result)["supply"] == "Holds 3 fresh quizzes" and "seats" in headlines(result)
    assert "Too few questions for 90 minutes" in simulate("--minutes", "90", "--rule", "jokers=on")
    with pytest.raises(Refusal, match="1 to 180 minutes"):
        simulate("--minutes", "0")

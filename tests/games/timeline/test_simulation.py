import pytest

from cards.balance.simulation.plan import Plan
from cards.balance.simulation.run import simulate
from cards.engine.questions import Question
from cards.games.timeline.rules.rulebook import RULEBOOK
from cards.games.timeline.simulation.simulator import TimelineSimulator
from cards.refusal import Refusal
from tests.games.timeline.examples import deck

SIMULATOR = TimelineSimulator("timeline", RULEBOOK)


def headlines(result):
    return {answer.code: answer.headline for answer in SIMULATOR.report(result).answers()}


def test_a_small_deck_always_runs_out_after_its_whole_rounds():
    spec = deck([*range(1900, 1917), None])
    spec = spec.with_items([*spec.questions, Question("told", "Who won in 1994?", "Brazil", 0, 1994)])
    result = simulate(SIMULATOR, spec, Plan(4, 40), cores=1, trial=False)
    assert (result["game"], result["deck_cards"], result["undated"], result["given_away"]) == ("timeline", 17, 1, 1)
    assert (result["turns"]["histogram"], result["cards"]["histogram"]) == ([[12, 40]], [[16, 40]])
    assert headlines(result)["supply"] == "100% run out of cards"


def test_a_big_deck_reaches_the_goal_fairly_and_skill_counts():
    result = simulate(SIMULATOR, deck(range(1800, 2000)), Plan(2, 200, rules={"goal": 5}), cores=1)
    assert (result["ran_out"]["count"], result["longest_line"]["histogram"][0][0]) == (0, 5)
    assert all(seat["low"] < 0.5 < seat["high"] for seat in result["seats"])
    assert result["stronger"]["low"] > 0.7
    assert headlines(result)["supply"] == f"Holds {int(200 / result['cards']['mean'])} fresh games"


def test_a_game_alone_is_not_judged_for_fairness():
    result = simulate(SIMULATOR, deck(range(1800, 2000)), Plan(1, 20), cores=1)
    assert list(headlines(result)) == ["length", "supply", "hardness"]


def test_a_deck_that_does_not_suit_is_refused_in_words():
    with pytest.raises(Refusal, match="needs questions with years"):
        simulate(SIMULATOR, deck([None] * 30), Plan(2, 10))

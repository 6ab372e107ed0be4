from dataclasses import replace

import pytest

from cards.engine.look import Look
from cards.games.fonz.rules.checks import faults
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.spec import FonzRules, pile_sizes
from cards.games.fonz.services.stand_ins import starter_spec
from cards.games.fonz.simulation.measure import measure_decks
from cards.games.fonz.simulation.stand_ins.report import report_filling
from cards.games.fonz.simulation.stand_ins.search import fill, mixer_for
from cards.refusal import Refusal
from tests.games.fonz.survivors import left_over
from tests.games.fonz.test_own_words import SPACE
from tests.pseudo_language import pseudo_language  # noqa: F401

SIZES = {"cruisin": 30, "sumthin": 24}


def mixer(spec, sizes=SIZES):
    return mixer_for(spec, starter_spec(), sizes)


@pytest.mark.parametrize("sizes", [SIZES, {"cruisin": 8, "sumthin": 9}, {"cruisin": 200, "sumthin": 200}])
def test_each_pile_is_filled_to_its_number_and_no_survivor_is_repeated(sizes):
    mixing = mixer(left_over(), sizes)
    for lean in (-20, 0, 20):
        cards = mixing.mix(lean, 1, keeps=False)
        assert pile_sizes(mixing.deck_with(cards).cards) == sizes
        assert "Perfect Hair" not in {card.title for card in cards}


def test_no_stand_in_leads_to_a_space_that_the_board_lacks():
    spaces = [replace(s, label="", kind="cruisin" if s.kind == "garage" else s.kind) for s in starter_spec().spaces]
    mixing = mixer(left_over(spaces=tuple(spaces)))
    assert faults(mixing.deck_with(mixing.pool)) == []
    assert {"Tow Truck", "Heat Wave", "Bicycle Clips"} & {card.title for card in mixing.pool} == {"Bicycle Clips"}


def test_stand_ins_read_in_the_decks_terms_and_language(pseudo_language):  # noqa: F811
    pounds = mixer(left_over(look=Look("diner", terms={"sign": "£5"}))).pool
    assert next(card.text for card in pounds if card.title == "Soda Jerk").endswith("Collect £3.")
    for look in (Look("diner", language=pseudo_language), Look("plain", terms=SPACE)):
        spec = left_over(look=look)
        pool = mixer(spec).pool
        with spec.speaking():
            assert {(card.title, card.text == card_words(card)) for card in pool} == {("", True)}
        assert len({(card.kind, card.text) for card in pool}) == len(pool)


def test_piles_too_small_to_play_are_refused():
    with pytest.raises(Refusal):
        mixer(left_over(copies=1), {"cruisin": 1, "sumthin": 2})


def test_generous_survivors_get_mean_stand_ins():
    mixing = mixer(left_over(points=2))
    filling = fill(mixing, games=900, cores=1)
    (by_chance,) = measure_decks([mixing.deck_with(mixing.mix(0, 1, keeps=False))], 150, cores=1)
    aim = filling.starter.minutes.value
    assert abs(filling.deck.minutes.value - aim) < abs(by_chance.minutes.value - aim) / 2


def test_it_says_when_no_mix_can_match():
    report = report_filling(fill(mixer(left_over(rules=FonzRules(goal=5))), games=100, cores=1))
    assert (report["matches"], report["rows"][0]["verdict"]) == (False, "amiss")
    assert "shorter" in report["remarks"][0] and "rule numbers" in report["remarks"][-1]

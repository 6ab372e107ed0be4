from dataclasses import replace

import pytest

from cards.engine.look import Look
from cards.games.fonz.checks.part import CHECKS
from cards.games.fonz.reading.card_text import CardReader
from cards.games.fonz.rules.effect_words import effect_words
from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.rewording import swapper, term_swaps
from cards.games.fonz.rules.spec import Card, FonzSpec, Space
from cards.services.balance.check_spec import check_spec

SPACE = {
    "points": "merit", "points_many": "merits", "money": "credit", "money_many": "credits", "sign": "5 cr",
    "score_track": "star chart", "marker": "badge", "marker_many": "badges", "cruisin": "Orbit", "sumthin": "Mission",
    "hangout": "errand", "hangout_many": "errands", "date": "expedition", "date_many": "expeditions",
    "stay_out_late": "Overtime", "score_points": "Discovery", "cancel_nerd": "Deflector", "home": "Base",
    "white": "Debrief", "nerd": "Asteroid", "nerd_many": "Asteroids", "garage": "Hangar", "drag": "Duel",
    "party": "Mess Hall", "race": "rocket race", "race_many": "rocket races", "strip": "launch lane", "car": "shuttle",
    "car_many": "shuttles", "hero": "Zog", "cruisin_icon": "rocket",
}  # fmt: skip
DINER = FonzSpec("diner", "Diner", (), tuple(map(Space, ("home", "cruisin", "sumthin", "white") * 4)))
CADETS = replace(DINER, look=Look("plain", terms=SPACE))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Gain 1 cool point, or 2 Cool Points.", "Gain 1 merit, or 2 Merits."),
        ("Pay $2 or $1.50. Lose 3 points, and point.", "Pay 2 cr or $1.50. Lose 3 merits, and point."),
        ("A date at Home, or roll home.", "An expedition at Base, or roll home."),
        ("Draw a Cruisin’ card. HEY NERD!", "Draw an Orbit card. ASTEROID!"),
        ("Start a drag race, a drag, on Drag.", "Start a rocket race, a rocket race, on Duel."),
        ("Drive forward to Fonzie's, in a cart.", "Travel forward to Zog's, in a cart."),
    ],
)
def test_new_terms_are_carried_into_a_text(old, new):
    assert swapper(term_swaps(DINER, CADETS))(old) == new


def test_swaps_apply_at_once():
    swap = swapper([("Arnold's", "Beach Bar"), ("Beach", "Lake"), ("Gym", "Pool"), ("Pool", "Gym")])
    assert swap("From Arnold's to the Beach, Gym and Pool") == "From Beach Bar to the Lake, Pool and Gym"


def test_an_effect_is_put_in_the_decks_words():
    effects = [Effect("points", 2), Effect("money", -1, "others"), Effect("draw", pile="cruisin")]
    with CADETS.speaking():
        said = effect_words([*effects, Effect("go_to", space="Hey Nerd", travel=True)])
    assert said == "Gain 2 merits. Everyone else pays 1 cr. Draw an Orbit card. Travel forward to Asteroid."


@pytest.mark.parametrize(
    ("own", "text", "promised"),
    [
        (SPACE, "Gain 2 merits and pay 3 cr.", [("points", 2, 1), ("money", 3, -1)]),
        (SPACE, "Collect two credits, and 3 crates.", [("money", 2, 1)]),
        ({"sign": "£5"}, "Pay £4.", [("money", 4, -1)]),
        (
            {"sign": "5 €", "points": "a(b #", "points_many": "Sterne"},
            "4€, 2 Sterne",
            [("money", 4, 0), ("points", 2, 0)],
        ),
    ],
)
def test_a_promise_is_understood_in_the_decks_words(own, text, promised):
    reader = CardReader(replace(CADETS, look=replace(CADETS.look, terms=tuple(sorted(own.items())))))
    assert [(one.kind, one.amount, one.direction) for one in reader.promises(text)] == promised


def test_the_check_speaks_english_in_the_decks_terms_and_finds_a_word_left_behind():
    cards = (
        Card("1", 1, "instant", "Lift", "Gain 2 merits.", effects=(Effect("points", 1),)),
        Card("2", 2, "instant", "Tow", "Off to the Garage."),
    )
    report = check_spec(replace(CADETS, cards=cards, look=replace(CADETS.look, language="de")))
    said = {finding.code: finding.message for finding in report.findings}
    assert said["text_disagrees"] == "“Lift” says “gain 2 merits”, but what it does is: Gain 1 merit."
    assert said["old_word"].endswith("“Off to the Hangar.”")
    assert said["too_few_cards"] == "2 players need at least 2 Mission cards; the deck has 0."
    assert CHECKS.describe_size(report.figures) == "It has 2 cards: 0 Mission and 2 Orbit."

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cards.balance.simulation.plan import Plan
from cards.balance.simulation.tally import Tally
from cards.games.fonz.checks.promises import disagreements
from cards.games.fonz.rules.spec import COLOURS, Card, FonzRules
from cards.games.fonz.simulation.gauges import Colours, Length, Presence, Seats, Sway, Use
from cards.games.fonz.simulation.measure import Reading, measure_decks
from cards.games.fonz.simulation.tuning.candidates import candidates
from cards.games.fonz.simulation.tuning.changes import with_changes
from cards.games.fonz.simulation.tuning.report import report_tuning
from cards.games.fonz.simulation.tuning.search import is_gain, tune
from cards.games.fonz.simulation.tuning.wishes import Wishes
from cards.progress import Cancelled
from cards.refusal import Refusal
from tests.games.fonz.planted import JACKPOT, lopsided, small_deck, starter, with_jackpot
from tests.simulation.runs import simulate

SMALL = small_deck()
ONLY = {"even_seats": False, "even_colours": False, "sound_cards": False}


def wins(seats, colours=(1, 1, 1, 1)):
    tally = Tally()
    tally["seat"].update(dict(enumerate(seats)))
    tally["colour_won"].update(dict(zip(COLOURS, colours, strict=True)))
    return Reading(SMALL, 4, tally)


@pytest.mark.slow
def test_a_dominant_card_and_an_unfair_board_are_mended():
    planted = lopsided(with_jackpot(SMALL))
    tuning = tune(planted, Wishes(even_seats=False, games=6000), cores=1)
    assert [offer.aim for offer in tuning.offers][:2] == [Sway(len(SMALL.cards)), Colours()]
    assert tuning.games <= 6000

    mended = with_changes(planted, [offer.change for offer in tuning.offers])
    points = mended.cards[-1].effects[0].amount
    assert points <= 3 and f"Gain {points} cool point" in mended.cards[-1].text
    assert (mended.cards[:-1], Counter(mended.spaces)) == (SMALL.cards, Counter(planted.spaces))
    assert not list(disagreements(mended))
    # By the ordinary simulator, with luck that the lab never saw.
    shares = [row["share"] for row in simulate(mended, Plan(games=800, seed=77), cores=1, trial=False)["colours"]]
    assert max(shares) - min(shares) < Colours().read(tuning.offers[1].before).value / 2


@pytest.mark.slow
def test_a_sound_deck_is_left_alone_and_a_small_edge_is_not_called():
    report = report_tuning(tune(replace(starter(), rules=FonzRules(head_start=1)), Wishes(games=5000), cores=1))
    assert (report["offers"], report["left"], report["tried"]) == ([], [], 0)
    assert "too small to tell" in next(row["now"] for row in report["standing"] if row["name"] == "Colours")


@pytest.mark.slow
def test_a_dead_card_is_made_affordable_and_the_game_is_brought_to_its_minutes():
    spec = replace(SMALL, cards=(*SMALL.cards, Card("yacht", 50, "date", "Yacht", "Pay $60.", 60, 3, copies=6)))
    tuning = tune(spec, Wishes(**ONLY | {"sound_cards": True}, minutes=9, games=3000), cores=1)
    assert [offer.aim for offer in tuning.offers][:2] == [Use(len(SMALL.cards)), Length(9)]
    yacht = tuning.last.spec.cards[-1]
    assert yacht.price <= 5 and yacht.text == f"Pay ${yacht.price}."
    assert tuning.last.minutes.value == pytest.approx(9, abs=1.5)


def test_chance_is_not_taken_for_a_gain():
    luck = Random(1)

    def reading(*weights):
        won = Counter(luck.choices(range(4), weights, k=500))
        return wins([won[seat] for seat in range(4)])

    def gains(after):
        unfair = (40, 25, 20, 15)
        return sum(is_gain(Seats(), reading(*unfair), reading(*unfair), reading(*after)) for _ in range(200))

    assert gains((40, 25, 20, 15)) <= 1
    assert gains((15, 20, 25, 40)) <= 1, "an edge that only changes hands"
    assert gains((25, 25, 25, 25)) >= 190


def test_later_seats_are_offered_a_head_start_and_lose_one_that_is_too_big():
    assert candidates(Seats(), wins([274, 255, 239, 232]))[0].rules == {"head_start": 1}
    ahead = replace(wins([200, 240, 260, 300]), spec=replace(SMALL, rules=replace(SMALL.rules, head_start=2)))
    assert [change.rules["head_start"] for change in candidates(Seats(), ahead)] == [1, 0]


def test_a_card_whose_text_cannot_be_kept_true_can_only_lose_copies():
    spec = replace(SMALL, cards=(replace(JACKPOT, text="Zyskujesz dziewięć oczek.", copies=4), *SMALL.cards))
    reading = replace(wins([1, 1, 1, 1]), spec=spec)
    assert candidates(Sway(0), reading) == []
    assert [change.values for change in candidates(Presence(0), reading)] == [{"copies": 2}]


def test_a_reading_agrees_with_the_simulator_for_each_deck_of_a_run():
    specs = [SMALL, with_jackpot(SMALL)]
    for spec, reading in zip(specs, measure_decks(specs, 30, players=3, seed=4), strict=True):
        result = simulate(spec, Plan(3, 30, 4), cores=1, trial=False)
        assert reading.minutes.value == result["minutes"]["mean"]
        assert [round(seat.value, 4) for seat in reading.seats] == [seat["share"] for seat in result["seats"]]


def test_a_search_can_be_stopped():
    def stop(done, total, step):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        tune(SMALL, Wishes(), cores=1, progress=stop)


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(Wishes(**ONLY), "nothing_wished"), (Wishes(minutes=1), "bad_minutes"), (Wishes(players=5), "seat_count")],
)
def test_a_wish_that_cannot_be_tried_is_refused(wishes, code):
    with pytest.raises(Refusal) as refusal:
        tune(SMALL, wishes)
    assert refusal.value.code == code

from types import SimpleNamespace

from cards.games.fonz.printed.how_to_play import how_to_play
from cards.games.fonz.rules.options import FonzOptions
from cards.games.fonz.rules.record import FonzRecord
from cards.games.fonz.rules.spec import FonzRules, FonzSpec
from cards.games.fonz.screen.log import sentence
from tests.engine.tables import fonz_spec, start

AHEAD = fonz_spec(rules=FonzRules(head_start=2))


def test_each_seat_after_the_opener_starts_with_more_than_the_one_before():
    game, events = start(AHEAD, FonzOptions(seats=4, opener=2), 1)
    assert [player.money for player in game.players] == [7, 9, 3, 5]
    assert [(e["seat"], e["change"]) for e in events if e.get("cause") == "head_start"] == [(3, 2), (0, 4), (1, 6)]
    assert [total["earned"] for total in FonzRecord().totals(events, 4)] == [4, 6, 0, 2]


def test_it_changes_no_luck():
    plain, ahead = (start(spec, FonzOptions(seats=3), 5)[0] for spec in (fonz_spec(), AHEAD))
    assert (plain.turn, plain.piles, plain.dice.state) == (ahead.turn, ahead.piles, ahead.dice.state)


def test_a_snapshot_holds_it_only_while_it_is_on():
    assert "head_start" not in fonz_spec().to_json()["rules"]
    assert FonzSpec.from_json(AHEAD.to_json()).rules.head_start == 2


def test_the_rules_sheet_states_it_only_while_it_is_on():
    assert "an extra $2, the third with $4 and the fourth with $6" in str(how_to_play(AHEAD))
    assert "Head start" not in str(how_to_play(fonz_spec()))


def test_the_log_says_why_the_money_came():
    event = next(e for e in start(AHEAD, FonzOptions(opener=0), 1)[1] if e.get("cause") == "head_start")
    assert sentence(SimpleNamespace(spec=AHEAD, sides=["Al", "Bo"]), event, "Bo") == "Bo got $2 as a head start."

import itertools
import json
from dataclasses import replace

import pytest

from cards.balance.report import Report
from cards.balance.verdict import verdict_of
from cards.games.fonz.rules.effects import Effect, Outcome
from cards.games.fonz.rules.spec import Card, FonzRules, FonzSpec, Space
from cards.services.balance.check_spec import check_spec
from tests.balance.decks import charts_of, found

SIDE = ("home", "cruisin", "sumthin", "white", "nerd", "garage", "drag", "party")
_numbers = itertools.count(1)


def card(kind="instant", title="Card", **more):
    number = next(_numbers)
    return Card(f"c{number}", number, kind, title, **more)


SUMTHIN = tuple(card(kind, price=n, points=n, copies=2) for kind in ("hangout", "date") for n in (1, 2, 3, 4))
DULL_PARTY = (Outcome(1, 6),)
CRUISIN = (card(effects=(Effect("points", 1),), copies=12),)


def deck(*cards, base=SUMTHIN + CRUISIN, without=(), party=DULL_PARTY, **rules):
    spaces = tuple(Space(kind) for kind in SIDE * 4 if kind not in without)
    return FonzSpec("diner", "Diner", (*base, *cards), spaces, party, rules=FonzRules(**rules))


def said(spec):
    return [(finding.code, finding.message) for finding in check_spec(spec).findings]


def test_a_sound_deck_has_no_finding_and_its_report_can_be_stored():
    report = check_spec(deck())

    assert report.findings == []
    assert verdict_of(report).sentences == ["It has 28 cards: 12 Cruisin' and 16 Sumthin' To Do."]
    assert Report.from_json(report.checks, json.loads(json.dumps(report.to_json()))) == report


@pytest.mark.parametrize(
    ("price", "points", "message"),
    [
        (1, 5, "“Prom” gives 5 cool points for $1, where that price usually buys 1."),
        (4, 1, "“Prom” gives 1 cool point for $4, where that price usually buys 4."),
        (1, 0, "“Prom” gives 0 cool points for $1, and a player who can pay has to cash it in."),
    ],
)
def test_a_card_far_from_the_going_rate_is_out_of_line_and_marked_on_the_chart(price, points, message):
    spec = deck(card("date", "Prom", price=price, points=points))

    assert said(spec) == [("out_of_line", message)]
    assert [row[0] for row in next(charts_of(check_spec(spec))).rows if row[-1]] == ["Prom"]


def test_a_card_that_costs_more_than_anyone_can_save_is_never_affordable():
    assert [code for code, _ in said(deck(card("date", price=90, points=90)))] == ["unaffordable"]


def test_with_no_income_the_starting_money_is_all_there_is():
    spec = deck(home_money=0, garage_money=0)

    assert {finding.message for finding in found(spec, "unaffordable")} == {
        "“Card” costs $4, but players start with $3 and nothing ever pays them more."
    }


def test_money_collected_from_other_players_is_income():
    collects = card(effects=(Effect("money", -9, "others", transfer=True),), copies=12)
    assert not found(deck(collects, home_money=0, garage_money=0), "unaffordable")


@pytest.mark.parametrize(
    ("text", "effects", "agrees"),
    [
        ("You mow the lawn. Collect $3.", [Effect("money", 2)], False),
        ("Pay $2 for the window.", [Effect("money", 2)], False),
        ("Lose two cool points.", [Effect("points", -1)], False),
        ("Go back 3 spaces.", [Effect("move", 3)], False),
        ("Miss a turn.", [Effect("points", 1)], False),
        ("Dad slips you $3.", [Effect("money", 2)], False),
        ("You mow the lawn. Collect $2.", [Effect("money", 2)], True),
        ("Your $20 haircut turns heads. Gain a cool point.", [Effect("points", 1)], True),
        ("Drive to the gym. Collect $3 if you pass Home.", [Effect("go_to", space="white", travel=True)], True),
        ("Everyone else pays you $1.", [Effect("money", -1, "others"), Effect("money", 1)], True),
        ("You make a point of combing your hair.", [], True),
    ],
)
def test_text_must_agree_with_its_effect(text, effects, agrees):
    assert [code for code, _ in said(deck(card(text=text, effects=tuple(effects))))] == (
        [] if agrees else ["text_disagrees"]
    )


def test_a_disagreement_says_what_the_card_really_does():
    assert said(deck(card(title="Lawn", text="Collect $3.", effects=(Effect("money", 2),)))) == [
        ("text_disagrees", "“Lawn” says “collect $3”, but what it does is: Get $2.")
    ]


def test_a_dates_text_and_the_party_table_must_agree_too():
    spec = deck(
        card("date", text="Pay $5.", price=2, points=2),
        party=(Outcome(1, 6, "Gain 2 points.", (Effect("points", 1),)),),
    )

    assert [bool(finding.items) for finding in found(spec, "text_disagrees")] == [True, False]


def test_an_add_on_with_nothing_to_go_on_is_useless():
    hangouts = tuple(replace(main, kind="hangout") for main in SUMTHIN)

    assert said(
        deck(card("score_points", "Flowers", points=1), card("stay_out_late", points=1), base=hangouts + CRUISIN)
    ) == [("useless_add_on", "“Flowers” goes on a date, and the deck has none.")]


def test_cancel_a_nerd_is_useless_on_a_board_with_no_nerd():
    assert [code for code, _ in said(deck(card("cancel_nerd"), without=("nerd", "drag")))] == ["useless_add_on"]


def test_an_effect_that_aims_at_a_missing_space_names_its_card():
    lost = card(effects=(Effect("go_to", space="The Moon"),))

    assert [(f.level, f.items) for f in found(deck(lost), "missing_space")] == [("warning", (lost.id,))]


def test_a_pile_whose_cards_mostly_draw_another_loops():
    again = card(title="Again", effects=(Effect("draw", 2, pile="cruisin"),), copies=12)

    assert said(deck(again)) == [
        ("effect_loop", "Cruisin' cards lead to more Cruisin' cards, so a turn may never end by itself: “Again”.")
    ]


def test_one_card_that_leads_to_another_is_only_a_note():
    assert [f.level for f in found(deck(card(effects=(Effect("go_to", space="cruisin"),))), "effect_loop")] == ["note"]


def test_a_party_that_leads_to_a_party_loops():
    spec = deck(party=(Outcome(1, 6, effects=(Effect("go_to", space="party"),)),))

    assert said(spec) == [("effect_loop", "The party table sends a player to a party again 100% of the time.")]


@pytest.mark.parametrize(
    ("kind", "code", "level"),
    [
        ("white", "no_white_space", "warning"),
        ("sumthin", "no_sumthin_space", "warning"),
        ("nerd", "no_nerd_space", "error"),
    ],
)
def test_a_board_that_lacks_a_needed_space_says_which(kind, code, level):
    assert [(f.code, f.level) for f in check_spec(deck(without=(kind,))).findings] == [(code, level)]


@pytest.mark.parametrize(
    ("copies", "code", "level"),
    [(1, "too_few_cards", "error"), (3, "too_few_cards", "warning"), (6, "small_pile", "warning")],
)
def test_too_few_cards_for_the_players_is_graver_the_fewer_there_are(copies, code, level):
    spec = deck(card("date", price=1, points=1, copies=copies), base=CRUISIN)

    assert [(finding.code, finding.level) for finding in check_spec(spec).findings] == [(code, level)]


def test_a_deck_with_nothing_in_it_gets_a_report_that_says_so():
    report = check_spec(FonzSpec("bare", "Bare", (), ()))

    assert verdict_of(report).headline == "This deck is empty, so it cannot be played or printed."
    assert list(charts_of(report)) == []

import pytest

from cards.games.fonz.rules.effect_words import card_words, effect_words
from cards.games.fonz.rules.effects import Effect, Outcome
from cards.games.fonz.rules.game import CHAIN_CAP
from tests.engine.tables import (
    CANCEL,
    CARDS,
    CRUISIN,
    DATE,
    DEAR,
    GARAGE,
    HANGOUT,
    LATE,
    SCORE,
    TIP,
    give,
    kinds,
    land,
    money,
    only,
    points,
    spaces,
    throw,
    with_card,
)  # fmt: skip

SPECIAL = len(CARDS)


def test_a_card_with_no_effect_is_only_shown():
    game = with_card()
    assert kinds(land(game, CRUISIN))[-2:] == ["drew", "turn"]
    assert game.view()["shown"] == SPECIAL


def test_an_effect_befalls_a_chosen_opponent_or_everyone_else():
    game = with_card(Effect("points", 2, "opponent"), Effect("money", -1, "others"), seats=3)
    land(game, CRUISIN)
    assert game.legal_moves() == ["name:1", "name:2"]
    game.apply("name:2")
    assert (points(game), money(game)) == ([1, 1, 3], [3, 2, 2])


@pytest.mark.parametrize(("before", "winner"), [([15, 15, 15], 1), ([15, 1, 15], 2), ([15, 1, 1], 0)])
def test_ha12_when_a_card_raises_everyone_the_active_player_comes_first_and_then_turn_order(before, winner):
    game = with_card(Effect("points", 1, "others"), Effect("money", 1), Effect("points", 1), seats=3, opener=1)
    for player, had in zip(game.players, before, strict=True):
        player.points = had
    land(game, CRUISIN)
    assert (game.winner, points(game).count(16)) == (winner, 1)


def test_ha24_cancel_a_nerd_is_no_help_against_a_card():
    game = with_card(Effect("points", -1))
    give(game, 0, CANCEL)
    land(game, CRUISIN)
    assert (points(game), game.players[0].hand) == ([0, 1], [CANCEL])


def test_ha29_a_player_pays_what_there_is():
    paid = only(land(with_card(Effect("money", -9)), CRUISIN), "money")
    assert (paid["wanted"], paid["change"], paid["total"]) == (-9, -3, 0)


def test_ha32_an_instant_card_goes_under_only_after_it_has_fully_resolved():
    game = with_card(Effect("draw", pile="cruisin"))
    game.piles["cruisin"] = [SPECIAL, TIP]
    land(game, CRUISIN)
    assert game.piles["cruisin"] == [TIP, SPECIAL]


@pytest.mark.parametrize(
    ("effect", "space", "passes"),
    [
        (Effect("move", 12), GARAGE, 1),
        (Effect("move", 44), GARAGE, 2),
        (Effect("move", -28), 29, 0),
        (Effect("go_to", space="garage"), 29, 0),
        (Effect("go_to", space="home", travel=True), 0, 0),
    ],
)
def test_ha35_only_forward_travel_earns_the_pass_bonus_and_the_destination_is_resolved(effect, space, passes):
    game = with_card(effect)
    events = land(game, 25)
    assert (spaces(game)[0], kinds(events).count("passed_home")) == (space, passes)
    assert money(game)[0] == 3 + 3 * passes + (5 if space else 3)


@pytest.mark.parametrize("travel", [False, True])
def test_ha35_a_card_says_whether_going_to_a_named_space_is_travel_or_placement(travel):
    game = with_card(Effect("go_to", space="arnold’s", travel=travel))
    land(game, 25)
    assert (spaces(game)[0], points(game)[0]) == (2, 1 + travel)


def test_going_to_a_space_that_the_board_lacks_is_only_logged():
    game = with_card(Effect("go_to", space="Mars"))
    assert (only(land(game, CRUISIN), "no_such_space")["name"], spaces(game)) == ("Mars", [CRUISIN, 8])


def test_ha36_an_endless_loop_ends_the_turn_at_the_cap_says_so_and_loses_no_card():
    game = with_card(Effect("go_to", space="cruisin"))
    game.piles["cruisin"] = [SPECIAL] * 50
    assert only(land(game, CRUISIN), "capped")["limit"] == CHAIN_CAP
    assert (game.turn, len(game.piles["cruisin"])) == (1, 50)


def test_drawing_more_than_a_pile_holds_stops_at_its_end():
    game = with_card(Effect("draw", 99))
    assert (kinds(land(game, CRUISIN)).count("pile_empty"), len(game.players[0].hand)) == (1, 9)


def test_the_taker_chooses_among_the_opponents_who_hold_such_a_card_and_then_the_card():
    game = with_card(Effect("take_card", target="opponent"), seats=3)
    give(game, 1, LATE)
    give(game, 2, DATE, DEAR)
    land(game, CRUISIN)
    assert (game.decider, game.legal_moves()) == (0, ["card:0", "card:2"])
    game.apply("card:2")
    assert [player.hand for player in game.players] == [[DEAR], [LATE], [DATE]]


def test_each_loser_chooses_the_card_to_give_up():
    game = with_card(Effect("lose_card", target="others"), seats=3)
    give(game, 2, DEAR, HANGOUT)
    assert only(land(game, CRUISIN), "no_card")["seat"] == 1
    game.apply("card:2", 2)
    assert (game.players[2].hand, game.piles["sumthin"][-1]) == ([HANGOUT], DEAR)


def test_a_missed_turn_is_skipped_once():
    game = with_card(Effect("miss_turn"))
    assert [only(land(game, space), "turn")["seat"] for space in (CRUISIN, GARAGE, GARAGE)] == [1, 1, 0]


def test_a_card_may_start_a_drag():
    game = with_card(Effect("drag"))
    assert only(land(game, CRUISIN), "challenged")["other"] == 1
    assert game.legal_moves(0) == ["race", "chicken"]


def test_a_die_table_is_thrown_by_the_one_it_befalls():
    game = with_card(Effect("die_table", target="opponent", table=(Outcome(5, 6, "Luck", (Effect("money", 4),)),)))
    land(game, CRUISIN)
    assert (game.decider, game.view()["table"][0]["text"]) == (1, "Luck")
    throw(game, 6)
    assert money(game) == [3, 7]


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ([], "Nothing happens."),
        ([Effect("money", 2), Effect("points", -1, "others")], "Get $2. Everyone else loses 1 cool point."),
        ([Effect("move", -3)], "Move back 3 spaces."),
        ([Effect("go_to", space="home", target="opponent")], "An opponent of your choice goes straight to their Home."),
        ([Effect("go_to", space="Beach", travel=True)], "Drive forward to Beach."),
        ([Effect("draw", 2, pile="cruisin")], "Draw 2 Cruisin' cards."),
        ([Effect("take_card", target="others")], "Take a Sumthin' To Do card from everyone else."),
        ([Effect("miss_turn", 2, "others")], "Everyone else misses their next 2 turns."),
        (
            [Effect("die_table", table=(Outcome(1, 2, "", (Effect("drag"),)),))],
            "Throw the die. 1–2: Start a drag race.",
        ),
    ],
)
def test_an_effect_is_said_in_plain_words(effects, words):
    assert effect_words(effects) == words


def test_a_held_card_is_said_in_plain_words():
    assert [card_words(CARDS[card]) for card in (DATE, SCORE)] == [
        "On a white space, pay $2 and gain 2 cool points.",
        "Keep this card. Cash it in with a date to gain 2 cool points more.",
    ]


@pytest.mark.parametrize(("amount", "left"), [(1, [1, 4, 4]), (2, [0, 5, 4]), (-1, [5, 2, 2]), (-9, [9, 0, 0])])
def test_money_that_is_handed_over_goes_as_far_as_the_payer_has_it(amount, left):
    game = with_card(Effect("money", amount, "others", transfer=True), seats=3)
    land(game, CRUISIN)
    assert money(game) == left

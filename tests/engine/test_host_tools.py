"""What is the same in both games: refusals, seats, corrections, bots and the record."""

from dataclasses import replace
from random import Random

import pytest

from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.spec import Card, FonzRules, Space
from cards.games.trivia.rules.bots import TriviaBot
from cards.games.trivia.rules.spec import JUMP, ROLL_AGAIN, Ring
from cards.refusal import Refusal
from tests.engine.tables import (
    BOARD,
    CARDS,
    DATE,
    DEAR,
    HANGOUT,
    SCORE,
    WHITE,
    bot_move,
    faults,
    fonz,
    fonz_spec,
    give,
    kinds,
    land,
    only,
    resume,
    rulebook,
    start,
    throw,
    trivia,
    trivia_spec,
)  # fmt: skip


@pytest.mark.parametrize("new", [trivia, fonz])
@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda game: game.apply("throw", 1), "not_your_move"),
        (lambda game: game.apply("go:3"), "illegal_move"),
        (lambda game: game.apply(""), "illegal_move"),
        (lambda game: game.apply("throw", -1), "no_such_seat"),
        (lambda game: game.rejoin(0), "already_seated"),
        (lambda game: game.correct(0, "luck", 1), "bad_correction"),
        (lambda game: game.correct(0, "ring" if game.name == "trivia" else "money", -1), "bad_correction"),
        (lambda game: bot_move(game, "hard", Random(1)), "not_your_move"),
        (lambda game: resume(game.spec, game.to_json() | {"format": 99}), "newer_format"),
    ],
)
def test_a_refusal_has_a_name_and_changes_nothing(new, attempt, code):
    game = new()
    before = game.to_json()
    with pytest.raises(Refusal) as refused:
        attempt(game)
    assert (refused.value.code, game.to_json(), game.events) == (code, before, [])


def test_an_illegal_move_is_told_what_to_do_instead():
    with pytest.raises(Refusal, match=r"“yes” is not allowed now\. It is time to throw the number die"):
        trivia().apply("yes")


@pytest.mark.parametrize(
    ("new", "options", "code"),
    [
        (trivia, {"opener": 2}, "no_such_seat"),
        (trivia, {"rings": 11}, "bad_rings"),
        (trivia, {"answering": "mime"}, "bad_answering"),
        (trivia, {"rules": {"goal": 5}}, "unknown_rule"),
        (fonz, {"rules": {"goal": "5"}}, "bad_rule"),
        (fonz, {"rules": {"goal": 1}}, "goal_too_low"),
        (fonz, {"rules": {"garage_money": 100}}, "rule_too_high"),
        (fonz, {"colours": ("red", "red")}, "bad_colours"),
    ],
)
def test_bad_options_are_refused(new, options, code):
    with pytest.raises(Refusal) as refused:
        new(**options)
    assert refused.value.code == code


def test_a_player_removed_by_mistake_is_seated_again_with_their_cards_and_the_game_reopens():
    game = fonz()
    give(game, 1, DEAR, SCORE)
    before = game.view()
    assert kinds(game.leave(1)) == ["left", "won"]
    game.rejoin(1)
    assert game.view() == before


def test_a_correction_is_logged_and_the_choices_follow_it():
    game = fonz()
    give(game, 0, DATE)
    land(game, WHITE)
    events = game.correct(0, "money", 1)
    assert events[0] == {"kind": "corrected", "seat": 0, "what": "money", "was": 3, "value": 1}
    assert kinds(events) == ["corrected", "cannot_cash", "turn"]
    assert only(game.correct(1, "points", 16), "won")["seat"] == 1


def test_a_trivia_bot_heads_for_a_jump_then_for_roll_again_then_either_way():
    bot, chosen = TriviaBot(Random(1)), []
    for space, face in ((2, 2), (1, 1), (0, 1)):
        game = trivia()
        game.space[0] = space
        throw(game, face)
        chosen.append({bot.choose(game) for _ in range(20)})
    assert chosen == [{"go:4"}, {"go:0"}, {"go:1", "go:6"}]


@pytest.mark.parametrize(("knowledge", "call"), [(0, "no"), (1, "yes")])
def test_a_trivia_bot_says_no_unless_it_knows_the_year(knowledge, call):
    game, bot = trivia(trivia_spec(years=[1990]), bots=[0]), TriviaBot(Random(1), 1, knowledge)
    throw(game, 4)
    game.apply("go:4")
    throw(game, 1)
    game.apply(bot.choose(game))
    assert bot.choose(game) == call


def test_a_hard_fonz_bot_cashes_what_scores_most():
    game = fonz(bots=[0])
    give(game, 0, HANGOUT, DATE, SCORE)
    land(game, WHITE)
    assert bot_move(game, "hard", Random(1)) == "cash:0+4"


@pytest.mark.parametrize("spec", [trivia_spec(), fonz_spec()], ids=["trivia", "fonz"])
def test_a_hard_bot_mostly_beats_an_easy_one_and_the_figures_add_up(spec):
    luck, wins = Random(1), 0
    for seed in range(60):
        game, events = start(spec, rulebook(spec).options(bots=[0, 1]), seed)
        while game.winner is None:
            events += game.apply(bot_move(game, ["hard", "easy"][game.decider], luck))
        wins += game.winner == 0
        figures = rulebook(spec).record.totals(events, 2)
        assert sum(seat["turns"] for seat in figures) == game.turns
        if game.name == "trivia":
            assert ([seat["jumps"] for seat in figures], sum(s["asked"] for s in figures)) == (game.ring, game.asked)
        else:
            totals = [(1 + s["points_won"] - s["points_lost"], 3 + s["earned"] - s["spent"]) for s in figures]
            assert totals == [(player.points, player.money) for player in game.players]
    assert wins > 35


@pytest.mark.parametrize(
    ("spec", "found"),
    [
        (trivia_spec(), []),
        (trivia_spec(questions=()), ["empty_deck"]),
        (trivia_spec(rings=()), ["ring_count"]),
        (trivia_spec(start=7), ["start_off_board"]),
        (
            trivia_spec(rings=(Ring(1990, 1989, (0, 1, 2, 3, 4, 5, ROLL_AGAIN)),)),
            ["ring_years_backwards", "ring_without_jump", "space_without_category"],
        ),
        (
            trivia_spec(rings=(Ring(1, 1, (JUMP, 0, 1, 2, 3, 3, 3)),)),
            ["ring_without_roll_again", "category_without_space"],
        ),
        (fonz_spec(), []),
        (fonz_spec(cards=(), spaces=()), ["empty_deck", "no_board"]),
        (fonz_spec(spaces=BOARD[1:]), ["home_count"]),
        (fonz_spec(spaces=(*BOARD, Space("garage")), party=()), ["uneven_sides", "no_party_table"]),
        (
            fonz_spec(spaces=tuple(s for s in BOARD if s.kind not in ("nerd", "white"))),
            ["no_nerd_space", "no_white_space"],
        ),
        (
            fonz_spec(cards=(*CARDS, Card("x", 9, "instant", "X", effects=(Effect("go_to", space="Mars"),)))),
            ["missing_space"],
        ),
        (
            fonz_spec(
                cards=tuple(replace(card, points=0) for card in CARDS),
                party=(),
                spaces=tuple(s for s in BOARD if s.kind != "party"),
                rules=FonzRules(home_points=0, corner_points=0, chicken_points=0, drag_win_points=0),
            ),
            ["no_way_to_score"],
        ),
    ],
)
def test_what_spoils_a_deck_or_its_board_is_listed(spec, found):
    assert [fault.code for fault in faults(spec)] == found

"""The rules of Quiz night, by their numbers in docs/quiz.md."""

import json
from random import Random

import pytest

from cards.engine.game import HOST
from cards.engine.questions import Category, Question
from cards.games.quiz.rules.options import QuizOptions
from cards.games.quiz.rules.plan import Plan, Round
from cards.games.quiz.rules.record import results_of
from cards.games.quiz.rules.rulebook import RULEBOOK
from cards.games.quiz.screen.desk import Desk
from cards.games.trivia.rules.spec import TriviaSpec
from cards.refusal import Refusal
from tests.engine.tables import kinds, only


def deck(count=6, **each):
    questions = tuple(
        Question(f"q{n}", f"Question {n}?", f"Answer {n}", 0, **{"year": 1990} | each) for n in range(count)
    )
    return TriviaSpec("quiz", "Quiz", (Category("All", "#123456", "star"),), questions)


def quiz(seats=3, rounds=(("q0", "q1"), ("q2",)), spec=None, bots=(), **rules):
    plan = Plan(tuple(Round(f"Round {n}", ids) for n, ids in enumerate(rounds))).to_json()
    return RULEBOOK.start(spec or deck(), QuizOptions(seats, bots, rules=rules, plan=plan), 1)[0]


def host(game, *moves, **data):
    return [event for move in moves or ["next"] for event in game.apply(move, HOST, **data)]


def answer(game, seat, verdict="right", said="", **data):
    return game.apply("answer", seat, said=said or verdict, verdict=verdict, **data)


def ask(game, *verdicts):
    """Open the next question, and let the first seats answer it."""
    host(game)
    return [event for seat, verdict in enumerate(verdicts) for event in answer(game, seat, verdict)]


def refused(game, act):
    before = game.to_json()
    with pytest.raises(Refusal) as refusal:
        act()
    assert game.to_json() == before
    return refusal.value.code


def groups(game):
    return [(group["said"], group["right"], group["seats"]) for group in game.marks_in_hand["groups"]]


def test_q1_one_to_two_hundred_sides_play_and_a_latecomer_starts_with_no_points():
    assert (quiz(1).seats, quiz(200).seats) == (1, 200)
    with pytest.raises(Refusal, match="1 to 200"):
        quiz(201)
    game = quiz(2)
    ask(game, "right", "right")
    ask(game, "right")
    game.add_seat()
    assert (game.scores, game.waiting) == ([1, 1, 0], [1, 2])


def test_a_deck_without_questions_or_a_quiz_whose_questions_have_gone_is_refused_in_words():
    with pytest.raises(Refusal, match="no approved ones"):
        quiz(spec=deck(0))
    with pytest.raises(Refusal, match="Plan it again"):
        quiz(rounds=[("gone",)])


def test_q3_nobody_answers_until_the_host_opens_the_question():
    game = quiz()
    assert (game.waiting, game.time_limit(30)) == ([HOST], 0)
    assert refused(game, lambda: answer(game, 0)) == refused(game, lambda: game.apply("next", 0)) == "not_your_move"
    host(game)
    assert (game.waiting, game.time_limit(30)) == ([0, 1, 2], 30)


def test_q3_an_answer_may_be_changed_and_the_same_one_twice_is_refused():
    game = quiz()
    ask(game, "wrong")
    assert refused(game, lambda: answer(game, 0, "wrong")) == "stale"
    assert answer(game, 0, "right") == [{"kind": "sealed", "seat": 0}]
    assert [game.view(seats)["sent"] for seats in (1, HOST, [0, 1])] == [None] * 3
    assert game.view(0)["sent"]["said"] == "right"
    host(game, "close")
    assert game.scores == [1, 0, 0]


@pytest.mark.parametrize("close", [lambda g: answer(g, 1, "wrong"), lambda g: g.time_out(), lambda g: host(g, "close")])
def test_q3_it_closes_when_all_are_in_or_time_is_up_or_the_host_says_so_and_no_answer_is_a_miss(close):
    game = quiz(2)
    ask(game, "right")
    assert "revealed" in kinds(close(game)) and game.scores == [1, 0]
    assert refused(game, lambda: answer(game, 1)) == "not_your_move"


def test_q3_a_question_with_wrong_options_is_a_choice_unless_all_are_typed_and_it_can_do_without():
    game = quiz(2, spec=deck(wrong=("Red", "Blue")))
    choices = only(host(game), "asked")["question"]["choices"]
    assert sorted(choices) == ["Answer 0", "Blue", "Red"]
    game.apply(f"choose:{choices.index('Red')}", 0)
    assert refused(game, lambda: game.apply(f"choose:{choices.index('Red')}", 0)) == "stale"
    game.apply(f"choose:{choices.index('Answer 0')}", 1)
    assert game.scores == [0, 1]
    for options, expected in (((), []), (("Red", "Answer 0"), ["Red", "Answer 0"])):
        game = quiz(spec=deck(wrong=("Red",), options=options), always_type=True)
        assert only(host(game), "asked")["question"]["choices"] == expected


def test_q4_each_distinct_answer_is_shown_once_and_a_close_one_is_put_to_the_host_before_the_reveal():
    game = quiz(4)
    host(game)
    for seat, (verdict, said) in enumerate([("close", "Café"), ("wrong", "Tea"), ("close", "cafe!"), ("right", "X")]):
        answer(game, seat, verdict, said)
    assert (game.stage, groups(game)) == ("mark", [("Café", True, [0, 2]), ("Tea", False, [1]), ("X", True, [3])])
    assert game.view(HOST)["to_mark"] and not (game.view(0)["to_mark"] or game.view()["marks"])
    assert host(game, "mend", mark="refuse:0:0") == [] and game.scores == [0] * 4
    host(game)
    assert game.scores == [0, 0, 0, 1]


def test_q4_a_mark_is_mended_rounds_later_and_the_scores_follow_with_joker_and_speed():
    game = quiz(2, jokers=True, first_right=True)
    events = game.apply("joker", 0) + ask(game, "wrong", "right") + ask(game, "wrong", "wrong")
    events += host(game, "next", "next", "next")
    assert (game.part, game.stage, game.scores) == (1, "answer", [0, 2])
    events += host(game, "mend", mark="accept:0:0")
    assert game.scores == [4, 1] and results_of(events).rounds[0] == {0: 4, 1: 1}
    assert host(game, "mend", mark="accept:0:0") == []
    host(game, "mend", mark="refuse:0:0")
    assert game.scores == [0, 2]
    for mark in ("accept:2:0", "accept:0:9", "accept:-1:0", "accept:²:0", "maybe:0:0", ""):
        assert refused(game, lambda mark=mark: host(game, "mend", mark=mark)) == "no_such_answer"


def test_q4_another_side_judges_a_host_who_plays():
    game = quiz()
    host(game)
    assert game.view([0, HOST]) | {"hosting": False} == game.view(0)
    answer(game, 0, "close", by_host="1"), answer(game, 1, "close"), answer(game, 2, "wrong")
    assert groups(game)[0] == ("close", False, [0, 1])
    assert refused(game, lambda: host(game, "mend", mark="accept:0:0")) == "not_allowed"
    assert (game.legal_moves(1), game.legal_moves(2)) == ([], ["accept:0", "refuse:0"])
    game.apply("accept:0", 2)
    host(game)
    assert game.scores == [1, 1, 0]


def test_q4_a_host_with_nobody_else_to_ask_marks_their_own():
    game = quiz(2, bots=[1])
    host(game)
    answer(game, 0, "wrong", by_host="1"), game.apply("wrong", 1)
    host(game, "mend", mark="accept:0:0")
    assert game.scores == [1, 0]


def test_q5_a_right_answer_scores_one_and_every_option_is_off():
    game = quiz()
    assert game.legal_moves(0) == []
    host(game)
    for seat in range(3):
        answer(game, seat, "right" if seat else "wrong", year="1990")
    assert game.scores == [0, 1, 1]


def test_q5_the_first_right_answer_earns_a_point_and_changing_it_loses_the_place():
    game = quiz(first_right=True)
    ask(game, "right", "right")
    answer(game, 0, "right", "again"), answer(game, 2, "wrong")
    assert game.scores == [1, 2, 0]


def test_q5_the_nearest_year_earns_a_point_for_each_who_is_that_near():
    game = quiz(4, nearest_year=True)
    host(game)
    assert refused(game, lambda: answer(game, 0, year="soon")) == "bad_year"
    for seat, year in enumerate(["1988", "92", "1993", ""]):
        answer(game, seat, "wrong", year=year)
    assert game.scores == [1, 1, 0, 0]
    assert not only(host(quiz(spec=deck(year=None), nearest_year=True)), "asked")["question"]["asks_year"]


def test_q5_a_joker_doubles_one_round_and_is_played_before_it():
    game = quiz(2, jokers=True)
    game.apply("joker", 0), game.apply("joker", 1), game.apply("no_joker", 1)
    ask(game, "right")
    assert refused(game, lambda: game.apply("joker", 1)) == "illegal_move"
    answer(game, 1), ask(game, "right", "right"), host(game, "next", "next")
    assert (game.scores, game.legal_moves(0), game.legal_moves(1)) == ([4, 2], [], ["joker"])
    game.apply("joker", 1), ask(game, "right", "right")
    assert game.scores == [5, 4]


def stages(game):
    seen = [game.stage]
    while not game.winners:
        host(game, game.legal_moves(HOST)[0])
        seen.append(game.view()["phase"])
    return " ".join(seen)


def test_q6_the_reveal_follows_each_question_or_each_round_and_standings_follow_the_round():
    assert stages(quiz(1)) == "round answer reveal answer reveal standings round answer reveal over"
    by_round = "round answer closed answer closed reveal reveal standings round answer closed reveal over"
    assert stages(quiz(1, reveal_by_round=True)) == by_round


def test_q6_no_score_moves_before_its_reveal():
    game = quiz(1, reveal_by_round=True)
    ask(game, "right"), ask(game, "right")
    assert (game.scores, game.view(HOST)["marks"]) == ([0], None)
    assert only(host(game), "revealed")["marks"]["question"]["id"] == "q0" and game.scores == [1]


def test_q7_with_a_side_on_paper_the_host_closes_reveals_wait_speed_is_off_and_the_score_is_typed():
    game = quiz(2, first_right=True, jokers=True)
    host(game, "paper", seats="1"), game.apply("joker", 1)
    for _ in range(2):
        ask(game, "right")
        assert (game.waiting, game.time_limit(30)) == ([HOST], 0)
        assert refused(game, lambda: answer(game, 1)) == "not_your_move"
        assert kinds(host(game, "close")) == ["closed"]
    host(game, "next", "next", "next")
    assert (game.stage, game.scores) == ("paper", [2, 0])
    for typed in ("3", "-1", "1.5", "two"):
        assert refused(game, lambda typed=typed: host(game, sheet_1=typed)) == "bad_score"
    host(game, sheet_1="2")
    assert (game.stage, game.scores) == ("standings", [2, 4])


def test_q7_a_single_side_on_the_hosts_screen_is_offered_paper_unless_it_plays_alone():
    assert [Desk(quiz(seats).view(), [], [0]).own_not_on_paper for seats in (3, 1)] == [[0], []]


def level(spec=None):
    game = quiz(4, [("q0",)], spec)
    ask(game, "right", "right", "right", "wrong"), host(game)
    return game


def test_q8_the_most_points_wins():
    game = quiz(2, [("q0",)])
    ask(game, "wrong", "right"), host(game)
    assert game.winners == (1,)


@pytest.mark.parametrize(
    ("years", "winners"),
    [
        (["1000", "", "999"], (0,)),
        (["1991", "1989", "1995"], (0, 1)),
        (["", "", ""], (0, 1, 2)),
        (["1991", "90", ""], (1,)),
    ],
)
def test_q8_a_tie_goes_to_the_nearest_year_a_blank_is_furthest_and_equal_guesses_share(years, winners):
    game = level()
    assert (game.stage, game.waiting, game.legal_moves(3)) == ("tie_break", [0, 1, 2], [])
    for seat, year in enumerate(years):
        game.apply("guess", seat, year=year)
    assert game.winners == winners


def test_q4_a_mark_mended_during_the_tie_break_changes_who_is_in_it_or_calls_it_off():
    game = quiz(4, [("q0",)])
    host(game)
    for seat, verdict in enumerate(["right", "right", "right", "wrong"]):
        answer(game, seat, verdict, f"Said {seat}")
    host(game), game.apply("guess", 0, year="1990"), game.apply("guess", 1, year="1980")
    host(game, "mend", mark="accept:0:3"), host(game, "mend", mark="refuse:0:0")
    assert (game.tied, game.waiting, list(game.sealed)) == ([1, 2, 3], [2, 3], [1])
    game.correct(3, "score", 5)
    assert (game.winners, game.guesses) == ((3,), [])


def test_q4_a_mark_mended_after_the_end_moves_the_win_and_a_tie_gets_its_one_tie_break():
    plan = Plan((Round("One", ("q0",)),)).to_json()
    game, events = RULEBOOK.start(deck(), QuizOptions(3, plan=plan), 1)

    def mend(mark):
        events.extend(host(game, "mend", mark=mark))
        scene = RULEBOOK.record.scene_after(events)
        assert (scene["winners"], scene["tied"]) == (list(game.winners), game.tied)
        return game.winners

    events += host(game) + answer(game, 0) + answer(game, 1, "wrong", "B") + answer(game, 2, "wrong", "C") + host(game)
    assert game.winners == (0,) and refused(game, lambda: host(game)) == "game_over"
    assert refused(game, lambda: game.apply("mend", 1, mark="accept:0:1")) == "game_over"
    assert (mend("accept:0:1"), game.stage, game.waiting) == ((), "tie_break", [0, 1])
    events += game.apply("guess", 0, year="1980") + game.apply("guess", 1, year="1991")
    assert (game.winners, mend("refuse:0:1"), mend("accept:0:1")) == ((1,), (0,), (1,))
    assert host(game, "mend", mark="accept:0:1") == []
    # The year has been told, so the third cannot guess it.
    assert mend("accept:0:2") == (1, 2)


def test_q7_a_sheets_score_is_put_right_later_with_its_joker_and_so_is_one_that_was_never_typed():
    game = quiz(3, [("q0",), ("q1",)], jokers=True)
    events = host(game, "paper", seats="0 1") + game.apply("joker", 1) + host(game, "next", "close", "next", "next")
    assert refused(game, lambda: host(game, "rescore", round="0", sheet_0="1")) == "illegal_move"
    events += host(game, sheet_0="1", sheet_1="1") + host(game, "next") + host(game, "paper", seats="0 1 2")
    assert refused(game, lambda: host(game, "rescore", round="1", sheet_0="1")) == "bad_score"
    assert refused(game, lambda: host(game, "rescore", round="0", sheet_0="0", sheet_1="2")) == "bad_score"
    for _ in range(2):
        events += host(game, "rescore", round="0", sheet_1="0", sheet_2="1")
        assert game.scores == [1, 0, 1] and results_of(events).rounds[0] == {0: 1, 1: 0, 2: 1}


def test_q8_a_deck_with_no_years_shares_the_win():
    assert level(deck(year=None)).winners == (0, 1, 2)


def test_a_faulty_question_is_replaced_or_else_dropped_and_answers_to_it_do_not_count():
    game = quiz(2, [("q0", "q1")], deck(3, year=None))
    ask(game, "right")
    assert only(game.void(), "asked")["question"]["id"] == "q2" and game.waiting == [0, 1]
    assert only(game.void(), "asked")["question"] == {"id": "q1", "number": 1, "choices": [], "asks_year": False}
    assert refused(game, game.void) == "no_question"


def test_a_better_bot_scores_more_and_each_plays_its_joker_once():
    spec, luck = deck(40, wrong=("Red",)), Random(1)
    game = quiz(2, [[f"q{n}" for n in range(first, first + 10)] for first in (0, 10, 20)], spec, [0, 1], jokers=True)
    while game.waiting:
        seat = game.waiting[0]
        game.apply(RULEBOOK.bot_move(game, seat, "hard" if seat else "easy", luck), seat)
    assert game.winners == (1,) and set(game.jokers) == {0, 1}


def test_the_state_of_two_hundred_sides_grows_by_little_for_each_question():
    game = quiz(200)
    ask(game, *["right"] * 150, *["wrong"] * 50)
    size = len(json.dumps(game.to_json()))
    ask(game, *["right"] * 150, *["wrong"] * 50)
    assert size < 4000 and len(json.dumps(game.to_json())) - size < 1200

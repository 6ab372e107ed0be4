"""Idle sides answer along, for a second prize."""

import json
from random import Random

import pytest

from cards.games.trivia.rules.along import prize_winners
from cards.games.trivia.rules.rulebook import RULEBOOK
from cards.refusal import Refusal
from tests.engine.tables import kinds, only, trivia
from tests.games.trivia.test_answering import asked, with_options


def refusal(game, *move, **data):
    before = game.to_json()
    with pytest.raises(Refusal) as caught:
        game.apply(*move, **data)
    assert game.to_json() == before
    return caught.value


def without_along(events):
    return [
        event for event in events if event["kind"] not in ("sealed", "answered_along", "along_doubted", "along_judged")
    ]


@pytest.mark.parametrize("answering", ["aloud", "typed", "choice"])
def test_na29_the_same_seed_and_moves_give_the_same_game_with_it_on_and_off(answering):
    spec, luck = with_options("Rome", "Oslo"), Random(answering)
    off, on = (trivia(spec, 7, seats=4, bots=[3], answering=answering, answer_along=along) for along in (False, True))
    while off.winner is None:
        data = {"said": "Paris", "verdict": luck.choice(["right", "close", "wrong"])}
        for seat in filter(on.may_answer_along, range(4)):
            if luck.random() < 0.6:
                assert kinds(on.apply(luck.choice(on.legal_moves(seat)), seat, **data)) == ["sealed"]
        on = RULEBOOK.resume(spec, json.loads(json.dumps(on.to_json())))
        assert (on.waiting, on.legal_moves()) == (off.waiting, off.legal_moves())
        move = luck.choice(off.legal_moves())
        events = on.apply(move, **data)
        while on.phase == "doubt":
            on = RULEBOOK.resume(spec, json.loads(json.dumps(on.to_json())))
            events += on.apply(luck.choice(on.legal_moves()))
        assert without_along(events) == off.apply(move, **data)
    assert sum(on.along.points) > 0
    assert {name: value for name, value in on.to_json().items() if name not in ("along", "idle_moves")} == off.to_json()


def test_answers_are_sealed_until_the_reveal():
    game = asked(seats=5, answering="typed", answer_along=True)
    for seat, (said, verdict) in enumerate([("paris", "right"), ("Rome", "wrong"), ("", "")], 1):
        game.apply("along", seat, said=said, verdict=verdict)
    assert [seat for seat in (None, 0, 1, 2, (1, 2)) if "paris" in repr(game.view(seat))] == [1]
    assert [seat["along"] for seat in game.view(1)["seats"]] == [0] * 5
    marks = only(game.apply("pass"), "answered_along")["marks"]
    assert marks == [{"seat": 1, "said": "paris", "right": True}, {"seat": 2, "said": "Rome", "right": False}]
    assert game.along.points == [0, 1, 0, 0, 0]


def doubted(seats=3, **options):
    """Each side but the first has typed nearly the answer, and the first has then had it right."""
    game = asked(seats=seats, answering="typed", answer_along=True, **options)
    for seat in filter(game.may_answer_along, range(seats)):
        game.apply("along", seat, said="Pariss", verdict="close")
    assert "answered" not in kinds(game.apply(game.legal_moves()[0], said="Paris", verdict="right"))
    return game


def test_na29_each_close_answer_is_put_to_another_person_before_the_question_is_settled():
    game = doubted()
    assert (game.waiting, game.along.points, game.time_limit(30), game.voidable) == ([2], [0, 0, 0], 0, "")
    assert refusal(game, "accept", 1).code == "not_your_move"
    assert kinds(game.apply("overrule", 0)) == ["along_judged", "along_doubted"]
    assert (game.waiting, game.legal_moves(2)) == ([0], [])
    assert only(game.apply("accept"), "answered")["right"]
    assert (game.along.points, game.turn, game.phase) == ([0, 0, 1], 0, "throw")


def test_na29_against_bots_a_side_judges_its_own_close_answer():
    game = doubted(seats=2)
    game.set_bot(0, True)
    assert (game.waiting, game.legal_moves(0), game.legal_moves(1)) == ([1], [], ["accept", "overrule"])
    game.set_bot(1, True)
    assert (game.waiting_bots, game.legal_moves(0)) == ([0], ["accept", "overrule"])


@pytest.mark.parametrize(("leaves", "waiting", "phase"), [(0, [1], "throw"), (1, [2], "doubt"), (2, [0], "doubt")])
def test_the_game_goes_on_whoever_leaves_while_a_close_answer_is_judged(leaves, waiting, phase):
    game = doubted()
    game.leave(leaves)
    assert (game.waiting, game.phase, bool(game.along.doubts)) == (waiting, phase, phase == "doubt")


def test_a_doubled_late_or_overlong_answer_changes_nothing():
    game = asked(seats=4, answer_along=True)
    assert refusal(game, "along", 2, said="x" * 501, verdict="wrong").code == "answer_too_long"
    game.apply("along", 2, said="Rome", verdict="wrong")
    assert "already in" in refusal(game, "along", 2, said="Paris", verdict="right").message
    game.apply("reveal")
    assert refusal(game, "along", 3, said="Paris", verdict="right").code == "not_your_move"


@pytest.mark.parametrize(
    ("go", "come_back"),
    [
        (lambda game: game.leave(1), lambda game: game.rejoin(1)),
        (lambda game: game.set_bot(1, True), lambda game: game.set_bot(1, False)),
    ],
)
def test_nobody_who_has_been_the_reader_scores(go, come_back):
    game = asked(seats=4, answer_along=True)
    assert [game.legal_moves(seat) for seat in (1, 2, 3)] == [["right", "wrong"], ["along"], ["along"]]
    go(game)
    assert "answer" in game.view(2)["question"]
    come_back(game)
    assert [game.legal_moves(seat) for seat in (1, 2, 3)] == [["right", "wrong"], [], ["along"]]


def test_answers_to_a_question_that_is_set_aside_are_dropped():
    game = asked(seats=3, answer_along=True)
    game.apply("along", 2, said="Paris", verdict="right")
    began = game.round
    game.void()
    assert (game.round != began, game.legal_moves(2)) == (True, ["along"])
    assert "answered_along" not in kinds(game.apply("reveal"))


def test_the_host_may_correct_the_count_and_equal_sides_share_the_prize():
    game = asked(seats=3, answer_along=True)
    assert prize_winners(game.along.points) == []
    game.correct(0, "along", 2)
    game.correct(2, "along", 2)
    assert (prize_winners(game.along.points), game.phase) == ([0, 2], "answer")
    with pytest.raises(Refusal, match="from 0 to"):
        game.correct(1, "along", -1)


def test_na17_a_close_answer_is_put_to_a_person_against_bots_too():
    game = asked(answering="typed", bots=[1])
    assert "answered" not in kinds(game.apply("answer", said="Pariss", verdict="close"))
    assert (game.waiting, game.legal_moves()) == ([0], ["accept", "overrule"])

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
    return [event for event in events if event["kind"] not in ("sealed", "answered_along")]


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
        assert without_along(on.apply(move, **data)) == off.apply(move, **data)
    assert sum(on.along.points) > 0
    assert {name: value for name, value in on.to_json().items() if name not in ("along", "idle_moves")} == off.to_json()


def test_answers_are_sealed_until_the_reveal_and_a_close_one_counts():
    game = asked(seats=5, answering="typed", answer_along=True)
    for seat, (said, verdict) in enumerate([("Pariss", "close"), ("Rome", "wrong"), ("", "")], 1):
        game.apply("along", seat, said=said, verdict=verdict)
    assert [seat for seat in (None, 0, 1, 2, (1, 2)) if "Pariss" in repr(game.view(seat))] == [1]
    assert [seat["along"] for seat in game.view(1)["seats"]] == [0] * 5
    marks = only(game.apply("pass"), "answered_along")["marks"]
    assert marks == [{"seat": 1, "said": "Pariss", "right": True}, {"seat": 2, "said": "Rome", "right": False}]
    assert game.along.points == [0, 1, 0, 0, 0]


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

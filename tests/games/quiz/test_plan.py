"""Q2, and a host's changes to a plan."""

from dataclasses import replace

import pytest

from cards.games.quiz.rules import arrange
from cards.games.quiz.rules.plan import LENGTHS, Plan, Round, Subject, default_plan
from cards.refusal import Refusal
from tests.balance.decks import ask, spec, spread

PLAN = Plan((Round("One", ("a", "b")), Round("Two", ("c",))))


def shape(plan):
    return {each.title: "".join(each.questions) for each in plan.rounds}


@pytest.mark.parametrize("minutes", LENGTHS)
def test_a_round_for_each_category_fills_the_minutes(minutes):
    deck = spec(spread(5, each=15), 5)
    plan = default_plan(deck, minutes)
    assert list(dict.fromkeys(each.subject.name for each in plan.rounds)) == ["Art", "Bikes", "Cats", "Dams", "Eels"]
    assert all(
        deck.categories[deck.question(id).category].name == r.subject.name for r in plan.rounds for id in r.questions
    )
    assert minutes - 5 <= plan.minutes <= minutes
    assert len({*plan.questions, plan.tie_break}) == len(plan.questions) + 1
    assert Plan.from_json(plan.to_json()) == plan


def test_unseen_questions_come_first_and_run_from_easy_to_hard():
    fresh = [ask(difficulty=level) for level in ("hard", "", "easy") for _ in range(6)]
    seen = [ask() for _ in range(30)]
    deck = spec(seen + fresh, 1)
    [only] = default_plan(deck, 15, avoid=[question.id for question in seen]).rounds
    assert [deck.question(id).difficulty for id in only.questions] == ["easy"] * 6 + [""] * 6 + ["hard"] * 6


def test_a_small_category_leaves_its_time_to_the_others_and_an_empty_one_has_no_round():
    plan = default_plan(spec([ask(), *(ask(category=2) for _ in range(40))], 3), 15)
    assert [(each.title, len(each.questions)) for each in plan.rounds] == [("Art", 1), ("Cats", 16)]


def test_one_big_category_is_split_into_rounds():
    plan = default_plan(spec([ask() for _ in range(60)], 1), 30)
    assert {each.title: len(each.questions) for each in plan.rounds} == {"Art 1": 11, "Art 2": 11, "Art 3": 12}


def test_a_stand_in_is_asked_in_the_round_of_its_own_category():
    own, stand_in = ask(category=0, card=1, row=0), ask(category=0, card=1, row=1)
    plan = default_plan(spec([own, stand_in], layout="rows", fill_cards=True))
    assert [(each.title, set(each.questions)) for each in plan.rounds] == [("Art", {own.id, stand_in.id})]


def test_no_answer_comes_twice_while_there_are_others():
    deck = spec([*(ask(answer="Paris") for _ in range(30)), *(ask() for _ in range(20))], 1)
    assert [deck.question(id).answer for id in default_plan(deck, 15).questions].count("Paris") <= 1


def test_a_round_may_be_of_years_a_tag_or_pictures():
    old, photo, tagged = questions = ask(year=1961), ask(year=1990, picture="a.jpg"), ask(answer_picture="b.jpg")
    deck = spec(questions)
    subjects = Subject("years", "", 1960, 1969), Subject("pictures"), Subject("tag", "Oma")
    found = [[question.id for question in subject.questions(deck, {tagged.id})] for subject in subjects]
    assert found == [[old.id], [photo.id], [tagged.id]]


def test_the_tie_break_never_states_its_year():
    questions = [ask("What happened in 1990?", year=1990), ask(answer="1990", year=1990), ask()]
    questions.append(ask("Who won Euro '92?", year=1992))
    assert Plan().with_tie_break(spec(questions)).tie_break == ""


def test_a_small_deck_keeps_one_question_back_for_the_tie_break():
    lone, dated, undated = questions = ask(year=1990), ask(year=1990, category=1), ask(category=1)
    plan = default_plan(spec(questions))
    assert (plan.questions, plan.tie_break) == ([lone.id, undated.id], dated.id)


def test_a_question_moves_within_its_round_and_on_into_the_next():
    assert shape(arrange.move_question(PLAN, "a", 1)) == {"One": "ba", "Two": "c"}
    assert shape(arrange.move_question(PLAN, "b", 1)) == {"One": "a", "Two": "bc"}
    assert shape(arrange.move_question(PLAN, "c", -1)) == {"One": "abc", "Two": ""}
    assert arrange.move_question(PLAN, "a", -1) == arrange.move_question(PLAN, "c", 1) == PLAN


def test_rounds_move_and_keep_titles_of_their_own():
    assert list(shape(arrange.move_round(PLAN, "Two", -1))) == ["Two", "One"]
    assert arrange.move_round(PLAN, "One", -1) == arrange.move_round(PLAN, "Two", 1) == PLAN
    assert list(shape(arrange.add_round(PLAN, Round("one", ())))) == ["One", "Two", "one 2"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda: arrange.rename_round(PLAN, "One", " two "), "bad_title"),
        (lambda: arrange.rename_round(PLAN, "One", "\0 "), "bad_title"),
        (lambda: arrange.remove_round(PLAN, "Three"), "stale"),
        (lambda: arrange.move_question(PLAN, "z", 1), "stale"),
        (lambda: arrange.add_question(PLAN, "Two", "a"), "asked_already"),
        (lambda: arrange.add_round(replace(PLAN, rounds=PLAN.rounds * 15), Round("More", ())), "too_many"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(change, code):
    with pytest.raises(Refusal) as refused:
        change()
    assert refused.value.code == code

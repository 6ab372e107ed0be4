"""A frozen deck of questions."""

from tests.engine.tables import trivia_spec


def test_each_question_is_found_by_its_id_and_no_other_id_finds_one():
    spec = trivia_spec()
    assert tuple(spec.question(question.id) for question in spec.questions) == spec.questions
    assert [spec.question(id) for id in ("", "a", "q", "q100", "z")] == [None] * 5
    assert spec.with_items(()).question("q1") is None

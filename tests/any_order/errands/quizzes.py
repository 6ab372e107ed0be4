"""Planning a quiz, and changing or deleting one that is saved."""

from cards.games.quiz.services.saved_quizzes import plan_of
from cards.models.quiz import SavedQuiz
from tests.any_order.errands import token
from tests.any_order.model import Form


def plan_a_quiz(visit):
    slug, name = visit.one_of(visit.state.decks), visit.new_words()
    answer = yield Form(f"/admin/decks/{slug}/quizzes/", token() | {"name": name, "minutes": 15})
    assert SavedQuiz.objects.filter(name=name).count() == answer.is_done


def change_a_quiz(visit):
    if not SavedQuiz.objects.exists():
        yield from plan_a_quiz(visit)
    quiz = visit.one_of(SavedQuiz.objects.all())
    url, action = quiz.get_absolute_url(), visit.dice.choice(["swap", "remove", "up", "down", "undo", "delete"])
    assert visit.get(url).status_code == 200
    question = visit.one_of(plan_of(quiz).questions)
    answer = yield Form(url, token() | {"do": action, "question": question, "version": quiz.version})

    if (now := SavedQuiz.objects.filter(pk=quiz.pk).first()) is None:
        return
    asked = plan_of(now).questions
    assert len(asked) == len(set(asked)) and not (answer.is_done and action == "delete")
    assert not (answer.is_done and action in ("swap", "remove") and question in asked)
    assert visit.get(url).status_code == 200

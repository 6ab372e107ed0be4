"""A deck's saved quizzes. Each write locks the deck, so that two people's changes both count."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import reduce

from django.db import transaction

from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules import arrange
from cards.games.quiz.rules.plan import Plan, default_plan
from cards.kinds.questions.services.merge_questions import heirs_of
from cards.models.builder import LastUse
from cards.models.content import Question, Status
from cards.models.decks import Deck
from cards.models.quiz import MAX_QUIZ_NAME, SavedQuiz
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.text import clean, fold, shortened


def fresh_plan(deck: Deck, spec: QuestionDeck, minutes: int, seed: str) -> Plan:
    if not spec.questions:
        raise Refusal("empty_deck", f"{deck} has no approved questions in its categories yet, so there is no quiz.")
    plan = default_plan(spec, minutes, seed, seen_in(deck))
    return reduce(arrange.add_round, plan.rounds, replace(plan, rounds=()))


def seen_in(deck: Deck) -> set[str]:
    """The questions that a game has asked, or that one of the deck's quizzes holds."""
    members = Question.objects.filter(memberships__deck=deck.pk)
    asked = LastUse.objects.filter(pk__in=members.values("uuid")).exclude(asked=None).values_list("pk", flat=True)
    counted = members.filter(play_record__asked__gt=0).values_list("uuid", flat=True)
    plans = map(Plan.from_json, deck.quizzes.values_list("plan", flat=True))
    return {*map(str, asked), *map(str, counted), *(id for plan in plans for id in (*plan.questions, plan.tie_break))}


@transaction.atomic
def save_quiz(deck: Deck, name: str, plan: Plan) -> SavedQuiz:
    """Without a name it is numbered."""
    lock_deck(deck)
    if not clean(name):
        names = (f"Quiz {number}" for number in range(deck.quizzes.count() + 1, 10**6))
        name = next(name for name in names if not quiz_named(deck, name))
    return deck.quizzes.create(name=_free_name(deck, name), plan=plan.to_json())


def quiz_named(deck: Deck, name: str) -> SavedQuiz | None:
    return next((quiz for quiz in deck.quizzes.all() if fold(quiz.name) == fold(clean(name))), None)


def plan_of(quiz: SavedQuiz) -> Plan:
    """With its name, and with the kept question in the place of one that has been merged into it."""
    plan = replace(Plan.from_json(quiz.plan), name=quiz.name)
    return arrange.replace_questions(plan, heirs_of(filter(None, (*plan.questions, plan.tie_break))))


def why_missing(ids: Collection[str]) -> dict[str, tuple[Question | None, str]]:
    """For questions that the deck no longer plays: each as the bank has it, and a few words."""
    stored = {str(question.uuid): question for question in Question.objects.filter(uuid__in=ids)}
    merged, reasons = heirs_of(ids), {Status.RETIRED.value: "Retired", Status.DRAFT.value: "A draft again"}

    def why(id: str) -> str:
        if id not in stored:
            return "Deleted"
        return (
            "Merged into another of this quiz" if id in merged else reasons.get(stored[id].status, "Not in this deck")
        )

    return {id: (stored.get(id), why(id)) for id in ids}


@transaction.atomic
def change_quiz(quiz: SavedQuiz, spec: QuestionDeck, change: Callable[[Plan], Plan]) -> Plan:
    """`change` is given the plan as it is now, which may be newer than the page's."""
    now = _locked(quiz)
    before = plan_of(now)
    if (after := change(before)) != before:
        _store(now, plan=after.with_tie_break(spec).to_json(), plan_before=now.plan)
    return after


@transaction.atomic
def undo_change(quiz: SavedQuiz, version: str) -> None:
    now = _locked(quiz)
    if str(now.version) != version or now.plan_before is None:
        raise Refusal("stale", "The quiz has been changed since, so nothing was undone. This is how it stands now.")
    _store(now, plan=now.plan_before, plan_before=None)


@transaction.atomic
def rename_quiz(quiz: SavedQuiz, name: str, shown: str) -> None:
    now = _locked(quiz)
    if now.name != shown:
        raise Refusal("stale", f"Someone has just named this quiz “{now}”. Rename it again if you wish.")
    assert quiz.deck
    _store(now, name=_free_name(quiz.deck, name, own=now))


@transaction.atomic
def delete_quiz(quiz: SavedQuiz, version: str) -> None:
    now = _locked(quiz)
    if str(now.version) != version:
        raise Refusal("stale", "The quiz has been changed since, so it was not deleted. This is how it stands now.")
    now.delete()


def _locked(quiz: SavedQuiz) -> SavedQuiz:
    assert quiz.deck
    lock_deck(quiz.deck)
    if now := SavedQuiz.objects.filter(pk=quiz.pk).first():
        return now
    raise Refusal("no_such_quiz", f"The quiz “{quiz}” has been deleted.")


def _store(quiz: SavedQuiz, **values: object) -> None:
    for name, value in values.items():
        setattr(quiz, name, value)
    quiz.version += 1
    quiz.save()


def _free_name(deck: Deck, typed: str, own: SavedQuiz | None = None) -> str:
    name = " ".join(clean(typed).split())
    if not 0 < len(name) <= MAX_QUIZ_NAME:
        raise Refusal("bad_name", f"Give the quiz a name of at most {MAX_QUIZ_NAME} characters.")
    if (twin := quiz_named(deck, name)) and twin != own:
        raise Refusal("bad_name", f"This deck already has a quiz called “{shortened(twin.name)}”.")
    return name

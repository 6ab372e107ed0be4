"""Which quiz a print is of. Without a name it is the default quiz, which its first print saves."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from cards.engine.questions import QuestionDeck
from cards.games.quiz.rules.plan import USUAL_MINUTES, Plan
from cards.games.quiz.services.saved_quizzes import fresh_plan, plan_of, quiz_named, save_quiz
from cards.models.decks import Deck
from cards.models.printing import PrintRun
from cards.models.quiz import SavedQuiz
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.text import fold, listed, shortened

DEFAULT = "Default quiz"
_RECENT_PRINTS = 50


def quizzes_offered(deck: Deck) -> list[tuple[str, str]]:
    return [("", DEFAULT), *((name, name) for name in map(printed_name, deck.quizzes.all()) if name)]


def printed_name(quiz: SavedQuiz) -> str:
    """Empty for the default: that name is the studio's, and players' language may be another."""
    return "" if fold(quiz.name) == fold(DEFAULT) else quiz.name


def plan_to_print(deck: Deck, spec: QuestionDeck, name: str) -> dict[str, Any]:
    """Writes nothing, as a preview asks too. A default quiz comes out the same until it is saved."""
    quiz = quiz_named(deck, name or DEFAULT)
    if quiz is None and fold(name) not in ("", fold(DEFAULT)):
        names = listed(f"“{other}”" for other in deck.quizzes.all()[:20])
        known = f"It has {names}." if names else "Plan one under its Quizzes tab."
        raise Refusal("no_such_quiz", f"{deck} has no quiz “{shortened(name)}”. {known}")
    plan = plan_of(quiz) if quiz else fresh_plan(deck, spec, USUAL_MINUTES, "")
    if not (played := plan.within(spec)).rounds:
        raise Refusal("empty_quiz", f"No question of “{quiz}” is in {deck} now. Change or delete it under Quizzes.")
    named = replace(played, name=printed_name(quiz) if quiz else "")
    return named.to_json() | {"left_out": len(plan.questions) - len(played.questions)}


@transaction.atomic
def keep_default(deck: Deck, printed: dict[str, Any]) -> None:
    """So that sheets, script and game stay one quiz, whatever is asked or added to the deck between them."""
    plan = Plan.from_json(printed)
    lock_deck(deck)
    if not plan.name and not quiz_named(deck, DEFAULT):
        save_quiz(deck, DEFAULT, plan)


def outdated_parts(quiz: SavedQuiz, played: Plan, spec: QuestionDeck) -> list[str]:
    """Those of `sheets` and `list` whose last print no longer matches what would be played."""

    def shown(plan: Plan, part: str) -> object:
        if part == "list":
            return [(each.title, each.questions) for each in plan.rounds], plan.tie_break
        pictured = {id for id in plan.questions if (question := spec.question(id)) and question.picture}
        return [(each.title, [id in pictured and id for id in each.questions]) for each in plan.rounds]

    name, last = printed_name(quiz), dict[str, Plan]()
    runs = PrintRun.objects.filter(deck=quiz.deck_id, settings__looked_up__has_key="quiz").order_by("-created")
    for settings in runs.values_list("settings", flat=True)[:_RECENT_PRINTS]:
        if (plan := Plan.from_json(settings["looked_up"]["quiz"])).name == name:
            last.setdefault(settings["part"], plan)
    return [part for part, plan in last.items() if shown(plan, part) != shown(played, part)]

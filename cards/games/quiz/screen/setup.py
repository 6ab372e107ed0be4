"""What a host may choose before Quiz night: a length or a saved quiz, a timer, and the options of Q5 and Q6."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.html import format_html

from cards.engine.options import Options
from cards.engine.questions import QuestionDeck
from cards.games.definition import Definition
from cards.games.quiz.rules.options import QuizRules
from cards.games.quiz.rules.plan import LENGTHS, USUAL_MINUTES, Plan
from cards.games.quiz.services.saved_quizzes import plan_of
from cards.language import later, say, say_count
from cards.models.quiz import SavedQuiz
from cards.play.screen.setup import Setup, choice_field
from cards.printing.how_to_play import Section, section
from cards.refusal import Refusal
from cards.services.play.choices import Choices


class _SelectWithSecrets(forms.Select):
    """Lists a secret option only if it is the chosen one."""

    def __init__(self, choices: Any, secret: Collection[str]) -> None:
        super().__init__(choices=choices)
        self.secret = secret

    def optgroups(self, name: str, value: list[str], attrs: Any = None) -> list[Any]:
        groups = super().optgroups(name, value, attrs)
        return [group for group in groups if all(o["selected"] or o["value"] not in self.secret for o in group[1])]


class QuizSetup(Setup[QuestionDeck]):
    """A guest who could start a saved quiz would see the evening's answers. So that takes a login, or its link."""

    usual = ("timer", "pace")
    house_rules = {
        "reveal_by_round": (later("Answers after each round"), later("As in a pub, and not after each question.")),
        "jokers": (later("Jokers"), later("Each side may double one round, before it begins.")),
        "first_right": (later("A point for speed"), later("The first right answer scores one more.")),
        "nearest_year": (later("A point for the year"), later("The nearest guess at the year scores one more.")),
        "always_type": (later("No multiple choice"), later("Answers are typed, even where a question has options.")),
    }
    up_front = {"quiz": later("How long a quiz?"), "timer": later("A timer for each question?")}

    def opening(self, spec: QuestionDeck, query: Mapping[str, str], is_of_the_studio: bool) -> Choices:
        key = query.get("quiz", "")
        if key and key not in _saved(spec):
            raise Refusal("no_such_quiz", say("That quiz has been deleted, or its link is cut short."))
        return Choices(own={"quiz": key, "lists_saved": is_of_the_studio})

    def changing(self, chosen: Choices, is_of_the_studio: bool) -> Choices:
        return replace(chosen, own=chosen.own | {"lists_saved": is_of_the_studio})

    def fields(self, spec: QuestionDeck, chosen: Choices) -> dict[str, forms.Field]:
        saved = _saved(spec)
        options = {str(minutes): _about(minutes) for minutes in LENGTHS}
        options |= {key: say("Saved quiz: {name}", name=quiz.name) for key, quiz in saved.items()}
        initial = chosen.own["quiz"] if chosen.own.get("quiz") in saved else chosen.own.get("minutes", USUAL_MINUTES)
        field = choice_field(say("Quiz"), options, str(initial))
        field.widget = _SelectWithSecrets(options.items(), () if chosen.own.get("lists_saved") else saved)
        if chosen.own.get("lists_saved"):
            planning = reverse("studio:quizzes", args=[spec.slug])
            field.help_text = format_html('<a href="{}">{}</a>', planning, say("Plan the rounds, or print them"))
        return {"quiz": field} | self.switches(QuizRules(), chosen)

    def finish(self, spec: QuestionDeck, choices: Choices) -> Choices:
        """The plan is copied, so that the room plays the quiz as it was when it was chosen."""
        picked = choices.own["quiz"]
        if picked in map(str, LENGTHS):
            return replace(choices, own={"minutes": int(picked)})
        if (quiz := _saved(spec).get(picked)) is None:
            raise Refusal("no_such_quiz", say("That quiz has been deleted, or its link is cut short."))
        return replace(choices, own={"quiz": picked, "plan": plan_of(quiz).to_json()})

    def summary(self, spec: QuestionDeck, choices: Choices) -> list[str]:
        if not choices.own.get("plan"):
            return [_about(choices.own.get("minutes", USUAL_MINUTES))]
        plan = Plan.from_json(choices.own["plan"])
        count = sum(1 for id in plan.questions if spec.question(id))
        words = [plan.name, say_count(count, "{n} question", "{n} questions")]
        if gone := len(plan.questions) - count:
            words.append(say_count(gone, "{n} more has left the deck", "{n} more have left the deck"))
        return words

    def how_to_play(self, game: Definition, spec: QuestionDeck, choices: Choices) -> list[Section]:
        rules = Options(rules=choices.rules).applied_to(QuizRules())
        return [
            section(
                say("Answering"),
                say("Everyone answers every question at once. A team's phones share one answer."),
                say("You may change your answer until the question closes. Nobody sees it before then."),
                say("A question closes when all have answered, when time is up, or when the host says so."),
                say("Small slips of spelling are forgiven, and the host has the last word."),
                say("The answers are told at the end of each round.") if rules.reveal_by_round else None,
            ),
            section(
                say("Scoring"),
                say("A right answer scores one point."),
                say("The first right answer scores one more.") if rules.first_right else None,
                say("The nearest guess at the year scores one more.") if rules.nearest_year else None,
                say("Each side may double one round, before it begins.") if rules.jokers else None,
                say("The most points wins. A tie goes to the nearest guess at a year, or else the win is shared."),
            ),
        ]


def _saved(spec: QuestionDeck) -> dict[str, SavedQuiz]:
    return {quiz.key: quiz for quiz in SavedQuiz.objects.filter(deck__slug=spec.slug).defer("plan", "plan_before")}


def _about(minutes: int) -> str:
    return say_count(minutes, "About {n} minute", "About {n} minutes")

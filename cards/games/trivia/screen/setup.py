"""What a host may choose before The 90's Game."""

from dataclasses import replace

from django import forms

from cards.engine.options import Options
from cards.games.definition import Definition
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.checks import has_playable_board
from cards.games.trivia.rules.options import ANSWERING
from cards.games.trivia.rules.spec import MAX_RINGS, TriviaSpec
from cards.games.trivia.simulation.trial import rounded_minutes, usual_minutes
from cards.language import later, say, say_count
from cards.play.screen.setup import Setup, Tile, choice_field, lengths
from cards.printing.how_to_play import Section, section
from cards.services.play.choices import Choices

#: Each way to answer: its tile's hint, and its words in the lobby.
_WAYS = {
    "aloud": (later("An opponent judges."), later("answers: aloud")),
    "typed": (later("Slips are forgiven."), later("answers: typed")),
    "choice": (later("Where a question has options."), later("answers: multiple choice")),
}


class TriviaSetup(Setup[TriviaSpec]):
    usual = ("timer", "opener", "auto_moves", "pace")
    house_rules = {
        "fair_year_call": (
            later("Fair year call"),
            later("Yes is right half the time. As printed, No is nearly always right."),
        ),
        "pick_on_last_free_jump": (
            later("Pick on the last {free_jump}"),
            later("Choose a category in place of throwing again."),
        ),
    }
    up_front = {"answering": later("How will you answer?"), "length": later("How long a game?")}

    def fields(self, spec: TriviaSpec, chosen: Choices) -> dict[str, forms.Field]:
        full, fields = len(spec.rings), self.switches(spec.rules, chosen, free_jump=terms.FREE_JUMP)
        if not spec.has_years:
            del fields["fair_year_call"]
        rings = {n: _length(spec, n) for n in lengths(full, (0.1, 0.3, 0.5, 0.7))}
        tiles = {way: Tile(say(ANSWERING[way]), say(hint)) for way, (hint, _) in _WAYS.items()}
        return fields | {
            "answer_along": forms.BooleanField(
                label=say("Answer along"),
                help_text=say("Sides that are waiting answer on their own phones, for a second prize."),
                initial=chosen.own.get("answer_along", False),
                required=False,
            ),
            "length": choice_field(say("Length"), rings, _rings_in(spec, chosen)),
            "answering": choice_field(say("Answers"), tiles, chosen.own.get("answering", "aloud")),
            "without_options": choice_field(
                say("In multiple choice, a question with no options is"),
                {"aloud": say("Aloud"), "typed": say("Typed")},
                chosen.own.get("without_options", "aloud"),
            ),
        }

    def finish(self, spec: TriviaSpec, choices: Choices) -> Choices:
        """A short game is `merged` onto fewer rings. A stored room may have `rings`, and plays the innermost."""
        rings = choices.own.pop("length")
        return replace(
            choices, own=choices.own | {"rings": None} | ({"merged": rings} if rings < len(spec.rings) else {})
        )

    def summary(self, spec: TriviaSpec, choices: Choices) -> list[str]:
        _, answers = _WAYS[choices.own.get("answering", "aloud")]
        along = [say("everyone answers along")] if choices.own.get("answer_along") else []
        return [say_count(_rings_in(spec, choices), "{n} ring", "{n} rings"), say(answers), *along]

    def how_to_play(self, game: Definition, spec: TriviaSpec, choices: Choices) -> list[Section]:
        rules, rings = Options(rules=choices.rules).applied_to(spec.rules), choices.own.get("rings") or 0
        spec = spec.merged(choices.own.get("merged") or len(spec.rings))
        sections = super().how_to_play(game, replace(spec, rules=rules, rings=spec.rings[-rings:]), choices)
        return [*sections, _answering_along()] if choices.own.get("answer_along") else sections


def _answering_along() -> Section:
    return section(
        say("Answer along"),
        say("While another side has a question, answer it on your own phone, unless you are reading it out."),
        say("Nobody waits for you, and it moves no piece. The most right answers win a second prize."),
    )


def _rings_in(spec: TriviaSpec, choices: Choices) -> int:
    return min(choices.own.get("merged") or choices.own.get("rings") or MAX_RINGS, len(spec.rings))


def _length(spec: TriviaSpec, count: int) -> str:
    """`About 20 minutes (5 rings)`. A board that cannot be played has no minutes."""
    rings = say_count(count, "{n} ring", "{n} rings")
    if not has_playable_board(spec):
        return rings
    short = spec.merged(count)
    minutes = rounded_minutes(usual_minutes(short.rings, spec.rules, len(spec.categories)))
    if spec.has_years and not short.has_years:
        return say("About {minutes} minutes ({rings}, no year call)", minutes=minutes, rings=rings)
    return say("About {minutes} minutes ({rings})", minutes=minutes, rings=rings)

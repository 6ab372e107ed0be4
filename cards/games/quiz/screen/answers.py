"""A question's choices, and how the room answered it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.engine.questions import CATEGORY_STYLES, Question
from cards.games.quiz.rules.marks import is_for_the_judge
from cards.games.quiz.rules.views import Asked, Group, Marks
from cards.play.screen.look import tint
from cards.play.screen.sides import Side
from cards.text import fold

_NAMED = 3
_COLOURS = [CATEGORY_STYLES[number][0] for number in (0, 4, 3, 2, 1, 5)]


@dataclass(frozen=True, slots=True)
class Choice:
    letter: str
    text: str
    #: Its colour, which is the same on the TV and on a phone.
    style: str


@dataclass(frozen=True, slots=True)
class Bar:
    """One answer, and those who gave it."""

    said: str
    right: bool
    count: int = 0
    #: Of all who answered, in per cent.
    share: int = 0
    #: Empty if they are too many to name.
    sides: Sequence[Side] = ()
    letter: str = ""
    close: bool = False
    #: What the host sends to turn its mark round.
    mend: str = ""
    #: Who marks it in the host's place.
    judge: Side | None = None


def choices_of(question: Question, asked: Asked) -> list[Choice]:
    letters = replace(question, options=tuple(asked["choices"])).marks
    return [
        Choice(letter, text, tint(_COLOURS[number % len(_COLOURS)]))
        for number, (letter, text) in enumerate(zip(letters, asked["choices"], strict=True))
    ]


def is_the_answer(question: Question, group: Group) -> bool:
    """Word for word, so that it can be shown as the deck spells it."""
    return group["marked"] == "right" and fold(group["said"]) == fold(question.answer)


def bars_of(question: Question, marks: Marks, sides: Sequence[Side], judge: int | None) -> list[Bar]:
    """Choices keep their order. Typed answers go by the computer's mark and their number, so mending moves none."""
    total, bars = sum(len(group["seats"]) for group in marks["groups"]), []
    in_order = sorted(enumerate(marks["groups"]), key=lambda pair: -len(pair[1]["seats"]))
    for number, group in sorted(in_order, key=lambda pair: ("right", "close", "wrong").index(pair[1]["marked"])):
        if group["said"]:
            count, judged = len(group["seats"]), judge is not None and is_for_the_judge(group)
            bar = Bar(
                question.answer if is_the_answer(question, group) else group["said"],
                group["right"],
                count,
                share=100 * count // total,
                sides=[sides[seat] for seat in group["seats"]] if count <= _NAMED else (),
                close=group["marked"] == "close",
                mend="" if judged else f"{'refuse' if group['right'] else 'accept'}:{marks['index']}:{number}",
                judge=sides[judge] if judged and judge is not None else None,
            )
            bars.append(bar)
    if not (choices := choices_of(question, marks["question"])):
        return bars
    given = {bar.said: bar for bar in bars}
    return [
        replace(given.get(choice.text) or Bar(choice.text, choice.text == question.answer), letter=choice.letter)
        for choice in choices
    ]

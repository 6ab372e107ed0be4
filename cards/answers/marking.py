"""Marks a typed answer as a fair quizmaster would."""

from collections.abc import Sequence
from typing import Literal

from cards.answers.comparing import Likeness, compare, count_edits
from cards.answers.parts import compare_part
from cards.answers.words import normalise
from cards.engine.questions import Question
from cards.text import fold_accents

#: `close` is for a person to settle.
Mark = Literal["right", "close", "wrong"]


def mark_answer_to(question: Question, typed: str, language: str) -> Mark:
    """With all that the question and its deck tell. Every game marks by this."""
    return mark(
        question.option_named(typed),
        question.answer,
        question=question.text,
        accepted=question.accepted,
        wrong=question.wrong,
        language=language,
    )


def mark(
    typed: str,
    answer: str,
    *,
    question: str = "",
    accepted: Sequence[str] = (),
    wrong: Sequence[str] = (),
    language: str = "en",
) -> Mark:
    """`accepted` are the other right answers, and `wrong` the options that are known to be wrong."""
    likenesses = {right: compare(typed, right, language) for right in (answer, *accepted)}
    best = max(likenesses.values())
    if best is Likeness.SAME:
        # Two options may differ only in what is forgiven, such as an article or a bracket.
        is_option = fold_accents(typed) in set(map(fold_accents, wrong)) - set(map(fold_accents, likenesses))
        return "wrong" if is_option else "right"
    words, options = normalise(typed, language), [normalise(option, language) for option in wrong]
    if words in options:
        return "wrong"
    if best > Likeness.PART:
        edits = min(count_edits(words, normalise(right, language)) for right in likenesses)
        if any(count_edits(words, option) <= min(edits, 2) for option in options):
            return "wrong"
        return "right" if best is Likeness.SLIP else "close"
    best = max(compare_part(typed, right, question, options, language) for right in likenesses)
    return "right" if best >= Likeness.SLIP else "close" if best is Likeness.DOUBTFUL else "wrong"

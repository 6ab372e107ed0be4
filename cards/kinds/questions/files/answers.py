"""A question's right and wrong answers as a file gives them, whether in a table or in a typed quiz."""

from typing import NamedTuple

from cards.text import shortened

UNMARKED = "No option is marked as right."


class Answers(NamedTuple):
    right: list[str]
    wrong: list[str]
    fault: str = ""
    warning: str = ""


def picked(options: list[str], places: list[int]) -> Answers:
    """The options at these places are right, and the others wrong."""
    return Answers([options[p] for p in places], [each for place, each in enumerate(options) if place not in places])


def without_options(key: str) -> Answers:
    """For an answer that is none of the question's options."""
    return Answers([key], [], warning=f"The answer “{shortened(key)}” is none of the options, so they are left out.")

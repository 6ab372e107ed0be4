"""What a host chooses before The 90's Game."""

from dataclasses import dataclass

from cards.engine.options import Options
from cards.language import later

ANSWERING = {"aloud": later("Aloud"), "typed": later("Typed"), "choice": later("Multiple choice")}


@dataclass(frozen=True, slots=True)
class TriviaOptions(Options):
    #: A short game is played on only this many rings, those next to the centre.
    rings: int | None = None
    answering: str = "aloud"
    #: How a question with no wrong options is answered in a multiple-choice game: `aloud` or `typed`.
    without_options: str = "aloud"
    #: NA29
    answer_along: bool = False

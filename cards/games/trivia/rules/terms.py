"""The words and icons of the ring game that a deck may replace with its own."""

from cards.language import say_as
from cards.terms import Term, TermTable

JUMP = Term(
    "jump",
    "The space that leads to the next ring",
    lambda: say_as("a space", "Jump"),
    lambda: say_as("a space", "Jumps"),
    standard_icon="jump",
)
FREE_JUMP = Term(
    "free_jump",
    "The die's face that skips the question",
    lambda: say_as("a face of the die", "Free Jump"),
    lambda: say_as("a face of the die", "Free Jumps"),
    standard_icon="jump",
)
ROLL_AGAIN = Term(
    "roll_again",
    "The space that gives another throw",
    lambda: say_as("a space", "Roll Again"),
    standard_icon="roll_again",
)

TERMS = TermTable({"The board and the die": (JUMP, FREE_JUMP, ROLL_AGAIN)})

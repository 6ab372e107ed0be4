"""Q5 on paper: the boxes that answer sheets need when jokers are played, or years are guessed."""

from cards.refusal import Refusal
from cards.text import shortened

_LABELS = {
    "": "Nothing more",
    "joker": "A box to play the joker",
    "years": "A box for each answer's year",
    "both": "The joker and the years",
}


def offered(deck: object) -> list[tuple[str, str]]:
    return list(_LABELS.items())


def boxes_for(deck: object, spec: object, value: str) -> list[str]:
    if value not in _LABELS:
        raise Refusal("bad_settings", f"The sheets have no “{shortened(value)}” (--extras joker, years or both).")
    return [box for box in ("joker", "years") if value in (box, "both")]

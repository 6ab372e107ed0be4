"""The colours of pieces."""

from cards.language import later

#: In the order of the seats.
PIECES = {
    "red": "#e0322b", "blue": "#1f6fd0", "yellow": "#ffc61a", "green": "#2e9e4a", "purple": "#8348d6",
    "orange": "#f47b16",
}  # fmt: skip
#: On its own, and inside a sentence.
COLOUR_NAMES = {
    "red": (later("Red"), later("red")),
    "blue": (later("Blue"), later("blue")),
    "yellow": (later("Yellow"), later("yellow")),
    "green": (later("Green"), later("green")),
    "purple": (later("Purple"), later("purple")),
    "orange": (later("Orange"), later("orange")),
}

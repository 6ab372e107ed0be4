"""The stage of a game: the die, the card that is face up, a line that says whose move it is, and the buttons."""

from dataclasses import dataclass, field

from cards.play.screen.sides import Side

_PIPS = {1: (5,), 2: (3, 7), 3: (3, 5, 7), 4: (1, 3, 7, 9), 5: (1, 3, 5, 7, 9), 6: (1, 3, 4, 6, 7, 9)}


@dataclass(slots=True)
class Button:
    move: str
    label: str
    detail: str = ""
    #: An icon, a piece or a letter.
    mark: str = ""
    #: `main`, `good`, `bad`, `plain`, `quiet` or `tinted`, which takes its colour from `style` or from a further class.
    tone: str = "main"
    style: str = ""
    #: Space, Enter or a clicker presses it. Without one, that goes to the only `main` button.
    one_key: bool = False

    @property
    def is_lettered(self) -> bool:
        return len(self.mark) == 1


@dataclass(slots=True)
class Die:
    #: The version of the step that threw it.
    key: int
    label: str
    value: int = 0
    #: A face that has no pips.
    mark: str = ""
    style: str = ""

    @property
    def pips(self) -> list[tuple[int, int]]:
        """Their centres on a face of 100 by 100."""
        return [(26 + (place - 1) % 3 * 24, 26 + (place - 1) // 3 * 24) for place in _PIPS.get(self.value, ())]


@dataclass(slots=True)
class Prompt:
    side: Side | None
    text: str
    hint: str = ""
    buttons: list[Button] = field(default_factory=list)
    #: The buttons come with a box named `said`, which the first of them sends.
    typed: bool = False
    #: A template with further fields for the form.
    template: str = ""
    #: What the box holds at first.
    said: str = ""

    @property
    def layout(self) -> str:
        if len(self.buttons) > 8:
            return "many"
        return "long" if any(len(button.label) > 22 for button in self.buttons) else "short"

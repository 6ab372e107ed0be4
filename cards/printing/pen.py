"""A deck's fonts and theme in one hand, for boards and the kit. It notes whatever it could not set whole."""

import math
from dataclasses import dataclass, field

from cards.printing.problems import Problem, no_emoji_for, no_font_for
from cards.printing.shapes import HEADLINES, Anchor, Group, Paint, Shape, Style, Text
from cards.printing.themes import Theme
from cards.printing.typeset.fitting import BASELINE, SMALLEST, Block, balanced, fit, size_to_fit, wrap
from cards.printing.typeset.fonts import Fonts
from cards.text import shortened

_LEADING = 1.1


@dataclass(slots=True)
class Pen:
    fonts: Fonts
    theme: Theme
    #: Each text that had to be cut short.
    cuts: list[str] = field(default_factory=list)
    #: Each character that no font has, with the text in which it was first met.
    missing: dict[str, str] = field(default_factory=dict)
    #: Each text with emoji that cannot be drawn, and those emoji.
    left_out: dict[str, list[str]] = field(default_factory=dict)

    def area(self, colour: str, edge: float = 0.0) -> Paint:
        """Paint for a coloured area, edged in ink if asked. The ink saver draws the edge alone."""
        return self.theme.area(colour, edge)

    def over(self, colour: str) -> str:
        """The colour for what stands on `area(colour)`."""
        return self.theme.ink if self.theme.saves_ink else self.theme.on(colour)

    def tone(self, colour: str) -> str:
        """`colour`, which the ink saver turns black."""
        return self.theme.ink if self.theme.saves_ink else colour

    def problems(self, where: str) -> list[Problem]:
        """What could not be set whole so far. `where` is such as `on the board`."""
        texts: dict[str, list[str]] = {}
        for character, text in self.missing.items():
            texts.setdefault(text, []).append(character)
        return [
            *(no_font_for(f"“{shortened(text)}” {where}", characters) for text, characters in texts.items()),
            *(no_emoji_for(f"“{shortened(text)}” {where}", emoji) for text, emoji in self.left_out.items()),
            *(
                Problem("too_long", "error", f"“{shortened(text)}” is too long for its place {where}. Shorten it.")
                for text in self.cuts
            ),
        ]

    def check(self, text: str, style: Style = "regular") -> None:
        for character in self.fonts.missing(text, style):
            self.missing.setdefault(character, text)
        if emoji := self.fonts.left_out(text):
            self.left_out[text] = emoji

    def line(
        self, text: str, x: float, y: float, size: float, colour: str, style: Style = "bold", anchor: Anchor = "middle"
    ) -> Text:
        """A few words of our own, known to fit, with their middle at the height `y`."""
        return Text(x, y + size * BASELINE, text, size, colour, self.fonts.headline(text, style), anchor)

    def line_within(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float,
        colour: str,
        style: Style = "bold",
        anchor: Anchor = "middle",
    ) -> Text:
        """A `line` that shrinks to `width`, as a translation or a deck's own term may need."""
        self.check(text, style)
        size = size_to_fit(self.fonts, text, width, size, self.fonts.headline(text, style))
        return self.line(text, x, y, size, colour, style, anchor)

    def block(self, text: str, width: float, height: float, largest: float, style: Style = "bold") -> Block:
        """The text as large as fits. What cannot fit at the smallest size ends in “…”, and is noted."""
        self.check(text, style)
        if style in HEADLINES:
            style = self.fonts.headline(text, style)
        smallest = min(largest, SMALLEST)
        block = fit(self.fonts, text, width, height, largest, smallest, style, _LEADING)
        if block is None:
            if text not in self.cuts:
                self.cuts.append(text)
            block = wrap(self.fonts, " ".join(text.split()), smallest, width - smallest, style, _LEADING)
            room = max(1, math.floor(height / smallest / _LEADING))
            if len(block.lines) > room:
                last, rtl = block.lines[room - 1]
                block.lines[room - 1 :] = [(f"{last}…", rtl)]
            block.width = width
        return block

    def label(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        height: float,
        largest: float,
        colour: str,
        style: Style = "bold",
        *,
        align: Anchor = "middle",
        angle: float = 0.0,
        shadow: str | None = None,
    ) -> Group:
        """Text fitted to a box that is centred on (x, y)."""
        block = self.block(text, width, height, largest, style)
        if align == "middle" and text not in self.cuts:
            block = balanced(self.fonts, text, block)
        left, top, drop = -width / 2, -block.height / 2, block.size * 0.055
        behind = block.shapes(left + drop, top + drop, shadow, align) if shadow and not self.theme.saves_ink else []
        return Group((*behind, *block.shapes(left, top, colour, align)), x, y, angle)

    def label_if_it_fits(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        height: float,
        largest: float,
        colour: str,
        angle: float = 0.0,
        style: Style = "bold",
        align: Anchor = "middle",
    ) -> list[Shape]:
        """For a name that is given whole elsewhere, and only repeated here."""
        trial = Pen(self.fonts, self.theme)
        label = trial.label(text, x, y, width, height, largest, colour, style, align=align, angle=angle)
        self.left_out |= trial.left_out
        return [] if trial.cuts or trial.missing else [label]

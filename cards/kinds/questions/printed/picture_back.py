"""An answer side that shows the deck's back picture, with the answers closed up beside or below it."""

from functools import cached_property

from cards.engine.questions import QuestionDeck
from cards.kinds.questions.printed.rows import Row, Rows
from cards.kinds.questions.printed.single import Lone, Single
from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Group, Picture, Shape

#: The shares of the panel that the picture may get. A few, so that a pile looks like a set.
_SHARES = (0.62, 0.5, 0.38, 0.26)


class _Split:
    def __init__(self, frame: Frame, spec: QuestionDeck, share: float) -> None:
        self._frame, self._spec, self._share = frame, spec, share
        panel, gap = frame.panel, 6 * frame.unit
        if frame.is_wide:
            self._window = panel._replace(width=panel.width * share - gap)
            rest = Box(self._window.right + gap, panel.y, panel.width * (1 - share), panel.height)
        else:
            self._window = panel._replace(height=panel.height * share - gap)
            rest = Box(panel.x, self._window.bottom + gap, panel.width, panel.height * (1 - share))
        self._smaller = frame.with_panel(rest)
        self.rows, self.single = Rows(self._smaller, spec), Single(self._smaller, spec)

    @cached_property
    def ground(self) -> Group:
        frame, key = self._frame, f"answers-{self._share}"
        shapes = (
            frame.ground(key, self._spec.title, frame.theme.accent, panel=self._smaller.panel),
            *frame.theme.panel(self._window, frame.unit, frame.radius),
            Picture(*self._window.inset(2.5 * frame.unit), self._spec.look.back_picture, cover=True),
        )
        return Group(shapes, key=f"pictured-{key}")


class PictureBacks:
    """The picture gets as much room as leaves every answer on the card, and easy to read."""

    def __init__(self, frame: Frame, spec: QuestionDeck) -> None:
        self._splits = [_Split(frame, spec, share) for share in _SHARES]

    def of_rows(self, rows: list[Row]) -> tuple[Group, list[Shape]] | None:
        """The ground and what stands on it, unless the answers need the whole card."""
        for split in self._splits:
            if closer := split.rows.answers_alone(rows):
                return split.ground, split.rows.back(closer)
        return None

    def of_lone(self, lone: Lone) -> tuple[Group, list[Shape]] | None:
        for split in self._splits:
            if closer := split.single.answer_alone(lone):
                return split.ground, split.single.back(closer)
        return None

"""A large picture on one side of a card, never cropped, and the room that it leaves for words."""

from cards.printing.faces.frame import Frame
from cards.printing.shapes import Box, Paint, Picture, Rect, Shape
from cards.printing.themes import WHITE, mix

#: The shares of the panel that a picture keeps: if the words allow, and however long they are.
_SHARES = (0.56, 0.42, 0.25)
#: A panorama is mounted on this share, so that the card does not look half empty.
_LEAST_MOUNT = 0.4


class PhotoSide:
    """The picture is above the words, or on a wide card beside them."""

    def __init__(self, frame: Frame, label_height: float) -> None:
        """A label stands at the head of the words, and laps a little over a picture above it."""
        self._frame, self._label = frame, label_height
        self._outer, self._inner = frame.panel.inset(2.5 * frame.unit), frame.panel.inset(max(6 * frame.unit, 4))
        self._wide = frame.is_wide
        self._head = label_height * (1 if self._wide else 0.6) + 3 * frame.unit

    def shares(self, name: str) -> list[tuple[float, bool]]:
        """Those to try for this picture, the largest first. With each, whether the picture has no use for more."""
        across, down = self._frame.picture_size(name)
        whole = max(self._outer.width * down / across / self._outer.height, _LEAST_MOUNT)
        fallbacks = [(share, False) for share in _SHARES]
        return fallbacks if self._wide or whole > 0.66 else [(whole, True), *(f for f in fallbacks if f[0] < whole)]

    def room(self, share: float) -> tuple[float, float]:
        """The width and height for words, beside a picture that has this share."""
        outer, inner = self._outer, self._inner
        if self._wide:
            return inner.right - outer.x - outer.width * share - 5 * self._frame.unit, inner.height - self._head
        return inner.width, inner.bottom - outer.y - outer.height * share - self._head

    def draw(self, name: str, colour: str, width: float, height: float) -> tuple[list[Shape], tuple[float, float], Box]:
        """The picture, as large as words of this size allow. Gives the label's centre and the words' box too."""
        frame, outer, inner = self._frame, self._outer, self._inner
        across, down = frame.picture_size(name)
        if self._wide:
            mount = outer._replace(width=inner.right - width - 5 * frame.unit - outer.x)
            words = Box(inner.right - width, inner.middle[1] + (self._head - height) / 2, width, height)
            label = words.middle[0], words.y - self._head + self._label / 2
        else:
            tallest = inner.bottom - height - self._head - outer.y
            mount = outer._replace(height=min(tallest, max(outer.width * down / across, outer.height * _LEAST_MOUNT)))
            words = Box(inner.x, (mount.bottom + self._head + inner.bottom - height) / 2, width, height)
            label = inner.middle[0], mount.bottom + self._label * 0.1
        return self._mounted(name, colour, mount, across / down), label, words

    def _mounted(self, name: str, colour: str, mount: Box, aspect: float) -> list[Shape]:
        """One that does not fill its mount lies on the category's colour, like a print with a white border."""
        unit, whole = self._frame.unit, _fitted(mount, aspect)
        if self._frame.theme.saves_ink or whole.width * whole.height > 0.9 * mount.width * mount.height:
            return [Picture(*whole, name)]
        photo = _fitted(mount.inset(3 * unit), aspect)
        border = photo.inset(-1.6 * unit)
        return [
            Rect(*mount, Paint(mix(colour, WHITE, 0.72)), max(self._frame.radius - 2 * unit, 0)),
            Rect(*border._replace(x=border.x + unit, y=border.y + 0.8 * unit), Paint(mix(colour, WHITE, 0.4))),
            Rect(*border, Paint(WHITE)),
            Picture(*photo, name),
        ]


def _fitted(box: Box, aspect: float) -> Box:
    width, (x, y) = min(box.width, box.height * aspect), box.middle
    return Box(x - width / 2, y - width / aspect / 2, width, width / aspect)

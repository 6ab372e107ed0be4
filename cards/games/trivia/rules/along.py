"""NA29: idle sides answer along, for a second prize. Nothing in here touches the dice or the pieces."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypedDict

MOST_POINTS = 999


class AlongMark(TypedDict):
    seat: int
    said: str
    right: bool


@dataclass(slots=True)
class AnsweringAlong:
    #: Each side's right answers.
    points: list[int]
    #: The answers to the open question, in the order in which they came.
    sealed: list[AlongMark] = field(default_factory=list)
    #: Those who have been its reader, and so may have seen its answer.
    readers: set[int] = field(default_factory=set)

    def said_by(self, seat: int) -> str | None:
        return next((mark["said"] for mark in self.sealed if mark["seat"] == seat), None)

    def seal(self, seat: int, said: str, right: bool) -> None:
        self.sealed.append({"seat": seat, "said": said, "right": right})

    def score(self, away: Collection[int]) -> list[AlongMark]:
        """Give the points for the open question, and the marks that count."""
        marks = [mark for mark in self.sealed if mark["said"] and mark["seat"] not in {*self.readers, *away}]
        for mark in marks:
            self.points[mark["seat"]] += mark["right"]
        return marks

    def forget_question(self) -> None:
        self.sealed, self.readers = [], set()

    def to_json(self) -> dict[str, Any]:
        sealed = [mark.copy() for mark in self.sealed]
        return {"points": self.points[:], "sealed": sealed, "readers": sorted(self.readers)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        sealed = [mark.copy() for mark in stored["sealed"]]
        return cls(stored["points"][:], sealed, set(stored["readers"]))


def prize_winners(points: Sequence[int]) -> list[int]:
    """Those with the most, if anyone has any."""
    return [seat for seat, own in enumerate(points) if own == max(points) > 0]

"""NA29: idle sides answer along, for a second prize. Nothing in here touches the dice or the pieces."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired, Self, TypedDict

MOST_POINTS = 999


class AlongMark(TypedDict):
    seat: int
    said: str
    right: bool
    #: It is not right until a person allows it.
    close: NotRequired[bool]


@dataclass(slots=True)
class AnsweringAlong:
    #: Each side's right answers.
    points: list[int]
    #: The answers to the open question, in the order in which they came.
    sealed: list[AlongMark] = field(default_factory=list)
    #: Those who have been its reader, and so may have seen its answer.
    readers: set[int] = field(default_factory=set)
    #: After the reveal: the close answers that a person has yet to judge.
    doubts: list[AlongMark] = field(default_factory=list)
    #: While they are judged: whether the side whose question it is was right, and how it answered.
    held: tuple[bool, str] = (False, "")

    def said_by(self, seat: int) -> str | None:
        return next((mark["said"] for mark in self.sealed if mark["seat"] == seat), None)

    def seal(self, seat: int, said: str, verdict: str) -> None:
        self.sealed.append({"seat": seat, "said": said, "right": verdict == "right"})
        if verdict == "close":
            self.sealed[-1]["close"] = True

    def score(self, away: Collection[int]) -> list[AlongMark]:
        """Close the open question: give its points, and the marks that count."""
        marks = [mark for mark in self.sealed if mark["said"] and mark["seat"] not in {*self.readers, *away}]
        for mark in marks:
            self.points[mark["seat"]] += mark["right"]
        self.forget_question()
        self.doubts = [mark for mark in marks if mark.get("close")]
        return marks

    def judge(self, right: bool) -> int:
        """The first doubt. Gives whose it was."""
        seat = self.doubts.pop(0)["seat"]
        self.points[seat] += right
        return seat

    def forget_question(self) -> None:
        self.sealed, self.readers, self.doubts = [], set(), []

    def to_json(self) -> dict[str, Any]:
        sealed = [mark.copy() for mark in self.sealed]
        doubts = {"doubts": [mark.copy() for mark in self.doubts], "held": list(self.held)} if self.doubts else {}
        return {"points": self.points[:], "sealed": sealed, "readers": sorted(self.readers), **doubts}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        sealed, doubts = ([mark.copy() for mark in stored.get(name, ())] for name in ("sealed", "doubts"))
        return cls(stored["points"][:], sealed, set(stored["readers"]), doubts, tuple(stored.get("held", (False, ""))))


def prize_winners(points: Sequence[int]) -> list[int]:
    """Those with the most, if anyone has any."""
    return [seat for seat, own in enumerate(points) if own == max(points) > 0]

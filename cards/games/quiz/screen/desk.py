"""Q5, Q7: the sides for which a host plays jokers and scores paper."""

from dataclasses import dataclass

from cards.games.quiz.rules.scoring import most_on_paper
from cards.games.quiz.rules.views import QuizScene, QuizSeat
from cards.play.screen.sides import Side


@dataclass(frozen=True, slots=True)
class Desk:
    scene: QuizScene
    sides: list[Side]
    #: The seats of this screen.
    own: list[int]

    @property
    def on_paper(self) -> list[tuple[int, Side]]:
        return [(seat, self.sides[seat]) for seat, each in self._people.items() if each["paper"]]

    @property
    def most_on_paper(self) -> int:
        questions = self.scene["rounds"][self.scene["round"]]["questions"]
        return most_on_paper(questions, bool(self.scene["rules"]["nearest_year"]))

    @property
    def paper_boxes(self) -> list[tuple[int, Side, bool]]:
        """Any people can go on paper, as when a phone dies. Those of this screen come first."""
        people = sorted(self._people.items(), key=lambda pair: pair[0] not in self.own)
        return [(seat, self.sides[seat], each["paper"]) for seat, each in people]

    @property
    def own_not_on_paper(self) -> list[int]:
        """Several sides on the host's screen may well be teams with a pencil. One may be the host, so is asked once."""
        found = [seat for seat, each in self._people.items() if seat in self.own and not each["paper"]]
        return found if len(self.own) > 1 or (len(self._people) > 1 and self.scene["round"] == 0) else []

    @property
    def jokers(self) -> list[tuple[int, Side, bool]]:
        """The sides of this screen that may play theirs or take it back, and whether each has played it."""
        if not (self.scene["stage"] == "round" and self.scene["rules"]["jokers"]) or self.scene["winners"]:
            return []
        return [
            (seat, self.sides[seat], each["joker"] is not None)
            for seat, each in self._people.items()
            if seat in self.own and each["joker"] in (None, self.scene["round"])
        ]

    @property
    def _people(self) -> dict[int, QuizSeat]:
        return {seat: each for seat, each in enumerate(self.scene["seats"]) if not (each["bot"] or each["away"])}

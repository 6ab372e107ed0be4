"""What a host chooses before a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import TypeVar

from cards.engine.spec import HouseRules
from cards.language import say
from cards.refusal import Refusal

#: Of bots.
SKILLS = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}

Rules = TypeVar("Rules", bound=HouseRules)


def require_skill(skill: str) -> None:
    if skill not in SKILLS:
        raise Refusal("unknown_skill", say("A bot's skill is one of: {skills}.", skills=", ".join(SKILLS)))


@dataclass(frozen=True, slots=True)
class Options:
    """Seats are numbered clockwise from 0. A game with options of its own extends this, giving each a default."""

    seats: int = 2
    #: The seats that bots play.
    bots: Collection[int] = ()
    #: None leaves it to the dice.
    opener: int | None = None
    #: Changes to the deck's rules, by field name, such as `{"goal": 10}`.
    rules: Mapping[str, int | bool] = field(default_factory=dict)
    #: Ids of the items seen in earlier games, which should come up last.
    avoid: Collection[str] = ()

    def check_seats(self, fewest: int, most: int) -> None:
        if not fewest <= self.seats <= most:
            numbers = {"fewest": fewest, "most": most, "n": self.seats}
            raise Refusal(
                "seat_count", say("This game is for {fewest} to {most} players or teams, not {n}.", **numbers)
            )
        if self.opener is not None and self.opener not in range(self.seats):
            raise Refusal("no_such_seat", say("The player chosen to go first is not at the table."))
        if any(seat not in range(self.seats) for seat in self.bots):
            raise Refusal("no_such_seat", say("A bot was given a seat that is not at the table."))

    def applied_to(self, rules: Rules) -> Rules:
        if not self.rules:
            return rules
        known = {field.name: type(getattr(rules, field.name)) for field in fields(rules)}
        for name, value in self.rules.items():
            if name not in known:
                raise Refusal("unknown_rule", f"This game has no rule called “{name}”. It has: {', '.join(known)}.")
            if type(value) is not known[name]:
                wanted = "on or off" if known[name] is bool else "a whole number"
                raise Refusal("bad_rule", f"The rule “{name}” must be {wanted}.")
        return replace(rules, **self.rules)

"""The form that sets up a game. Whatever is left out takes its default, so it is valid as served."""

from dataclasses import dataclass
from typing import Any

from django import forms

from cards.engine.spec import Spec
from cards.games.definition import Definition
from cards.language import say, say_as, say_count
from cards.models.play import MAX_PLAYER_NAME, Seat
from cards.play.screen.setup import choice_field
from cards.play.screen.sides import Side, side_of
from cards.printing.boards.colours import PIECES
from cards.refusal import Refusal
from cards.services.play.choices import TIMERS, Choices
from cards.services.play.colours import colour_name, colours_of

PERSON, NOBODY = "person", "nobody"
#: More sides than this come in on their phones.
_MOST_LISTED = 10


def bots() -> dict[str, str]:
    """By skill."""
    return {"easy": say("Easy bot"), "normal": say("Normal bot"), "hard": say("Hard bot")}


@dataclass(frozen=True, slots=True)
class SeatRow:
    side: Side
    player: forms.BoundField
    name: forms.BoundField


class ChoicesForm(forms.Form):
    def __init__(self, game: Definition, spec: Spec, data: Any = None, chosen: Choices | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.game, self.spec, self.setup = game, spec, game.screen.setup
        self.colours = colours_of(game)[:_MOST_LISTED]
        chosen = chosen or Choices()
        openers = {"": say("The dice decide")} | {colour: colour_name(colour) for colour in self.colours}
        timers = {0: say_as("no timer", "None")} | {n: say_count(n, "{n} second", "{n} seconds") for n in TIMERS}
        paces = {"slow": say("Slow"), "steady": say("Steady"), "quick": say("Quick")}
        usual = {
            "timer": choice_field(say("Timer"), timers, chosen.timer),
            "opener": choice_field(say("Who goes first"), openers, chosen.opener),
            "auto_moves": forms.BooleanField(
                label=say("Moves with no choice make themselves"),
                help_text=say("A throw, for one. They go at the pace of bots, with time to read a card."),
                initial=chosen.auto_moves,
                required=False,
            ),
            "pace": choice_field(say("Pace of bots"), paces, chosen.pace),
        }
        self.fields |= self.setup.fields(spec, chosen) | {name: usual[name] for name in self.setup.usual}
        self.choice_names = list(self.fields)

    @property
    def up_front(self) -> list[tuple[str, forms.BoundField]]:
        return [(say(heading), self[name]) for name, heading in self.setup.up_front.items()]

    @property
    def folded_away(self) -> list[forms.BoundField]:
        return [self[name] for name in self.choice_names if name not in self.setup.up_front]

    def choices(self) -> Choices:
        if not self.is_valid():
            field = self[next(iter(self.errors))]
            raise Refusal("bad_choice", say("“{label}” cannot be set to that. Choose again.", label=field.label))
        values = {name: self.cleaned_data[name] for name in self.choice_names}
        rules = {name: values.pop(name) for name in self.setup.house_rules if name in values}
        return self.setup.finish(self.spec, Choices.from_json(values | {"rules": rules}))


class NewGameForm(ChoicesForm):
    def __init__(self, game: Definition, spec: Spec, data: Any = None, chosen: Choices | None = None) -> None:
        super().__init__(game, spec, data, chosen)
        places = {"screen": say("On this screen"), "phones": say("On everyone's phones")}
        self.fields["where"] = choice_field(say("Where"), places, "screen")
        players = {PERSON: say("Person")} | bots() | {NOBODY: say("Nobody")}
        #: The names on the deck's printed pawns, for people who type no other.
        self._pawns = {colour: pawn.name for colour, pawn in zip(PIECES, spec.look.players, strict=True) if pawn.name}
        for number, colour in enumerate(self.colours):
            player = PERSON if number < max(2, game.seats[0]) or colour in self._pawns else NOBODY
            named = colour_name(colour, in_sentence=True)
            self.fields[colour] = choice_field(say("Who plays {colour}", colour=named), players, player)
            usual = self._pawns.get(colour, colour_name(colour))
            box = forms.TextInput({"maxlength": MAX_PLAYER_NAME, "placeholder": usual, "autocomplete": "off"})
            label = say("Name for {colour}", colour=named)
            self.fields[f"{colour}_name"] = forms.CharField(label=label, required=False, widget=box)

    @property
    def seat_rows(self) -> list[SeatRow]:
        return [SeatRow(side_of("", colour), self[colour], self[f"{colour}_name"]) for colour in self.colours]

    def seats(self) -> list[Seat] | None:
        """None where guests will take their own. Call `choices` first."""
        values = self.cleaned_data
        if values["where"] == "phones":
            return None
        return [
            self._seat(colour, values[f"{colour}_name"], values[colour])
            for colour in self.colours
            # Typing a name is enough to take a seat.
            if values[colour] != NOBODY or values[f"{colour}_name"]
        ]

    def _seat(self, colour: str, name: str, player: str) -> Seat:
        if player in (PERSON, NOBODY):
            return Seat(colour, name or self._pawns.get(colour, ""), "")
        return Seat(colour, name, player)

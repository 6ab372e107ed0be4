"""What a host may choose before a game. It is the `setup` of the game's screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from django import forms

from cards.engine.rulebook import SpecT
from cards.engine.spec import HouseRules
from cards.games.definition import Definition
from cards.language import say
from cards.printing.how_to_play import Section
from cards.services.play.choices import Choices


@dataclass(frozen=True, slots=True)
class Tile:
    """The label of an option that is shown as a tile."""

    title: str
    hint: str


class Setup(Generic[SpecT]):
    #: Which of `timer`, `opener`, `auto_moves` and `pace` the game offers.
    usual: ClassVar[tuple[str, ...]] = ("pace",)
    #: The label and help of each house rule that can be switched, by its name. Mark both with `later`.
    house_rules: ClassVar[Mapping[str, tuple[str, str]]] = {}
    #: The headings of the fields that are not folded away, by name. Mark them with `later`.
    up_front: ClassVar[Mapping[str, str]] = {}

    def opening(self, spec: SpecT, query: Mapping[str, str], is_of_the_studio: bool) -> Choices:
        """What a new game's form starts with, given its address and whether its visitor is logged in."""
        return Choices()

    def changing(self, chosen: Choices, is_of_the_studio: bool) -> Choices:
        """What the form starts with when a host changes a room's choices."""
        return chosen

    def fields(self, spec: SpecT, chosen: Choices) -> dict[str, forms.Field]:
        """Each is named after a house rule or one of the game's options. The spec may lack its content."""
        return {}

    def finish(self, spec: SpecT, choices: Choices) -> Choices:
        """Turn the value of any other field, which arrives in `own`, into rules and options."""
        return choices

    def summary(self, spec: SpecT, choices: Choices) -> list[str]:
        """A few words for the lobby."""
        return []

    def how_to_play(self, game: Definition, spec: SpecT, choices: Choices) -> list[Section]:
        return game.printed.how_to_play(spec) if game.has("printed") else []

    def switches(self, rules: HouseRules, chosen: Choices, **terms: object) -> dict[str, forms.Field]:
        """The fields of `house_rules`, given their defaults and any terms that their words hold."""
        return {
            name: forms.BooleanField(
                label=say(label, **terms),
                help_text=say(why, **terms) if why else "",
                initial=chosen.rules.get(name, getattr(rules, name)),
                required=False,
            )
            for name, (label, why) in self.house_rules.items()
        }


def choice_field(label: str, options: Mapping[Any, str | Tile], initial: Any) -> forms.Field:
    """Left out of a form, it takes its initial value."""
    return forms.TypedChoiceField(
        label=label,
        choices=list(options.items()),
        initial=initial,
        coerce=lambda value: type(initial)(value),
        empty_value=initial,
        required=False,
        widget=forms.RadioSelect if any(isinstance(option, Tile) for option in options.values()) else None,
    )


def lengths(full: int, shares: tuple[float, ...], least: int = 1) -> list[int]:
    """The full length of a game, and these shares of it, longest first."""
    return sorted({full, *(n for share in shares if (n := round(full * share)) >= least)}, reverse=True)

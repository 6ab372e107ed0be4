"""Which game a deck is printed as, and what the choices that only that game takes stand for."""

from dataclasses import replace

from cards import games
from cards.engine.spec import Spec
from cards.games.definition import Definition
from cards.models.decks import Deck
from cards.printing.printed import Printed
from cards.printing.settings import PrintSettings
from cards.refusal import Refusal
from cards.text import listed


def printable_as(own_game: str) -> list[Definition]:
    return [game for game in games.playing(games.named(own_game).kind) if game.has("printed")]


def printed_as(own_game: str, name: str = "") -> Definition:
    """The game that is asked for on a deck of `own_game`, which is also the default."""
    game, offered = games.named(name or own_game), printable_as(own_game)
    if game not in offered:
        others = listed((other.name for other in offered), "or")
        advice = f" Print it as {others}." if offered else ""
        raise Refusal("wrong_game", f"This deck cannot be printed as {game.title}.{advice}")
    return game


def printed_for(spec: Spec, settings: PrintSettings) -> Printed:
    return printed_as(spec.game, settings.game).printed


def settled(deck: Deck, spec: Spec, settings: PrintSettings) -> PrintSettings:
    """As they are recorded. They then hold all that is needed to make the same file again."""
    game = printed_as(deck.game, settings.game)
    choices = {choice.name: choice for choice in game.printed.own_choices}
    if strange := sorted(settings.own.keys() - choices.keys()):
        takers = [
            f"--as {other.name}"
            for other in printable_as(deck.game)
            if any(choice.name == strange[0] for choice in other.printed.own_choices)
        ]
        advice = f" It goes with {listed(takers, 'or')}." if takers else ""
        raise Refusal("bad_settings", f"{game.title} takes no --{strange[0]}.{advice}")
    found = {
        name: choice.look_up(deck, spec, settings.own.get(name, ""))
        for name, choice in choices.items()
        if choice.has("look_up")
    }
    return replace(settings, game="" if game.name == deck.game else game.name, looked_up=found)

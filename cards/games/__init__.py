"""The one registry of games. Nothing outside a game's package names it: they ask here for its definition."""

from functools import cache
from importlib import import_module
from typing import Any

from cards.engine.spec import SNAPSHOT_FORMAT, Spec
from cards.games.definition import Definition
from cards.kinds.kind import ContentKind
from cards.refusal import Refusal
from cards.text import listed, shortened

#: Each package has a `GAME`. Pages list the games in this order.
PACKAGES = [
    "cards.games.trivia",
    "cards.games.fonz",
    "cards.games.quiz",
    "cards.games.timeline",
]


def every() -> list[Definition]:
    return list(_by_name(*PACKAGES).values())


def named(name: str) -> Definition:
    known = _by_name(*PACKAGES)
    if name not in known:
        raise Refusal("unknown_game", f"There is no game “{shortened(name)}”. This Card Studio has {listed(known)}.")
    return known[name]


def kinds() -> list[ContentKind]:
    return list(dict.fromkeys(game.kind for game in every()))


def kind_holding(model: type) -> ContentKind:
    """The kind whose items are stored as this model."""
    return next(kind for kind in kinds() if issubclass(model, kind.store.model))


def playing(kind: ContentKind) -> list[Definition]:
    """The games that can play a deck of this kind. The first is the one that a new deck of it is made for."""
    return [game for game in every() if game.kind is kind]


def played_as(own_game: str, name: str = "") -> Definition:
    """The game that is asked for on a deck of `own_game`, which is also the default."""
    own = named(own_game)
    game = named(name) if name else own
    if game.kind is not own.kind:
        others = listed((other.name for other in playing(own.kind)), "or")
        raise Refusal("wrong_game", f"{game.title} cannot be played with this deck. Play it as {others}.")
    return game


def open_snapshot(data: dict[str, Any]) -> Spec:
    if data["format"] > SNAPSHOT_FORMAT:
        raise Refusal("newer_format", "This snapshot was made by a newer Card Studio. Upgrade to open it.")
    return named(data["game"]).spec.from_json(data)


def assets_of(spec: Spec) -> set[str]:
    """The names of all the pictures and fonts that it needs."""
    names = [field.name for field in named(spec.game).kind.fields if field.holds == "asset"]
    return spec.look.assets | {asset for name in names for item in spec.items if (asset := getattr(item, name))}


@cache
def _by_name(*packages: str) -> dict[str, Definition]:
    return {game.name: game for game in (import_module(package).GAME for package in packages)}

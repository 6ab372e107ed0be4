"""What every screen at a table shows alike: the scores, the board, the news and the log."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cards import games
from cards.engine.game import AnyGame
from cards.engine.views import SeatedScene
from cards.language import say_as, spoken
from cards.models.play import CROWD, Match, Room
from cards.play.screen import log
from cards.play.screen.screen import AnyTable, Table
from cards.play.screen.sides import sides_of
from cards.services.decks.take_snapshot import spec_of
from cards.services.play import matches
from cards.services.play.matches import Happening

#: The steps that a screen reads, however long the game has gone on.
RECENT = 12
SLOTS = ("scores", "board", "news", "records")

#: By slot, what gives its HTML. A template calls those that it shows, and the others are never rendered.
Parts = dict[str, Callable[[], SafeString]]


class Shared:
    def __init__(self, match: Match, table: AnyTable, with_figures: bool = False) -> None:
        self.table, self._match, self._with_figures = table, match, with_figures
        self._screen = games.named(match.game).screen
        self._rendered: dict[str, SafeString] = {}
        self.parts: Parts = {slot: partial(self._part, slot) for slot in SLOTS}

    def scores_for(self, seat: int) -> SafeString:
        """The scores are rendered once for all devices, so a device's own side is marked afterwards."""
        return self._marked(self._part("scores"), self.table, seat)

    def scores_of_only(self, table: AnyTable, seats: Sequence[int]) -> SafeString:
        """For a phone in a crowd, which has no room for the others."""
        scores = self._render("scores", {"scores": [self._score(table, seat) for seat in seats]})
        return self._marked(scores, table, seats[0]) if seats else scores

    def _marked(self, scores: str, table: AnyTable, seat: int) -> SafeString:
        mark = f'data-side="{table.sides[seat].colour}"'
        return SafeString(scores.replace(mark, f"{mark} data-you"))

    def _part(self, slot: str) -> SafeString:
        if slot not in self._rendered:
            no_board = slot == "board" and not (self._context["board"] or slot in self._screen.templates)
            self._rendered[slot] = SafeString() if no_board else self._render(slot, {})
        return self._rendered[slot]

    def _render(self, slot: str, own: dict[str, Any]) -> SafeString:
        return render_to_string(self._screen.templates.get(slot, f"play/{slot}.html"), self._context | own)

    def _score(self, table: AnyTable, seat: int) -> dict[str, Any]:
        standing, player = self._screen.standing(table, seat), table.scene["seats"][seat]
        notes = [say_as("of a side that has left", "out")] if player["away"] else []
        notes += [say_as("of a side that a bot plays", "bot")] if player["bot"] else []
        note = ", ".join(filter(None, [*notes, standing.note]))
        return {"side": table.sides[seat], "standing": standing, "away": player["away"], "note": note}

    @cached_property
    def _context(self) -> dict[str, Any]:
        screen, table = self._screen, self.table
        entries = log.entries(screen, table)
        figures = None
        if self._with_figures:
            figures = screen.figures(table, matches.events_of(matches.happenings(self._match)))
        by_side = None
        if figures and len(table.sides) > CROWD:
            by_side = list(zip(table.sides, zip(*(cells for _, cells in figures), strict=True), strict=True))
        return {
            "snapshot": table.snapshot,
            "step": str(table.steps[-1].version),
            "sides": table.sides,
            "won": bool(table.scene["winners"]),
            "figures": figures,
            "figures_by_side": by_side,
            "board": screen.board(table),
            "scores": [self._score(table, seat) for seat in range(len(table.sides))],
            "log": entries[::-1],
            "news": entries[-1] if entries else None,
        } | screen.context(table)


@dataclass(frozen=True, slots=True)
class _Moment:
    #: Equal for a match at the same step, whichever request read it.
    identity: tuple[Any, ...]
    match: Match = field(compare=False)
    game: AnyGame = field(compare=False)


def shared_now(match: Match, game: AnyGame) -> Shared:
    """Each device fetches every step within a second of the others, so a step is rendered once and remembered."""
    identity = (match.pk, match.version, match.snapshot_id, spoken(), hash(repr([match.state, match.sides])))
    return _remembered(_Moment(identity, match, game))


def shared_in_crowd(room: Room, game: AnyGame, view: SeatedScene) -> tuple[Shared, AnyTable]:
    """For a phone: what all have seen since the last change that was for all, and the table as it now is."""
    match = matches.current(room)
    shared = _remembered(_Moment((room.key, room.version_for_all, spoken()), match, game))
    sides = (shared.table.sides + sides_of(match.sides[len(shared.table.sides) :]))[: game.seats]
    return shared, replace(shared.table, sides=sides, scene=view, moves=_sole_moves(game))


@lru_cache(maxsize=256)
def _remembered(moment: _Moment) -> Shared:
    # A copy, as the request that read the match may go on to change it.
    match, game = copy(moment.match), moment.game
    table = _table(match, game.view(), matches.happenings(match, RECENT), _sole_moves(game))
    return Shared(match, table, with_figures=bool(game.winners))


def shared_at(match: Match, scene: SeatedScene, steps: list[Happening[Any]]) -> Shared:
    """At a step of a replay."""
    return Shared(match, _table(match, scene, steps))


def _table(match: Match, scene: SeatedScene, steps: list[Happening[Any]], moves: Sequence[str] = ()) -> AnyTable:
    sides = sides_of(match.sides[: len(scene["seats"])])
    return Table(match.snapshot_id, spec_of(match.snapshot_id), sides, scene, steps[-RECENT:], moves)


def _sole_moves(game: AnyGame) -> list[str]:
    waiting = game.waiting
    return game.legal_moves(waiting[0]) if len(waiting) == 1 else []

"""A whole screen of a match: as it stands now for one device, or at any step of a replay."""

import json
from collections import defaultdict
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from django.utils import timezone

from cards import games
from cards.engine.views import SeatedScene
from cards.games.definition import Definition
from cards.language import say
from cards.models.play import Match
from cards.play.screen.flags import flaggable
from cards.play.screen.screen import AnyScreen, AnyTable
from cards.play.screen.shared import shared_at, shared_in_crowd, shared_now
from cards.play.screen.stage import Button, Prompt
from cards.printing.how_to_play import Section
from cards.services.decks.take_snapshot import spec_of
from cards.services.play import faulty_items, make_move, matches, pace
from cards.services.play.choices import Choices
from cards.services.play.matches import Happening
from cards.services.play.rooms import Visit

#: A longer way is shown by its end alone.
_LONGEST_TRAIL = 24


def live(visit: Visit, since: int | None, *, crowd_phone: bool = False) -> dict[str, Any]:
    """`since` is the version that the screen showed last, if it is only being brought up to date."""
    room, match, held, screen = visit.room, matches.current(visit.room), visit.seats, visit.game.screen
    game = matches.resume(match)
    view = game.view(make_move.own_seats(visit, game))
    if crowd_phone:
        shared, table = shared_in_crowd(room, game, view)
        own_parts = {"scores": partial(shared.scores_of_only, table, held)}
    else:
        table = (shared := shared_now(match, game)).table
        own_parts = {"scores": partial(shared.scores_for, held[0])} if len(held) == 1 else {}
    page = _page(screen, match, table, view, since) | {"shared": shared.parts | own_parts, "crowd_phone": crowd_phone}
    if game.winners:
        return page
    acting = make_move.acting_seats(visit, game)
    prompts: list[tuple[int | None, Prompt]]
    prompts = [(seat, screen.prompt(table, view, seat, game.legal_moves(seat))) for seat in acting]
    hurry = bool(game.waiting_bots) and visit.takes_part and not set(acting) & set(game.waiting)
    if hurry or not prompts:
        prompts.insert(0, (None, prompt := screen.waiting(table, view)))
        prompt.buttons += [Button(make_move.HURRY, say("Don't wait for the bot"), tone="quiet")] * hurry
    timer = pace.time_limit(match, game)
    return page | {
        "prompts": prompts,
        "mine": bool(acting),
        "round": game.round,
        "makes_itself": bool(pace.only_move(match, game)),
        "wait": _milliseconds_until(room.due),
        "timer": timer,
        "time_left": _milliseconds_until(pace.deadline_of(room, game)) if timer else None,
        "may_undo": make_move.may_undo(visit),
        "may_void": faulty_items.may_void(visit, game),
        # Others may be looking at a screen that is shared.
        "discreet": visit.is_host or len(held) > 1,
    }


def replayed(match: Match, steps: list[Happening[Any]], since: int | None) -> dict[str, Any]:
    """The table after these steps, from their events alone."""
    game = games.named(match.game)
    scene = game.rulebook.record.scene_after(matches.events_of(_with_quiet_ones(match, steps)))
    shared = shared_at(match, scene, steps)
    return _page(game.screen, match, shared.table, None, since) | {"shared": shared.parts}


@lru_cache(maxsize=256)
def rules_of(game: Definition, snapshot: str, choices: str, language: object) -> list[Section]:
    """How to play, with this room's numbers and house rules. `choices` are JSON text, which can be remembered."""
    sections = game.screen.setup.how_to_play(game, spec_of(snapshot), Choices.from_json(json.loads(choices)))
    return [section for section in sections if not section.paper_only]


def _with_quiet_ones(match: Match, steps: list[Happening[Any]]) -> list[Happening[Any]]:
    """A latecomer may have joined in one."""
    if len(steps) == steps[-1].version - steps[0].version + 1:
        return steps
    quiet = match.steps.filter(quiet=True, version__lt=steps[-1].version).values_list("version", "events")
    return sorted([*steps, *(Happening(*step) for step in quiet)], key=lambda step: step.version)


def _page(
    screen: AnyScreen, match: Match, table: AnyTable, view: SeatedScene | None, since: int | None
) -> dict[str, Any]:
    winners, card = [table.sides[seat] for seat in table.scene["winners"]], screen.card(table, view)
    return {
        "match": match,
        "templates": screen.templates,
        "winners": winners,
        "winner_names": match.winner_name if winners else "",
        "headline": screen.headline(table) if winners else "",
        "second_prize": screen.second_prize(table) if winners else "",
        "step": table.steps[-1].version,
        "trails": json.dumps({} if since is None else _trails(screen, table, since)),
        "card": card,
        "full": view is not None and not winners and screen.fills_screen(table, card),
        "sounds": "" if since is None else _sounds(screen, table, since),
        "alone": sum(not seat["bot"] for seat in table.scene["seats"]) == 1,
        # A template calls it if it needs it.
        "flaggable": partial(flaggable, screen, match),
    }


def _sounds(screen: AnyScreen, table: AnyTable, since: int) -> str:
    """Those of the steps that the screen has not shown. One that is far behind plays only the latest."""
    events = matches.events_of(step for step in table.steps[-2:] if step.version > since)
    return " ".join(dict.fromkeys(filter(None, map(screen.sound, events))))


def _trails(screen: AnyScreen, table: AnyTable, since: int) -> dict[str, list[tuple[int, int]]]:
    """The spaces that each piece has passed since that version, for it to travel along."""
    passed: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for event in matches.events_of(step for step in table.steps if step.version > since):
        for spot in screen.passed(table.snapshot, event):
            passed[f"piece-{event['seat']}"].append((round(spot.x), round(spot.y)))
    return {piece: points[-_LONGEST_TRAIL:] for piece, points in passed.items()}


def _milliseconds_until(moment: datetime | None) -> int | None:
    return None if moment is None else max(0, round((moment - timezone.now()).total_seconds() * 1000))

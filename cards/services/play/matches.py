"""Starting a match, resuming it, storing each step, and reading the steps back."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from django.utils import timezone

from cards import games
from cards.engine.events import Event
from cards.engine.game import AnyGame, EventT
from cards.language import later, say
from cards.models.play import MATCH_FORMAT, MAX_MOVE, Match, Room, Step
from cards.refusal import Refusal
from cards.services.decks.take_snapshot import keep_snapshot, spec_of
from cards.services.play import pace
from cards.services.play.choices import Choices
from cards.services.play.room_query import insert_row, steps_of, update_row
from cards.services.play.rooms import LIFE, Visit, game_of, locked, next_version, writing

P = ParamSpec("P")
_STALE = later("The game had already moved on, so that did not count. This is where it stands now.")


class Happening(NamedTuple, Generic[EventT]):
    """A step as a screen needs it. One that was undone is left out, and the undoing has an `undone` event."""

    version: int
    events: list[EventT]


class _LostRace(Refusal):
    """Another step was stored between reading the match and writing it."""


def stale() -> Refusal:
    return Refusal("stale", say(_STALE))


def retried(act: Callable[Concatenate[Visit, P], None]) -> Callable[Concatenate[Visit, P], None]:
    """Act without a lock, which is cheap. After losing a race, act again with the room locked, which cannot lose."""

    @wraps(act)
    def acting(visit: Visit, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            act(visit, *args, **kwargs)
        except _LostRace:
            with locked(visit):
                act(visit, *args, **kwargs)

    return acting


def begin(room: Room) -> None:
    """Start the room's next match. The caller holds the room, and saves it."""
    whole, seats, seed = spec_of(room.snapshot_id), room.seats, secrets.token_hex(16)
    definition, choices = game_of(room), Choices.from_json(room.choices)
    spec = definition.screen.referee.spec_to_play(whole, choices)
    choices.own["one_screen"] = is_on_one_screen(room)
    game, events = definition.rulebook.start(spec, choices.options(definition, seats, room.seen), seed)
    number, version = room.matches.order_by("-number").values_list("number", "version").first() or (0, 0)
    match = Match(
        room=room,
        number=number + 1,
        snapshot_id=room.snapshot_id if spec is whole else keep_snapshot(room.deck, spec),
        game=definition.name,
        title=spec.title,
        sides=[{"name": seat.title, "colour": seat.colour} for seat in seats],
        options=room.choices,
        seed=seed,
        state=game.to_json(),
        version=version + 1,
        winner=game.winner,
        winners=list(game.winners),
    )
    match.deadline, room.due = pace.next_times(room, match, game, events)
    match.save()
    room.match, room.active = match, timezone.now()
    Step.objects.create(match=match, version=match.version, move="start", events=events)
    definition.screen.referee.tell_editors(events, undone=False)


def is_on_one_screen(room: Room) -> bool:
    return sum(map(bool, room.devices.values_list("colours", flat=True))) <= 1


def current(room: Room) -> Match:
    if room.match is None:
        raise Refusal("stale", say("No game is being played in this room just now."))
    return room.match


def numbered(room: Room, number: int) -> Match:
    """Any that the room has played. The number comes from an address, and may be too big for the database."""
    match = room.matches.filter(number=min(number, 10**9)).first()
    if match is None:
        raise Refusal("no_such_room", say("This room has not played a game {number}.", number=number))
    require_readable(match)
    return match


def in_round(room: Room, version: int) -> Match:
    """The match, unless the round that was going on at this version is over."""
    match = current(room)
    if not match.round_version <= version <= match.version:
        raise stale()
    return match


def goes_on(match: Match, game: AnyGame) -> bool:
    """Whether the game is still in the round that is stored."""
    return game.round == match.state.get("round") and not game.winners


def resume(match: Match, state: dict[str, Any] | None = None) -> AnyGame:
    require_readable(match)
    return games.named(match.game).rulebook.resume(spec_of(match.snapshot_id), state or match.state)


def require_readable(match: Match) -> None:
    if match.format > MATCH_FORMAT:
        raise Refusal("newer_format", say("This game was saved by a newer Card Studio. Upgrade to open it."))


def store(
    room: Room, game: AnyGame, move: str, seat: int | None, events: Sequence[Event], undoable: bool = False
) -> None:
    """Store a step if the match is still as it was read, and bring `room` up to date. Of two at once, one counts."""
    match, state = current(room), game.to_json()
    same_round, referee = goes_on(match, game), games.named(match.game).screen.referee
    with writing(room):
        # Only now, or a wait for the lock would come off the players' time.
        deadline, due = pace.next_times(room, match, game, events, same_round)
        quiet = same_round and deadline == match.deadline and all(event["kind"] in referee.quiet for event in events)
        concerned = {seat, *(event["seat"] for event in events)}
        only_for = [match.sides[n]["colour"] for n in concerned if n is not None] if quiet and events else None
        now = timezone.now()
        room_changes = next_version(room, only_for) | {"due": due, "active": now, "expires": now + LIFE}
        values = {
            "version": match.version + 1,
            "undo": {"seat": seat, "events": events, "state": match.state} if undoable else None,
            "round_began": match.round_version if same_round else None,
            "deadline": deadline,
            "winner": game.winner,
            "winners": list(game.winners),
        }
        match_changes = {name: new for name, new in values.items() if new != getattr(match, name)} | {"state": state}
        if not (update_row(room, room_changes) and update_row(match, match_changes)):
            raise _LostRace("stale", say(_STALE))
        quiet = bool(room_changes["side_versions"])
        insert_row(
            Step(match=match, version=match.version + 1, seat=seat, move=move[:MAX_MOVE], events=events, quiet=quiet)
        )
        referee.tell_editors(events, undone=False)
        if move == Step.UNDO and match.undo:
            referee.tell_editors(match.undo["events"], undone=True)
    for stored, changes in ((match, match_changes), (room, room_changes)):
        for name, value in changes.items():
            setattr(stored, name, value)


def happenings(match: Match, last: int | None = None) -> list[Happening[Any]]:
    """In order: all of them, or those of the last few steps that were not quiet."""
    found: list[Happening[Any]] = []
    for version, move, events in steps_of(match, last):
        if move == Step.UNDO and found and (last is None or found[-1].version == version - 1):
            found.pop()
        found.append(Happening(version, events))
    return found


def played_in(room: Room, most: int = 20) -> list[Match]:
    """The latest first."""
    return list(room.matches.defer("state", "undo").order_by("-number")[:most])


def events_of(steps: Iterable[Happening[EventT]]) -> list[EventT]:
    return [event for step in steps for event in step.events]

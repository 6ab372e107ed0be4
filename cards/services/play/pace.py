"""When the game goes on by itself: a bot waits until people have taken in what happened, and the timer runs out."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from cards import games
from cards.engine.events import Event
from cards.engine.game import AnyGame
from cards.models.play import Match, Room
from cards.services.play.choices import PACES, Choices
from cards.services.play.outages import PULSE
from cards.services.play.room_query import update_row
from cards.services.play.rooms import Visit, locked, next_version

_BREATH = 1.2
#: The longest pause before a bot's move, and before a person's, whose own card may be the one to read.
_LONGEST, _LONGEST_FOR_A_PERSON = 12.0, 20.0
_LETTERS_A_SECOND = 24
#: Seconds in which to take in an event, besides reading it. A game's referee adds its own.
_PAUSES = {"started": 2.0, "threw": 0.4, "undone": 2.0}


def time_limit(match: Match, game: AnyGame) -> int:
    return 0 if game.winners else game.time_limit(Choices.from_json(match.options).timer)


def only_move(match: Match, game: AnyGame) -> tuple[int, str] | None:
    """The seat and move of a person who has no choice, at a table that lets such moves make themselves."""
    if not Choices.from_json(match.options).auto_moves or len(waiting := game.waiting) != 1 or game.waiting_bots:
        return None
    moves = game.legal_moves(waiting[0])
    return (waiting[0], moves[0]) if len(moves) == 1 else None


def moves_by_itself(match: Match, game: AnyGame) -> bool:
    return bool(game.waiting_bots or only_move(match, game))


def deadline_of(room: Room, game: AnyGame) -> datetime | None:
    """While no move is to make itself, it is the time that the room is due, which is all that an old match has."""
    return room.match.deadline if room.match and moves_by_itself(room.match, game) else room.due


def next_times(
    room: Room, match: Match, game: AnyGame, events: Iterable[Event], same_round: bool = False
) -> tuple[datetime | None, datetime | None]:
    """After a step: the round's deadline, and when the room is due. Within a round, neither is put off."""
    lost, now, deadline, due = time_lost(room), timezone.now(), None, []
    if limit := time_limit(match, game):
        deadline = match.deadline + lost if same_round and match.deadline else now + timedelta(seconds=limit)
        due.append(deadline)
    if moves_by_itself(match, game):
        due.append(now + timedelta(seconds=_pause(game, events) * PACES[Choices.from_json(match.options).pace]))
        if same_round and room.due:
            # An idle side's move neither hurries a bot nor holds it up.
            is_idle = game.idle_moves > match.state.get("idle_moves", 0)
            due = [room.due + lost] + ([] if is_idle else due)
    return deadline, min(due, default=None)


def time_lost(room: Room) -> timedelta:
    """For how long the room's clock has run while nobody could reach the server."""
    began, ended = PULSE.latest_outage()
    if room.match is None or room.due is None or (room.match.deadline or room.due) <= began:
        return timedelta()
    return max(timedelta(), ended - max(began, room.active))


def give_back_lost_time(visit: Visit) -> None:
    """Before anything else is done in a room, so that its clock stands where it stood when an outage began."""
    if not time_lost(visit.room):
        return
    with locked(visit) as room:
        if room.match and room.due and (lost := time_lost(room)):
            update_row(room, next_version(room) | {"due": room.due + lost, "active": timezone.now()})
            update_row(room.match, {"deadline": room.match.deadline and room.match.deadline + lost})
            visit.reload()


def _pause(game: AnyGame, events: Iterable[Event]) -> float:
    referee, seconds = games.named(game.name).screen.referee, _BREATH
    for event in events:
        seconds += referee.pauses.get(event["kind"], _PAUSES.get(event["kind"], 0))
        seconds += len(referee.text_to_read(game, event)) / _LETTERS_A_SECOND
    return min(seconds, _LONGEST if game.waiting_bots else _LONGEST_FOR_A_PERSON) + referee.time_to_think(game)

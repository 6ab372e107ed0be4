"""What players do in a match: move, and take a move back. And what bots, the timer and moves with no choice do."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from cards import games
from cards.engine.events import Event, Noted
from cards.engine.game import HOST, AnyGame
from cards.language import say, say_all
from cards.models.play import Match, Room, Step
from cards.refusal import Refusal
from cards.services.play import matches, pace
from cards.services.play.rooms import Visit

#: The move by which a person lets the bots move without waiting.
HURRY = "next"
#: An answer sent at the last moment still has to arrive.
_GRACE = timedelta(seconds=2)
_MOST_NAMED = 6


def own_seats(visit: Visit, game: AnyGame) -> list[int]:
    """Those that a device moves for and sees as. A host's include `HOST`, in a game that has moves for one."""
    return [seat for seat in visit.seats if seat not in game.bots] + [HOST] * (visit.is_host and game.HOST_MOVES)


def acting_seats(visit: Visit, game: AnyGame) -> list[int]:
    """Those whose moves a device offers: one player at a time, those that are waited for first, and then `HOST`."""
    own, waiting = own_seats(visit, game), set(game.waiting)
    players = sorted((seat for seat in own if seat != HOST), key=lambda seat: seat not in waiting)
    objection = visit.game.screen.referee.objection
    first = next(([seat] for seat in players if game.legal_moves(seat) and not objection(game, seat, own)), [])
    return first + [HOST] * (HOST in own and bool(game.legal_moves(HOST)))


@matches.retried
def make_move(visit: Visit, version: int, move: str, seat: int | None = None, form: Mapping[str, str] = {}) -> None:
    """`version` names the round. `form` holds whatever was sent with the move."""
    visit.require_part()
    room, match = visit.room, matches.in_round(visit.room, version)
    game = matches.resume(match)
    if move == HURRY and seat is None:
        if game.waiting_bots:
            return _go_on(room, game)
        if version != match.version:  # The bots moved meanwhile, and it must not pass for a game's move of that name.
            raise matches.stale()
    if _is_late(room, game, visit.arrived - _GRACE):
        _go_on(room, game)
        raise Refusal("stale", say("Time was up before that arrived."))
    if game.winners and not game.is_late_move(move, seat):
        raise Refusal("game_over", say("The game is over."))
    seat = next(iter(acting_seats(visit, game)), None) if seat is None else seat
    if seat is None or seat not in own_seats(visit, game):
        raise Refusal("not_your_move", _not_your_move(match, game.waiting))
    if objection := visit.game.screen.referee.objection(game, seat, own_seats(visit, game)):
        raise Refusal("not_allowed", objection)
    data: Mapping[str, str] = {}
    if game.winners or move in game.legal_moves(seat):
        move, data = visit.game.screen.referee.read_move(game, move, {**form, "by_host": "1" * visit.is_host})
    events = game.apply(move, seat, **data)
    undoable = seat != HOST and visit.game.rulebook.record.fair_to_undo(events)
    return matches.store(room, game, move, None if seat == HOST else seat, events, undoable)


def tick(room: Room) -> None:
    """Move the bots, or call time, if that is due. Any screen may ask, and asking early or twice does nothing."""
    if room.match and room.due and room.due <= timezone.now():
        _go_on(room, matches.resume(room.match))


def may_undo(visit: Visit) -> bool:
    match = visit.room.match
    return bool(match and match.undo and match.undo["seat"] in visit.seats)


@matches.retried
def undo(visit: Visit, version: int) -> None:
    visit.require_part()
    match = matches.current(visit.room)
    if version != match.version:
        raise matches.stale()
    if not match.undo:
        raise Refusal(
            "no_undo", say("Nothing can be taken back: undo never reaches past a throw, a card or an answer.")
        )
    seat = match.undo["seat"]
    if not may_undo(visit):
        raise Refusal("not_allowed", say("Only {who} can take that move back.", who=match.sides[seat]["name"]))
    undone: Noted = {"kind": "undone", "seat": seat}
    matches.store(visit.room, matches.resume(match, match.undo["state"]), Step.UNDO, seat, [undone])


def _not_your_move(match: Match, waiting: list[int]) -> str:
    names = [match.sides[seat]["name"] for seat in waiting if seat != HOST]
    if not names:
        return say("It is not your move: the game is waiting for the host.")
    if len(names) > _MOST_NAMED:
        return say("It is not your move: the game is waiting for other sides.")
    return say("It is not your move: the game is waiting for {who}.", who=say_all(names))


def _is_late(room: Room, game: AnyGame, moment: datetime) -> bool:
    deadline = pace.deadline_of(room, game)
    return deadline is not None and deadline + pace.time_lost(room) <= moment


def _go_on(room: Room, game: AnyGame) -> None:
    """One step: a move with no choice, or that of every bot that is waited for. Then time runs out, if that is due."""
    match, late, began = matches.current(room), _is_late(room, game, timezone.now()), game.round
    rulebook, seats = games.named(match.game).rulebook, room.seats
    luck = Random(f"{match.seed} {match.version - game.idle_moves}")
    events: list[Event] = []
    move, mover = "time_out", None
    bots = game.waiting_bots
    if only := pace.only_move(match, game):
        mover, move = only
        events += game.apply(move, mover)
    for seat in bots:
        if game.round == began and seat in game.waiting:
            move, mover = rulebook.bot_move(game, seat, seats[seat].skill, luck), seat
            events += game.apply(move, seat)
    if late and (mover is None or matches.goes_on(match, game)):
        move, mover = "time_out", None
        events += game.time_out()
    room.due = None  # This wait is spent: a bot that has a further move in the round pauses again.
    matches.store(room, game, move, mover, events)

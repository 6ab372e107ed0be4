"""What a host does: start and end games, hand seats over, and put a score right."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from cards.engine.events import Event
from cards.engine.game import AnyGame
from cards.engine.options import require_skill
from cards.language import say
from cards.models.play import Device, Room
from cards.refusal import Refusal
from cards.services.decks.find_deck import deck_named
from cards.services.decks.take_snapshot import take_snapshot
from cards.services.play import handing_over, matches, seating
from cards.services.play.choices import Choices
from cards.services.play.open_room import OPENINGS
from cards.services.play.rooms import Visit, changing, changing_as_host, game_of, seat_number, token_of

#: How long a room must have stood still before a player may stand in for its host.
STUCK_MINUTES = 5


def start(visit: Visit, *, closed_too: bool = False) -> None:
    visit.require_host()
    snapshot = _latest_snapshot(visit, closed_too)
    with changing(visit) as room:
        seating.require_gathering(room)
        room.snapshot_id = snapshot
        matches.begin(room)


def rematch(visit: Visit, version: int, *, closed_too: bool = False) -> None:
    """The same seats again. It takes the end screen from everyone, so it is the host's to say."""
    visit.require_host()
    snapshot = _latest_snapshot(visit, closed_too)
    with changing(visit) as room:
        match = matches.current(room)
        if match.version != version:
            raise matches.stale()
        if match.winner is None:
            raise Refusal("still_playing", say("This game is not over yet."))
        requests = room.seat_requests
        _put_away(room)
        room.snapshot_id = snapshot
        if len(room.seats) >= visit.game.seats[0]:
            matches.begin(room)
            room.seat_requests = requests
    visit.reload()


def gather_again(visit: Visit) -> None:
    """End the game, finished or not, so that seats and rules can be changed."""
    with changing_as_host(visit) as room:
        _put_away(room)


def choose(visit: Visit, choices: Choices) -> None:
    with changing_as_host(visit) as room:
        seating.require_gathering(room)
        room.choices = choices.to_json()


def invite_at(visit: Visit, address: str) -> None:
    with changing_as_host(visit) as room:
        room.address = address


def hand_to_bot(visit: Visit, colour: str, skill: str) -> None:
    with changing_as_host(visit) as room:
        require_skill(skill)
        matches.current(room)
        handing_over.to_bot(room, colour, skill)


def hand_to_device(visit: Visit, colour: str, device_id: int) -> None:
    with changing_as_host(visit) as room:
        matches.current(room)
        handing_over.to_device(room, colour, _device(room, device_id))


def add_to_team(visit: Visit, colour: str, device_id: int | None) -> None:
    with changing_as_host(visit) as room:
        matches.current(room)
        if device_id is None:
            raise Refusal("no_such_device", say("A bot cannot join a team. Choose a person, or hand the seat over."))
        handing_over.to_team(room, colour, _device(room, device_id))


def dismiss_request(visit: Visit, device_id: int) -> None:
    """The guest goes on watching, and may ask again."""
    with changing_as_host(visit) as room:
        handing_over.settle_request(room, _device(room, device_id))


def make_host(visit: Visit, device_id: int) -> None:
    """They become a host too."""
    with changing_as_host(visit) as room:
        device = _device(room, device_id)
        device.is_host = True
        device.save()


def become_host(visit: Visit, *, of_the_studio: bool) -> None:
    """For a room whose host has gone, or lost their cookie. Earlier hosts remain hosts."""
    with changing(visit) as room:
        if not (of_the_studio or visit.takes_part):
            raise Refusal("not_allowed", say("Only a player, or someone logged in to the studio, can become a host."))
        if not of_the_studio and timezone.now() - room.active < timedelta(minutes=STUCK_MINUTES):
            wait = say("You can become a host once nothing has happened here for {n} minutes.", n=STUCK_MINUTES)
            raise Refusal("not_allowed", " ".join([wait, say("Until then, ask the host.")]))
        visit.device = visit.device or Device(room=room, token=token_of(visit.cookie), name=say("Host"))
        visit.device.is_host = True
        visit.device.save()


def remove(visit: Visit, colour: str) -> None:
    """Its devices keep the seat, so seating it again puts everything back."""
    _intervene(visit, colour, lambda game, seat: game.leave(seat))


def seat_again(visit: Visit, colour: str) -> None:
    _intervene(visit, colour, lambda game, seat: game.rejoin(seat))


def correct(visit: Visit, colour: str, what: str, value: int, shown: int | None = None) -> bool:
    """Whether anything changed. `shown` is what the form came with: sent as it came, it corrects nothing."""
    visit.require_host()
    view, seat = matches.resume(matches.current(visit.room)).view(), seat_number(visit.room, colour)
    standing = {each.what: each.value for each in visit.game.screen.corrections(visit.spec, view, seat)}
    if what in standing and value in (shown, standing[what]):
        return False
    _intervene(visit, colour, lambda game, seat: game.correct(seat, what, value))
    return True


def _intervene(visit: Visit, colour: str, change: Callable[[AnyGame, int], list[Event]]) -> None:
    with changing_as_host(visit) as room:
        game = matches.resume(matches.current(room))
        matches.store(room, game, "host", None, change(game, seat_number(room, colour)))


def _device(room: Room, device_id: int) -> Device:
    if device := room.devices.filter(pk=device_id).first():
        return device
    raise Refusal("no_such_device", say("That device is not in this room."))


def _latest_snapshot(visit: Visit, closed_too: bool) -> str:
    """A new game takes in the editors' work, unless the deck has since gone, been closed or become unplayable."""
    OPENINGS.spend(visit.address)
    room = visit.room
    deck = deck_named(room.deck.slug) if room.deck and (room.deck.open_for_play or closed_too) else None
    if deck is None:
        return room.snapshot_id
    taken = take_snapshot(deck)
    try:
        visit.game.rulebook.check(taken.spec, Choices.from_json(room.choices).options(visit.game, room.seats))
    except Refusal:
        return room.snapshot_id
    return taken.hash


def _put_away(room: Room) -> None:
    match = matches.current(room)
    shown = game_of(room).screen.referee.items_shown(matches.events_of(matches.happenings(match)))
    room.seen = list(dict.fromkeys([*room.seen, *shown]))
    for seat in matches.resume(match).away:
        seating.drop_seat(room, match.sides[seat]["colour"])
    room.match = room.due = None
    room.seat_requests = []

"""Finding a room, changing it under a lock, and clearing it away once it is abandoned."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from cards import games
from cards.engine.spec import Spec
from cards.games.definition import Definition
from cards.language import later, say
from cards.models.play import Device, Match, Room
from cards.refusal import Refusal
from cards.services import rate_limit
from cards.services.decks.take_snapshot import spec_of
from cards.services.play.outages import PULSE
from cards.services.play.room_query import room_and_device
from cards.text import clean, shortened

#: No vowels, so no words; and nothing that looks like a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5
#: Since the last change, for a room in which nothing was ever played and for any other.
EMPTY_LIFE, LIFE = timedelta(days=2), timedelta(days=90)
#: A whole pub may be behind one address, and each phone may mistype once.
GUESSES = rate_limit.Limit("guess", 200, 10, later("Too many wrong room codes from your address."))
#: A phone in a crowd leaves the bots and the timer to the TV and the host, unless those seem to have gone.
_LEFT_TO_OTHERS = timedelta(seconds=2)

_POLL = (
    "SELECT version, due IS NOT NULL AND (due <= %s OR active < %s), side_versions "
    f"FROM {Room._meta.db_table} WHERE {connection.ops.quote_name('key')} = %s"
)


@dataclass(slots=True)
class Visit:
    """A browser in a room. One that has not given a name has no device, and may only watch."""

    room: Room
    device: Device | None
    cookie: str
    address: str
    #: A move is in time if it arrived in time, however long it then waited.
    arrived: datetime = field(default_factory=timezone.now)

    @property
    def spec(self) -> Spec:
        return spec_of(self.room.snapshot_id)

    @property
    def game(self) -> Definition:
        return game_of(self.room)

    @property
    def is_host(self) -> bool:
        return self.device is not None and self.device.is_host

    @property
    def colours(self) -> list[str]:
        return self.device.colours[:] if self.device else []

    @property
    def seats(self) -> list[int]:
        held = set(self.colours)
        return [number for number, seat in enumerate(self.room.stored_seats) if seat["colour"] in held]

    @property
    def takes_part(self) -> bool:
        return self.is_host or bool(self.colours)

    @property
    def is_crowd_phone(self) -> bool:
        """Whether it follows its own side alone. A TV looks like such a visitor too, and is known by its page."""
        return self.room.is_crowd and not self.is_host and len(self.colours) <= 1

    def require_host(self) -> None:
        if not self.is_host:
            raise Refusal("not_allowed", say("Only the host can do that."))

    def require_part(self) -> None:
        if not self.takes_part:
            raise Refusal("not_allowed", say("You are watching this game. The host can give you a seat."))

    def reload(self) -> None:
        room, self.device = _load(self.room.code, self.cookie)
        self.room = room or self.room


def game_of(room: Room) -> Definition:
    return games.named(room.game or spec_of(room.snapshot_id).game)


def seat_number(room: Room, colour: str) -> int:
    colours = [seat["colour"] for seat in room.stored_seats]
    if colour not in colours:
        raise Refusal("no_such_seat", say("That seat is not at this table."))
    return colours.index(colour)


def token_of(cookie: str) -> str:
    return hashlib.sha256(cookie.encode()).hexdigest()


def visit_room(code: str, cookie: str, address: str) -> Visit:
    """Whoever has guessed too often is refused the right code too, or the refusal would tell them nothing new."""
    code = "".join(clean(code).upper().split())
    room, device = _load(code, cookie) if len(code) == CODE_LENGTH else (None, None)
    if room is None:
        GUESSES.spend(address)
        named = say("There is no room “{code}”.", code=shortened(code, 12)) if code else say("No code was typed.")
        hint = say("A code is {n} letters, shown on the host's screen.", n=CODE_LENGTH)
        raise Refusal("no_such_room", f"{named} {hint}")
    if device is None:
        GUESSES.check(address)
    return Visit(room, device, cookie, address)


def _load(code: str, cookie: str) -> tuple[Room | None, Device | None]:
    room, device = room_and_device(code, token_of(cookie))
    return (room, device) if room and room.expires > timezone.now() else (None, None)


def poll(key: str, side: str = "") -> tuple[int, bool] | None:
    """A room's version, and whether its clock needs seeing to. Building this query would cost more than all else.

    With a colour, or any other word for a device with no seat, it is the last version that concerned that side.
    """
    due_by, adapt = timezone.now() - _LEFT_TO_OTHERS * bool(side), connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(_POLL, [adapt(due_by), adapt(PULSE.latest_outage().ended), key])
        row = cursor.fetchone()
    if row is None:
        return None
    versions = json.loads(row[2]) if side else {}
    return versions.get(side) or versions.get("") or row[0], bool(row[1])


def next_version(room: Room, only_for: Iterable[str] | None = None) -> dict[str, Any]:
    """The room's columns after a change. In a crowd, one that is `only_for` some colours wakes no other side."""
    version, sides = room.version + 1, {}
    if only_for is not None and room.is_crowd:
        sides = {"": room.version} | room.side_versions | dict.fromkeys(only_for, version)
    return {"version": version, "side_versions": sides}


@contextmanager
def writing(room: Room) -> Iterator[None]:
    """A transaction that begins once the room's lock is held. A refusal undoes all that was stored."""
    asked = time.time()
    with transaction.atomic():
        # SQLite's transactions begin by locking the whole database.
        if connection.features.has_select_for_update:
            list(Room.objects.filter(pk=room.pk).select_for_update().values_list("pk"))
        PULSE.waited_since(asked)
        yield


@contextmanager
def locked(visit: Visit) -> Iterator[Room]:
    """The room as it now is, which nobody else can change."""
    with writing(visit.room):
        visit.reload()
        yield visit.room


@contextmanager
def changing(visit: Visit, *, quietly: bool = False) -> Iterator[Room]:
    """The room, locked, and saved afterwards. A quiet change concerns only the visitor's own sides."""
    with locked(visit) as room:
        held = visit.colours
        yield room
        for name, value in next_version(room, held + visit.colours if quietly else None).items():
            setattr(room, name, value)
        room.active = timezone.now()
        room.expires = room.active + (LIFE if room.match or room.matches.exists() else EMPTY_LIFE)
        room.save()


@contextmanager
def changing_as_host(visit: Visit) -> Iterator[Room]:
    """As `changing`, for hosts alone. They may change their own device's seats, so the visit is read again after."""
    visit.require_host()
    with changing(visit) as room:
        yield room
    visit.reload()


def wake_lobbies() -> None:
    """Their screens fetch the invitation again, as who can reach this computer has changed."""
    Room.objects.filter(match=None).update(version=F("version") + 1, side_versions={})


def rooms_of(cookie: str) -> list[Room]:
    """Where this browser has played, to go back to: the latest first."""
    rooms = Room.objects.filter(devices__token=token_of(cookie), devices__listed=True, expires__gt=timezone.now())
    return list(rooms.select_related("match", "deck").defer("seen", "match__state", "match__undo").order_by("-active"))


def set_listed(visit: Visit, listed: bool) -> None:
    """Take the room off this browser's games, or put it back. Its seats and the game stay as they are."""
    if visit.device and visit.device.listed != listed:
        visit.device.listed = listed
        visit.device.save(update_fields=["listed"])


def recent_games(most: int = 5) -> list[Match]:
    """The newest first. Each has `title`, `sides`, `started`, `winner_name` and its `room`."""
    matches = Match.objects.filter(room__expires__gt=timezone.now()).select_related("room")
    return list(matches.defer("state", "undo", "room__seen").order_by("-started")[:most])


def delete_expired_rooms(now: datetime) -> int:
    """Delete the rooms that have expired, with their matches, and give their number."""
    rate_limit.delete_old_allowances(now)
    return Room.objects.filter(expires__lte=now).delete()[1].get(Room._meta.label, 0)

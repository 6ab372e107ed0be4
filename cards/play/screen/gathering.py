"""The lobby, the guests who wait for a seat, and the host's tools."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cards.language import later, say, say_all, say_count
from cards.models.play import CROWD, MAX_PLAYER_NAME, Device, Seat
from cards.play.forms import ChoicesForm, bots
from cards.play.screen.screen import Correction
from cards.play.screen.sides import SHAPES, Side, side_of
from cards.services.play import matches, seating
from cards.services.play.choices import Choices
from cards.services.play.colours import colours_of, seats_by_name
from cards.services.play.rooms import Visit

_PIECES = {
    "red": later("Your piece is the red circle."),
    "blue": later("Your piece is the blue square."),
    "yellow": later("Your piece is the yellow triangle."),
    "green": later("Your piece is the green diamond."),
    "purple": later("Your piece is the purple hexagon."),
    "orange": later("Your piece is the orange shield."),
}
#: On the host's screen at once. The next shows when one is settled.
_MOST_REQUESTS = 3


@dataclass(slots=True)
class Place:
    """A colour, and whoever has it."""

    side: Side
    seat: Seat | None
    own: bool
    #: In a match: the devices that hold it, those whose seat it was, whether it has left, and what the host may set.
    holders: list[str] = field(default_factory=list)
    lenders: list[Device] = field(default_factory=list)
    away: bool = False
    corrections: list[Correction] = field(default_factory=list)

    @property
    def about_piece(self) -> str:
        return say(_PIECES[self.side.colour]) if self.side.colour in _PIECES else ""

    @property
    def bot(self) -> str:
        return bots()[self.seat.skill] if self.seat and self.seat.skill else ""

    @property
    def holder_names(self) -> str:
        return ", ".join(self.holders)

    @property
    def lender_names(self) -> str:
        return say_all(device.name for device in self.lenders)


def _places(visit: Visit, colours: Iterable[str]) -> list[Place]:
    seats, held = {seat.colour: seat for seat in visit.room.seats}, set(visit.colours)
    return [
        Place(side_of(seats[colour].title if colour in seats else "", colour), seats.get(colour), colour in held)
        for colour in colours
    ]


def lobby(visit: Visit, *, follows_all: bool) -> dict[str, Any]:
    """A phone in a crowd does not follow who comes and goes, so it lists no other side."""
    room, by_name = visit.room, seats_by_name(visit.game)
    taken, spare = [seat["colour"] for seat in room.stored_seats], seating.free_colours(room)
    if not by_name:
        places = _places(visit, (colour for colour in colours_of(visit.game) if colour not in spare[len(SHAPES) :]))
    else:
        places = _places(visit, taken if follows_all else visit.colours)
    own = None if visit.is_host else next((place for place in places if place.own), None)
    # A guest who changes only their name keeps their colour.
    alone = [own] if own and own.seat and not own.seat.mates else []
    return _joining(visit) | {
        "places": places,
        "free": alone + [place for place in places if not place.seat],
        "teams": [place for place in places if place.seat and not place.seat.skill and place not in alone],
        "own": own,
        "has_room": bool(spare),
        "many": len(taken) > CROWD,
        "count": len(taken) if follows_all else 0,
        "needed": max(0, visit.game.seats[0] - len(taken)),
        "skills": bots(),
        "summary": _summary(visit),
    }


def _joining(visit: Visit) -> dict[str, Any]:
    teams = [seat["team"] for seat in visit.room.stored_seats if seat.get("team")]
    return {"by_name": seats_by_name(visit.game), "team_names": teams, "longest_name": MAX_PLAYER_NAME}


def _summary(visit: Visit) -> str:
    choices = Choices.from_json(visit.room.choices)
    parts = visit.game.screen.setup.summary(visit.spec, choices)
    timer = [say_count(choices.timer, "{n} second each", "{n} seconds each")] if choices.timer else []
    return " · ".join([*parts, *timer])


def watching(visit: Visit) -> dict[str, Any]:
    """During a match: for a host, who waits for a seat; for a guest without one, the ways to get one."""
    room, device = visit.room, visit.device
    if visit.is_host and room.seat_requests:
        # A bot's seat is the likeliest to be given away.
        seats = sorted(room.seats, key=lambda seat: not seat.skill)
        return {"seat_requests": room.seat_requests[:_MOST_REQUESTS], "seats_to_give": seats}
    if visit.takes_part:
        return {}
    names = {seat.colour: seat for seat in room.seats}
    request = next((each for each in room.seat_requests if device and each["device"] == device.pk), None)
    lent = names.get(device.lent_colour) if device else None
    return _joining(visit) | {
        "has_asked": request is not None,
        "asked_for": request and names.get(request["colour"]),
        "may_return": bool(lent and lent.skill),
        "may_join": seating.takes_latecomers(room),
    }


def host_tools(visit: Visit, chosen: str, is_of_the_studio: bool) -> dict[str, Any]:
    """Of many sides, only the one whose colour was `chosen` has its tools shown."""
    room, spec = visit.room, visit.spec
    devices = list(room.devices.all())
    shared: dict[str, Any] = {"devices": devices, "guests": [device for device in devices if not device.is_host]}
    if room.match is None:
        choices = visit.game.screen.setup.changing(Choices.from_json(room.choices), is_of_the_studio)
        return shared | {"form": ChoicesForm(visit.game, spec, chosen=choices)}
    view, seats = matches.resume(room.match).view(), room.seats
    many = len(seats) > CROWD
    shown = {number: seat.colour for number, seat in enumerate(seats) if not many or seat.colour == chosen}
    places = _places(visit, shown.values())
    for seat, place in zip(shown, places, strict=True):
        colour = place.side.colour
        place.away = view["seats"][seat]["away"]
        place.corrections = visit.game.screen.corrections(spec, view, seat)
        place.holders = [say("this screen") if d == visit.device else d.name for d in devices if colour in d.colours]
        place.lenders = [d for d in devices if d.lent_colour == colour and d.name not in place.holders]
    return shared | {
        "places": places,
        "all_seats": sorted(seats, key=lambda seat: seat.title.casefold()) if many else [],
        "to_side": f"?side={places[0].side.colour}" if many and places else "",
        "skills": bots(),
        "may_add": seating.takes_latecomers(room),
    }

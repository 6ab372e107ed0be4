"""Who plays a seat during a game: a bot, other people, or its own again. The caller holds the room, and saves it."""

from collections.abc import Callable

from cards.models.play import Device, Room
from cards.services.play import matches
from cards.services.play.names import is_among
from cards.services.play.rooms import seat_number


def to_bot(room: Room, colour: str, skill: str) -> None:
    _set_skill(room, colour, skill)
    _take_from(room, colour, lambda holder: True)
    _count_screens(room)


def to_device(room: Room, colour: str, device: Device) -> None:
    """Handed to one of its own people, a seat goes back to all of them. A new phone replaces that person's old one."""
    people = room.seats[seat_number(room, colour)].people
    _set_skill(room, colour, "")
    if device.lent_colour == colour or is_among(device.name, people):
        for mate in room.devices.filter(lent_colour=colour).exclude(pk=device.pk):
            _give(room, colour, mate)
        mates = [name for name in people if not is_among(name, [device.name])]
        _take_from(room, colour, lambda holder: not is_among(holder.name, mates))
    else:
        _take_from(room, colour, lambda holder: True)
    _give(room, colour, device)
    _count_screens(room)


def to_team(room: Room, colour: str, device: Device) -> None:
    """The device shares the seat with whoever has it. A bot has no team, and gives the seat up."""
    seats = room.seats
    seat = seats[seat_number(room, colour)]
    if seat.skill or is_among(device.name, seat.people):
        return to_device(room, colour, device)
    if not device.is_host:
        seat.mates.append(device.name)
        room.seats = seats
    _give(room, colour, device)
    return _count_screens(room)


def request_seat(room: Room, device: Device, colour: str) -> None:
    """`colour` is the seat that the guest seems to mean, if any."""
    settle_request(room, device)
    room.seat_requests.append({"device": device.pk, "name": device.name, "colour": colour})


def settle_request(room: Room, device: Device) -> None:
    room.seat_requests = [request for request in room.seat_requests if request["device"] != device.pk]


def _set_skill(room: Room, colour: str, skill: str) -> None:
    number = seat_number(room, colour)
    room.stored_seats[number]["skill"] = skill
    if room.match:
        game = matches.resume(room.match)
        if events := game.set_bot(number, bool(skill)):
            matches.store(room, game, "host", None, events)


def _count_screens(room: Room) -> None:
    if room.match and (game := matches.resume(room.match)).set_one_screen(matches.is_on_one_screen(room)):
        matches.store(room, game, "host", None, [])


def _give(room: Room, colour: str, device: Device) -> None:
    device.colours = sorted({*device.colours, colour})
    if device.lent_colour == colour:
        device.lent_colour = ""
    device.save()
    settle_request(room, device)


def _take_from(room: Room, colour: str, loses: Callable[[Device], bool]) -> None:
    people = room.seats[seat_number(room, colour)].people
    for device in room.devices.all():
        if colour in device.colours and loses(device):
            device.colours.remove(colour)
            if is_among(device.name, people):
                device.lent_colour = colour
            device.save(update_fields=["colours", "lent_colour"])

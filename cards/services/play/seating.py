"""Who sits where: joining a room before its game, or late."""

import math

from cards.engine.options import require_skill
from cards.language import say, say_count
from cards.models.play import Device, Room, Seat
from cards.refusal import Refusal
from cards.services.play import handing_over, matches
from cards.services.play.colours import colour_name, colours_of
from cards.services.play.names import is_among, player_name
from cards.services.play.rooms import Visit, changing, changing_as_host, game_of, seat_number, token_of

#: For each fifty seats that the game has.
MAX_DEVICES = 100
_BOT_NAMES = {"red": "Rusty", "blue": "Bleep", "yellow": "Sparky", "green": "Gizmo", "purple": "Pixel", "orange": "Cog"}


def free_colours(room: Room) -> list[str]:
    taken = {seat["colour"] for seat in room.stored_seats}
    return [colour for colour in colours_of(game_of(room)) if colour not in taken]


def add_seat(room: Room, colour: str, name: str, skill: str = "", team: str = "") -> Seat:
    """It gets the first free colour if none is asked for."""
    order, free, seats = colours_of(game_of(room)), free_colours(room), room.seats
    if not free:
        raise Refusal(
            "room_full",
            say_count(
                len(order),
                "The {n} seat is taken. Join a team, or stay and watch.",
                "All {n} seats are taken. Join a team, or stay and watch.",
            ),
        )
    if colour and colour not in order:
        raise Refusal("colour_taken", say("That colour is not in this game. Choose another."))
    if colour and colour not in free:
        raise Refusal("colour_taken", say("{colour} has been taken. Choose another.", colour=colour_name(colour)))
    colour = colour or free[0]
    hue, _, lap = colour.partition("-")
    name = player_name(name) or (f"{_BOT_NAMES[hue]} {lap}".strip() if skill else colour_name(colour))
    if _known_as(seats, team or name):
        raise _name_taken(team or name)
    seats.append(seat := Seat(colour, name, skill, team=team))
    # During a match a seat's number must not change.
    places = {colour: place for place, colour in enumerate(order)}
    room.seats = seats if room.match else sorted(seats, key=lambda seat: places[seat.colour])
    return seat


def join(visit: Visit, name: str, colour: str = "", *, with_colour: str = "", team: str = "") -> None:
    """Take a seat, of this colour or any. Or join the team that has `with_colour`, or join or found `team`.

    Once the game is on, a guest asks the host for a seat, unless it is a new one in a game that takes latecomers.
    """
    name, team = player_name(name), player_name(team)
    if not name:
        raise Refusal("no_name", say("Type your name first."))
    with changing(visit, quietly=True) as room:
        device = visit.device = visit.device or _new_device(room, visit.cookie)
        if device.is_host:
            # The host's screen may be shared, so it adds a player where a phone changes its seat.
            _add_to_hosts_screen(room, device, name, colour, with_colour)
        elif own := _seat_to_return_to(room, device, name, with_colour or team):
            device.name = name
            handing_over.to_device(room, own, device)
        elif room.match is None:
            _vacate(room, device)
            device.name, device.lent_colour = name, ""
            device.colours = [_sit(room, name, colour, with_colour or _colour_of(room, team), team)]
        elif not device.colours:
            device.name = name
            _arrive_late(room, device, with_colour, team)
        device.save()


def add_sides(visit: Visit, names: str) -> None:
    """One on each line, all played on the host's screen or on paper."""
    with changing_as_host(visit) as room:
        assert visit.device
        if not (listed := [name for line in names.splitlines() if (name := player_name(line))]):
            raise Refusal("no_name", say("Type a name on each line first."))
        for name in listed:
            _add_to_hosts_screen(room, visit.device, name)
        visit.device.save()


def takes_latecomers(room: Room) -> bool:
    match = matches.current(room)
    return match.winner is None and matches.resume(match).TAKES_LATECOMERS and bool(free_colours(room))


def stand_up(visit: Visit) -> None:
    with changing(visit, quietly=True) as room:
        require_gathering(room)
        if visit.device:
            _vacate(room, visit.device)
            visit.device.save()


def add_bot(visit: Visit, skill: str) -> None:
    with changing_as_host(visit) as room:
        require_skill(skill)
        require_gathering(room)
        add_seat(room, "", "", skill)


def clear_seat(visit: Visit, colour: str) -> None:
    """Those who sat there stay in the room, and may sit down again."""
    with changing_as_host(visit) as room:
        require_gathering(room)
        drop_seat(room, colour)


def drop_seat(room: Room, colour: str) -> None:
    del room.stored_seats[seat_number(room, colour)]
    room.devices.filter(lent_colour=colour).update(lent_colour="")
    for device in room.devices.all():
        if colour in device.colours:
            device.colours.remove(colour)
            device.save(update_fields=["colours"])


def require_gathering(room: Room) -> None:
    if room.match is not None:
        raise Refusal("stale", say("The game has already started."))


def _sit(room: Room, name: str, colour: str, with_colour: str, team: str = "") -> str:
    return _join_team(room, with_colour, name) if with_colour else add_seat(room, colour, name, team=team).colour


def _add_to_hosts_screen(room: Room, device: Device, name: str, colour: str = "", with_colour: str = "") -> None:
    if room.match and not takes_latecomers(room):
        raise Refusal("stale", say("No more sides can join this game."))
    taken = _seat_latecomer(room, name) if room.match else _sit(room, name, colour, with_colour)
    device.colours = sorted({*device.colours, taken})


def _seat_to_return_to(room: Room, device: Device, name: str, wanted: str) -> str:
    """The colour of a guest's own seat, if a bot has been playing it or, between games, anyone else."""
    if device.colours:
        return ""
    for seat in room.seats:
        if not is_among(name, seat.people) or (wanted and not is_among(wanted, (seat.colour, seat.title))):
            continue
        if seat.colour == device.lent_colour and (seat.skill or room.match is None):
            return seat.colour
        # A new phone may be anybody's, so during a game it is for the host to say.
        if seat.skill and room.match is None and room.devices.filter(lent_colour=seat.colour).exists():
            return seat.colour
    return ""


def _arrive_late(room: Room, device: Device, with_colour: str, team: str) -> None:
    """Whoever shares a seat sees its secrets, so only the host lets a guest into one that is being played."""
    if with_colour:
        seat_number(room, with_colour)
    wanted = with_colour or _colour_of(room, team or device.name)
    if not wanted and takes_latecomers(room):
        device.colours, device.lent_colour = [_seat_latecomer(room, device.name, team)], ""
        handing_over.settle_request(room, device)
    else:
        handing_over.request_seat(room, device, wanted or device.lent_colour)


def _seat_latecomer(room: Room, name: str, team: str = "") -> str:
    match, seat = matches.current(room), add_seat(room, "", name, team=team)
    match.sides.append({"name": seat.title, "colour": seat.colour})
    match.save(update_fields=["sides"])
    game = matches.resume(match)
    matches.store(room, game, "join", None, game.add_seat())
    return seat.colour


def _new_device(room: Room, cookie: str) -> Device:
    most = MAX_DEVICES * math.ceil(game_of(room).seats[1] / 50)
    if room.devices.count() >= most:
        raise Refusal("room_full", say("This room is full: it takes {most} devices. You can still watch.", most=most))
    return Device.objects.create(room=room, token=token_of(cookie))


def _known_as(seats: list[Seat], name: str) -> Seat | None:
    """A team with a name of its own goes by that alone, so two teams may each have an Ann."""
    return next((s for s in seats if is_among(name, [s.team] if s.team else [*s.people, s.title])), None)


def _colour_of(room: Room, name: str) -> str:
    seat = _known_as(room.seats, name) if name else None
    return seat.colour if seat else ""


def _name_taken(name: str) -> Refusal:
    sentence = say("Someone here is already called {name}. Add an initial, or try a nickname.", name=name)
    return Refusal("name_taken", sentence)


def _join_team(room: Room, colour: str, name: str) -> str:
    seats = room.seats
    seat = seats[seat_number(room, colour)]
    if seat.skill:
        raise Refusal("colour_taken", say("{name} is a bot, and plays alone. Choose another colour.", name=seat.name))
    if is_among(name, seat.people) or (not seat.team and _known_as(seats, name)):
        raise _name_taken(name)
    seat.mates.append(name)
    room.seats = seats
    return colour


def _vacate(room: Room, device: Device) -> None:
    """A seat stays for as long as some other device holds it."""
    if not device.colours:
        return
    others = {c for colours in room.devices.exclude(pk=device.pk).values_list("colours", flat=True) for c in colours}
    seats = [seat for seat in room.seats if seat.colour in others or seat.colour not in device.colours]
    for seat in seats:
        if seat.colour in device.colours and seat.mates:
            seat.name, *seat.mates = (name for name in seat.people if name != device.name)
    room.devices.filter(lent_colour__in=set(device.colours) - others).update(lent_colour="")
    room.seats, device.colours = seats, []

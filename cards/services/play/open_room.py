"""Open a room on a deck."""

import secrets
from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.engine.faults import refuse_errors
from cards.games.definition import Definition
from cards.language import later, say
from cards.models.decks import Deck
from cards.models.play import Device, Room, Seat
from cards.refusal import Refusal
from cards.services.decks.find_deck import deck_named
from cards.services.decks.take_snapshot import take_snapshot
from cards.services.play import matches, rooms, seating
from cards.services.play.choices import Choices
from cards.services.rate_limit import Limit

OPENINGS = Limit("open", 60, 10, later("Too many new games from your address."))


def open_deck(slug: str, *, closed_too: bool = False) -> Deck:
    deck = deck_named(slug)
    if deck is None or not (deck.open_for_play or closed_too):
        raise Refusal(
            "no_such_deck", say("That deck is not open for play. An editor can open it in the deck's settings.")
        )
    return deck


def open_room(
    deck: Deck, game: Definition, choices: Choices, seats: Sequence[Seat] | None, cookie: str, address: str
) -> Room:
    """With seats, the game starts at once on the host's screen. With None, the room waits for guests."""
    OPENINGS.spend(address)
    taken = take_snapshot(deck)
    refuse_errors(game.rulebook.faults(taken.spec))
    now = timezone.now()
    room = Room(deck=deck, game=game.name, snapshot_id=taken.hash, choices=choices.to_json())
    room.active, room.expires = now, now + rooms.EMPTY_LIFE
    for seat in seats or ():
        seating.add_seat(room, seat.colour, seat.name, seat.skill)
    with transaction.atomic():
        _save_under_a_free_code(room)
        held = [seat.colour for seat in room.seats if not seat.skill]
        Device.objects.create(room=room, token=rooms.token_of(cookie), name=say("Host"), is_host=True, colours=held)
        if seats is not None:
            matches.begin(room)
            room.expires = now + rooms.LIFE
            room.save()
    return room


def _save_under_a_free_code(room: Room) -> None:
    room.key = secrets.token_hex(16)
    for _ in range(20):
        room.code = "".join(secrets.choice(rooms.CODE_LETTERS) for _ in range(rooms.CODE_LENGTH))
        try:
            with transaction.atomic():
                return room.save()
        except IntegrityError:
            continue
    raise Refusal("no_free_code", say("This server has too many rooms just now. Try again later."))

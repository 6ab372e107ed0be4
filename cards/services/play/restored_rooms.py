"""Let the games that a restore has brought back go on, on screens that were open all along."""

import secrets
from datetime import datetime

from django.db import transaction

from cards.models.play import Room
from cards.services.play.outages import PULSE


def resume_rooms(backed_up: datetime) -> None:
    """Each clock goes on from where it stood in the backup.

    A screen waits for a higher version than the one it shows, and its room's is now lower. With a new key, its poll
    finds nothing, and it loads the page again.
    """
    with transaction.atomic():
        for pk in list(Room.objects.values_list("pk", flat=True)):
            Room.objects.filter(pk=pk).update(key=secrets.token_hex(16))
    PULSE.stopped_at(backed_up.timestamp())

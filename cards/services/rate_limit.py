"""Limits on how often one address may do something, kept in the database so that every process shares them."""

import ipaddress
import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from cards.language import say, say_count
from cards.models.play import Allowance
from cards.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    most: int
    minutes: int
    #: The refusal's first sentence, marked with `later`.
    sentence: str

    def check(self, address: str) -> None:
        """Refuse if the allowance is spent, without using any."""
        spent = Allowance.objects.filter(pk=self._key(address), used__gte=self.most, renews__gt=timezone.now())
        if renews := spent.values_list("renews", flat=True).first():
            raise self._refusal(renews)

    def spend(self, address: str) -> None:
        """Use one, or refuse."""
        key, now = self._key(address), timezone.now()
        renews = now + timedelta(minutes=self.minutes)
        Allowance.objects.bulk_create([Allowance(key=key, renews=renews)], ignore_conflicts=True)
        Allowance.objects.filter(pk=key, renews__lte=now).update(used=0, renews=renews)
        if not Allowance.objects.filter(pk=key, used__lt=self.most).update(used=F("used") + 1):
            self.check(address)

    def _key(self, address: str) -> str:
        return f"{self.name} {household(address) or address[:60]}"

    def _refusal(self, renews: datetime) -> Refusal:
        minutes = max(1, math.ceil((renews - timezone.now()).total_seconds() / 60))
        wait = say_count(minutes, "Wait {n} minute, then try again.", "Wait {n} minutes, then try again.")
        return Refusal("too_often", f"{say(self.sentence)} {wait}")


def household(address: str) -> str | None:
    """The address by which a visitor is counted. None if it is no address."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return None
    if isinstance(parsed, ipaddress.IPv6Address):
        # One household has a whole /64 to choose from.
        return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))
    return str(parsed)


def household_of_request(request: HttpRequest) -> str | None:
    """For the lock-out after wrong passwords."""
    return household(request.META.get("REMOTE_ADDR", ""))


def delete_old_allowances(now: datetime) -> int:
    return Allowance.objects.filter(renews__lte=now).delete()[0]

"""The address at which guests can reach a room, and its QR code."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from cards.language import say
from cards.models.play import Room
from cards.play.visitor import address_of
from cards.services.roles import Role, role_of
from cards.services.server.phones import PHONES, open_addresses


@dataclass(frozen=True, slots=True)
class Invitation:
    #: Empty when no other device can reach this server.
    origin: str
    #: Every origin that the host may choose, with what it is.
    origins: dict[str, str]
    room: Room
    #: Whether the visitor can let phones join, and stop that.
    may_switch: bool

    @property
    def on_lan(self) -> bool:
        return bool(settings.LAN)

    @property
    def is_switched_on(self) -> bool:
        return bool(PHONES.is_on and open_addresses())

    @property
    def link(self) -> str:
        return self.origin + self.room.get_absolute_url()

    @property
    def typed(self) -> str:
        """What to type where there is no camera."""
        return f"{self.origin.removeprefix('http://').removeprefix('https://')}/play"

    @property
    def typed_link(self) -> SafeString:
        return format_html('<a href="{}"><b>{}</b></a>', self.link, self.typed)

    @property
    def qr(self) -> SafeString:
        return _qr(self.link)


def invitation(request: HttpRequest, room: Room) -> Invitation:
    known = origins(request)
    origin = room.address if room.address in known else next(iter(known), "")
    return Invitation(origin, known, room, may_switch_phones(request))


def may_switch_phones(request: HttpRequest) -> bool:
    return PHONES.can_switch and role_of(request.user) >= Role.OWNER


def origins(request: HttpRequest) -> dict[str, str]:
    """The likeliest first. A visitor from the internet is not told of the machine's own network."""
    found = {url: say("the public address") for url in (settings.PUBLIC_URL, settings.STUDIO_URL) if url}
    if not (found and _is_distant(request)):
        asked_for = split_domain_port(request.get_host())[0]
        for address, name in sorted(open_addresses(), key=lambda pair: pair[0] != asked_for):
            found[f"http://{address}:{request.get_port()}"] = name
    return found


def _is_distant(request: HttpRequest) -> bool:
    try:
        return ipaddress.ip_address(address_of(request)).is_global
    except ValueError:
        return True


@lru_cache(maxsize=128)
def _qr(link: str) -> SafeString:
    return mark_safe(segno.make_qr(link, error="m").svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))

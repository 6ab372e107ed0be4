"""Letting phones join: `serve` listens on this computer's network addresses too, until an owner stops it.

Nothing of it is stored, so the next start is closed. An address that the computer gets later, on another Wi-Fi, is not
listened on until an owner asks again.
"""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest

from cards.language import say
from cards.refusal import Refusal
from cards.services.server import network

#: In the environment of a request that came in at one of these addresses.
BY_NETWORK = "cardstudio.by_network"


@dataclass
class Phones:
    #: The web server's: it listens on just these addresses, or on as many as it can, and gives those.
    listen_on: Callable[[Sequence[str]], list[str]] | None = None
    listening: list[str] = field(default_factory=list)
    #: Otherwise only play and guests' links answer there.
    studio_too: bool = False
    #: Whether another device has got through since it was turned on.
    has_arrived: bool = False
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def can_switch(self) -> bool:
        """Not with `--lan`, which is always open, nor on a club's server or under another web server."""
        return self.listen_on is not None

    @property
    def is_on(self) -> bool:
        return bool(self.listening)

    def turn_on(self, *, studio_too: bool | None = None) -> None:
        with self._lock:
            if self.listen_on is None:
                raise Refusal("not_offered", say("Whoever runs this server decides who can reach it."))
            if not (addresses := [address for address, _ in network.network_addresses()]):
                raise Refusal("no_network", say("This computer is on no network. Connect it to the Wi-Fi first."))
            self._set(self.listen_on(addresses))
            if not self.listening:
                message = say("Another program has taken this port on the network. Close that one, and try again.")
                raise Refusal("port_in_use", message)
            if studio_too is not None:
                self.studio_too = studio_too

    def turn_off(self) -> None:
        with self._lock:
            self._set(self.listen_on([]) if self.listen_on else [])

    def is_first_arrival(self, request: HttpRequest) -> bool:
        """This computer's own browser, trying the address, is no phone."""
        if self.has_arrived or not self.listening or BY_NETWORK not in request.META:
            return False
        self.has_arrived = request.META.get("REMOTE_ADDR") not in self.listening
        return self.has_arrived

    def keeps_from_studio(self, request: HttpRequest) -> bool:
        return BY_NETWORK in request.META and not self.studio_too

    def _set(self, listening: list[str]) -> None:
        settings.ALLOWED_HOSTS = [host for host in settings.ALLOWED_HOSTS if host not in self.listening] + listening
        self.listening = listening
        if not listening:
            self.studio_too = self.has_arrived = False


PHONES = Phones()


def open_addresses(*, for_studio: bool = False) -> list[tuple[str, str]]:
    """Where another device on this computer's network is answered, as `network_addresses` gives them."""
    if settings.LAN:
        return network.network_addresses()
    if not PHONES.is_on or (for_studio and not PHONES.studio_too):
        return []
    return [pair for pair in network.network_addresses() if pair[0] in PHONES.listening]

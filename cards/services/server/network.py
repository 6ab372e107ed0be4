"""The addresses at which this computer can be reached on its own networks."""

import re

import ifaddr

#: Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vnic|vbox|lx[cd]|cni|podman|u?tun|tap|wg|ppp|ipsec|zt|ham|feth|ap\d)"
    r"|virtual|vpn|wsl|hyper-v|vmware|parallels|tailscale|zerotier|wireguard|wintun|hamachi|tunnel|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def network_addresses() -> list[tuple[str, str]]:
    """Each IPv4 address with its interface's name, the likeliest for a phone first. Nothing is sent to find out."""
    found = [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=lambda pair: _unlikeliness(*pair))


def _unlikeliness(address: str, name: str) -> tuple[bool, bool, bool]:
    return bool(_VIRTUAL.search(name)), not _WIFI.search(name), not address.startswith("192.168.")

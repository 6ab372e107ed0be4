"""Let phones join, on the real web server. A second address of the loopback stands in for the Wi-Fi's."""

import socket
import threading
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from django.core.wsgi import get_wsgi_application
from waitress.wasyncore import close_all

from cards.management.network_listeners import NetworkListeners
from cards.management.web_server import web_server
from cards.models.play import Room
from cards.services.server import network
from cards.services.server.phones import PHONES
from tests.balance.decks import stored_deck
from tests.studio import wait_for

WIFI, OTHER_WIFI = "127.0.0.2", "127.0.0.3"


@pytest.fixture
def port(transactional_db, settings, monkeypatch):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS]
    listener = socket.create_server(("127.0.0.1", 0))
    server, port = web_server(get_wsgi_application(), listener, threads=1), listener.getsockname()[1]
    monkeypatch.setattr(PHONES, "listen_on", NetworkListeners(server, port))
    monkeypatch.setattr(network, "network_addresses", lambda: [(WIFI, "wlan0")])
    (loop := threading.Thread(target=server.run, daemon=True)).start()
    yield port
    PHONES.turn_off()
    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(lambda: close_all(server._map))
    loop.join()


def status(phone, path, **headers):
    try:
        phone.request("GET", path, headers=headers)
        answer = phone.getresponse()
    except OSError:
        phone.close()
        return None
    answer.read()
    return answer.status


def test_phones_reach_play_and_the_studio_only_while_an_owner_lets_them(port, owner, editor, client_of):
    olive, phone = client_of(owner), HTTPConnection(WIFI, port)
    assert client_of(editor).post("/admin/phones/", {"do": "on"}).status_code == 403
    assert status(phone, "/play/") is None
    assert "phones-bar" not in olive.get("/admin/").text

    olive.post("/admin/phones/", {"do": "on"})
    page = olive.post("/admin/phones/", {"do": "on"}, follow=True).text
    assert f"http://{WIFI}:80/play/" in page
    assert status(HTTPConnection(WIFI, port, source_address=(WIFI, 0)), "/play/") == 200
    assert "No phone has got through yet." in client_of(editor).get("/admin/cards/question/").text
    assert [status(phone, path) for path in ("/play/", "/admin/login/", "/health/")] == [200, 404, 404]
    assert status(phone, "/admin/login/", Host="localhost") == 404
    assert olive.get("/admin/phones/arrival/").json() == {"on": True, "arrived": True}

    olive.post("/admin/phones/", {"do": "studio_on"})
    assert status(phone, "/admin/login/") == 200
    assert (
        f"http://{WIFI}:80/admin/join/"
        in olive.post("/admin/people/", {"role": 1}, SERVER_NAME="localhost", follow=True).text
    )

    assert olive.post("/admin/phones/", {"do": "off", "back": "//elsewhere.example/"}).url == "/admin/phones/"
    assert wait_for(lambda: status(phone, "/play/") is None)
    assert status(phone, "/play/") is None
    olive.post("/admin/phones/", {"do": "on"})
    assert [status(phone, path) for path in ("/play/", "/admin/login/")] == [200, 404]


def test_the_lobby_has_the_button_and_follows_the_network(port, owner, client_of, client, monkeypatch):
    olive, deck = client_of(owner), stored_deck(each=12)
    assert "Let phones join" in olive.post(f"/admin/decks/{deck.slug}/collect/", {"do": "make"}, follow=True).text
    lobby = olive.post(f"/play/new/{deck.slug}/", {"where": "phones"}).url
    assert client.post(lobby, {"do": "phones_on"}).status_code == 403

    assert f"{WIFI}:80/play" in olive.post(lobby, {"do": "phones_on"}, follow=True).text
    before = Room.objects.get().version
    assert status(HTTPConnection(WIFI, port), "/play/") == 200
    assert Room.objects.get().version > before
    assert "A phone has got through." in olive.get(lobby).text

    monkeypatch.setattr(network, "network_addresses", lambda: [(OTHER_WIFI, "wlan0")])
    assert status(HTTPConnection(OTHER_WIFI, port), "/play/") is None
    assert "Let phones join" in olive.get(lobby).text
    with socket.create_server((OTHER_WIFI, port)):
        assert "Another program has taken this port" in olive.post(lobby, {"do": "phones_on"}).text
    monkeypatch.setattr(network, "network_addresses", list)
    assert "on no network" in olive.post(lobby, {"do": "phones_on"}).text


@pytest.mark.parametrize(
    "names",
    [
        ["en0", "en7", "bridge100"],
        ["wlp3s0", "enp0s31f6", "virbr0"],
        [
            "Intel(R) Wi-Fi 6 AX201 160MHz",
            "Realtek PCIe GbE",
            "Microsoft Wi-Fi Direct Virtual Adapter",
        ],
    ],
)
def test_the_real_wifi_comes_first_whatever_its_address(monkeypatch, names):
    addresses = zip(names, ["10.0.0.5", "192.168.0.9", "192.168.64.1"], strict=True)
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters[::-1])
    assert [name for _, name in network.network_addresses()] == names

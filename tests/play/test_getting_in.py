import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
import segno
from django.utils import timezone

from cards.models.play import Allowance, Device, Match, Room, Step
from cards.refusal import Refusal
from cards.services.play import open_room, rooms, seating
from cards.services.rate_limit import Limit
from cards.services.server import network
from tests.play import guests
from tests.play.guests import Guest, gather


@pytest.fixture
def host(quiz):
    return Guest().start("quiz", where="phones")


def titles(host):
    return [(seat.colour, seat.title) for seat in host.room.seats]


def test_only_decks_open_for_play_are_listed_or_can_be_started(quiz):
    hidden = guests.quiz(1, "surprise", question="Whose birthday is it?")
    guest = Guest()
    action, values, _ = guest.open("/play/new/surprise/").forms[0]
    hidden.open_for_play = False
    hidden.save()
    assert "Quiz" in guest.open("/play/").text
    assert "surprise" not in guest.page.html.lower()
    assert guest.post(action, **values).status == guest.open("/play/new/surprise/board.svg").status == 404
    assert guest.open("/play/new/quiz/board.svg").status == 200
    assert not Room.objects.exists()


def test_someone_of_the_studio_may_play_a_deck_that_is_not_open_yet(quiz, writer):
    quiz.open_for_play = False
    quiz.save()
    guest = Guest()
    guest.client.force_login(writer, backend="django.contrib.auth.backends.ModelBackend")
    assert guest.start("quiz").page.moves == ["throw"]


def test_people_play_under_the_names_on_their_pawns_unless_they_type_others(quiz):
    quiz.player_1, quiz.player_2, quiz.player_3, quiz.player_4 = "Jürgen", "Oma", "Zoë", "Björn"
    quiz.save()
    guest = Guest()
    action, values, _ = guest.open("/play/new/quiz/").forms[0]
    guest.post(action, **values | {"blue_name": "Käthe", "yellow": "nobody"})
    seats = [(seat.colour, seat.name) for seat in Room.objects.get().seats]
    assert seats == [("red", "Jürgen"), ("blue", "Käthe"), ("green", "Björn")]


def test_a_code_is_found_however_it_is_typed(host):
    guest = Guest()
    guest.open(f"/play/?code= {host.code[:2].lower()} {host.code[2:]}")
    assert guest.url == host.url


@pytest.mark.parametrize("url", ["/play/?code=AAAAA", "/play/?code=%00<b>", "/play/AAAAA/", "/play/AAAAA/tv/"])
def test_a_wrong_code_gets_a_sentence_and_the_box_to_try_again(db, url):
    page = Guest().open(url)
    assert page.status == 404
    assert page.notice.startswith("There is no room")
    assert 'name="code"' in page.html


def test_phones_teams_a_shared_screen_and_bots_mix(host):
    ann = Guest().join(host, "Ann", colour="green")
    amy = Guest().join(host, "Amy", colour="team-green")
    host.post(do="join", name="Gran")
    host.post(do="join", name="Gramps")
    host.post(do="add_bot", skill="hard")
    assert titles(host) == [("red", "Gran"), ("blue", "Gramps"), ("yellow", "Sparky"), ("green", "Team Ann")]
    host.as_host("choose", opener="green", answering="typed", timer="30")
    host.post(do="start")
    assert (host.page.moves, ann.open().moves, amy.open().moves) == ([], ["throw"], ["throw"])
    assert (host.game.bots, host.game.answering, host.room.seats[2].skill) == ({2}, "typed", "hard")


def test_a_guest_may_change_seats_and_a_team_outlives_its_founder(host):
    ann = Guest().join(host, "Nan")
    ann.press("do", "join", name="Ann")
    Guest().join(host, "Amy", colour="team-red")
    assert titles(host) == [("red", "Team Ann")]
    ann.press("do", "join", colour="orange")
    assert titles(host) == [("red", "Amy"), ("orange", "Ann")]
    ann.press("do", "stand_up")
    assert titles(host) == [("red", "Amy")]


def test_someone_removed_from_the_lobby_can_sit_down_again(host):
    ann = Guest().join(host, "Ann")
    host.post(do="clear_seat", colour="red")
    assert titles(host) == []
    ann.open()
    ann.press("do", "join")
    assert titles(host) == [("red", "Ann")]


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        ({"name": "x" * 21}, "A name has at most 20 characters, and this has 21."),
        ({"name": " \u202e\x00"}, "Type your name first."),
        ({"name": "ann"}, "Someone here is already called ann. Add an initial, or try a nickname."),
        ({"name": "Bob", "colour": "red"}, "Red has been taken. Choose another."),
        ({"name": "Bob", "colour": "puce"}, "That colour is not in this game. Choose another."),
        ({"name": "Bob", "colour": "team-green"}, "That seat is not at this table."),
    ],
)
def test_a_bad_join_gets_a_sentence_and_changes_nothing(host, values, sentence):
    Guest().join(host, "Ann")
    version, guest = host.room.version, Guest()
    guest.open(host.url)
    page = guest.post(do="join", **values)
    assert (page.status, page.notice) == (400, sentence)
    assert (titles(host), Device.objects.count(), host.room.version) == ([("red", "Ann")], 2, version)


def test_a_full_room_says_so_and_can_still_be_watched(host, monkeypatch):
    for _ in range(6):
        host.post(do="add_bot", skill="easy")
    assert Guest().join(host, "Ann").page.notice == "All 6 seats are taken. Join a team, or stay and watch."
    monkeypatch.setattr(seating, "MAX_DEVICES", 1)
    late = Guest().join(host, "Ann")
    assert late.page.notice.startswith("This room is full")
    host.post(do="start")
    assert "The game began." in late.open().text


@pytest.mark.parametrize(
    "do", ["start", "add_bot", "clear_seat", "choose", "gather", "hand_over", "make_host", "remove", "correct"]
)
def test_only_the_host_has_the_hosts_tools(host, do):
    ann = Guest().join(host, "Ann")
    page = ann.post(do=do, colour="red", skill="easy", to="easy", device=Device.objects.last().pk, value=1)
    assert (page.status, page.notice) == (403, "Only the host can do that.")


def test_a_seat_in_one_room_is_nothing_in_another(quiz):
    _, ann, _ = gather("quiz", "Ann", "Bob")
    other = Guest().start("quiz")
    assert ann.post(other.url, version=1, move="throw").status == 403
    assert other.as_host("hand_over", colour="red", to=Device.objects.get(name="Ann").pk).status == 400


def test_names_and_typed_answers_stay_text(quiz):
    name = '<img src=x>"{{7*7}}'
    host, ann, _ = gather("quiz", name, "Bob", answering="typed")
    guests.to_question(ann)
    ann.move("answer", said="</p><script>alert(1)</script>")
    for page in ("host/", "tv/", "replay/1/?step=9"):
        assert name in host.open(f"/play/{host.code}/{page}").text
    assert "</p><script>alert(1)</script>" in ann.page.text
    assert not any(tag in html for html in host.responses + ann.responses for tag in ("<img src=x", "<script>alert"))


def test_guessing_codes_is_limited_for_that_address_but_not_for_those_already_in(host):
    guesser = Guest()
    statuses = [guesser.open("/play/?code=AAAAA").status for _ in range(rooms.GUESSES.most + 1)]
    assert statuses == [404] * rooms.GUESSES.most + [429]
    assert guesser.open(host.url).notice.startswith("Too many wrong room codes from your address. Wait 10 minutes")
    assert host.open().status == Guest("192.0.2.7").open(host.url).status == 200
    Allowance.objects.update(renews=timezone.now())
    assert guesser.open(host.url).status == 200


def test_opening_rooms_is_limited(host):
    Allowance.objects.update(used=open_room.OPENINGS.most - 1)
    assert [Guest().start("quiz").page.status for _ in range(2)] == [200, 429]
    assert Room.objects.count() == 2


def test_one_household_on_ipv6_shares_an_allowance(db):
    limit = Limit("test", 1, 1, "Too many tries.")
    limit.spend("2001:db8::1")
    limit.spend("2001:db8:0:1::1")
    with pytest.raises(Refusal, match="Too many tries"):
        limit.spend("2001:db8::2")


def test_abandoned_rooms_expire_and_a_game_can_be_resumed_weeks_later(host):
    player = Guest().start("quiz")
    assert rooms.delete_expired_rooms(timezone.now() + timedelta(days=1)) == 0
    assert rooms.delete_expired_rooms(timezone.now() + timedelta(days=89)) == 1
    assert host.open().status == 404
    home = player.url
    assert f'href="{home}"' in player.open("/play/").html
    assert player.open(home).moves == ["throw"]
    assert int(player.client.cookies["cardstudio_device"]["max-age"]) > 90 * 24 * 3600
    assert rooms.delete_expired_rooms(timezone.now() + timedelta(days=91)) == 1
    assert not (Match.objects.exists() or Step.objects.exists() or Device.objects.exists())


@pytest.fixture
def lan(settings, monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "eth0": "10.0.0.5"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    settings.LAN = True


def shows_qr_of(page, link):
    (drawn,) = re.findall(r' d="([^"]+)"', segno.make_qr(link, error="m").svg_inline(border=3))
    return drawn in page.html


def test_until_phones_may_join_there_is_no_qr_code(host):
    assert "Phones cannot reach this computer yet." in host.page.text
    assert 'class="qr"' not in host.page.html


def test_under_lan_the_qr_holds_the_likeliest_address_and_the_host_may_pick_another(lan, host):
    assert shows_qr_of(host.page, f"http://192.168.1.20:80{host.url}")
    assert re.findall(r'<option value="http://([\d.]+)', host.page.html) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
    assert "firewall" in host.page.text
    assert "Guest Wi-Fi" in host.page.text
    assert shows_qr_of(host.press("do", "invite_at", address="http://10.0.0.5:80"), f"http://10.0.0.5:80{host.url}")
    assert host.press("do", "invite_at", address="http://example.org").status == 400


def test_invitations_use_the_public_address_and_tell_a_distant_host_nothing_of_the_network(lan, quiz, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    near, far = (Guest(address).start("quiz", where="phones") for address in ("192.168.1.9", "1.2.3.4"))
    assert all(shows_qr_of(host.page, f"https://games.example.org{host.url}") for host in (near, far))
    assert ("192.168.1.20" in near.page.html, "192.168.1.20" in far.page.html) == (True, False)

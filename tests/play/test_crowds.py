"""Rooms of many sides, played as Quiz night."""

import re

import pytest

from cards.models.play import CROWD, Device, Step
from cards.play.screen.sides import side_of
from tests.play.guests import Guest, make_due


@pytest.fixture
def host(quiz):
    return Guest().start("quiz", game="quiz", where="phones", timer="60")


def fill(host, count):
    host.post(do="add_sides", names="\n".join(f"Table {n}" for n in range(count)))


def titles(host):
    return [seat.title for seat in host.room.seats]


def poll(guest):
    return guest.client.get(re.search(r'data-poll="([^"]+)"', guest.page.html)[1]).text.split()


def woken(**screens):
    """Those that would fetch their screen, as each then does."""
    shown = {name: int(re.search(r'data-version="(\d+)"', each.page.html)[1]) for name, each in screens.items()}
    found = [name for name, screen in screens.items() if int(poll(screen)[0]) > shown[name]]
    for name in found:
        screens[name].open()
    return found


def test_a_join_or_an_answer_wakes_only_the_tv_the_host_and_that_sides_phones(host):
    fill(host, CROWD)
    ann, bob, tv, onlooker = Guest().join(host, "Ann", team="Owls"), Guest().join(host, "Bob"), Guest(), Guest()
    tv.open(f"{host.url}tv/")
    onlooker.open(host.url)
    screens = {"host": host, "tv": tv, "ann": ann, "bob": bob, "onlooker": onlooker}
    woken(**screens)
    amy = Guest().join(host, "Amy", team="owls")
    assert woken(**screens) == ["host", "tv", "ann"] and "Owls : Ann, Amy" in ann.page.text

    screens["amy"] = amy
    host.press("do", "start")
    host.move("next")
    assert woken(**screens) == ["tv", "ann", "bob", "onlooker", "amy"]
    amy.move("answer", said="Mahogany")
    late = Guest().join(host, "Cat")
    assert woken(**screens) == ["host", "tv", "ann"]
    assert "Mahogany" in ann.page.html and "Mahogany" not in bob.open().html + tv.page.html
    assert [bob.move("answer", said="Oak").status, late.move("answer", said="Elm").status] == [200, 200]
    assert list(Step.objects.order_by("version").values_list("quiet", flat=True)) == [False] * 2 + [True] * 4

    make_due(host)
    assert ["due" in poll(screen) for screen in (tv, bob)] == [True, False]
    make_due(host, 3)
    assert "due" in poll(bob)
    tv.post(do="tick")
    assert woken(**screens) == ["host", "ann", "bob", "onlooker", "amy"]
    replay = tv.open(f"{host.url}replay/1/?step=99")
    assert (replay.status, "Step 3 of 3" in replay.text) == (200, True)


def test_a_change_for_all_is_not_hidden_by_a_quiet_one_after_it(host):
    fill(host, CROWD)
    ann, bob = Guest().join(host, "Ann"), Guest().join(host, "Bob")
    host.post(do="start")
    ann.open()
    host.move("next")
    bob.open()
    bob.move("answer", said="Oak")
    assert woken(ann=ann) == ["ann"] and "answer" in ann.page.moves


def test_200_sides_fit_light_pages_and_the_next_is_told_that_it_is_full(host):
    fill(host, 199)
    ann = Guest().join(host, "Ann")
    assert Guest().join(host, "Bob").page.notice.startswith("All 200 seats are taken")
    assert Guest().join(host, "Bob", team="Ann").page.status == 200
    pages = [host.open(), ann.open()]
    assert "200 sides are playing" in host.page.text and "Table 7" not in ann.page.text
    host.post(do="start")
    pages += [host.move("next"), ann.open(), host.open(f"{host.url}host/")]
    assert max(len(page.html.encode()) for page in pages) < 90_000

    assert str(host.room.match) == "Quiz: Table 0, Table 1, Table 2, 197 others"

    last = host.room.seats[-1].colour
    host.page = host._read(host.client.get(f"{host.url}?side={last}"))
    assert "Played by: Ann, Bob." in host.press("do", "correct", value=3).text
    assert host.game.scores[-2:] == [0, 3]


def test_the_first_36_pieces_all_differ_whatever_their_names(host):
    fill(host, 36)
    assert len({side_of("A", seat.colour).piece for seat in host.room.seats}) == 36


def test_teams_go_by_their_own_names_and_each_may_have_an_ann(host):
    for name, team in (("Ann", "Owls"), ("Ann", "Larks"), ("Amy", " OWLS ")):
        Guest().join(host, name, team=team)
    assert [(seat.title, seat.people) for seat in host.room.seats] == [("Owls", ["Ann", "Amy"]), ("Larks", ["Ann"])]
    for name, team in (("Amy", "Owls"), ("Larks", "")):
        assert "already called" in Guest().join(host, name, team=team).page.notice


def test_a_list_of_sides_is_added_whole_or_not_at_all_and_also_late(host):
    page = host.post(do="add_sides", names="Owls\n\nLarks\r\nowls")
    assert (page.status, titles(host)) == (400, []) and "Larks" in page.text
    host.post(do="add_sides", names="Owls")
    host.post(do="start")
    host.as_host("add_sides", names="Larks\nWrens")
    assert (titles(host), host.game.scores) == (["Owls", "Larks", "Wrens"], [0, 0, 0])


def test_a_late_phone_sees_a_teams_sealed_answer_only_once_the_host_lets_it_in(host):
    ann, _ = Guest().join(host, "Ann", team="Owls"), Guest().join(host, "Bob")
    host.post(do="start")
    host.move("next")
    ann.open()
    ann.move("answer", said="Mahogany")
    amy = Guest().join(host, "Amy", team="Owls")
    assert "Owls is already playing" in amy.page.text and "Mahogany" not in amy.page.html
    assert "Amy would like a seat." in host.open().text
    host.press("do", "team_up")
    assert "Mahogany" in amy.open().html and Device.objects.get(name="Amy").colours == ["red"]

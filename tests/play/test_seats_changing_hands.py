"""What a host and a guest do about seats, scores and games, once play has begun."""

import re

import pytest

from cards.models.play import Device, Step
from cards.services.play.names import is_among, player_name
from cards.services.play.rooms import game_of
from tests.play.guests import Guest, gather, rig, to_question
from tests.pseudo_language import page_words, pseudo_language, unmarked  # noqa: F401


@pytest.fixture
def team(quiz):
    """A host, Ann and Amy in one team whose move it is, and Bob."""
    host = Guest().start("quiz", where="phones", opener="red")
    guests = Guest().join(host, "Ann"), Guest().join(host, "Amy", colour="team-red"), Guest().join(host, "Bob")
    host.post(do="start")
    return host, *guests


def may_move(*guests):
    return ["throw" in guest.open().moves for guest in guests]


def device(name):
    return Device.objects.filter(name=name).latest("pk").pk


def tools(host):
    host.open(f"/play/{host.code}/host/")
    return host


def test_add_to_the_team_with_its_default_choice_throws_nobody_out(team):
    host, ann, amy, _ = team
    page = tools(host).press("do", "team_up")
    assert (page.status, host.game.bots, may_move(ann, amy)) == (400, set(), [True, True])
    assert "A bot cannot join a team" in page.notice


@pytest.mark.parametrize("stand_in", ["hard", "Cat"])
def test_a_teams_seat_goes_back_to_the_whole_team(team, stand_in):
    host, ann, amy, _ = team
    cat = Guest().join(host, "Cat")
    host.as_host("hand_over", colour="red", to=device("Cat") if stand_in == "Cat" else stand_in)
    assert may_move(ann, amy, cat) == [False, False, stand_in == "Cat"]
    assert "Give it back to Ann and Amy" in tools(host).page.text
    host.press("do", "hand_back")
    assert (may_move(ann, amy, cat), host.game.bots) == ([True, True, False], set())


def test_a_new_phone_replaces_its_owners_old_one_and_leaves_the_teammate(team):
    host, ann, amy, _ = team
    new = Guest().join(host, "Amy")
    assert may_move(new) == [False]
    host.open()
    host.press("do", "team_up")
    assert may_move(ann, amy, new) == [True, False, True]


def test_a_guest_whose_seat_a_bot_has_takes_it_back_in_the_game_or_in_the_lobby(team):
    host, ann, amy, bob = team
    host.as_host("hand_over", colour="red", to="easy")
    ann.open()
    ann.press("do", "join")
    assert (may_move(ann, amy), host.game.bots) == ([True, True], set())

    host.as_host("hand_over", colour="blue", to="easy")
    host.as_host("gather")
    bob.open()
    assert "You're in, Bob!" in bob.press("do", "join").text
    assert [(seat.title, seat.skill) for seat in host.room.seats] == [("Team Ann", ""), ("Bob", "")]


def test_between_games_a_guest_gets_their_seat_back_from_whoever_stood_in(team):
    host, _, _, bob = team
    cat = Guest().join(host, "Cat")
    host.as_host("hand_over", colour="blue", to=device("Cat"))
    host.as_host("gather")
    assert "You're in, Bob!" in bob.join(host, "Bob").page.text
    assert "You're in, Cat!" in cat.join(host, "Cat").page.text


def test_the_host_is_told_of_a_latecomer_and_seats_them_in_place_of_a_bot_or_not_now(quiz):
    host = Guest().start("quiz", blue="easy", opener="blue")
    cat, dan = Guest().join(host, "Cat"), Guest().join(host, "Dan")
    assert "The host has been asked for a seat." in cat.page.text
    assert "Cat would like a seat." in host.open().text and "would like" not in dan.open().text
    host.press("do", "team_up")
    host.press("do", "dismiss")
    assert (may_move(cat, dan), host.game.bots, "would like" in host.page.text) == ([True, False], set(), False)
    dan.press("do", "join")
    assert "Dan would like a seat." in host.open().text


def test_correct_with_the_ring_unchanged_leaves_a_year_call_alone_and_a_space_can_be_set(quiz):
    host, ann, _ = gather("quiz", "Ann", "Bob", timer="30")
    to_question(ann, on_jump=True)
    ann.move("reveal")
    rig(ann, lambda game: game.apply("right"))
    before = host.game.to_json(), host.room.due, Step.objects.count()
    action, as_it_came = tools(host).page.form_with("do", "correct")
    assert "nothing has changed" in host.post(action, **as_it_came).text
    assert (host.game.to_json(), host.room.due, Step.objects.count()) == before
    assert host.game.correct(0, "ring", 0) == [] and ann.open().moves == ["yes", "no"]

    host.as_host("correct", colour="red", what="ring", value=1)
    host.post(action, **as_it_came)
    assert host.as_host("correct", colour="red", what="space", value=99).status == 400
    host.as_host("correct", colour="red", what="space", value=2)
    game = host.game
    assert (game.ring[0], game.space[0]) == (1, 2) and "The host moved Ann to another space." in ann.open().text
    events = [event for step in Step.objects.order_by("version") for event in step.events]
    piece = game_of(host.room).rulebook.record.scene_after(events)["seats"][0]
    assert (piece["ring"], piece["space"]) == (1, 2)


def test_every_game_is_listed_and_one_can_be_removed_without_losing_it(quiz):
    guest = Guest()
    codes = [guest.start("quiz").code for _ in range(7)]

    def listed():
        return re.findall(r'<a href="/play/(\w{5})/"', guest.open("/play/").html)

    assert listed() == codes[::-1]
    guest.press("do", "forget")
    assert (guest.url, listed()) == ("/play/", codes[-2::-1])
    assert guest.open(f"/play/{codes[-1]}/").moves == ["throw"] and len(listed()) == 7


def test_the_host_decides_on_a_rematch_and_the_replay_stays(quiz):
    host, ann, _ = gather("quiz", "Ann", "Bob")
    rig(ann, lambda game: game.win(0))
    assert "Rematch" not in ann.page.text
    assert ann.post(do="rematch", version=ann.room.match.version).status == 403
    host.open()
    host.press("do", "rematch")
    home = ann.url
    assert all(f'href="{home}replay/1/"' in ann.open(page).html for page in (home, f"{home}invite/"))


@pytest.mark.parametrize("twin", ["Ro\u200dbin", "Robin\u200c", "Robin\ufe0f", "\u3164Robin", "Ｒobin", "Ro\u200bbin"])
def test_a_name_that_looks_the_same_is_the_same(twin):
    assert is_among(player_name(twin), ["Robin"])


def test_a_joiner_stays_in_an_emoji_and_is_no_name_alone():
    assert [player_name(name) for name in ("👩\u200d🚀", "\u200d\u3164")] == ["👩\u200d🚀", ""]


def test_a_second_robin_is_refused(quiz):
    host = Guest().start("quiz", where="phones")
    Guest().join(host, "Robin")
    assert "already called" in Guest().join(host, "Ro\u200dbin").page.notice


@pytest.mark.parametrize("game", ["trivia", "quiz"])
def test_a_rooms_pages_and_refusals_are_in_its_decks_language(quiz, pseudo_language, game):  # noqa: F811
    type(quiz).objects.update(language=pseudo_language)
    host = Guest().start("quiz", game=game, where="phones")
    ann = Guest().join(host, "Ann")
    Guest().join(host, "Amy", colour="team-red")
    pages = [ann.page, Guest().open(host.url), host.post(do="add_bot", skill="easy"), host.open(f"{ann.url}host/")]
    host.as_host("start")
    pages += [Guest().join(host, "Amy").page, ann.post(do="start"), ann.post(version=0, move="throw")]
    host.as_host("hand_over", colour="red", to="easy")
    pages += [host.open(), tools(host).page, ann.open(), ann.open(f"{ann.url}invite/")]
    assert all(f'<html lang="{pseudo_language}">' in page.html for page in pages)
    own = "Quiz Boxes Ann Amy Bleep Card Studio"
    # The board and the rules are the printed ones, which have their own tests.
    shown = " ".join(page_words(re.sub(r'(?s)<img\b.*?>|<section id="rules".*', "", page.html)) for page in pages)
    assert " ".join(unmarked(shown, own)) == ""
    assert Guest().open("/play/?code=AAAAA").notice.startswith("There is no room")

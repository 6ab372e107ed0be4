"""Situations that break other game servers. Those that need real processes are in test_processes.py."""

import logging
import re
import threading
from datetime import timedelta

import pytest
from django.db import connection

from cards.games.fonz.rules.game import CHAIN_CAP
from cards.models.content import Question
from cards.models.play import Device, Room, Step
from cards.refusal import Refusal
from cards.services.play.make_move import make_move
from cards.services.play.rooms import visit_room
from cards.services.snapshots.spec_cache import OPEN_SPECS
from tests.play import guests
from tests.play.guests import Guest, gather, play_on, rig, seeded, to_question


@pytest.mark.parametrize("answering", ["aloud", "typed", "choice"])
def test_the_answering_side_gets_no_seed_order_answer_or_year_before_its_time(db, caplog, answering):
    caplog.set_level(logging.DEBUG)
    guests.quiz(accepted=["Tigerwood"])
    host, ann, bob = gather("quiz", "Ann", "Bob", answering=answering, without_options="typed")
    to_question(ann, on_jump=True)
    match, asked = ann.room.match, ann.game.in_hand

    def all_that_ann_can_get():
        version = ann.room.match.version
        for page in ("", "tv/", "invite/", "host/", "replay/1/?step=999", "replay/2/"):
            ann.open(f"/play/{ann.code}/{page}")
        ann.url = f"/play/{ann.code}/"
        for bad in ({"move": "bogus"}, {"move": "answer", "said": "x" * 501}, {"do": "undo"}, {"do": "void"}):
            assert ann.post(version=version, **bad).status in (400, 403)
        assert ann.post(version=0, move="throw").status == 409
        part = ann.client.get(ann.url, headers={"X-Showing": "0"}).text
        # Coordinates and tokens are full of digits, so years are looked for in the words alone.
        everything = "\n".join([*ann.responses, part, caplog.text])
        return everything, " ".join(guests.Page(html).text for html in (*ann.responses, part))

    everything, words = all_that_ann_can_get()
    assert asked.text in everything
    unseen = [question.text for question in ann.game.spec.questions if question != asked]
    keys = [match.seed, match.state["dice"], match.state["piles"][0]["key"], asked.id]
    assert [secret for secret in ["Zebrawood", "Tigerwood", *keys, *unseen] if secret in everything] == []
    assert str(asked.year) not in words
    assert asked.answer not in host.open().html
    assert (asked.answer in bob.open().html) == (answering == "aloud")
    assert asked.answer not in bob.open(f"/play/{bob.code}/tv/").html

    bob.open(ann.url)
    bob.move("right") if answering == "aloud" else ann.move("answer", said=asked.answer)
    everything, words = all_that_ann_can_get()
    assert asked.answer in everything
    assert str(asked.year) not in words + bob.open().text
    assert str(asked.year) in ann.move("no").text


def test_no_page_tells_the_order_of_the_fonz_piles(fonz):
    _, ann, _ = gather("fonz", "Ann", "Bob")
    game = ann.game
    held = {game.spec.cards[card].title for player in game.players for card in player.hand}
    shown = ann.open().text + ann.open(f"/play/{ann.code}/replay/1/").text
    assert {card.title for card in game.spec.cards if card.title in shown} == held


@pytest.mark.django_db(transaction=True)
def test_of_two_teammates_who_move_at_once_one_counts_and_the_other_is_brought_up_to_date(quiz):
    host = Guest().start("quiz", where="phones", opener="red")
    team = [Guest().join(host, "Ann"), Guest().join(host, "Amy", colour="team-red")]
    host.post(do="add_bot", skill="easy")
    host.post(do="start")
    together = threading.Barrier(2)

    def throw(guest):
        guest.open()
        together.wait()
        guest.move("throw")
        connection.close()

    threads = [threading.Thread(target=throw, args=[guest]) for guest in team]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert sorted(guest.page.status for guest in team) == [200, 409]
    assert list(Step.objects.order_by("version").values_list("move", flat=True)) == ["start", "throw"]
    assert team[0].page.moves == team[1].page.moves == host.game.legal_moves()


def test_a_move_that_is_overtaken_after_it_was_checked_is_not_stored(fonz):
    guest = Guest().start("fonz")
    cookie = guest.client.cookies["cardstudio_device"].value
    first, second = (visit_room(guest.code, cookie, "") for _ in range(2))
    make_move(first, 1, "throw")
    with pytest.raises(Refusal, match="already moved on"):
        make_move(second, 1, "throw")
    assert (Step.objects.count(), guest.room.version, guest.room.match.state) == (2, 2, first.room.match.state)


@pytest.mark.parametrize(("deck", "length"), [("quiz", "2"), ("fonz", "16")])
def test_a_reload_in_any_phase_twice_running_shows_the_same_seat_and_question(db, deck, length, request):
    request.getfixturevalue(deck)
    _, *phones = gather(deck, "Ann", "Bob", length=length)
    luck, phases = seeded(), set()
    wanted = {"throw", "go", "jump", "answer", "judge", "call"} if deck == "quiz" else {"cash", "dare", "race", "place"}
    while not phases >= wanted:
        game = phones[0].game
        phone, phase = phones[game.decider], game.view()["phase"]
        page = phone.open()
        if phase not in phases:
            phases.add(phase)
            for _ in range(2):
                assert (phone.open().text, phone.page.moves) == (page.text, game.legal_moves())
            assert phone.game.to_json() == game.to_json()
        phone.move(page.moves[0] if phase != "go" else luck.choice(page.moves))


def test_the_seat_of_a_reader_who_walks_away_goes_to_another_device_or_a_bot(quiz):
    host, ann, bob = gather("quiz", "Ann", "Bob")
    to_question(ann)
    assert ann.move("reveal").moves == []
    late = Guest().join(host, "Cat")
    assert "You are watching as Cat" in late.page.text

    host.as_host("hand_over", colour="blue", to=Device.objects.get(name="Cat").pk)
    assert (late.open().moves, bob.open().moves) == (["right", "wrong"], [])
    host.as_host("hand_over", colour="blue", to="hard")
    assert (late.open().moves, ann.open().moves) == ([], ["right", "wrong"])
    assert "A bot took over for Bob." in ann.page.text


def test_a_bot_answers_for_a_challenged_player_who_walks_away(fonz):
    host, ann, bob = gather("fonz", "Ann", "Bob")

    def challenge(game):
        game.steps[-1] = game.steps[-1]._replace(kind="dare", other=1, cause="challenger")

    rig(ann, challenge)
    assert (ann.move("race").moves, bob.open().moves) == ([], ["race", "chicken"])
    host.as_host("hand_over", colour="blue", to="hard")
    guests.make_due(ann)
    assert "Bob agreed to race." in ann.post(do="tick").text

    host.as_host("hand_over", colour="blue", to=Device.objects.get(name="Bob").pk)
    ann.open()
    ann.move("throw")
    assert bob.open().moves == ["throw"]


def test_a_player_removed_by_mistake_is_seated_again_with_their_cards(fonz):
    host, ann, bob = gather("fonz", "Ann", "Bob", opener="blue")
    before = host.game.view()["seats"][1]
    host.as_host("remove", colour="blue")
    assert ann.open().winner == 0
    host.as_host("seat_again", colour="blue")
    assert (ann.open().winner, host.game.view()["seats"][1]) == (None, before)
    play_on([ann, bob], until=lambda page: "Bob threw" in page.text)


def test_an_opponent_who_presses_undo_is_refused(quiz):
    host, ann, bob = gather("quiz", "Ann", "Bob")
    rig(ann, lambda game: (setattr(game, "phase", "go"), setattr(game, "ways", (4, 3))))
    ann.move("go:4")
    _, values = ann.page.form_with("do", "undo")
    for other in (bob, host):
        page = other.post(do="undo", version=values["version"])
        assert (page.status, page.notice) == (403, "Only Ann can take that move back.")
    assert ann.game.phase == "jump"
    assert ann.press("do", "undo").moves == ["go:4", "go:3"]
    assert "Ann took a move back." in ann.page.text
    assert "moved to Jump" not in ann.page.text


def test_a_move_that_is_not_legal_is_refused_with_the_reason(quiz):
    host, ann, bob = gather("quiz", "Ann", "Bob")
    onlooker = Guest()
    onlooker.open(ann.url)
    state = ann.room.match.state
    for guest, move, status, reason in (
        (ann, "go:3", 400, "“go:3” is not allowed now. It is time to throw the number die."),
        (ann, "next", 400, "“next” is not allowed now. It is time to throw the number die."),
        (bob, "throw", 403, "It is not your move: the game is waiting for Ann."),
        (host, "throw", 403, "It is not your move: the game is waiting for Ann."),
        (onlooker, "throw", 403, "You are watching this game. The host can give you a seat."),
    ):
        page = guest.post(version=1, move=move)
        assert (page.status, page.notice) == (status, reason)
    assert ann.post(version="one", move="throw").status == 400
    assert (ann.room.match.state, Step.objects.count()) == (state, 1)


def test_a_small_category_repeats_nothing_until_it_runs_out_and_then_says_so(db):
    guests.quiz(4)
    guest, asked = Guest().start("quiz"), []
    for _ in range(4):
        assert "reshuffled" not in to_question(guest).text
        asked.append(guest.game.in_hand.id)
        guest.move("pass")
    assert len(set(asked)) == 4
    assert "Every Boxes question had been asked, so they were reshuffled." in to_question(guest).text


def test_cards_that_send_each_other_round_in_a_loop_end_the_turn_and_say_so(fonz):
    fonz.cards.filter(kind="instant").update(effects=[{"kind": "go_to", "space": "cruisin"}])
    fonz.cards.filter(kind__in=["stay_out_late", "score_points", "cancel_nerd"]).delete()
    guest = Guest().start("fonz")
    page = play_on([guest], until=lambda page: "loop" in page.text).page
    assert f"the turn ended at its cap of {CHAIN_CAP} steps." in page.text
    assert page.moves == ["throw"]


def test_editing_or_deleting_the_deck_changes_neither_a_game_nor_its_replay(quiz):
    guest = Guest().start("quiz")
    to_question(guest)
    home, replay = guest.url, f"{guest.url}replay/1/?step=2"
    before = [guest.open(url).text for url in (replay, home)]
    board = re.search(r'src="([^"]+board[^"]+)"', guest.page.html)[1]
    picture = guest.client.get(board).content

    Question.objects.update(text="Changed?", answer="Changed")
    quiz.rings.update(first_year=2000, last_year=2000)
    quiz.delete()
    OPEN_SPECS.clear()
    assert [guest.open(url).text for url in (replay, home)] == before
    assert guest.client.get(board).content == picture
    for move in ("pass", "throw"):
        guest.move(move)
    assert "Zebrawood" in guest.page.text
    assert not any("Changed" in html for html in guest.responses)
    assert guest.open(replay).text.partition("Step 2")[0] == before[0].partition("Step 2")[0]


def test_a_player_can_become_the_host_of_a_stuck_room_and_someone_of_the_studio_of_any(quiz, writer):
    host, ann, _ = gather("quiz", "Ann", "Bob")
    stranger, colleague = Guest(), Guest()
    colleague.client.force_login(writer, backend="django.contrib.auth.backends.ModelBackend")

    def becomes_host(guest):
        guest.open(f"/play/{host.code}/invite/")
        guest.press("do", "become_host")
        return guest.open(f"/play/{host.code}/host/").status == 200

    assert [becomes_host(guest) for guest in (stranger, ann, colleague)] == [False, False, True]
    Room.objects.update(active=host.room.active - timedelta(minutes=5))
    assert [becomes_host(guest) for guest in (stranger, ann)] == [False, True]
    assert host.open(f"/play/{host.code}/host/").status == 200

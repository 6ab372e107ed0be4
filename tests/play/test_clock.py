"""No clock runs while the players cannot reach the server."""

import os
import time
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from cards.models.play import Match, Room
from cards.services.play import matches, pace, restored_rooms, rooms
from cards.services.play.make_move import make_move
from cards.services.play.outages import Pulse
from tests.play.guests import Guest, rig, to_question


@pytest.fixture
def asked(quiz):
    guest = Guest().start("quiz", timer="30", opener="red")
    to_question(guest)
    return guest


@pytest.fixture
def restart(tmp_path, monkeypatch):
    def as_a_new_process(stopped_ago=None):
        """It finds the file as the last process left it."""
        file = tmp_path / "pulse"
        if stopped_ago is not None:
            file.touch()
            os.utime(file, (time.time() - stopped_ago,) * 2)
        pulse = Pulse(file)
        monkeypatch.setattr(pulse, "_keep_beating", lambda: None)
        for module in (pace, restored_rooms, rooms):
            monkeypatch.setattr(module, "PULSE", pulse)
        return pulse

    return as_a_new_process


def let_pass(seconds):
    ago = timedelta(seconds=seconds)
    Room.objects.update(due=F("due") - ago, active=F("active") - ago)
    Match.objects.update(deadline=F("deadline") - ago)


def seconds_left(guest):
    """From the room's last change, so that a slow test reads the same."""
    room = guest.room
    assert room.match.deadline == room.due
    return (room.due - room.active).total_seconds()


@pytest.mark.parametrize("down", [8, 600])
def test_the_clock_stands_where_it_stood_when_the_server_stopped(asked, restart, down):
    let_pass(10 + down)
    restart(stopped_ago=down)
    assert asked.client.get(f"/play/poll/{asked.room.key}/").text.endswith(" due")
    restart()  # Another process takes the next request.
    assert asked.post(do="tick").moves == ["reveal", "pass"]
    assert 10 < seconds_left(asked) <= 20
    due = asked.room.due
    assert (asked.open().status, asked.room.due) == (200, due)
    assert "due" not in asked.client.get(f"/play/poll/{asked.room.key}/").text


def test_a_restored_game_has_the_time_that_it_had_and_its_screens_load_again(asked, restart):
    poll = f"/play/poll/{asked.room.key}/"
    let_pass(610)
    restart()
    restored_rooms.resume_rooms(timezone.now() - timedelta(seconds=600))
    assert asked.client.get(poll).status_code == 404
    assert asked.open().moves == ["reveal", "pass"]
    assert 10 < seconds_left(asked) <= 20


def test_a_game_that_is_restored_by_command_waits_for_the_server(
    transactional_db, asked, restart, cli, tmp_path, monkeypatch
):
    let_pass(610)
    then = timezone.now() - timedelta(seconds=600)
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: then)
        assert cli("backup", "-o", tmp_path / "studio.zip").status == 0
    restart(stopped_ago=60)
    assert cli("restore", tmp_path / "studio.zip", "--force").status == 0
    restart()
    assert asked.post(do="tick").moves == ["reveal", "pass"]
    assert 10 < seconds_left(asked) <= 20


def test_an_answer_that_is_the_first_request_after_a_restart_counts(asked, restart):
    let_pass(600)
    restart(stopped_ago=590)
    assert asked.move("reveal").status == 200


def test_time_that_ran_out_before_the_server_stopped_stays_out(asked, restart):
    let_pass(600)
    restart(stopped_ago=500)
    assert asked.move("reveal").notice == "Time was up before that arrived."


def test_a_long_wait_for_the_database_is_given_back(asked, restart):
    let_pass(40)
    restart().waited_since(time.time() - 35)
    assert asked.move("reveal").status == 200


def test_a_question_that_waited_for_the_write_lock_gets_its_full_time(asked, monkeypatch):
    now, writing = timezone.now, matches.writing

    @contextmanager
    def after_a_minute(room):
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(minutes=1))
        with writing(room):
            yield

    asked.move("pass")
    rig(asked, lambda game: setattr(game, "phase", "pick"))
    monkeypatch.setattr(matches, "writing", after_a_minute)
    make_move(rooms.visit_room(asked.code, asked.client.cookies["cardstudio_device"].value, ""), 3, "pick:0")
    assert asked.room.due - now() > timedelta(seconds=60)

"""Daily backups, and restoring from a page."""

import os
import re
import shutil
import threading
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from cards.management.web_server import MAX_BACKUP_BYTES, _bytes_allowed
from cards.models.jobs import Job
from cards.models.trivia import TriviaDeck
from cards.play.screen.sides import _side
from cards.services.backup import daily
from cards.services.backup.download import downloads
from cards.services.locks import hold
from cards.services.server.first_owner import setup_token
from cards.services.server_pause import SERVER
from tests.play.guests import Guest, quiz
from tests.studio import PASSWORD, ROOT, wait_for

OLD_BACKUP = ROOT / "tests/samples/1.0.0/backup.zip"


@pytest.fixture(autouse=True)
def disk(settings, tmp_path, monkeypatch):
    settings.HOME = tmp_path / "own"
    (settings.HOME / "locks").mkdir(parents=True)
    usage = SimpleNamespace(free=2**40)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    return usage


def a_day_later(title=None):
    for kept in downloads():
        os.utime(kept.path, (earlier := (kept.made - timedelta(days=1)).timestamp(), earlier))
    if title:
        TriviaDeck.objects.update(title=title)
    return daily.back_up_daily(timezone.now())


def test_a_laptop_keeps_a_few_daily_backups_of_what_changed_and_never_fills_its_disk(
    small_deck, disk, settings, monkeypatch
):
    monkeypatch.setattr(daily, "MOST_KEPT", 2)
    assert a_day_later()
    TriviaDeck.objects.update(title="The same day")
    assert daily.back_up_daily(timezone.now()) is None
    second = a_day_later()
    assert a_day_later() is None
    third = a_day_later("Third")
    assert [kept.path for kept in downloads()] == [third, second]
    disk.free = 1000
    assert a_day_later("Full") is None
    assert [kept.path for kept in downloads()] == [third]
    disk.free, settings.STUDIO_URL = 2**40, "https://games.example.org"
    assert a_day_later("A club") is None


def test_an_owner_goes_back_to_a_daily_backup_and_can_come_forward_again(small_deck, owner, client):
    client.force_login(owner)
    player = Guest().start(quiz().slug)
    poll = f"/play/poll/{player.room.key}/"
    kept = a_day_later()
    TriviaDeck.objects.update(title="Later")
    page = client.get("/admin/backup/").text
    assert client.get(re.search(r'href="([^"]*\.zip)"', page)[1]).getvalue() == kept.read_bytes()
    restoring = re.search(r'href="([^"]*\?name=[^"]*)"', page)[1]

    job = Job.objects.create(title="Printing", state=Job.State.RUNNING)
    with hold(f"job-{job.pk}"):
        assert "The job “Printing” is running" in client.post(restoring).text
    assert TriviaDeck.objects.get(slug="pub").title == "Later"

    _side("Ann", "red", "en")
    assert "Log in as you did then" in client.post(restoring, follow=True).text
    assert (TriviaDeck.objects.get(slug="pub").title, _side.cache_info().currsize) == ("Pub night", 0)
    assert (player.client.get(poll).status_code, player.open().status) == (404, 200)
    assert client.post(restoring).url.startswith("/admin/login/")

    client.force_login(owner)
    safety = downloads()[0]
    assert safety.reason == "Before a restore"
    client.post("/admin/backup/restore/", {"backup": SimpleUploadedFile("mine.zip", safety.path.read_bytes())})
    assert TriviaDeck.objects.get(slug="pub").title == "Later"


def test_the_set_up_page_takes_only_a_sound_backup_and_only_with_its_link(small_deck, client):
    link, whole = f"/admin/setup/{setup_token()}/restore/", OLD_BACKUP.read_bytes()

    def send(address, content):
        return client.post(address, {"backup": SimpleUploadedFile("mine.zip", content)})

    assert send("/admin/setup/guess/restore/", whole).status_code == 404
    assert "mine.zip is damaged" in send(link, whole[:-100]).text
    assert "mine.zip is not a Card Studio backup" in send(link, b"question,answer").text
    assert "Choose the backup" in client.post(link).text
    assert (TriviaDeck.objects.get().slug, User.objects.count(), downloads()) == ("pub", 0, [])
    large = [_bytes_allowed(path, "") for path in (link, "/admin/setup/guess/restore/", "/admin/backup/restore/")]
    assert large == [MAX_BACKUP_BYTES, None, None]


def test_a_restore_waits_for_requests_in_hand_and_turns_new_ones_away():
    order, in_hand = [], threading.Event()

    def slow_request():
        with SERVER.answering():
            in_hand.set()
            wait_for(lambda: SERVER._is_paused)
            order.append("answered")

    threading.Thread(target=slow_request).start()
    in_hand.wait()
    with SERVER.paused():
        order.append("paused")
        assert Client().get("/play/poll/key/").status_code == 503
    assert order == ["answered", "paused"]


def test_a_running_new_studio_restores_a_backup_of_1_0_0_and_its_worker_goes_on(new_page, studio):
    server, page = studio.serve(), new_page(timezone_id="Asia/Tokyo")
    page.goto(server.setup_link)
    page.get_by_text("I have a backup").click()
    page.set_input_files("[name=backup]", OLD_BACKUP)
    page.get_by_role("button", name="Restore it").click()
    page.get_by_text("Log in as you did then").wait_for()
    # The sample's passwords are scrambled in a quick way that only tests accept.
    scrambled = PBKDF2PasswordHasher().encode(PASSWORD, "salt", 1)
    studio.sql(f"UPDATE auth_user SET password = '{scrambled}'")
    page.fill("[name=username]", "olive")
    page.fill("[name=password]", PASSWORD)
    page.click("[type=submit]")
    page.get_by_role("heading", name="Closed").wait_for()
    page.goto(f"{server.url}/admin/backup/")
    page.get_by_role("button", name="Make a backup").click()
    assert page.locator("time").get_attribute("datetime").endswith("+09:00")
    assert page.goto(server.setup_link).status == 404
    assert "ERROR" not in server.output()

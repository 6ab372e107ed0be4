"""A home that release 1.0.0 lived in, and all that must hold once it is upgraded. It runs in a process of its own."""

import json
import tempfile
from itertools import cycle, islice
from pathlib import Path

import pdfplumber
from django.apps import apps
from django.contrib.auth.models import User
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command, load_command_class
from django.db import connection
from django.test import Client
from django.test.utils import setup_test_environment
from django.utils import timezone

from cards.models.content import Question
from cards.models.deletions import Deletion
from cards.models.fonz import FonzCard
from cards.models.play import Match, Room
from cards.models.printing import PrintRun
from cards.models.review import Proposal
from cards.progress import no_progress
from cards.services.backup.archive import open_archive
from cards.services.backup.load import replace_rows
from cards.services.backup.tables import tables_of
from cards.services.decks.find_deck import find_deck
from cards.services.decks.take_snapshot import take_snapshot
from cards.services.history.restore_deleted import restore_deleted
from cards.services.server.prepare_home import prepare_home
from tests.play.guests import Guest, seeded
from tests.review.bank import address, controls, save
from tests.studio import PASSWORD

SAMPLE = Path(__file__).parent.parent / "samples" / "home-of-1.0.0"


def move_in():
    """Fill an empty home as that release left it: with its tables, and no later migration."""
    for app in ("auth", "admin", "sessions", "axes", "django_tasks_database"):
        call_command("migrate", app, verbosity=0)
    call_command("migrate", "cards", "0001", verbosity=0)
    with open_archive(SAMPLE / "backup.zip") as archive:
        replace_rows(archive, no_progress)
        for name in archive.files:
            with archive.open_file(name) as entry:
                default_storage.save(name, File(entry, name))
        return {name: len(list(archive.rows(name))) for name in archive.manifest.columns}


def main():
    upgrade_and_use(move_in(), json.loads((SAMPLE / "kept.json").read_text(encoding="utf-8")))


def upgrade_and_use(rows_before, kept):
    setup_test_environment()
    prepare_home(print)
    rows = {table.name: table.count(connection) for table in tables_of(apps)}
    assert {name for name, count in rows_before.items() if rows[name] < count} == set()
    assert {slug: take_snapshot(find_deck(slug)).hash for slug in kept["hashes"]} == kept["hashes"]
    with tempfile.TemporaryDirectory() as folder:
        prints_are_as_they_were(kept, Path(folder) / "cards.pdf")
    assert {match.room.code: match.steps.count() for match in Match.objects.all()} == kept["steps"]
    Room.objects.update(expires=timezone.now().replace(year=9999, day=1))
    for room in kept["rooms"].values():
        game_goes_on(room)
    work_goes_on(kept)


def print_deck(*arguments):
    load_command_class("cards", "print_deck").run("print_deck", list(map(str, arguments)), prepare=False)


def words_on(pdf):
    """Of the first sheet, each with its place in points."""
    with pdfplumber.open(pdf, pages=[1, 2]) as opened:
        found = [word for page in opened.pages for word in page.extract_words()]
    return [f"{word['text']}@{word['x0']:.0f},{word['top']:.0f}" for word in found]


def prints_are_as_they_were(kept, out):
    for print_ in kept["prints"]:
        print_deck(*print_, "-o", out, "--changed")
        assert (out.exists(), PrintRun.objects.count()) == (False, len(kept["prints"])), print_
    for print_, words in kept["words"].items():
        print_deck(*print_.split(), "-o", out)
        assert (now := words_on(out)) == words.split(), (print_, set(words.split()) ^ set(now))


def game_goes_on(room):
    """From the pages that the phones had open, with the cookies that they had."""
    guests = [Guest() for _ in room["devices"]]
    for guest, device in zip(guests, room["devices"], strict=True):
        guest.client.cookies.load(device["cookies"])
        guest.url = f"/play/{room['code']}/"
    waiting = [
        (guest, action, values | {name: value})
        for guest, device in zip(guests, room["devices"], strict=True)
        for action, values, buttons in device["forms"]
        for name, value in buttons
        if name == "move" or value in ("start", "rematch")
    ]
    guest, action, values = waiting[0]
    before = guest.room.version
    assert guest.post(action, **values).status == 200, (room["code"], guest.page.notice)
    assert guest.room.version > before

    # The host brings the end near, as a whole game takes long.
    host, options = guests[0], guests[0].room.match.options
    if goal := options["rules"].get("goal"):
        for colour in ("red", "blue"):
            assert host.as_host("correct", colour=colour, what="points", value=goal - 1).status == 200
    elif (options["rings"] or 1) > 1:
        assert host.as_host("correct", colour="blue", what="ring", value=len(host.game.spec.rings) - 1).status == 200
    winner = play_to_the_end(guests)
    assert host.room.match.winner == winner is not None
    for step in (1, 10**6):
        assert host.open(f"/play/{room['code']}/replay/1/?step={step}").status == 200


def play_to_the_end(guests):
    """The reader accepts any answer."""
    luck = seeded()
    for guest in islice(cycle(guests), 400):
        if (page := guest.open()).winner is not None:
            return page.winner
        if page.moves:
            move = next((move for move in ("right", "answer") if move in page.moves), luck.choice(page.moves))
            assert guest.move(move, said="Keine Ahnung").status == 200
    raise AssertionError(f"Room {guests[0].code} never ended: {page.text}")


def work_goes_on(kept):
    owner = Client()
    assert owner.post("/admin/login/", {"username": "olive", "password": PASSWORD}).status_code == 302
    paul = Question.objects.get(answer="Krake Paul")
    assert list(paul.history.values_list("answer", flat=True)) == ["Krake Paul", "Paul"]
    for item in (paul, find_deck("oma"), find_deck("piraten")):
        assert owner.get(address(item, "history")).status_code == 200

    # Saving a deck's settings as they are turns on nothing that is new.
    for slug in ("oma", "fotos", "piraten"):
        assert save(owner, address(find_deck(slug))).status_code == 302
        assert take_snapshot(find_deck(slug)).hash == kept["hashes"][slug], slug

    for pk in Proposal.objects.values_list("pk", flat=True):
        page = owner.get("/admin/review/", {"at": f"change-{pk}"})
        owner.post("/admin/review/decide/", controls(page) | {"decision": "approve"})
    assert (Question.objects.get(answer="Bern").year, FonzCard.objects.filter(text="Arrr.").count()) == (1955, 1)

    restored = restore_deleted(Deletion.objects.order_by("-pk"), User.objects.get(username="olive"))
    assert (restored.count, restored.refusals, find_deck("gone").cards.count()) == (3, [], 2)
    assert find_deck("oma").memberships.get(question__answer="Die Gans").card

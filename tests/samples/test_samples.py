"""Every release opens what earlier ones stored. `keep.py` says how to add a release's samples."""

import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.utils import timezone

from cards import __version__
from cards.models.builder import LastUse
from cards.models.content import Question
from cards.models.deletions import Deletion
from cards.models.importing import ImportRun
from cards.models.play import Match, Room
from cards.models.printing import PrintRun
from cards.models.quiz import SavedQuiz
from cards.models.simulation import Simulation
from cards.models.undo import UndoStep
from cards.printing.box import difference
from cards.printing.settings import PrintSettings
from cards.services.backup.tables import tables_of
from cards.services.decks.deck_document import copy_deck
from cards.services.decks.find_deck import find_deck
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.decks.take_snapshot import spec_of
from cards.services.history.deletions import delete_restorably
from cards.services.history.restore_deleted import restore_deleted
from cards.services.importing.pages import rows_of
from cards.services.play import matches
from cards.services.printing.box_record import box_of
from cards.services.server.clean_up import clean_up
from cards.services.undo.undo_step import undo_step
from tests.samples.facts import deck_facts, deck_hash, studio_facts
from tests.studio import PASSWORD

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def facts_of(release):
    return json.loads((release / "facts.json").read_text(encoding="utf-8"))


def first_print():
    return PrintRun.objects.get(deck__slug="closed")


def test_this_release_has_its_samples():
    assert __version__ in [folder.name for folder in RELEASES], "Run: python -m tests.samples.keep"


@each_release
def test_a_kept_backup_restores_and_its_snapshots_and_matches_open(release, transactional_db, cli):
    restored = cli("restore", release / "backup.zip", "--force")
    assert restored.status == 0, f"{restored.err} If {release.name} is not out yet, run: python -m tests.samples.keep"
    now, then = studio_facts(), facts_of(release)["studio"]
    assert {name: now[name] for name in then} == then

    in_print = {question.id for question in spec_of(first_print().snapshot_id).questions}
    of_the_party = Question.objects.filter(memberships__deck__slug="abend")
    printed = LastUse.objects.exclude(printed=None).exclude(pk__in=of_the_party.values("uuid"))
    assert set(map(str, printed.values_list("pk", flat=True))) == in_print
    assert LastUse.objects.exclude(asked=None).exists()

    if release.name == __version__:
        empty = {table.name for table in tables_of(apps) if not table.count(connection)}
        assert {name for name in empty if name.startswith("cards_")} == set(), "Give each a row in lived_in.py."

    owner = Client()
    assert owner.post("/admin/login/", {"username": "olive", "password": PASSWORD}).status_code == 302
    simulation = Simulation.objects.get()
    pages = [
        f"/admin/decks/{simulation.deck.slug}/simulate/{simulation.pk}/",
        *(one.get_absolute_url() for one in (*PrintRun.objects.all(), *SavedQuiz.objects.all())),
        "/admin/deleted/",
        "/admin/review/",
    ]
    if "kadetten" in facts_of(release)["decks"]:
        pages += ["/admin/decks/kadetten/lost-cards/", "/admin/decks/kadetten/tune/", "/admin/decks/kadetten/words/"]
    assert [url for url in pages if owner.get(url).status_code != 200] == []

    Room.objects.update(expires=timezone.now().replace(year=9999, day=1))
    for match in Match.objects.all():
        last_step = owner.get(f"/play/{match.room.code}/replay/1/", {"step": 10**6})
        assert last_step.status_code == 200
        if match.room.deck.language == "en":
            assert (f"{match.winner_name} won <" in last_step.text) == (match.winner is not None)
        game, luck = matches.resume(match), Random(1)
        while game.winner is None:
            seat = luck.choice(game.waiting)
            moves = game.legal_moves(seat)
            # A quiz's host could also mend marks, which takes more than a move's name.
            game.apply(luck.choice([move for move in moves if move in ("next", "close")] or moves), seat)
        assert match.winner in (None, game.winner)


@each_release
def test_a_kept_import_is_shown_and_can_be_undone(release, transactional_db, cli):
    assert cli("restore", release / "backup.zip", "--force").status == 0
    owner, run = Client(), ImportRun.objects.get()
    owner.post("/admin/login/", {"username": "olive", "password": PASSWORD})
    added = Question.objects.filter(uuid__in=[row["id"] for row in rows_of(run, "new")])
    assert added.first().answer in owner.get(run.get_absolute_url(), {"tab": "new"}).text
    owner.post(f"{run.get_absolute_url()}undo/")
    assert (ImportRun.objects.get().state, added.count()) == ("undone", 0)


@each_release
def test_a_kept_print_still_fills_its_box_and_a_kept_step_can_be_undone(release, transactional_db, cli, tmp_path):
    assert cli("restore", release / "backup.zip", "--force").status == 0
    run = first_print()
    pack = run.deck.definition.printed.pack(spec_of(run.snapshot_id))
    box = box_of(run.deck, PrintSettings.from_json(run.settings | {"changed": True}))
    assert box and difference(box, pack.contents(pack.cards())).cards == []

    # The first release had no steps.
    if release.name != "1.0.0":
        for flags in (["abend", "--as", "timeline"], ["kadetten", "--size", "2.25x3.5in"]):
            assert cli("print_deck", *flags, "--changed", "-o", tmp_path / "changed.pdf").status == 0
        assert not (tmp_path / "changed.pdf").exists()

        size, step = Question.objects.count(), UndoStep.objects.earliest("pk")
        undo_step({"step": step.pk}, step.user)
        tags = [tag for tags in Question.objects.values_list("tags", flat=True) for tag in tags]
        assert (Question.objects.count(), "twin" in tags, UndoStep.objects.get(pk=step.pk).kept) == (
            size + 1,
            False,
            "",
        )


@each_release
def test_kept_deck_files_import_as_the_decks_that_they_were(release, cli):
    for slug, facts in facts_of(release)["decks"].items():
        imported = cli("import_cards", release / f"{slug}.zip", "--deck", slug)
        assert (imported.status, deck_facts(find_deck(slug))) == (0, facts), imported.err
        assert facts_of(release)["studio"].get("hashes", {}).get(slug) in (None, deck_hash(slug)), slug


def test_a_deck_keeps_all_that_is_its_own_through_a_copy_a_deletion_and_a_clean_up(transactional_db, cli):
    assert cli("restore", Path(__file__).with_name(__version__) / "backup.zip", "--force").status == 0
    before, owner = studio_facts(), User.objects.get(username="olive")
    for deck in map(find_deck, ("kadetten", "abend")):
        spec = freeze_deck(deck)
        copy = copy_deck(deck, owner, title=deck.title, slug=f"{deck.slug}-2")
        assert replace(freeze_deck(copy), slug=deck.slug) == spec
        for gone in (copy, deck):
            delete_restorably(type(deck).objects.filter(pk=gone.pk), owner)
    clean_up(timezone.now() + timedelta(days=400))
    restored = restore_deleted(Deletion.objects.filter(model__endswith="deck").order_by("pk"), owner)
    now = studio_facts()
    assert (restored.count, now["quizzes"]) == (4, before["quizzes"])
    assert before["hashes"].items() <= now["hashes"].items()
    assert {name for name in before["files"] if name.startswith("assets/")} <= set(now["files"])

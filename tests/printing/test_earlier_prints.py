"""An upgrade changes no printed card, so what release 1.0.0 printed still counts as in the box."""

import zipfile
from pathlib import Path

import pytest
from django.core.files.storage import default_storage

from cards import games
from cards.engine.look import Look
from cards.games.fonz.rules.effects import effects_from_json
from cards.models.printing import Printer, PrintRun
from cards.progress import no_progress
from cards.services.printing.print_deck import remake_job
from tests.printing.proofs import diner, quiz
from tests.samples.conftest import each_backup_upgraded_once  # noqa: F401

BACKUP = Path(__file__).parent.parent / "samples" / "1.0.0" / "backup.zip"
CREDITED = {"source": "Wiki", "licence": "CC BY 4.0", "picture": "a.png"}
DATED = {"text": "When?", "year": 1994, "accepted": ("Then",), "topic": "Films"} | CREDITED
FLAT_TYRE = {"kind": "instant", "title": "Flat Tyre", "effects": effects_from_json([{"kind": "money", "amount": -2}])}
SOCK_HOP = {"kind": "date", "title": "Sock Hop", "text": "Dance.", "price": 2, "points": 3, "copies": 2} | CREDITED


@pytest.fixture
def kept_print(transactional_db, cli):
    assert cli("restore", BACKUP, "--force").status == 0
    return PrintRun.objects.get()


def test_after_an_upgrade_no_card_has_changed(kept_print, cli, tmp_path):
    out = tmp_path / "changed.zip"
    ran = cli("print_deck", kept_print.deck.slug, "-o", out, "--changed")
    assert (ran.status, out.exists(), PrintRun.objects.count()) == (0, False, 1)


def test_a_kept_print_is_made_again_and_a_kept_printer_still_moves_the_backs(kept_print, cli, tmp_path):
    default_storage.delete(kept_print.file)
    remake_job({"run": str(kept_print.pk)}, None, no_progress)
    with default_storage.open(PrintRun.objects.get().file) as file:
        names = zipfile.ZipFile(file).namelist()
    assert len(names) == 2 * sum(copies for _, _, copies in kept_print.box) > 0

    cli("print_deck", kept_print.deck.slug, "-o", tmp_path / "cards.pdf", "--printer", Printer.objects.get().name)
    settings = PrintRun.objects.first().settings
    assert (settings["back_x"], settings["back_y"]) == (0.5, -1.25)


@pytest.mark.parametrize(
    ("spec", "box"),
    [
        (quiz(DATED, "Who?", layout="rows"), {1: ("779481ac16bd", 1), 0: ("5e6f245196ad", 1)}),
        (
            quiz(DATED, "Who?", layout="mixed", look=Look("diner", logo="b.png")),
            {1: ("2a27b40bafd4", 1), 0: ("ff533b7804a4", 1)},
        ),
        (diner(FLAT_TYRE, SOCK_HOP), {1: ("83a2f00bc13e", 1), 2: ("853146a689ec", 2), 0: ("dc7c2997b3b7", 1)}),
    ],
    ids=["rows", "mixed", "fonz"],
)
def test_a_card_has_the_fingerprint_that_the_first_release_gave_it(spec, box):
    pack = games.named(spec.game).printed.pack(spec)
    assert pack.contents(pack.cards()) == box

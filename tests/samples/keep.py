"""Keep samples of what this release stores, which every later release must open.

Before each release, run `python -m tests.samples.keep` and commit the folder that it writes. Never change the folder
of a release that is out.
"""

import json
import os
import tempfile
from pathlib import Path

import django

from cards import __version__


def keep(folder):
    from django.core.management import call_command

    from cards.services.backup.write import write_backup
    from cards.services.importing.export import export_deck
    from tests.samples.facts import deck_facts, studio_facts
    from tests.samples.gifts import make_gifts
    from tests.samples.lived_in import live_in

    call_command("migrate", verbosity=0)
    studio = live_in()
    with tempfile.TemporaryDirectory() as scratch:
        gifts = make_gifts(studio, Path(scratch))
    folder.mkdir(exist_ok=True)
    facts = {"studio": studio_facts(), "decks": {}}
    for deck in (studio.trivia, studio.fonz, *gifts):
        with (folder / f"{deck.slug}.zip").open("wb") as out:
            export_deck(deck, "zip", out)
        facts["decks"][deck.slug] = deck_facts(deck)
    with (folder / "backup.zip").open("wb") as out:
        write_backup(out)
    (folder / "facts.json").write_text(json.dumps(facts, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_test_environment

    setup_test_environment()
    keep(Path(__file__).with_name(__version__))

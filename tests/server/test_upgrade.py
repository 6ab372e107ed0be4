"""Upgrades in place: from release 1.0.0, and to a later one, which today's code plays with one more migration."""

import json
import zipfile

import pytest
from django.db.migrations.loader import MigrationLoader

from tests.studio import Studio

LATER_MIGRATION = """
from django.db import migrations, models

def fill(apps, editor):
    apps.get_model("cards", "Category").objects.update(motto=models.F("name"))

class Migration(migrations.Migration):
    dependencies = {latest}
    operations = [
        migrations.AddField("Category", "motto", models.CharField(max_length=200, default="")),
        migrations.RunPython(fill),
        migrations.CreateModel("Trophy", [("id", models.BigAutoField(primary_key=True))]),
    ]
"""

KILLED_UPGRADE = """
import os, sys
from django.conf import settings
from django.db.models.signals import post_migrate
from cards.services.server.prepare_home import prepare_home
sys.path.append({folder!r})
settings.MIGRATION_MODULES = dict(cards="later")
post_migrate.connect(lambda **_: os._exit(0), weak=False)
prepare_home(print)
sys.exit(1)
"""

AS_TODAY = """
from cards.models.content import Category
from cards.services.backup.write import write_backup
Category.objects.create(name="Kept")
gone = Category.objects.create(name="Gone")
print(gone.pk)
gone.delete()
with open({backup!r}, "wb") as out:
    write_backup(out)
"""

AS_LATER = """
import json, sys
from pathlib import Path
from django.conf import settings
from django.db import connection
from cards.services.backup.restore import restore_backup
from cards.services.server.prepare_home import prepare_home
sys.path.append({folder!r})
settings.MIGRATION_MODULES = dict(cards="later")

def look():
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO cards_category (name, key, motto) VALUES ('New', 'new', '') RETURNING id")
        [next_id] = cursor.fetchone()
        cursor.execute("SELECT motto FROM cards_category WHERE name = 'Kept'")
        return [next_id, cursor.fetchone()[0]]

remarks = []
prepare_home(remarks.append)
upgraded = look()
restore_backup(Path({backup!r}), force=True)
print(json.dumps([remarks, upgraded, look()]))
"""


@pytest.mark.slow
def test_a_home_of_the_first_release_keeps_its_work_prints_and_games(tmp_path):
    with Studio(tmp_path / "home") as studio:
        studio.python("from tests.server.upgraded_home import main; main()")


def test_a_later_release_upgrades_todays_home_after_a_kill_and_restores_todays_backup(studio, tmp_path):
    (later := tmp_path / "later").mkdir()
    (later / "__init__.py").write_text("import cards.migrations\n__path__ += cards.migrations.__path__")
    (later / "9999_later.py").write_text(LATER_MIGRATION.format(latest=MigrationLoader(None).graph.leaf_nodes("cards")))
    backup = str(tmp_path / "today.zip")
    last_id = int(studio.python(AS_TODAY.format(backup=backup)))
    migrations = studio.sql("SELECT name FROM django_migrations")
    studio.python(KILLED_UPGRADE.format(folder=str(tmp_path)))
    assert studio.sql("SELECT name FROM django_migrations") == migrations

    remarks, upgraded, restored = json.loads(studio.python(AS_LATER.format(folder=str(tmp_path), backup=backup)))

    assert upgraded == restored == [last_id + 1, "Kept"]
    taken_first = list(studio.home.glob("backups/before-upgrade-*.zip"))
    if studio.database:
        assert remarks == taken_first == []
    else:
        assert str(taken_first[0]) in remarks[0]
        table = "tables/cards_category.jsonl"
        assert zipfile.ZipFile(taken_first[0]).read(table) == zipfile.ZipFile(backup).read(table)

    older_release = studio.run("clean_up")
    assert (older_release.returncode, "last used by a newer Card Studio" in older_release.stderr) == (2, True)

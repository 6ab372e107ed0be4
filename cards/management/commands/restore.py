from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from cards.management.base import StudioCommand
from cards.services.backup.restore import restore_backup
from cards.services.play.restored_rooms import resume_rooms


class Command(StudioCommand):
    help = "Replace the studio with the one in a backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--force", action="store_true", help="even if it holds more than the starter decks")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        with self.progress_bar() as progress:
            restored = restore_backup(file, force=force, progress=progress)
        resume_rooms(restored.made)
        self.remark(f"Restored the studio as it was on {timezone.localtime(restored.made):%Y-%m-%d at %H:%M %Z}.")
        if restored.replaced:
            self.remark(f"What was here before is in {restored.replaced}")

"""What every command shares: a prepared home, the exit statuses, remarks and progress."""

import json
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connections

from cards.management.exits import drop_output, refuse
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services.deck_gone import watching_decks
from cards.services.decks.deck_builder import Outcome
from cards.services.failures import explain
from cards.services.server.prepare_home import prepare_home
from cards.services.studio_users import join_studio


class StudioCommand(BaseCommand):
    """Raise `Refusal` from `handle` to exit with 2, and call `sys.exit(FLAWED)` for 1."""

    runs_until_stopped = False
    requires_system_checks = []
    suppressed_base_arguments = {
        "--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color", "--force-color"
    }  # fmt: skip

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            self.run(argv[1], argv[2:], prepare=True)
        finally:
            connections.close_all()

    def run(self, name: str, arguments: list[str], *, prepare: bool) -> None:
        as_json = "--json" in arguments
        try:
            options = vars(self.create_parser("cardstudio", name).parse_args(arguments))
            if prepare:
                join_studio(name, self.remark)
                prepare_home(self.remark)
            try:
                with nullcontext() if self.runs_until_stopped else watching_decks():
                    self.execute(**options)
            finally:
                # A short report is still in the buffer, and may yet meet a full disk.
                sys.stdout.flush()
        except CommandError as error:
            cause = str(error).removeprefix("Error: ")
            refuse(Refusal("usage", f"{cause}. See `cardstudio {name} --help`."), as_json=as_json)
        except BrokenPipeError:
            # Whoever read our output has gone, as `head` does.
            drop_output()
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else explain(error)
            if refusal is None and ("--traceback" in arguments or not prepare):
                raise
            refuse(refusal or _unexpected(error), as_json=as_json)

    def remark(self, message: str) -> None:
        """For a person, on standard error."""
        print(message, file=sys.stderr, flush=True)

    def print_json(self, report: Any) -> None:
        self.stdout.write(json.dumps(report, indent=2))

    def print_outcome(self, outcome: Outcome, *, as_json: bool) -> None:
        for remark in outcome.remarks:
            self.remark(remark)
        if as_json:
            self.print_json(outcome.report)
        else:
            self.stdout.write(outcome.summary)

    @contextmanager
    def progress_bar(self) -> Iterator[Progress]:
        """A bar on a terminal, and nothing in a pipe."""
        if not sys.stderr.isatty():
            yield no_progress
            return
        from rich import console, markup, progress

        with progress.Progress(console=console.Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Starting", total=None)
            yield lambda done, total, step: bar.update(
                task, completed=done, total=total or None, description=markup.escape(step)
            )


def _unexpected(error: Exception) -> Refusal:
    log = settings.HOME / "last-error.txt"
    try:
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        where = f" The details are in {log}."
    except OSError:
        where = ""
    return Refusal("internal", f"Card Studio met a fault of its own ({type(error).__name__}: {error}).{where}")

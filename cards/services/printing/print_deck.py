"""Print a deck: check it, make the file, and record the print so that it can be had again and built on."""

import tempfile
from dataclasses import asdict
from typing import IO, Any, NotRequired, TypedDict

from django.contrib.auth.models import User
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction

from cards import games
from cards.engine.spec import Spec
from cards.models.decks import Deck
from cards.models.printing import Printer, PrintRun
from cards.printing.box import Box
from cards.printing.parts.prepare import prepare
from cards.printing.parts.printout import Printout
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services.assets import read_asset
from cards.services.deck_gone import store_for_deck
from cards.services.decks.find_deck import find_deck
from cards.services.decks.take_snapshot import spec_of, take_snapshot
from cards.services.printing.box_record import box_of, leave_out_of_box, read_box, stored_box, stored_change
from cards.services.printing.found_fonts import fonts_for, names_of
from cards.services.printing.print_as import printed_for, settled
from cards.services.printing.printers import lined_up_for
from cards.text import counted

FOLDER = "prints"
#: A refusal lists this many errors, and a record keeps this many problems.
_MOST_LISTED, _MOST_KEPT = 50, 1000


class PrintParams(TypedDict):
    deck: str
    #: The fields of `PrintSettings`.
    settings: dict[str, Any]
    #: The id of the printer whose offset replaces that in the settings.
    printer: NotRequired[int | None]


class PrintResult(TypedDict):
    deck: str
    #: None if nothing had changed, so that no print was recorded.
    run: str | None
    #: As in the settings.
    game: NotRequired[str]


class RemakeParams(TypedDict):
    run: str


def print_deck(
    deck: Deck,
    settings: PrintSettings,
    out: IO[bytes],
    user: User | None = None,
    progress: Progress = no_progress,
    printer: Printer | None = None,
) -> tuple[PrintRun, list[Problem]]:
    """`out` must be readable too. It stays empty, and the run has no `file`, if no changed card needs printing."""
    snapshot, spec = take_snapshot(deck)
    settings = settled(deck, spec, settings)
    settings, box = lined_up_for(printer, settings), box_of(deck, settings)
    printout = prepare_or_refuse(spec, settings, box, progress)
    run = PrintRun(
        deck=deck,
        title=deck.title,
        snapshot_id=snapshot,
        user=user,
        printer=printer,
        settings=asdict(settings),
        summary=printout.summary,
        notes=printout.notes,
        problems=[asdict(problem) for problem in most_serious(printout.problems, _MOST_KEPT)],
        box_before=stored_box(box),
        box=stored_change(printout.box_change),
    )
    if printout.page_count:
        kind = settings.part if settings.format == "pdf" else settings.format
        if settings.part == "all":
            kind = "whole-game" if settings.format == "pdf" else f"whole-game-{kind}"
        if settings.game:
            kind = f"{settings.game}-{kind}"
        run.filename = (
            f"{deck.slug}-{kind}{'-missing' * settings.missing}{'-changed' * settings.changed}.{settings.extension}"
        )
        run.file = _write(printout, f"{FOLDER}/{run.id}.{settings.extension}", out, progress)
    if printout.page_count or (printout.box_change and printout.box_change.cards):
        # The printer may have been removed while the file was being made.
        run.printer = Printer.objects.filter(pk=printer.pk).first() if printer else None
        with transaction.atomic():
            run.save()
            deck.definition.kind.store.note_print(run, spec)
            for choice in printed_for(spec, settings).own_choices:
                if choice.has("keep"):
                    choice.keep(deck, settings.looked_up[choice.name])
    return run, printout.problems


def prepare_or_refuse(
    spec: Spec, settings: PrintSettings, box: Box | None, progress: Progress = no_progress
) -> Printout:
    printout = prepare(printed_for(spec, settings), spec, settings, read_asset, box, progress)
    if errors := printout.errors(settings.skip_unprintable):
        lines = [f"Nothing was printed, because of {counted(len(errors), 'error')}:"]
        lines += [error.message for error in errors[:_MOST_LISTED]]
        if len(errors) > _MOST_LISTED:
            lines.append(f"And {len(errors) - _MOST_LISTED:,} more.")
        if any(error.code == "missing_characters" for error in errors) and (found := fonts_for(spec)):
            lines.append(f"This computer has {names_of(found)}. Let the deck use and keep it (--use-found-fonts).")
        if all(error.item for error in errors):
            lines.append("To print all the rest, leave out what cannot be printed (--skip-unprintable).")
        raise Refusal("unprintable", "\n".join(lines))
    if not (printout.page_count or settings.changed):
        reasons = [problem.message for problem in printout.problems[:_MOST_LISTED]]
        raise Refusal("unprintable", "\n".join(["Nothing is left to print:", *reasons]))
    return printout


def most_serious(problems: list[Problem], count: int) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.level != "error")[:count]


def print_job(params: PrintParams, user: User | None, progress: Progress) -> PrintResult:
    deck, settings = find_deck(params["deck"]), PrintSettings.from_json(params["settings"])
    printer = Printer.objects.filter(pk=params.get("printer") or 0).first()
    with tempfile.TemporaryFile() as out:
        run, _ = print_deck(deck, settings, out, user, progress, printer)
    return {"run": None if run._state.adding else str(run.id), "deck": params["deck"], "game": settings.game}


def remake_job(params: RemakeParams, user: User | None, progress: Progress) -> None:
    """Make a past print's file again from its snapshot, if the clean-up has taken it or its printer has moved."""
    run = PrintRun.objects.filter(pk=params["run"]).first()
    if run and run.file and not is_ready(run):
        settings = lined_up_for(run.printer, PrintSettings.from_json(run.settings))
        spec, box = spec_of(run.snapshot_id), read_box(run.box_before)
        printout = prepare(printed_for(spec, settings), spec, settings, read_asset, box, progress)
        with tempfile.TemporaryFile() as out:
            file = _write(printout, f"{FOLDER}/{run.id}.{settings.extension}", out, progress)
        is_recorded = PrintRun.objects.filter(pk=run.pk).update(file=file, settings=asdict(settings))
        for unused in {run.file, file} - ({file} if is_recorded else set()):
            default_storage.delete(unused)


def is_ready(run: PrintRun) -> bool:
    """Whether its file can be downloaded as it is."""
    return bool(run.file) and not run.has_old_offset and default_storage.exists(run.file)


def forget_print(run: PrintRun) -> None:
    """For a file that never reached paper, so that the next print of what changed does not count on it."""
    leave_out_of_box(run)
    for kind in games.kinds():
        kind.store.forget_print(run)
    if run.file:
        default_storage.delete(run.file)


def _write(printout: Printout, name: str, out: IO[bytes], progress: Progress) -> str:
    printout.write(out, progress)
    out.seek(0)
    return store_for_deck(name, File(out))

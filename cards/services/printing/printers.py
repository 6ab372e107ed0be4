"""Named printers, each with the offset that puts its backs behind its fronts."""

from dataclasses import replace

from django.db import transaction

from cards.models.printing import MAX_PRINTER_NAME, Printer, PrintRun
from cards.printing.settings import PrintSettings
from cards.refusal import Refusal
from cards.text import clean, fold


def find_printer(name: str) -> Printer:
    if printer := _named(name):
        return printer
    names = ", ".join(Printer.objects.values_list("name", flat=True))
    hint = f"The printers are: {names}." if names else "Save one (--save-printer), as on the Printers page."
    raise Refusal("no_such_printer", f"There is no printer “{name}”. {hint}")


def printer_name(typed: str) -> str:
    name = " ".join(clean(typed).split())
    if not 0 < len(name) <= MAX_PRINTER_NAME:
        raise Refusal("bad_printer", f"A printer's name must be 1 to {MAX_PRINTER_NAME} characters long.")
    return name


def lined_up_for(printer: Printer | None, settings: PrintSettings) -> PrintSettings:
    """With the offset that the printer has at this moment."""
    return replace(settings, back_x=printer.back_x, back_y=printer.back_y) if printer else settings


def printer_of(run: PrintRun) -> Printer | None:
    """A print that names no printer is taken to be from the one whose offset it had."""
    back_x, back_y = run.settings.get("back_x"), run.settings.get("back_y")
    if run.printer or not (back_x or back_y):
        return run.printer
    return Printer.objects.filter(back_x=back_x, back_y=back_y).first()


@transaction.atomic
def save_printer(name: str, back_x: float, back_y: float) -> Printer:
    """A printer of that name, whatever its case, takes the new offset."""
    PrintSettings(back_x=back_x, back_y=back_y)  # Refuses an offset that no print would take.
    known = _named(name)
    if known and (known.back_x or known.back_y):
        # Once the offset has changed, nothing else would tie these prints to their printer.
        unnamed = PrintRun.objects.filter(printer=None).only("settings", "printer")
        offset = (known.back_x, known.back_y)
        for run in unnamed:
            if (run.settings.get("back_x"), run.settings.get("back_y")) == offset and printer_of(run) == known:
                PrintRun.objects.filter(pk=run.pk).update(printer=known)
    name = known.name if known else printer_name(name)
    return Printer.objects.update_or_create(name=name, defaults={"back_x": back_x, "back_y": back_y})[0]


def _named(name: str) -> Printer | None:
    return next((printer for printer in Printer.objects.all() if fold(printer.name) == fold(clean(name))), None)

"""Lining up a printer's two sides: the calibration sheet, and the printers saved from it."""

import io

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cards.admin.browser_defaults import paper_for
from cards.admin.pages import needs, render_page
from cards.admin.printing.forms import CalibrationForm, PrinterForm
from cards.models.printing import Printer
from cards.printing.parts.prepare import calibration_printout
from cards.printing.settings import PrintSettings
from cards.refusal import Refusal
from cards.services.printing.printers import save_printer
from cards.services.roles import Role


@needs(Role.EDITOR)
def printers(request: HttpRequest) -> HttpResponse:
    form = PrinterForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        printer = save_printer(**form.cleaned_data)
        messages.success(request, f"Saved. Choose “{printer}” on a deck's print page.")
        return redirect("studio:printers")
    context = {
        "form": form,
        "sheet": CalibrationForm(initial={"paper": paper_for(request)}),
        "printers": Printer.objects.all(),
    }
    return render_page(request, "studio/printing/printers.html", "Printers", context, 400 if form.is_bound else 200)


@needs(Role.EDITOR)
def calibration_sheet(request: HttpRequest) -> FileResponse:
    form = CalibrationForm(request.GET)
    if not form.is_valid():
        raise Refusal("bad_settings", "That paper, flip or printer is not known. Choose again on the Printers page.")
    given = {name: value for name, value in form.cleaned_data.items() if value}
    if printer := given.pop("printer", None):
        given |= {"back_x": printer.back_x, "back_y": printer.back_y}
    file = io.BytesIO()
    calibration_printout(PrintSettings(part="calibration", **given)).write(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="calibration.pdf")


@needs(Role.EDITOR)
@require_POST
def printer_remove(request: HttpRequest, printer_id: int) -> HttpResponse:
    get_object_or_404(Printer, pk=printer_id).delete()
    return redirect("studio:printers")

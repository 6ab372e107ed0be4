"""One page of an import's rows, ready to show."""

from typing import Any

from django.core.paginator import Paginator

from cards import games
from cards.exchange.kind_files import KindFiles
from cards.kinds.fields import Field
from cards.models.importing import ImportPage, ImportRun
from cards.services.history.differences import Difference
from cards.services.importing.importer import kind_in
from cards.services.importing.pages import PageRow
from cards.text import year_label

_TABS = {
    "kept": "Kept",
    "clashes": "Clashes",
    "new": "New",
    "changed": "Changed",
    "unchanged": "Unchanged",
    "rejected": "Rejected",
    "warned": "Warned",
}


def page_of_rows(run: ImportRun, tab: str | None, number: str | None) -> dict[str, Any]:
    tabs = [(name, label, run.counts[name]) for name, label in _TABS.items() if name in run.counts]
    if tab not in _TABS or tab not in run.counts:
        tab = next((name for name, _, count in tabs if count), "new")
    page = Paginator(range(run.counts.get(tab, 0)), ImportPage.SIZE).get_page(number)
    rows = run.pages.filter(tab=tab, number=page.number).values_list("rows", flat=True).first() or []
    # A file that could not be read is of no kind, and has no rows.
    kind = (games.named(run.game).kind if run.game else kind_in(None)).files
    return {
        "wording_heading": " and ".join(kind.stored[name].label for name in kind.wording).capitalize(),
        "stresses_second": kind.wording[1] in kind.needed,
        "tabs": tabs,
        "shown": tab,
        "page": page,
        "rows": [_shown(row, run, kind) for row in rows],
        "has_sheets": len(run.recognised.get("sheets", [])) > 1,
    }


def _shown(row: PageRow, run: ImportRun, kind: KindFiles) -> PageRow:
    row = row.copy()
    before, after, fields = row.get("before"), row.get("after", {}), kind.stored
    row["newer"] = [fields[name].label.lower() for name in row.get("newer", ())]
    if clashes := row.get("clashes"):
        return row | {"clashes": [_clash_in_words(clash, kind) for clash in clashes]}
    if before:
        return row | {
            "differences": [
                Difference(n, fields[n].label, _words(fields[n], before[n]), _words(fields[n], after[n])) for n in after
            ]
        }
    if cells := row.get("original", [[], []])[1]:
        return row | {"cells": [cell[:120] for cell in cells[:12] if cell]}
    # What the page says once of the whole import need not be said of each row.
    usual = {name: field.default for name, field in fields.items()} | {"source": run.source, "licence": run.licence}
    details = [
        (fields[n].label, _words(fields[n], value))
        for n, value in after.items()
        if n not in kind.wording and usual.get(n) != value
    ]
    wording = row.get("wording") or [after.get(name, "") for name in kind.wording]
    return row | {"wording": wording, "details": details}


def _clash_in_words(clash: dict[str, Any], kind: KindFiles) -> dict[str, Any]:
    if not (field := kind.stored.get(clash["column"])):
        return clash | {"label": "Deleted since the export", "studio": "It stays deleted", "file": "It comes back"}
    return clash | {"label": field.label} | {side: _words(field, clash[side]) for side in ("studio", "file")}


def _words(field: Field, value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(value)
    if field.holds == "asset":
        return value[:8]
    return "" if value is None else year_label(value) if field.holds == "year" else str(value)

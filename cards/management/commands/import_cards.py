import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path
from typing import IO, Any

from cards.exchange.alternatives import UnclearFile
from cards.exchange.mapping import CORRECT_IS, Mapping
from cards.exchange.readers.recognise import contents_of, text_formats
from cards.exchange.reading import Recognised
from cards.language import languages
from cards.management.base import StudioCommand
from cards.management.exits import FLAWED, REFUSED
from cards.models.importing import ImportRun, SavedMapping
from cards.refusal import Refusal
from cards.services.importing.choices import Choices
from cards.services.importing.import_file import RowsRejected, import_file
from cards.services.importing.importer import known_headers
from cards.services.importing.mend_import import arrangement
from cards.services.importing.plan import ReportedRow
from cards.services.importing.record import deck_faults
from cards.text import MAX_NAME, clean, counted

_WARNINGS_SHOWN = 30


class Command(StudioCommand):
    help = "Import questions or cards from a table, a list or a whole-deck file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE")
        add("--deck", default="", metavar="SLUG", help="add the rows to this deck, which is made if it is new")
        add("--language", choices=list(languages()), help="of a deck that this makes; by default that of its text")
        add(
            "--set",
            action="append",
            default=[],
            metavar="FIELD=TEMPLATE",
            help="as in 'question=Who directed {Title}?'",
        )
        add("--column", action="append", default=[], metavar="COLUMN=FIELD", help="as in 3=wrong; 3= leaves it out")
        add("--separator", metavar="S", help="between cells: a sign, several, or a name such as tab")
        add("--row-separator", metavar="S", help="between cards, for Quizlet's exports")
        add("--encoding", metavar="E", help="such as windows-1251")
        add("--format", choices=text_formats(known_headers()), help="read text as this, whatever it looks like")
        add("--sheet", metavar="NAME", help="read only this sheet")
        add("--header-row", type=int, metavar="N", help="the header's row; 0 if there is none")
        add("--correct-is", choices=CORRECT_IS, help="what the column of right answers holds")
        add("--html", action="store_true", default=None, help="decode entities and drop tags")
        add("--source", help="for rows that give none")
        add("--licence", "--license", help="for rows that give none")
        add("--mapping", metavar="NAME", help="start from a mapping that was saved in the studio")
        add(
            "--clashes",
            choices=["studio", "file"],
            default="studio",
            help="whose value stays, where both have changed since the export",
        )
        add("--overwrite", action="store_true", help="store all that an export holds, even over newer edits")
        add("--strict", action="store_true", help="import nothing if any row is rejected")
        add("--dry-run", action="store_true", help="give the same report, and store nothing")
        add("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        name = clean(path.name)[-MAX_NAME:]
        run = ImportRun(name=name, deck_slug=clean(options["deck"]), mapping=_mapping(options).to_json())
        run.choices = Choices(
            take_all=options["clashes"] == "file", overwrite=options["overwrite"], language=options["language"] or ""
        ).to_json()
        try:
            with self.progress_bar() as progress, ExitStack() as open_files:
                data = _read(path, open_files)
                plan = import_file(data, run, strict=options["strict"], dry_run=options["dry_run"], progress=progress)
        except UnclearFile as refusal:
            for each in refusal.alternatives:
                rows = "".join(f"\n    {' → '.join(row)}" for row in each["rows"])
                self.remark(f"With {each['flags']}:{rows}")
            raise
        except RowsRejected as refusal:
            self._list("Rejected", refusal.report["rejected"])
            self.remark(str(refusal))
            if options["json"]:
                error = {"code": refusal.code, "message": str(refusal)}
                self.print_json({"error": error, "rejected": refusal.report["rejected"]})
            sys.exit(REFUSED)
        report = plan.report()
        cards = plan.effects.warnings() if plan.effects else run.effects.get("cards", [])
        for line in _recognised(run.recognised, plan.reading.mapping.templates) + run.remarks + cards:
            self.remark(line)
        if not options["dry_run"] and (arranged := arrangement(run)):
            self.remark(" ".join(f"{heading}: {line}" for heading, line in arranged.items()))
        for line in deck_faults(run) if not options["dry_run"] else ():
            self.remark(line)
        if options["json"]:
            self.print_json(report)
        else:
            self._list("Warning", report["warnings"][:_WARNINGS_SHOWN])
            if (more := len(report["warnings"]) - _WARNINGS_SHOWN) > 0:
                self.remark(f"… and {counted(more, 'more warning')}, which --json lists.")
            self._list("Rejected", report["rejected"])
            counts = f"{report['created']:,} created, {report['updated']:,} updated, {report['unchanged']:,} unchanged"
            ending = " Nothing was stored: this was a dry run." if options["dry_run"] else ""
            self.stdout.write(f"{counts}, {len(report['rejected']):,} rejected.{ending}")
        if report["rejected"]:
            sys.exit(FLAWED)

    def _list(self, label: str, remarks: list[ReportedRow]) -> None:
        for each in remarks:
            sheet = f" of “{each['sheet']}”" if each["sheet"] else ""
            place = f", row {each['row']}{sheet}" if each["row"] else ""
            self.remark(f"{label}{place}: {each['reason']}")


def _read(path: Path, open_files: ExitStack) -> bytes | IO[bytes]:
    try:
        return contents_of(open_files.enter_context(path.open("rb")))
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise Refusal("cannot_read", f"Cannot read {path}: {cause}.") from None


def _mapping(options: dict[str, Any]) -> Mapping:
    stored: dict[str, Any] = {}
    if name := options["mapping"]:
        if not (saved := SavedMapping.objects.filter(name__iexact=clean(name)).first()):
            names = ", ".join(SavedMapping.objects.values_list("name", flat=True)[:20]) or "none"
            raise Refusal("no_such_mapping", f"No mapping is saved as “{name}”. Saved so far: {names}.")
        stored = saved.mapping
    templates = {_field(name): clean(text) for name, text in _pairs(options["set"], "--set", "question={2}")}
    columns = {clean(key): name and _field(name) for key, name in _pairs(options["column"], "--column", "3=wrong")}
    given = {each.name: options[each.name] for each in fields(Mapping) if options.get(each.name) is not None}
    merged = {"templates": stored.get("templates", {}) | templates, "columns": stored.get("columns", {}) | columns}
    return Mapping.from_json(stored | given | merged)


def _pairs(given: list[str], flag: str, example: str) -> list[tuple[str, str]]:
    if bad := [text for text in given if "=" not in text]:
        raise Refusal("usage", f"{flag} needs an =, as in {flag} '{example}', but got “{bad[0]}”.")
    return [(left.strip(), right) for left, _, right in (text.partition("=") for text in given)]


def _field(typed: str) -> str:
    headers = known_headers()
    name, number = headers.named(typed)
    if not name or number:
        raise Refusal("usage", f"“{typed}” is no field. The fields are: {', '.join(sorted(headers.columns))}.")
    return name


def _recognised(recognised: Recognised, templates: dict[str, str]) -> list[str]:
    details = [recognised["encoding"], recognised["separator"] and f"separated by {recognised['separator']}"]
    lines = [f"Read as: {'; '.join(filter(None, [recognised['format_name'], *details]))}."]
    for table in recognised["tables"]:
        names = {
            column["number"]: f"“{column['name']}”" if column["name"] else f"column {column['number']}"
            for column in table["columns"]
        }
        used = [
            f"{c['field']} from {names[c['number']]}"
            for c in table["columns"]
            if c["field"] and c["field"] not in templates
        ]
        used += [f"{name} from “{text}”" for name, text in templates.items()]
        unused = [names[column["number"]] for column in table["columns"] if not column["field"]]
        sheet = f"Sheet “{table['sheet']}”" if table["sheet"] else "Columns"
        header = f", header in row {table['header_row']}" if table["header_row"] else ""
        rest = f" Not used: {', '.join(unused)}." if unused and not templates else ""
        lines.append(f"{sheet}{header}: {', '.join(used)}.{rest}")
    return lines[:1] if recognised["format"] == "deck" else lines

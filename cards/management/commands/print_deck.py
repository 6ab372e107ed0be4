import contextlib
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from cards import games
from cards.engine.look import THEMES
from cards.garbage_collector import collector_paused
from cards.management.base import StudioCommand
from cards.models.printing import Printer, PrintRun
from cards.printing.exports.pictures_address import whole_path
from cards.printing.printed import OwnChoice
from cards.printing.problems import Problem
from cards.printing.settings import DUPLEX, FORMATS, MARKS, ORIENTATIONS, PARTS, PrintSettings, margins_from
from cards.printing.sizes import CARD_SIZES, PAPERS
from cards.refusal import Refusal
from cards.services.decks.find_deck import find_deck
from cards.services.decks.take_snapshot import read_deck
from cards.services.output_file import output_file
from cards.services.printing.found_fonts import fonts_for, keep_fonts, names_of, store_fonts
from cards.services.printing.print_as import printed_as
from cards.services.printing.print_deck import print_deck
from cards.services.printing.printers import find_printer, printer_name, save_printer
from cards.text import clean

_MOST_WARNINGS = 20


class _NothingToWrite(Exception):
    """Leaves `output_file` without a file."""


class Command(StudioCommand):
    help = "Print the whole game, or a deck's cards, board, kit or list, as a PDF; or export pictures for a firm."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="the deck's short name")
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help="the file to write")
        parser.add_argument("--as", dest="game", metavar="GAME", help="the game to print it as (default: its own)")
        offered = (part for game in games.every() if game.has("printed") for part in game.printed.offered)
        parser.add_argument("--part", choices=dict.fromkeys([*PARTS, *offered]), help="what to print (default: cards)")
        parser.add_argument(
            "--format",
            choices=FORMATS,
            help="pdf; or a ZIP for The Game Crafter (png, the default for FILE.zip), MakePlayingCards (mpc) "
            "or Tabletop Simulator (tts)",
        )
        add = parser.add_argument_group("which cards").add_argument
        add("--changed", action="store_true", help="only those that changed since the last print")
        add("--missing", action="store_true", help="only those that are not marked as owned (Fonz)")
        add("--cards", metavar="3,7-9", help="only these")
        add("--copies", type=int, metavar="N", help="of each card (default: 1)")
        add("--skip-unprintable", action="store_true", help="leave out, and name, what would refuse the print")
        add = parser.add_argument_group("the cards' look").add_argument
        add("--size", type=str.lower, help=f"{', '.join(CARD_SIZES)}, or such as 70x100 (mm) or 3x5in (default: poker)")
        add("--theme", choices=THEMES, help="in place of the deck's own")
        add("--use-found-fonts", action="store_true", help="keep a font from this computer for missing characters")
        add("--large-print", action="store_true", help="12 pt or more")
        add("--options", action="store_true", help="print a question's multiple-choice options under it")
        add("--overflow", action="store_true", help="a full card goes on to a second: 12a, 12b")
        add = parser.add_argument_group("the sheets").add_argument
        add("--paper", type=str.lower, choices=PAPERS, help="(default: a4)")
        add("--orientation", choices=ORIENTATIONS, help="(default: portrait)")
        add("--bleed", type=float, metavar="MM", help="art past each cut (default: 0)")
        add("--gap", type=float, metavar="MM", help="between cards (default: 0)")
        add("--margins", metavar="MM", help="one number, or top,right,bottom,left (default: 5)")
        add("--marks", choices=MARKS, help="cut marks, cut lines or neither (default: marks)")
        add = parser.add_argument_group("the backs").add_argument
        add("--duplex", choices=DUPLEX, help="the edge to flip on; or fold, turn by hand, fronts only (default: long)")
        add("--reverse-backs", action="store_true", help="with --duplex manual: the last sheet's back first")
        add("--back-x", type=float, metavar="MM", help="move the backs right, as one looks at them")
        add("--back-y", type=float, metavar="MM", help="move the backs down")
        add("--printer", metavar="NAME", help="use this saved printer's offset")
        add("--save-printer", metavar="NAME", help="save --back-x and --back-y under this name")
        add = parser.add_argument_group("other parts").add_argument
        add("--one-page", action="store_true", help="the board on one large page, for a copy shop")
        add("--folding", action="store_true", help="the board as leaves to hinge, as --part all has it")
        add("--thickness", type=float, metavar="MM", help="of one card, for the box (default: 0.35)")
        add("--pictures-at", metavar="URL", help="the address or folder where Tabletop Simulator finds the sheets")
        add = parser.add_argument_group("--part all as pictures, in mm or such as 18x18in; +15 is a bleed").add_argument
        add("--board-size", metavar="WxH", help="from the firm's template (default: playing size)")
        add("--box-size", metavar="WxHxD", help="from the firm's template (default: that of what it holds)")
        add("--rules-size", metavar="WxH", help="from the firm's template (default: --paper)")
        add = parser.add_argument_group("with --as").add_argument
        for name, choice in _own_choices().items():
            add(f"--{name}", dest=f"own_{name}", metavar=name.upper(), help=choice.help)

    @collector_paused(freeze=True)
    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["output"]
        deck = find_deck(options["slug"])
        printer = None if options["printer"] is None else find_printer(options["printer"])
        usual = printed_as(deck.game, options["game"] or "").printed.usual_part
        settings = _settings(options | {"part": options["part"] or usual}, printer)
        if options["back_x"] is not None or options["back_y"] is not None:
            printer = None  # The offset is this print's own.
        new_printer = options["save_printer"] is not None and printer_name(options["save_printer"])
        if options["use_found_fonts"] and (found := fonts_for(read_deck(deck).spec)):
            keep_fonts(deck, store_fonts(found), None)
            self.remark(f"The deck now has {names_of(found)}, from this computer.")
            deck = find_deck(options["slug"])
        with contextlib.suppress(_NothingToWrite), output_file(path) as out, self.progress_bar() as progress:
            run, problems = print_deck(deck, settings, out, progress=progress, printer=printer)
            if not run.file:
                raise _NothingToWrite
        self._name(problems)
        self.remark(f"{run.summary}: {path}" if run.file else f"{run.summary}, so no file was written.")
        for note in run.notes:
            self.remark(note)
        if new_printer:
            saved = save_printer(new_printer, settings.back_x, settings.back_y)
            PrintRun.objects.filter(pk=run.pk).update(printer=saved)
            self.remark(f"Saved the printer “{saved}”.")

    def _name(self, problems: list[Problem]) -> None:
        warnings = [problem for problem in problems if problem.level == "warning"]
        for problem in warnings[:_MOST_WARNINGS]:
            self.remark(f"Warning. {problem.message}")
        if len(warnings) > _MOST_WARNINGS:
            self.remark(f"And {len(warnings) - _MOST_WARNINGS:,} more warnings, listed on this print's page.")
        for problem in problems:
            if problem.level == "error":
                self.remark(f"Left out. {problem.message}")


def _own_choices() -> dict[str, OwnChoice]:
    return {choice.name: choice for game in games.every() if game.has("printed") for choice in game.printed.own_choices}


def _settings(options: dict[str, Any], printer: Printer | None) -> PrintSettings:
    given = {field.name: options[field.name] for field in fields(PrintSettings) if options.get(field.name) is not None}
    given["own"] = {name: clean(value) for name in _own_choices() if (value := options[f"own_{name}"])}
    if "pictures_at" in given:
        given["pictures_at"] = whole_path(given["pictures_at"])
    if "margins" in given:
        given["margins"] = margins_from(given["margins"])
    if given.get("cards") == "":
        raise Refusal("bad_cards", "Name the cards to print, like 3,7-9.")
    if printer:
        given = {"back_x": printer.back_x, "back_y": printer.back_y} | given
    suffix = options["output"].suffix.lower()
    settings = PrintSettings(**{"format": "png" if suffix == ".zip" else "pdf"} | given)
    if suffix in (".pdf", ".zip", ".png", ".json") and suffix != f".{settings.extension}":
        raise Refusal(
            "bad_output",
            f"The format {settings.format} makes a .{settings.extension} file, but the name ends in {suffix}. "
            "Pictures come in a .zip, and sheets in a .pdf.",
        )
    return settings

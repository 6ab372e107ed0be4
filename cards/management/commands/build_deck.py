import sys
from argparse import ArgumentParser
from typing import Any

from cards.management.base import StudioCommand
from cards.management.exits import FLAWED
from cards.services.decks.deck_builder import Order, parse_years
from cards.services.importing.importer import kind_in
from cards.text import clean

SWITCHES = {
    "unused": "nothing that an earlier built deck, a print or a game has used",
    "library": "also the library's questions, of which those that are dealt join the bank",
    "undated": "with --years, also questions that have no year",
    "giveaways": "where a category runs short, also questions that give away their answer or year",
    "uneven": "where a category runs short, fill its row from another",
}


class Command(StudioCommand):
    help = "Build an even deck from the bank. Exits with 1 if it has fewer cards than were asked for."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug", metavar="SLUG", help="the new deck's short name")
        add("--cards", type=int, required=True, metavar="N")
        add("--years", metavar="A-B", help="as in 1990-1999")
        for name, meaning in SWITCHES.items():
            add(f"--{name}", action="store_true", help=meaning)
        add("--from", dest="source", default="", metavar="SLUG", help="take only this deck's questions")
        add("--private", action="append", default=[], metavar="SLUG", help="also take from this private deck")
        add("--like", default="", metavar="SLUG", help="this deck's categories, years and look, with unused questions")
        add("--title", default="")
        add("--dry-run", action="store_true", help="give the same report, and make nothing")
        add("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        order = Order(
            cards=options["cards"],
            years=parse_years(options["years"]),
            private=[clean(slug) for slug in options["private"]],
            switches=[name for name in SWITCHES if options[name]],
            dry_run=options["dry_run"],
            **{name: clean(options[name]) for name in ("slug", "title", "source", "like")},
        )
        with self.progress_bar() as progress:
            outcome = kind_in(None).builder.build(order, progress)
        self.print_outcome(outcome, as_json=options["json"])
        if outcome.report["cards"] < order.cards:
            sys.exit(FLAWED)

from argparse import ArgumentParser
from typing import Any

from cards.management.base import StudioCommand
from cards.refusal import Refusal
from cards.services.decks.deck_builder import parse_years
from cards.services.importing.importer import kind_in
from cards.text import clean


class Command(StudioCommand):
    help = "Add the library's dated questions to the bank, or fill a deck with them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--years", metavar="A-B", help="as in 1970-1979; otherwise all that it has, or the deck's")
        add("--deck", default="", metavar="SLUG", help="give this deck what it lacks; it is made if it is new")
        add(
            "--category",
            action="append",
            default=[],
            metavar="NAME=SUBJECT",
            help="what one of the deck's categories takes, as in Kino=Screen; Kino= gives it nothing",
        )
        add("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        pairs = [clean(text).rpartition("=") for text in options["category"]]
        if pairs and not (options["deck"] and all(name for name, _, _ in pairs)):
            raise Refusal("usage", "--category goes with --deck, and needs an =, as in --category Kino=Screen.")
        subjects = {name.strip(): subject.strip() for name, _, subject in pairs}
        outcome = kind_in(None).builder.add_library(parse_years(options["years"]), clean(options["deck"]), subjects)
        self.print_outcome(outcome, as_json=options["json"])

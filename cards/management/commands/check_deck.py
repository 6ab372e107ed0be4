import sys
from argparse import ArgumentParser
from typing import Any

from cards.balance.report_formats import as_json, write_text
from cards.management.base import StudioCommand
from cards.management.exits import FLAWED
from cards.services.balance.check_deck import check_deck
from cards.services.decks.find_deck import find_deck
from cards.services.decks.suited_games import Suitability, suited_games
from cards.services.decks.take_snapshot import read_deck

SHOWN = 5


class Command(StudioCommand):
    help = "Say what is wrong with a deck, and what to write next. Exits with 1 if it finds an error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="the deck's short name")
        parser.add_argument("--all", action="store_true", help=f"list every finding, not only {SHOWN} of each kind")
        parser.add_argument("--json", action="store_true", help="print the whole report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        deck = find_deck(options["slug"])
        with self.progress_bar() as progress:
            checked = check_deck(deck, progress)
        games = suited_games(checked.spec or read_deck(deck).spec)
        if options["json"]:
            about = {"deck": deck.slug, "game": deck.game, "snapshot": checked.snapshot}
            self.print_json(about | as_json(checked.report) | {"games": [_as_json(one) for one in games]})
        else:
            write_text(checked.report, deck.title, sys.stdout, None if options["all"] else SHOWN)
            if checked.report.figures.cards:
                if len(games) > 1:
                    self.stdout.write("\n".join(["", "Games with this deck", *map(_in_words, games)]))
                self.remark(f"\nFor how long a game lasts and whether it is fair: cardstudio simulate {deck.slug}")
        if checked.report.counts["error"]:
            sys.exit(FLAWED)


def _as_json(one: Suitability) -> dict[str, Any]:
    return {"name": one.game.name, "title": one.game.title, "suits": one.suits, "reasons": list(one.reasons)}


def _in_words(one: Suitability) -> str:
    verdict = "suits it." if one.suits else " ".join(["not yet.", *one.reasons])
    return f"  {one.game.title} (--as {one.game.name}): {verdict}"

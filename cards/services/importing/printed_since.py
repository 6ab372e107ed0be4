"""Which items have been printed since an import."""

from uuid import UUID

from cards import games
from cards.models.importing import ImportRun
from cards.models.printing import PrintRun
from cards.printing.pack import chosen
from cards.printing.settings import SHOWING_CONTENT, PrintSettings
from cards.services.decks.take_snapshot import spec_of
from cards.services.printing.box_record import ids_as_other_game


class PrintedSince:
    def __init__(self, run: ImportRun) -> None:
        self.run, self._read = run, set[UUID]()
        #: The ids in any print, and in those of the import's own deck.
        self.anywhere: set[str] = set()
        self.here: set[str] = set()
        self.catch_up()

    def catch_up(self) -> None:
        """Reads only the prints that it has not read yet."""
        run = self.run
        prints = PrintRun.objects.filter(created__gte=run.imported, settings__part__in=SHOWING_CONTENT)
        for pk, snapshot, deck, settings in prints.values_list("pk", "snapshot", "deck", "settings"):
            # Without a bank, an id is only that of its own deck: a copy of the deck has the same ones.
            if pk in self._read or not (run.kind.importer.has_bank or deck == run.deck_id):
                continue
            self._read.add(pk)
            spec, wanted = spec_of(snapshot), settings.get("cards")
            if settings.get("game"):
                ids = set(ids_as_other_game(spec, PrintSettings.from_json(settings)))
            else:
                pack = games.named(spec.game).printed.pack(spec).cards()
                ids = {item.id for card in (chosen(pack, wanted) if wanted else pack) for item in card.items}
            self.anywhere |= ids
            self.here |= ids if deck == run.deck_id else set()

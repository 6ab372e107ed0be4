"""What the imports after one rely on, and so what undoing that one must leave until they are undone too."""

from typing import NamedTuple

from cards.models.importing import ImportRun
from cards.services.importing.pages import CHANGED, NEW, UNCHANGED, rows_of
from cards.text import fold

#: In an undone import's `effects`: the ids of the later ones, after whose undoing it may have more to take back.
WAITS_FOR = "waits_for"


class Claim(NamedTuple):
    """A later import has the item too."""

    run: ImportRun
    #: Those whose values it vouches for.
    columns: frozenset[str]


class LaterImports:
    def __init__(self, run: ImportRun, ids: set[str]) -> None:
        """`ids` are those of the import's own items."""
        self.claims: dict[str, list[Claim]] = {}
        #: The ids of those that share an item, the deck or a category with it.
        self.related: set[str] = set()
        self.share_the_deck = False
        made = set(run.effects.get("categories", ()))
        for later in ImportRun.objects.filter(imported__gt=run.imported, game=run.game).order_by("imported"):
            stands = later.state == ImportRun.State.IMPORTED
            if not (stands or later.effects.get(WAITS_FOR)):
                continue
            is_related = same_deck = bool(run.deck_id) and later.deck_id == run.deck_id
            self.share_the_deck |= stands and same_deck
            # Without a bank, a copy of a deck has items with the same ids.
            may_share = same_deck or run.kind.importer.has_bank
            given = Claim(later, _columns_of(later))
            for row in (row for tab in (NEW, CHANGED, UNCHANGED) for row in rows_of(later, tab)):
                if may_share and row.get("id") in ids:
                    is_related = True
                    claim = Claim(later, frozenset(row["edits"])) if "edits" in row else given
                    self.claims.setdefault(row["id"], []).extend([claim] if stands else [])
                if not is_related and made:
                    is_related = any(
                        fold(row.get(side, {}).get("category", "")) in made for side in ("before", "after")
                    )
            if is_related:
                self.related.add(str(later.pk))

    def of(self, own_id: str) -> list[Claim]:
        return self.claims.get(own_id, [])


def _columns_of(run: ImportRun) -> frozenset[str]:
    """Those that its file gave. Empty for an export, which only repeats what the studio held."""
    tables = run.recognised.get("tables", [])
    columns = {column["field"] for table in tables for column in table["columns"]}
    columns.update(run.mapping.get("templates", ()))
    return frozenset() if "id" in columns else frozenset(columns)

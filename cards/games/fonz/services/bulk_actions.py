"""What can be done to many Fonz cards at once, beside what every kind of content offers."""

from dataclasses import dataclass

from cards.games.fonz.services.card_writer import copy_cards
from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.batches import batches
from cards.services.desk.bulk_actions import BulkEdit, BulkWrite, Outcome, Selection, chosen_deck
from cards.services.roles import Role, role_of
from cards.text import counted


class MarkOwned(BulkEdit):
    done, reason, detail = "Marked", "Marked as owned", "as owned"

    def changes(self, item: FonzCard) -> dict[str, int]:
        return {"owned": item.copies}


class MarkMissing(BulkEdit):
    done, reason, detail = "Marked", "Marked as missing", "as missing"

    def changes(self, item: FonzCard) -> dict[str, int]:
        return {"owned": 0}


@dataclass(frozen=True)
class CopyToDeck(BulkWrite):
    deck: str

    def write(self, selection: Selection) -> Outcome:
        status = None if role_of(selection.user) >= Role.EDITOR else Status.DRAFT
        deck, ids = chosen_deck(FonzDeck, self.deck), sorted(selection.ids)
        cards = [card for batch in batches(ids) for card in FonzCard.objects.filter(pk__in=batch).order_by("pk")]
        copied = copy_cards(cards, deck, selection.user, status=status)
        had = f" It had {len(cards) - copied:,} already." if copied < len(cards) else ""
        title = f"Copied {counted(copied, 'card')} to “{deck}”{' as drafts' if status else ''}"
        return Outcome(message=f"{title}.{had}", title=title)

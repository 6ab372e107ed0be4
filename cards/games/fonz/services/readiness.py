"""What an import's page says of a Fonz deck. What is wrong with one takes an author, and is the check's to say."""

from collections.abc import Iterator

from django.db.models import Sum

from cards.games.fonz.rules.spec import SUMTHIN_KINDS
from cards.games.fonz.rules.terms import CRUISIN, SUMTHIN
from cards.games.fonz.services.stand_ins import starter_spec
from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.importing.readiness import Advice, Imported, Readiness
from cards.terms import using
from cards.text import counted


class FonzReadiness(Readiness):
    def describe(self, deck: FonzDeck) -> dict[str, str]:
        cards = FonzCard.objects.filter(deck=deck, status=Status.APPROVED)
        kinds = dict(cards.values_list("kind").annotate(Sum("copies")).order_by())
        if not (total := sum(kinds.values())):
            return {}
        sumthin = sum(kinds.get(kind, 0) for kind in SUMTHIN_KINDS)
        with using(deck.terms):
            piles = f"{total - sumthin:,} {CRUISIN} and {sumthin:,} {SUMTHIN}"
        return {"Cards": f"{counted(total, 'card')}, counting copies: {piles}."}

    def advise(self, imported: Imported) -> Iterator[Advice]:
        """Whoever pastes the cards that survive has to find their way back to the other steps."""
        if (deck := imported.deck) is None:
            return
        cards = FonzCard.objects.filter(deck=deck, status=Status.APPROVED)
        held, whole = cards.aggregate(n=Sum("copies"))["n"] or 0, sum(card.copies for card in starter_spec().cards)
        if held < whole:
            text = f"That is {held} of a whole game's {whole} cards. We can fill the piles with stand-ins."
            yield Advice(text, "Replace lost cards", "studio:lost_cards", (deck.slug,), for_editors=True)


READINESS = FonzReadiness()

"""What an import's page says of a Fonz deck. What is wrong with one takes an author, and is the check's to say."""

from django.db.models import Sum

from cards.games.fonz.rules.spec import SUMTHIN_KINDS
from cards.games.fonz.rules.terms import CRUISIN, SUMTHIN
from cards.models.content import Status
from cards.models.fonz import FonzCard, FonzDeck
from cards.services.importing.readiness import Readiness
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


READINESS = FonzReadiness()

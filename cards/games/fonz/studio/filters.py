"""The filters that only the list of Fonz cards has."""

from django.db.models import F, QuerySet

from cards.admin.desk.filters import ChoiceFilter
from cards.games.fonz.rules.effects import PILES
from cards.games.fonz.rules.spec import CARD_KINDS, SUMTHIN_KINDS
from cards.models.fonz import FonzCard


class PileFilter(ChoiceFilter):
    title, parameter_name, all_option, offers = "Pile", "pile", ["", "Both piles"], PILES.items()

    def narrow(self, items: QuerySet[FonzCard]) -> QuerySet[FonzCard]:
        return (items.filter if self.chosen == "sumthin" else items.exclude)(kind__in=SUMTHIN_KINDS)


class OwnedFilter(ChoiceFilter):
    title, parameter_name, all_option = "Owned", "have", ["", "Owned or not"]
    offers = {"owned": "Owned", "missing": "Missing"}.items()

    def narrow(self, items: QuerySet[FonzCard]) -> QuerySet[FonzCard]:
        return items.filter(owned__gt=0) if self.chosen == "owned" else items.filter(owned__lt=F("copies"))


class KindFilter(ChoiceFilter):
    title, parameter_name, all_option, offers = "Kind", "kind", ["", "Any kind"], CARD_KINDS.items()

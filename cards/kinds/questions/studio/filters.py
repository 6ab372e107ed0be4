"""The filters of the question list. docs/commands.md gives their parameters, on which users' links rely."""

from typing import Any

from django import forms
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from unfold.contrib.filters.admin import TextFilter

from cards.admin.desk import filters
from cards.admin.desk.fields import TextField, YearField
from cards.admin.desk.filters import NONE, CheckedFilter, ChoiceFilter, CommaFilter, TypedFilter
from cards.engine.questions import DIFFICULTIES
from cards.kinds.questions.studio.category_names import KnownCategoryField
from cards.models.content import Category, Question, tag_mark
from cards.models.trivia import DeckCategory, Membership
from cards.text import MAX_NAME, counted, year_label

LEVELS = [(level, level.capitalize()) for level in DIFFICULTIES]


def holding(questions: QuerySet[Question], words: list[str]) -> QuerySet[Question]:
    """A query of its own reads only the search column, whatever else is asked."""
    found = Question.objects.filter(*(Q(search_text__contains=word) for word in sorted(words, key=len, reverse=True)))
    return questions.filter(pk__in=found.values("pk")) if words else questions


def _in_deck(questions: QuerySet[Question], deck: int) -> QuerySet[Question]:
    """Ordered by the membership's own index, so that a deck of any size is read only as far as the page."""
    members = questions.filter(memberships__deck=deck).order_by("-memberships__question_id")
    return members.alias(card=F("memberships__card"))


def _is_of_a_deck(questions: QuerySet[Question]) -> bool:
    return "card" in questions.query.annotations


class DeckFilter(filters.DeckFilter):
    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        if items.query.where:
            # Otherwise SQLite reads a big deck whole, in place of the few that the indexed filters have found.
            items = Question.objects.filter(pk__in=items.values("pk"))
        return _in_deck(items, self.chosen.pk)


class CategoryNameFilter(TypedFilter):
    title, parameter_name, field, indexed = "Category", "in_category", KnownCategoryField(), True

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(category=self.chosen)


class FromYearFilter(TypedFilter):
    title, parameter_name, field, indexed = "From year", "year_from", YearField(), True

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(year__gte=self.chosen)


class ToYearFilter(TypedFilter):
    title, parameter_name, field, indexed = "To year", "year_to", YearField(), True

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(year__lte=self.chosen)


class DifficultyFilter(ChoiceFilter):
    title, parameter_name, all_option = "Difficulty", "difficulty", ["", "Any difficulty"]
    offers = [*LEVELS, (NONE, "Not set")]

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(difficulty="" if self.chosen == NONE else self.chosen)


_ONLY = {
    "no_year": ("No year", Q(year=None)),
    "no_category": ("No category", Q(category=None)),
    "no_deck": ("In no deck", Q(~Exists(Membership.objects.filter(question=OuterRef("pk"))))),
    "picture": ("With a picture", ~Q(picture="")),
    "played": ("Asked in play", Q(play_record__asked__gt=0)),
}


class OnlyFilter(ChoiceFilter):
    title, parameter_name, all_option = "Show only", "only", ["", "Show all"]
    offers = [(name, label) for name, (label, _) in _ONLY.items()]

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(_ONLY[self.chosen][1])


class CategoryIdsFilter(CommaFilter):
    title, parameter_name = "Category", "category"

    def chip(self) -> str:
        if len(self.chosen) > 4:
            return counted(len(self.chosen), "category", "categories")
        names = [category.name for category in Category.objects.filter(pk__in=self.chosen)]
        return f"Category: {', '.join(names + ['none'] * (None in self.chosen))}"


class DeckCategoryFilter(CommaFilter):
    title, parameter_name = "The deck's category", "deck_category"

    def read(self, text: str) -> DeckCategory | None:
        ids = super().read(text)
        if ids and not (found := DeckCategory.objects.filter(pk=ids[0]).first()):
            raise forms.ValidationError("It has been taken out of its deck.")
        return found if ids else None

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        row = self.chosen
        links = DeckCategory.covers.through.objects.filter(deckcategory__deck=row.deck_id)
        taken = Q(category__in=links.filter(deckcategory=row).values("category"))
        if row.covers_rest:
            taken |= Q(category=None) | ~Q(category__in=links.values("category"))
        return (items if _is_of_a_deck(items) else _in_deck(items, row.deck_id)).filter(taken)

    def chip(self) -> str:
        return f"{self.title}: {self.chosen}"


class CardFilter(CommaFilter):
    """Counts only within a deck."""

    title, parameter_name = "Card", "card"
    applied = False

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        self.applied = _is_of_a_deck(items)
        return super().narrow(items) if self.applied else items

    def chip(self) -> str:
        return ", ".join(f"Card {card}" if card else "On no card" for card in self.chosen) if self.applied else ""


class YearFilter(CheckedFilter, TextFilter):
    title, parameter_name, indexed = "Year", "year", True

    def read(self, text: str) -> Any:
        return NONE if text == NONE else YearField().clean(text)

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return items.filter(year=None if self.chosen == NONE else self.chosen)

    def chip(self) -> str:
        return "Without a year" if self.chosen == NONE else f"Year: {year_label(self.chosen)}"


class TagFilter(CheckedFilter, TextFilter):
    title, parameter_name = "Tag", "tag"

    def read(self, text: str) -> Any:
        return TextField(max_length=MAX_NAME).clean(text)

    def narrow(self, items: QuerySet[Question]) -> QuerySet[Question]:
        return holding(items, [tag_mark(self.chosen)])

    def chip(self) -> str:
        return f"Tag: {self.chosen}"

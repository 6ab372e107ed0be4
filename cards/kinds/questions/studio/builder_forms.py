"""The builder's two steps: which questions, and how they are arranged."""

from dataclasses import asdict, fields, replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from cards.engine.questions import DIFFICULTIES, MAX_CATEGORIES, MIXED_ROWS
from cards.kinds.questions.services.arrange_rows import Row, Sizes, labelled_categories
from cards.kinds.questions.services.bank_filter import BankFilter
from cards.kinds.questions.services.build_deck import MAX_CARDS
from cards.kinds.questions.services.private_decks import PrivateDeck
from cards.models.trivia import TriviaDeck
from cards.text import MAX_ANSWER, MAX_NAME, MAX_YEAR, clean, counted

USUAL_CARDS = 50
_MINUTES = TriviaDeck._meta.get_field("minutes")
_FOLDED = ("tags", "difficulties", "leave_out", "private", "undated", "giveaways", "uneven")


def query_for(wanted: BankFilter, **more: Any) -> QueryDict:
    """That which `FilterForm` reads as this filter."""
    values = asdict(wanted) | {"tags": ", ".join(wanted.tags)} | more
    given = {name: "on" if value is True else value for name, value in values.items() if value or type(value) is int}
    return QueryDict(urlencode(given, doseq=True))


class DecksField(forms.MultipleChoiceField):
    """Passes over a deck that has gone, or is no longer private, since the address was made."""

    widget = forms.CheckboxSelectMultiple

    def to_python(self, value: Any) -> list[str]:
        return [key for key in super().to_python(value) or () if self.valid_value(key)]


class FilterForm(forms.Form):
    source = forms.ChoiceField(label="Take questions from", required=False)
    year_from = forms.IntegerField(label="From the year", required=False, min_value=-MAX_YEAR, max_value=MAX_YEAR)
    year_to = forms.IntegerField(label="To the year", required=False, min_value=-MAX_YEAR, max_value=MAX_YEAR)
    tags = forms.CharField(required=False, max_length=MAX_ANSWER, help_text="Any of these, separated by commas.")
    rows = forms.TypedChoiceField(
        label="Categories on the board",
        required=False,
        coerce=int,
        choices=[
            (MIXED_ROWS, "5"),
            *((n, str(n)) for n in range(MAX_CATEGORIES, 1, -1) if n != MIXED_ROWS),
            (1, "1, all mixed"),
        ],
    )
    difficulties = forms.MultipleChoiceField(
        label="Only these difficulties",
        required=False,
        choices=[(name, name.capitalize()) for name in DIFFICULTIES],
        widget=forms.CheckboxSelectMultiple,
    )
    leave_out = DecksField(label="Leave out what these decks use", required=False)
    private = DecksField(label="Also take from these private decks", required=False)
    unused = forms.BooleanField(
        label="Only questions that have not been built into a deck, printed or asked", required=False
    )
    library = forms.BooleanField(label="Add questions from the library", required=False)
    undated = forms.BooleanField(label="If it runs short, use undated questions", required=False)
    giveaways = forms.BooleanField(label="If it runs short, use give-aways", required=False)
    uneven = forms.BooleanField(label="If a category runs short, fill its row from another", required=False)
    #: The slug of a deck, or the id of a build's job, whose categories it starts from.
    like = forms.CharField(required=False, widget=forms.HiddenInput)
    after = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, private: list[PrivateDeck]) -> None:
        super().__init__(data)
        decks = list(TriviaDeck.objects.values_list("slug", "title"))
        self.fields["source"].choices = [("", "The whole bank"), *decks]  # type: ignore[attr-defined]
        self.fields["leave_out"].choices = decks  # type: ignore[attr-defined]
        self.fields["private"].choices = [(deck.key, deck.title) for deck in private]  # type: ignore[attr-defined]
        self.first = [self[name] for name in ("source", "year_from", "year_to", "rows")]
        self.folded = [self[name] for name in _FOLDED if getattr(self.fields[name], "choices", True)]
        self.is_unfolded = any(field.value() for field in self.folded)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("year_from"), self.cleaned_data.get("year_to")
        if first is not None and last is not None and last < first:
            self.add_error("year_to", "The last year cannot come before the first.")

    def clean_rows(self) -> int:
        return self.cleaned_data["rows"] or MIXED_ROWS

    @property
    def wanted(self) -> BankFilter:
        given = {field.name: self.cleaned_data[field.name] for field in fields(BankFilter)}
        return BankFilter(**given | {"tags": [tag for tag in map(clean, given["tags"].split(",")) if tag]})


class PlanForm(forms.Form):
    title = forms.CharField(label="The new deck's title", max_length=MAX_NAME, initial="New deck")
    cards = forms.IntegerField(min_value=1, max_value=MAX_CARDS)
    minutes = forms.TypedChoiceField(
        label="Length of a game", choices=_MINUTES.choices or (), coerce=int, empty_value=None, required=False
    )

    def __init__(self, data: Any, sizes: Sizes, rows: list[Row], title: str, cards: int, minutes: int | None) -> None:
        super().__init__(data)
        self._members, self._suggested = labelled_categories(sizes), rows
        self.fields["title"].initial, self.fields["cards"].initial = title, cards
        self.fields["minutes"].initial = minutes or _MINUTES.default
        choices = [*((str(n), f"{n + 1}. {row.name}") for n, row in enumerate(rows)), ("", "Leave out")]
        self.names, self.places = [], []
        for index, row in enumerate(rows):
            label = f"Category {index + 1}"
            self.fields[f"name_{index}"] = forms.CharField(label=label, max_length=MAX_NAME, initial=row.name)
            self.names.append(self[f"name_{index}"])
        row_of = {pk: index for index, row in enumerate(rows) for pk in row.covers}
        for label, (key, pks) in sorted(self._members.items(), key=lambda item: row_of.get(item[1][1][0], len(rows))):
            name, size = f"place_{key}", sum(sizes[pk] for pk in pks)
            place = str(row_of.get(pks[0], ""))
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False, initial=place)
            self.fields[name].widget.attrs["data-size"] = size
            self.places.append((self[name], counted(size, "question")))
        # The page's script carries whatever differs from these over to the plan for another filter.
        for field in self.fields.values():
            field.widget.attrs["data-suggested"] = field.initial

    def clean_title(self) -> str:
        return clean(self.cleaned_data["title"]) or "New deck"

    def clean(self) -> None:
        if not self.errors and not self.rows:
            raise forms.ValidationError("Every category is left out. Give at least one a place on the board.")

    @property
    def is_rearranged(self) -> bool:
        return any(name.startswith(("name_", "place_")) for name in self.changed_data)

    @property
    def rows(self) -> list[Row]:
        """A row that was given nothing is dropped."""
        shown = {pk for _, pks in self._members.values() for pk in pks}
        covers = [[pk for pk in row.covers if pk not in shown] for row in self._suggested]
        for key, pks in self._members.values():
            if place := self.cleaned_data[f"place_{key}"]:
                covers[int(place)] += pks
        return [
            replace(row, name=clean(self.cleaned_data[f"name_{index}"]) or row.name, covers=covers[index])
            for index, row in enumerate(self._suggested)
            if covers[index]
        ]

"""The form on which a guest writes a question. Its labels are in its template."""

from typing import Any

from django import forms

from cards.collect import words
from cards.kinds.questions.services.collecting.limits import LENGTHS
from cards.kinds.questions.services.collecting.own_entries import Sent
from cards.models.trivia import DeckCategory
from cards.text import MAX_YEAR, clean


class TextField(forms.CharField):
    """Cleaned before it is measured. Only the story keeps its lines."""

    def __init__(self, name: str, widget: forms.Widget) -> None:
        widget.attrs["dir"] = "auto"
        self.is_story = name == "story"
        super().__init__(max_length=LENGTHS[name], required=not self.is_story, widget=widget)

    def to_python(self, value: Any) -> str:
        text = clean(value or "")
        return text if self.is_story else " ".join(text.split())


class EntryForm(forms.Form):
    contributor = TextField("contributor", forms.TextInput({"autocomplete": "given-name"}))
    text = TextField("text", forms.Textarea({"rows": 3}))
    answer = TextField("answer", forms.TextInput({"autocomplete": "off"}))
    year = forms.IntegerField(
        required=False,
        min_value=-MAX_YEAR,
        max_value=MAX_YEAR,
        widget=forms.TextInput({"inputmode": "numeric", "maxlength": 5, "autocomplete": "off"}),
    )
    story = TextField("story", forms.Textarea({"rows": 3}))
    remove_photo = forms.BooleanField(required=False)

    def __init__(self, rows: list[DeckCategory], *args: Any, **kwargs: Any) -> None:
        """With one category or none, there is nothing to ask."""
        super().__init__(*args, **kwargs)
        self.rows = rows
        if len(rows) > 1:
            self.fields["row"] = forms.TypedChoiceField(
                choices=[(row.pk, row.name) for row in rows],
                coerce=int,
            )

    def full_clean(self) -> None:
        super().full_clean()
        for name, errors in self.errors.as_data().items():
            self.errors[name] = self.error_class([words.field_fault(name, errors[0])])

    def clean_year(self) -> int | None:
        """Whoever writes 87 does not mean the first century."""
        year: int | None = self.cleaned_data["year"]
        if year is not None and 0 <= year < 100:
            raise forms.ValidationError("", code="invalid")
        return year

    @property
    def sent(self) -> Sent:
        return Sent.of({"row": self.rows[0].pk if self.rows else None} | self.cleaned_data)

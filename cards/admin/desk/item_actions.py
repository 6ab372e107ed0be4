"""The actions that every kind of content offers, and what each of them asks."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponseBase
from django.utils.text import slugify

from cards.admin.desk.actions import Action, ActionForm
from cards.admin.importing.export import download_items
from cards.kinds.fields import LICENCE, SOURCE
from cards.refusal import Refusal
from cards.services.desk.bulk_actions import (
    Approve,
    Confirmed,
    Delete,
    FindAndReplace,
    Retire,
    Selection,
    SendBackToDraft,
)
from cards.services.importing.export import FORMATS
from cards.services.roles import Role
from cards.text import MAX_ANSWER, clean

MOST_DOWNLOADED = 10_000


class _Phrase(forms.CharField):
    """Spaces at its ends count."""

    def __init__(self, **options: Any) -> None:
        super().__init__(strip=False, max_length=MAX_ANSWER, **options)

    def to_python(self, value: Any) -> str:
        return clean(f"|{value or ''}|")[1:-1]


class ReplaceForm(ActionForm):
    find = _Phrase(error_messages={"required": "Say what to find."})
    replace = _Phrase(label="Replace with", required=False)
    match_case = forms.BooleanField(label="Match capitals", required=False)
    whole_words = forms.BooleanField(label="Whole words only", required=False)

    def add_fields(self) -> None:
        texts = [
            field for field in self.model_admin.kind.fields if field.holds in ("text", "list") or field.inner_texts
        ]
        self.fields["fields"] = forms.MultipleChoiceField(
            label="Look in",
            choices=[(field.name, field.inner_texts or field.label) for field in texts],
            initial=[field.name for field in texts if field.frozen and field.name not in (SOURCE.name, LICENCE.name)],
            widget=forms.CheckboxSelectMultiple({"class": "cs-inline"}),
            error_messages={"required": "Tick at least one place to look in."},
        )


class DeckForm(ActionForm):
    def add_fields(self) -> None:
        decks = self.model_admin.decks().values_list("slug", "title")
        self.fields["deck"] = forms.ChoiceField(
            choices=[("", "Choose a deck"), *decks], error_messages={"required": "Choose a deck."}
        )


class FormatForm(ActionForm):
    format = forms.ChoiceField(
        label="As", choices={name: FORMATS[name].label for name in ("xlsx", "csv", "json", "yaml")}, initial="xlsx"
    )


class Download(Action):
    """Changes nothing, and so is never a job."""

    writes = False

    def carry_out(
        self, request: HttpRequest, action: Any, selection: Selection, confirmed: Confirmed
    ) -> HttpResponseBase:
        if len(selection.ids) > MOST_DOWNLOADED:
            raise Refusal(
                "too_many", f"A selection can hold {MOST_DOWNLOADED:,}. Export takes a whole deck or the bank."
            )
        stem = slugify(selection.model._meta.verbose_name_plural)
        return download_items(selection.model.objects.filter(pk__in=selection.ids), action["format"], stem)


STATUS_ACTIONS = (
    Action("approve", "Approve", Approve, role=Role.EDITOR, note="They will print and play.", quick=True),
    Action(
        "retire", "Retire", Retire, role=Role.EDITOR, note="They are kept, but no longer print or play.", quick=True
    ),
    Action("draft", "Send back to draft", SendBackToDraft, role=Role.EDITOR, note="They will wait for review again."),
)
REPLACE = Action("replace", "Find and replace", FindAndReplace, ReplaceForm, preview=True)
DOWNLOAD = Download("download", "Download", dict, FormatForm)
DELETE = Action(
    "delete", "Delete", Delete, role=Role.EDITOR, note="You can bring them back under Deleted.", danger=True
)

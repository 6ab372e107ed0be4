"""What the admins of all kinds of content share: a list, a form that follows the kind's fields, and quick entry."""

from typing import Any

from django import forms
from django.contrib.admin.utils import flatten_fieldsets
from django.core.validators import MaxLengthValidator
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode

from cards import games
from cards.admin.desk.assets import AssetField
from cards.admin.desk.fields import ListField, TextField, YearField, text_box
from cards.admin.desk.form_page import FormPage
from cards.admin.desk.list_admin import ListAdmin
from cards.admin.outcomes import say_saved, saying_card_effects
from cards.admin.pages import user_of
from cards.admin.review.model_admins import ContentAdmin
from cards.kinds.kind import ContentKind
from cards.services.card_effects import CardEffects, foresee_edit
from cards.services.history.item_values import values_of
from cards.services.review.proposals import change_item, may_change
from cards.services.review.wording import approval_fault
from cards.text import MAX_ANSWER, clean


class ItemForm(forms.ModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        first, second, *_ = (name for name, field in self.fields.items() if isinstance(field, TextField))
        # Enter in the first text goes on to the second, as it would otherwise save an item that is half written.
        self.fields[first].widget.attrs |= {"data-next": second, "data-first": not self.instance.pk}

    def clean(self) -> None:
        super().clean()
        # A file may have brought lists that these fields could not hold, such as an option of two lines.
        for name, field in self.fields.items():
            if isinstance(field, ListField) and name not in self.changed_data:
                self.errors.pop(name, None)
                self.cleaned_data[name] = getattr(self.instance, name)


class ItemAdmin(ListAdmin, FormPage, ContentAdmin):
    kind: ContentKind
    change_form_template = "studio/desk/item.html"
    live_parts: tuple[str, ...] = ("card", "notes")
    ordering = ("-pk",)

    def decks(self) -> models.QuerySet[Any]:
        """Those that can hold this kind."""
        decks: models.QuerySet[Any] = games.playing(self.kind)[0].decks.model.objects.all()
        return decks

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        """A field of the kind that `fieldsets` gives no place joins the last of them."""
        *first, (title, last) = self.fieldsets
        placed = flatten_fieldsets(self.fieldsets)
        unplaced = [field.name for field in self.kind.fields if field.name not in placed]
        return [*first, (title, last | {"fields": (*last["fields"], *unplaced)})]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """As the kind declares it. The form's `Meta` has the last word."""
        field = self.kind.field(db_field.name)
        options: dict[str, Any] = {"label": field.label, "help_text": field.help} | kwargs
        match field.holds:
            case "list":
                return ListField(field.limit or MAX_ANSWER, **options)
            case "asset":
                return AssetField(**options)
            case "year":
                return YearField(required=False, **options)
            case "choice" if db_field.blank:
                options["choices"] = [("", "Not set"), *db_field.choices]
            case "text":
                widget = text_box(2) if isinstance(db_field, models.TextField) else forms.TextInput({"dir": "auto"})
                limits = [MaxLengthValidator(field.limit)] if field.limit else []
                options = {
                    "form_class": TextField,
                    "widget": widget,
                    "max_length": None,
                    "validators": limits,
                } | options
        return super().formfield_for_dbfield(db_field, request, **options)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with saying_card_effects(request, with_dealt=False):
            response: HttpResponse = super().changeform_view(request, *args, **kwargs)
        return response

    def foreseen(self, request: HttpRequest, form: Any) -> CardEffects:
        """What saving the form as it stands would do to the cards."""
        item, model = form.instance, self.model
        stored = model.objects.filter(pk=item.pk).first() if item.pk else None
        if stored is None or not may_change(user_of(request), stored):
            return CardEffects()
        before = values_of(stored)
        return foresee_edit(model, {item.pk: {n: v for n, v in values_of(item).items() if v != before[n]}})

    def card_numbers(self, item: Any) -> dict[str, int | None]:
        store = self.kind.store
        return {deck.slug: store.number_in(deck, item) for deck in store.decks_of(item)}

    def save_cell(self, request: HttpRequest, item: Any, name: str, value: Any) -> bool:
        if fault := approval_fault(item, {name: value}):
            raise forms.ValidationError(fault)
        return change_item(item, {name: value}, user_of(request))

    def carried_over(self, request: HttpRequest, item: Any) -> dict[str, Any]:
        """What the next new item starts with, as parameters of the form's address."""
        raise NotImplementedError

    def get_preserved_filters(self, request: HttpRequest) -> str:
        """Saving leads back to the list that one came from, or else to the deck's."""
        slug = asked_deck(request)
        of_deck = urlencode({"_changelist_filters": urlencode({"deck": slug})}) if slug else ""
        return str(super().get_preserved_filters(request) or of_deck)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> HttpResponse:
        carried = request.session[f"last_{self.opts.model_name}"] = self.carried_over(request, obj)
        if "_addanother" not in request.POST:
            return super().response_add(request, obj, post_url_continue)
        say_saved(request, obj, deck=asked_deck(request))
        return redirect(reverse(f"admin:cards_{self.opts.model_name}_add", query=carried))

    def starting_values(self, request: HttpRequest) -> dict[str, str]:
        """What the address asks for. If it asks for no more than the last item's deck, they are the last item's."""
        last = request.session.get(f"last_{self.opts.model_name}", {})
        asked = {name: clean(",".join(values)) for name, values in request.GET.lists() if not name.startswith("_")}
        return last if asked in ({}, {"deck": last.get("deck")}) else asked


def asked_deck(request: HttpRequest) -> str:
    return clean(request.GET.get("deck", "")).partition(",")[0]

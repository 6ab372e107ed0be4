"""What the settings of every game's decks share: the name, the look, and a sample card beside them."""

from collections.abc import Callable
from copy import copy
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from cards.admin.confirm_effects import AGREED
from cards.admin.desk.assets import AssetField
from cards.admin.desk.fields import ColourField, text_box
from cards.admin.desk.form_page import FormPage, card_pictures, typing_errors
from cards.admin.desk.theme_picker import ThemeField, picture_cards_of
from cards.admin.outcomes import saying_card_effects
from cards.engine.gift import PLAYER_FIELDS
from cards.engine.spec import Spec
from cards.models.decks import Deck
from cards.services.card_effects import CardEffects, rehearse
from cards.services.printing.card_preview import preview_spec

NAME_FIELDSET = (None, {"fields": (("title", "slug"), "description", "language", "open_for_play")})


def _photo_field(label: str, **_: Any) -> AssetField:
    return AssetField(label=label)


def look_fieldset(*pictures: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    """`pictures` are the fields for the face and the back of each pile."""
    return "Look", {"fields": ("theme", ("main_colour", "accent_colour"), "logo", *pictures, ("font", "bold_font"))}


def gift_fieldset(pawns: int) -> tuple[str, dict[str, Any]]:
    lines = ("dedication", "lid_picture", *PLAYER_FIELDS[:pawns])
    return "As a present: the lid, a dedication and the players", {"fields": lines, "classes": ["collapse"]}


class DeckForm(forms.ModelForm):
    theme = ThemeField()
    main_colour = ColourField(required=False)
    accent_colour = ColourField(required=False)
    logo = AssetField()
    font = AssetField("font", help_text="A .ttf or .otf file: for a look of your own, or for Chinese or Japanese.")
    bold_font = AssetField("font", help_text="Without one, the font above serves for both.")
    drop_found_fonts = forms.BooleanField(label="Remove the fonts that were taken from a computer", required=False)

    class Meta:
        widgets = {
            "description": text_box(2),
            "dedication": text_box(3, placeholder="For Mum at 60, with love from us all"),
        }
        field_classes = dict.fromkeys(("lid_picture", *(picture for _, picture in PLAYER_FIELDS)), _photo_field)
        error_messages = {
            "title": {"required": "Give the deck a title."},
            "slug": {"invalid": "Use only the letters a to z, digits and dashes, with no spaces."},
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        picture_cards_of(self, deck=self.instance.slug)
        if "language" in self.fields:
            self.fields["language"].required = False

    def clean_language(self) -> str:
        """A page that was opened before an upgrade sends none."""
        return str(self.cleaned_data["language"] or self.instance.language)

    def clean_drop_found_fonts(self) -> bool:
        if is_ticked := bool(self.cleaned_data["drop_found_fonts"]):
            self.instance.found_fonts = ""
        return is_ticked

    def save_parts(self, deck: Any) -> None:
        """Store what has tables of its own. The deck has just been saved."""


class _AskingFirst(forms.ModelForm):
    """Invalid until what saving would do to the cards has been shown, and sent back as agreed."""

    effects: CardEffects | None = None
    save_parts: Callable[[Deck], None]

    def full_clean(self) -> None:
        super().full_clean()
        if not self.is_bound or self.errors:
            return

        def write() -> None:
            (deck := copy(self.instance)).save()
            self.save_parts(deck)

        effects = rehearse(write)
        if not effects.is_agreed(self.data.get(AGREED)):
            self.effects = effects
            self.add_error(None, "Not saved yet, as this changes the cards. Save again to go ahead.")


class DeckAdmin(FormPage):
    change_form_template = "studio/desk/deck.html"
    live_parts = ("card",)
    below_fields = {"language": "studio/desk/parts/words_link.html"}
    #: The name of the game whose decks these are.
    game: str

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """Only a deck that has found fonts is asked about them."""
        more = ("drop_found_fonts",) if obj and obj.found_fonts else ()
        return [
            (name, options | {"fields": (*options["fields"], *more)} if name == "Look" else options)
            for name, options in super().get_fieldsets(request, obj)
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:cards_deck_changelist")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(reverse("studio:new_deck", query={"kind": self.game}))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with saying_card_effects(request):
            response: HttpResponse = super().changeform_view(request, *args, **kwargs)
        return response

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        # Last of all, so that it rehearses only what has passed every other check.
        return type(form.__name__, (_AskingFirst, form), {"Meta": form.Meta}) if change else form

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        form.save_parts(form.instance)

    def response_change(self, request: HttpRequest, obj: Deck) -> HttpResponse:
        messages.success(request, "The settings are saved.")
        return redirect(request.path)

    def page_context(self, request: HttpRequest, form: Any) -> dict[str, Any]:
        # As stored: a short name that was refused must not get into the tabs' addresses.
        return {"deck": Deck.objects.get(pk=form.instance.pk), "tab": "settings"}

    def samples(self, form: Any) -> list[Spec]:
        """A deck for each sample card, with the settings as they stand on the form."""
        raise NotImplementedError

    def live_card(self, request: HttpRequest, form: Any) -> HttpResponse:
        specs = self.samples(form)
        return card_pictures(
            request, lambda: [preview_spec(spec) for spec in specs], caption="A sample", errors=typing_errors(form)
        )

"""A trivia deck's settings: its categories, its look and its house rules."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from cards.admin.desk.assets import AssetField
from cards.admin.desk.deck_settings import NAME_FIELDSET, DeckAdmin, DeckForm, gift_fieldset, look_fieldset
from cards.admin.desk.fields import TextField
from cards.admin.desk.icon_picker import IconField
from cards.admin.desk.rows import Row, RowsField
from cards.engine import questions as frozen
from cards.engine.questions import CATEGORY_STYLES, MAX_CATEGORIES
from cards.engine.spec import Spec
from cards.games.trivia import GAME
from cards.games.trivia.services.decks import DECKS
from cards.games.trivia.services.edit_board import fill_cards, set_categories
from cards.games.trivia.services.make_ready import offers
from cards.kinds.questions.checks.grouping import with_icons
from cards.kinds.questions.studio.category_names import NAME_ATTRS, suggestions
from cards.models.content import Category
from cards.models.decks import colour_validator
from cards.models.trivia import TriviaDeck
from cards.text import MAX_NAME, fold

_MOST_UNTAKEN = 12


class CoveredField(RowsField):
    noun, row_template, most = "bank category", "games/trivia/rows/covered.html", 300

    def __init__(self) -> None:
        field = TextField(label="Category in the bank", required=False, max_length=MAX_NAME)
        field.widget = forms.TextInput(NAME_ATTRS)
        super().__init__({"name": field})


class CategoriesField(RowsField):
    noun, row_template, most = "category", "games/trivia/rows/category.html", MAX_CATEGORIES

    def __init__(self, **options: Any) -> None:
        palette = " ".join(colour for colour, _ in CATEGORY_STYLES)
        columns = {
            "id": forms.IntegerField(required=False, widget=forms.HiddenInput),
            "name": TextField(label="Name", max_length=MAX_NAME),
            "colour": TextField(
                label="Colour",
                initial=CATEGORY_STYLES[0][0],
                validators=[colour_validator],
                widget=forms.ColorInput({"data-palette": palette}),
            ),
            "icon": IconField(),
            "covers": CoveredField(),
            "covers_rest": forms.BooleanField(label="and all the rest", required=False),
        }
        super().__init__(columns, **options)

    def cleaned_row(self, row: Row) -> Row:
        return row | {"covers": list({fold(one["name"]): one["name"] for one in row["covers"] if one["name"]}.values())}

    def to_python(self, value: Any) -> list[Row]:
        return with_icons(super().to_python(value))

    def validate(self, value: list[Row]) -> None:
        if not value:
            raise forms.ValidationError("A deck needs at least one category.")
        if twice := _repeated([row["name"] for row in value]):
            raise forms.ValidationError(f"Two categories are called “{twice}”. Players could not tell them apart.")
        taken = [name for row in value for name in row["covers"] or [row["name"]] * (not row["covers_rest"])]
        if twice := _repeated(taken):
            raise forms.ValidationError(f"Two categories take the questions in “{twice}”. Leave them to one.")
        if sum(row["covers_rest"] for row in value) > 1:
            raise forms.ValidationError("Only one category can take all that the others do not.")


def _repeated(names: list[str]) -> str | None:
    times = Counter(map(fold, names))
    return next((name for name in names if times[fold(name)] > 1), None)


class TriviaDeckForm(DeckForm):
    categories = CategoriesField(help_text=f"Up to {MAX_CATEGORIES}, in the order in which they stand on a card.")
    face_picture = AssetField(label="Picture behind the questions")
    back_picture = AssetField(label="Picture on the answer side")
    show_back_picture = forms.BooleanField(
        label="Close up the answers to show the picture", required=False, help_text="Otherwise they cover most of it."
    )

    class Meta(DeckForm.Meta):
        help_texts = {"layout": "A new layout may deal the questions onto other cards."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["show_back_picture"] = self.instance.show_back_picture or not self.instance.back_picture
        self.initial["categories"] = [
            {"id": row.pk, "name": row.name, "colour": row.colour.lower(), "icon": row.icon}
            | {"covers": [{"name": covered.name} for covered in row.covers.all()], "covers_rest": row.covers_rest}
            for row in self.instance.categories.prefetch_related("covers")
        ]

    def clean_show_back_picture(self) -> bool:
        """Alone it changes no card, so it must not make them count as changed."""
        return bool(self.cleaned_data["show_back_picture"] and self.cleaned_data.get("back_picture"))

    def save_parts(self, deck: TriviaDeck) -> None:
        set_categories(deck, self.cleaned_data["categories"])
        fill_cards(deck, self.initial["layout"])


@admin.register(TriviaDeck)
class TriviaDeckAdmin(DeckAdmin):
    game = "trivia"
    form = TriviaDeckForm
    change_form_template = "games/trivia/settings.html"
    fieldsets = (
        NAME_FIELDSET,
        ("Cards", {"fields": ("layout", "categories", "fill_cards", "ask_with_options", "picture_cards")}),
        look_fieldset(("face_picture", "back_picture"), ("show_back_picture",)),
        gift_fieldset(GAME.seats[1]),
        ("House rules", {"fields": ("fair_year_call", "pick_on_last_free_jump")}),
    )
    below_fields = DeckAdmin.below_fields | {"categories": "games/trivia/untaken.html"}

    def page_context(self, request: HttpRequest, form: Any) -> dict[str, Any]:
        deck = form.instance
        untaken = Category.objects.filter(questions__memberships__deck=deck).exclude(deck_categories__deck=deck)
        takes_all = any(row["covers_rest"] for row in form.initial["categories"])
        return super().page_context(request, form) | {
            "suggestions": suggestions(),
            "offers": offers(deck) if request.method == "GET" and self.has_change_permission(request, deck) else [],
            "untaken": [] if takes_all else untaken.distinct()[:_MOST_UNTAKEN],
        }

    def samples(self, form: Any) -> list[Spec]:
        spec = DECKS.frame(form.instance)
        rows = getattr(form, "cleaned_data", {}).get("categories")
        categories = tuple(frozen.Category(r["name"], r["colour"], r["icon"]) for r in rows or ()) or spec.categories
        categories = categories or (frozen.Category("Trivia", *frozen.CATEGORY_STYLES[0]),)
        places = zip(range(frozen.rows_per_card(spec.layout, len(categories))), cycle(range(len(categories))))
        year = spec.rings[0].first_year if spec.rings else None
        questions = tuple(
            frozen.Question(
                str(row), f"Which question on {categories[n].name} will stand here?", "Yours", n, year, card=1, row=row
            )
            for row, n in places
        )
        return [replace(spec, categories=categories, questions=questions)]

"""The form that starts a Fonz game with another theme."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.urls import reverse

from cards.admin.desk.new_deck import LOOK_LATER, NewDeckForm
from cards.admin.desk.theme_picker import ThemeField
from cards.engine.spec import Spec
from cards.games.fonz.rules.spec import FIRST_LOOK, FonzSpec
from cards.games.fonz.services.start_deck import start_fonz_deck
from cards.games.fonz.studio.settings import SAMPLE_CARDS
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck


class NewFonzDeckForm(NewDeckForm):
    tab_title = "A Fonz game"
    intro = "The same game of cool points and cash, set wherever you like. Next you give it words of its own."
    starts_with = "cards"

    theme = ThemeField(label="Look", initial=FIRST_LOOK.theme, help_text=LOOK_LATER)
    source = forms.ModelChoiceField(
        FonzDeck.objects.all(),
        label="Start from",
        to_field_name="slug",
        required=False,
        empty_label="The standard board, with no cards",
        help_text="The new game gets that one's board, party table, rule numbers and words.",
    )
    cards = forms.BooleanField(label="Copy its cards too, to reword", required=False, initial=True)
    field_order = ["title", "source", "cards", "language", "theme"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.setdefault("source", FonzDeck.objects.order_by("pk").values_list("slug", flat=True).first())

    def language_of_content(self) -> str:
        source = self.cleaned_data["source"]
        return str(source.language) if source and (self.cleaned_data["cards"] or source.terms) else ""

    @classmethod
    def sample(cls) -> Spec:
        return FonzSpec("sample", "Your game", SAMPLE_CARDS, ())

    def save(self, user: User) -> Deck:
        asked = self.cleaned_data
        settings = self.settings() | {"art_follows_theme": asked["theme"] != FIRST_LOOK.theme}
        return start_fonz_deck(asked["source"], user, with_cards=asked["cards"], **settings)

    def next_page(self, deck: Deck) -> str:
        return reverse("studio:words", args=[deck.slug])

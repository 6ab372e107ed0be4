"""A Fonz deck's settings: its look and its rule numbers."""

from dataclasses import replace
from typing import Any

from django.contrib import admin

from cards.admin.desk.assets import AssetField
from cards.admin.desk.deck_settings import NAME_FIELDSET, DeckAdmin, DeckForm, gift_fieldset, look_fieldset
from cards.engine.look import Look
from cards.engine.spec import Spec
from cards.games.fonz import GAME
from cards.games.fonz.rules import spec as fonz
from cards.games.fonz.rules.rewording import swapper, term_swaps
from cards.games.fonz.services.decks import DECKS
from cards.models.fonz import FonzDeck

_NUMBERS = (
    "goal", "start_points", "start_money", "start_cards", "garage_money", "home_money", "home_points", "nerd_points",
    "corner_bad_throw", "corner_points", "chicken_points", "drag_win_points", "head_start",
)  # fmt: skip
_PICTURES = ("face_picture", "back_picture", "second_face_picture", "second_back_picture")

SAMPLE_CARDS = (
    fonz.Card("1", 1, "instant", "A Lucky Break", "Your own words will stand here."),
    fonz.Card("2", 2, "hangout", "A Night Out", "And here, on the other pile.", price=2, points=2),
)


class FonzDeckForm(DeckForm):
    face_picture = AssetField(label="Cruisin': behind the face", of_card=True)
    back_picture = AssetField(label="Cruisin': the back", of_card=True)
    second_face_picture = AssetField(label="Sumthin' To Do: behind the face", of_card=True)
    second_back_picture = AssetField(label="Sumthin' To Do: the back", of_card=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.terms:
            reword = swapper(
                term_swaps(fonz.EMPTY_DECK, replace(fonz.EMPTY_DECK, look=Look(terms=self.instance.terms)))
            )
            for name in self.fields.keys() & {*_NUMBERS, *_PICTURES, "cancel_only_after_drag"}:
                field = self.fields[name]
                field.label, field.help_text = reword(str(field.label)), reword(str(field.help_text))

    def clean_theme(self) -> str:
        theme = str(self.cleaned_data["theme"])
        if theme != self.instance.theme:
            self.instance.art_follows_theme = theme != fonz.FIRST_LOOK.theme
        return theme


@admin.register(FonzDeck)
class FonzDeckAdmin(DeckAdmin):
    game = "fonz"
    form = FonzDeckForm
    fieldsets = (
        NAME_FIELDSET,
        look_fieldset(_PICTURES[:2], _PICTURES[2:]),
        gift_fieldset(GAME.seats[1]),
        ("Rules", {"fields": (_NUMBERS, "cancel_only_after_drag")}),
    )
    below_fields = DeckAdmin.below_fields | {"cancel_only_after_drag": "games/fonz/other_rules.html"}

    def samples(self, form: Any) -> list[Spec]:
        return [DECKS.frame(form.instance, (card,)) for card in SAMPLE_CARDS]

"""What the steps to replace lost cards ask."""

from typing import Any

from django import forms
from django.contrib.auth.models import User

from cards.admin.desk.assets import AssetField
from cards.admin.desk.fields import whole_number
from cards.admin.desk.new_deck import NewDeckForm
from cards.games.fonz.rules.spec import FIRST_LOOK
from cards.games.fonz.rules.terms import CRUISIN, PILE_TERMS, SUMTHIN
from cards.games.fonz.services.stand_ins import MOST_IN_A_PILE
from cards.games.fonz.services.start_deck import start_fonz_deck
from cards.models.decks import Deck
from cards.printing.sizes import card_size
from cards.refusal import Refusal


class StartForm(NewDeckForm):
    theme = None  # type: ignore[assignment]

    def save(self, user: User) -> Deck:
        return start_fonz_deck(None, user, with_cards=False, theme=FIRST_LOOK.theme, **self.settings())


class PilesForm(forms.Form):
    """Made with the deck's terms in force, as is the next."""

    def __init__(self, data: Any, initial: dict[str, int], held: dict[str, int]) -> None:
        super().__init__(data, initial=initial)
        for pile, term in PILE_TERMS.items():
            label, help_text = f"{term.label} cards in all", f"You have entered {held[pile]}."
            self.fields[pile] = whole_number(held[pile], max(MOST_IN_A_PILE, held[pile]), label=label)
            self.fields[pile].help_text = help_text


class BacksForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Each sends what it was shown too, so that a page left open takes back nobody's newer photo.
        for name, term in (("back_picture", CRUISIN), ("second_back_picture", SUMTHIN)):
            self.fields[name] = AssetField(label=f"The back of {term.label}", of_card=True, show_hidden_initial=True)


class SizeForm(forms.Form):
    width = forms.CharField(max_length=10, widget=forms.TextInput({"inputmode": "decimal"}))
    height = forms.CharField(max_length=10, widget=forms.TextInput({"inputmode": "decimal"}))
    unit = forms.ChoiceField(label="In", choices={"mm": "millimetres", "in": "inches"})

    def clean_width(self) -> str:
        return _length(self.cleaned_data["width"])

    def clean_height(self) -> str:
        return _length(self.cleaned_data["height"])

    def clean(self) -> None:
        if not self.errors:
            try:
                card_size(self.size)
            except Refusal as refusal:
                raise forms.ValidationError(refusal.message) from None

    @property
    def size(self) -> str:
        """As `--size` takes it."""
        return "{width}x{height}{unit}".format(**self.cleaned_data).removesuffix("mm")


def _length(typed: str) -> str:
    """A ruler in inches gives such as 2 1/4."""
    whole, _, fraction = typed.replace(",", ".").partition(" ")
    above, _, below = fraction.partition("/")
    try:
        length = float(whole) + (int(above) / int(below) if fraction else 0)
    except (ValueError, ZeroDivisionError):
        length = 0
    if not 0 < length < 10_000:
        raise forms.ValidationError("Give a number, such as 57, 2.25 or 2 1/4.")
    return f"{length:.4f}".rstrip("0").rstrip(".")

"""The form of a Fonz board: its track, its drag strip and its party table."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib.auth.models import User

from cards.admin.desk.boards import MAX_LABEL, BoardForm, space_select
from cards.admin.desk.fields import TextField
from cards.admin.desk.rows import RowsField
from cards.engine.faults import Fault
from cards.games.fonz.rules import checks as fonz_checks
from cards.games.fonz.rules import spec as fonz
from cards.games.fonz.rules.effects import effects_from_json, table_from_json
from cards.games.fonz.rules.terms import A_PARTY, SPACE_TERMS, STRIP, WHITE
from cards.games.fonz.services.decks import DECKS
from cards.games.fonz.services.edit_board import following, renamed_places, save_track
from cards.games.fonz.services.store import STORE
from cards.games.fonz.studio.effects import DieTableField, places_on, table_rows
from cards.models.content import Status
from cards.models.fonz import FonzDeck
from cards.printing.boards.colours import PIECES
from cards.text import counted

#: What the board editor cannot mend, and so leaves to the deck's check.
_OF_THE_PILES = ("empty_deck", "too_few_cards", "no_cruisin_cards", "no_way_to_score")
_SPACE_COLOURS = {
    "homes": [(colour.capitalize(), PIECES[colour]) for colour in fonz.COLOURS],
    "cruisin": "#f0a3aa", "sumthin": "#3aa981", "white": "#e9e4d4", "nerd": "#3a3a3a",
    "garage": "#8a97a8", "drag": "#cf1f2e", "party": "#ffc93c",
}  # fmt: skip


class TrackField(RowsField):
    noun, row_template, most = "space", "studio/desk/widgets/space.html", fonz.MAX_SPACES

    def __init__(self, **options: Any) -> None:
        kinds = {kind: name.label for kind, name in SPACE_TERMS.items()} | {"white": f"{WHITE.label} (white)"}
        columns = {
            "kind": forms.ChoiceField(
                label="Space", choices=kinds, initial="cruisin", widget=space_select(_SPACE_COLOURS)
            ),
            "label": TextField(label="Name, if it has one", required=False, max_length=MAX_LABEL),
            "was": TextField(required=False, widget=forms.HiddenInput),
        }
        columns["label"].widget.attrs["placeholder"] = "Name"
        super().__init__(columns, **options)


class FonzBoardForm(BoardForm):
    template = "games/fonz/board_form.html"
    deck: FonzDeck

    strip_length = forms.IntegerField(min_value=1, max_value=fonz.MAX_STRIP)

    def __init__(self, data: Any, deck: FonzDeck) -> None:
        super().__init__(data, deck)
        self.fields["spaces"] = TrackField(label="The track")
        self.fields["strip_length"].label = f"Spaces on the {STRIP}"
        self.fields["party"] = DieTableField(places_on(deck.spaces), label=f"The {A_PARTY} table")
        self.initial = {
            "spaces": [space | {"was": space.get("label", "")} for space in deck.spaces],
            "strip_length": deck.strip_length,
            "party": table_rows(table_from_json(deck.party)),
        }

    @property
    def renamed(self) -> dict[str, str]:
        return renamed_places(self.values.get("spaces", ()))

    def _edited(self) -> FonzDeck:
        deck = self.deck
        if "spaces" in self.values:
            deck.spaces = [{"kind": row["kind"], "label": row["label"]} for row in self.values["spaces"]]
        deck.strip_length = self.values.get("strip_length", deck.strip_length)
        deck.party = following(self.values.get("party", deck.party), self.renamed)
        return deck

    def spec(self) -> fonz.FonzSpec:
        return DECKS.frame(self._edited())

    def faults(self) -> list[Fault]:
        renamed = self.renamed
        cards = tuple(
            replace(STORE.freeze(card), effects=effects_from_json(following(card.effects, renamed)))
            for card in self.deck.cards.filter(status=Status.APPROVED)
        )
        return [f for f in fonz_checks.faults(replace(self.spec(), cards=cards)) if f.code not in _OF_THE_PILES]

    def save(self, user: User) -> str:
        cards = save_track(self._edited(), self.renamed, user)
        said = f"The effect of {counted(cards, 'card')} follows a space's new name. Check that the text agrees."
        return said if cards else ""

"""The form of a trivia board: its rings, their years and their spaces."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.contrib.auth.models import User

from cards.admin.desk.boards import MAX_LABEL, BoardForm, space_select
from cards.admin.desk.fields import TextField, YearField
from cards.admin.desk.rows import Row, RowsField
from cards.engine import questions as frozen
from cards.engine.faults import Fault
from cards.games.trivia.rules import checks as trivia_checks
from cards.games.trivia.rules import spec as trivia
from cards.games.trivia.rules import terms
from cards.games.trivia.services.decks import DECKS
from cards.games.trivia.services.edit_board import set_rings, stop_following
from cards.games.trivia.studio.fit_board import fit_panel
from cards.models.trivia import TriviaDeck
from cards.services.history.item_values import save_as


class RingSpacesField(RowsField):
    noun, row_template, most = "space", "studio/desk/widgets/space.html", trivia.MAX_RING_SPACES

    def __init__(self, categories: tuple[frozen.Category, ...]) -> None:
        own = [(trivia.ROLL_AGAIN, terms.ROLL_AGAIN.label), (trivia.JUMP, terms.JUMP.label)]
        choices = [*enumerate(c.name for c in categories), *own]
        widget = space_select(dict(enumerate(c.colour for c in categories)) | {trivia.JUMP: "#ffc93c"})
        kind = forms.TypedChoiceField(label="Space", choices=choices, coerce=int, widget=widget)
        kind.error_messages["invalid_choice"] = "Its category has been taken out of the deck. Pick another."
        standard = [{"kind": space} for space in trivia.standard_spaces(len(categories))]
        super().__init__({"kind": kind}, initial=standard)

    def cleaned_row(self, row: Row) -> int:
        return int(row["kind"])


class RingsField(RowsField):
    noun, row_template, most = "ring", "games/trivia/rows/ring.html", trivia.MAX_RINGS

    def __init__(self, categories: tuple[frozen.Category, ...], **options: Any) -> None:
        columns = {
            "first_year": YearField(label="Year"),
            "last_year": YearField(label="Up to", required=False),
            "label": TextField(label="Name, if it has one", required=False, max_length=MAX_LABEL),
            "spaces": RingSpacesField(categories),
        }
        super().__init__(columns, **options)

    def cleaned_row(self, row: Row) -> Row:
        return row | {"last_year": row["first_year"] if row["last_year"] is None else row["last_year"]}


class TriviaBoardForm(BoardForm):
    template = "games/trivia/board_form.html"
    deck: TriviaDeck

    start = forms.IntegerField(
        label="Start on space",
        required=False,
        min_value=1,
        max_value=trivia.MAX_RING_SPACES,
    )

    def __init__(self, data: Any, deck: TriviaDeck) -> None:
        super().__init__(data, deck)
        self.stored = DECKS.frame(deck)
        self.fields["rings"] = RingsField(self.stored.categories, label="Rings")
        usual = f"Leave it empty for that ring's first {terms.ROLL_AGAIN}."
        self.fields["start"].help_text = f"Counted along the first ring. {usual}"
        self.initial["start"] = None if deck.start is None else deck.start + 1
        self.initial["rings"] = [
            {
                "first_year": ring.first_year,
                "last_year": None if ring.last_year == ring.first_year else ring.last_year,
                "label": ring.label,
                "spaces": [{"kind": space} for space in ring.spaces],
            }
            for ring in self.stored.rings
        ]

    def background(self) -> dict[str, str]:
        return {"The deck's categories": "; ".join(category.name for category in self.stored.categories)}

    @cached_property
    def fitting(self) -> dict[str, Any]:
        return fit_panel(self.deck, self.stored)

    def spec(self) -> trivia.TriviaSpec:
        spec = self.stored
        if "rings" in self.values:
            rings = (trivia.Ring(**row | {"spaces": tuple(row["spaces"])}) for row in self.values["rings"])
            spec = replace(spec, rings=tuple(rings))
        if "start" in self.values:
            spec = replace(spec, start=self.values["start"] and self.values["start"] - 1)
        return spec

    def faults(self) -> list[Fault]:
        spec = self.spec()
        return trivia_checks.board_faults(spec.rings, [category.name for category in spec.categories], spec.start)

    def save(self, user: User) -> str:
        set_rings(self.deck, self.values["rings"])
        if self.deck.start != self.spec().start:
            stop_following(self.deck)
        self.deck.start = self.spec().start
        save_as(self.deck, user, "Board edited")
        return ""

"""A Fonz effect or a die table as rows of plain choices. The stored form is the engine's."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django import forms

from cards.admin.desk.fields import TextField
from cards.admin.desk.rows import Row, RowsField
from cards.games.fonz.rules import effects as engine
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import effect_words
from cards.refusal import Refusal
from cards.text import MAX_ANSWER, MAX_NAME

_COUNTED = ("points", "money", "move", "draw", "take_card", "lose_card", "miss_turn")
_FROM_A_PILE = ("draw", "take_card", "lose_card")
_THROWS = [(throw, str(throw)) for throw in range(1, 7)]

Choices = list[tuple[str, str]]


def places_on(spaces: Iterable[dict[str, str]]) -> Choices:
    """Where an effect may send a player."""
    labels = sorted({space["label"] for space in spaces if space.get("label")})
    kinds = [
        (kind, f"{'Their own' if kind == 'home' else 'The next'} {name}") for kind, name in terms.SPACE_TERMS.items()
    ]
    return [*kinds, *((label, label) for label in labels)]


class _PlaceSelect(forms.Select):
    """Keeps a place that the board has lost, so that opening a card never changes it."""

    def optgroups(self, name: str, value: list[str], attrs: Any = None) -> Any:
        groups = super().optgroups(name, value, attrs)
        known = {key for key, _ in self.choices}
        for place in value:
            if place and place not in known:
                groups.append((None, [self.create_option(name, place, place, True, len(groups))], len(groups)))
        return groups


def _checked(read: Callable[[Any], Any], write: Callable[[Any], list[Row]], stored: list[Row]) -> list[Row]:
    try:
        return write(read(stored))
    except Refusal as refusal:
        raise forms.ValidationError(refusal.message) from None


class EffectsField(RowsField):
    noun, row_template, most = "step", "games/fonz/rows/step.html", engine.MAX_EFFECTS

    def __init__(self, places: Choices, in_table: bool = False, **options: Any) -> None:
        # Nobody should have to type a minus sign, so each of these kinds is offered as two.
        signed = {
            "points": (f"Gain {terms.POINTS.many}", f"Lose {terms.POINTS.many}"),
            "money": (f"Get {terms.MONEY.many}", f"Pay {terms.MONEY.many}"),
            "move": ("Move forward", "Move back"),
        }
        piles = {pile: name.label for pile, name in terms.PILE_TERMS.items()}
        travel = f"{'Drive' if terms.is_driving() else 'Travel'} there, scoring for passing {terms.HOME}"
        kinds: Choices = []
        for kind, name in (engine.KINDS | {"drag": f"Start {terms.SHORT_RACE.with_article}"}).items():
            if kind in signed:
                kinds += zip((kind, f"-{kind}"), signed[kind], strict=True)
            elif kind != "die_table" or not in_table:
                kinds.append((kind, name))
        amount = f"How many? Give a whole number from 1 to {engine.MAX_AMOUNT}."
        columns: dict[str, forms.Field] = {
            "kind": forms.ChoiceField(label="What happens", choices=kinds),
            "amount": forms.IntegerField(
                label="How many",
                required=False,
                initial=1,
                widget=forms.NumberInput({"min": 1, "max": engine.MAX_AMOUNT}),
                error_messages={"invalid": amount},
            ),
            "target": forms.ChoiceField(label="Who", choices=engine.TARGETS, required=False),
            "pile": forms.ChoiceField(label="Pile", choices=piles, required=False, initial="sumthin"),
            "space": TextField(label="Where", required=False, max_length=MAX_NAME, widget=_PlaceSelect(choices=places)),
            "travel": forms.BooleanField(label=travel, required=False),
            "transfer": forms.BooleanField(label="To or from the player, not the bank", required=False),
        }
        if not in_table:
            columns["table"] = DieTableField(places, label="Results")
        super().__init__(columns, **options)

    def cleaned_row(self, row: Row) -> Row:
        kind = row["kind"].removeprefix("-")
        step = {"kind": kind, "target": row["target"] or "self"}
        if kind in _COUNTED:
            if not 1 <= (row["amount"] or 0) <= engine.MAX_AMOUNT:
                raise forms.ValidationError(self.columns["amount"].error_messages["invalid"])
            step["amount"] = -row["amount"] if row["kind"].startswith("-") else row["amount"]
        if kind in _FROM_A_PILE:
            step["pile"] = row["pile"] or "sumthin"
        if kind == "go_to":
            step |= {"space": row["space"], "travel": row["travel"]}
        if kind == "money":
            step["transfer"] = row["transfer"]
        if kind == "die_table":
            step["table"] = row["table"]
        return _checked(engine.effects_from_json, engine.effects_to_json, [step])[0]


class DieTableField(RowsField):
    noun, row_template, most = "result", "games/fonz/rows/result.html", len(_THROWS)

    def __init__(self, places: Choices, **options: Any) -> None:
        columns = {
            "first": forms.TypedChoiceField(label="Throw", choices=_THROWS, coerce=int),
            "last": forms.TypedChoiceField(label="Up to", choices=[("", "–"), *_THROWS], coerce=int, required=False),
            "text": TextField(label="What it says", required=False, max_length=MAX_ANSWER),
            "effects": EffectsField(places, in_table=True, label="What it does"),
        }
        super().__init__(columns, **options)

    def cleaned_row(self, row: Row) -> Row:
        return row | {"last": row["last"] or row["first"]}

    def to_python(self, value: Any) -> list[Row]:
        return _checked(engine.table_from_json, engine.table_to_json, super().to_python(value))

    def in_words(self, row: Row) -> str:
        throws = "–".join(filter(None, (row["first"], row["last"])))
        try:
            effects = effect_words(engine.effects_from_json(self.columns["effects"].clean(row["effects"])))
        except (forms.ValidationError, Refusal):
            effects = ""
        return " ".join(filter(None, (f"On {throws}:", row["text"] and f"“{row['text']}”", effects)))


def effect_rows(effects: Iterable[engine.Effect]) -> list[Row]:
    return [
        {
            "kind": f"-{effect.kind}" if effect.amount < 0 else effect.kind,
            "amount": abs(effect.amount) or 1,
            "target": effect.target,
            "pile": effect.pile,
            "space": effect.space,
            "travel": effect.travel,
            "transfer": effect.transfer,
            "table": table_rows(effect.table),
        }
        for effect in effects
    ]


def as_posted(name: str, rows: Iterable[Row]) -> Iterator[tuple[str, Any]]:
    """The names and values that a browser would send for these rows."""
    for index, row in enumerate(rows):
        yield name, (prefix := f"{name}-{index}")
        for key, value in row.items():
            if isinstance(value, list):
                yield from as_posted(f"{prefix}-{key}", value)
            elif value:
                yield f"{prefix}-{key}", value


def table_rows(table: Iterable[engine.Outcome]) -> list[Row]:
    return [
        {
            "first": row.first,
            "last": row.last if row.last != row.first else "",
            "text": row.text,
            "effects": effect_rows(row.effects),
        }
        for row in table
    ]

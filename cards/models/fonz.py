"""A Fonz deck: both piles, the board, the party table and the rule numbers."""

import uuid
from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models

from cards.games.fonz.rules.effects import MAX_AMOUNT, effects_from_json, table_from_json
from cards.games.fonz.rules.spec import CARD_KINDS, MAX_COPIES, MAX_HEAD_START, MAX_STRIP, FonzRules, card_name, pile_of
from cards.models.content import CleanTextModel, Status
from cards.models.decks import Deck
from cards.models.history import History
from cards.refusal import Refusal
from cards.text import MAX_ANSWER, MAX_NAME, MAX_QUESTION

_PRINTED = FonzRules()
_HEAD_START_HELP = "Each player starts with this much more money than the one before. 1 evens the standard game."


def _number(
    name: str, default: int, least: int = 0, most: int = MAX_AMOUNT, help_text: str = ""
) -> "models.IntegerField[int, int]":
    limits = [MinValueValidator(least), MaxValueValidator(most)]
    return models.IntegerField(name, default=default, validators=limits, help_text=help_text)


def validate_effects(stored: Any) -> None:
    try:
        effects_from_json(stored)
    except Refusal as refusal:
        raise ValidationError(refusal.message) from None


def validate_table(stored: Any) -> None:
    try:
        table_from_json(stored)
    except Refusal as refusal:
        raise ValidationError(refusal.message) from None


class FonzDeck(Deck):
    #: The track, clockwise: a list of {"kind", "label"}.
    spaces = models.JSONField(default=list, blank=True)
    #: A die table in its stored form.
    party = models.JSONField("party table", default=list, blank=True, validators=[validate_table])

    goal = _number("cool points to win", _PRINTED.goal, 2, 40)
    start_points = _number("cool points at the start", _PRINTED.start_points, 0, 39)
    start_money = _number("dollars at the start", _PRINTED.start_money)
    start_cards = _number("Sumthin' To Do cards at the start", _PRINTED.start_cards, 0, 5)
    garage_money = _number("dollars at the Garage", _PRINTED.garage_money)
    nerd_points = _number("points lost on Hey Nerd", _PRINTED.nerd_points)
    home_money = _number("dollars at your own Home", _PRINTED.home_money)
    home_points = _number("points for passing your own Home", _PRINTED.home_points)
    corner_bad_throw = _number("highest bad throw at another corner", _PRINTED.corner_bad_throw, 0, 6)
    corner_points = _number("points lost on a bad throw there", _PRINTED.corner_points)
    chicken_points = _number("points for chickening out", _PRINTED.chicken_points)
    drag_win_points = _number("points for winning a drag", _PRINTED.drag_win_points)
    strip_length = _number("spaces on the drag strip", _PRINTED.strip_length, 1, MAX_STRIP)
    cancel_only_after_drag = models.BooleanField(
        "Cancel A Nerd is for drag losers only", default=False, help_text="Otherwise it works on any Hey Nerd space."
    )
    head_start = _number("head start for later seats", _PRINTED.head_start, 0, MAX_HEAD_START, _HEAD_START_HELP)
    history = History()

    class Meta:
        verbose_name = "Fonz deck"

    def prepare(self) -> None:
        super().prepare()
        self.game = "fonz"

    def clean(self) -> None:
        if None not in (self.start_points, self.goal) and self.start_points >= self.goal:
            raise ValidationError("Players must start with fewer cool points than it takes to win.")

    @property
    def rules(self) -> FonzRules:
        return FonzRules(**{field.name: getattr(self, field.name) for field in fields(FonzRules)})


class FonzCard(CleanTextModel):
    PLACE = ("number",)

    deck = models.ForeignKey(FonzDeck, models.CASCADE, related_name="cards")
    #: Unique in its deck: a copy of a deck keeps it.
    uuid = models.UUIDField(default=uuid.uuid4, editable=False, db_index=True)
    #: Given by dealing, and then kept.
    number = models.PositiveIntegerField(null=True, blank=True, editable=False)
    kind = models.CharField(max_length=16, choices=CARD_KINDS, default="instant")
    title = models.CharField(max_length=MAX_NAME, blank=True)
    text = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_QUESTION)])
    price = _number("price in dollars", 0)
    points = _number("cool points", 0)
    effects = models.JSONField("effect", default=list, blank=True, validators=[validate_effects])
    copies = _number("copies", 1, 1, MAX_COPIES)
    #: How many of the copies exist as real cards, and so need no printing. More than there are means all.
    owned = _number("owned", 0, 0, MAX_COPIES)
    #: Empty for the one that goes with its kind or its effect.
    icon = models.CharField(max_length=MAX_NAME, blank=True, default="")
    #: An asset's name.
    picture = models.CharField(max_length=80, blank=True)
    source = models.CharField(max_length=MAX_ANSWER, blank=True)
    licence = models.CharField(max_length=MAX_NAME, blank=True)
    notes = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_QUESTION)])
    status = models.CharField(max_length=8, choices=Status, default=Status.APPROVED)
    history = History(excluded_fields=["number"])

    class Meta:
        verbose_name = "Fonz card"
        constraints = [models.UniqueConstraint(fields=["deck", "uuid"], name="card_once_in_a_deck")]

    def __str__(self) -> str:
        return card_name(self.title, self.text)

    def clean(self) -> None:
        if self.effects and self.kind != "instant":
            raise ValidationError("Only a Cruisin' card that happens at once can have an effect.")

    @property
    def pile(self) -> str:
        return pile_of(self.kind)

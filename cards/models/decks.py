"""What all decks share. One table holds it, so a slug is unique across every game."""

from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, RegexValidator
from django.db import models

from cards import games
from cards.engine.gift import MAX_DEDICATION, MAX_PLAYER_NAME
from cards.engine.look import FIRST_THEME, THEMES, Look
from cards.engine.spec import HouseRules
from cards.games.definition import Definition
from cards.language import ENGLISH, languages
from cards.models.content import CleanTextModel
from cards.terms import MAX_TERM
from cards.text import MAX_NAME, MAX_QUESTION, clean, shortened

MAX_GAME_NAME = 20
MAX_SLUG = 50

colour_validator = RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Write a colour as # and six digits, such as #d6217f.")


def validate_terms(stored: Any) -> None:
    if not isinstance(stored, dict) or not all(isinstance(word, str) for word in stored.values()):
        raise ValidationError("Each of a deck's own terms must be text, under its name.")
    for key, word in stored.items():
        if not (key.isascii() and key.isidentifier()):
            raise ValidationError(f"There is no term called “{shortened(clean(key))}”.")
        if len(word) > MAX_TERM:
            raise ValidationError(f"“{shortened(word)}” has more than {MAX_TERM} characters.")


def _asset(name: str) -> "models.CharField[str, str]":
    return models.CharField(name, max_length=100, blank=True)


def _player(colour: str) -> "models.CharField[str, str]":
    return models.CharField(f"{colour} pawn's name", max_length=MAX_PLAYER_NAME, blank=True)


class Deck(CleanTextModel):
    game = models.CharField(max_length=MAX_GAME_NAME, editable=False)
    title = models.CharField(max_length=MAX_NAME)
    slug = models.SlugField(
        "short name",
        max_length=MAX_SLUG,
        unique=True,
        help_text="Used in addresses and commands: letters, digits and dashes.",
        error_messages={"unique": "Another deck already has this short name."},
    )
    description = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_QUESTION)])
    open_for_play = models.BooleanField(default=False, help_text="Anyone who can reach this server may start a game.")

    language = models.CharField(
        max_length=12,
        choices=languages,
        default=ENGLISH,
        help_text="Of the board, the rules and the pages that players see. Translations are model-translated.",
    )

    #: See `cards.terms`. What is standard is left out.
    terms = models.JSONField("words and icons", default=dict, blank=True, validators=[validate_terms])
    art_follows_theme = models.BooleanField("art follows the theme", default=False)

    theme = models.CharField(max_length=10, choices=THEMES, default=FIRST_THEME)
    main_colour = models.CharField(max_length=7, blank=True, validators=[colour_validator])
    accent_colour = models.CharField(max_length=7, blank=True, validators=[colour_validator])
    logo = _asset("logo")
    font = _asset("font")
    bold_font = _asset("bold font")
    found_fonts = models.TextField("fonts from a computer", blank=True, default="")
    face_picture = _asset("picture behind the face")
    back_picture = _asset("picture on the back")
    second_face_picture = _asset("picture behind the Sumthin' To Do face")
    second_back_picture = _asset("picture on the Sumthin' To Do back")
    show_back_picture = models.BooleanField("show the picture on the back", default=False)

    dedication = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_DEDICATION)])
    lid_picture = _asset("photo on the lid")
    player_1 = _player("red")
    player_1_picture = _asset("red pawn's face")
    player_2 = _player("blue")
    player_2_picture = _asset("blue pawn's face")
    player_3 = _player("yellow")
    player_3_picture = _asset("yellow pawn's face")
    player_4 = _player("green")
    player_4_picture = _asset("green pawn's face")
    player_5 = _player("purple")
    player_5_picture = _asset("purple pawn's face")
    player_6 = _player("orange")
    player_6_picture = _asset("orange pawn's face")

    class Meta:
        ordering = ["title"]

    def __str__(self) -> str:
        return self.title

    def prepare(self) -> None:
        super().prepare()
        self.terms = self.terms or {}
        if isinstance(self.terms, dict) and all(isinstance(word, str) for word in self.terms.values()):
            words = {str(key): " ".join(clean(word).split()) for key, word in self.terms.items()}
            self.terms = {key: word for key, word in sorted(words.items()) if word}

    @property
    def definition(self) -> Definition:
        """Of its own game."""
        return games.named(self.game)

    @property
    def look(self) -> Look:
        return Look(**{field.name: getattr(self, field.name) for field in fields(Look)})

    @property
    def rules(self) -> HouseRules:
        """Each game's model gives its own, of which every one is a field of that model."""
        return HouseRules()

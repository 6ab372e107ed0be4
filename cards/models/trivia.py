"""A trivia deck: its categories, its rings, and the bank's questions that it holds."""

from dataclasses import fields

from django.core.exceptions import ValidationError
from django.db import models

from cards.engine.questions import CATEGORY_STYLES, LAYOUTS
from cards.games.trivia.rules.spec import EVENING, EVENINGS, TriviaRules
from cards.models.content import YEAR_VALIDATORS, Category, CleanTextModel, Question
from cards.models.decks import Deck, colour_validator
from cards.models.history import History
from cards.text import MAX_NAME


class TriviaDeck(Deck):
    layout = models.CharField("card layout", max_length=6, choices=LAYOUTS, default="rows")
    fill_cards = models.BooleanField(
        "keep the cards full",
        default=False,
        help_text="A category that runs short is made up by another, and the last cards fill any large gaps.",
    )
    ask_with_options = models.BooleanField(
        "ask with options where needed",
        default=False,
        help_text="“Which of these…” is printed and asked with its options, and a statement with “True or false”.",
    )
    picture_cards = models.BooleanField(
        "give pictures a card of their own",
        default=False,
        help_text="A question with a picture is alone on its card, and the picture is large.",
    )
    #: Index of Start on the first ring; None for its first Roll Again.
    start = models.PositiveSmallIntegerField(null=True, blank=True)
    pick_on_last_free_jump = models.BooleanField(
        "pick the category on the last Free Jump",
        default=False,
        help_text="A Free Jump never wins. With this, the side picks a category in place of throwing again.",
    )
    fair_year_call = models.BooleanField(
        default=False, help_text="On screen, a Jump draws so that Yes is the right call half the time."
    )
    #: The length of game that its board is fitted to.
    minutes = models.PositiveSmallIntegerField(
        "length of a game", default=EVENING, choices=[(minutes, f"{minutes} minutes") for minutes in EVENINGS]
    )
    #: None for a board that was made or edited by hand. Otherwise the `planned` years, and the `outline` of the deck
    #: when the board was last fitted to it.
    follows = models.JSONField(null=True, editable=False)
    history = History(excluded_fields=["follows"])

    def prepare(self) -> None:
        super().prepare()
        self.game = "trivia"

    @property
    def board_follows(self) -> bool:
        """Whether the board is fitted again as the deck changes. A print ends that, as it would no longer match."""
        return self.follows is not None and not self.prints.as_game().exists()

    @property
    def rules(self) -> TriviaRules:
        return TriviaRules(**{field.name: getattr(self, field.name) for field in fields(TriviaRules)})


class DeckCategory(CleanTextModel):
    deck = models.ForeignKey(TriviaDeck, models.CASCADE, related_name="categories")
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=MAX_NAME)
    colour = models.CharField(max_length=7, default=CATEGORY_STYLES[0][0], validators=[colour_validator])
    icon = models.CharField(max_length=40, default=CATEGORY_STYLES[0][1])
    covers = models.ManyToManyField(Category, blank=True, related_name="deck_categories")
    covers_rest = models.BooleanField(
        "covers all the rest", default=False, help_text="Every other category, and questions that have none."
    )
    #: The ids in `covers` when this was last saved, so that its history has them. None in a row of release 1.0.0.
    covered_ids = models.JSONField(null=True, editable=False)
    history = History()

    class Meta:
        ordering = ["position", "pk"]
        verbose_name_plural = "deck categories"

    def __str__(self) -> str:
        return self.name


class Ring(CleanTextModel):
    deck = models.ForeignKey(TriviaDeck, models.CASCADE, related_name="rings")
    position = models.PositiveSmallIntegerField(default=0)
    first_year = models.IntegerField(validators=YEAR_VALIDATORS)
    last_year = models.IntegerField(validators=YEAR_VALIDATORS)
    label = models.CharField(max_length=40, blank=True)
    #: As in the spec. Empty for the standard ring, which follows the number of categories.
    spaces = models.JSONField(default=list, blank=True)
    history = History()

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.label or "–".join(map(str, dict.fromkeys((self.first_year, self.last_year))))

    def clean(self) -> None:
        if None not in (self.first_year, self.last_year) and self.last_year < self.first_year:
            raise ValidationError({"last_year": "A ring cannot end before the year in which it begins."})


class Membership(models.Model):
    """A question in a deck, and where it was dealt. Both places are None while it is on no card."""

    PLACE = ("card", "row")
    FORMER_PLACE = ("former_card", "former_row")

    deck = models.ForeignKey(TriviaDeck, models.CASCADE, related_name="memberships", db_index=False)
    question = models.ForeignKey(Question, models.CASCADE, related_name="memberships")
    card = models.PositiveIntegerField(null=True, blank=True)
    row = models.PositiveSmallIntegerField(null=True, blank=True)
    #: While it is on no card, where it last was. It goes back there if that is still free.
    #: On a card, where it was before it was moved to fill a gap.
    former_card = models.PositiveIntegerField(null=True, blank=True)
    former_row = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "question"], name="question_once_in_a_deck")]
        indexes = [models.Index(fields=["deck", "card"], name="questions_on_a_card")]

    def __str__(self) -> str:
        return f"Card {self.card}" if self.card else "Not dealt"

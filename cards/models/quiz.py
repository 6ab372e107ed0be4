"""A quiz that a host has planned, to print and to play."""

import secrets

from django.db import models
from django.urls import reverse

from cards.models.decks import Deck

MAX_QUIZ_NAME = 60


def new_key() -> str:
    return secrets.token_hex(12)


class SavedQuiz(models.Model):
    """It outlives its deck, so that restoring the deck brings it back."""

    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="quizzes")
    name = models.CharField(max_length=MAX_QUIZ_NAME)
    #: The secret in its link to play, so that a guest cannot try the evening's questions beforehand.
    key = models.CharField(max_length=24, unique=True, default=new_key)
    #: A `Plan`. It names questions by UUID and holds none of their words, so it follows their edits.
    plan = models.JSONField()
    #: The plan before the last change, while that can be undone.
    plan_before = models.JSONField(null=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("studio:quiz", args=[self.deck.slug, self.pk]) if self.deck else reverse("studio:deleted")

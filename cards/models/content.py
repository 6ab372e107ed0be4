"""The question bank."""

import hashlib
import uuid
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models, transaction

from cards.engine.questions import DIFFICULTIES
from cards.models.history import History
from cards.models.indexes import SQLiteIndex
from cards.text import MAX_ANSWER, MAX_NAME, MAX_QUESTION, MAX_YEAR, clean, fold, fold_accents, shortened

YEAR_VALIDATORS = [MinValueValidator(-MAX_YEAR), MaxValueValidator(MAX_YEAR)]


class Status(models.TextChoices):
    DRAFT = "draft"
    APPROVED = "approved"
    RETIRED = "retired"


class CleanTextModel(models.Model):
    """Every text field is cleaned on its way in. Bulk writes skip `save`, so they call `prepare` themselves."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.prepare()
        super().save(*args, **kwargs)

    def prepare(self) -> None:
        values = self.__dict__
        for field in self._meta.concrete_fields:
            if type(value := values.get(field.attname)) is str and value:
                values[field.attname] = clean(value)

    def clean_fields(self, exclude: Any = None) -> None:
        self.prepare()
        super().clean_fields(exclude)


class Category(CleanTextModel):
    name = models.CharField(max_length=MAX_NAME)
    #: The name as it is matched. Folding can lengthen it.
    key = models.CharField(max_length=3 * MAX_NAME, unique=True, editable=False)
    history = History(excluded_fields=["key"])

    class Meta:
        ordering = ["key"]
        verbose_name_plural = "categories"

    def __str__(self) -> str:
        return self.name

    def prepare(self) -> None:
        self.name = " ".join(clean(self.name).split())
        self.key = fold(self.name)

    def clean(self) -> None:
        if twin := Category.objects.filter(key=self.key).exclude(pk=self.pk).first():
            raise ValidationError({"name": f"There is already a category called “{twin.name}”."})


def identity_of(question: str, answer: str) -> str:
    """Two cleaned rows with the same identity are the same question, whatever their case or spacing.

    A photo's draft has no question yet, and the name of its picture stands in.
    """
    return hashlib.blake2b(f"{fold(question)}\n{fold(answer)}".encode(), digest_size=16).hexdigest()


def answer_key_of(answer: str) -> str:
    """What `Question.answer_key` holds, by whose index questions with the same answer are found."""
    return fold_accents(answer)[:60].strip()


def tag_mark(tag: str) -> str:
    """How a tag stands in a question's `search_text`: on a line of its own, so that a whole tag can be looked for."""
    return f"\n{fold_accents(tag)}\n"


def _clean_list(items: list[str]) -> list[str]:
    return [item for item in dict.fromkeys(map(clean, items)) if item]


class QuestionQuerySet(models.QuerySet["Question"]):
    """Keeps the derived columns right through the writes that skip `save`."""

    def bulk_create(self, objs: Iterable[Any], *args: Any, **kwargs: Any) -> list[Any]:
        questions = list(objs)
        for question in questions:
            if not question.identity:
                question.prepare()
        return super().bulk_create(questions, *args, **kwargs)

    def update(self, **values: Any) -> int:
        """`bulk_update` comes through here too."""
        if "search_text" in values or values.keys().isdisjoint(Question.SEARCHED):
            return super().update(**values)
        with transaction.atomic():
            ids = list(self.values_list("pk", flat=True))
            updated = super().update(**values)
            for question in Question.objects.in_bulk(ids).values():
                question.prepare()
                Question.objects.filter(pk=question.pk).update(**{n: getattr(question, n) for n in Question.DERIVED})
        return updated


class Question(CleanTextModel):
    #: Worked out by `prepare` from those in `SEARCHED`. Raw SQL must write them too.
    DERIVED = ("identity", "answer_key", "search_text")
    SEARCHED = ("text", "answer", "accepted", "tags", "source", "notes", "story", "contributor", "picture")

    uuid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    text = models.TextField("question", validators=[MaxLengthValidator(MAX_QUESTION)])
    answer = models.TextField(validators=[MaxLengthValidator(MAX_ANSWER)])
    accepted = models.JSONField("other accepted answers", default=list, blank=True)
    wrong = models.JSONField("wrong options", default=list, blank=True)
    year = models.IntegerField(null=True, blank=True, validators=YEAR_VALIDATORS, db_index=True)
    #: Each is an asset's name, with its framing.
    picture = models.CharField(max_length=80, blank=True)
    answer_picture = models.CharField(max_length=80, blank=True)
    category = models.ForeignKey(Category, models.PROTECT, null=True, blank=True, related_name="questions")
    difficulty = models.CharField(max_length=6, blank=True, choices=[(d, d.capitalize()) for d in DIFFICULTIES])
    tags = models.JSONField(default=list, blank=True)
    source = models.CharField(max_length=MAX_ANSWER, blank=True)
    licence = models.CharField(max_length=MAX_NAME, blank=True)
    notes = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_QUESTION)])
    story = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_QUESTION)])
    contributor = models.CharField(max_length=MAX_NAME, blank=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.APPROVED, db_index=True)

    identity = models.CharField(max_length=32, db_index=True, editable=False)
    #: The answer's start without case or accents, to find likely duplicates.
    answer_key = models.CharField(max_length=60, db_index=True, editable=False)
    #: All that a search looks in, without case or accents.
    search_text = models.TextField(editable=False, default="")
    history = History(excluded_fields=list(DERIVED))

    objects = QuestionQuerySet.as_manager()

    class Meta:
        # A search reads every question, and this is a quarter of the table's size. A full-text index would
        # find no part of a word, or slow every import several times over.
        indexes = [SQLiteIndex(fields=["id", "search_text"], name="text_to_search")]

    def __str__(self) -> str:
        return shortened(self.text, 80) or ("A photo with no question yet" if self.picture else "")

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not set(kwargs.get("update_fields") or ()).isdisjoint(self.SEARCHED):
            kwargs["update_fields"] = {*kwargs["update_fields"], *self.DERIVED}
        super().save(*args, **kwargs)

    def prepare(self) -> None:
        super().prepare()
        self.accepted, self.wrong, self.tags = (_clean_list(x or []) for x in (self.accepted, self.wrong, self.tags))
        self.identity = identity_of(self.text or self.picture, self.answer)
        self.answer_key = answer_key_of(self.answer)
        searched = (self.text, self.answer, *self.accepted, self.source, self.notes)
        searched += tuple(filter(None, (self.story, self.contributor)))
        self.search_text = fold_accents(" ".join(searched)) + "".join(map(tag_mark, self.tags))

"""Count how people fare with each question, and put the counts to use."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, IntegerField, QuerySet
from django.db.models.functions import Greatest, Least

from cards.models.content import Question
from cards.models.play_record import ENOUGH_PLAY, PlayRecord
from cards.services.history.item_values import save_as


def record_answer(uuid: str | UUID, right: bool) -> None:
    record_answers(uuid, 1, int(right))


def record_answers(uuid: str | UUID, asked: int, right: int) -> None:
    """Add to a question's counts. When a mark is mended, `right` alone changes, and may fall.

    A running game may still ask a question that has been deleted, which is then not counted.
    """
    pk = Question.objects.filter(uuid=uuid).values_list("pk", flat=True).first()
    if pk is not None and (asked or right):
        PlayRecord.objects.bulk_create([PlayRecord(question_id=pk)], ignore_conflicts=True)
        within = Least(
            Greatest(F("right") + right, 0, output_field=IntegerField()),
            F("asked") + asked,
            output_field=IntegerField(),
        )
        PlayRecord.objects.filter(pk=pk).update(asked=F("asked") + asked, right=within)


def forget_answer(uuid: str | UUID, right: bool) -> None:
    """Take back one `record_answer`, when a move is undone or a verdict is overruled."""
    records = PlayRecord.objects.filter(question__uuid=uuid)
    counted = records.filter(right__gt=0) if right else records.filter(asked__gt=F("right"))
    counted.update(asked=F("asked") - 1, right=F("right") - int(right))


@transaction.atomic
def use_suggested_difficulty(questions: QuerySet[Question], user: User) -> int:
    """Gives the number of questions whose difficulty changed."""
    changed = 0
    played = PlayRecord.objects.filter(asked__gte=ENOUGH_PLAY, question__in=questions.order_by().values("pk"))
    for record in played.select_related("question"):
        if record.question.difficulty != record.suggested_difficulty:
            record.question.difficulty = record.suggested_difficulty
            save_as(record.question, user, f"Suggested by play: {record.summary}")
            changed += 1
    return changed

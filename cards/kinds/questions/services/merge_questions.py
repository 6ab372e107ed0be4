"""Merge duplicates into the one that is kept. The others are retired, not deleted, so nothing is lost."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Sum

from cards.answers.agreeing import same_answer
from cards.kinds.fields import Field
from cards.kinds.questions.checks.duplicates import duplicates
from cards.kinds.questions.checks.wording import Reading
from cards.kinds.questions.fields import FIELDS
from cards.kinds.questions.services.deck_writer import replace_questions
from cards.kinds.questions.services.last_use import pool_uses
from cards.kinds.questions.services.store import freeze_question
from cards.models.content import Question, Status
from cards.models.play_record import PlayRecord
from cards.refusal import Refusal
from cards.services.dealing import deal_once
from cards.services.history.item_values import save_as
from cards.text import fold

#: The reasons in the history of a retired question, and of the kept one.
MERGED_INTO, MERGED_WITH = "Merged into: ", "Merged with its duplicate"


@transaction.atomic
@deal_once()
def merge_questions(keep: str, others: Collection[str], user: User | None, *, accept_answers: bool = False) -> Question:
    """An answer that differs outright may be the wrong one, so it is accepted only with `accept_answers`."""
    ids = {keep, *others}
    found = Question.objects.select_for_update().filter(uuid__in=ids).exclude(status=Status.RETIRED).order_by("pk")
    questions = {str(question.uuid): question for question in found}
    if len(questions) < max(2, len(ids)):
        raise Refusal("already_merged", "One of these questions has been retired or deleted meanwhile.")
    kept = questions.pop(keep)
    for other in questions.values():
        _absorb(kept, other, accept_answers)
        other.status = Status.RETIRED
        save_as(other, user, f"{MERGED_INTO}{kept.text}")
    save_as(kept, user, MERGED_WITH)
    replace_questions([other.pk for other in questions.values()], kept)
    _pool_play(kept, list(questions.values()))
    return kept


@transaction.atomic
def merge_copies(copies: Iterable[Collection[str]], user: User | None) -> tuple[int, int]:
    """Keep the oldest of each set, as exact copies have no better wording. Gives the numbers kept and retired.

    A big deck's report may be old, so those that have since been retired or reworded are passed over.
    """
    kept = retired = 0
    for ids in copies:
        live = Question.objects.filter(uuid__in=ids).exclude(status=Status.RETIRED).order_by("pk")
        readings = [Reading(freeze_question(question)) for question in live]
        for finding in (finding for finding in duplicates(readings) if finding.code == "duplicate"):
            first, *others = (one.question.id for one in readings if one.question.id in finding.items)
            merge_questions(first, others, user)
            kept, retired = kept + 1, retired + len(others)
    return kept, retired


def _absorb(kept: Question, other: Question, accept_answers: bool) -> None:
    """Each field as it is declared, once `other` has been rid of what suits only a different answer."""
    offered = {field.name: getattr(other, field.name) for field in FIELDS}
    agree = same_answer((kept.answer, *kept.accepted), (other.answer, *other.accepted))
    answers = [other.answer, *other.accepted] if agree or accept_answers else []
    offered["accepted"] = [answer for answer in answers if fold(answer) != fold(kept.answer)]
    offered["wrong"] = other.wrong if agree else []
    for field in FIELDS:
        setattr(kept, field.name, _merge_values(field, getattr(kept, field.name), offered[field.name]))
    right = {fold(answer) for answer in (kept.answer, *kept.accepted)}
    kept.wrong = [option for option in kept.wrong if fold(option) not in right]


def _merge_values(field: Field, own: Any, offered: Any) -> Any:
    if field.merge != "join":
        return offered if field.merge == "fill" and own in (None, "", []) else own
    if field.holds == "list":
        known = set(map(fold, own))
        return [*own, *(value for value in offered if fold(value) not in known)]
    joined = "\n".join(dict.fromkeys(filter(None, (own, offered))))
    # Text that does not fit stays with the retired question.
    return own if field.limit and len(joined) > field.limit else joined


def _pool_play(kept: Question, retired: Sequence[Question]) -> None:
    pool_uses(kept, retired)
    records = PlayRecord.objects.filter(question__in=[kept, *retired])
    totals = records.aggregate(asked=Sum("asked"), right=Sum("right"))
    if totals["asked"]:
        records.delete()
        PlayRecord.objects.create(question=kept, **totals)


def heirs_of(ids: Iterable[str]) -> dict[str, str]:
    """By UUID, the question that each has been merged into. It is read from the history, so an undone merge is none."""
    heirs = {}
    for retired in Question.objects.filter(uuid__in=list(ids), status=Status.RETIRED):
        heir, passed = retired, {retired.pk}
        while heir.status == Status.RETIRED and (kept := _kept_for(heir)) and kept.pk not in passed:
            heir = kept
            passed.add(kept.pk)
        if heir is not retired:
            heirs[str(retired.uuid)] = str(heir.uuid)
    return heirs


def _kept_for(retired: Question) -> Question | None:
    versions = Question.history.order_by("history_id")
    own = versions.filter(id=retired.pk)
    last_live = own.exclude(status=Status.RETIRED).values_list("history_id", flat=True).last() or 0
    merge = own.filter(history_id__gt=last_live, history_change_reason__startswith=MERGED_INTO).last()
    if merge is None:
        return None
    # A merge saves the kept question last.
    kept = versions.filter(history_id__gt=merge.history_id, history_change_reason=MERGED_WITH).first()
    return Question.objects.filter(pk=kept.id).first() if kept else None

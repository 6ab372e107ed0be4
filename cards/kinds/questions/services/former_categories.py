"""What has become of a category that an old version or a deletion names: it may be renamed, merged or deleted."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction

from cards.kinds.questions.services import deck_writer
from cards.kinds.questions.services.categories import categories_named
from cards.models.content import Category, Question
from cards.models.deletions import Deletion
from cards.models.trivia import DeckCategory
from cards.services.history.item_values import save_as
from cards.services.history.model_history import RESTORED
from cards.text import fold

#: In the history of each question that a merge has moved, before the name of the category that was kept.
MERGE_REASON = "Category merged into"
#: In the content of a merged category's deletion: the id of the one that was kept.
KEPT_CATEGORY = "merged_into"
_LONGEST_MERGE = timedelta(minutes=5)


def category_now(former_id: int, name: str = "") -> Category | None:
    """The category itself, or the one that it was merged into. One that was only deleted is brought back."""
    seen = set()
    while former_id not in seen:
        seen.add(former_id)
        if category := Category.objects.filter(pk=former_id).first():
            return category
        deletion = Deletion.objects.filter(model="category", former_id=former_id).last()
        former_id = (deletion and _merged_into(deletion)) or former_id
    name = Category.history.filter(id=former_id).values_list("name", flat=True).first() or name
    if deletion and name and not Category.objects.filter(key=fold(name)).exists():
        return _bring_back(deletion, name)
    return categories_named([name]).get(name)


def names_now(names: Iterable[str]) -> dict[str, str]:
    """For each name that a category has had, that of the category or of the one it was merged into. Writes nothing."""
    present = dict(Category.objects.values_list("pk", "name"))
    versions = [*Category.history.order_by("history_id").values_list("id", "name"), *present.items()]
    by_key, found = {fold(name): pk for pk, name in versions}, {}
    for name in names:
        pk, seen = by_key.get(fold(name)), set()
        while pk and pk not in present and pk not in seen:
            seen.add(pk)
            deletion = Deletion.objects.filter(model="category", former_id=pk).last()
            pk = _merged_into(deletion) if deletion else None
        if pk and pk in present:
            found[name] = present[pk]
    return found


def ids_called(names: Iterable[str], when: datetime) -> dict[str, int]:
    """For each name, the id of the category that had it at that time, if any did."""
    rows = Category.history.filter(history_date__lte=when).order_by("history_id")
    last = {pk: (name, action) for pk, name, action in rows.values_list("id", "name", "history_type")}
    called = {fold(name): pk for pk, (name, action) in last.items() if action != "-"}
    return {name: called[fold(name)] for name in names if fold(name) in called}


def _merged_into(deletion: Deletion) -> int | None:
    """Release 1.0.0 noted a merge only in the history of the questions that it moved."""
    if KEPT_CATEGORY in deletion.content:
        return int(deletion.content[KEPT_CATEGORY])
    moves = Question.history.filter(
        id__in=Question.history.filter(category=deletion.former_id).values("id"),
        history_change_reason__startswith=MERGE_REASON,
        history_date__range=(deletion.deleted - _LONGEST_MERGE, deletion.deleted),
    )
    kept: int | None = moves.exclude(category=deletion.former_id).values_list("category", flat=True).first()
    return kept


@transaction.atomic
def _bring_back(deletion: Deletion, name: str) -> Category:
    save_as(category := Category(id=deletion.former_id, name=name), None, RESTORED)
    deck_writer.cover_category(category, DeckCategory.objects.filter(pk__in=deletion.content["covered_by"]))
    deletion.delete()
    return category

"""Note when questions are built into a deck, printed or asked, so that the next deck can do without them."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db import connection
from django.db.models import Max, Q
from django.utils import timezone

from cards.engine.spec import Spec
from cards.models.builder import LastUse
from cards.models.content import Question
from cards.models.printing import PrintRun
from cards.services.batches import batches
from cards.services.decks.take_snapshot import spec_of
from cards.services.printing.box_record import ids_printed, numbers_printed

#: For a filter of questions. One that was asked before dates were kept has only its count.
USED = Q(uuid__in=LastUse.objects.exclude(built=None, printed=None, asked=None).values("pk")) | Q(
    play_record__asked__gt=0
)


def note_use(way: str, ids: Iterable[str | UUID], when: datetime | None = None) -> None:
    """`way` is one of `LastUse.WAYS`. In SQL, as `bulk_create` would hold up the print of a big deck."""
    key, column = LastUse._meta.pk, connection.ops.quote_name(way)
    time = connection.ops.adapt_datetimefield_value(when or timezone.now())
    # In one order, so that two writers cannot wait for each other.
    rows = [(key.get_db_prep_save(uuid, connection), time) for uuid in sorted(set(map(str, ids)))]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {LastUse._meta.db_table} (question, {column}) VALUES (%s, %s) "
            f"ON CONFLICT (question) DO UPDATE SET {column} = excluded.{column}",
            rows,
        )


def note_print(run: PrintRun, spec: Spec) -> None:
    note_use("printed", ids_printed(run, spec), run.created)


def forget_print(run: PrintRun) -> None:
    """After its record has gone. Its questions go back to the print before it, if there was one."""
    noted = LastUse.objects.filter(printed=run.created)
    left = set(map(str, noted.values_list("pk", flat=True)))
    noted.update(printed=None)
    for earlier in PrintRun.objects.filter(created__lt=run.created).order_by("-created").iterator(10):
        if not left:
            break
        if numbers_printed(earlier) != set():
            found = left.intersection(ids_printed(earlier, spec_of(earlier.snapshot_id)))
            note_use("printed", found, earlier.created)
            left -= found


def pool_uses(kept: Question, retired: Iterable[Question]) -> None:
    """A question that others are merged into has been used whenever they have."""
    for batch in batches(question.uuid for question in retired):
        latest = LastUse.objects.filter(pk__in=[kept.uuid, *batch]).aggregate(*(Max(way) for way in LastUse.WAYS))
        for way in LastUse.WAYS:
            if when := latest[f"{way}__max"]:
                note_use(way, [kept.uuid], when)


def last_uses(question: Question) -> list[tuple[str, datetime]]:
    """Each way in which it has been used, in words."""
    dates = LastUse.objects.filter(pk=question.uuid).values_list(*LastUse.WAYS).first() or ()
    return [(way, when) for way, when in zip(("built into a deck", "printed", "asked"), dates, strict=False) if when]

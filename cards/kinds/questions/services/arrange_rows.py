"""The categories of a deck that is to be built, and which of the bank's each of them takes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from cards.kinds.questions.checks.grouping import group_categories
from cards.kinds.questions.checks.library_subjects import subject_of
from cards.kinds.questions.checks.subjects import LANGUAGES, language_of
from cards.kinds.questions.services import library
from cards.kinds.questions.services.deal import coverage
from cards.language import say_as, speaking
from cards.models.content import Category
from cards.models.trivia import TriviaDeck

#: The largest categories are placed one by one, and all smaller ones together.
MOST_LISTED = 60
Sizes = Counter[int | None]


@dataclass(frozen=True, slots=True)
class Row:
    """A category of the new deck."""

    name: str
    icon: str
    #: Ids of the bank's categories; None stands for questions that have none.
    covers: list[int | None]
    colour: str = ""


def category_names() -> dict[int, str]:
    """By id, with the library's that are yet to be made."""
    unmade = {-number: subject for number, subject in enumerate(library.SUBJECTS, 1)}
    return unmade | dict(Category.objects.values_list("pk", "name"))


def labelled_categories(sizes: Sizes) -> dict[str, tuple[str, list[int | None]]]:
    """By label: a key for a form's field, and the categories that it stands for."""
    known = category_names()
    ids = sorted((pk for pk in sizes if pk and pk in known), key=lambda pk: (-sizes[pk], pk))
    names = {pk: known[pk] for pk in ids[:MOST_LISTED]}
    members: dict[str, tuple[str, list[int | None]]] = {name: (str(pk), [pk]) for pk, name in names.items()}
    if rest := [pk for pk in sizes if pk not in names]:
        label = "No category" if rest == [None] else "All the rest"
        members[f"{label} (others)" if label in members else label] = ("rest", rest)
    return members


def suggested_rows(sizes: Sizes, count: int) -> list[Row]:
    if count == 1 or not sizes:
        # Like the names of groups, it is in the language of the bank's categories.
        with speaking(LANGUAGES[language_of(labelled_categories(sizes))]):
            return [Row(say_as("a deck's only category", "Mixed"), "", list(sizes))]
    members = {label: pks for label, (_, pks) in labelled_categories(sizes).items()}
    groups = group_categories({label: sum(sizes[pk] for pk in pks) for label, pks in members.items()}, count)
    return [Row(group.name, group.icon, [pk for label in group.members for pk in members[label]]) for group in groups]


def rows_of(deck: TriviaDeck) -> list[Row]:
    """For another deck like it."""
    row_of, every = coverage(deck), [None, *Category.objects.values_list("pk", flat=True)]
    return [
        Row(one.name, one.icon, [pk for pk in every if row_of(pk) == index], one.colour)
        for index, one in enumerate(deck.categories.all())
    ]


def with_newcomers(rows: Sequence[Row], sizes: Sizes, newcomers: Collection[int | None]) -> list[Row]:
    """Each of these categories that has no row goes to the smallest on its subject, or else to the smallest of all."""
    names, grown = category_names(), [replace(row, covers=list(row.covers)) for row in rows]
    subjects = [subject_of([row.name, *(names.get(pk or 0, "") for pk in row.covers)]) for row in rows]
    totals = [sum(sizes[pk] for pk in row.covers) for row in rows]
    for pk in sorted(set(newcomers).difference(*(row.covers for row in rows)), key=lambda pk: (-sizes[pk], pk or 0)):
        subject = subject_of([names.get(pk or 0, "")])
        index = min(range(len(rows)), key=lambda index: (not subject or subjects[index] != subject, totals[index]))
        grown[index].covers.append(pk)
        totals[index] += sizes[pk]
    return grown

"""A deck's categories once some of the bank's have been merged: the deck must still play, on the same cards.

A row that is left with nothing to ask joins the row that has its questions. If that row would then need many more
cards than the deck has, the layout becomes “mixed”, in which each question can stay where it is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import Count

from cards.engine.questions import LAYOUTS
from cards.kinds.questions.services.deck_writer import CategoryRow
from cards.models.content import Category, Status
from cards.models.trivia import TriviaDeck
from cards.services.card_effects import report_note
from cards.text import counted

#: A deck keeps its row for each category if that costs it no more than this share of new, half-empty cards.
_MOST_NEW_CARDS = 0.1


class FormerRow(NamedTuple):
    #: Its `covers` are not read.
    row: CategoryRow
    #: The bank's categories that it took, by the ids that they had then.
    ids: Sequence[int]


@dataclass(frozen=True)
class Joined:
    rows: list[CategoryRow]
    layout: str
    #: From each row's former position to its own now, or to that of the row which it has joined.
    positions: dict[int, int]
    #: The former positions of the rows that have joined another, in order, and how many questions each had.
    gone: dict[int, int]


def join_rows(
    former: Sequence[FormerRow],
    now: Mapping[int, Category],
    layout: str,
    held: Mapping[int | None, int],
    cards: int,
) -> Joined:
    """`now` is what has become of each id, and `held` the number of the deck's approved questions by category."""
    rest = next((index for index, (row, _) in enumerate(former) if row.covers_rest), None)
    taker_before = {pk: index for index, (_, ids) in reversed(list(enumerate(former))) for pk in ids}
    # The row that took the kept category itself comes before one that took a category merged into it.
    claims = sorted((now[pk].pk != pk, index, now[pk].pk) for pk, index in taker_before.items() if pk in now)
    taker = {pk: index for _, index, pk in reversed(claims)}
    went_to: dict[int | None, int | None] = {}
    before, after = Counter[int | None](), Counter[int | None]()
    for pk, number in held.items():
        old = taker_before.get(pk or 0, rest)
        went_to[old] = new = taker.get(now[pk].pk if pk and pk in now else pk or 0, rest)
        before[old] += number
        after[new] += number
    lost = {index: taker[pk] for _, index, pk in claims if taker[pk] != index}
    joins = {index: to for index, to in lost.items() if index not in taker.values() and index != rest}
    joins |= {old: new for old, new in went_to.items() if old is not None and new is not None and not after[old]}

    def home(index: int) -> int:
        """The row that it joins may itself have joined another."""
        joined = joins.get(index, index)
        return joins.get(joined, joined)

    staying = [index for index in range(len(former)) if index not in joins]
    names = {category.pk: category.name for category in now.values()}
    rows = [
        replace(
            former[index].row,
            covers=[names[pk] for pk, row in sorted(taker.items()) if home(row) == index],
            covers_rest=former[index].row.covers_rest or (rest is not None and home(rest) == index),
        )
        for index in staying
    ]
    needed = max((after[index] for index in staying), default=0)
    is_disturbed = bool(lost or joins) or any(before[index] != after[index] for index in staying)
    if layout == "rows" and is_disturbed and needed - cards > cards * _MOST_NEW_CARDS and cards:
        layout = "mixed"
    positions = {index: staying.index(home(index)) for index in range(len(former))}
    return Joined(rows, layout, positions, {index: before[index] for index in sorted(joins)})


def report_joined(
    deck: TriviaDeck, former: Sequence[FormerRow], joined: Joined, layout: str, *, restoring: bool = False
) -> None:
    """`layout` is the one that the deck would have had."""
    for index, size in joined.gone.items():
        old, new = former[index].row.name, joined.rows[joined.positions[index]].name
        if restoring:
            to = f"part of “{new}”, as their questions have been merged"
            report_note(deck, f"“{old}” will be {to}", f"“{old}” is {to}")
        else:
            to = f"“{new}” on the cards and the board"
            row = f"“{old}”, with {counted(size, 'question')},"
            report_note(deck, f"{row} will become {to}", f"{row} became {to}")
    if joined.layout != layout:
        to = f"“{LAYOUTS[joined.layout]}”, so that questions keep their cards"
        report_note(deck, f"the card layout will be {to}", f"the card layout is {to}")


def held_by(deck: TriviaDeck) -> dict[int | None, int]:
    """The number of its approved questions in each category of the bank."""
    approved = deck.memberships.filter(question__status=Status.APPROVED)
    return dict(approved.values_list("question__category").annotate(n=Count("*")))

"""What waits for an editor, in order: flags, overruled answers, proposed changes, then drafts."""

import copy
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import Exists, OuterRef, QuerySet

from cards.models.content import Category, Status
from cards.models.decks import Deck
from cards.models.review import LINKS, Item, Proposal, link_to
from cards.services.history.item_values import Values, assign, values_of
from cards.services.review.proposals import returned_drafts
from cards.services.review.wording import naming_texts

#: Counting stops here, so that a huge import of drafts slows no page.
MOST_COUNTED = 1000
KINDS = {"flag": "Flags", "answer": "Answers", "change": "Changes", "draft": "Drafts"}
_DRAFTS = {link: model for model, link in LINKS.items()}
_SOURCES = ("flag", "answer", "change", *_DRAFTS)
_KEY = re.compile(rf"({'|'.join(_SOURCES)})-([0-9]{{1,18}})")


@dataclass(frozen=True)
class Entry:
    item: Item
    #: None for a draft.
    proposal: Proposal | None = None

    @property
    def kind(self) -> str:
        return self.proposal.kind if self.proposal else Proposal.Kind.DRAFT

    @property
    def key(self) -> str:
        return self._key(0)

    @property
    def next_key(self) -> str:
        return self._key(1)

    def _key(self, step: int) -> str:
        source = self.proposal.kind if self.proposal else link_to(type(self.item))
        return f"{source}-{(self.proposal or self.item).pk + step}"

    @property
    def stamp(self) -> str:
        """Of all that the queue shows, so that nobody decides on words that they have not seen, nor decides twice."""
        returns = self.item.proposals.filter(kind=Proposal.Kind.DRAFT) if self.proposal is None else None
        return _digest(values_of(self.item), self._proposed(), returns.count() if returns is not None else 0)

    @property
    def stamp_in_list(self) -> str:
        """Of the little that a list of changes shows, so that two changes to one item can be approved together."""
        replaced = [getattr(self.item, name, None) for name in sorted(self.proposal.changes)] if self.proposal else []
        return _digest(str(self.item), replaced, self._proposed())

    def _proposed(self) -> object:
        one = self.proposal
        return one and (sorted(one.changes.items()), one.text, one.decided)

    def as_proposed(self) -> Item:
        item = copy.copy(self.item)
        if self.proposal:
            assign(item, proposed_values(self.proposal))
        return item


def _digest(*shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def proposed_values(proposal: Proposal) -> Values:
    """Without a category that has since been deleted or merged away."""
    category = proposal.changes.get("category_id")
    gone = category and not Category.objects.filter(pk=category).exists()
    return {name: value for name, value in proposal.changes.items() if not (gone and name == "category_id")}


@dataclass(frozen=True)
class Queue:
    #: One of `KINDS`, or empty for all.
    kind: str = ""
    deck: Deck | None = None

    def counts(self) -> dict[str, int]:
        """Of every kind, each up to `MOST_COUNTED`."""
        counts: Counter[str] = Counter()
        for source, count in zip(_SOURCES, self._count_sources(), strict=True):
            counts[_kind_of(source)] += count
        return {kind: min(counts[kind], MOST_COUNTED) for kind in KINDS}

    def _count_sources(self) -> Sequence[int]:
        if self.deck:
            return [self.rows(source).values("pk")[:MOST_COUNTED].count() for source in _SOURCES]
        with connection.cursor() as cursor:
            cursor.execute(*_query_of_all_counts(MOST_COUNTED))
            return list(cursor.fetchone())

    def at(self, key: str) -> Entry | None:
        """The entry with this key, or else the next one. Anything but a key is the start."""
        match = _KEY.fullmatch(key)
        first, pk = (match[1], int(match[2])) if match else (_SOURCES[0], 0)
        for source in _SOURCES[_SOURCES.index(first) :]:
            if self.kind in ("", _kind_of(source)):
                row = self.rows(source).filter(pk__gte=pk if source == first else 0).order_by("pk").first()
                if row:
                    return Entry(row.item, row) if isinstance(row, Proposal) else Entry(row)
        return None

    def named(self, key: str) -> Entry | None:
        """What this key names, whether or not it still waits."""
        if not (match := _KEY.fullmatch(key)):
            return None
        if match[1] in KINDS:
            proposal = Proposal.objects.filter(pk=int(match[2]), kind=match[1]).first()
            return Entry(proposal.item, proposal) if proposal else None
        item = _DRAFTS[match[1]].objects.filter(pk=int(match[2])).first()
        return Entry(item) if item else None

    def exactly(self, key: str) -> Entry | None:
        """The entry with this key, if it still waits."""
        return entry if (entry := self.at(key)) and entry.key == key else None

    def rows(self, source: str) -> QuerySet[Any]:
        """The waiting proposals of one kind, or the drafts of the model that a proposal's link of this name has."""
        rows: QuerySet[Any]
        if source in KINDS:
            rows = Proposal.objects.filter(state=Proposal.State.WAITING, kind=source)
            rows = rows.select_related(*LINKS.values(), "user")
        else:
            returned = returned_drafts().filter(**{source: OuterRef("pk")})
            rows = _DRAFTS[source].objects.filter(~Exists(returned), status=Status.DRAFT)
            rows = rows.exclude(**dict.fromkeys(naming_texts(rows.model), ""))
        if self.deck is None:
            return rows
        store = self.deck.definition.kind.store
        if source in KINDS:
            return rows.filter(**{f"{link_to(store.model)}__{store.deck_lookup}": self.deck.pk})
        return rows.filter(**{store.deck_lookup: self.deck.pk}) if rows.model is store.model else rows.none()


@cache
def _query_of_all_counts(most: int) -> tuple[str, list[Any]]:
    """Every page's sidebar asks it, and building it takes far longer than answering it."""
    parts = [Queue().rows(source).values("pk")[:most].query.sql_with_params() for source in _SOURCES]
    columns = ", ".join(f"(SELECT COUNT(*) FROM ({sql}) AS waiting)" for sql, _ in parts)
    return f"SELECT {columns}", [value for _, values in parts for value in values]


def count_label(count: int) -> str:
    return f"{MOST_COUNTED - 1}+" if count >= MOST_COUNTED else str(count)


def _kind_of(source: str) -> str:
    return source if source in KINDS else "draft"

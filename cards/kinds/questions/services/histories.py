"""Deleting and restoring questions, which come by the hundred thousand, and the bank's categories."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User

from cards.engine.questions import PICTURE_ROW
from cards.kinds.questions.fields import FIELDS
from cards.kinds.questions.services import deck_writer
from cards.kinds.questions.services.former_categories import KEPT_CATEGORY, category_now
from cards.models.content import Category, Question, Status
from cards.models.deletions import Deletion
from cards.models.play_record import PlayRecord
from cards.models.trivia import DeckCategory, Membership, TriviaDeck
from cards.refusal import Refusal
from cards.services.batches import BATCH, batches
from cards.services.card_effects import report_tally
from cards.services.desk.edit_many import edit_many
from cards.services.history.bulk_writes import create_with_history, delete_with_history
from cards.services.history.item_values import Values, existing_ids
from cards.services.history.model_history import RESTORED, Content, ModelHistory, Revived


class QuestionHistory(ModelHistory[Question]):
    what_goes_with_it = "It leaves the bank and every deck that it is in."
    restored_at_once = BATCH

    def usable_now(self, old: Values) -> Values:
        """Its category may have been merged into another, or deleted."""
        if not old.get("category_id"):
            return old
        category = category_now(old["category_id"])
        return old | {"category_id": category.pk if category else None}

    def belongings(self, items: Sequence[Question]) -> dict[int, Content]:
        names = dict(Category.objects.filter(pk__in={q.category_id for q in items}).values_list("pk", "name"))
        kept: dict[int, Content] = {q.pk: {"places": [], "category": names.get(q.category_id or 0, "")} for q in items}
        for pk, *place in Membership.objects.filter(question__in=kept).values_list("question", "deck", "card", "row"):
            kept[pk]["places"].append(place)
        for pk, *counts in PlayRecord.objects.filter(pk__in=kept).values_list("pk", "asked", "right"):
            kept[pk]["play"] = counts
        return kept

    def delete(self, items: Sequence[Question], user: User | None, reason: str = "") -> None:
        deck_writer.report_leaving([item.pk for item in items])
        delete_with_history(Question, items, user, reason)

    def obstacles(self, revived: Sequence[Revived[Question]]) -> list[Refusal | None]:
        present = set(Question.objects.filter(uuid__in=[q.uuid for q, _ in revived]).values_list("uuid", flat=True))
        refusals: list[Refusal | None] = []
        for question, _ in revived:
            said = "“{}” is in the bank again: an import has brought it back."
            refusals.append(Refusal("already_back", said.format(question)) if question.uuid in present else None)
            present.add(question.uuid)
        return refusals

    def displaced(self, revived: Sequence[Revived[Question]]) -> list[bool]:
        """A question dealt to its place since may be in print, so that one stays."""
        places = [place for _, content in revived for place in content["places"]]
        near = Membership.objects.filter(deck__in={p[0] for p in places}, card__in={p[1] for p in places})
        taken = set(near.filter(former_card=None).values_list("deck", "card", "row"))
        cards = set(near.values_list("deck", "card"))

        def is_lost(deck: int, card: int | None, row: int | None) -> bool:
            if row == PICTURE_ROW:
                return (deck, card) in cards
            return not card or not taken.isdisjoint([(deck, card, row), (deck, card, PICTURE_ROW)])

        return [
            question.status == Status.APPROVED and any(is_lost(*place) for place in content["places"])
            for question, content in revived
        ]

    def restore(self, revived: Sequence[Revived[Question]], user: User) -> list[Question]:
        questions = [question for question, _ in revived]
        known = existing_ids(Category, {question.category_id or 0 for question in questions})
        orphans = [(q, kept) for q, kept in revived if q.category_id and q.category_id not in known]
        former = {question.category_id or 0: kept["category"] for question, kept in orphans}
        now = {pk: category_now(pk, name) for pk, name in former.items()}
        for question, _ in orphans:
            question.category = now[question.category_id or 0]
        create_with_history(Question, questions, user, RESTORED)
        PlayRecord.objects.bulk_create(
            PlayRecord(question=question, asked=counts[0], right=counts[1])
            for question, content in revived
            if (counts := content.get("play"))
        )
        by_deck: defaultdict[int, list[list[Any]]] = defaultdict(list)
        for question, content in revived:
            for deck_id, card, row in content["places"]:
                by_deck[deck_id].append([question.pk, card, row])
        for deck in TriviaDeck.objects.filter(pk__in=list(by_deck)).order_by("pk"):
            places = {pk: (card, row) if card else None for pk, card, row in by_deck.pop(deck.pk)}
            changes = deck_writer.add_questions(deck, places, places)
            pairs = ((places[pk], new) for pk, (_, new) in changes.places.items() if pk in places)
            strayed = sum(bool(old and new and old[0] != new[0]) for old, new in pairs)
            report_tally(deck, strayed, "went to another card than before, as the place had been taken")
            report_tally(deck, len(places.keys() & changes.uncovered), "found no category of the deck, and so no card")
        remember_places(TriviaDeck, by_deck)
        return questions


class CategoryHistory(ModelHistory[Category]):
    def belongings(self, items: Sequence[Category]) -> dict[int, Content]:
        return {one.pk: {"covered_by": list(one.deck_categories.values_list("pk", flat=True))} for one in items}

    def obstacles(self, revived: Sequence[Revived[Category]]) -> list[Refusal | None]:
        return [
            Refusal("already_back", f"There is a category called “{category}” again.")
            if Category.objects.filter(key=category.key).exists()
            else None
            for category, _ in revived
        ]

    def remarks(self, revived: Sequence[Revived[Category]]) -> list[str]:
        said = []
        for category, content in revived:
            if kept := content.get(KEPT_CATEGORY):
                name = Category.history.filter(id=kept).values_list("name", flat=True).first()
                said.append(
                    f"“{category}” is empty, as it was merged into “{name}”. "
                    "To move its questions back, undo that merge under Recent actions."
                )
        return said

    def restore(self, revived: Sequence[Revived[Category]], user: User) -> list[Category]:
        categories = super().restore(revived, user)
        for category, content in revived:
            deck_writer.cover_category(category, DeckCategory.objects.filter(pk__in=content["covered_by"]))
        return categories

    def reclaim(self, ids: Collection[int], user: User, reason: str) -> None:
        """The questions that followed a merge as they were restored, and have stayed where that took them."""
        deleted = Question.history.filter(history_type="-", category__in=existing_ids(Category, ids)).values("id")
        since: defaultdict[int, list[int | None]] = defaultdict(list)
        versions = Question.history.filter(id__in=deleted).order_by("history_id")
        for pk, action, category in versions.values_list("id", "history_type", "category"):
            since[pk] = [category] if action == "-" else [*since[pk], category]
        homes = {
            pk: home
            for pk, (home, *later) in since.items()
            if home in ids and len(set(later)) == 1 and home != later[0]
        }
        if homes:
            edit_many(Question, list(homes), lambda question: {"category_id": homes[question.pk]}, user, reason)


def remember_places(deleted: type[Question | TriviaDeck], places: Mapping[int, list[list[Any]]]) -> None:
    """Of a question and its deck, the one that is still deleted keeps the place, for when it too comes back."""
    for ids in batches(places):
        for deletion in Deletion.objects.filter(model=deleted._meta.model_name or "", former_id__in=ids):
            deletion.content["places"] += places[deletion.former_id]
            deletion.save()


HISTORIES = (QuestionHistory(Question, FIELDS), CategoryHistory(Category))

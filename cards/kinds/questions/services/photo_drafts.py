"""Photos dropped into a deck. Each is a draft without words until somebody writes its question."""

from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.core.files import File
from django.db import transaction
from django.db.models import Q, QuerySet

from cards.kinds.questions.services.categories import categories_named, category_called
from cards.kinds.questions.services.deck_writer import add_questions
from cards.models.content import Category, Question, Status
from cards.models.decks import Deck
from cards.models.trivia import DeckCategory, TriviaDeck
from cards.refusal import Refusal
from cards.services.decks.find_deck import lock_deck
from cards.services.desk.upload_asset import name_of
from cards.services.history.deletions import delete_many
from cards.services.history.item_values import assign, save_as
from cards.services.pictures.photos import store_photo
from cards.services.review.proposals import change_item
from cards.services.roles import Role, role_of
from cards.services.undo.steps import undoable
from cards.text import counted, shortened


class Written(NamedTuple):
    question: Question
    #: Whether its draft had been written or removed meanwhile, so that this is a question of its own.
    is_another: bool
    step: int | None


def unwritten(*decks: Deck) -> QuerySet[Question]:
    """The drafts come from a subquery, or SQLite would read all of a big deck's questions to find them."""
    drafts = Question.objects.filter(status=Status.DRAFT, text="").exclude(picture="")
    return Question.objects.filter(pk__in=drafts, memberships__deck__in=[deck.pk for deck in decks]).order_by("pk")


def add_photo(deck: TriviaDeck, file: "File[bytes]", user: User) -> Question:
    """Refuses what is no picture, and a photo that the deck has already, however that is cropped."""
    photo, name = store_photo(file), name_of(file)
    notes = f"{name}, taken on {photo.taken.day} {photo.taken:%B %Y}" if photo.taken else name
    with transaction.atomic():
        lock_deck(deck)
        has_it = Q(picture__startswith=photo.name) | Q(answer_picture__startswith=photo.name)
        if twin := Question.objects.filter(has_it, memberships__deck=deck.pk).exclude(status=Status.RETIRED).first():
            where = f", with “{shortened(twin.text)}”" if twin.text else ""
            raise Refusal("repeated_photo", f"{name} is in this deck already{where}.")
        draft = Question(picture=photo.name, year=photo.year, notes=notes, status=Status.DRAFT)
        save_as(draft, user, "Added as a photo")
        add_questions(deck, [draft.pk])
    return draft


def write_question(deck: TriviaDeck, pk: int, values: dict[str, Any], row: DeckCategory | None, user: User) -> Written:
    """An editor's is approved, and a writer's waits for review. Of two people who write one photo, neither loses."""
    status = Status.APPROVED if role_of(user) >= Role.EDITOR else Status.DRAFT
    with undoable(user, f"Wrote “{shortened(values['text'], 80)}” for a photo") as step:
        draft = unwritten(deck).select_for_update(of=["self"]).filter(pk=pk).first()
        question, values = draft or Question(), values | {"status": status, "category": _category_for(deck, row)}
        if draft:
            change_item(draft, values, user, "Written for a photo")
        else:
            assign(question, values)
            save_as(question, user, "Written for a photo")
            add_questions(deck, [question.pk])
    return Written(question, draft is None, step.id)


def _category_for(deck: TriviaDeck, row: DeckCategory | None) -> Category | None:
    """One of the bank's that puts a question in that row."""
    if row is None:
        return None
    return category_called(row.name, [deck.pk]) or categories_named([row.name])[row.name]


def remove_photos(deck: TriviaDeck, ids: list[int], user: User) -> tuple[int, int | None]:
    """Those of them that still have no words. Gives how many went, and the step that brings them back."""
    with undoable(user, "") as step:
        lock_deck(deck)
        going = set(unwritten(deck).values_list("pk", flat=True)).intersection(ids)
        count = delete_many(Question, sorted(going), user) if going else 0
        step.title = f"Removed {counted(count, 'photo')} from “{deck.title}”"
    return count, step.id

"""The studio at one moment as plain values, read from its tables with none of its services."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from cards.engine.questions import PICTURE_ROW
from cards.models.content import Category, Question
from cards.models.deletions import Deletion
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.review import Proposal
from cards.models.trivia import DeckCategory, Membership, TriviaDeck

PICTURES = ("picture", "answer_picture")
FIELDS = ("text", "answer", "year", "category_id", "status", "notes", "tags", "accepted", "story", *PICTURES)
#: In `State.fonz`, the key of the deck's own columns.
BOARD = "board"


class Row(NamedTuple):
    name: str
    colour: str
    icon: str
    covers_rest: bool
    covers: frozenset


class Deck(NamedTuple):
    pk: int
    title: str
    layout: str
    fill_cards: bool
    picture_cards: bool
    terms: dict
    rows: list
    #: By each member's UUID, its card and row, or None.
    places: dict

    def row_of(self, question):
        """The position of the deck category that takes it."""
        named = (n for n, row in enumerate(self.rows) if question["category_id"] in row.covers)
        return next(named, next((n for n, row in enumerate(self.rows) if row.covers_rest), None))


@dataclass
class State:
    #: By UUID. Besides `FIELDS`, each has a value such as "in pub" for every deck.
    questions: dict
    ids: dict
    categories: dict
    decks: dict
    #: By the question's UUID and the writer's name, the values that wait for an editor.
    proposed: dict
    #: Under Deleted: by the deletion's id, the model's name and the UUID or former id.
    deleted: dict
    #: The one Fonz deck: by UUID, every column of each card.
    fonz: dict

    def content(self):
        """All that an undo must put back."""
        return {name: getattr(self, name) for name in ("questions", "categories", "decks", "proposed", "fonz")}

    def value(self, uuid, field):
        return self.questions.get(uuid, {}).get(field)

    def changes_to(self, later):
        """Each `(uuid, field)` that both have, and that differs."""
        return {
            (uuid, field)
            for uuid, values in self.questions.items()
            for field, value in values.items()
            if later.questions.get(uuid, {}).get(field, value) != value
        }

    def fonz_changes_to(self, later):
        """Each `(uuid, column)` that differs, with all those of a card that came or went."""
        both = ((uuid, self.fonz.get(uuid, {}), later.fonz.get(uuid, {})) for uuid in {*self.fonz, *later.fonz})
        return {(uuid, name) for uuid, old, new in both for name in {*old, *new} if old.get(name) != new.get(name)}

    def faces(self, slug):
        """By each card's number, all that is printed on it."""
        deck, cards = self.decks[slug], {}
        for (card, row), uuid in sorted((place, uuid) for uuid, place in deck.places.items() if place):
            question = self.questions[uuid]
            topic = deck.layout != "rows" and self.categories.get(question["category_id"])
            words = [question[field] for field in ("text", "answer", "year", "accepted", "story", *PICTURES)]
            words.append(deck.picture_cards and any(question[field] for field in PICTURES))
            styles = [
                deck.rows[n][:3]
                for n in (deck.row_of(question), *[row] * (deck.layout == "rows" and row != PICTURE_ROW))
            ]
            cards.setdefault(card, [deck.layout]).append((row, *words, styles, topic))
        return cards


def read_state():
    stored = {str(row.pop("uuid")): row for row in Question.objects.order_by("pk").values("uuid", "pk", *FIELDS)}
    ids = {uuid: row.pop("pk") for uuid, row in stored.items()}
    uuids = {pk: uuid for uuid, pk in ids.items()}
    covers = list(DeckCategory.covers.through.objects.values_list("deckcategory", "category"))
    rows = list(DeckCategory.objects.order_by("position").values_list("deck", "pk", *Row._fields[:-1]))
    members = list(Membership.objects.values_list("deck", "question", "card", "row"))
    decks = {}
    for slug, pk, *settings in TriviaDeck.objects.order_by("pk").values_list(
        "slug", "pk", "title", "layout", "fill_cards", "picture_cards", "terms"
    ):
        own = [Row(*row, frozenset(c for r, c in covers if r == key)) for deck, key, *row in rows if deck == pk]
        places = {uuids[question]: card and (card, row) for deck, question, card, row in members if deck == pk}
        decks[slug] = Deck(pk, *settings, own, places)
        for uuid, values in stored.items():
            values[f"in {slug}"] = uuid in places
    waiting = Proposal.objects.filter(kind="change", state__in=("waiting", "returned"))
    deletions = Deletion.objects.order_by("pk").values_list("pk", "model", "former_id", "content")
    fonz = {str(card.pop("uuid")): card for card in FonzCard.objects.order_by("pk").values()}
    ids |= {uuid: card.pop("id") for uuid, card in fonz.items()}
    return State(
        fonz=fonz | {BOARD: FonzDeck.objects.values().get()},
        questions=stored,
        ids=ids,
        categories=dict(Category.objects.order_by("pk").values_list("pk", "name")),
        decks=decks,
        proposed={
            (uuids[pk], who): new for pk, who, new in waiting.values_list("question", "user__username", "changes")
        },
        deleted={
            pk: (model, str(UUID(content["item"]["uuid"])) if model == "question" else former_id)
            for pk, model, former_id, content in deletions
        },
    )

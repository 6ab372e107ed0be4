"""What must hold after every request, and the little that has to be remembered to tell."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from unittest.mock import ANY

from cards.engine.questions import PICTURE_ROW
from cards.models.content import Question
from cards.printing.box import difference
from cards.printing.settings import PrintSettings
from cards.services.decks.find_deck import find_deck
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.decks.take_snapshot import read_deck
from cards.services.printing.box_record import box_of
from tests.any_order.state import BOARD, FIELDS, PICTURES, State


@dataclass
class Form:
    """One POST, with all that its sender means by it. Whatever it does beyond that is a fault."""

    url: str
    values: dict
    #: By `(uuid, field)`, the value that it may be given.
    sets: dict = field(default_factory=dict)
    #: The studio as the page showed it, if the form must not replace what has changed since.
    shown: State | None = None
    #: What the page said would become of the cards, if it has to say so.
    warned: str | None = None
    #: The UUIDs of the questions that it may delete, and of those whose proposals it may settle.
    deletes: frozenset = frozenset()
    settles: frozenset = frozenset()
    #: Whether it may write new questions, bring back deleted ones, and change decks' settings or the categories.
    adds: bool = False
    restores: bool = False
    reshapes: bool = False
    #: Given a key of `State.fonz` and a column, whether it may change that.
    fonz: Callable = lambda uuid, name: False


class Print(NamedTuple):
    is_whole: bool
    #: By the card's number, its face. None is for a card that was to be taken out of the box.
    cards: dict


class Model:
    def __init__(self, state):
        self.state = state
        #: By UUID, each deleted question's values and proposals as it went.
        self.gone = {}
        #: By a deck's slug and then the print's id, those that are not forgotten, oldest first.
        self.prints = {slug: {} for slug in state.decks}
        self._compared = {}

    def step(self, form, after, said):
        before, self.state = self.state, after
        every_covered_question_is_on_one_card(after)
        nothing_moved_unannounced(before, after, form, said)
        nothing_changed_unasked(before, after, form)
        the_fonz_deck_changed_only_as_asked(before, after, form)
        self._nothing_is_gone_for_good(before, after, form)

    def _nothing_is_gone_for_good(self, before, after, form):
        for uuid in before.questions.keys() - after.questions.keys():
            assert uuid in form.deletes, f"Deleted unasked: {before.questions[uuid]}"
            self.gone[uuid] = before.questions[uuid], {k: v for k, v in before.proposed.items() if k[0] == uuid}
        for uuid in after.questions.keys() - before.questions.keys():
            values, proposed = self.gone.pop(uuid, (None, {}))
            assert form.adds or (form.restores and values), f"Came unasked: {after.questions[uuid]}"
            if not form.adds:
                merged = values["category_id"] not in after.categories
                for name in (name for name in FIELDS if not (merged and name == "category_id")):
                    assert after.value(uuid, name) in (values[name], form.sets.get((uuid, name), values[name]))
                assert proposed.keys() <= after.proposed.keys(), "It came back without its proposals."
        kept = set(after.deleted.values())
        assert {("question", uuid) for uuid in self.gone} <= kept
        assert {("category", pk) for pk in before.categories.keys() - after.categories.keys()} <= kept
        assert {("triviadeck", deck.pk) for slug, deck in before.decks.items() if slug not in after.decks} <= kept
        for uuid, name in before.changes_to(after):
            if name in FIELDS:
                history = Question.history.filter(id=before.ids[uuid]).values_list(name, flat=True)
                assert before.value(uuid, name) in history, f"The former {name} is in no version."
        for (uuid, who), changes in before.proposed.items():
            if uuid in after.questions and uuid not in form.settles:
                still = after.questions[uuid] | after.proposed.get((uuid, who), {})
                lost = {n for n, value in changes.items() if n != "category_id" and still.get(n, value) != value}
                assert not {name for name in lost if (uuid, name) not in form.sets}, f"A proposal lost {lost}."

    def lacking(self, slug):
        """What a print of only what changed must do to the box."""
        box, faces = {}, self.state.faces(slug)
        for one in self.prints[slug].values():
            box = ({} if one.is_whole else box) | one.cards
        return {n: faces.get(n) for n in box.keys() | faces.keys() if box.get(n) != faces.get(n)}

    def what_changed_is_the_difference_from_the_prints(self):
        for slug in self.state.decks:
            now = list(self.prints[slug]), self.state.faces(slug)
            if self.prints[slug] and self._compared.get(slug) != now:
                self._compared[slug], deck = now, find_deck(slug)
                pack = deck.definition.printed.pack(read_deck(deck).spec)
                change = difference(box_of(deck, PrintSettings(changed=True)), pack.contents(pack.cards()))
                wanted = {number: bool(face) for number, face in self.lacking(slug).items()}
                assert {card.number: bool(card.printed) for card in change.cards} == wanted


def every_covered_question_is_on_one_card(state):
    for slug, deck in state.decks.items():
        places = list(filter(None, deck.places.values()))
        assert len(places) == len(set(places)), f"Two questions share a place in {slug}."
        for uuid, place in deck.places.items():
            row = deck.row_of(question := state.questions[uuid])
            assert bool(place) == (question["status"] == "approved" and row is not None), (slug, question, place)
            is_alone = deck.picture_cards and deck.layout != "single" and any(question[field] for field in PICTURES)
            assert not place or (place[1] == PICTURE_ROW) == is_alone, (slug, question, place)
            if place and is_alone:
                assert [one for one in places if one[0] == place[0]] == [place], f"A picture card is shared in {slug}."
            elif place and (deck.layout == "single" or (deck.layout == "rows" and not deck.fill_cards)):
                assert place[1] == (row if deck.layout == "rows" else 0), (slug, question, place)


def nothing_moved_unannounced(before, after, form, said):
    """The numbers that were said, beforehand and afterwards, are the true ones."""
    for slug in before.decks.keys() & after.decks.keys():
        old, new = before.decks[slug], after.decks[slug]
        cards = [(place[0], new.places.get(uuid)) for uuid, place in old.places.items() if place]
        real = sum(bool(now and now[0] != card) for card, now in cards), sum(not now for _, now in cards)
        if form.url.endswith(f"/{slug}/redeal/"):
            assert real == (_number(r"shuffled: (\d+)", said), 0)
            continue
        moved, off, made_way = _announced(new.title, said, "moved", "came off", "that stood in")
        # A stand-in that makes way for a new question is told of only afterwards, and may keep its card.
        assert moved <= real[0] <= moved + made_way and off == real[1], f"In {slug}, {real}, but it said: {said}"
        if form.warned is not None and before.content() != after.content():
            warned = _announced(new.title, form.warned, "will move", "will come off")
            assert warned == (moved, off), f"In {slug}, {real} moved and came off, but the page had said {warned}."


def _announced(title, said, *verbs):
    of_deck = " ".join(re.findall(rf"In “{title}”, ((?:[^.“]|“[^”]*”)*)\.", said))
    return tuple(_number(rf"(\d+) questions? {verb}", of_deck) for verb in verbs)


def _number(pattern, text):
    return sum(map(int, re.findall(pattern, text)))


def the_fonz_deck_changed_only_as_asked(before, after, form):
    if not (changes := before.fonz_changes_to(after)):
        return
    restored = after.fonz.keys() - before.fonz.keys() if form.restores else ()
    assert {key for key in changes if key[0] not in restored and not form.fonz(*key)} == set(), "Changed unasked."
    numbers = [card["number"] for uuid, card in after.fonz.items() if uuid != BOARD and card["status"] == "approved"]
    assert None not in numbers and len(numbers) == len(set(numbers)), numbers
    deck = find_deck(after.fonz[BOARD]["slug"])
    assert read_deck(deck).spec == freeze_deck(deck), "The snapshot is stale."


def nothing_changed_unasked(before, after, form):
    for key in before.changes_to(after):
        told = f"{key[1]} of {before.questions[key[0]]} became {after.value(*key)!r}"
        assert key in form.sets and form.sets[key] == after.value(*key), f"Unasked, {told}"
        if form.shown and not (key[1] == "category_id" and form.shown.value(*key) not in before.categories):
            assert form.shown.questions.get(key[0], {}).get(key[1], ANY) == before.value(*key), f"Unseen, {told}"
    if not form.reshapes:
        assert before.categories.items() <= after.categories.items()
        assert {slug: deck[:-1] for slug, deck in before.decks.items()} == {
            slug: deck[:-1] for slug, deck in after.decks.items()
        }

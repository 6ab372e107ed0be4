"""Two editors and a writer use the studio in any order, from fresh and stale pages, and nothing is lost or broken.

`make test-any-order` runs it for longer. A failure lists every request that led to it.
"""

import os
import random
import re
from contextlib import ExitStack
from functools import partial
from html import unescape
from typing import NamedTuple

import hypothesis
import pytest
from django.contrib.messages import get_messages
from django.db import transaction
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from simple_history.utils import bulk_create_with_history

from cards.games.fonz.simulation.stand_ins import search
from cards.games.trivia.services.start_deck import start_trivia_deck
from cards.kinds.questions.services import deck_writer
from cards.models.content import Category, Question
from cards.models.trivia import TriviaDeck
from cards.printing.parts.printout import Printout
from cards.services.decks.deck_document import load_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.roles import Role
from tests.any_order.errands import decks, files, fonz, prints, questions, quizzes
from tests.any_order.model import Model
from tests.any_order.state import State, read_state
from tests.conftest import person

RUNS, SEED = int(os.environ.get("ANY_ORDER_RUNS", 2)), int(os.environ.get("ANY_ORDER_SEED", 1))
STEPS = 70 if "ANY_ORDER_RUNS" in os.environ else 35
DICE = st.randoms(use_true_random=True)
OF_ANYONE = [
    questions.write_a_question,
    questions.edit_on_the_form,
    questions.add_or_remove_a_picture,
    questions.add_or_remove_a_picture,
    questions.edit_a_cell,
    questions.edit_many,
    questions.edit_many,
    questions.delete_one,
    questions.restore_a_version,
    files.export_edit_and_import,
]
OF_EDITORS = [
    questions.delete_many,
    questions.restore_deleted,
    questions.restore_deleted,
    questions.merge_duplicates,
    decks.merge_categories,
    decks.rename_a_category,
    decks.change_a_decks_categories,
    decks.change_a_decks_categories,
    decks.restore_a_decks_version,
    questions.review,
    questions.review,
    decks.redeal,
    decks.change_a_decks_words,
    fonz.change_the_words,
    fonz.apply_tuning,
    fonz.edit_a_fonz_cell,
    fonz.mark_as_owned,
    fonz.add_stand_ins,
    prints.print_cards,
    prints.print_cards,
    prints.forget_a_print,
    quizzes.plan_a_quiz,
    quizzes.change_a_quiz,
]
#: In place of the admin's frame, which is most of the cost of a page and holds no form.
BARE_FRAME = {"admin/base_site.html": "{% block content %}{% endblock %}"}


class NothingToChoose(Exception):
    """An errand needs what the studio does not have just now."""


class Answer(NamedTuple):
    page: object
    before: State
    after: State
    #: The address of the Undo button in its message.
    undo: str | None
    #: For an import, the page that it leads to.
    record: object

    @property
    def is_done(self):
        return self.page.status_code == 302

    @property
    def has_changed(self):
        return self.before.content() != self.after.content()


class Visit:
    """One person on one errand."""

    def __init__(self, studio, user, errand, dice):
        self.studio, self.user, self.dice, self.model = studio, user, dice, studio.model
        self.client, self.is_editor = studio.clients[user], user in studio.editors
        self.undone_imports = studio.undone_imports
        self.name, self.errand, self.form = getattr(errand, "func", errand).__name__, errand(self), None

    @property
    def state(self):
        return self.model.state

    def get(self, url):
        return self.client.get(url)

    def one_of(self, things):
        return self.some_of(things, most=1)[0]

    def some_of(self, things, least=1, most=2):
        if len(things := list(things)) < least:
            raise NothingToChoose
        return self.dice.sample(things, self.dice.randint(least, min(most, len(things))))

    def new_words(self):
        return made_up(self.dice)


def made_up(dice):
    return " ".join("".join(dice.choice("bdklmnprstvz") + dice.choice("aeiouö") for _ in range(3)) for _ in range(2))


class AnyOrder(RuleBasedStateMachine):
    def __init__(self, clients):
        super().__init__()
        self.diary = []
        self.taking_back = ExitStack()
        self.taking_back.enter_context(transaction.atomic())
        self.clients, (*self.editors, self.writer) = clients, clients
        self.model, self.left_open, self.undoable, self.undone_imports = Model(read_state()), [], [], []

    def teardown(self):
        hypothesis.note("\n".join(self.diary))
        transaction.set_rollback(True)
        self.taking_back.close()

    @rule(dice=DICE)
    def one_editor_works(self, dice):
        self.work(self.editors[0], dice)

    @rule(dice=DICE)
    def the_other_editor_works(self, dice):
        self.work(self.editors[1], dice)

    @rule(dice=DICE)
    def anyone_works(self, dice):
        self.work(dice.choice([*self.editors, *[self.writer] * 4]), dice)

    @invariant()
    def what_changed_is_the_difference_from_the_prints(self):
        self.model.what_changed_is_the_difference_from_the_prints()

    def work(self, user, dice):
        """An errand may be left at any page. Afterwards anyone may go back to such a page, or undo an old action."""
        dice.seed(f"{dice.random()} {len(self.diary)}")
        errand = dice.choice(OF_ANYONE + OF_EDITORS if user in self.editors else OF_ANYONE)
        self.see_through(Visit(self, user, errand, dice), leaving=0.25)
        while self.left_open and dice.random() < 0.3:
            self.see_through(self.left_open.pop(dice.randrange(len(self.left_open))), leaving=0)
        if self.undoable and dice.random() < 0.15:
            self.see_through(Visit(self, *self.undoable.pop(dice.randrange(len(self.undoable))), dice), leaving=0.1)

    def see_through(self, visit, leaving):
        dice, answer = visit.dice, None
        try:
            visit.form = visit.form or next(visit.errand)
            while dice.random() >= leaving:
                answer = self.send(visit, visit.form)
                if dice.random() < 0.25:
                    self.send_again(visit, answer)
                visit.form = visit.errand.send(answer)
            self.diary.append(f"  {visit.user} leaves a page open: {visit.name}")
            self.left_open.append(visit)
        except NothingToChoose:
            pass
        except StopIteration as end:
            if end.value and leaving >= 0 and dice.random() < 0.4:
                self.see_through(Visit(self, visit.user, end.value, dice), leaving=-1)
                assert self.model.state.content() == answer.before.content(), _differences(
                    answer.before, self.model.state
                )
            elif end.value:
                self.undoable.append((visit.user, end.value))

    def send(self, visit, form):
        visit.before, record = self.model.state, None
        page = visit.client.post(form.url, form.values)
        said = unescape(" ".join(map(str, get_messages(page.wsgi_request))))
        visit.client.cookies.pop("messages", None)
        if page.get("Content-Type") == "application/json":
            said = page.json()["message"]
        after = read_state()
        if form.url.startswith("/admin/imports/") and page.status_code == 302:
            record = visit.get(page.url)
            if "seal" not in record.context and after.content() != visit.before.content():
                said += " ".join(record.context["run"].effects.get("cards", ()))
        sent = {name: value for name, value in form.values.items() if value not in ([""], []) and len(str(value)) < 50}
        self.diary.append(
            f"  {visit.user}, {visit.name}: {form.url} {sent}\n    {page.status_code} {re.sub('<[^>]*>', '', said)}"
        )
        assert page.status_code < 500
        self.model.step(form, after, said)
        undo = re.search(r'class="rv-undo"[^>]*action="([^"]+)"', said)
        return Answer(page, visit.before, after, undo and undo[1], record)

    def send_again(self, visit, first):
        again = visit.client.post(visit.form.url, visit.form.values)
        visit.client.cookies.pop("messages", None)
        self.diary.append("    sent twice")
        assert read_state() == first.after, "A form counted twice."
        if first.has_changed:
            assert (again.status_code, again.get("Location")) == (first.page.status_code, first.page.get("Location"))


def _differences(then, now):
    both = ((name, then.content()[name], values) for name, values in now.content().items())
    return [
        f"Not undone in {name}: {old.get(key)} is {new.get(key)}"
        for name, old, new in both
        for key in {*old, *new}
        if old.get(key) != new.get(key)
    ]


def two_decks():
    """They share the questions on music, two of which are the same. Only one keeps its cards full."""
    dice, rows = random.Random(0), {"Pub": ("Film", "Música", "Tech"), "Club": ("Música", "Sport")}
    for title, names in rows.items():
        start_trivia_deck(None, names, range(1990, 1994), fill=False, title=title, slug=title.lower())
    TriviaDeck.objects.filter(slug="club").update(fill_cards=False)
    for category in Category.objects.order_by("pk"):
        wordings = [{"text": made_up(dice), "answer": made_up(dice)} for _ in range(3)]
        wordings += wordings[:1] * (category.name in ("Música", "Film"))
        new = bulk_create_with_history([Question(**one, category=category, year=1991) for one in wordings], Question)
        for row in category.deck_categories.all():
            deck_writer.add_questions(row.deck, [question.pk for question in new])


def a_fonz_deck():
    """What is left of a game: too few cards, whose texts name spaces and terms."""
    cards = [
        {"kind": "instant", "title": "Tow", "text": "Off to the Garage.", "effects": [{"kind": "points", "amount": 1}]},
        {
            "kind": "instant",
            "title": "Tan",
            "text": "Go to the Beach.",
            "effects": [{"kind": "go_to", "space": "Beach"}],
        },
        {"kind": "date", "title": "Cruisin' with Fonzie", "price": 1, "points": 3, "copies": 3},
    ]
    starter = starter_document("fonz")
    load_deck(starter | {"slug": "diner", "title": "Diner", "cards": cards, "rules": starter["rules"] | {"goal": 5}})


@pytest.fixture
def clients(client_of, editor, writer, monkeypatch, settings):
    loaders = [("django.template.loaders.locmem.Loader", BARE_FRAME)]
    loaders += [f"django.template.loaders.{name}.Loader" for name in ("filesystem", "app_directories")]
    (engine,) = settings.TEMPLATES
    options = engine["OPTIONS"] | {"loaders": [("django.template.loaders.cached.Loader", loaders)]}
    settings.TEMPLATES = [engine | {"APP_DIRS": False, "OPTIONS": options}]
    # Neither the shuffle's seed, the drawing of the PDF nor the fit of stand-ins bears on what is checked.
    monkeypatch.setattr(deck_writer, "redeal", partial(deck_writer.redeal, seed=SEED))
    monkeypatch.setattr(Printout, "write", lambda self, out, progress: out.write(b"%PDF"))
    monkeypatch.setattr(search, "USUAL_GAMES", 2)
    two_decks()
    a_fonz_deck()
    return {user: client_of(user) for user in (editor, person("edith", Role.EDITOR), writer)}


def test_the_studio_is_safe_in_any_order_of_use(clients):
    # A step takes too long for shrinking.
    settings = hypothesis.settings(
        max_examples=RUNS,
        stateful_step_count=STEPS,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(hypothesis.seed(SEED)(lambda: AnyOrder(clients)), settings=settings)

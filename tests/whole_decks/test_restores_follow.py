"""What is restored follows the merges and renames made since."""

import pytest

from cards.games.fonz.services.edit_board import save_track
from cards.games.trivia.services.edit_board import set_categories
from cards.kinds.questions.services.former_categories import KEPT_CATEGORY
from cards.models.content import Category, Question
from cards.models.deletions import Deletion
from cards.models.fonz import FonzCard
from cards.models.trivia import DeckCategory, TriviaDeck
from cards.services.decks.find_deck import find_deck
from cards.services.history.deletions import delete_many
from cards.services.history.restore_deleted import restore_deleted
from cards.services.history.versions import versions_of
from cards.services.review.proposals import change_item
from cards.services.review.save_item import restore_version
from tests.review.bank import fresh
from tests.whole_decks.decks import cards, category, errors, merge, question, rows


def delete(texts, user):
    delete_many(Question, [question(text).pk for text in texts], user)


def restore(model, user):
    restore_deleted(Deletion.objects.filter(model=model).order_by("-pk"), user)


def names():
    return sorted(Category.objects.values_list("name", flat=True))


def test_questions_deleted_after_a_merge_come_back_to_their_cards(deck, editor, ed):
    merge("Tech", "Film", editor)
    before = cards()
    delete(["Tech 1", "Film 2", "Music 3"], editor)
    ed.get("/admin/decks/pub/gallery/")
    restore("question", editor)
    assert cards() == before


@pytest.mark.parametrize("release", ["this", "1.0.0"])
def test_questions_deleted_before_a_merge_follow_it(deck, editor, release):
    before = cards()
    delete(["Tech 1", "Tech 3"], editor)
    merge("Tech", "Film", editor)
    merge("Film", "Music", editor)
    for deletion in Deletion.objects.filter(model="category") if release == "1.0.0" else ():
        del deletion.content[KEPT_CATEGORY]
        deletion.save()
    restore("question", editor)
    assert (cards(), names(), question("Tech 1").category.name) == (before, ["Music"], "Music")


def test_a_category_that_was_only_deleted_comes_back_with_its_questions(deck, editor):
    before = cards()
    delete(["Tech 1", "Tech 2", "Tech 3"], editor)
    delete_many(Category, [category("Tech").pk], editor)
    restore("question", editor)
    assert (cards(), errors(), Deletion.objects.count()) == (before, [], 0)


def test_a_version_from_before_a_merge_follows_it(deck, editor):
    change_item(item := question("Tech 2"), {"answer": "old"}, editor)
    version = item.history.first().history_id
    change_item(item, {"answer": "new"}, editor)
    merge("Tech", "Film", editor)
    restore_version(item, version, editor)
    assert (fresh(item).answer, cards()["Tech 2"], names()) == ("old", 2, ["Film", "Music"])


def test_a_deleted_deck_follows_a_rename_and_a_merge(deck, editor):
    before = cards()
    delete_many(TriviaDeck, [deck.pk], editor)
    (music := category("Music")).name = "Pop"
    music.save()
    merge("Tech", "Film", editor)
    restore("triviadeck", editor)
    assert (cards(), errors(), names()) == (before, [], ["Film", "Pop"])
    assert rows() == {"Film": ["Film"], "Music": ["Pop"]}


def test_a_decks_version_from_before_a_merge_still_plays(deck, editor):
    before = cards()
    merge("Tech", "Film", editor)
    versions_of(fresh(deck)).restore(1, editor)
    assert (cards(), errors(), names()) == (before, [], ["Film", "Music"])


@pytest.mark.parametrize("release", ["this", "1.0.0"])
def test_a_row_that_was_renamed_and_removed_takes_its_questions_again(deck, editor, release):
    def stored(**renamed):
        return [
            {"id": row.pk, "name": renamed.get(row.name, row.name), "covers": rows()[row.name], "covers_rest": False}
            for row in deck.categories.all()
        ]

    before = cards()
    set_categories(deck, stored(Film="Movies"), editor)
    version = len(versions_of(deck))
    set_categories(deck, stored()[1:], editor)
    if release == "1.0.0":
        DeckCategory.history.update(covered_ids=None)
    versions_of(deck).restore(version, editor)
    assert (cards(), rows()["Movies"], names()) == (before, ["Film"], ["Film", "Music", "Tech"])


def label_space(user, label, was=""):
    deck = find_deck("diner")
    deck.spaces[3]["label"] = label
    save_track(deck, {was.lower(): label} if was else {}, user)
    return deck.history.first().history_id


def leads_to():
    return FonzCard.objects.get(title="Off we go").effects[0]["space"]


@pytest.fixture
def off_we_go(diner, editor):
    label_space(editor, "Beach")
    return FonzCard.objects.create(deck=diner, title="Off we go", effects=[{"kind": "go_to", "space": "Beach"}])


def test_effects_follow_a_fonz_board_back_to_an_earlier_version(off_we_go, editor):
    version = find_deck("diner").history.first().history_id
    label_space(editor, "Lake", was="Beach"), label_space(editor, "Pier", was="Lake")
    assert leads_to() == "Pier"
    versions_of(find_deck("diner")).restore(version, editor)
    assert leads_to() == "Beach"


def test_a_fonz_cards_version_and_its_deletion_follow_a_renamed_space(off_we_go, editor):
    version = off_we_go.history.first().history_id
    label_space(editor, "Lake", was="Beach")
    restore_version(off_we_go, version, editor)
    assert leads_to() == "Lake"
    delete_many(FonzCard, [off_we_go.pk], editor)
    label_space(editor, "Pier", was="Lake")
    restore("fonzcard", editor)
    assert leads_to() == "Pier"

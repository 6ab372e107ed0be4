"""Whatever others do to a draft or a proposal, its writer hears of it, and no editor decides blind."""

import threading

import pytest
from django.db import connection

from cards.games.fonz.services.card_writer import copy_cards
from cards.kinds.questions.services.from_players import flag_question
from cards.kinds.questions.services.merge_questions import merge_questions
from cards.models.content import Question
from cards.models.deletions import Deletion
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.review import Proposal, ShelvedProposal, link_to
from cards.refusal import Refusal
from cards.services.history.deletions import delete_restorably
from cards.services.history.item_values import save_as
from cards.services.history.restore_deleted import restore_deleted
from cards.services.people import change_role
from cards.services.review import own_work
from cards.services.review.decide import decide, undo
from cards.services.review.outcomes import approved_lately, set_aside_lately
from cards.services.review.proposals import change_item, changed_by_others, propose_change, resubmit
from cards.services.review.review_queue import Queue
from cards.services.review.writers import writer_of
from cards.services.roles import Role
from tests.conftest import person
from tests.review.bank import address, bring, controls, draft, fresh, save, words

QUEUE = "/admin/review/"
COMMENT = "¿Qué año?"


@pytest.fixture
def other_writer(db):
    return person("walt", Role.WRITER)


def settle(decision, editor, comment=COMMENT):
    entry = Queue().at("")
    return decide(entry.key, entry.stamp, decision, editor, comment)


def delete(item, user):
    delete_restorably(type(item).objects.filter(pk=item.pk), user)


def fates(outcomes):
    return [(one.verdict, one.by, one.comment) for one in outcomes]


def refusal_of(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value


def fonz_draft(deck, writer):
    save_as(card := FonzCard(deck=deck, title="Pinchazo", text="Paga.", status="draft"), writer, "")
    return card


def test_a_draft_goes_back_to_its_writer_whoever_has_touched_it(writer, other_writer, editor, owner):
    question = draft(writer)
    change_item(question, {"year": 1994, "answer": "The Chunnel"}, owner)
    change_item(question, {"difficulty": "hard"}, other_writer)
    delete(question, owner)
    restore_deleted(Deletion.objects.all(), editor)
    merge_questions(str(question.uuid), [str(draft(other_writer, text="Which tunnel?").uuid)], owner)
    assert [own_work.waiting_drafts(one)[0].count() for one in (writer, other_writer)] == [1, 0]

    settle("return", editor)

    assert Proposal.objects.get().user == writer
    assert [own_work.returned(one).count() for one in (writer, other_writer)] == [1, 0]
    (merged,) = set_aside_lately(other_writer, 9)
    assert (merged.verdict, merged.by, merged.detail) == ("Retired", owner, f"Merged into: {question.text}")


def test_an_imported_draft_is_its_importers(client_of, deck, writer, owner):
    bring(client_of(writer), "question,answer\n¿Quién pintó Las Meninas?,Velázquez")
    change_item(question := Question.objects.get(status="draft"), {"year": 1656}, owner)
    assert writer_of(question) == writer


def test_a_copy_is_its_originals_writers_unless_a_writer_made_it(diner, writer, other_writer, editor):
    card = fonz_draft(diner, writer)
    for slug, copier in (("a", editor), ("b", other_writer)):
        copy_cards([card], FonzDeck.objects.create(slug=slug, title=slug), copier)
    copies = FonzCard.objects.filter(uuid=card.uuid).order_by("pk")
    assert [writer_of(one) for one in copies] == [writer, writer, other_writer]


@pytest.mark.parametrize("has_maker", [True, False])
def test_a_draft_that_no_writer_made_is_the_first_to_reword_its(writer, other_writer, editor, owner, has_maker):
    maker = editor if has_maker else None
    question = draft(maker)
    change_item(question, {"answer": "The Chunnel"}, owner)
    change_item(question, {"year": 1994}, other_writer)
    assert writer_of(question) == maker
    change_item(question, {"text": "Which tunnel opened in 1994?"}, writer)
    assert writer_of(question) == writer


def test_a_draft_with_no_writer_at_hand_goes_to_all(writer, other_writer, editor):
    for maker in (None, writer):
        draft(maker)
        settle("return", editor)
    assert own_work.returned(other_writer).count() == 1
    change_role(writer, Role.NONE)
    assert own_work.returned(other_writer).count() == 2


def test_a_draft_that_the_first_release_returned_to_the_wrong_person_reaches_its_writer(writer, editor, owner):
    draft(writer).proposals.create(kind="draft", user=owner).decide("returned", editor, COMMENT)
    assert [one.writer for one in own_work.returned(writer)] == ["wanda"]


def test_a_returned_draft_keeps_its_comment_through_every_save(client_of, deck, writer, other_writer, editor):
    question = draft(writer, deck)
    settle("return", editor)
    save(client_of(editor), address(question), year="1994")
    assert (fresh(question).year, [one.comment for one in own_work.returned(writer)]) == (1994, [COMMENT])
    change_item(question, {"year": 1993}, other_writer)
    assert not own_work.returned(writer) and COMMENT in words(client_of(writer).get(QUEUE))


def test_a_writer_sees_what_became_of_a_draft(client_of, writer, editor, owner):
    question = draft(writer)
    settle("return", editor)
    change_item(question, {"status": "retired"}, editor)
    change_item(question, {"year": 1994}, owner)
    assert fates(set_aside_lately(writer, 9)) == [("Retired", editor, COMMENT)]

    change_item(question, {"status": "approved"}, owner)
    assert (fates(approved_lately(writer, 9)), set_aside_lately(writer, 9)) == ([("Approved", owner, COMMENT)], [])

    delete(question, editor)
    assert (approved_lately(writer, 9), fates(set_aside_lately(writer, 9))) == ([], [("Deleted", editor, COMMENT)])
    page = words(client_of(writer).get(QUEUE))
    assert all(part in page for part in (question.text, question.answer, "Deleted by eddie", COMMENT))


@pytest.mark.parametrize("what", ["question", "card", "deck"])
def test_a_deleted_draft_keeps_its_comment_and_comes_back_returned(diner, writer, editor, owner, what):
    item = draft(writer) if what == "question" else fonz_draft(diner, writer)
    settle("return", editor)
    before = list(Proposal.objects.values("kind", "state", "comment", "user", "created", link_to(type(item))))

    delete(diner if what == "deck" else item, owner)
    assert fates(set_aside_lately(writer, 9)) == [("Deleted", owner, COMMENT)]

    restore_deleted(Deletion.objects.all(), owner)
    assert list(own_work.returned(writer).values(*before[0])) == before
    assert not set_aside_lately(writer, 9) and not ShelvedProposal.objects.exists()


def test_a_change_and_a_flag_outlive_the_deletion_of_their_question(question, writer, editor):
    propose_change(question, {"year": 1997}, writer)
    settle("return", editor)
    flag_question(question.uuid, "Dull")
    delete(question, editor)
    assert fates(set_aside_lately(writer, 9)) == [("Deleted", editor, COMMENT)]
    restore_deleted(Deletion.objects.all(), editor)
    assert (own_work.returned(writer).get().changes, Queue().at("").proposal.text) == ({"year": 1997}, "Dull")


@pytest.mark.parametrize("amendment", [{"year": "1997"}, {"answer": "Lissabon"}])
def test_a_proposal_warns_of_anothers_change_however_it_is_amended(client_of, question, writer, owner, amendment):
    propose_change(question, {"answer": "Lisboa"}, writer)
    change_item(question, {"answer": "Porto"}, owner)
    writers, owners = client_of(writer), client_of(owner)

    save(writers, address(question), **amendment)

    proposal = Proposal.objects.get()
    assert changed_by_others(proposal) == ["answer"] and owners.get(QUEUE).context["overtaken"]
    pages = writers.get(address(question)), owners.get(address(question, proposal=proposal.pk))
    shown = [(one.old, one.new) for page in pages for one in page.context["notices"]["overtaken"]]
    assert shown == [("Lisbon", "Porto"), ("Porto", proposal.changes["answer"])]


def test_an_editor_who_mends_a_proposal_does_not_replace_a_change_unseen(client_of, question, writer, editor, owner):
    propose_change(question, {"answer": "Lisboa"}, writer)
    url = address(question, proposal=Proposal.objects.get().pk)
    page = (client := client_of(editor)).get(url)
    change_item(question, {"answer": "Porto"}, owner)
    assert "olive changed this while" in words(save(client, url, page, year="1997"))
    assert fresh(question).answer == "Porto"


def test_the_clash_page_names_the_editor_who_turned_the_proposal_down(client_of, question, writer, editor, owner):
    change_item(question, {"answer": "Lisbonne"}, owner)
    propose_change(question, {"answer": "Lisboa"}, writer)
    page = (client := client_of(writer)).get(address(question))
    settle("reject", editor)
    assert "eddie changed this while" in words(save(client, address(question), page, year="1997"))


def test_the_clash_page_names_each_who_changed_something_and_nobody_else(client_of, question, writer, editor, owner):
    page = (client := client_of(writer)).get(address(question))
    change_item(question, {"answer": "Porto"}, editor)
    change_item(question, {"year": 1990}, owner)
    save_as(question, person("edna", Role.EDITOR), "Saved as it was")
    assert "eddie and olive changed this while" in words(save(client, address(question), page, notes="Sure"))


@pytest.mark.parametrize("decision", ["approve", "return", "reject"])
@pytest.mark.parametrize("kind", ["draft", "change"])
def test_the_second_editor_is_told_who_decided(question, writer, editor, owner, kind, decision):
    draft(writer) if kind == "draft" else propose_change(question, {"year": 1997}, writer)
    seen = Queue().at("")
    stamp, first = seen.stamp, settle(decision, editor)
    refusal = refusal_of(decide, seen.key, stamp, "reject", owner)
    assert refusal.code == "already_decided" and f"eddie has {first['message']}".lower() in refusal.message.lower()


@pytest.mark.parametrize("kind", ["draft", "change"])
def test_a_decision_and_its_undo_do_not_count_once_the_writer_has_answered(question, writer, editor, kind):
    draft(writer) if kind == "draft" else propose_change(question, {"year": 1997}, writer)
    seen = Queue().at("")
    stamp, decided = seen.stamp, settle("return", editor)
    resubmit(Proposal.objects.get())
    assert refusal_of(decide, seen.key, stamp, "return", editor, "Again").code == "changed_meanwhile"
    assert refusal_of(undo, decided, editor).code == "changed_meanwhile"
    undo(settle("return", editor, "Another comment"), editor)
    assert Proposal.objects.get().comment == COMMENT


def test_the_list_decides_only_the_changes_that_it_showed(client_of, question, writer, other_writer, editor):
    oasis = Question.objects.get(answer="Oasis")
    for item, changes, user in (
        (question, {"year": 1997}, writer),
        (question, {"notes": "Expo"}, other_writer),
        (oasis, {"year": 1995}, writer),
    ):
        propose_change(item, changes, user)
    shown = controls((client := client_of(editor)).get(f"{QUEUE}changes/"))
    change_item(oasis, {"text": "Which band split in 2009?"}, editor)

    client.post(f"{QUEUE}changes/", shown | {"decision": "approve", "chosen": [p.pk for p in Proposal.objects.all()]})

    assert (fresh(question).year, fresh(question).notes, fresh(oasis).year) == (1997, "Expo", 1998)


@pytest.mark.postgres
def test_of_two_editors_who_decide_at_once_one_is_refused(transactional_db, writer, editor, owner):
    question = draft(writer)
    seen, start, results = Queue().at(""), threading.Barrier(2), []
    stamp = seen.stamp

    def press(decision, user):
        start.wait()
        try:
            results.append(decide(seen.key, stamp, decision, user)["key"])
        except Refusal as refusal:
            results.append(refusal.code)
        finally:
            connection.close()

    threads = [threading.Thread(target=press, args=pair) for pair in (("approve", editor), ("reject", owner))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (sorted(results), question.history.count()) == (["already_decided", seen.key], 2)


def test_a_card_without_a_title_is_named_by_its_text(diner, writer, editor):
    save_as(FonzCard(deck=diner, text="Paga $2.", status="draft"), writer, "")
    settle("approve", editor)
    assert [one.title for one in approved_lately(writer, 5)] == ["Paga $2."]

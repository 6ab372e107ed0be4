import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.kinds.questions.services.from_players import flag_question, propose_answer
from cards.models.content import Category, Question
from cards.models.fonz import FonzCard
from cards.models.review import Proposal
from cards.services.history.item_values import save_as
from cards.services.review.proposals import change_item, propose_change
from cards.services.review.review_queue import Queue, count_label
from tests.review.bank import answers_in_print, controls, draft, fresh, words
from tests.whole_decks.test_full_cards import new_deck, places, set_status

QUEUE = "/admin/review/"


@pytest.fixture
def desk(client_of, editor):
    return client_of(editor)


def press(client, decision, page=None, **more):
    shown = controls(page or client.get(QUEUE))
    data = {"key": shown["key"], "stamp": shown["stamp"], "decision": decision} | more
    return client.post(f"{QUEUE}decide/", data, follow=True)


def test_a_draft_prints_only_once_it_is_approved(desk, deck, writer):
    question = draft(writer, deck)
    assert "The Channel Tunnel" not in answers_in_print(deck)
    assert "Draft by wanda" in words(desk.get(QUEUE))

    after = press(desk, "approve")

    assert "The Channel Tunnel" in answers_in_print(deck)
    assert "Nothing waits for review" in words(after)
    assert question.history.first().history_user.username == "eddie"


def test_a_fonz_draft_is_shown_with_its_effect_and_its_card(desk, diner, writer):
    card = FonzCard(deck=diner, title="Flat Tyre", effects=[{"kind": "money", "amount": -3}], status="draft")
    save_as(card, writer, "")

    assert "Effect Pay $3." in words(desk.get(QUEUE))
    assert desk.get(f"{QUEUE}card/?at=card-{card.pk}").content.count(b"data:image/png;base64,iVBOR") == 2
    press(desk, "approve")
    assert fresh(card).status == "approved"


def test_a_card_without_a_title_is_named_by_its_text(desk, diner, writer):
    card = FonzCard(deck=diner, text="Your tyre is flat.", status="draft")
    save_as(card, writer, "")
    address = f"/admin/cards/fonzcard/{card.pk}"

    page = desk.get(QUEUE)
    assert (page.context["heading"], page.context["second_text"]) == (card.text, "")
    asked = {"action": "replace", "_selected_action": card.pk, "step": "preview", "find": "flat", "replace": "new"}
    page = desk.post("/admin/cards/fonzcard/", asked | {"fields": "text", "index": 0})
    assert [row["name"] for row in page.context["preview"]["rows"]] == [card.text]
    assert f"<h2>{card.text}</h2>" in desk.get(f"{address}/history/").text
    desk.post(f"{address}/delete/", controls(desk.get(f"{address}/delete/")))
    assert f"{card.text} Fonz card" in words(desk.get(reverse("studio:deleted")))
    assert f"Deleted the Fonz card “{card.text}”" in words(desk.get(reverse("studio:recent_steps")))


def test_a_returned_draft_waits_with_its_writer_until_it_is_changed(desk, client_of, deck, writer):
    question = draft(writer, deck)

    press(desk, "return", comment="Name <b>both</b> capitals.")

    assert Queue().at("") is None
    assert b"Name &lt;b&gt;both&lt;/b&gt; capitals." in client_of(writer).get(QUEUE).content
    assert "1 returned to you" in words(client_of(writer).get("/admin/"))
    assert "eddie returned this to wanda" in words(desk.get(f"{QUEUE}returned/"))
    change_item(question, {"text": "Which tunnel links London and Paris?"}, writer)
    assert "It was returned before, with this comment: Name" in words(desk.get(QUEUE))


def test_a_return_needs_a_comment(desk, writer):
    draft(writer)
    assert "Tell the writer what to change" in words(press(desk, "return", comment=" "))
    assert Queue().counts()["draft"] == 1


def test_a_writer_sends_a_returned_change_again_or_withdraws_it(desk, client_of, question, writer):
    propose_change(question, {"year": 1997}, writer)
    press(desk, "return", comment="Are you sure?")
    revise = f"{QUEUE}{Proposal.objects.get().pk}/revise/"

    client_of(writer).post(revise)
    assert Queue().counts()["change"] == 1
    desk.post(revise, {"withdraw": ""})
    assert Queue().counts()["change"] == 1
    client_of(writer).post(revise, {"withdraw": ""})
    assert not Proposal.objects.exists()


def test_nobody_approves_words_that_they_have_not_seen(desk, writer):
    question = draft(writer)
    page = desk.get(QUEUE)
    change_item(question, {"answer": "Something rude"}, writer)

    assert "has been changed since" in words(press(desk, "approve", page))
    assert fresh(question).status == "draft"


def test_nor_a_proposal_that_was_altered_under_them(desk, question, writer):
    propose_change(question, {"year": 1997}, writer)
    page = desk.get(QUEUE)
    propose_change(question, {"answer": "Porto"}, writer)

    assert "no longer waiting" in words(press(desk, "approve", page))
    assert (fresh(question).year, fresh(question).answer) == (1998, "Lisbon")


def test_an_approved_change_keeps_what_others_changed_meanwhile(desk, deck, question, writer, editor):
    propose_change(question, {"answer": "Lisboa"}, writer)
    change_item(question, {"difficulty": "hard"}, editor)
    assert "Lisbon" in answers_in_print(deck)
    assert "What would change Answer Lisbon Lisboa" in words(desk.get(QUEUE))

    press(desk, "approve")

    assert (fresh(question).answer, fresh(question).difficulty) == ("Lisboa", "hard")
    assert question.history.first().history_change_reason == "Proposed by wanda"


def test_a_change_that_is_turned_down_changes_nothing_and_its_writer_is_told(desk, client_of, card, writer):
    propose_change(card, {"title": "Luckier Find"}, writer)
    press(desk, "reject")
    assert fresh(card).title == "Lucky Find"
    assert "Lucky Find Turned down by eddie" in words(client_of(writer).get(QUEUE))


def test_a_change_that_no_longer_fits_its_card_is_refused(desk, card, writer, editor):
    propose_change(card, {"effects": [{"kind": "money", "amount": 5}]}, writer)
    change_item(card, {"kind": "date", "effects": []}, editor)
    assert "needs editing first" in words(press(desk, "approve"))
    assert fresh(card).effects == []


def test_a_proposed_category_that_is_gone_is_left_out(desk, question, writer):
    category = Category.objects.create(name="Fairs")
    propose_change(question, {"category": category, "year": 1997}, writer)
    category.delete()
    press(desk, "approve")
    assert (fresh(question).category.name, fresh(question).year) == ("Places", 1997)


def test_a_change_that_takes_a_question_off_its_card_says_so_before_and_after(desk, deck, question, writer):
    propose_change(question, {"category": Category.objects.create(name="Fairs")}, writer)
    card = deck.memberships.get(question=question).card
    assert f"1 question will come off card {card}" in words(desk.get(QUEUE))
    assert f"1 question came off card {card}" in words(press(desk, "approve"))


def test_one_click_accepts_an_overruled_answer_for_the_future(desk, question):
    propose_answer(str(question.uuid), "Lisboa")
    assert "A table ruled that this answer is right too: Lisboa" in words(desk.get(QUEUE))
    press(desk, "approve")
    assert fresh(question).accepted == ["Lisboa"]


def test_a_flagged_question_is_kept_or_retired(desk, question):
    other = Question.objects.get(answer="Oasis")
    flag_question(str(question.uuid), "Wrong year")
    flag_question(other.uuid, "Dull")
    assert "A player flagged this: Wrong year" in words(desk.get(QUEUE))
    press(desk, "approve")
    press(desk, "reject")
    assert (fresh(question).status, fresh(other).status) == ("approved", "retired")


@pytest.mark.parametrize("decision", ["approve", "return", "reject"])
@pytest.mark.parametrize("kind", ["draft", "change"])
def test_a_decision_can_be_undone(desk, question, writer, kind, decision):
    item = draft(writer) if kind == "draft" else question
    if kind == "change":
        propose_change(question, {"year": 1997}, writer)
    before = Queue().at("")
    press(desk, decision, comment="No.")

    desk.post(f"{QUEUE}undo/", {"key": before.key})

    assert (Queue().at("").key, Queue().at("").stamp) == (before.key, before.stamp)
    assert fresh(item).status == item.status


def test_undo_puts_back_the_questions_that_an_approval_moved_to_other_cards(desk):
    deck = new_deck({"Film": 7, "Music": 4, "Sport": 2})
    films = list(Question.objects.order_by("pk"))
    for index in (3, 5, 6):
        set_status([films[index]], "draft")
    before, key = places(deck), f"question-{films[3].pk}"
    press(desk, "approve", desk.get(f"{QUEUE}?at={key}"))
    assert any(places(deck)[pk] != place for pk, place in before.items())

    desk.post(f"{QUEUE}undo/", {"key": key})

    assert (places(deck), fresh(films[3]).status) == (before, "draft")
    assert films[3].history.first().history_change_reason == "Undid a decision in review"


def test_undo_spares_a_later_change(desk, question, writer, owner):
    propose_change(question, {"year": 1997}, writer)
    key = Queue().at("").key
    press(desk, "approve")
    change_item(question, {"year": 1995}, owner)
    assert "cannot be undone" in words(desk.post(f"{QUEUE}undo/", {"key": key}, follow=True))
    assert fresh(question).year == 1995


def test_skipping_walks_every_kind_once_and_filters_narrow_it(desk, deck, diner, question, card, writer):
    draft(writer)
    propose_change(card, {"copies": 2}, writer)
    propose_answer(question.uuid, "Lisboa")
    flag_question(question.uuid)

    def walk(url):
        page = desk.get(url)
        return [page.context["entry"].kind, *walk(page.context["skip_url"])] if "entry" in page.context else []

    assert walk(QUEUE) == ["flag", "answer", "change", "draft"]
    assert walk(f"{QUEUE}?in=pub") == ["flag", "answer"]
    assert walk(f"{QUEUE}?in=diner") == walk(f"{QUEUE}?kind=change&at=%00") == ["change"]


def test_many_changes_are_approved_at_once_but_not_one_that_was_overtaken(desk, deck, question, writer, editor):
    for one in Question.objects.all():
        propose_change(one, {"year": 1991}, writer)
    change_item(question, {"year": 1995}, editor)
    page = desk.get(f"{QUEUE}changes/")
    assert "Changed since" in words(page)

    desk.post(
        f"{QUEUE}changes/",
        controls(page) | {"decision": "approve", "chosen": Proposal.objects.values_list("pk", flat=True)},
    )

    assert sorted(Question.objects.values_list("year", flat=True)) == [1991, 1991, 1991, 1995]


def test_counting_stops_at_a_thousand(db):
    Question.objects.bulk_create(Question(text="?", answer="!", status="draft") for _ in range(1001))
    assert count_label(Queue().counts()["draft"]) == "999+"


@pytest.mark.parametrize("page", ["", "changes/", "returned/", "own"])
def test_the_pages_ask_as_many_queries_however_much_waits(client_of, desk, deck, writer, editor, page):
    client = client_of(writer) if page == "own" else desk

    def queries(more):
        for number in range(more):
            propose_change(
                Question.objects.create(text=f"{more} {number}?", answer=f"{more}{number}"), {"year": 1}, writer
            )
            draft(writer).proposals.create(kind="draft", user=writer).decide("returned", editor, "No.")
            draft(writer)
        with CaptureQueriesContext(connection) as captured:
            assert client.get(QUEUE + page.removeprefix("own")).status_code == 200
        return len(captured)

    assert queries(2) == queries(6)

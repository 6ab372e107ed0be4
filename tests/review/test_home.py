import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.kinds.questions.services.from_players import flag_question
from cards.models.content import Question
from cards.models.trivia import TriviaDeck
from cards.services.balance.check_deck import check_deck
from cards.services.review.proposals import propose_change
from tests.review.bank import bring, controls, draft, small_trivia_deck, words


def links(response):
    return set(re.findall(r'<a [^>]*href="(/[^"#]*)', response.text))


def test_each_deck_has_its_picture_size_health_and_next_step(client_of, editor, deck, diner):
    check_deck(diner)
    page = client_of(editor).get("/admin/")

    assert "Pub night 4 questions Next: Write more questions" in words(page)
    assert re.search(r"The Diner 2 cards \d+ (error|warning)s? Next: ", words(page))
    assert {f"/admin/decks/{diner.slug}/check/", "/admin/cards/question/add/?deck=pub"} <= links(page)
    picture = re.search(r'<img src="([^"]+)" alt="The cards of Pub night"', page.text)[1]
    assert client_of(editor).get(picture).content.startswith(b"\x89PNG")


def test_a_decks_size_is_what_prints_with_its_drafts_apart(client_of, editor, writer, deck, question, diner, card):
    draft(writer, deck)
    Question.objects.filter(pk=question.pk).update(status="retired")
    diner.cards.filter(pk=card.pk).update(copies=3)
    for address in ("/admin/", "/admin/cards/deck/"):
        page = words(client_of(editor).get(address))
        assert re.findall(r"\d+ (?:questions|cards)(?:, \d+ draft)?", page) == ["3 questions, 1 draft", "4 cards"]


def test_it_says_what_waits_for_review(client_of, editor, writer, question):
    draft(writer), draft(writer), flag_question(question.uuid), propose_change(question, {"year": 1}, writer)
    assert "Waiting for review: 2 drafts 1 change 1 flag" in words(client_of(editor).get("/admin/"))
    assert "Waiting for an editor: 2 drafts, 1 change, 1 flag." in words(client_of(writer).get("/admin/"))


def test_an_empty_studio_says_what_to_do_first_until_it_has_a_deck_of_its_own(client_of, owner):
    assert "What would you like to do?" in words(client_of(owner).get("/admin/"))
    small_trivia_deck()
    assert "What would you like to do?" not in words(client_of(owner).get("/admin/"))


def test_it_lists_recent_imports_prints_and_games(client_of, editor, writer, deck):
    eddie = client_of(editor)
    TriviaDeck.objects.update(open_for_play=True)
    bring(eddie, "question,answer,category\nWhich trio sang MMMBop?,Hanson,Music")
    for form in ("/admin/decks/pub/print/", "/play/new/pub/"):
        eddie.post(form, controls(eddie.get(form)))

    page = eddie.get("/admin/")

    assert "Recent imports Pasted text 1 new question" in words(page)
    assert "Recent prints Pub night" in words(page)
    assert "Recent games Pub night" in words(page)
    assert "Recent prints" not in words(client_of(writer).get("/admin/"))


@pytest.mark.parametrize("role", ["writer", "owner"])
def test_every_link_on_the_home_page_and_in_the_sidebar_opens_for_that_role(request, client_of, deck, role):
    client = client_of(request.getfixturevalue(role))
    offered = links(client.get("/admin/"))

    assert {link: status for link in offered if (status := client.get(link, follow=True).status_code) != 200} == {}
    assert {"/admin/prints/" in offered, "/admin/people/" in offered} == {role == "owner"}


def test_an_editor_is_offered_printing_but_not_people(client_of, editor):
    assert links(client_of(editor).get("/admin/")) & {"/admin/prints/", "/admin/people/", "/admin/backup/"} == {
        "/admin/prints/"
    }


def test_it_asks_as_many_queries_however_much_there_is(client_of, owner, writer, deck):
    client = client_of(owner)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            client.get("/admin/")
        return len(captured)

    few = queries()
    for slug in ("club", "school", "office"):
        draft(writer, small_trivia_deck(slug))
    assert queries() == few

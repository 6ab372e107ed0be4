import re

from django.contrib.auth.models import User

from cards.kinds.questions.services.deck_writer import add_questions
from cards.models.balance import Check
from cards.models.content import Question
from cards.models.trivia import TriviaDeck
from tests.review.bank import controls, draft, words


def step_on(page):
    found = re.search(r'href="([^"]*)"\s*>\s*Next: ([^<]*)', page.text)
    return found and (found[2].strip(), found[1].replace("&amp;", "&"))


def sidebar(page):
    main, _, more = page.text.partition('id="nav-sidebar-apps"')[2].partition("</details>")[0].partition("<details")
    return re.findall(r"<span>([^<]+)</span>", main), "open" in more.partition(">")[0]


def test_a_deck_is_led_step_by_step_until_it_is_printed(client_of, editor, writer, deck, question):
    eddie = client_of(editor)

    def step():
        on_tile = step_on(eddie.get("/admin/"))
        assert step_on(eddie.get("/admin/decks/pub/gallery/")) == on_tile
        return on_tile

    assert step() == ("Write more questions", "/admin/cards/question/add/?deck=pub")
    waiting = draft(writer, deck)
    assert step() == ("Review 1 draft", "/admin/review/?kind=draft&in=pub")
    waiting.delete()
    more = [
        Question.objects.create(text=f"Who is {n}?", answer=f"No. {n}", category=question.category) for n in range(30)
    ]
    add_questions(deck, [one.pk for one in more])
    assert step() == ("Check the deck", "/admin/decks/pub/check/")
    eddie.get("/admin/decks/pub/check/")
    Check.objects.update(errors=1)
    assert step()[0] == "Check the deck"
    Check.objects.update(errors=0)
    assert step() == ("Print it", "/admin/decks/pub/print/")
    assert step_on(client_of(writer).get("/admin/decks/pub/gallery/")) is None
    printing = eddie.get("/admin/decks/pub/print/")
    assert step_on(printing) is None
    eddie.post("/admin/decks/pub/print/", controls(printing) | {"part": "cards"})
    assert step() is None


def test_a_deck_with_a_saved_quiz_leads_to_it(client_of, editor, deck):
    eddie = client_of(editor)
    quiz = eddie.post("/admin/decks/pub/quizzes/", {"name": "Friday", "minutes": 15}).url
    assert step_on(eddie.get("/admin/")) == ("Run “Friday”", quiz)


def test_a_starter_deck_is_ready_as_it_is(client_of, editor, deck):
    TriviaDeck.objects.update(slug="nineties")
    page = client_of(editor).get("/admin/")
    assert step_on(page) is None
    jobs = "Make a game for someone.*Run a quiz.*From Pub night.*Bring my questions.*Mend or re-theme a Fonz game"
    assert re.search(f"{jobs}.*Pub night 4 questions Not checked yet Print Play", words(page))


def test_the_sidebar_folds_what_a_person_alone_does_not_need(client_of, owner):
    olive, alone = client_of(owner), ["Home", "Decks", "Questions", "Import", "Play"]
    assert sidebar(olive.get("/admin/")) == (alone, False)
    assert sidebar(olive.get("/admin/backup/")) == (alone, True)
    waiting = draft(owner)
    assert sidebar(olive.get("/admin/")) == ([*alone, "Review"], False)
    waiting.delete()
    User.objects.create_user("wanda")
    assert sidebar(olive.get("/admin/")) == ([*alone, "Review", "People"], False)

import re

from django.contrib.auth.models import User

from cards.kinds.questions.services.deck_writer import add_questions
from cards.kinds.questions.services.photo_drafts import add_photo
from cards.models.balance import Check
from cards.models.content import Question
from cards.models.trivia import TriviaDeck
from tests.pictures.photos import photo_file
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
    assert step_on(eddie.get("/admin/decks/pub/print/")) is None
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
    assert step()[0] == "Mend what the check found"
    assert step_on(eddie.get("/admin/decks/pub/print/")) == step()
    Check.objects.update(errors=0)
    assert step() == ("Print it", "/admin/decks/pub/print/")
    assert step_on(client_of(writer).get("/admin/decks/pub/gallery/")) is None
    printing = eddie.get("/admin/decks/pub/print/")
    assert step_on(printing) is None
    eddie.post("/admin/decks/pub/print/", controls(printing) | {"part": "cards"})
    assert step() is None


def test_photos_with_no_question_lead_to_their_own_page_and_not_to_the_review(client_of, editor, deck):
    for width in (80, 90):
        add_photo(deck, photo_file(width=width), editor)
    eddie = client_of(editor)
    assert step_on(eddie.get("/admin/")) == ("Write about 2 photos", "/admin/decks/pub/photos/")
    assert step_on(eddie.get("/admin/decks/pub/photos/")) is None


def test_a_deck_with_a_saved_quiz_leads_to_it(client_of, editor, deck):
    eddie = client_of(editor)
    quiz = eddie.post("/admin/decks/pub/quizzes/", {"name": "Friday", "minutes": 15}).url
    assert step_on(eddie.get("/admin/")) == ("Run “Friday”", quiz)
    assert controls(eddie.get(eddie.get(quiz).context["play_url"]))["where"] == ["phones"]
    assert controls(eddie.get("/play/new/pub/?as=quiz"))["where"] == ["screen"]


def test_a_quizs_download_leads_back_to_it_and_leaves_the_sidebar_folded(client_of, editor, deck):
    eddie = client_of(editor)
    quiz = eddie.post("/admin/decks/pub/quizzes/", {"name": "Friday", "minutes": 15}).url
    page = eddie.post("/admin/decks/pub/print/", {"as": "quiz", "quiz": "Friday", "part": "sheets"}, follow=True)
    assert (page.context["ways_back"], sidebar(page)[1]) == ([("Back to “Friday”", quiz)], False)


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

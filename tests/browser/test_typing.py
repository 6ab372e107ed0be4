"""Typing survives Back, a clash, a lapsed login and a dropped connection."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from cards.models.content import Question
from tests.review.bank import address, draft, fresh, save, small_fonz_deck, small_trivia_deck
from tests.studio import PASSWORD, log_in

BACK_AGAIN = "What you typed here earlier is back"


def skip_previews(page):
    """They are slow. `page.route` would be slower still, as it turns the cache off and stops every request."""
    session = page.context.new_cdp_session(page)
    session.on(
        "Fetch.requestPaused",
        lambda paused: session.send("Fetch.fulfillRequest", {"requestId": paused["requestId"], "responseCode": 204}),
    )
    session.send("Fetch.enable", {"patterns": [{"urlPattern": "*/live/*/"}]})


@pytest.fixture
def page(live_server, editor, new_page):
    page = new_page(base_url=live_server.url)
    page.on("dialog", lambda leaving: leaving.accept())
    skip_previews(page)
    log_in(page, live_server.url, "eddie")
    return page


def press(page, name):
    with page.expect_event("load"):
        page.get_by_role("button", name=name, exact=True).click()


def log_in_again(page):
    page.fill("[name=username]", "eddie")
    page.fill("[name=password]", PASSWORD)
    press(page, "Log in")


def test_a_question_keeps_its_typing(page, client_of, owner):
    small_trivia_deck()
    answer, colleague = page.locator("[name=answer]"), client_of(owner)

    page.goto("/admin/cards/question/add/")
    page.fill("[name=text]", "Welcher Fluss fließt durch Köln?")
    answer.fill("Rhein")
    Session.objects.exclude(pk=colleague.session.session_key).delete()
    press(page, "Save")
    log_in_again(page)
    expect(page.get_by_text(BACK_AGAIN)).to_be_visible()
    press(page, "Save and write the next")
    expect(answer).to_have_value("")
    page.go_back()
    expect(answer).to_have_value("Rhein")
    press(page, "Save")
    url = address(question := Question.objects.get(answer="Rhein"))

    page.goto(url)
    answer.fill("Der Rhein")
    press(page, "Save")
    save(colleague, url, answer="Vater Rhein")
    page.go_back()
    page.fill("[name=year]", "1248")
    press(page, "Save")
    expect(page.get_by_text("olive changed this while you were editing")).to_be_visible()
    page.goto("/admin/cards/question/")
    assert (fresh(question).answer, fresh(question).year) == ("Vater Rhein", None)

    cell = page.get_by_role("textbox", name="Year", exact=True).first
    Question.objects.filter(pk=question.pk).update(year=1900)
    cell.fill("1950")
    cell.press("Enter")
    expect(cell).to_have_attribute("data-state", "refused")
    expect(cell).to_be_focused()
    page.reload()
    cell.press("Enter")
    expect(cell).to_have_attribute("data-state", "saved")
    assert fresh(question).year == 1950

    page.goto(url)
    expect(page.locator("[name=year]")).to_have_value("1248")
    page.get_by_role("link", name="Discard it").click()
    expect(answer).to_have_value("Vater Rhein")


def test_a_board_a_comment_and_the_builder_keep_theirs(page, writer):
    small_trivia_deck()
    diner, returned = small_fonz_deck(), draft(writer)

    page.goto("/admin/decks/diner/board/")
    page.get_by_role("button", name="+ Add a space").click()
    page.get_by_placeholder("Name").last.fill("Der Hafen")
    page.route("**/board/", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Save the board").click()
    expect(page.get_by_placeholder("Name")).to_have_count(0)
    page.goto("/admin/decks/diner/board/")
    # As a login in another tab would.
    page.context.add_cookies([{"name": "csrftoken", "value": "x" * 32, "url": page.url.partition("admin")[0]}])
    press(page, "Save the board")
    expect(page.get_by_text(BACK_AGAIN)).to_have_count(0)
    assert [space["label"] for space in fresh(diner).spaces[15:]] == ["", "Der Hafen"]

    page.goto("/admin/cards/fonzcard/add/")
    page.press("[name=title]", "Enter")
    expect(page.locator("[name=text]")).to_be_focused()

    page.goto("/admin/review/")
    page.keyboard.press("r")
    page.keyboard.type("Welches Jahr?")
    Session.objects.all().delete()
    press(page, "Return it")
    log_in_again(page)
    press(page, "Return it")
    assert returned.proposals.get().comment == "Welches Jahr?"

    Question.objects.filter(answer="Oasis").update(year=1980)
    page.goto("/admin/builder/?private=pub")
    chosen = {"title": "Für Oma", "cards": "7", "name_0": "Allerlei"}
    for name, value in chosen.items():
        page.fill(f"[name={name}]", value)
    page.fill("[name=year_from]", "1990")
    page.press("[name=year_from]", "Tab")
    expect(page.get_by_text("Arrange the 3 questions")).to_be_visible()
    assert set(chosen.values()) <= {field.input_value() for field in page.locator("#plan input").all()}


def test_a_pasted_import_and_a_lists_action_keep_their_typing(page):
    small_trivia_deck()
    page.goto("/admin/import/")
    page.fill("[name=text]", "Wer?\tEr")
    page.reload()
    expect(page.locator("[name=text]")).to_have_value("Wer?\tEr")

    def find_and_replace():
        page.goto("/admin/cards/question/")
        page.locator("[name=_selected_action]").first.check()
        page.get_by_text("More actions").click()
        with page.expect_event("load"):
            page.get_by_role("button", name="Find and replace").click()
        return page.locator("[name=find]")

    find_and_replace().fill("Köln")
    expect(find_and_replace()).to_have_value("Köln")
    with page.expect_event("load"):
        page.get_by_role("link", name="Cancel").click()
    expect(find_and_replace()).to_have_value("")

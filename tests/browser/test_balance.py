"""The balance page and the deck builder, in a real browser."""

from playwright.sync_api import expect

from tests.balance.decks import ask, store, stored_deck
from tests.browser.accessibility import violations
from tests.studio import log_in


def test_an_editor_mends_a_big_deck_and_builds_another_on_a_phone(live_server, editor, new_page, monkeypatch):
    monkeypatch.setattr("cards.services.jobs.MOST_AT_ONCE", 0)
    twins = ask("Who painted Guernica?", "Picasso", 1991), ask("Guernica was painted by whom?", "Picasso", 1990)
    stored_deck([store(twins[0]), store(twins[1], "Bikes")])
    page = new_page(viewport={"width": 360, "height": 740})
    page.set_default_timeout(60_000)
    log_in(page, live_server.url, editor.username)

    def sound():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert violations(page) == []

    page.goto(f"{live_server.url}/admin/decks/quiz/check/")
    page.wait_for_selector("[data-simulation]")
    expect(page.locator("[data-verdict] h2")).to_contain_text("1 thing is worth mending")
    sound()
    page.click("text=Compare and merge")
    page.get_by_role("radio", name="Guernica was painted by whom?").check()
    sound()
    page.click("text=Merge into the chosen one")
    page.click("text=Check it again")
    page.wait_for_selector("text=Check it again", state="detached")
    page.wait_for_selector("[data-verdict=good]")

    page.goto(f"{live_server.url}/admin/builder/?source=quiz")
    page.fill("[name=year_from]", "1991")
    page.press("[name=year_from]", "Enter")
    page.wait_for_selector("text=Arrange the 12 questions")
    page.get_by_label("Bikes").select_option("")
    expect(page.locator("[data-total]")).to_have_text(["6 questions", "Empty, so it will be left off"])
    sound()
    page.click("text=Build the deck")
    expect(page.locator(".verdict h2")).to_contain_text("can fill 1 of the 50 cards", timeout=60_000)
    sound()
    page.click("text=Build 1 card")
    expect(page.locator(".verdict h2")).to_contain_text("with 1 of the 50 cards", timeout=60_000)

from playwright.sync_api import expect

from cards.models.fonz import FonzDeck
from tests.browser.accessibility import violations
from tests.studio import log_in


def test_an_editor_simulates_a_deck_and_asks_what_if_a_card_were_gone(live_server, new_page, editor, fonz):
    def readable():
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert violations(page, {"include": [".cs"], "exclude": [".sim-board", ".sim-cards tbody"]}) == []

    FonzDeck.objects.update(goal=5)
    page = new_page(viewport={"width": 360, "height": 800}, color_scheme="dark")
    log_in(page, live_server.url, editor.username)
    page.goto(f"{live_server.url}/admin/decks/fonz/simulate/")
    page.get_by_label("Games").fill("30")
    page.get_by_role("button", name="Simulate").click()
    page.get_by_role("heading", name="Where markers land").wait_for()
    expect(page.locator(".sim-share").first).to_have_css("text-anchor", "middle")
    readable()

    page.get_by_role("link", name="Without it: Prom Night").click()
    assert page.get_by_label("Leave out a card").input_value() == str(fonz.cards.get(title="Prom Night").number)
    readable()
    page.get_by_role("button", name="Simulate").click()
    page.get_by_role("link", name="30 games of 4 players of normal skill, without “Prom Night”").wait_for()
    readable()

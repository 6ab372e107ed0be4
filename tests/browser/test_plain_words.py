"""A Fonz card's effect follows its text as that is typed."""

from playwright.sync_api import expect

from cards.models.fonz import FonzCard
from tests.review.bank import small_fonz_deck
from tests.studio import log_in


def test_the_reading_fills_in_a_new_card_until_the_editor_changes_it(live_server, editor, new_page):
    small_fonz_deck()
    page = new_page()
    log_in(page, live_server.url, "eddie")
    page.goto(f"{live_server.url}/admin/cards/fonzcard/add/")
    page.fill("[name=text]", "Date at the lake. Costs $3. Score 2 cool points")
    expect(page.locator("[name=price]")).to_have_value("3")
    expect(page.locator("[name=kind]")).to_have_value("date")

    page.fill("[name=text]", "Pay $2 to each player")
    expect(page.get_by_label("not the bank")).to_be_checked()
    page.get_by_label("How many").fill("5")
    page.fill("[name=text]", "Roll. 1-2: go back 3. 6: get $1")
    expect(page.get_by_text("Move back 3 spaces")).to_be_visible()
    expect(page.get_by_label("How many")).to_have_value("5")

    page.get_by_role("button", name="Use this").click()
    with page.expect_event("load"):
        page.keyboard.press("Control+Enter")
    assert FonzCard.objects.get(title="").effects[0]["table"] == [
        {"first": 1, "last": 2, "text": "", "effects": [{"kind": "move", "amount": -3}]},
        {"first": 6, "last": 6, "text": "", "effects": [{"kind": "money", "amount": 1}]},
    ]

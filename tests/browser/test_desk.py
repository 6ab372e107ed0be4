"""A small deck on a new theme, built from nothing through the pages and mostly by keyboard."""

from PIL import Image
from playwright.sync_api import expect

from cards.games.trivia.rules.spec import JUMP
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.trivia import TriviaDeck
from cards.services.decks.freeze_deck import freeze_deck
from tests.browser.accessibility import violations
from tests.review.bank import small_fonz_deck
from tests.studio import log_in


def fill_in(page, first, *keys):
    """Type from the field that has the focus. A word in braces is a key, and the last one sends the form."""
    expect(page.locator(f"[name={first}]")).to_be_focused()
    for key in keys[:-1]:
        page.keyboard.press(key[1:-1]) if key.startswith("{") else page.keyboard.type(key)
    with page.expect_event("load"):
        page.keyboard.press(keys[-1][1:-1])


def test_a_deck_on_a_new_theme_is_built_through_the_pages(live_server, editor, new_page, tmp_path):
    page = new_page()
    log_in(page, live_server.url, "eddie")
    page.get_by_role("link", name="New deck").first.click()
    fill_in(page, "title", "Space", "{Tab}", "Rockets\nPeople", "{Tab}", "1961", "{Tab}", "1963", "{Enter}")
    page.get_by_role("link", name="Write the first").click()
    fill_in(page, "text", "Who flew first?", "{Enter}", "Gagarin", "{Enter}", "pe", "{Enter}", "1961", "{Enter}")
    fill_in(page, "text", "What bore him?", "{Enter}", "Vostok", "{Enter}", "r", "{Control+Enter}")
    page.fill("[name=text]", "Who flew first?")
    page.fill("[name=answer]", "Gagarin")
    expect(page.get_by_text("The bank already has this question")).to_be_visible()
    expect(page.get_by_alt_text("The card's front")).to_be_visible()
    assert violations(page) == []

    page.on("dialog", lambda leaving: leaving.accept())
    page.get_by_role("navigation", name="Space").get_by_role("link", name="Questions").click()
    years = page.get_by_role("textbox", name="Year", exact=True)
    years.first.fill("1962")
    years.first.press("Enter")
    page.keyboard.press("Control+d")
    expect(years.last).to_have_attribute("data-state", "saved")
    assert violations(page) == []

    page.get_by_role("link", name="Settings").click()
    Image.new("RGB", (600, 600), "navy").save(tmp_path / "logo.png")
    page.get_by_label("Logo").set_input_files(tmp_path / "logo.png")
    expect(page.get_by_alt_text("The picture in use").first).to_be_visible()
    page.get_by_role("button", name="Move this category later").first.click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The settings are saved.")).to_be_visible()
    assert violations(page) == []

    page.locator(".cs-deck-tabs summary").click()
    page.get_by_role("link", name="Board", exact=True).click()
    fitted = list(freeze_deck(TriviaDeck.objects.get()).rings[0].spaces)
    jump = fitted.index(JUMP)
    page.locator(f"[name=rings-0-spaces-{jump}-kind]").select_option(label="People")
    expect(page.get_by_text("Ring 1961 has no Jump")).to_be_visible()
    page.locator("[name=rings-0-spaces-1-kind]").select_option(label="Jump")
    page.get_by_role("button", name="Use on every ring").first.click()
    page.get_by_role("button", name="+ Add a ring").click()
    expect(page.get_by_text("This board has no faults.")).to_be_visible()
    page.get_by_role("button", name="Save the board").click()
    expect(page.get_by_text("The board is saved.")).to_be_visible()

    spec = freeze_deck(TriviaDeck.objects.get())
    assert [(q.answer, q.topic, q.year, q.card, q.row) for q in spec.questions] == [
        ("Gagarin", "People", 1962, 1, 0),
        ("Vostok", "Rockets", 1962, 1, 1),
    ]
    fitted[jump], fitted[1] = 0, JUMP
    assert [(ring.first_year, list(ring.spaces)) for ring in spec.rings] == [(y, fitted) for y in range(1961, 1965)]
    assert (spec.look.logo[-4:], spec.look.main_colour) == (".png", "")


def test_a_die_table_is_built_on_a_fonz_card_and_read_back_in_words(live_server, editor, new_page):
    small_fonz_deck()
    page = new_page()
    log_in(page, live_server.url, "eddie")
    page.goto(f"{live_server.url}/admin/cards/fonzcard/add/")
    page.fill("[name=title]", "Gamble")
    page.get_by_role("button", name="+ Add a step").click()
    page.get_by_label("What happens").select_option(label="Throw the die")
    expect(page.get_by_label("How many")).to_be_hidden()
    for _ in range(2):
        page.get_by_role("button", name="+ Add a result").click()
    page.get_by_role("button", name="+ Add a step").nth(1).click()
    page.get_by_label("What happens").last.select_option(label="Pay dollars")
    expect(page.get_by_text("Throw the die. 1: Nothing happens. 2: Pay $1.")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Save and write the next").click()
    expect(page.get_by_role("link", name="Gamble")).to_be_visible()
    assert FonzCard.objects.get(title="Gamble").effects[0]["table"][1]["effects"] == [{"kind": "money", "amount": -1}]


def test_the_board_editor_names_each_corner_in_the_decks_own_word(live_server, editor, new_page):
    small_fonz_deck()
    FonzDeck.objects.update(terms={"home": "Dock"}, spaces=[{"kind": "home", "label": ""}] * 4)
    page = new_page()
    log_in(page, live_server.url, "eddie")
    page.goto(f"{live_server.url}/admin/decks/{FonzDeck.objects.get().slug}/board/")
    page.dispatch_event("select[data-colours]:visible", "input")
    expect(page.locator("select[data-colours]:visible option:checked")).to_have_text(
        ["Red Dock", "Blue Dock", "Yellow Dock", "Green Dock"]
    )

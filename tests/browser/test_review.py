"""A question's whole way from a new writer's draft to a printed card."""

import pdfplumber

from tests.browser.accessibility import violations
from tests.studio import PASSWORD

FIRST_TRY = "Which sheep was cloned in 1996?"
MENDED = "Which woolly celebrity was born at the Roslin Institute?"


def sign_up(page, link, name):
    page.goto(link)
    for field, value in (("username", name), ("password1", PASSWORD), ("password2", PASSWORD)):
        page.fill(f"[name={field}]", value)
    page.get_by_role("button", name="Create my account").click()
    page.get_by_role("heading", name=f"Hello, {name}").wait_for()


def press(page, key):
    with page.expect_event("load"):
        page.keyboard.press(key)


def test_a_question_goes_from_a_writers_draft_through_review_to_a_printed_card(studio, new_page):
    server, olive, wanda = studio.serve(), new_page(), new_page()
    sign_up(olive, server.setup_link, "olive")
    assert violations(olive) == []
    olive.locator("#nav-sidebar summary").click()
    olive.get_by_role("link", name="People").click()
    olive.get_by_role("button", name="Make an invitation link").click()
    sign_up(wanda, olive.get_by_label("The link").input_value(), "wanda")

    wanda.get_by_role("link", name="Write a question").first.click()
    for field, value in (("text", FIRST_TRY), ("answer", "Dolly"), ("category", "World"), ("year", "1996")):
        wanda.fill(f"[name={field}]", value)
    wanda.get_by_label("The Nineties").check()
    wanda.click("[name=_save]")
    wanda.get_by_role("link", name="My work").click()

    olive.get_by_role("link", name="Review").click()
    olive.get_by_role("heading", name=FIRST_TRY).wait_for()
    olive.get_by_alt_text("Front of the card").wait_for()
    assert violations(olive) == []
    press(olive, "s")
    olive.get_by_text("What you skipped is still waiting").wait_for()
    press(olive, "s")
    olive.keyboard.press("r")
    olive.keyboard.type("A year in a question spoils a Jump.")
    press(olive, "Enter")

    wanda.reload()
    wanda.get_by_role("link", name="Edit it").click()
    wanda.get_by_text("A year in a question spoils a Jump.").wait_for()
    wanda.fill("[name=text]", MENDED)
    with wanda.expect_event("load"):
        wanda.click("[name=_save]")

    olive.reload()
    press(olive, "e")
    olive.fill("[name=answer]", "Dolly the ewe")
    with olive.expect_event("load"):
        olive.click("[name=_save]")
    press(olive, "x")
    press(olive, "u")
    press(olive, "a")
    olive.get_by_role("heading", name="Nothing waits for review").wait_for()

    olive.get_by_role("link", name="Home").last.click()
    olive.get_by_role("link", name="Print The Nineties").click()
    olive.check("[name=part][value=cards]")
    olive.select_option("[name=which]", "chosen")
    olive.fill("[name=cards]", "101")
    with olive.expect_download(timeout=60_000) as download:
        olive.get_by_role("button", name="Download the PDF").click()
    with pdfplumber.open(download.value.path()) as pdf:
        front, back = (" ".join(page.extract_text().split()) for page in pdf.pages[:2])
    assert MENDED in front
    assert "Dolly the ewe" in back

"""A photo of a back has its corners proposed, and then moved by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from cards.framing import split_name
from tests.browser.accessibility import violations
from tests.games.fonz.survivors import CORNERS, photo_of_a_back
from tests.studio import log_in


def test_a_back_is_straightened_by_its_corners(live_server, editor, fonz, new_page):
    page = new_page(has_touch=True)
    log_in(page, live_server.url, "eddie")
    page.goto(f"{live_server.url}/admin/decks/fonz/lost-cards/")
    photo = {"name": "back.jpg", "mimeType": "image/jpeg", "buffer": photo_of_a_back(is_on_its_side=True)}
    page.get_by_label("The back of Sumthin' To Do").set_input_files(photo)
    stage = page.locator(".fr-stage").bounding_box()

    def at(x, y):
        return {"x": stage["x"] + stage["width"] * x / 1000, "y": stage["y"] + stage["height"] * y / 1000}

    page.get_by_label("The top left corner").hover()
    page.mouse.down()
    page.mouse.move(**at(250, 100))
    # Beyond the far corner it would cross the others, so it stays behind.
    page.mouse.move(**at(950, 950))
    page.mouse.up()
    page.get_by_label("The top right corner").press("Shift+ArrowDown")
    finger = page.context.new_cdp_session(page)
    for step, points in (("touchStart", [at(700, 900)]), ("touchMove", [at(800, 950)]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": points})
    page.get_by_role("button", name="Turn ↻").click()
    assert violations(page) == []
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_alt_text("The picture in use").last).to_have_attribute("src", re.compile("~q"))
    page.get_by_role("button", name="Save the backs").click()
    expect(page.get_by_text("Saved the backs.")).to_be_visible()
    fonz.refresh_from_db()
    wanted = (*CORNERS[6:], 250, 100, 790, 220, 800, 950)
    assert split_name(fonz.second_back_picture)[1].corners == pytest.approx(wanted, abs=8)

    picture = page.get_by_alt_text("The picture in use").last
    for button, shown in (("Cancel", "~q"), ("Reset", "^[^~]+$")):
        page.locator('[data-do="straighten"]').last.click()
        page.get_by_role("button", name=button).click()
        expect(page.locator(".fr-dialog")).to_have_count(0)
        expect(picture).to_have_attribute("src", re.compile(shown))

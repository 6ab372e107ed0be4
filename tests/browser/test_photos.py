"""Photos are dropped in, cropped and written up, by keyboard, mouse and touch."""

import re

import pytest
from playwright.sync_api import expect

from cards.framing import Framing, split_name
from cards.models.content import Question
from tests.balance.decks import stored_deck
from tests.browser.accessibility import violations
from tests.browser.test_desk import fill_in
from tests.pictures.photos import photo_file
from tests.studio import log_in


def test_photos_become_questions(live_server, editor, new_page):
    stored_deck(each=1)
    page = new_page(has_touch=True)
    log_in(page, live_server.url, "eddie")
    page.goto(f"{live_server.url}/admin/decks/quiz/photos/")
    files = {f"{width}.jpg": photo_file(width=width, taken="1991:07:04 12:00:00").read() for width in (80, 90)}
    files |= {"again.jpg": files["80.jpg"], "list.txt": b"eggs"}
    chosen = [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    with page.expect_event("load"):
        page.get_by_label("Choose photos").set_input_files(chosen)
    expect(page.locator("#photo-faults li")).to_contain_text(["again.jpg", "list.txt"])
    fill_in(page, "text", "Wer?", "{Enter}", "Oma", "{Enter}", "b", "{Enter}")

    page.get_by_role("button", name="Crop or turn").click()
    for name in ("Turn ↻", "Reset", "Turn ↻"):
        page.get_by_role("button", name=name).click()
    stage = page.locator(".fr-stage").bounding_box()
    page.get_by_label("The top left corner").hover()
    page.mouse.down()
    page.mouse.move(stage["x"] + stage["width"] / 5, stage["y"] - 30)
    page.mouse.up()
    page.get_by_label("The bottom right corner").press("Shift+ArrowUp")
    page.touchscreen.tap(stage["x"] + stage["width"] * 0.8, stage["y"] + stage["height"] * 0.95 / 4)
    assert violations(page) == []
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_alt_text("The picture in use").first).to_have_attribute("src", re.compile("~"))
    page.focus("[name=text]")
    fill_in(page, "text", "Wo?", "{Enter}", "Sylt", "{Control+Enter}")

    expect(page.get_by_role("link", name="See the cards")).to_be_visible()
    written = Question.objects.exclude(picture="").order_by("pk")
    assert list(written.values_list("text", "answer", "year", "category__name", "status")) == [
        ("Wer?", "Oma", 1991, "Bikes", "approved"),
        ("Wo?", "Sylt", 1991, "Bikes", "approved"),
    ]
    framing = split_name(written[1].picture)[1]
    *numbers, corners = Framing(1, left=200, bottom=950, focus_x=24, focus_y=8)
    assert (list(framing[:-1]), framing.corners) == (pytest.approx(numbers, rel=0.02), corners)

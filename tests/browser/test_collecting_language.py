"""Longer words fit the guests' pages on a small phone."""

from cards.models.decks import Deck
from tests.collect.guests import party
from tests.pseudo_language import pseudo, pseudo_language  # noqa: F401

OVERFLOWING = """[...document.querySelectorAll("main *")].filter((one) => one.getBoundingClientRect().right > innerWidth
    || (one.matches(".button, label, .state") && one.clientWidth > 1 && one.scrollWidth > one.clientWidth + 1))
    .map((one) => one.outerHTML.slice(0, 80))"""


def test_nothing_runs_off_the_contribution_page_or_the_front_page(live_server, new_page, pseudo_language):  # noqa: F811
    link = party().get_absolute_url()
    Deck.objects.update(language=pseudo_language, open_for_play=True)
    page = new_page(viewport={"width": 320, "height": 640}, extra_http_headers={"Accept-Language": pseudo_language})
    page.goto(live_server.url + link)
    for name, typed in {"contributor": "Zoë", "text": "Q1", "answer": "A1", "year": "87"}.items():
        page.fill(f"[name={name}]", typed)
    page.locator(".categories label").first.click()
    page.click("#send")
    page.get_by_text(pseudo("Please write the year in full, such as 1987, or leave it empty.")).wait_for()
    assert page.evaluate(OVERFLOWING) == []
    page.fill("[name=year]", "1987")
    page.click("#send")
    page.wait_for_url("**/?sent")
    assert page.evaluate(OVERFLOWING) == []
    for url in (link, "/play/", "/play/new/sixty/"):
        page.goto(live_server.url + url)
        assert page.evaluate(OVERFLOWING) == [], url

"""Guests read the deck's language, and where there is no deck their browser's."""

import re

import pytest
from django.test import Client

from cards.kinds.questions.files import events
from cards.language import best_language
from cards.models.decks import Deck
from tests.pseudo_language import PSEUDO, page_words, pseudo, pseudo_language, unmarked  # noqa: F401

pytestmark = pytest.mark.usefixtures("pseudo_language")

OWN = "Sixty Holidays School Keep it quiet Zoë Skye Card Studio"


def english_on(response):
    assert f'<html lang="{PSEUDO}">' in response.text
    for_scripts = re.findall(r'data-(?:sending|failed|too-big)="([^"]*)"', response.text)
    return unmarked(" ".join([page_words(response.text), *for_scripts]), OWN)


def test_the_contribution_page_and_its_refusals_follow_the_deck(collection, zoe):
    Deck.objects.update(language=PSEUDO, open_for_play=True)
    assert english_on(zoe.client.get(zoe.home)) == []
    faulty = zoe.try_to_send(contributor="", text="x" * 2000, answer="", year="87", row="0")
    assert set(faulty.context["form"].errors) == {"contributor", "text", "answer", "year", "row"}
    assert english_on(faulty) == []
    assert english_on(zoe.try_to_send(text="Q1", photo=b"no photo")) == []
    url = zoe.send(text="Q1")
    zoe.send(text="Q2")
    assert english_on(zoe.client.get(f"{url}?sent")) == []
    assert english_on(zoe.client.get(f"{zoe.home}?withdrawn")) == []
    assert english_on(Client(enforce_csrf_checks=True).post(zoe.home, {"text": "Q3"})) == []
    assert english_on(zoe.client.get(f"{url}top.jpg")) == []
    assert english_on(zoe.client.get("/play/new/sixty/")) == []


def test_pages_of_no_deck_follow_the_browser_but_the_studio_does_not(collection):
    Deck.objects.update(open_for_play=True)
    browser = Client(enforce_csrf_checks=True, headers={"Accept-Language": f"xx, {PSEUDO}-ZZ;q=0.9, en;q=0.5"})
    for url in ("/play/", "/play/?code=ZZZZ", "/play/new/none/", "/play/no/such/page/", "/collect/none/"):
        assert english_on(browser.get(url)) == [], url
    assert english_on(browser.post("/play/new/sixty/")) == []
    assert "Nothing here" in browser.get("/nowhere/").text
    assert '<html lang="en">' in browser.get(collection.get_absolute_url()).text


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("it, en;q=0.3, FR;q=0.7", "fr"),
        ("en-GB, es", "en"),
        ("es;q=0, it", "en"),
        ("*;q=x,,;", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_favourite_among_our_languages_is_taken(header, language):
    assert best_language(header) == language


def test_the_names_that_an_import_makes_up_are_in_the_decks_language(db, cli, tmp_path):
    (file := tmp_path / "rows.csv").write_text("question,answer\nQ1,A1\nQ2,A2\n")
    assert cli("import_cards", str(file), "--deck", "own", "--language", PSEUDO).status == 0
    assert [category.name for category in Deck.objects.get().triviadeck.categories.all()] == [pseudo("Trivia")]


def test_an_event_is_asked_in_its_own_language_under_english_headers():
    asked = events.event_question("Die Mauer fällt", "event", "year", PSEUDO)
    assert asked == f"Die Mauer fällt. {pseudo('In which year?')}"

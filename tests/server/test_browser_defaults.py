import pytest

from cards.admin.browser_defaults import language_for_new_deck, paper_for, zone_for
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck
from tests.play.guests import quiz
from tests.pseudo_language import pseudo_language  # noqa: F401
from tests.review.bank import controls


@pytest.mark.parametrize(
    ("accepted", "zone", "paper"),
    [
        ("en-US,en;q=0.9", "America/Chicago", "letter"),
        ("fr,fr-CA;q=0.9", "", "letter"),
        ("en-PH", "Asia/Manila", "letter"),
        ("en-US", "Europe/Berlin", "a4"),
        ("en-US;q=0.5,de-DE", "", "a4"),
        ("es-419", "America", "a4"),
        (";;", "../zone", "a4"),
        ("", "", "a4"),
    ],
)
def test_paper_follows_the_region(rf, accepted, zone, paper):
    assert paper_for(rf.get("/", headers={"Accept-Language": accepted, "Cookie": f"zone={zone}"})) == paper


def test_a_language_without_a_catalogue_is_passed_over(rf, pseudo_language):  # noqa: F811
    asked = [f"tlh,{pseudo_language}-ZZ;q=0.8,en;q=0.5", f"en-GB,{pseudo_language};q=0.8", "tlh"]
    found = [language_for_new_deck(rf.get("/", headers={"Accept-Language": one})) for one in asked]
    assert found == [pseudo_language, "en", "en"]


def test_pages_start_from_the_browser(client, owner, pseudo_language):  # noqa: F811
    client.force_login(owner)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = f"{pseudo_language}-US"
    FonzDeck.objects.create(slug="diner", title="Diner")
    assert controls(client.get("/admin/decks/diner/print/"))["paper"] == ["letter"]
    assert controls(client.get("/admin/lost-cards/"))["language"] == [pseudo_language]


def test_a_new_deck_takes_the_chosen_language_or_its_contents_or_the_browsers(client, owner):
    client.force_login(owner)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de-AT"
    quiz()
    FonzDeck.objects.create(slug="diner", title="Diner")
    filled = {"categories": "Boxes", "fill": "on"}

    def language_of(kind, title, **sent):
        page = f"/admin/new-deck/?kind={kind}"
        client.post(page, controls(client.get(page)) | sent | {"title": title})
        return Deck.objects.get(slug=title).language

    assert language_of("trivia", "empty") == "de"
    assert language_of("trivia", "filled", **filled) == "en"
    assert language_of("trivia", "chosen", language="de", **filled) == "de"
    assert language_of("fonz", "copied") == "en"
    assert language_of("fonz", "bare", source="") == "de"


def test_a_chosen_time_zone_wins_over_the_browsers(rf, settings):
    request = rf.get("/", headers={"Cookie": "zone=America/New_York"})
    assert str(zone_for(request)) == "America/New_York"
    settings.TIME_ZONE_IS_CHOSEN = True
    assert zone_for(request) is None

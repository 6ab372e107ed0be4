from datetime import UTC, datetime

import pytest

from cards.admin.browser_defaults import language_for_new_deck, paper_for
from cards.models.fonz import FonzDeck
from cards.models.importing import ImportRun
from tests.pseudo_language import pseudo_language  # noqa: F401
from tests.review.bank import bring, controls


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


def test_pages_start_from_the_browser(client, owner, settings, pseudo_language):  # noqa: F811
    client.force_login(owner)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = f"{pseudo_language}-US"
    client.cookies["zone"] = "America/New_York"
    FonzDeck.objects.create(slug="diner", title="Diner")
    assert controls(client.get("/admin/decks/diner/print/"))["paper"] == ["letter"]
    assert controls(client.get("/admin/new-deck/"))["language"] == [pseudo_language]
    assert controls(client.get("/admin/new-deck/?kind=fonz"))["language"] == ["en"]

    bring(client, "question,answer\nWho?,Ann")
    ImportRun.objects.update(imported=datetime(2020, 1, 1, 12, tzinfo=UTC))
    record = ImportRun.objects.get().get_absolute_url()
    assert "1 January 2020, 07:00" in client.get(record).text
    settings.TIME_ZONE_IS_CHOSEN = True
    assert "1 January 2020, 12:00" in client.get(record).text

from dataclasses import asdict

import pytest
from django.urls import reverse

from cards.games.fonz.services.search_jobs import frozen
from cards.games.fonz.simulation.tuning.changes import Change, with_changes
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.jobs import Job
from cards.models.undo import UndoStep
from tests.games.fonz.searches import HEAD_START, kept_search

TUNE = "/admin/decks/fonz/tune/"


@pytest.fixture
def client(client_of, editor):
    return client_of(editor)


def now():
    return frozen(FonzDeck.objects.get())


def test_a_search_is_a_job_whose_offer_is_applied_and_undone(client, fonz):
    FonzDeck.objects.update(goal=6)
    FonzCard.objects.filter(kind="instant").exclude(title__in=("Perfect Hair", "Gas Money")).delete()
    FonzCard.objects.filter(title="Perfect Hair").update(
        title="<b>Hair</b>", text="Gain twelve cool points.", effects=[{"kind": "points", "amount": 12}]
    )
    FonzCard.objects.filter(points__gt=1).update(points=1, text="")
    before = now()
    page = client.post(TUNE, {"sound_cards": "on", "games": 1000}, follow=True)
    assert (Job.objects.get().state, now()) == ("done", before)
    assert "Tone down “&lt;b&gt;Hair&lt;/b&gt;”" in page.text

    client.post(page.request["PATH_INFO"], {"offer": 1})
    card = FonzCard.objects.get(title="<b>Hair</b>")
    assert card.text.startswith(f"Gain {card.effects[0]['amount']} cool point") and card.effects[0]["amount"] < 12
    client.post(reverse("studio:undo", args=[UndoStep.objects.get().pk]))
    assert now() == before


def test_the_ticked_changes_are_one_step_and_count_once(client, fonz):
    before = now()
    swap = Change("Swap", spaces={"1": asdict(before.spaces[4]), "4": asdict(before.spaces[1])})
    price = Change("Price", card=before.cards[-1].id, values={"price": 4})
    address = f"{TUNE}{kept_search(fonz, [swap, Change('Goal', rules={'goal': 9}), price, HEAD_START]).pk}/"
    client.post(address, {"offer": [1, 3, 4]})
    page = client.post(address, {"offer": [1, 3, 4]}, follow=True)
    assert now() == with_changes(before, [swap, price, HEAD_START]) != before
    assert UndoStep.objects.count() == 1
    assert "has these changes already" in page.text
    assert [is_made for _, is_made in page.context["offers"]] == [True, False, True, True]


def test_nothing_is_applied_to_a_deck_whose_play_has_changed_but_a_new_name_does_no_harm(client, fonz):
    address = f"{TUNE}{kept_search(fonz).pk}/"
    FonzDeck.objects.update(title="Neu")
    assert client.get(address).context["is_current"]
    FonzCard.objects.filter(title="Prom Night").update(price=7)
    page = client.post(address, {"offer": 1}, follow=True)
    assert "nothing was applied" in page.text
    assert (now().rules.head_start, UndoStep.objects.count()) == (0, 0)


def test_a_form_that_asks_for_nothing_starts_no_job(client, fonz):
    assert "tick something" in client.post(TUNE, {"players": 4}).text
    assert not Job.objects.exists()

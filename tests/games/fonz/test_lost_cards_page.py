import pytest
from django.urls import reverse

from cards.games.fonz.rules.spec import pile_sizes
from cards.games.fonz.services.search_jobs import frozen
from cards.games.fonz.services.stand_ins import fillings_of
from cards.games.fonz.simulation.stand_ins import search
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.printing import PrintRun
from cards.models.undo import UndoStep
from cards.services.desk.upload_asset import upload_asset
from tests.pictures.photos import photo_file
from tests.printing.proofs import texts

PAGE = "/admin/decks/attic/lost-cards/"
SIZES = {"cruisin": 6, "sumthin": 6}


@pytest.fixture
def client(client_of, editor, cli, tmp_path, monkeypatch):
    """Of someone who has entered what survives. There is no starter deck in this studio."""
    monkeypatch.setattr(search, "USUAL_GAMES", 10)
    client = client_of(editor)
    assert client.post("/admin/lost-cards/", {"title": "Attic"}).url == PAGE
    (file := tmp_path / "mine.csv").write_text(
        "title,kind,effect,price,points,copies,owned\n"
        "Jukebox,instant,gain 1 point,,,2,yes\nSurf,hang-out,,2,2,3,1\nKino,date,,1,1,1,\n"
    )
    cli("import_cards", file, "--deck", "attic")
    client.post(PAGE, {"do": "own", "cards": " ".join(card.id for card in now().cards)})
    return client


def now():
    return frozen(FonzDeck.objects.get())


def choose(client):
    client.post(PAGE, {"do": "fill", **SIZES})
    return {"do": "apply", "job": fillings_of(FonzDeck.objects.get()).first().pk}


def test_the_piles_are_filled_in_one_step_that_counts_once(client):
    before, apply = now(), choose(client)
    assert [(card.title, card.owned) for card in before.cards] == [("Jukebox", 2), ("Surf", 1), ("Kino", 1)]
    assert "The starter" in client.get(PAGE).text and now() == before
    client.post(PAGE, apply)
    assert "already" in client.post(PAGE, apply, follow=True).text
    assert (pile_sizes(now().cards), now().cards[:3]) == (SIZES, before.cards)
    client.post(reverse("studio:undo", args=[UndoStep.objects.latest("pk").pk]))
    assert now() == before


def test_a_card_that_turns_up_replaces_a_stand_in_and_is_never_printed(client, cli, tmp_path):
    def print_cards(*flags):
        cli("print_deck", "attic", "-o", tmp_path / "out.pdf", "--size", "2.25x3.5in", *flags)
        return PrintRun.objects.first(), " ".join(texts((tmp_path / "out.pdf").read_bytes()))

    client.post(PAGE, stale := choose(client))
    run, words = print_cards("--missing")
    assert (run.summary[:8], words.count("Surf"), "Jukebox" in words, "Kino" in words) == ("8 cards ", 2, False, False)
    FonzCard.objects.filter(title="Kino").update(text="Reworded")
    assert print_cards("--changed")[0] == run

    FonzCard.objects.create(deck=FonzDeck.objects.get(), kind="date", title="Found", price=2, points=2, owned=1)
    before = now()
    assert "nothing was added" in client.post(PAGE, stale, follow=True).text
    client.post(PAGE, choose(client))
    assert pile_sizes(now().cards) == SIZES
    assert [card for card in now().cards if card.owned] == [card for card in before.cards if card.owned]
    run, words = print_cards("--changed")
    assert "Take out of the box" in " ".join(run.notes) and "Found" not in words
    client.post(reverse("studio:undo", args=[UndoStep.objects.latest("pk").pk]))
    assert now() == before

    run, words = print_cards()
    assert "Jukebox" in words and print_cards("--changed")[0] == run


def test_a_measured_size_leads_to_the_print_page(client):
    size = {"do": "print", "width": "2 1/4", "height": "3,5", "unit": "in"}
    settings = client.post(PAGE, size, follow=True).context["settings"]
    assert (settings.missing, settings.part, settings.card.in_mm) == (True, "cards", "57.1 × 88.9 mm")
    assert "cannot be printed" in client.post(PAGE, size | {"unit": "mm"}).text


def test_a_page_left_open_takes_back_nobodys_photo(client):
    first, second = (upload_asset(photo_file(width=width), "picture") for width in (80, 90))
    shown = dict.fromkeys(("back_picture", "second_back_picture"), "")
    shown |= {f"initial-{name}": "" for name in shown} | {"do": "backs"}
    client.post(PAGE, shown | {"back_picture": (first := f"{first}~q2s2sp02sp0p02sp0")})
    client.post(PAGE, shown | {"second_back_picture": second})
    assert (now().look.back_picture, now().look.second_back_picture) == (first, second)


def test_owned_cards_and_stand_ins_come_through_a_file(client, cli, tmp_path):
    client.post(PAGE, choose(client))
    cli("export_cards", "--deck", "attic", "-o", tmp_path / "all.xlsx")
    cli("import_cards", tmp_path / "all.xlsx", "--deck", "again")
    first, second = ([(c.id, c.owned, c.source) for c in frozen(deck).cards] for deck in FonzDeck.objects.all())
    assert first == second


def test_pasting_the_survivors_leads_back_to_the_other_steps(client):
    preview = client.post("/admin/import/", {"text": "Flat tyre. Pay $2. x2", "deck": "attic"}).url
    page = client.post(f"{preview}confirm/", follow=True)
    text = "That is 8 of a whole game's 90 cards. We can fill the piles with stand-ins."
    assert page.context["advice"][0] == (text, "Replace lost cards", PAGE)

import pytest
from django.urls import reverse

from cards import games
from cards.models.content import Question
from cards.services import jobs
from cards.services.decks.deck_document import load_deck
from cards.services.decks.find_deck import find_deck
from cards.services.decks.suited_games import games_to_offer


@pytest.fixture
def undated(db):
    questions = [{"question": f"Why {c}?", "answer": f"Because {c}", "category": "All"} for c in "abcdefgh"]
    return load_deck({
        "game": "trivia", "slug": "pub", "title": "Pub", "layout": "single", "categories": [{"name": "All"}],
        "questions": questions, "rings": [{"first_year": 1960, "last_year": 1969}],
    })  # fmt: skip


def give_years():
    for year, question in enumerate(Question.objects.all(), 1960):
        question.year = year
        question.save()


def test_the_command_says_which_games_suit_and_another_games_need_is_no_error(undated, cli):
    ran = cli("check_deck", "pub", "--json")
    found = {game["name"]: game for game in ran.json["games"]}
    assert list(found) == [game.name for game in games.playing(undated.definition.kind)]
    assert ran.status == 0 and found["trivia"]["suits"] and not found["timeline"]["suits"]
    assert found["timeline"]["reasons"][0] in cli("check_deck", "pub").out


def test_the_check_page_links_to_a_game_once_the_deck_suits_it(undated, editor, client_of):
    client, link = client_of(editor), 'href="/play/new/pub/?as=timeline"'
    before = client.get(reverse("studio:check", args=["pub"])).text
    assert "needs questions with years" in before and link not in before and 'href="/play/new/pub/"' in before
    give_years()
    for name in ("studio:check", "studio:in_play"):
        assert link in client.get(reverse(name, args=["pub"])).text


def test_play_offers_a_game_once_the_deck_suits_it(undated, client):
    undated.open_for_play = True
    undated.save()
    link = 'href="/play/new/pub/?as=timeline"'
    for address in ("/play/", "/play/new/pub/", "/play/new/pub/?as=timeline"):
        page = client.get(address).text
        assert "needs questions with years" in page and link not in page
    give_years()
    assert link in client.get("/play/").text and link in client.get("/play/new/pub/").text


def test_the_front_page_does_not_read_a_big_deck_but_remembers_what_the_set_up_found(undated, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_AT_ONCE", 3)

    def unsuited(at_once):
        return [one.game.name for one in games_to_offer(find_deck("pub"), at_once=at_once) if not one.suits]

    assert [unsuited(True), unsuited(False), unsuited(True)] == [[], ["timeline"], ["timeline"]]

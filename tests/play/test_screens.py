"""What a game's screens carry: their weight, their sounds, the whole TV for a card, and the questions to flag."""

import re

import pytest

from cards import games
from cards.language import speaking
from cards.models.review import Proposal
from cards.play.screen import log
from cards.play.screen.shared import shared_now
from tests.play import old_browsers
from tests.play.guests import Guest, Page, deck_for, gather, play_on, seeded, to_question
from tests.pseudo_language import page_words, pseudo_language, unmarked  # noqa: F401


def classes(page):
    return re.search(r'id="live"\s+class="([^"]*)"', page.html)[1].split()


def flags():
    return [(flag.question.text, flag.text) for flag in Proposal.objects.all()]


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_a_page_weighs_under_150_kb_and_is_played_with_plain_forms(db, game):
    guest, luck, pages = Guest().start(deck_for(game).slug, game.name), seeded(), []
    while len(pages) < 12 and guest.page.winner is None:
        pages.append(guest.move(luck.choice(guest.page.moves)))
    assert {page.status for page in pages} == {200}
    html = max((page.html for page in pages), key=len)
    addresses = set(re.findall(r'(?:src|href)="(/[^"#]+\.(?:css|js|svg))', html))
    addresses |= {f"/static/cards/play/{path.name}" for path in old_browsers.STATIC.glob("cards/play/*.js")}
    # The board counts too, as it is sent.
    responses = [guest.client.get(address, headers={"Accept-Encoding": "gzip"}) for address in addresses]
    assert {response.status_code for response in responses} == {200}
    assert len(html.encode()) + sum(len(response.getvalue()) for response in responses) < 150_000
    loaded = {old_browsers.STATIC / a.removeprefix("/static/") for a in addresses if a.endswith((".css", ".js"))}
    assert loaded <= set(old_browsers.files())


def test_only_the_screen_that_everyone_watches_has_sound(quiz):
    host, ann, _ = gather("quiz", "Ann", "Bob")
    together, alone = Guest().start("quiz"), Guest().start("quiz", blue="easy")
    playing_host = Guest().start("quiz", where="phones")
    playing_host.press("do", "join", name="Hal")
    Guest().join(playing_host, "Pat")
    playing_host.open()
    pages = [Guest().open(f"{host.url}tv/"), host.page, together.page, alone.page, ann.page]
    pages.append(playing_host.press("do", "start"))
    assert ["data-shared" in page.html for page in pages] == [True, True, True, True, False, False]


def test_a_step_sounds_on_a_screen_that_has_not_shown_it_and_never_on_a_reload(quiz):
    guest = Guest().start("quiz", answering="typed")
    to_question(guest)
    asked = guest.room.match.version
    guest.move("pass")

    def sounds(**headers):
        return re.findall(r'data-sounds="([^"]*)"', guest.client.get(guest.url, headers=headers).text)

    assert [sounds(x_showing=str(asked)), sounds(x_showing=str(asked + 1)), sounds()] == [["wrong"], [], []]


def test_a_question_has_the_whole_screen_until_it_is_settled(quiz):
    guest = Guest().start("quiz")
    pages = [guest.page, to_question(guest), guest.move("reveal"), guest.move("wrong")]
    assert ["full" in classes(page) for page in pages] == [False, True, True, False]


def test_a_drawn_card_has_the_whole_screen_until_the_next_move(fonz):
    guest = Guest().start("fonz")
    assert "full" not in classes(guest.page)
    play_on([guest], until=lambda page: "full" in classes(page))
    assert guest.game.spec.cards[guest.game.shown].title in guest.page.text
    play_on([guest], until=lambda page: "full" not in classes(page))
    assert guest.page.winner is None


def test_a_question_can_be_flagged_after_others_have_been_asked(quiz):
    guest = Guest().start("quiz")
    to_question(guest)
    first, asked = guest.game.in_hand.text, guest.room.match.version
    for _ in range(14):
        guest.move("pass")
        to_question(guest)
    assert re.search(rf'<option value="{asked}">\s*{re.escape(first)}', guest.page.html)
    in_play = guest.game.in_hand
    guest.press("do", "void_and_flag", asked=asked, reason="Two answers fit")
    assert (flags(), guest.game.in_hand) == ([(first, "Two answers fit")], in_play)


def test_a_flag_that_comes_too_late_to_draw_another_still_reaches_the_editors(quiz):
    _, ann, bob = gather("quiz", "Ann", "Bob")
    to_question(ann)
    bob.open()
    text = ann.game.in_hand.text
    ann.move("pass")
    assert "Thank you" in bob.press("do", "void_and_flag", reason="Out of date").notice
    assert flags() == [(text, "Out of date")]


def test_the_log_runs_a_sides_sentences_together_in_english_alone(fonz):
    guest = Guest().start("fonz", opener="red")
    guest.move("throw")
    table = shared_now(guest.room.match, guest.game).table

    def told(language):
        with speaking(language):
            return log.entries(games.named("fonz").screen, table)[-1].text

    assert re.match(r"Red threw a \d(,| and) landed on", told("en"))
    assert re.match(r"Red threw a \d\. Red landed on", told("xx"))


def test_the_ring_games_screen_uses_the_decks_own_words(quiz):
    quiz.terms = {"jump": "Escape", "roll_again": "Encore"}
    quiz.save()
    guest = Guest().start("quiz", opener="red")
    assert "Land on an Escape to get to 1991." in guest.page.text
    play_on([guest], until=lambda page: "you are on an Escape" in page.text)
    assert [html for html in guest.responses[1:] if re.search("Jump|Roll Again", Page(html).text)] == []


@pytest.mark.parametrize("answering", ["aloud", "typed"])
def test_every_word_of_the_ring_games_screens_follows_the_decks_language(quiz, pseudo_language, answering):  # noqa: F811
    quiz.language = pseudo_language
    quiz.save()
    guest = Guest().start("quiz", answering=answering, timer="90")
    to_question(guest, on_jump=True)
    if answering == "aloud":
        play_on([guest], until=lambda page: page.winner is not None, luck=seeded())
        guest.open(f"{guest.url}replay/1/?step=3")
    else:
        guest.move("answer", said="Oak")
    # The board and the rules are the printed ones.
    pages = [re.sub(r'(?s)<img[^>]*\.svg[^>]*>|<section id="rules".*', "", html) for html in guest.responses[1:]]
    own = ("What is in box", "Zebrawood Boxes Oak", "Quiz | Card Studio", guest.code)
    assert unmarked(" ".join(map(page_words, pages)), *own) == []

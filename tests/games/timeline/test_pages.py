import re

import pytest

from cards.kinds.questions.services.last_use import USED
from cards.models.content import Question
from cards.services.snapshots.spec_cache import OPEN_SPECS
from tests.play import guests
from tests.play.guests import Guest, gather, make_due, play_on, seeded


@pytest.fixture
def years(db):
    return guests.quiz(24, story="So the story goes.", answer="Zebrawood")


def phones(*names):
    return gather("quiz", *names, game="timeline", goal="3")


def gaps(game):
    """The right one, and a wrong one."""
    right = sum(year < game.card.year for year in game.years(game.turn))
    return right, int(not right)


def mentions(guest, year):
    """Random tokens and times may hold any figures, but not as a word."""
    pages = (re.sub(r'data-(?:wait|time-left)="\d+"', "", page) for page in guest.responses)
    return any(re.search(rf"\b{year}\b", page) for page in pages)


@pytest.mark.parametrize(
    "players",
    [{}, {"blue": "nobody"}, {"blue": "hard", "yellow": "easy", "green": "person", "purple": "person", "goal": "3"}],
    ids=["as it comes", "alone", "with bots"],
)
def test_one_screen_plays_to_the_end_with_plain_forms(years, players):
    screen = Guest().start("quiz", "timeline", **players)
    play_on([screen], luck=seeded())
    game = screen.game
    assert screen.page.winner == min(game.winners)
    assert (f"A line of {len(game.lines[0])} card" in screen.page.text) == (game.seats == 1)
    assert not any('role="timer"' in page or 'data-code="' in page for page in screen.responses)
    assert max(len(page.encode()) for page in screen.responses) < 30_000
    assert {str(uuid) for uuid in Question.objects.filter(USED).values_list("uuid", flat=True)} == {
        game.cards[card].id for card in game.pile.drawn
    }
    for step in range(1, screen.room.match.version + 1, 3):
        replay = screen.open(f"/play/{screen.code}/replay/1/?step={step}")
        assert (replay.status, replay.moves) == (200, []) and "Zebrawood" in replay.text


def test_no_response_holds_the_year_the_story_or_a_bet_early(years):
    tv, ann, ben, cat = everyone = phones("Ann", "Ben", "Cat")
    game, stranger = tv.game, Guest()
    right, wrong = gaps(game)
    assert "Your bet" in ben.move(f"bet:{right}").text
    ann.move(f"place:{wrong}")
    for guest in (*everyone, stranger):
        for page in ("", "tv/", "host/", "invite/", "replay/1/", "replay/1/?step=3"):
            guest.open(f"/play/{tv.code}/{page}")
        assert game.card.answer in guest.open(f"/play/{tv.code}/").text
        assert not mentions(guest, game.card.year) and not mentions(guest, game.card.id)
        assert not any("story goes" in page for page in guest.responses)
        assert any("bet of Ben" in page for page in guest.responses) == (guest is ben)
    cat.move("pass")
    for guest in everyone:
        text = guest.open().text
        assert f"So the story goes. {game.card.year} B Wrong! Ben wins it with a bet." in text
        assert "The bet of Ben" in text and mentions(guest, game.card.year)


def test_a_doubled_late_or_stale_move_gets_a_sentence_and_changes_nothing(years):
    tv, ann, ben, cat = phones("Ann", "Ben", "Cat")
    place, bet, late = (
        guest.page.form_with("move", move) for guest, move in ((ann, "place:0"), (ben, "bet:1"), (cat, "bet:0"))
    )

    def refused(guest, form, **changes):
        before = tv.room.match.state
        token = {"csrfmiddlewaretoken": guest.client.cookies["csrftoken"].value}
        notice = guest.post(form[0], **form[1] | token | changes).notice
        assert tv.room.match.state == before
        return notice

    assert "not allowed now" in refused(ann, place, move="place:7")
    assert "not your move" in refused(ben, place)
    assert ann.move("place:0").notice == ""
    # It was sent from the page as it stood before the placing, and still counts.
    assert ben.move("bet:1").notice == ""
    assert "already placed" in refused(ann, place, move="place:1")
    assert "already in" in refused(ben, bet, move="bet:0")
    make_due(tv, 5)
    assert "Time was up" in cat.post(late[0], **late[1]).notice
    assert tv.game.outcome["bets"] == [[1, 1]]
    go_on = ben.open().form_with("move", "go_on")
    ben.move("go_on")
    for guest, form in ((cat, late), (ben, go_on), (ann, place)):
        assert "moved on" in refused(guest, form)


def test_a_phone_returns_to_its_seat_and_its_bet_after_a_restart(years):
    tv, ann, ben, _ = phones("Ann", "Ben", "Cat")
    ben.move("bet:1")
    ann.move("place:0")
    OPEN_SPECS.clear()
    again = Guest()
    again.client.cookies = ben.client.cookies
    page = again.open(ben.url)
    assert page.moves == [] and f"Your bet: After {tv.game.years(0)[0]}" in page.text
    assert 'data-seconds="10"' in page.html


def test_an_opponent_flags_a_card_and_its_bets_go_with_it(years):
    tv, ann, ben, _ = phones("Ann", "Ben", "Cat")
    faulty = tv.game.card
    ben.move("bet:1")
    assert ann.post(do="void", version=tv.room.match.version).notice and tv.game.card == faulty
    ben.press("do", "void_and_flag", reason="The year is wrong")
    assert (tv.game.card != faulty, tv.game.turn, tv.game.waiting) == (True, 0, [0, 1, 2])
    assert [proposal.text for proposal in Question.objects.get(uuid=faulty.id).proposals.all()] == ["The year is wrong"]


def test_the_game_goes_on_when_the_host_removes_the_side_that_is_placing(years):
    tv, _, ben, cat = phones("Ann", "Ben", "Cat")
    year = tv.game.card.year
    cat.move("bet:0")
    tv.as_host("remove", colour="red")
    assert "The card was set aside." in ben.open().text
    assert ben.move("go_on").moves == ["place:0", "place:1"]
    assert cat.open().moves == ["bet:0", "bet:1", "pass"] and not mentions(cat, year)


def test_too_many_sides_for_the_deck_are_told_so(db):
    guests.quiz(7)
    assert "2 sides need 8 cards, and this deck has 7" in Guest().start("quiz", "timeline").page.notice


def test_nobody_passes_for_a_seat_that_was_handed_to_a_phone_after_a_start_on_one_screen(years):
    screen = Guest().start("quiz", "timeline", yellow="person", opener="red")
    screen.move("place:0")
    assert "all_pass" in screen.page.moves and not screen.room.match.deadline
    phone = Guest().join(screen, "Ann")
    last = screen.room.seats[-1].colour
    screen.as_host("hand_over", colour=last, to=screen.room.devices.get(name="Ann").pk)
    assert "all_pass" not in screen.open().moves and "bet:1" in phone.open().moves and screen.room.match.deadline
    screen.as_host("hand_over", colour=last, to="easy")
    assert screen.game.one_screen and not screen.room.match.deadline

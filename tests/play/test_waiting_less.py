"""Answering along, and moves that make themselves, as guests meet them."""

import pytest
from django.utils import timezone

from cards.models.play import Match
from cards.services.decks.deck_document import load_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.play import matches
from cards.services.snapshots.spec_cache import OPEN_SPECS
from tests.play import guests
from tests.play.guests import Guest, gather, make_due, rig, to_question


def tick(guest):
    make_due(guest)
    return guest.post(do="tick")


def seconds_to_wait(guest):
    room = guest.room
    return (room.due - room.active).total_seconds()


def test_an_answer_along_is_sealed_leaves_other_moves_fresh_and_wins_the_second_prize(quiz):
    host, ann, bob, cy, di = gather("quiz", "Ann", "Bob", "Cy", "Di", answer_along="on", timer="30")
    to_question(ann)
    answer, deadline = ann.game.in_hand.answer, ann.room.due
    assert [guest.open().moves for guest in (bob, cy, di)] == [["right", "wrong"], ["along"], ["along"]]
    sent = cy.page.form_with("move", "along")
    assert "Your answer is locked in" in cy.move("along", said=answer.lower()).text
    assert "already in" in cy.post(sent[0], **sent[1] | {"said": "Teak"}).notice
    assert "not allowed now" in bob.post(move="along", seat="1", version=sent[1]["version"], said=answer).notice
    assert ann.room.due == deadline

    OPEN_SPECS.clear()
    assert answer.lower() in cy.open().text
    onlooker = Guest()
    for url in ("", "tv/", "replay/1/?step=99"):
        onlooker.open(f"/play/{host.code}/{url}")
    host.open()
    assert [html for guest in (host, ann, di, onlooker) for html in guest.responses if "ebrawood" in html] == []
    assert not any(answer in html for html in cy.responses)

    assert f"Cy {answer.lower()} ✓" in ann.move("reveal").text
    assert "already moved on" in di.move("along", said=answer).notice
    bob.open()
    bob.move("wrong")
    bob.press("do", "undo")
    assert (bob.game.along.points, bob.page.moves) == ([0, 0, 1, 0], ["right", "wrong"])
    assert "1 answered along" in bob.page.text
    for seat in (0, 1, 3):
        host.as_host("remove", colour=host.room.match.sides[seat]["colour"])
    assert "Second prize, for 1 right answer along: Cy" in host.open().text
    assert "Second prize" not in ann.open(f"/play/{host.code}/replay/1/?step=2").text


def test_a_close_answer_along_is_judged_once_by_another_side_who_can_take_that_back(quiz):
    host, ann, bob, cy = gather("quiz", "Ann", "Bob", "Cy", answer_along="on", answering="typed", timer="30")
    to_question(ann)
    answer = ann.game.in_hand.answer
    bob.open()
    bob.move("along", said=(nearly := answer.replace("Zebra", "Zeb")))
    assert f"Bob {nearly} ?" in ann.move("answer", said=answer).text
    assert "Was Bob right?" in bob.open().text
    assert "Bob typed nearly the answer." in cy.open().text
    assert (bob.page.moves, cy.page.moves, ann.room.due) == ([], ["accept", "overrule"], None)

    assert f"Bob {nearly} ✗" in cy.move("overrule").text
    assert "already moved on" in ann.move("accept").notice
    assert f"Bob {nearly} ?" in cy.press("do", "undo").text
    assert f"Bob {nearly} ✓" in cy.move("accept").text
    assert "1 answered along" in host.open().text
    assert (ann.game.along.points, ann.open().moves) == ([0, 1, 0], ["throw"])
    assert "1 answered along" in ann.open(f"/play/{host.code}/replay/1/?step=99").text


def test_sides_that_share_a_screen_do_not_answer_along(quiz):
    table = Guest().start("quiz", answer_along="on", answering="typed", opener="red")
    assert "The most right answers win a second prize." in table.page.html
    assert to_question(table).moves == ["answer", "pass"]
    page = table.post(move="along", seat="1", version=table.room.match.version, said="Teak")
    assert page.notice == "Only a side with a phone of its own can answer along."


def test_answering_along_changes_neither_a_bots_luck_nor_its_pace(quiz):
    def played(along):
        ann = Guest().start("quiz", blue="normal", opener="blue", answering="typed", answer_along=along)
        Match.objects.update(seed="same")
        rig(
            ann,
            lambda game: (
                setattr(game.dice, "state", 5) or [pile.load(pile.to_json() | {"key": "1"}) for pile in game.piles]
            ),
        )
        for _ in range(24):
            if ann.page.winner is not None:
                break
            if "along" in ann.page.moves:
                due = ann.room.due
                ann.move("along", said="Teak")
                assert ann.room.due == due
            tick(ann) if ann.game.waiting_bots else ann.move(ann.page.moves[-1])
        events = matches.events_of(matches.happenings(ann.room.match)[1:])
        told = [
            (e["kind"], e.get("right"), e.get("space")) for e in events if e["kind"] not in ("sealed", "answered_along")
        ]
        return told, ann.game.idle_moves

    (off, none), (on, some) = played(""), played("on")
    assert (on, none) == (off, 0)
    assert some > 0


def test_a_typed_answer_is_marked_in_the_decks_language(db):
    deck = guests.quiz(answer="Die Zauberflöte")
    deck.language = "de"
    deck.save()
    table = Guest().start("quiz", answering="typed", opener="red")
    to_question(table)
    table.move("answer", said="Zauberflöte")
    assert (table.game.turn, table.game.phase) == (0, "throw")


def test_a_throw_makes_itself_but_a_choice_does_not(quiz):
    assert Guest().start("quiz").room.due is None
    table = Guest().start("quiz", auto_moves="on", timer="30")
    assert "this move makes itself" in table.page.text
    assert table.post(do="tick").moves == ["throw"]
    tick(table)
    assert table.game.phase == "go"
    rig(table, lambda game: setattr(game, "phase", "throw"))
    # Its time has come, which is no deadline: the button still works.
    make_due(table, seconds_ago=5)
    assert table.move("throw").notice == ""
    to_question(table)
    assert "makes itself" not in table.page.text
    assert (table.room.due - timezone.now()).total_seconds() == pytest.approx(30, abs=10)


def test_in_fonz_people_are_left_only_the_choices_and_time_to_read_each_card(db):
    deck = load_deck(starter_document("fonz"))
    table, cards_read = Guest().start(deck.slug, auto_moves="on"), 0
    for _ in range(40):
        if len(table.page.moves) > 1:
            assert table.room.due is None
            table.move(table.page.moves[0])
            continue
        last = matches.happenings(table.room.match, 1)[-1].events
        for card in (table.game.spec.cards[event["card"]] for event in last if event["kind"] == "drew"):
            assert seconds_to_wait(table) > 1.5 + len(card.title + card.text) / 24
            cards_read += 1
        version = table.room.match.version
        tick(table)
        assert table.room.match.version == version + 1
    assert cards_read

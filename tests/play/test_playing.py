import io
import re

from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from cards.models.content import Question
from cards.models.play import Device, Step
from cards.models.play_record import PlayRecord
from cards.models.review import Proposal
from cards.services.assets import store_asset
from cards.services.play import matches, rooms
from tests.play import guests
from tests.play.guests import Guest, gather, make_due, play_on, rig, seeded, to_question


def record():
    return [(row.asked, row.right) for row in PlayRecord.objects.filter(asked__gt=0)]


def proposals():
    return [(proposal.kind, proposal.text) for proposal in Proposal.objects.all()]


def test_aloud_the_reader_sees_the_answer_and_judges(quiz):
    _, ann, bob = gather("quiz", "Ann", "Bob")
    assert to_question(ann).moves == ["reveal", "pass"]
    assert ann.game.in_hand.answer in bob.open().text
    bob.move("right")
    assert (ann.open().moves, record()) == (["throw"], [(1, 1)])


def test_on_one_screen_nobody_sees_the_answer_until_it_is_asked_for(quiz):
    guest = Guest().start("quiz")
    assert "Zebrawood" not in to_question(guest).html
    assert "Zebrawood" in guest.move("reveal").text


def test_a_typed_answer_is_forgiven_a_slip(db):
    guests.quiz(answer="Dr. Dre")
    guest = Guest().start("quiz", answering="typed", opener="red")
    to_question(guest)
    assert "Red got it right!" in guest.move("answer", said="dr dre").text


def test_the_table_overrules_a_typed_answer_and_the_editors_hear_of_it(quiz):
    _, ann, bob = gather("quiz", "Ann", "Bob", answering="typed")
    to_question(ann)
    assert ann.move("answer", said="Stripy timber").moves == ["accept"]
    assert ann.post(version=ann.room.match.version, move="overrule").status == 400
    bob.open()
    assert "Bob overruled the marking. Ann got it right!" in bob.move("overrule").text
    assert (record(), proposals()) == ([(1, 1)], [("answer", "Stripy timber")])
    bob.press("do", "undo")
    assert (record(), proposals()) == ([], [])


def test_multiple_choice_offers_the_options_and_marks_the_one_chosen(db):
    guests.quiz(wrong=["Oak", "Ash", "Elm"])
    host, ann, _ = gather("quiz", "Ann", "Bob", answering="choice")
    assert to_question(ann).moves == ["choose:0", "choose:1", "choose:2", "choose:3", "pass"]
    assert all(option in host.open().text for option in ann.game.choices)
    assert "Ann got it wrong" in ann.move(f"choose:{ann.game.choices.index('Oak')}").text
    assert record() == [(1, 0)]


def test_neither_a_bots_answer_nor_an_undone_one_is_counted(quiz):
    guest = Guest().start("quiz", blue="hard", opener="red")
    to_question(guest)
    guest.move("reveal")
    guest.move("right")
    assert record() == [(1, 1)]
    guest.press("do", "undo")
    assert record() == []
    guest.move("wrong")
    rig(guest, lambda game: setattr(game, "phase", "pick"))
    guest.move("next")
    assert "Bleep got it" in guest.move("next").text
    assert record() == [(1, 0)]


def test_undo_never_reaches_past_a_throw_a_reveal_or_another_move(quiz):
    guest = Guest().start("quiz")

    def undo():
        return guest.post(do="undo", version=guest.room.match.version).status

    guest.move("throw")
    assert undo() == 400
    to_question(guest)
    assert undo() == 400
    guest.move("reveal")
    assert undo() == 400
    guest.move("right")
    assert [undo(), undo()] == [200, 400]
    assert guest.page.moves == ["right", "wrong"]


def test_the_timer_ends_a_question_and_a_late_answer_does_not_count(quiz):
    guest = Guest().start("quiz", timer="15", opener="red")
    assert guest.room.due is None
    to_question(guest)
    assert 14 < (guest.room.due - guest.room.active).total_seconds() < 16
    make_due(guest)
    assert "Red ran out of time" in guest.post(do="tick").text

    to_question(guest)
    make_due(guest, seconds_ago=5)
    page = guest.move("reveal")
    assert (page.status, page.notice, page.moves) == (409, "Time was up before that arrived.", ["throw"])


def test_the_reader_voids_a_faulty_question_and_flags_it_but_the_answering_side_may_not(quiz):
    _, ann, bob = gather("quiz", "Ann", "Bob")
    to_question(ann)
    faulty = ann.game.in_hand
    assert ann.post(do="void", version=ann.room.match.version).status == 403
    bob.open()
    assert bob.press("do", "void_and_flag", reason="x" * 301).status == 400
    assert "Thank you" in bob.press("do", "void_and_flag", reason="Out of date").notice
    assert (ann.game.in_hand != faulty, ann.game.decider, record()) == (True, 0, [])
    assert proposals() == [("flag", "Out of date")]
    assert str(Proposal.objects.get().question.uuid) == faulty.id


def test_a_question_can_be_flagged_once_it_is_over(quiz):
    guest = Guest().start("quiz")
    to_question(guest)
    guest.move("pass")
    guest.press("do", "flag", reason="Wrong year")
    assert (proposals(), guest.page.moves) == ([("flag", "Wrong year")], ["throw"])


def test_a_questions_picture_shows_on_the_tv_and_phones_and_no_other_file_is_served(db):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    guests.quiz(picture=store_asset(file.getvalue(), "png"))
    _, ann, _ = gather("quiz", "Ann", "Bob")
    (address,) = re.findall(r'src="([^"]+\.png)"', to_question(ann).html)
    assert f"{address}?size=tv" in Guest().open(f"{ann.url}tv/").html
    assert Guest().client.get(address).content == file.getvalue()
    assert ann.client.get(f"{address.rpartition('/')[0]}/{store_asset(b'private', 'png')}").status_code == 404


def test_the_host_corrects_points_and_money_in_the_log(fonz):
    host, ann, _ = gather("fonz", "Ann", "Bob")
    host.as_host("correct", colour="blue", what="points", value=7)
    host.as_host("correct", colour="blue", what="money", value=0)
    assert host.as_host("correct", colour="blue", what="money", value=-1).notice == "Money must be from 0 to 999."
    assert "corrected the cool points of Bob from 1 to 7." in ann.open().text
    assert "corrected the money of Bob from $3 to $0." in ann.page.text


def test_the_host_adds_a_late_guest_to_a_team_and_shares_the_tools(quiz):
    host, ann, _ = gather("quiz", "Ann", "Bob")
    late = Guest().join(host, "Cat")
    cat = Device.objects.get(name="Cat").pk
    host.as_host("team_up", colour="red", to=cat)
    assert ann.open().moves == late.open().moves == ["throw"]
    host.as_host("make_host", device=cat)
    late.as_host("gather")
    assert "You're in, Ann!" in ann.open().text


def test_the_end_screen_has_each_sides_figures_and_a_replay_of_every_step(quiz):
    guest = play_on([Guest().start("quiz", length="1")], luck=seeded(3))
    match = guest.room.match
    answers = [e for e in matches.events_of(matches.happenings(match)) if e["kind"] == "answered"]
    cells = [[e["right"] for e in answers if e["seat"] == seat] for seat in (0, 1)]
    assert "Right answers " + " ".join(f"{sum(c)} of {len(c)}" if c else "–" for c in cells) in guest.page.text
    assert [game.winner_name for game in rooms.recent_games()] == [match.sides[match.winner]["name"]]

    steps, replay = Step.objects.count(), f"{guest.url}replay/1/"
    assert f"Step 1 of {steps}" in guest.open(f"{replay}?step=oops").text
    assert "won the game" not in guest.open(f"{replay}?step={steps - 1}").text
    assert "won the game" in guest.open(f"{replay}?step={steps}").text


def test_a_rematch_avoids_the_questions_that_the_room_has_seen_and_takes_in_edits(quiz):
    guest, seen = Guest().start("quiz"), set()
    for _ in range(8):
        to_question(guest)
        seen.add(guest.game.in_hand.id)
        guest.move("pass")
    old = guest.page.form_with("move", "throw")[1]
    assert guest.post(do="rematch", version=old["version"]).notice == "This game is not over yet."
    rig(guest, lambda game: game.win(0))
    Question.objects.update(answer="Mended")
    rematch = guest.page.form_with("do", "rematch")[1]
    assert [guest.post(**values).status for values in (rematch, rematch, old)] == [200, 409, 409]

    for _ in range(4):
        to_question(guest)
        assert guest.game.in_hand.id not in seen
        assert "Mended" in guest.move("pass").text
    assert guest.open(f"{guest.url}replay/1/").status == 200


def test_a_poll_is_one_query_and_a_page_takes_no_more_late_in_a_game(fonz, django_assert_num_queries):
    guest = Guest().start("fonz", red_name="Never seen before")
    poll = f"/play/poll/{guest.room.key}/"
    with django_assert_num_queries(1):
        guest.client.get(poll)
    with CaptureQueriesContext(connection) as early:
        guest.move("throw")
    count = len(early)
    for _ in range(20):
        guest.move(guest.page.moves[0])
    with django_assert_num_queries(count):
        guest.move(guest.page.moves[0])

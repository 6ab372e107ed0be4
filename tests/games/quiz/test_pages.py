"""Quiz night through its real pages, with no JavaScript."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from openpyxl import load_workbook

from cards.engine.game import HOST
from cards.games.quiz.screen.slide import Slide
from cards.models.builder import LastUse
from cards.models.play_record import PlayRecord
from cards.models.review import Proposal
from cards.services.snapshots.spec_cache import OPEN_SPECS
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401
from tests.play.guests import Guest, make_due, play_on, rig
from tests.pseudo_language import page_words, pseudo_language, unmarked  # noqa: F401

pytestmark = pytest.mark.django_db


def night(*names, count=3, each=(), **chosen):
    """The host and the phones, with the first round announced. One question is kept for the tie-break."""
    guests.quiz(count, **dict(each))
    return guests.gather("quiz", *names, game="quiz", **chosen)


def step(host, move="next", **typed):
    host.open()
    page = host.move(move, **typed)
    assert page.status == 200, page.notice
    return page


def says(phone, said=None, **typed):
    phone.open()
    return phone.move("answer", said=said or phone.game.in_hand.answer, **typed)


def counts(id):
    return PlayRecord.objects.values_list("asked", "right").get(question__uuid=id)


def test_the_form_as_it_comes_starts_it_on_one_screen_and_the_first_buttons_reach_the_winner():
    guests.quiz(3)
    guest = Guest().start("quiz", game="quiz")
    assert guest.room.match.game == "quiz" and guest.page.moves == ["next"]
    assert play_on([guest]).page.winner == 0 and "Red and Blue share the win!" in guest.page.text
    for number in range(1, guest.room.match.version + 1):
        assert guest.open(f"/play/{guest.code}/replay/1/?step={number}").status == 200
    assert "Tie-break" in guest.page.text


def test_bots_play_along_and_a_rematch_asks_other_questions():
    guests.quiz(30, wrong=["Elm", "Oak"])
    guest = Guest().start("quiz", game="quiz", blue="hard", quiz="15")
    rig(guest, lambda game: game.questions[0].__delitem__(slice(2, None)))
    seen = set(guest.game.questions[0])
    assert play_on([guest]).page.winner is not None
    guest.press("do", "rematch")
    assert not seen & {id for ids in guest.game.questions for id in ids}


@pytest.mark.parametrize("by_round", ["", "on"])
def test_no_response_holds_the_answer_or_another_sides_before_its_time(by_round):
    story = {"story": "Told at the wedding.", "accepted": ["Goncalo alves"]}
    host, ann, bob = night("Ann", "Bob", each=story, reveal_by_round=by_round)
    tv, watcher, room = Guest(), Guest(), f"/play/{host.code}/"
    step(host)
    asked = host.game.in_hand
    assert "“Mahogany” is in" in says(ann, "Mahogany").text
    if by_round:
        says(bob, "Teak"), step(host)
    (
        bob.open(),
        bob.post(move="answer", version=1, said="late"),
        bob.post(move="nonsense", version=bob.room.match.version),
    )
    for guest in (host, bob, tv, watcher):
        for page in ("", "tv/", "host/", "host/1/", "replay/1/?step=99"):
            guest.open(room + page)
    sheets = load_workbook(BytesIO(host.client.get(room + "results/1.xlsx").getvalue()))
    cells = str([list(sheet.values) for sheet in sheets])
    seen = " ".join([*host.responses, *bob.responses, *tv.responses, *watcher.responses, cells])
    assert asked.text in seen and not re.search(r"Zebrawood|Mahogany|wedding|Goncalo|>\s*170\d\s*<", seen)
    assert "Zebrawood" not in " ".join(ann.responses)
    host.url = room
    step(host, "close")
    told = play_on([host], lambda page: "Zebrawood" in page.text).page.text if by_round else tv.open(room + "tv/").text
    assert all(words in told for words in (asked.answer, str(asked.year), "Told at the wedding.", "Mahogany"))


def test_a_late_doubled_or_stale_answer_gets_a_sentence_and_changes_nothing():
    host, ann, bob = night("Ann", "Bob", timer="30")
    step(host), ann.open(), bob.open()
    first, held_back = ann.page.form_with("move", "answer"), bob.page.form_with("move", "answer")
    ann.post(first[0], **first[1] | {"said": "Teak"})
    before = host.game.to_json()
    for typed, status, words in (("Teak", 409, "already in"), ("x" * 501, 400, "at most 500")):
        page = ann.post(first[0], **first[1] | {"said": typed})
        assert (page.status, host.game.to_json()) == (status, before) and words in page.notice
    right = {"said": host.game.in_hand.answer}
    make_due(host, 5)
    assert "Time was up" in bob.post(held_back[0], **held_back[1] | right).notice
    step(host)
    assert "already moved on" in bob.post(held_back[0], **held_back[1] | right).notice
    assert (host.game.scores, host.game.sealed) == ([0, 0], {})


def test_a_teams_phones_share_one_answer_which_outlives_a_restart_and_a_latecomer_joins_in():
    guests.quiz(3)
    host = Guest().start("quiz", game="quiz", where="phones")
    ann, _ = Guest().join(host, "Ann"), Guest().join(host, "Bob")
    mate = Guest().join(host, "Al", colour="team-red")
    host.open(), host.press("do", "start"), step(host), says(ann, "Teak")
    OPEN_SPECS.clear()
    assert mate.open().form_with("move", "answer")[1]["said"] == "Teak"
    says(mate)
    says(Guest().join(host, "Cy"))
    assert "2 /3 answered" in host.open().text
    step(host, "close")
    assert host.game.scores == [1, 0, 1] and "Right!" in ann.open().text


def test_marks_are_mended_at_once_or_later_and_the_record_of_play_follows():
    host, ann, bob, cy = night("Ann", "Bob", "Cy", each={"answer": "Nirvana"})
    step(host)
    id = host.game.in_hand.id
    says(ann, "Nirvanna"), says(bob, "Pixies"), says(cy, "pixies.")
    assert "Are these right?" in host.open().text and host.page.text.casefold().count("pixies") == 1
    assert "Nirvana" not in ann.open().text
    step(host)
    assert (host.game.scores, counts(id)) == ([1, 0, 0], (3, 1))
    assert LastUse.objects.get(question=id).asked
    step(host)
    host.open(f"/play/{host.code}/host/1/"), host.press("mark", "accept:0:1")
    assert (host.game.scores, counts(id), Proposal.objects.get().text) == ([1, 1, 1], (3, 3), "Pixies")
    host.press("mark", "refuse:0:1")
    assert (host.game.scores, counts(id), Proposal.objects.count()) == ([1, 0, 0], (3, 1), 0)
    forged = {"move": "mend", "mark": "accept:0:1", "seat": -1, "version": host.room.match.version}
    assert bob.post(**forged).status == bob.open(f"/play/{host.code}/host/1/").status == 403


def test_a_host_who_plays_is_judged_on_another_phone():
    guests.quiz(3, answer="Nirvana")
    host = Guest().start("quiz", game="quiz", where="phones")
    host.post(do="add_sides", names="Hal")
    ann = Guest().join(host, "Ann")
    host.open(), host.press("do", "start"), step(host)
    says(host, "Nirvanna", by_host=""), says(ann, "Pixies")
    assert "Ann judges this one" in host.open().text and "accept:0:0" not in host.page.html
    assert "Accept “Nirvanna”" in ann.open().text
    ann.move("accept:0"), step(host)
    assert host.game.scores == [1, 0]


def test_sides_on_paper_are_ticked_play_a_joker_and_have_their_sheets_scored():
    guests.quiz(2)
    host = Guest().start("quiz", game="quiz", where="phones", jokers="on")
    ann = Guest().join(host, "Ann")
    host.post(do="add_sides", names="Owls\nBats"), host.press("do", "start")
    host.post(**host.page.form_with("save", "paper")[1], also="1 2"), host.move("joker")
    assert "2 sides are on paper." in host.page.text and step(host).moves == ["close"]
    says(ann)
    assert "Hand in your sheets" in step(host, "close").text
    step(host), step(host)
    assert "from 0 to 1" in host.move("next", sheet_1="5").notice
    assert step(host, sheet_1="1", sheet_2="").winner == 1 and host.game.scores == [1, 2, 0]

    mending = f"/play/{host.code}/host/0/"
    assert mending in host.page.html
    address, sheets = host.open(mending).form_with("move", "rescore")
    assert ann.post(address, **sheets | {"sheet_1": "0"}).status == 403
    host.post(address, **sheets | {"sheet_1": "0"})
    assert (host.game.scores, ann.open(f"/play/{host.code}/").winner) == ([1, 0, 0], 0)
    assert host.post(address, **sheets).status == 409 and host.game.scores == [1, 0, 0]


def test_the_hosts_only_side_is_its_own_unless_it_is_on_paper():
    guests.quiz(2)
    host = Guest().start("quiz", game="quiz", where="phones")
    host.post(do="add_sides", names="Owls"), host.press("do", "start")
    assert Slide(None, host.game.view([0, HOST])).own_seat == 0
    host.post(**host.page.form_with("save", "paper")[1], also="0")
    assert Slide(None, host.game.view([0, HOST])).own_seat is None


def test_a_quiz_that_ends_with_no_tie_has_its_podium_and_a_mark_mended_then_changes_the_winner():
    host, ann, bob = night("Ann", "Bob", count=2)
    step(host), says(ann), says(bob, "Teak")
    assert step(host).winner == 0 and 'class="podium"' in host.page.html
    host.open(f"/play/{host.code}/host/1/"), host.press("mark", "accept:0:1")
    assert bob.open().winner is None and "guess" in bob.page.moves
    host.press("mark", "refuse:0:0")
    assert bob.open().winner == host.room.match.winner == 1 and "Bob wins!" in bob.page.text


def test_answers_are_marked_in_the_decks_language_and_a_year_may_be_before_christ():
    deck = guests.quiz(3, answer="12", year=-44)
    type(deck).objects.update(language="de")
    host, ann, bob = guests.gather("quiz", "Ann", "Bob", game="quiz", nearest_year="on")
    step(host), says(ann, "zwölf", year="44"), says(bob, "elf", year="50 BC")
    assert [(group["right"], group["seats"]) for group in host.game.marks(0)["groups"]] == [(True, [0]), (False, [1])]
    assert host.game.marks(0)["nearest"] == [1]


def test_every_stage_speaks_the_decks_language(pseudo_language):  # noqa: F811
    type(guests.quiz(2, answer="Nirvana")).objects.update(language=pseudo_language)
    options = dict.fromkeys(("jokers", "first_right", "nearest_year", "reveal_by_round"), "on")
    host, ann, bob = guests.gather("quiz", "Ann", "Bob", game="quiz", **options)
    step(host), says(ann, "Nirvanna", year="1700"), ann.open(), says(bob, "Nirvana", year="1702")
    while host.open().winner is None:
        ann.open(), host.move(host.page.moves[0])
        if host.game.stage == "reveal":
            host.as_host("correct", colour="blue", what="score", value=host.game.scores[0])
    assert host.game.guesses and host.open(f"{host.url}host/1/").status == 200
    own = f"Card Studio Quiz Boxes What is in box Nirvana Nirvanna Ann Bob {host.code}"
    pages = [
        html for guest in (host, ann) for html in guest.responses if 'class="night' in html or 'class="bars' in html
    ]
    assert unmarked(" ".join(map(page_words, pages)), own) == []


def test_the_results_are_a_spreadsheet_for_the_host_in_which_names_stay_text():
    host, ann, bob = night("=1+1", "007", count=2)
    step(host), says(ann, "=SUM(A1)"), says(bob), step(host)
    address = re.search(r'href="([^"]+\.xlsx)"', host.page.html)[1]
    workbook = load_workbook(BytesIO(host.client.get(address).getvalue()))
    assert [row[:4] for row in workbook["Standings"].values] == [
        ("Place", "Name", "Points", "Boxes"), (1, "007", 1, 1), (2, "=1+1", 0, 0),
    ]  # fmt: skip
    assert list(workbook["Answers"].values)[1] == ("Boxes", 1, "=1+1", "=SUM(A1)", 0)
    assert not any(cell.data_type == "f" for sheet in workbook for row in sheet for cell in row)
    assert (ann.client.get(address).status_code, host.client.get(address.replace("1.x", "2.x")).status_code) == (
        403,
        404,
    )


def test_with_two_hundred_sides_every_page_stays_light():
    guests.quiz(3)
    host = Guest().start("quiz", game="quiz", where="phones")
    host.post(do="add_sides", names="\n".join(f"The table number {n}" for n in range(199)))
    phone, tv = Guest().join(host, "Ann"), Guest()
    host.open(), host.press("do", "start"), tv.open(f"/play/{host.code}/tv/")

    def all_answer(game):
        for seat in range(199):
            game.apply("answer", seat, said=f"An answer of its own {seat}", verdict="wrong")

    step(host), rig(host, all_answer), tv.open()
    assert "199 /200 answered" in tv.page.text and "Waiting for Ann" in tv.page.text
    says(phone), host.open()
    assert "And 194 other answers" in tv.open().text and host.page.html.count('name="mark"') == 200
    step(host, "next"), step(host, "close"), step(host)
    assert tv.open().winner == phone.open().winner == 199
    files = set(re.findall(r'"/static/([^"]+\.css)"', tv.page.html))
    scripts = Path(finders.find("cards/play/room.js")).parent.glob("*.js")
    fixed = sum(Path(path).stat().st_size for path in (*map(finders.find, files), *scripts))
    assert fixed + max(len(html.encode()) for guest in (host, phone, tv) for html in guest.responses[-4:]) < 150_000

"""Planning a quiz in the studio, and printing and playing what was saved."""

import json
import re
import zipfile
from dataclasses import replace
from uuid import uuid4

import pytest
from django.test import Client

from cards.games.quiz.services.saved_quizzes import plan_of
from cards.kinds.questions.services.deck_writer import add_questions
from cards.kinds.questions.services.merge_questions import merge_questions
from cards.models.builder import LastUse
from cards.models.content import Question
from cards.models.deletions import Deletion
from cards.models.play import Room
from cards.models.quiz import SavedQuiz
from cards.models.trivia import TriviaDeck
from cards.services.decks.deck_document import copy_deck
from cards.services.history.deletions import delete_many
from cards.services.history.item_values import save_changes
from cards.services.history.restore_deleted import restore_deleted
from cards.services.play.matches import resume
from cards.services.undo.steps import undoable
from cards.services.undo.undo_step import undo_step
from tests.balance.decks import ask, store, stored_deck
from tests.printing.proofs import read

LIST, NEW_GAME = "/admin/decks/pub/quizzes/", "/play/new/pub/?as=quiz"


@pytest.fixture
def deck(db):
    deck = stored_deck(slug="pub", each=10)
    TriviaDeck.objects.update(open_for_play=True)
    return deck


@pytest.fixture
def host(editor, client_of):
    return client_of(editor)


@pytest.fixture
def quiz(deck, host):
    host.post(LIST, {"name": "Freitag <b>", "minutes": 15})
    return SavedQuiz.objects.get()


def now(quiz):
    return plan_of(SavedQuiz.objects.get(pk=quiz.pk))


def do(client, quiz, action, **values):
    return client.post(quiz.get_absolute_url(), {"do": action} | values, follow=True)


def stored(id):
    return Question.objects.get(uuid=id)


def script(cli, tmp_path, *flags, part="list"):
    ran = cli("print_deck", "pub", "--as", "quiz", "--part", part, "-o", tmp_path / "out.pdf", *flags)
    assert ran.status == 0, ran.err
    return " ".join(page.text for page in read((tmp_path / "out.pdf").read_bytes())), ran.err


def asked_in(text):
    """The ids of the questions whose answers it holds, in order."""
    found = {text.find(question.answer): str(question.uuid) for question in Question.objects.all()}
    return [id for place, id in sorted(found.items()) if place >= 0]


def test_the_quiz_that_was_arranged_is_the_one_printed_and_played(quiz, host, cli, tmp_path):
    art, bikes = now(quiz).rounds
    do(host, quiz, "round_up", round="Bikes")
    do(host, quiz, "rename_round", round="Bikes", title="Räder & Co")
    do(host, quiz, "down", question=art.questions[0])
    do(host, quiz, "swap", question=bikes.questions[0])
    do(host, quiz, "remove", question=bikes.questions[1])
    first, second = (plan := now(quiz)).rounds
    assert (first.title, first.questions[1:]) == ("Räder & Co", bikes.questions[2:])
    assert first.questions[0] not in bikes.questions
    assert stored(first.questions[0]).category.name == "Bikes"
    assert second.questions == (art.questions[1], art.questions[0], *art.questions[2:])

    assert asked_in(script(cli, tmp_path, "--quiz", "freitag <B>")[0]) == [*plan.questions, plan.tie_break]
    assert set(map(str, LastUse.objects.exclude(printed=None).values_list("pk", flat=True))) == set(plan.questions)
    host.post(NEW_GAME, {"quiz": quiz.key})
    room = Room.objects.get()
    game = resume(room.match)
    assert (game.titles, game.tie_break) == (["Räder & Co", "Art"], plan.tie_break)
    assert game.questions == [list(first.questions), list(second.questions)]
    assert "changed since it was printed" not in host.get(quiz.get_absolute_url()).text
    assert "Download the host's script again" in do(host, quiz, "swap", question=plan.tie_break).text
    do(host, quiz, "undo", version=SavedQuiz.objects.get(pk=quiz.pk).version)
    assert "changed since it was printed" not in host.get(quiz.get_absolute_url()).text
    assert "Download the host's script again" in do(host, quiz, "swap", question=art.questions[0]).text


def test_rounds_of_a_tag_and_of_years_are_added_and_one_that_is_removed_comes_back(deck, quiz, host):
    add_questions(deck, [store(ask(year=1961), tags=[tag]).pk for tag in ("Oma", "oma", "Omaha")])
    do(host, quiz, "add_round", subject="tag:oma", size=9)
    do(host, quiz, "add_round", subject="years", first_year=1969, last_year=1960, size=9)
    tagged, sixties = (plan := now(quiz)).rounds[2:]
    assert sorted(stored(id).tags for id in tagged.questions) == [["Oma"], ["oma"]]
    assert (sixties.title, [stored(id).tags for id in sixties.questions]) == ("1960–1969", [["Omaha"]])
    assert "no such question" in do(host, quiz, "add", round=tagged.title).text

    do(host, quiz, "remove_round", round="Art")
    assert now(quiz).rounds == plan.rounds[1:]
    assert do(host, quiz, "undo", version=quiz.version).status_code == 409
    do(host, quiz, "undo", version=SavedQuiz.objects.get().version)
    assert now(quiz) == plan


def test_a_question_is_found_by_its_words_and_added(deck, quiz, host):
    add_questions(deck, [(wanted := store(ask("Wo liegt Łódź?"))).pk])
    assert asked_in(host.get(quiz.get_absolute_url(), {"round": "Art", "find": "LIEGT wo"}).text).count(
        str(wanted.uuid)
    )
    do(host, quiz, "add", round="Art", question=wanted.uuid)
    assert now(quiz).rounds[0].questions[-1] == str(wanted.uuid)


def test_two_people_change_one_quiz_from_pages_that_are_both_stale(quiz, host, owner, client_of):
    other, (art, bikes) = client_of(owner), now(quiz).rounds
    do(host, quiz, "round_down", round="Art")
    do(host, quiz, "swap", question=art.questions[0])
    do(host, quiz, "rename_quiz", shown=quiz.name, name="Samstag")
    do(other, quiz, "remove", question=bikes.questions[0])
    plan = now(quiz)
    assert (plan.rounds[0].questions, len(plan.rounds[1].questions)) == (bikes.questions[1:], len(art.questions))
    assert do(other, quiz, "remove", question=art.questions[0]).status_code == 409
    assert do(other, quiz, "delete", version=quiz.version).status_code == 409
    late = do(other, quiz, "rename_quiz", shown=quiz.name, name="Sonntag")
    assert (late.status_code, 'value="Sonntag"' in late.text, now(quiz)) == (409, True, plan)
    do(host, quiz, "delete", version=SavedQuiz.objects.get().version)
    assert "That quiz has been deleted." in do(other, quiz, "swap", question=art.questions[1]).text


def test_a_quiz_follows_edits_and_merges_and_says_what_it_has_lost(quiz, host, editor, cli, tmp_path):
    plan = now(quiz)
    edited, merged, retired, deleted, *rest = plan.questions
    kept = store(ask())
    save_changes(stored(edited), {"text": "Neu gefragt?"}, editor, "")
    save_changes(stored(retired), {"status": "retired"}, editor, "")
    delete_many(Question, [stored(deleted).pk], editor)
    with undoable(editor, "Merged") as step:
        merge_questions(str(kept.uuid), [merged], editor)

    page = host.get(quiz.get_absolute_url()).text
    assert re.findall(r"cs-badge[^>]*>([^<]+)", page) == ["In place of its merged duplicate", "Retired", "Deleted"]
    text, said = script(cli, tmp_path, "--quiz", quiz.name)
    assert asked_in(text) == [edited, str(kept.uuid), *rest, plan.tie_break]
    assert "Neu gefragt?" in text
    assert "has lost 2 questions" in said

    undo_step({"step": step.id}, editor)
    assert now(quiz) == plan
    do(host, quiz, "swap", question=deleted)
    assert stored(now(quiz).questions[3]).category.name == "Art"


def test_a_quiz_comes_back_with_its_deck(deck, quiz, host, editor):
    plan, address = now(quiz), quiz.get_absolute_url()
    delete_many(TriviaDeck, [deck.pk], editor)
    assert host.get(address).status_code == 404
    restore_deleted(Deletion.objects.all(), editor)
    assert asked_in(host.get(address).text) == [*plan.questions, plan.tie_break]


def test_prints_without_a_name_are_of_one_quiz_whatever_happens_between_them(deck, host, cli, tmp_path):
    host.get("/admin/decks/pub/print/?as=quiz")
    assert not SavedQuiz.objects.exists()
    sheets, _ = script(cli, tmp_path, part="sheets")
    plan = plan_of(SavedQuiz.objects.get(name="Default quiz"))
    add_questions(deck, [store(ask()).pk for _ in range(20)])
    assert asked_in(sheets) == []
    assert re.findall(r"Score / (\d+)", sheets) == [str(len(each.questions)) for each in plan.rounds]
    assert asked_in(script(cli, tmp_path)[0]) == [*plan.questions, plan.tie_break]
    unknown = cli("print_deck", "pub", "--as", "quiz", "--quiz", "Nie", "-o", tmp_path / "no.pdf")
    assert (unknown.status, "It has “Default quiz”" in unknown.err) == (2, True)


def test_the_buttons_of_its_page_print_it(quiz, host):
    made = host.post("/admin/decks/pub/print/", {"as": "quiz", "quiz": quiz.name, "part": "list"})
    pdf = host.get(made["Location"].removesuffix("?new") + "file/").getvalue()
    assert asked_in(" ".join(page.text for page in read(pdf)))[:-1] == now(quiz).questions


def test_the_next_quiz_has_other_questions_and_another_name(quiz, host):
    assert host.post(LIST, {"name": " FREITAG  <b>", "minutes": 15}).status_code == 400
    host.post(LIST, {"minutes": 15})
    second = plan_of(SavedQuiz.objects.get(name="Quiz 2"))
    assert set(second.questions).isdisjoint(now(quiz).questions)


def test_a_guest_can_start_a_saved_quiz_only_by_its_link(quiz, host):
    guest = Client()
    assert re.search(f'{quiz.key}.*href="{LIST}"', host.get(NEW_GAME).text, re.DOTALL)
    assert not re.search(f"{quiz.key}|Freitag", guest.get(NEW_GAME).text)
    assert guest.post(NEW_GAME, {"quiz": quiz.pk}).status_code == 400
    assert guest.get(f"{NEW_GAME}&quiz={quiz.key[:-1]}").status_code == 400
    linked = guest.get(f"{NEW_GAME}&quiz={quiz.key}").text
    assert f'value="{quiz.key}" selected' in linked
    assert asked_in(linked) == []

    lobby = host.post(NEW_GAME, {"quiz": quiz.key, "where": "phones"})["Location"]
    assert f'value="{quiz.key}" selected' in host.get(f"{lobby}host/").text
    for address in (lobby, f"{lobby}tv/", f"{lobby}host/"):
        seen = guest.get(address, follow=True).text
        assert (quiz.key in seen, asked_in(seen)) == (False, [])


def test_the_form_as_it_comes_starts_a_quiz_of_the_usual_length(deck):
    Client().post(NEW_GAME)
    match = Room.objects.get().match
    assert (match.game, match.options["minutes"], "plan" in match.options) == ("quiz", 30, False)


def test_a_host_who_is_logged_in_switches_the_lobby_to_a_saved_quiz(quiz, host):
    guest = Client()
    room = guest.post(NEW_GAME, {"where": "phones"}).url
    assert quiz.key not in guest.get(f"{room}host/").text
    room = host.post(NEW_GAME, {"where": "phones"}).url
    assert quiz.key in host.get(f"{room}host/").text
    host.post(room, {"do": "choose", "quiz": quiz.key})
    assert "Freitag &lt;b&gt;" in host.get(room).text


def test_deleting_a_quiz_asks_first(quiz, host):
    assert 'value="delete"' not in host.get(quiz.get_absolute_url()).text
    assert 'value="delete"' in host.get(quiz.get_absolute_url() + "?delete=1").text and SavedQuiz.objects.exists()


def test_the_command_prints_the_extra_boxes_and_names_those_it_knows(quiz, cli, tmp_path):
    assert "Joker" in script(cli, tmp_path, "--extras", "joker", part="sheets")[0]
    ran = cli("print_deck", "pub", "--as", "quiz", "--extras", "all", "-o", tmp_path / "out.pdf")
    assert ran.status == 2 and "joker, years or both" in ran.err


def test_a_copy_of_the_deck_has_the_quiz_under_a_link_of_its_own(deck, quiz, editor):
    copied = copy_deck(deck, editor, title="Copy", slug="copy").quizzes.get()
    assert plan_of(copied) == now(quiz) and copied.key != quiz.key


def test_a_deck_file_brings_its_quizzes_once_even_to_a_bank_that_has_the_questions_under_other_ids(quiz, cli, tmp_path):
    def wording(plan):
        rounds = [replace(each, questions=[stored(id).text for id in each.questions]) for each in plan.rounds]
        return plan.name, rounds, stored(plan.tie_break).text

    file, planned = tmp_path / "pub.zip", wording(now(quiz))
    assert cli("export_cards", "--deck", "pub", "-o", file).status == 0
    document = json.loads(zipfile.ZipFile(file).read("deck.json"))
    assert quiz.key not in str(document)
    for pk in Question.objects.values_list("pk", flat=True):
        Question.objects.filter(pk=pk).update(uuid=uuid4())
    for _ in range(2):
        assert cli("import_cards", file, "--deck", "club").status == 0
    assert wording(plan_of(SavedQuiz.objects.get(deck__slug="club"))) == planned

    [sound] = document["saved"]["quiz"]
    unsound = [None, {}, sound | {"name": ""}, sound | {"rounds": [{"title": "A", "questions": [[]]}]}]
    for saved in [[], {"quiz": 3}, *({"quiz": [each]} for each in unsound)]:
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("deck.json", json.dumps(document | {"saved": saved}))
        ran = cli("import_cards", file, "--deck", "third")
        assert ran.status == 2 and "The deck file is damaged" in ran.err
    assert not TriviaDeck.objects.filter(slug="third").exists()

"""A deck of questions printed as another game, through each door."""

import gettext
from dataclasses import replace

import pytest
from django.core.files.storage import default_storage
from django.urls import reverse

from cards import games, language
from cards.engine.look import Look
from cards.games.definition import Definition
from cards.kinds.questions import QUESTIONS
from cards.models.builder import LastUse
from cards.models.content import Question
from cards.models.printing import PrintRun
from cards.printing.parts.prepare import prepare
from cards.printing.parts.printout import Printout
from cards.printing.printed import OwnChoice, OwnPart, Printed
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Text
from cards.printing.typeset.fonts import BUNDLED
from cards.progress import no_progress
from cards.services.decks.deck_document import load_deck
from cards.services.decks.find_deck import find_deck
from cards.services.printing.print_deck import remake_job
from tests.printing.proofs import quiz, texts

GREETINGS = {"": "Hello", "formal": "Welcome"}


def look_up(deck, spec, name):
    return GREETINGS[name]


def poster(spec, settings, files):
    def pages():
        words = language.say(settings.looked_up.get("greeting", "Hello"))
        yield Drawing(200, 200, (Text(20, 50, words, 12),))

    return Printout(title=spec.title, summary="A poster", fonts=BUNDLED, page_count=1, pages=pages)


PRINTED = Printed(
    own_parts=(OwnPart("poster", "Poster", f"{__name__}.poster"),),
    own_choices=(OwnChoice("greeting", "Greeting", "which one", look_up=f"{__name__}.look_up"),),
)
GAME = Definition(name="poster", title="Poster game", kind=QUESTIONS, printed=f"{__name__}.PRINTED")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(games, "PACKAGES", [*games.PACKAGES, __name__])


@pytest.fixture
def deck(db):
    questions = [{"question": f"Event{c}?", "answer": f"Thing{c}", "year": 1960 + n} for n, c in enumerate("abcdef")]
    return load_deck({
        "game": "trivia", "slug": "pub", "title": "Pub", "layout": "single", "categories": [{"name": "All"}],
        "questions": [q | {"category": "All"} for q in [*questions, {"question": "Undated?", "answer": "Yes"}]],
        "rings": [{"first_year": 1960, "last_year": 1969}],
    })  # fmt: skip


@pytest.fixture
def printing(cli, tmp_path):
    def run(*flags):
        out = tmp_path / "out.pdf"
        out.unlink(missing_ok=True)
        ran = cli("print_deck", "pub", "-o", out, *flags)
        return ran, " ".join(texts(out.read_bytes())) if out.exists() else None

    return run


def test_each_game_keeps_the_record_of_its_own_box(deck, printing):
    assert "Undated?" in printing("--as", "trivia")[1]
    question = Question.objects.get(text="Eventa?")
    question.text = "Reworded?"
    question.save()
    ran, years = printing("--as", "timeline", "--changed")
    assert "not been printed before" in ran.err and "Eventb?" in years and "Undated?" not in years
    assert printing("--as", "timeline", "--changed")[1] is None
    rings = printing("--changed")[1]
    assert "Reworded?" in rings and "Eventb?" not in rings


def test_only_what_the_other_game_printed_counts_as_used_and_the_board_is_not_fixed(deck, printing):
    printing("--as", "poster")
    assert not LastUse.objects.exists()
    printing("--as", "timeline")
    assert set(LastUse.objects.values_list("pk", flat=True)) == {q.uuid for q in Question.objects.exclude(year=None)}
    assert not find_deck("pub").prints.as_game().exists()


def test_a_game_or_flag_that_does_not_go_with_the_deck_is_refused(deck, printing):
    for flags, words in {
        ("--as", "chess"): "no game “chess”",
        ("--as", "fonz"): "Print it as trivia",
        ("--as", "timeline", "--part", "board"): "no part “board”",
        ("--greeting", "formal"): "goes with --as poster",
    }.items():
        ran, file = printing(*flags)
        assert (ran.status, file) == (2, None) and words in ran.err


def test_a_games_own_choice_is_kept_with_the_print_so_that_it_is_made_again_the_same(deck, printing, monkeypatch):
    assert printing("--as", "poster", "--greeting", "formal")[1] == "Welcome"
    monkeypatch.setitem(GREETINGS, "formal", "Goodbye")
    run = PrintRun.objects.get()
    default_storage.delete(run.file)
    remake_job({"run": str(run.id)}, None, no_progress)
    with default_storage.open(PrintRun.objects.get().file) as file:
        assert texts(file.read()) == ["Welcome"]


def test_the_page_prints_as_the_chosen_game(deck, fonz, editor, client_of):
    client, url = client_of(editor), reverse("studio:print", args=["pub"])
    assert 'href="?as=timeline"' in client.get(url).text
    assert "Print it as" not in client.get(reverse("studio:print", args=["fonz"])).text
    assert "6 cards on" in client.get(f"{url}preview/", {"as": "timeline"}).text
    assert "no game “chess”" in client.get(url, {"as": "chess"}, follow=True).text
    client.post(url, {"as": "poster", "greeting": "formal"})
    run = PrintRun.objects.get()
    assert (run.filename, run.other_game) == ("pub-poster-poster.pdf", "Poster game")
    assert run.settings["looked_up"] == {"greeting": "Welcome"}


def test_pages_that_are_drawn_later_are_in_the_decks_language(monkeypatch):
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return message.upper()

    english = gettext.NullTranslations()
    monkeypatch.setattr(language, "_catalogue_of", lambda code: Shouting() if code == "de" else english)
    printout = prepare(PRINTED, replace(quiz("Why?"), look=Look(language="de")), PrintSettings(part="poster"))
    assert (printout.first_pages()[0][1].shapes[0].text, printout.summary) == ("HELLO", "A poster")

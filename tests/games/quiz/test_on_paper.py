"""The answer sheets and the host's script, read back from their PDFs."""

import re

import pytest

from cards.engine.look import THEMES, Look
from cards.games.quiz.printed.extras import boxes_for
from cards.games.quiz.rules.plan import Plan, Round
from tests.printing.proofs import MM, picture, printed, printout, quiz, read
from tests.pseudo_language import pseudo_language, unmarked  # noqa: F401

FILES = {"asked.png": picture("red"), "told.png": picture("blue", (300, 600))}


def settings(part, *rounds, tie_break="", **more):
    plan = Plan(tuple(Round(title, tuple(f"q{n}" for n in ids)) for title, ids in rounds), tie_break, "Omas Abend")
    return {"game": "quiz", "part": part, "looked_up": {"quiz": plan.to_json()}} | more


def printout_of(deck, part, *rounds, **more):
    return printout(deck, FILES, **settings(part, *rounds, **more))


def pages_of(deck, part, *rounds, **more):
    pages = read(printed(deck, FILES, **settings(part, *rounds, **more)))
    for page in pages:
        assert all(word.box[0] > 5 * MM and word.box[2] < page.width - 5 * MM for word in page.words)
        assert all(word.box[1] > 5 * MM and word.box[3] < page.height - 5 * MM for word in page.words)
    return pages


def test_the_script_has_all_that_a_host_says_in_the_order_of_the_plan():
    told = {"answer": "Łódź", "accepted": ("Lodz",), "year": 1994, "story": "Es schneite.", "contributor": "Jürgen"}
    deck = quiz(
        {"text": "Wo war <b>AT&T</b>?", "source": "Atlas", "licence": "CC BY 4.0"} | told,
        {"text": "Welche?", "answer": "Mars", "options": ("Erde", "Mars")},
        {"text": "Wer siegte?", "year": 1954},
        "Ungefragt",
    )
    text = " ".join(page.text for page in pages_of(deck, "list", ("Sterne", [1]), ("Städte", [0]), tie_break="q2"))
    assert (
        "Sterne Round 1 of 2 1 Welche? A) Erde B) Mars B) Mars Städte Round 2 of 2 1 Wo war <b>AT&T</b>? Łódź" in text
    )
    assert re.search(r"Lodz Year: 1994 Es schneite\. —\sJürgen Tie-break .* Wer siegte\? A3 .* 1954 Scores", text)
    assert "Atlas · CC BY 4.0" in text
    assert "Ungefragt" not in text


def test_the_choices_that_a_screen_offers_are_on_paper_too():
    deck = quiz({"text": "Welche?", "answer": "Köln", "wrong": ("Ulm", "Kiel"), "picture": "asked.png"})
    for part in ("sheets", "list"):
        assert "Kiel • Köln • Ulm" in pages_of(deck, part, ("Bilder", [0]))[0].text


def test_the_sheets_have_a_line_for_each_question_and_the_pictures_but_no_answer():
    secret = {"answer": "Geheim", "story": "Geheim", "year": 1961, "answer_picture": "told.png"}
    photos = [{"text": f"Wer{n}?", "picture": "asked.png"} | secret for n in range(4)]
    deck = quiz(*photos, *[{"text": "Vorgelesen"} | secret] * 2)
    [page] = pages_of(deck, "sheets", ("Bilder", [0, 1, 2]), ("Bunt", [4, 3, 5]))
    assert "Team Score / 3 Wer0? 1 Wer1? 2 Wer2? 3 Bunt" in page.text
    assert "Team Score / 3 1 2 3 Quiz · Omas Abend" in page.text
    assert not re.search("Geheim|1961|Vorgelesen", page.text)
    assert [image["srcsize"][0] == image["srcsize"][1] for image in page.page.images] == [True] * 4


def test_a_long_round_and_a_long_question_go_on_over_the_page():
    words = [f"w{n}" for n in range(400)]
    deck = quiz(" ".join(words), "x" * 90, *(f"Q{n}" for n in range(48)))
    rounds = ("Lang " * 12, range(50))
    script = " ".join(page.text for page in pages_of(deck, "list", rounds, large_print=True))
    assert re.findall(r"\bw\d+", script) == words
    sheets = pages_of(deck, "sheets", rounds, paper="letter")
    assert ["Team" in page.text for page in sheets] == [True] * 3
    numbers = [word.text for page in sheets for word in page.words if word.x < 20 * MM and word.text.isdecimal()]
    assert numbers == [str(n) for n in range(1, 51)]


def test_a_question_that_no_font_can_set_is_named_and_keeps_its_number():
    made = printout_of(deck := quiz("Was ist 𒀀?", "Danach"), "list", ("Eins", [0, 1]))
    assert [(problem.code, problem.item) for problem in made.errors(False)] == [("missing_characters", "q0")]
    assert made.errors(skip_unprintable=True) == []
    assert printout_of(deck, "sheets", ("𒀀", [1])).errors(skip_unprintable=True)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_room_for_the_longest_title(theme):
    for part in ("sheets", "list"):
        assert printout_of(quiz("Wer?"), part, ("Großmutters Küche " * 3 + "früher", [0]), theme=theme).problems == []


@pytest.mark.parametrize("part", ["sheets", "list"])
def test_the_paper_speaks_the_language_of_the_deck(part, pseudo_language):  # noqa: F811
    asked = {"text": "Wer?", "answer": "Er", "year": 1961, "accepted": ("Sie",), "wrong": ("Es",)}
    deck = quiz(asked, asked | {"year": 1954}, look=Look(language=pseudo_language))
    [page] = pages_of(deck, part, ("Eins", [0]), tie_break="q1")
    assert unmarked(page.text, "Wer?", "Er", "Sie", "Es", "Eins", "Quiz", "Omas Abend") == []


@pytest.mark.parametrize(("extras", "jokers", "years"), [("", 0, 0), ("joker", 2, 0), ("years", 0, 2), ("both", 2, 2)])
def test_the_sheets_have_boxes_for_the_joker_and_for_each_year_that_a_screen_would_ask(extras, jokers, years):
    dated, told = {"text": "Wer?", "year": 1961}, {"text": "Wer siegte 1954?", "year": 1954}
    deck = quiz(dated, told, {"text": "Was?", "year": None}, dated | {"picture": "asked.png"})
    chosen = settings("sheets", ("Bunt", [0, 1, 2]), ("Bilder", [3]))
    chosen["looked_up"]["extras"] = boxes_for(None, deck, extras)
    [page] = read(printed(deck, FILES, **chosen))
    assert (page.text.count("Joker"), page.text.count("Year")) == (jokers, years)
    assert ("/ 4" in page.text, "1961" in page.text) == (bool(years), False)

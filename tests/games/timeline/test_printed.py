import io
import json
import re
import zipfile
from dataclasses import replace
from itertools import pairwise

import pytest

from cards.engine.look import THEMES, Look
from cards.games.timeline import GAME
from cards.games.timeline.printed.how_to_play import how_to_play
from cards.games.timeline.printed.pack import numbered
from cards.games.timeline.rules.options import MISTAKES, TimelineOptions
from cards.printing.box import box_after
from cards.printing.faces.deck import Faces
from cards.printing.parts.prepare import prepare
from cards.printing.parts.rest_of_box import RestOfBox
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Group, Picture, Text
from cards.refusal import Refusal
from tests.printing.proofs import MM, picture, quiz, read, texts

FILES = {"face.png": picture("red"), "reveal.png": picture("blue")}


def dated(count=6, *more, **settings):
    """Question n is of the year 1960 + n."""
    return quiz(*({"text": f"Q{n}", "year": 1960 + n} for n in range(1, count + 1)), *more, **settings)


def made(spec, box=None, **settings):
    return prepare(GAME.printed, spec, PrintSettings(**settings), FILES.__getitem__, box)


def file_of(spec, **settings):
    out = io.BytesIO()
    made(spec, **settings).write(out)
    return out.getvalue()


def shown(shapes):
    """The lines of text and the pictures' names."""
    found = []
    for shape in shapes:
        if isinstance(shape, Group):
            found += shown(shape.shapes)
        elif isinstance(shape, Text | Picture):
            found.append(shape.text if isinstance(shape, Text) else shape.asset)
    return found


def last_card(question, look=None, **settings):
    faces = Faces(GAME.printed.pack(dated(5, question, look=look)), PrintSettings(**settings), FILES.__getitem__)
    return faces.lay_out(next(card for card in faces.pack.cards() if card.items[0].id == "q5"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_front_shows_the_event_and_all_that_could_date_it_is_on_the_back(theme):
    question = {
        "text": "Who is x<y?", "answer": "Łódź", "year": 1974, "picture": "face.png", "answer_picture": "reveal.png",
        "story": "Back in 74.", "contributor": "Jördis", "topic": "The seventies",
    }  # fmt: skip
    laid = last_card(question, Look(theme=theme))
    (card,) = laid.pieces
    assert set(shown(card.front.shapes)) == {"Quiz", "Before", "After", "face.png", "Who is x<y?", "Łódź"}
    assert {"1974", "reveal.png", "Łódź", "Back in 74.", f"#{card.label}"} <= set(shown(card.back.shapes))
    assert laid.problems == []


def test_an_answer_that_is_the_year_is_left_off_and_a_question_that_tells_it_gets_no_card():
    more = {"text": "Wall?", "answer": "1989", "year": 1989}, {"text": "Windows 95", "year": 1995}, "Undated"
    fronts, backs = texts(file_of(dated(5, *more)))
    assert "Wall?" in fronts and "1989" not in fronts and "1989" in backs
    assert "Windows" not in fronts and "Undated" not in fronts


@pytest.mark.parametrize(
    ("layout", "sideways"),
    [
        ({}, True),
        ({"duplex": "short", "paper": "letter", "bleed": 3.175}, False),
        ({"orientation": "landscape"}, False),
        ({"duplex": "manual", "size": "avery-5371"}, True),
    ],
)
def test_each_year_is_behind_its_own_event(layout, sideways):
    front, back = read(file_of(dated(), **layout))
    for n in range(1, 7):
        year, event = back[str(1960 + n)], front[f"Q{n}"]
        x, y = (back.width - year.x, year.y) if sideways else (year.x, back.height - year.y)
        up = (-year.up[0], year.up[1]) if sideways else (year.up[0], -year.up[1])
        below = (x - event.x) * up[0] + (y - event.y) * up[1]
        assert up == event.up and 0 < below < 120 and abs((x - event.x) * up[1] + (y - event.y) * up[0]) < 1
        assert year.size > 1.8 * event.size


def test_a_firm_gets_a_back_for_each_front_and_a_tabletop_hides_the_years():
    names = zipfile.ZipFile(io.BytesIO(file_of(dated(5), part="all", format="mpc", size="mini"))).namelist()
    numbers = [card.number for card in GAME.printed.pack(dated(5)).cards()]
    assert names == [*(f"{side}/{n}.png" for n in numbers for side in ("fronts", "backs")), "kit.pdf"]
    saved = zipfile.ZipFile(io.BytesIO(file_of(dated(5), format="tts", size="mini"))).read("quiz.json")
    (deck,) = json.loads(saved)["ObjectStates"]
    assert deck["CustomDeck"]["1"]["UniqueBack"] and not deck["CustomDeck"]["1"]["BackIsHidden"]


def test_a_deck_written_in_order_of_years_is_not_printed_or_numbered_so():
    years = [card.items[0].year for card in GAME.printed.pack(dated(60)).cards()]
    rises = sum(earlier < later for earlier, later in pairwise(years))
    assert sorted(years) == list(range(1961, 2021)) and 20 < rises < 40


def test_every_card_has_a_number_of_its_own():
    one = dated().questions[0]
    assert len(numbered([replace(one, id=str(n)) for n in range(3000)])) == 3000


def test_a_new_question_and_a_mended_year_reprint_only_their_own_cards():
    deck = dated(20)
    box = box_after([made(deck).box_change])
    first, second, *rest = deck.questions
    edited = deck.with_items([replace(first, id="new", text="New"), first, replace(second, year=1900), *rest])
    fronts, _ = texts(file_of(edited, box=box, changed=True))
    assert sorted(re.findall(r"Q\d+|New", fronts)) == ["New", "Q2"]


@pytest.mark.parametrize(
    ("fields", "code", "level"),
    [
        ({"text": "word " * 400}, "too_long", "error"),
        ({"answer": "\U00013000"}, "missing_characters", "error"),
        ({"story": "word " * 400}, "left_off", "warning"),
    ],
)
def test_what_cannot_go_on_a_card_is_named(fields, code, level):
    laid = last_card({"text": "Moon", "year": 1969} | fields)
    assert [(problem.code, problem.level, problem.item) for problem in laid.problems] == [(code, level, "q5")]
    assert len(laid.pieces) == (level == "warning")


@pytest.mark.parametrize("part", ["cards", "kit", "all"])
def test_a_deck_that_does_not_suit_the_game_is_refused(part):
    with pytest.raises(Refusal) as refused:
        made(dated(4), part=part)
    assert refused.value.code == "too_few_years"


def test_the_whole_game_has_the_rules_and_tokens_that_the_engine_plays_by():
    game, _ = GAME.rulebook.start(dated(20), TimelineOptions(seats=2), 1)
    game.phase = "bet"
    goal, (fewest, most) = game.rules.goal, GAME.seats
    opening, rules, tokens, box, fronts, backs = texts(file_of(dated(), part="all"))
    for words in (
        f"{fewest} to {most} sides",
        f"{goal} cards",
        f"{game.time_limit(0)} seconds",
        f"{MISTAKES} mistakes",
    ):
        assert words in rules
    # A line that is one card short of the goal has as many gaps as the goal.
    assert [tokens.split().count(str(gap)) for gap in range(1, goal + 2)] == [most] * goal + [0]
    assert "5-6 6 cards" in opening and "Before or After" in box and "Q1" in fronts and "1961" in backs


def test_a_screen_gets_the_rooms_goal_and_no_talk_of_tokens():
    told = " ".join(rule.text for part in how_to_play(dated(), 7) if not part.paper_only for rule in part.rules)
    assert "7 cards" in told and "token" not in told


def test_the_box_has_room_for_the_tokens_beside_the_cards():
    settings = PrintSettings(part="kit")
    (boxes,) = RestOfBox(GAME.printed, dated(), settings, FILES.__getitem__).boxes(40)
    (net,) = boxes.pieces
    depth = (net.height - settings.card.height - 28 * MM) / 2
    layers_of_tokens = 100 / 12
    assert depth > (40 + layers_of_tokens) * settings.thickness * MM + 2 * MM

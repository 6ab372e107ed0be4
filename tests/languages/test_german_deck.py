"""A German file is imported, printed whole and played to the end, and nobody meets a word of English.

Every word has to come from the German catalogue or from the deck, so English that was never marked is found too.
"""

import re
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from django.test import Client

from cards.kinds.questions.services.collecting.link import make_link
from cards.language import DOMAIN, LOCALE
from cards.models.decks import Deck
from cards.models.trivia import TriviaDeck
from cards.services.decks.freeze_deck import freeze_deck
from tests.collect.guests import Relative, phone_photo
from tests.languages.evening import NAMES, Evening, Words
from tests.play.guests import seeded
from tests.printing.proofs import printed
from tools.messages import read

FILE = Path(__file__).with_name("omas_quiz.csv")
IN_ANY_LANGUAGE = "Card Studio mm http testserver play"
ONLY_ENGLISH = {"the", "and", "of", "to", "you", "your", "is", "with", "for", "this", "that", "cards", "game", "throw"}


def words_in(text):
    """But for those that are cut short."""
    return {word.casefold() for word in re.findall(r"[^\W\d_]{2,}\b(?!…)", text)}


@cache
def german_words():
    entries = (entry for entry in read(LOCALE / "de" / "LC_MESSAGES" / f"{DOMAIN}.po") if entry.id)
    forms = (form for entry in entries for form in (entry.string if entry.pluralizable else [entry.string]))
    return words_in(re.sub(r"\{\w+\}", " ", " ".join(forms)))


def not_german(texts, *own):
    """Each such word, with what stands round it."""
    known = german_words() | words_in(" ".join([FILE.read_text("utf-8"), IN_ANY_LANGUAGE, *NAMES, *own]))
    text = " ".join(texts).casefold()
    return {word: re.search(rf".{{0,30}}(?<![a-z]){word}\b.{{0,30}}", text)[0] for word in words_in(text) - known}


@pytest.fixture
def deck(cli):
    assert cli("import_cards", FILE, "--deck", "oma").status == 0
    Deck.objects.update(open_for_play=True)
    return TriviaDeck.objects.get()


def test_english_would_be_found_in_a_text_or_an_attribute():
    assert german_words() & ONLY_ENGLISH == set()
    page = '<p class="big" title="Roll Again">Du bist dran</p><a aria-label="Close" data-late="Too slow">Noch mal</a>'
    assert sorted(not_german([Words(page).text])) == ["again", "close", "roll", "slow", "too"]


def test_all_that_is_printed_is_german(deck):
    spec = freeze_deck(deck)
    for game, part, expected in [
        ("trivia", "all", "Freisprung"),
        ("trivia", "list", "44 v. Chr."),
        ("timeline", "all", "Wettchips"),
        ("quiz", "sheets", "Runde 1"),
        ("quiz", "list", "Stichfrage"),
    ]:
        pdf = printed(spec, game=game, part=part)
        document = pypdfium2.PdfDocument(pdf)
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())
        assert b"/Lang (de)" in pdf and expected.casefold() in text.casefold()
        assert not_german([text, document.get_metadata_value("Title")]) == {}, (game, part)


def knowing_most_answers(typed):
    """Adds to `typed` what is typed, slips and all."""
    luck = seeded()

    def choose(guest):
        moves = guest.page.moves
        if "answer" in moves:
            answer = guest.game.in_hand.answer
            typed.append(luck.choice([answer, answer, f"{answer}s", "weiß nicht"]))
            return guest.move("answer", said=typed[-1], year="1970")
        return guest.move(luck.choice([move for move in moves if move not in ("wrong", "pass")] or moves))

    return choose


@pytest.mark.parametrize(
    ("game", "chosen", "expected"),
    [
        ("trivia", {"answering": "typed", "answer_along": "on"}, "springt in die Mitte!"),
        ("quiz", {"jokers": "on", "nearest_year": "on"}, "Runde 1 beginnt"),
        ("timeline", {}, "Karten in der Reihe"),
    ],
)
def test_a_whole_game_is_german_on_every_screen(deck, game, chosen, expected):
    typed = []
    evening = Evening("oma", game, **chosen).spend(knowing_most_answers(typed))
    texts = evening.texts()
    for words in (expected, "Das darf nur die Spielleitung.", "So wird gespielt", "Revanche", "Schritt 1 von"):
        assert any(words in text for text in texts), words
    assert not_german([text.replace(evening.host.code, "") for text in texts], *typed) == {}


def test_the_contribution_page_is_german(deck):
    guest = Relative(make_link(deck, "Nicht verraten!"), NAMES[0])
    question = {"text": "Wie hieß Omas Dackel?", "answer": "Waldi"}
    sent = guest.send(**question, photo=phone_photo())
    refused = [
        guest.try_to_send(contributor="", text="Wer " * 500, answer="", year="87", row="0"),
        guest.try_to_send(**question, photo=b"kein Foto"),
        Client(enforce_csrf_checks=True).post(guest.home, question),
    ]
    pages = [guest.client.get(guest.home), guest.client.get(f"{sent}?sent"), *refused]
    assert all('<html lang="de">' in page.text for page in pages)
    assert not_german(Words(page.text).text for page in pages) == {}

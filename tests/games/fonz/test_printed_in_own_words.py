"""A re-themed game on paper: its own words and art throughout, and reprints of just what a term changes."""

from dataclasses import replace

import pytest

from cards.engine.look import Look
from cards.games.fonz.printed.pack import FonzPack
from cards.games.fonz.rules.terms import TERMS as TABLE
from cards.printing.faces.deck import Faces
from cards.printing.shapes import Group
from cards.terms import MAX_TERM
from tests.games.fonz.star_cadets import OF_THE_DINER, TERMS, own_texts, star_cadets
from tests.printing.proofs import diner, printed, printout, seen, texts
from tests.pseudo_language import pseudo, pseudo_language, unmarked  # noqa: F401

DINER_ICONS = {"cruisin", "sumthin", "record", "shades", "nerd", "white", "music", "drag"}


def all_printed(spec):
    return " ".join(page for part in ("all", "kit", "list") for page in texts(printed(spec, part=part)))


def icons_in(shapes):
    groups = [shape for shape in shapes if isinstance(shape, Group)]
    own = {group.key.removeprefix("icon-").rpartition("-")[0] for group in groups if group.key.startswith("icon-")}
    return own.union(*(icons_in(group.shapes) for group in groups))


def icons_of(spec):
    parts = (printout(spec, part=part, one_page=part == "board") for part in ("cards", "board", "kit", "list"))
    with spec.speaking():
        return set().union(*(icons_in(page.shapes) for part in parts for page in part.pages()))


def fingerprints(spec):
    pack = FonzPack(spec)
    return pack.contents(pack.cards())


def test_no_word_of_the_diner_is_printed():
    text = all_printed(star_cadets())
    assert OF_THE_DINER.findall(text) == []
    for words in ("First to 16 merits wins", "KEEP: DEFLECTOR", "4 cr PAY", "MERITS", "Rocket races", "Star chart"):
        assert words in text


@pytest.mark.parametrize("look", [{}, {"theme": "diner", "terms": {}}])
def test_all_of_it_is_translated_and_longer_words_fit(pseudo_language, look):  # noqa: F811
    spec = star_cadets(language=pseudo_language, **look)
    parts = (printed(spec, part=part, one_page=part == "board") for part in ("cards", "board", "kit", "list"))
    text = " ".join(page for pdf in parts for page in texts(pdf))
    assert unmarked(text, *own_texts(spec)) == []
    assert text.count(pseudo("Visitors throw the die")) == text.count("päässéés:") == 4


def test_the_whole_game_in_one_file_is_translated(pseudo_language):  # noqa: F811
    spec = star_cadets(language=pseudo_language)
    left = unmarked(" ".join(texts(printed(spec, part="all"))), *own_texts(spec))
    # The board's leaves cut through the words of its table.
    assert [part for part in left if not any(part in row.text for row in spec.party)] == []


def test_the_longest_terms_fit():
    long = "Grand Order of the Outer Moons of Saturn"[:MAX_TERM]
    spec = star_cadets(terms={term.key: long for term in TABLE if term.key != "sign"})
    assert [printout(spec, part=part).errors(skip_unprintable=False) for part in ("cards", "board", "kit")] == [[]] * 3


def test_another_theme_shows_no_art_of_the_diner_but_an_old_deck_keeps_it():
    old = replace(star_cadets(), look=Look("party"))
    assert icons_of(old) >= DINER_ICONS
    assert not icons_of(replace(old, look=Look("party", art_follows_theme=True))) & DINER_ICONS


def test_the_diner_shows_a_piles_own_icon_on_its_back():
    plain, own = (diner(look=Look("diner", terms=terms)) for terms in ({}, {"cruisin_icon": "rocket"}))
    assert seen(printed(plain), page=1).tobytes() != seen(printed(own), page=1).tobytes()


@pytest.mark.parametrize(
    ("key", "word"),
    [
        ("garage", "Dock"),
        ("nerd", "Comet"),
        ("nerd_icon", "bomb"),
        ("points_many", "honours"),
        ("points_icon", "crown"),
        ("sign", "£5"),
        ("date", "voyage"),
        ("sumthin", "Quest"),
        ("cruisin_icon", "plane"),
    ],
)
def test_a_term_reprints_just_the_cards_that_it_changes(key, word):
    def sides(spec):
        with spec.speaking():
            faces = Faces(FonzPack(spec))
            return {int(card.label): (card.front, card.back) for card in faces.cards()}

    before, after = star_cadets(), star_cadets(terms=TERMS | {key: word})
    assert differing(fingerprints(before), fingerprints(after)) == differing(sides(before), sides(after))


def differing(before, after):
    return [number for number in before if before[number] != after[number]]

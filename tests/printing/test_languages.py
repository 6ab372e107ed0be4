"""All that players hold follows the deck's language and terms, and longer words still fit."""

import io
from dataclasses import replace

import pypdfium2
import pytest

from cards import games
from cards.engine.look import THEMES, Look
from cards.games.trivia.printed.how_to_play import how_to_play
from cards.games.trivia.rules.spec import Ring, TriviaRules, standard_spaces
from cards.printing.problems import CREDITS
from cards.printing.shapes import HEADLINES, Group, Text
from cards.printing.typeset.fonts import BUNDLED
from tests.printing.proofs import MM, picture, printed, printout, quiz, texts
from tests.pseudo_language import PSEUDO, pseudo, pseudo_language, unmarked  # noqa: F401

pytestmark = pytest.mark.usefixtures("pseudo_language")

OWN = "Quiz Topic Letter"
TERMS = {"jump": "Warp", "jump_icon": "bolt", "free_jump": "Wormhole", "roll_again": "Orbit"}


def deck(theme="plain", language=PSEUDO, categories=5, layout="rows", terms=(), **look):
    """Its first card has other accepted answers, its second a year BC, and its third no word of ours."""
    questions = [{"text": f"Q{n}", "year": 1900 + n} for n in range(max(categories * 3, 15))]
    questions[0] |= {"accepted": ("B1",), "story": "S1", "licence": "CC BY"}
    questions[7]["year"] = -44
    rules = TriviaRules(fair_year_call=True)
    look = Look(theme, language=language, terms=terms, dedication="XXX", **look)
    spec = quiz(*questions, layout=layout, categories=categories, look=look, rules=rules)
    return replace(spec, rings=(Ring(-50, -1, standard_spaces(categories)), *spec.rings))


def lines_on(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from lines_on(shape.shapes)
        elif isinstance(shape, Text):
            yield shape


@pytest.mark.parametrize(
    ("shape", "chosen"),
    [
        ({}, {"part": "all"}),
        ({"categories": 3, "layout": "mixed"}, {"part": "all", "duplex": "manual", "paper": "letter"}),
        ({"categories": 1, "layout": "single"}, {"part": "kit", "size": "150x200"}),
        ({}, {"part": "board"}),
        ({}, {"part": "board", "one_page": True}),
        ({}, {"part": "list"}),
        ({}, {"part": "all", "game": "timeline", "duplex": "fold"}),
        ({}, {"part": "list", "game": "quiz"}),
        ({}, {"part": "sheets", "game": "quiz"}),
    ],
)
def test_no_english_is_printed_and_no_message_is_cut_or_runs_off_its_page(shape, chosen):
    pdf = printed(deck(**shape), **chosen)
    assert b"/Lang (zz)" in pdf
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage().get_text_range()
        assert unmarked(text, OWN) == []
        assert text.count("[") == text.count("]")
    made = printout(deck(**shape), **chosen)
    with made.speaking():
        for page in made.pages():
            for line in (shape for shape in page.shapes if isinstance(shape, Text) and shape.anchor == "start"):
                assert line.x + BUNDLED.width(line.text, line.size, line.style) < page.width - 5 * MM
                assert line.y < page.height - 12 * MM


@pytest.mark.parametrize("theme", THEMES)
def test_longer_words_fit_in_every_theme_and_every_sheet_keeps_its_name(theme):
    made = printout(deck(theme), part="all")
    assert made.problems == []
    with made.speaking():
        feet = [[line.text for line in lines_on(page.shapes[-1:])] for page in made.pages()]
    assert all(len(foot) == 2 for foot in feet[:-2])


def test_the_studios_notes_stay_english():
    for settings in ({}, {"game": "timeline"}):
        ours, english = (printout(deck(language=code), part="all", **settings) for code in (PSEUDO, "en"))
        assert (ours.notes, ours.summary) == (english.notes, english.summary)


def test_a_decks_terms_and_icons_replace_the_standard_ones():
    spec = deck(language="en", terms=TERMS)
    text = " ".join(texts(printed(spec, part="all")))
    assert all(word in text for word in ("WARP", "ORBIT", "Wormhole", "you wait on the Warp."))
    assert not [word for word in ("Jump.", "Jump ", "JUMP", "Roll Again", "ROLL AGAIN") if word in text]
    with spec.speaking():
        assert {rule.lead: rule.icon for part in how_to_play(spec) for rule in part.rules}["Warp."] == "bolt"


def changed(game, before, after):
    old, new = (pack.contents(pack.cards()) for pack in map(games.named(game).printed.pack, (before, after)))
    return {number for number in new if new[number] != old[number]}, set(new)


def test_only_the_cards_whose_words_change_are_reprinted():
    english = deck(language="en")
    assert changed("trivia", english, deck()) == ({1, 2, CREDITS}, {1, 2, 3, CREDITS})
    assert changed("trivia", english, deck(language="en", terms=TERMS, art_follows_theme=True))[0] == set()
    assert changed("trivia", english, deck(language="xx"))[0] == set()
    reprinted, every = changed("timeline", english, deck())
    assert reprinted == every


@pytest.mark.parametrize("style", sorted(HEADLINES))
def test_headline_fonts_set_german_spanish_and_french(style):
    for text in ("Größe", "¿Año?", "¡Él ganó!", "«\u202fCœur\u00a0»\u202f!", "ÄÖÜ ÉÈÀÇŒÑ „“’"):
        assert (BUNDLED.missing(text, style), BUNDLED.headline(text, style)) == ([], style)


def test_a_game_without_a_lid_has_the_gifts_photo_and_dedication_on_a_card():
    spec, files = deck(language="en", lid_picture="green"), {"green": picture("#00ff00", (1200, 900))}
    pdf = printed(spec, files, part="all", game="timeline")
    (page,) = (number for number, text in enumerate(texts(pdf)) if "Dedication card" in text)
    assert "XXX" in texts(pdf)[page]
    seen = pypdfium2.PdfDocument(io.BytesIO(pdf))[page].render(0.3).to_pil().convert("RGB")
    assert any(red < 5 and green > 250 for _, (red, green, _) in seen.getcolors(1 << 20))
    wordless = replace(spec, look=replace(spec.look, dedication=""))
    assert "Dedication card" in texts(printed(wordless, files, part="all", game="timeline"))[page]

"""The Fonz game re-themed for space is played to the end. `test_printed_in_own_words.py` prints it whole."""

from dataclasses import asdict

from cards.games.fonz.rules.effects import table_to_json
from cards.services.decks.deck_document import load_deck
from tests.games.fonz.star_cadets import OF_THE_DINER, TERMS, star_cadets
from tests.languages.evening import Evening


def stored(spec):
    cards = [card.to_json() for card in spec.cards]
    return load_deck(
        {
            "format": 1,
            "game": "fonz",
            "slug": spec.slug,
            "title": spec.title,
            "open_for_play": True,
            "look": {"theme": spec.look.theme, "terms": TERMS},
            "spaces": [asdict(space) for space in spec.spaces],
            "party": table_to_json(spec.party),
            "cards": [{name: card[name] for name in card.keys() - {"id", "number"}} for card in cards],
        }
    )


def test_no_screen_of_a_whole_game_has_a_word_of_the_diner(db):
    evening = Evening(stored(star_cadets()).slug, "fonz", length="6").spend()
    text = " ".join(evening.texts())
    assert sorted(set(OF_THE_DINER.findall(text))) == []
    for words in ("Be the first to have 6 merits", "launch lane", "won the game!", "Rocket races won", "Step 1 of"):
        assert words in text

"""A card's own icon: in files, on its form, in snapshots and on paper."""

from dataclasses import replace

import pytest

from cards.games.fonz.printed.pack import FonzPack
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.screen.stage import FaceUp
from cards.printing.art.icons import is_icon
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.decks.starter_decks import starter_document
from tests.exchange.files import items
from tests.printing.proofs import diner, printed, seen
from tests.review.bank import address, fresh, save, small_fonz_deck, words

PLAIN = diner({"kind": "date", "title": "Gig"}, {"kind": "date", "title": "Hop"})
WITH_GUITAR = replace(PLAIN, cards=(replace(PLAIN.cards[0], icon="guitar"), PLAIN.cards[1]))


@pytest.mark.parametrize(
    ("typed", "stored"), [("guitar", "guitar"), ("Gas Pump", "gas-pump"), ("Hund", "dog"), ("", "")]
)
def test_a_file_names_an_icon_or_gives_a_word_for_it(typed, stored):
    (item,) = items(f"title;kind;icon\nGig;date;{typed}")
    assert (item.values["icon"], item.warnings) == (stored, [])


@pytest.mark.parametrize(("typed", "advice"), [("guitarr", "Did you mean “guitar”?"), ("qqq.png", "card's page.")])
def test_an_unknown_icon_is_left_out_with_a_warning(typed, advice):
    (item,) = items(f"title;kind;icon\nGig;date;{typed}")
    (warning,) = item.warnings
    assert not item.fault and "icon" not in item.values
    assert warning.startswith(f"There is no icon called “{typed}”") and warning.endswith(advice)


def test_a_snapshot_holds_an_icon_only_where_there_is_one():
    stored = WITH_GUITAR.to_json()
    assert ["icon" in card for card in stored["cards"]] == [True, False]
    assert FonzSpec.from_json(stored) == WITH_GUITAR


def test_an_icon_shows_in_print_and_in_play_and_reprints_only_its_card():
    before, after = (pack.contents(pack.cards()) for pack in map(FonzPack, (PLAIN, WITH_GUITAR)))
    assert [before[number] == after[number] for number in (1, 2)] == [False, True]
    assert seen(printed(PLAIN)).tobytes() != seen(printed(WITH_GUITAR)).tobytes()
    assert "#guitar" in FaceUp(WITH_GUITAR.cards[0]).mark


def test_each_starter_card_has_an_icon_of_its_own():
    icons = [card["icon"] for card in starter_document("fonz")["cards"]]
    assert all(map(is_icon, icons)) and len(set(icons)) == len(icons)


def test_the_form_finds_an_icon_by_a_word_and_history_tells_of_it(client_of, editor):
    ed, deck = client_of(editor), small_fonz_deck()
    card = deck.cards.get(title="Milkshake")
    assert "No icon was found for “qqq”" in words(save(ed, address(card), icon="qqq"))
    save(ed, address(card), icon="Rakete")
    assert [frozen.icon for frozen in freeze_deck(fresh(deck)).cards] == ["", "rocket"]
    assert "rocket" in words(ed.get(address(card, "history")))

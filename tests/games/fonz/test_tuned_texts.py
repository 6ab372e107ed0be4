from dataclasses import replace

import pytest

from cards.engine.look import Look
from cards.games.fonz.rules.effects import Effect, Outcome
from cards.games.fonz.rules.spec import Card, Space
from cards.games.fonz.simulation.tuning.card_edits import is_quoted, with_amounts
from cards.games.fonz.simulation.tuning.stated_amounts import AmountReader
from tests.games.fonz.planted import small_deck

DECK = small_deck()
CADETS = replace(DECK, look=Look(terms=(("points", "merit"), ("points_many", "merits"), ("sign", "5 Cr"))))
POINTS, MONEY = ("points", 9), ("money", 9)


def instant(text, *effects, title="Card"):
    return Card("x", 1, "instant", title, text, effects=effects)


def edited(card, new, spec=DECK):
    return with_amounts(spec, card, new, AmountReader(spec))


@pytest.mark.parametrize(
    ("text", "size", "restated"),
    [
        ("Gain 9 cool points.", 2, "Gain 2 cool points."),
        ("Nine lives! Gain nine cool points.", 1, "Nine lives! Gain 1 cool point."),
        ("Route 9 is yours: +9 POINTS", 1, "Route 9 is yours: +1 POINT"),
        ("Du bekommst neun Coolness-Punkte.", 1, "Du bekommst 1 Coolness-Punkt."),
        ("Ein Glückstag: neun Bonuspunkte!", 3, "Ein Glückstag: 3 Bonuspunkte!"),
        ("Ganas nueve puntos.", 1, "Ganas 1 punto."),
        ("Gagnez neuf points.", 4, "Gagnez 4 points."),
        ("Zyskujesz 9 oczek.", 5, "Zyskujesz 5 oczek."),
        ("Gain 1 cool point.", 3, "Gain 3 cool points."),
        ("", 3, ""),
        ("Zyskujesz 9 oczek.", 1, None),
        ("Zyskujesz dziewięć oczek.", 5, None),
        ("Du bekommst neun coole Punkte.", 1, None),
        ("Gain a heap of points.", 3, None),
        ("Gain 9 points, and 9 points more when you pass Home.", 3, None),
    ],
)
def test_a_text_follows_its_points_or_the_change_is_not_made(text, size, restated):
    card = edited(instant(text, Effect("points", 9)), {POINTS: size})
    assert (card and (card.text, card.effects)) == (None if restated is None else (restated, (Effect("points", size),)))


@pytest.mark.parametrize(
    ("text", "restated"),
    [
        ("Pay $9.00 and gain 9 points.", "Pay $2.00 and gain 9 points."),
        ("Zahle 9 € für 9 Punkte.", "Zahle 2 € für 9 Punkte."),
        ("Pay nine bucks for nine points.", "Pay 2 bucks for nine points."),
        ("Pay 9 Cr and gain 9 merits.", "Pay 2 Cr and gain 9 merits."),
    ],
)
def test_money_is_told_from_points_by_its_sign_or_word(text, restated):
    card = edited(instant(text, Effect("money", -9), Effect("points", 9)), {MONEY: 2}, CADETS)
    assert (card.text, card.effects) == (restated, (Effect("money", -2), Effect("points", 9)))


def test_a_decks_own_term_takes_its_own_singular_in_the_title_too():
    card = edited(instant("Gain nine merits.", Effect("points", 9), title="9 Merits"), {POINTS: 1}, CADETS)
    assert (card.title, card.text) == ("1 Merit", "Gain 1 merit.")


def test_a_die_tables_row_and_its_card_both_follow_and_the_throws_stay():
    table = Effect("die_table", table=(Outcome(1, 6, "Gain 6 points.", (Effect("points", 6),)),))
    card = edited(instant("Throw the die. 1-6: gain 6 points.", table), {("points", 6): 2})
    assert card.text == "Throw the die. 1-6: gain 2 points."
    assert card.effects[0].table == (Outcome(1, 6, "Gain 2 points.", (Effect("points", 2),)),)


@pytest.mark.parametrize(
    ("text", "restated"),
    [
        ("A night to remember.", "A night to remember."),
        ("Pay $9 for a $20 haircut.", "Pay $3 for a $20 haircut."),
        ("Pay $9 for 2 cool points.", "Pay $3 for 2 cool points."),
        ("Kostet 9.", None),
        ("It costs a fistful of dollars.", None),
    ],
)
def test_a_price_need_not_be_in_the_text_but_must_not_be_left_wrong(text, restated):
    card = edited(Card("x", 1, "date", "Prom", text, 9, 2), {MONEY: 3})
    assert (card and (card.text, card.price)) == (restated and (restated, 3))


def test_a_rule_number_that_a_text_quotes_is_known():
    def quotes(**content):
        return is_quoted(replace(DECK, **content), ("money", 3), AmountReader(DECK))

    assert not quotes(cards=(instant("Collect $3.", Effect("money", 3)),))
    assert quotes(cards=(instant("Go on. Collect $3 if you pass Home.", Effect("move", 3)),))
    assert quotes(spaces=(Space("home", "Zuhause: 3 €"),))

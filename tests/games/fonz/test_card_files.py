import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.games.fonz.files.effect_text import read_effects, write_effects
from cards.games.fonz.rules.effects import PILES, TARGETS, Effect, Outcome, effects_to_json
from cards.text import clean
from tests.exchange.files import items, values

texts = st.text(st.sampled_from('ab "();|.:\n$é1'), max_size=12).map(clean)
targets, piles, counts = st.sampled_from(list(TARGETS)), st.sampled_from(list(PILES)), st.integers(0, 99)


def effect(kinds, **parts):
    return st.builds(Effect, st.sampled_from(kinds.split()), **{"target": targets} | parts)


steps = st.one_of(
    effect("points money move", amount=st.integers(-99, 99).filter(bool)),
    effect("go_to", space=texts.filter(bool) | st.just("the next corner"), travel=st.booleans()),
    effect("draw lose_card", amount=counts, pile=piles),
    effect("take_card", amount=counts, pile=piles, target=st.sampled_from(["opponent", "others"])),
    effect("miss_turn", amount=counts),
    effect("drag"),
)
outcomes = [
    st.builds(Outcome, st.just(a), st.just(b), texts, st.lists(steps, max_size=2).map(tuple))
    for a, b in ((1, 3), (6, 6))
]


@settings(max_examples=100)
@given(st.lists(steps | effect("die_table", table=st.tuples(*outcomes)), max_size=4))
def test_any_effect_reads_back_from_its_words(effects):
    assert read_effects(write_effects(effects)) == effects_to_json(effects)


@pytest.mark.parametrize(
    ("words", "stored"),
    [
        ("Gain 2 cool points. Pay $1.", [{"kind": "points", "amount": 2}, {"kind": "money", "amount": -1}]),
        ("+1 point; collect three dollars", [{"kind": "points", "amount": 1}, {"kind": "money", "amount": 3}]),
        ("Everybody else misses their next turn", [{"kind": "miss_turn", "target": "others"}]),
        ("go back 2 spaces", [{"kind": "move", "amount": -2}]),
        ("Drive forward to your Home", [{"kind": "go_to", "space": "Home", "travel": True}]),
        ("steal a card from an opponent", [{"kind": "take_card", "target": "opponent"}]),
        ("nothing", []),
    ],
)
def test_an_effect_is_understood_as_a_person_types_it(words, stored):
    assert read_effects(words) == stored


def test_the_columns_tell_that_a_table_holds_fonz_cards():
    text = (
        "Title;Type;Text;Cost;Cool points;Effect\nDance;Date;Go dancing.;$2;3;\nComb;Cruisin';Comb it.;;;gain 1 point\n"
    )
    assert values(text) == [
        {"title": "Dance", "text": "Go dancing.", "kind": "date", "price": 2, "points": 3},
        {"title": "Comb", "text": "Comb it.", "kind": "instant", "effect": [{"kind": "points", "amount": 1}]},
    ]


def test_cards_in_the_shape_of_the_starter_deck_are_read():
    text = "- kind: instant\n  title: Comb\n  effects:\n"
    text += "    - {kind: go_to, space: home, travel: true}\n    - {kind: money, amount: -2}\n"
    assert values(text)[0]["effect"] == [
        {"kind": "go_to", "space": "home", "travel": True},
        {"kind": "money", "amount": -2},
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Comb;instant;;be cool", "The effect “be cool” is not understood."),
        ("Comb;instant;;gain 500 points", "An amount is a whole number from -99 to 99."),
        ("Comb;joker;;", "“joker” is no kind of card."),
        ("Comb;date;1.5;", "The price must be a whole number"),
        (";date;1;", "The row has neither a title nor a text."),
    ],
)
def test_a_card_that_is_not_understood_is_rejected_with_the_cause(row, cause):
    assert items(f"title;kind;price;effect\n{row}")[0].fault.startswith(cause)

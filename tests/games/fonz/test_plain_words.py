"""Reading what a card does from its text."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from cards.games.fonz.checks.promises import disagreements
from cards.games.fonz.files.effect_text import read_effects, write_effects
from cards.games.fonz.reading.card_text import CardReader
from cards.games.fonz.rules.effect_words import effect_words
from cards.games.fonz.rules.effects import KINDS, Effect, Outcome, effects_from_json
from cards.games.fonz.rules.spec import CARD_KINDS, Card, FonzSpec, Space
from tests.games.fonz.test_own_words import SPACE

BOARD = yaml.safe_load((Path(__file__).parents[3] / "fixtures/fonz/deck.yaml").read_text("utf-8"))["spaces"]
DINER = FonzSpec(slug="diner", title="Diner", cards=(), spaces=tuple(Space(**space) for space in BOARD))
CADETS = replace(DINER, look=replace(DINER.look, terms=tuple(sorted(SPACE.items()))))
LINES = Path(__file__).with_name("untidy_cards.txt").read_text("utf-8").splitlines()
EVERY_EFFECT = [
    *(
        Effect(kind, amount, target)
        for target in ("self", "opponent", "others")
        for kind, amounts in (
            ("points", (1, -2)), ("money", (3, -1)), ("move", (1, -4)), ("draw", (0, 2)), ("lose_card", (0,)),
            ("miss_turn", (0, 2)), ("drag", (0,)),
        )
        for amount in amounts
    ),
    *(Effect("money", amount, target, transfer=True) for amount in (2, -2) for target in ("opponent", "others")),
    *(Effect("take_card", 0, target, pile="cruisin") for target in ("opponent", "others")),
    *(Effect("go_to", space=to, travel=way) for to in ("home", "white", "nerd", "Gym") for way in (True, False)),
    Effect("die_table", table=(Outcome(1, 2, "", (Effect("move", -1),)), Outcome(6, 6, "", (Effect("money", 2),)))),
]  # fmt: skip


def as_labelled(reading):
    if reading.doubt:
        return "unsure"
    if reading.kind != "instant":
        return f"{reading.kind} {reading.price} {reading.points}"
    return write_effects(reading.effects).lower() or "nothing"


@pytest.mark.parametrize(("text", "label"), [line.split(" => ") for line in LINES if line[0] != "#"])
def test_an_untidy_card_is_read_as_labelled(text, label):
    if label.split()[0] not in (*CARD_KINDS, "unsure", "nothing"):
        label = write_effects(effects_from_json(read_effects(label))).lower()

    assert as_labelled(CardReader(DINER).read(text)) == label


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("spec", [DINER, CADETS])
def test_every_effect_is_read_back_from_the_games_own_words_for_it(spec, language):
    spec = replace(spec, look=replace(spec.look, language=language))
    with spec.speaking():
        texts = [effect_words([effect]) for effect in EVERY_EFFECT]
    reader = CardReader(spec)

    assert {effect.kind for effect in EVERY_EFFECT} == KINDS.keys()
    assert {text: reader.read(text).effects for text in texts} == dict(zip(texts, zip(EVERY_EFFECT), strict=True))


def test_a_french_article_hides_no_place_and_counts_no_space():
    spec = replace(DINER, spaces=(*DINER.spaces, Space("white", "École")), look=replace(DINER.look, language="fr"))
    reader = CardReader(spec)

    assert reader.read("Va à l'école.").effects == (Effect("go_to", space="École"),)
    assert reader.read("Va sur une case Garage.").effects == (Effect("go_to", space="garage"),)
    assert reader.read("Avance d'une case.").effects == (Effect("move", 1),)


def test_every_effect_is_read_back_from_a_file():
    assert [effects_from_json(read_effects(write_effects([one])))[0] for one in EVERY_EFFECT] == EVERY_EFFECT


@pytest.mark.parametrize(
    ("text", "effects", "code"),
    [
        ("Go to Arnold's", (), "effect_missing"),
        ("Movie. Costs $3. Score 2 points.", (), "effect_missing"),
        ("Go back 3 spaces and lose a turn", (Effect("move", -3),), "effect_missing"),
        ("Go to Arnold's", (Effect("go_to", space="Gym"),), "text_disagrees"),
        ("Draw two cards", (Effect("draw"),), "text_disagrees"),
        ("Go to Jail", (), "text_unclear"),
        ("Pay $1 to each player", (Effect("money", 1, "others", transfer=True),), None),
        ("Go to the garage", (Effect("go_to", space="Garage", travel=True),), None),
        ("Nobody laughs.", (), None),
    ],
)
def test_a_card_that_does_not_do_what_it_says_is_a_finding(text, effects, code):
    spec = replace(DINER, cards=(Card("1", 1, "instant", "", text, effects=effects),))

    assert [finding.code for finding in disagreements(spec)] == [code] * bool(code)

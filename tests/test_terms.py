from dataclasses import replace

import pytest
from django.template import Context, Template

from cards import games
from cards.engine.look import Look
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.spec import FonzSpec
from cards.language import say
from cards.printing.art.icons import is_icon
from cards.terms import using


def deck(theme="diner", **own):
    return FonzSpec("cadets", "Star Cadets", (), (), look=Look(theme, terms=own))


def test_a_term_is_the_decks_own_only_while_the_deck_speaks():
    with deck(points="merit", points_many="merits").speaking():
        assert [terms.POINTS.counted(1), terms.SHORT_POINTS.counted(2), terms.POINTS.heading] == [
            "1 merit", "2 merits", "Merits",
        ]  # fmt: skip
    assert [terms.POINTS.counted(1), terms.SHORT_POINTS.counted(2)] == ["1 cool point", "2 points"]


@pytest.mark.parametrize(
    ("own", "written"),
    [
        ({}, "$12"),
        ({"sign": "5 €"}, "12 €"),
        ({"sign": "£"}, "£12"),
        ({"money": "credit", "money_many": "credits"}, "12 credits"),
        ({"money": "credit", "sign": "{n}5"}, "{n}12"),
    ],
)
def test_a_sum_is_written_as_the_deck_writes_it(own, written):
    with using(own):
        assert terms.money(12) == written


@pytest.mark.parametrize(("word", "said"), [("Orbit", "an Orbit"), ("Unicorn", "a Unicorn"), ("Warp", "a Warp")])
def test_an_english_article_suits_the_term(word, said):
    page = Template('{% say "Draw a {pile} card." pile=terms.cruisin %}')
    with using({"cruisin": word}):
        assert say("Draw a {pile} card.", pile=terms.CRUISIN) == f"Draw {said} card."
        assert page.render(Context({"terms": terms.TERMS})) == f"Draw {said} card."


def test_a_snapshot_holds_terms_in_one_order_and_nothing_of_standard_ones():
    spec = deck(points="merit", garage="Hangar")
    assert list(spec.to_json()["look"]["terms"]) == ["garage", "points"]
    assert {FonzSpec.from_json(spec.to_json())} == {spec}
    assert not {"terms", "art_follows_theme"} & deck().to_json()["look"].keys()


def test_diner_icons_go_with_the_theme_but_an_old_deck_keeps_them():
    def icon(spec):
        with spec.speaking():
            return terms.CRUISIN.icon

    old = deck("plain")
    assert [icon(old), icon(deck(garage="Hangar"))] == ["cruisin", "cruisin"]
    assert icon(replace(old, look=replace(old.look, art_follows_theme=True))) == "compass"
    assert [icon(deck("plain", garage="Hangar")), icon(deck(cruisin_icon="rocket"))] == ["compass", "rocket"]


def test_every_standard_icon_exists():
    tables = [game.terms for game in games.every() if game.has("terms")]
    icons = {icon for table in tables for term in table for icon in (term.standard_icon, term.plain_icon)} - {""}
    assert [icon for icon in icons if not is_icon(icon)] == []

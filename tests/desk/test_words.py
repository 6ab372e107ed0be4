import re

import pytest

from cards.games.fonz.rules import checks
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck
from cards.refusal import Refusal
from cards.services.balance.check_spec import check_spec
from cards.services.decks.deck_document import apply_settings, copy_deck, deck_settings
from cards.services.decks.freeze_deck import freeze_deck
from cards.services.simulation.simulate_deck import simulate
from cards.services.simulation.simulators import simulator_for
from cards.text import MAX_QUESTION
from tests.desk.lists import CARDS, act, press, undo
from tests.games.fonz.test_own_words import SPACE
from tests.play.guests import Guest, Page, play_on, seeded
from tests.review.bank import address, controls, fresh, save, words

OF_THE_DINER = re.compile(
    r"(?i)cool point|cruisin|sumthin|nerd|garage|\bdrags?\b|juke|arnold|fonz|happy days|hang-out|\$\d|dollar|\bHome\b"
)


def page_of(deck):
    return f"/admin/decks/{deck.slug}/words/"


def rename(client, deck, places=None, page=None, **typed):
    page = page or client.get(page_of(deck))
    fields = {field.label: field.name for field in page.context["form"] if field.name.startswith("place_")}
    typed |= {fields[old]: new for old, new in (places or {}).items()}
    return client.post(page_of(deck), controls(page) | typed, follow=True)


def test_a_re_theme_reaches_every_text_and_is_undone_in_one_step(ed, fonz):
    made = save(ed, "/admin/new-deck/?kind=fonz", title="Moon", theme="plain")
    deck = FonzDeck.objects.get(slug="moon")
    before = freeze_deck(deck)
    assert (made.url, before.has_plain_art) == (page_of(deck), True)
    page = rename(ed, deck, {"Arnold's": "Beach Bar", "Beach": "Lake"}, **SPACE)
    spec = freeze_deck(fresh(deck))
    texts = [text for card in spec.cards for text in (card.title, card.text)] + [row.text for row in spec.party]
    texts += [row.text for card in spec.cards for effect in card.effects for row in effect.table]
    assert {"Beach Bar", "Lake", "Mess Hall at Zog's"} < {space.label for space in spec.spaces}
    assert [
        text for text in texts if re.search(r"cool point|Cruisin|Sumthin|Nerd|Garage|Arnold|\$|Lake Bar", text)
    ] == []
    assert (checks.faults(spec), check_spec(spec).findings) == ([], check_spec(before).findings)
    assert "Nothing was changed" in words(rename(ed, deck))
    undo(ed, page)
    assert freeze_deck(fresh(deck)) == before


def test_the_studio_and_a_whole_game_show_no_word_of_the_diner(ed, fonz):
    rename(ed, fonz, {"Arnold's": "The Airlock"}, **SPACE)
    Deck.objects.filter(pk=fonz.pk).update(title="Star Cadets", description="", theme="plain")
    guest = Guest().start("fonz", length="6")
    play_on([guest], luck=seeded())
    said = " ".join(Page(html).text for html in guest.responses)
    assert "merits" in said and set(OF_THE_DINER.findall(said)) <= {"home"}
    board = guest.client.get(re.search(r'src="([^"]*board[^"]*)"', guest.page.html)[1]).text
    assert "launch lane" in board and not OF_THE_DINER.search(" ".join(re.findall(r">([^<]+)</text>", board)))
    for url in (address(fonz.cards.first()), "/admin/decks/fonz/board/", address(fonz)):
        assert "merits" in words(ed.get(url)).lower()


def test_a_simulation_is_reported_in_the_decks_terms(fonz):
    fonz.terms = SPACE
    spec, simulator = freeze_deck(fonz), simulator_for("fonz")
    result = simulate(simulator, spec, simulator.checked(spec, simulator.plan(games=5)), cores=1)
    said = repr([simulator.report(result).own_charts(), [row["name"] for row in result["landings"]]])
    assert all(word in said for word in ("Orbit cards", "Passing Base", "Merits", "Hangar"))


def test_texts_can_be_left_alone_while_effects_follow(ed, fonz):
    rename(ed, fonz, {"Beach": "Lake"}, garage="Hangar", in_texts="")
    card = fonz.cards.get(title="Heat Wave")
    assert ("Beach" in card.text, card.effects[0]["space"]) == (True, "Lake")
    assert "old_word" in [finding.code for finding in check_spec(freeze_deck(fresh(fonz))).findings]


def test_an_untitled_card_that_would_be_too_long_is_named_by_its_text(ed, fonz):
    fonz.cards.filter(title="Garage Band").update(title="", text="Garage " * (MAX_QUESTION // 7))
    assert "The card “Garage Garage" in words(rename(ed, fonz, garage="y" * 40))


def test_words_that_cannot_be_used_are_refused_and_nothing_changes(ed, wanda, fonz):
    fonz.cards.filter(title="Garage Band").update(title="Garage Band " + "x" * 180)
    before = freeze_deck(fonz)
    for typed, said in (
        ({"garage": "x" * 41}, "a name has at most 40"),
        ({"points": "merit"}, "Give the plural too"),
        ({"home_icon": "qqqq"}, "No icon was found"),
        ({"hero": "x" * 40}, "over 40 characters"),
        ({"garage": "y" * 40}, "would be too long"),
    ):
        assert said in words(rename(ed, fonz, **typed))
    assert wanda.post(page_of(fonz), {"garage": "Hangar"}).status_code == 403
    assert freeze_deck(fresh(fonz)) == before


def test_a_stale_page_shows_the_other_change_and_then_keeps_both(ed, deck):
    stale = ed.get(page_of(deck))
    rename(ed, deck, jump="Leap")
    clash = rename(ed, deck, page=stale, roll_again="Encore", roll_again_icon="rocket")
    assert "Leap" in words(clash) and fresh(deck).terms == {"jump": "Leap"}
    rename(ed, deck, page=clash)
    assert ">Leap</option>" in ed.get("/admin/decks/pub/board/").text
    assert fresh(deck).terms == {"jump": "Leap", "roll_again": "Encore", "roll_again_icon": "rocket"}


def test_terms_and_language_travel_with_a_deck(ed, editor, deck):
    rename(ed, deck, jump="Sprung")
    save(ed, address(deck), language="de")
    copy = copy_deck(fresh(deck), editor, title="Copy", slug="copy")
    filed = apply_settings(deck_settings(copy) | {"slug": "filed"}, None)
    assert {(one.look.terms, one.language) for one in (copy, fresh(filed))} == {((("jump", "Sprung"),), "de")}
    for terms in ({"jump": "x" * 41}, {"jump": 1}, ["jump"]):
        with pytest.raises(Refusal):
            apply_settings(deck_settings(copy) | {"look": {"terms": terms}}, copy)


def test_an_old_deck_loses_its_diner_art_only_with_a_new_theme(ed, diner):
    save(ed, address(diner), goal="12")
    assert (fresh(diner).goal, freeze_deck(fresh(diner)).has_plain_art) == (12, False)
    save(ed, address(diner), theme="plain")
    assert freeze_deck(fresh(diner)).has_plain_art


def test_find_and_replace_finds_a_die_results_text(ed, fonz):
    page = act(ed, CARDS, "replace", find="voice cracks", replace="helmet fogs")
    assert "1 would change" in words(page) and "helmet fogs" in words(page)
    press(ed, CARDS, page, "do")
    assert fonz.cards.get(title="Talent Night").effects[0]["table"][0]["text"].startswith("Your helmet fogs.")


def test_the_history_of_a_fonz_deck_shows_a_change_of_its_terms(ed, fonz):
    fonz.terms = SPACE
    fonz.save()
    page = ed.get(f"/admin/cards/fonzdeck/{fonz.pk}/history/")
    assert page.status_code == 200 and all(word in words(page) for word in SPACE.values())

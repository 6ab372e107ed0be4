import io

import pymupdf_fonts

from cards.games.fonz.rules import checks
from cards.models.content import Question
from cards.models.decks import Deck
from cards.models.fonz import FonzDeck
from cards.models.trivia import TriviaDeck
from cards.services.decks.freeze_deck import freeze_deck
from tests.desk.test_writing import live, pictures
from tests.review.bank import address, controls, draft, fresh, save, words

NEW = "/admin/new-deck/"


def rings(deck):
    return [(ring.name, ring.spaces) for ring in freeze_deck(fresh(deck)).rings]


def test_a_deck_for_another_decade_is_started_in_one_step(ed, deck):
    Question.objects.filter(answer="Oasis").update(year=1984)
    save(ed, NEW, title="Thé Eighties!", categories="music\r\nFood", first_year="1980", last_year="1989", fill="on")
    spec = freeze_deck(TriviaDeck.objects.get(slug="the-eighties"))
    assert [(category.name, category.icon) for category in spec.categories] == [("music", "music"), ("Food", "fork")]
    assert [ring.name for ring in spec.rings] == [str(year) for year in range(1980, 1990)]
    assert [question.answer for question in spec.questions] == ["Oasis"]


def test_a_title_alone_makes_a_deck_with_a_board_and_a_short_name_of_its_own(ed, deck):
    save(ed, NEW, title="Паб"), save(ed, NEW, title="Паб"), save(ed, NEW, title="Pub")
    assert sorted(Deck.objects.values_list("slug", flat=True)) == ["deck", "deck-2", "pub", "pub-2"]
    spec = freeze_deck(TriviaDeck.objects.get(slug="deck"))
    assert (spec.layout, spec.rings[0].name, spec.questions) == ("mixed", "1", ())


def test_a_new_deck_that_makes_no_sense_is_refused(ed):
    for typed, said in (
        ({"first_year": "1990", "last_year": "1980"}, "cannot come before the first"),
        ({"first_year": "1990"}, "Give both years, or neither."),
        ({"categories": "\n".join("ABCDEFG")}, "room for 6 lines"),
    ):
        assert said in words(save(ed, NEW, title="Odd", **typed))
    assert not Deck.objects.exists()


def test_a_copy_prints_the_same_cards_and_is_not_open_for_play(ed, deck, diner):
    Deck.objects.update(open_for_play=True, main_colour="#123456")
    for original in (deck, diner):
        save(ed, f"{NEW}?kind=copy&from={original.slug}")
        copy = type(original).objects.get(title=f"Copy of {original}")
        first, second = freeze_deck(fresh(original)), freeze_deck(copy)
        assert repr(second).replace(copy.slug, original.slug).replace("Copy of ", "") == repr(first)
        assert not copy.open_for_play


def test_a_fonz_game_can_be_started_in_a_studio_that_has_none(ed):
    save(ed, f"{NEW}?kind=fonz", title="Moon")
    assert checks.board_faults(freeze_deck(FonzDeck.objects.get()).spaces) == []


def test_a_deck_takes_its_own_look_and_shows_it_before_saving(ed, deck, picture):
    font = io.BytesIO(pymupdf_fonts.myfont("spacemo"))
    font.name = "mono.ttf"
    plain = pictures(live(ed, address(deck), "card"))
    assert pictures(live(ed, address(deck), "card", main_colour="AA0000")) != plain
    assert fresh(deck).main_colour == ""
    save(ed, address(deck), theme="diner", main_colour="AA0000", logo_file=picture(), font_file=font)
    look = fresh(deck).look
    assert (look.theme, look.main_colour, look.logo[-4:], look.font[-4:]) == ("diner", "#aa0000", ".png", ".ttf")
    said = words(save(ed, address(deck), slug="no good", accent_colour="pink", bold_font_file=picture()))
    assert "Write a colour as #" in said and "red.png is not a font" in said


def test_a_fonz_deck_keeps_its_board_when_its_rules_are_saved(ed, diner):
    assert len(pictures(live(ed, address(diner), "card"))) == 4
    assert "fewer cool points than it takes to win" in words(save(ed, address(diner), goal=3, start_points=3))
    save(ed, address(diner), goal=10)
    assert (fresh(diner).goal, fresh(diner).spaces) == (10, diner.spaces)


def test_spaces_follow_their_categories_when_these_are_moved_or_removed(ed, deck):
    deck.rings.update(spaces=[-1, 0, 0, 0, -2, 1, 1])
    save(ed, address(deck), categories=["categories-1", "categories-0"], **{"categories-0-name": "Towns"})
    assert rings(deck) == [("1990–1999", (-1, 1, 1, 1, -2, 0, 0))]
    assert [(q.answer, q.row) for q in freeze_deck(deck).questions[:2]] == [("Oasis", 0), ("Lisbon", 1)]
    save(ed, address(deck), save(ed, address(deck), categories=["categories-1"]))
    assert rings(deck) == [("1990–1999", (-1, 0, 0, 0, -2, 0, 0))]
    assert "none of its categories takes theirs: Music" in words(ed.get(address(deck)))


def test_categories_that_players_could_not_use_are_refused(ed, deck):
    for typed, said in (
        ({"categories": []}, "at least one category"),
        ({"categories-1-name": "places"}, "Two categories are called"),
        ({"categories-1-name": ""}, "Category 2: “Name” is empty."),
        ({"categories-1-covers-0-name": "Places"}, "Two categories take the questions in “Places”"),
    ):
        assert said in words(save(ed, address(deck), **typed))


def test_a_category_that_another_editor_has_just_added_is_not_dropped_unseen(ed, deck):
    opened = ed.get(address(deck))
    deck.categories.create(name="Food", position=2)
    page = save(ed, address(deck), opened, title="Quiz")
    assert (page.status_code, deck.categories.count()) == (200, 3)
    save(ed, address(deck), page)
    assert (fresh(deck).title, deck.categories.count()) == ("Quiz", 3)


def test_a_trivia_board_is_arranged_and_its_faults_are_named_before_saving(ed, deck):
    url = "/admin/decks/pub/board/"
    served = controls(ed.get(url))
    no_jump = served | {"rings-0-spaces-4-kind": 0, "rings-0-label": "<School>"}
    shown = ed.post(f"{url}live/", no_jump)
    assert "Ring <School> has no Jump" in words(shown) and b"<svg" in shown.content and b"<School" not in shown.content
    assert "Not saved" in words(ed.post(url, no_jump))
    second = {"rings-a-first_year": "2000", "rings-a-spaces": ["x", "y"], "x-kind": -1, "y-kind": -2}
    ed.post(url, served | second | {"rings": ["rings-0", "rings-a"], "start": 2})
    assert rings(deck) == [("1990–1999", (-1, 0, 1, 0, -2, 1, 0)), ("2000", (-1, -2))]
    assert (fresh(deck).start, deck.rings.first().spaces) == (1, [])


def test_a_fonz_board_is_arranged_and_effects_follow_a_renamed_space(ed, diner, card):
    url, go = "/admin/decks/diner/board/", [{"kind": "go_to", "space": "the pier"}]
    save(ed, url, **{"spaces-3-label": "The Pier"})
    diner.cards.filter(pk=card.pk).update(effects=go)
    assert "No font has 桟" in words(ed.post(f"{url}live/", controls(ed.get(url)) | {"spaces-3-label": "桟"}))
    assert "needs four Homes" in words(save(ed, url, **{"spaces-4-kind": "party"}))
    party = {
        "party": "p",
        "p-first": 1,
        "p-last": 6,
        "p-text": "Dance",
        "p-effects": "e",
        "e-kind": "miss_turn",
        "e-amount": 1,
    }
    save(ed, url, strip_length=5, **{"spaces-3-label": "The Dock"}, **party)
    spec = freeze_deck(fresh(diner))
    assert (spec.spaces[3].label, spec.cards[0].effects[0].space, spec.rules.strip_length) == (
        "The Dock",
        "The Dock",
        5,
    )
    assert [(row.first, row.last, row.text, row.effects[0].kind) for row in spec.party] == [
        (1, 6, "Dance", "miss_turn")
    ]


def test_the_gallery_shows_the_dealt_cards_and_finds_one(ed, writer, deck, diner):
    draft(writer, deck)
    page = ed.get("/admin/decks/pub/gallery/")
    assert (list(page.context["cards"]), "1 question is on no card" in words(page)) == ([1, 2], True)
    assert list(ed.get("/admin/decks/pub/gallery/?q=bjork").context["cards"]) == [2]
    assert list(ed.get("/admin/decks/diner/gallery/?pile=sumthin").context["cards"]) == [2]


def test_only_a_re_deal_closes_the_gaps(ed, deck):
    Question.objects.filter(answer__in=["Lisbon", "Oasis"]).update(status="retired")
    ed.get("/admin/decks/pub/redeal/")
    assert list(freeze_deck(deck).cards()) == [2]
    ed.post("/admin/decks/pub/redeal/")
    assert list(freeze_deck(deck).cards()) == [1]


def test_a_decks_page_offers_check_print_and_play(ed, deck, diner):
    for slug in ("pub", "diner"):
        page = ed.get(f"/admin/decks/{slug}/", follow=True).text
        for link in (f"/admin/decks/{slug}/check/", f"/admin/decks/{slug}/print/", f"/play/new/{slug}/"):
            assert f'href="{link}"' in page


def test_a_writer_looks_at_decks_and_changes_none(wanda, client, deck, diner):
    for url in (address(deck), address(diner), "/admin/decks/pub/board/", "/admin/decks/diner/board/"):
        assert "Only an editor can change" in words(wanda.get(url))
        assert (save(wanda, url).status_code, client.get(url).status_code) == (403, 302)
    for url in (NEW, "/admin/decks/pub/redeal/", "/admin/assets/new/font/", address(deck, "delete")):
        assert wanda.post(url, {"title": "Mine", "post": "yes"}).status_code == 403
    assert len(pictures(live(wanda, address(deck), "card"))) == 2

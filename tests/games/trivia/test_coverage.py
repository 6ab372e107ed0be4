import json
from dataclasses import replace

import pytest

from cards import games
from cards.balance.findings import Finding
from cards.balance.report import Report
from cards.balance.verdict import verdict_of
from cards.games.trivia.checks.coverage import Wanted
from cards.games.trivia.checks.year_call import year_calls
from cards.games.trivia.rules.spec import ROLL_AGAIN, Ring, TriviaRules
from cards.services.balance.check_spec import check_spec
from tests.balance.decks import ask, charts_of, found, spec, spread


def messages(deck, code):
    return [(finding.level, finding.message) for finding in found(deck, code)]


def test_an_even_deck_is_ready_and_wants_nothing():
    report = check_spec(spec(spread()))

    assert [finding.code for finding in report.findings] == ["year_call"]
    assert report.figures.wanted() == []
    assert verdict_of(report).headline == "This deck is ready to play and print."


def test_the_map_counts_each_category_by_ring_and_whatever_is_on_none():
    questions = [*spread(each=2), ask(year=1990), ask(category=1), ask(year=-44)]

    lines = check_spec(spec(questions)).figures.lines()

    assert [(line.name, line.counts) for line in lines] == [
        ("1990", [3, 2]), ("1991", [2, 2]), ("Other years", [1, 0]), ("No year", [0, 1])
    ]  # fmt: skip


def test_a_ring_of_several_years_holds_them_all():
    deck = spec(spread(years=(1990, 1994, 1995)))
    deck = replace(
        deck, rings=(replace(deck.rings[0], last_year=1994), replace(deck.rings[1], first_year=1995, last_year=1999))
    )

    assert check_spec(deck).figures.by_ring == [24, 12]


def test_what_to_write_next_begins_with_the_greatest_need():
    report = check_spec(
        spec([*spread(categories=1), *(ask(year=1990, category=1) for _ in range(6)), ask(year=1991, category=1)][1:])
    )

    assert report.figures.wanted() == [Wanted(1, 1, 5), Wanted(0, 0, 1)]
    assert "Write next: 5 questions on Bikes for 1991." in verdict_of(report).sentences
    assert [f.message for f in report.findings if f.code == "thin_spots"] == [
        "There are few questions or none for Bikes in 1991."
    ]


def test_an_empty_deck_gets_a_report_that_says_so():
    report = check_spec(spec([]))

    assert [(finding.code, finding.level) for finding in report.findings] == [("empty_deck", "error")]
    assert verdict_of(report).headline == "This deck is empty, so it cannot be played or printed."
    assert list(charts_of(report)) == []


def test_a_deck_with_no_category_and_no_ring_is_reported_and_not_a_crash():
    assert {finding.code for finding in check_spec(spec([], categories=0, years=())).findings} == {
        "empty_deck", "category_count", "ring_count"
    }  # fmt: skip


def test_an_empty_category_stops_play():
    verdict = verdict_of(check_spec(spec(spread(categories=1))))

    assert (verdict.level, verdict.headline) == ("error", "This deck cannot be played yet.")
    assert verdict.sentences[0] == "The category “Bikes” has no approved questions."


def test_a_ring_with_no_jump_stops_play():
    deck = replace(spec(spread()), rings=(Ring(1990, 1991, (ROLL_AGAIN, 0, 1, 0, 1, 0, 1)),))

    assert verdict_of(check_spec(deck)).sentences[0] == "Ring 1990–1991 has no Jump, so no piece could ever leave it."


def test_a_thin_category_is_named_in_the_verdict():
    deck = spec([*spread(each=5), *spread(categories=1, each=10)])

    assert [finding.subject for finding in found(deck, "thin_category")] == ["Bikes"]
    assert "Bikes has the fewest questions, 10." in verdict_of(check_spec(deck)).sentences


def test_empty_and_thin_years_are_named():
    deck = spec([*spread(years=(1990, 1991)), ask(year=1992)], years=(1990, 1991, 1992, 1993))

    assert messages(deck, "thin_ring") == [("warning", "Ring 1992 has only 1 question where others have 12.")]
    assert [finding.subject for finding in found(deck, "empty_ring")] == ["1993"]


def test_a_few_questions_with_no_year_or_a_stray_one_are_listed():
    undated, stray = ask(), ask(year=1066)
    deck = spec([*spread(), undated, stray])

    assert [(f.level, f.items) for f in found(deck, "no_year")] == [("warning", (undated.id,))]
    assert [(f.level, f.items) for f in found(deck, "outside_years")] == [("warning", (stray.id,))]


def test_a_deck_with_no_years_at_all_gets_one_note_and_no_word_about_rings():
    report = check_spec(spec(spread(years=(None, None))))

    assert [(finding.code, finding.level) for finding in report.findings] == [("no_year", "note")]
    assert [line.name for line in report.figures.lines()] == ["No year"]


def test_one_dated_question_among_hundreds_is_a_warning_as_every_jump_would_ask_it():
    report = check_spec(spec([*spread(years=(None, None)), ask(year=1990)]))

    assert [(finding.code, finding.level) for finding in report.findings] == [("no_year", "warning")]


def test_a_mixed_deck_charts_the_banks_categories_that_it_holds():
    deck = spec([ask(topic=topic) for topic in ("Owls", "", "Owls")], categories=1)

    assert [chart.rows for chart in charts_of(check_spec(deck))] == [(("Owls", "2"), ("No category", "1"))]


def test_a_much_harder_category_is_named_and_charted():
    hard = [replace(question, category=1) for question in spread(categories=1, difficulty="hard")]
    deck = spec([*spread(categories=1, difficulty="medium"), *hard])

    assert messages(deck, "uneven_difficulty") == [
        ("warning", "“Bikes” (0 easy, 0 medium, 12 hard) is much harder than “Art” (0 easy, 12 medium, 0 hard).")
    ]
    assert list(charts_of(check_spec(deck)))[-1].rows == (
        ("Art", "0", "12", "0", "0", "5.0"),
        ("Bikes", "0", "0", "12", "0", "10.0"),
    )


def test_a_card_with_an_empty_row_is_only_a_note():
    deck = spec([ask(card=1), ask(category=1, card=1, row=1), ask(card=2)], layout="rows")

    assert messages(deck, "short_cards") == [("note", "1 of 2 cards will print with an empty row.")]


def test_no_wins_by_each_categorys_own_share_as_the_die_picks_them_alike():
    art = [ask(year=year) for year in (1990, 1991, 1991, 1991)]
    report = check_spec(spec([*art, *(ask(year=1991, category=1) for _ in range(40))]))

    # On 1990, No wins 3 in 4 for Art and always for Bikes, which has no Yes question for the fair call to draw.
    assert [(call.no_wins, call.no_wins_if_fair) for call in year_calls(report.figures)] == [
        (0.875, 0.75),
        (0.125, 0.25),
    ]
    assert next(charts_of(report)).rows == (("1990", "87.5%", "75%"), ("1991", "12.5%", "25%"))


@pytest.mark.parametrize(
    ("fair", "message"),
    [
        (False, "Saying No wins 80% of year calls. With the fair year call it would win 50%."),
        (True, "With the fair year call, No wins 50% of year calls. Without it, No would win 80%."),
    ],
)
def test_the_year_call_says_what_the_fair_call_changes(fair, message):
    years = range(1990, 1995)

    assert messages(spec(spread(years=years), years=years, rules=TriviaRules(fair_year_call=fair)), "year_call") == [
        ("note", message)
    ]


def test_a_stored_report_opens_as_it_was():
    report = check_spec(spec([*spread(), ask(), ask("Which of these?", "None")]))

    assert Report.from_json(report.checks, json.loads(json.dumps(report.to_json()))) == report


def test_an_error_cannot_be_dismissed():
    report = check_spec(spec([ask()]))

    left = report.dismissing({finding.key for finding in report.findings})

    assert [finding.code for finding in left.findings] == ["empty_category"]
    assert left.dismissing(()) == report


def test_unprintable_text_leaves_a_deck_playable():
    twice = [Finding("unprintable", "error", message, ("q1",)) for message in ("Too long.", "No font.")]

    assert (
        verdict_of(check_spec(spec(spread()), twice)).headline
        == "This deck can be played, but 1 question cannot be printed."
    )


def test_the_manual_lists_every_kind_of_finding(settings):
    manual = (settings.STARTER_DECKS.parent / "docs/scripts/checking.md").read_text(encoding="utf-8")

    assert [
        code
        for game in games.every()
        if game.has("checks")
        for code in game.checks.meanings
        if f"`{code}`" not in manual
    ] == []

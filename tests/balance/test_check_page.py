import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.balance.simulation.fairness import judge_fairness
from cards.balance.simulation.report import Answer
from cards.kinds.questions.services.deck_writer import redeal
from cards.models.balance import Check
from cards.models.content import Question
from cards.models.jobs import Job
from cards.models.trivia import TriviaDeck
from cards.services.balance.check_deck import check_deck, health, latest_check
from cards.services.simulation.simulation_summary import Summary
from tests.balance.decks import ask, store, stored_deck
from tests.review.bank import controls, save

PAGE = "/admin/decks/quiz/check/"


def finding(deck, code):
    return next(finding for finding in check_deck(deck).report.findings if finding.code == code)


def codes(deck):
    return [finding.code for finding in check_deck(deck).report.findings]


def link(page, label):
    return unescape(re.search(rf'<a[^>]* href="([^"]*)"[^>]*{label}', page)[1])


@pytest.fixture
def flawed(db):
    """Card 1 holds a give-away, and two questions ask the same."""
    return stored_deck(
        [
            store(ask("Which planet is the setting of Frank Herbert's Dune?", "Arrakis", 1990)),
            store(ask("Who wrote the novel Dune?", "Frank Herbert", 1990), "Bikes"),
            store(ask("Who painted <b>Guernica</b>?", "Picasso", 1991)),
            store(ask("<b>Guernica</b> was painted by whom?", "Pablo Picasso", 1991), "Bikes"),
        ]
    )


@pytest.fixture
def big_decks(monkeypatch):
    """Every deck counts as too big to check while one waits."""
    monkeypatch.setattr("cards.services.jobs.MOST_AT_ONCE", 0)


def test_the_verdict_comes_first_then_play_findings_coverage_and_charts(flawed, editor, client_of):
    page = client_of(editor).get(PAGE).text

    parts = [
        "2 things are worth mending",
        "In play",
        "Reworded duplicates",
        "<h2>Coverage",
        "How often No wins",
        "The numbers",
    ]
    assert [page.index(part) for part in parts] == sorted(page.index(part) for part in parts)
    assert "<b>Guernica" not in page
    assert "&lt;b&gt;Guernica" in page


def test_a_cell_of_the_map_opens_just_its_questions_or_adds_one(flawed, editor, client_of):
    client = client_of(editor)
    page = client.get(PAGE).text

    listed = client.get(link(page, 'aria-label="7 on Bikes, 1991"')).context["cl"].result_list
    form = client.get(link(page, 'aria-label="Write one on Bikes, 1991"')).context["adminform"].form

    assert [(question.category.name, question.year) for question in listed] == [("Bikes", 1991)] * 7
    assert (str(form["year"].value()), form["category"].value()) == ("1991", "Bikes")


def test_a_small_deck_with_many_rings_gets_totals_in_place_of_a_map(editor, client_of):
    deck, client = stored_deck(), client_of(editor)
    ring = deck.rings.last()
    for year in range(1992, 2000):
        ring.pk, ring.position, ring.first_year, ring.last_year = None, ring.position + 1, year, year
        ring.save()

    page = client.get(PAGE).text

    assert 'class="heat"' not in page
    assert len(client.get(link(page, r">\s*Bikes")).context["cl"].result_list) == 12
    assert {question.year for question in client.get(link(page, r">\s*1991 ")).context["cl"].result_list} == {1991}


@pytest.mark.parametrize(
    ("wins", "told"), [((27, 23, 26, 24), False), ((39, 21, 20, 20), False), ((70, 10, 10, 10), True)]
)
def test_fairness_is_told_only_where_an_edge_is_sure(flawed, editor, client_of, monkeypatch, wins, told):
    seats = [{"count": won, "of": 100, "share": won / 100, "low": 0, "high": 1} for won in wins]
    answer = Answer("colours", "Is it fair by colour?", *judge_fairness(4, "colour", list("ABCD"), seats))
    monkeypatch.setattr("cards.admin.balance.check.summarise", lambda *given: Summary("", [answer], "100 games"))

    assert ("Is it fair by colour?" in client_of(editor).get(PAGE).text) == told


def test_every_link_of_a_report_full_of_faults_leads_to_a_page(editor, client_of, db):
    strays = [store(ask(year=1066)) for _ in range(3)] + [store(ask()), store(ask(year=1990), "Cats")]
    deck = stored_deck([*strays, *(store(ask(f"Which of these is {n}?", "Paris", 1990)) for n in range(7))])
    deck.rings.create(position=2, first_year=1992, last_year=1992, spaces=[-1, 0, -2])
    client = client_of(editor)

    page = client.get(PAGE).text
    findings = page[page.index('id="findings"') : page.index('id="coverage"')]
    urls = {unescape(url) for url in re.findall(r'href="(/[^"]*)"', findings)}

    assert {"uncovered", "needs_options", "overused_answer", "no_year", "outside_years", "ring_laps"} <= set(
        codes(deck)
    )
    assert len(re.findall("<li>", findings)) <= len(re.findall('<a class="cs-button cs-small"', findings))
    assert {url: status for url in urls if (status := client.get(url, follow=True).status_code) != 200} == {}


def test_an_empty_deck_says_so_and_offers_a_start(editor, client_of):
    TriviaDeck.objects.create(slug="quiz", title="Quiz")

    page = client_of(editor).get(PAGE).text

    assert "This deck is empty, so it cannot be played or printed." in page
    assert "Write the first one" in page


def test_a_fonz_deck_shows_price_against_cool_points(fonz, editor, client_of):
    card = fonz.cards.filter(kind="date").first()
    card.points = 12
    card.save()

    page = client_of(editor).get(reverse("studio:check", args=["fonz"])).text

    assert "Price against cool points" in page
    assert link(page, ">Edit the card").startswith(f"/admin/items/{card.uuid}/?deck=fonz&")


def test_a_finding_about_fonz_cards_lists_them_on_its_own_page(fonz, editor, client_of):
    card = fonz.cards.filter(kind="date").first()
    card.points = 12
    card.save()
    [finding] = [finding for finding in check_deck(fonz).report.findings if finding.code == "out_of_line"]

    page = client_of(editor).get(reverse("studio:finding", args=["fonz", finding.key])).text

    assert link(page, f">\\s*{card.title}").startswith(f"/admin/items/{card.uuid}/?deck=fonz&")


def test_the_page_takes_as_many_queries_for_a_bigger_deck(flawed, editor, client_of):
    client, counts = client_of(editor), []
    stored_deck([store(ask(f"Which of these is {n}?")) for n in range(20)], slug="more", each=12)
    for url in (PAGE, "/admin/decks/more/check/"):
        client.get(url)
        with CaptureQueriesContext(connection) as queries:
            client.get(url)
        counts.append(len(queries))

    assert counts[0] == counts[1]


def test_a_report_is_kept_until_the_deck_changes(flawed):
    made = check_deck(flawed).made
    store(ask("Who is in no deck?"))
    assert check_deck(flawed).made == made

    Question.objects.filter(answer="Picasso").update(status="retired")
    assert "reworded_duplicate" not in codes(flawed)


def test_a_report_of_an_older_edition_is_made_again(flawed):
    check_deck(flawed)
    Check.objects.update(edition=0, report={"from": "another release"})

    assert health([flawed])[flawed.pk].level == "unchecked"
    assert "card_giveaway" in codes(flawed)


def test_health_is_one_query_and_its_badge_brings_itself_up_to_date(
    flawed, writer, client_of, django_assert_num_queries
):
    decks = [flawed, stored_deck(slug="sound"), TriviaDeck.objects.create(slug="bare", title="Bare")]
    badges = [client_of(writer).get(reverse("studio:health", args=[deck.slug])).text for deck in decks]

    with django_assert_num_queries(1):
        found = health(decks)

    assert [(h.level, h.label) for h in found.values()] == [
        ("warning", "2 warnings"),
        ("good", "Ready"),
        ("error", "3 errors"),
    ]
    assert all(h.label in badge and "hx-get" not in badge for h, badge in zip(found.values(), badges, strict=True))


def test_a_big_deck_is_checked_as_a_job_and_later_says_that_it_has_changed(flawed, big_decks, editor, client_of):
    client = client_of(editor)
    assert "has not been checked yet" in client.get(PAGE).text

    page = client.post(f"{PAGE}start/", follow=True).text
    assert Job.objects.get().result == {"error": 0, "warning": 2, "note": 1}
    assert "2 things are worth mending" in page
    assert "In play" in client.get(f"{PAGE}in-play/").text

    store(ask("Who is in no deck?"))
    assert not latest_check(flawed).outdated
    redeal(flawed, seed=1)
    assert "The deck has changed since this check" in client.get(PAGE).text


def test_a_dismissed_finding_stays_dismissed_until_it_is_brought_back(flawed, editor, client_of):
    client, key = client_of(editor), finding(flawed, "reworded_duplicate").key

    client.post(f"{PAGE}dismiss/", {"finding": key})
    assert health([flawed])[flawed.pk].label == "1 warning"
    flawed.memberships.create(question=store(ask(year=1990)))
    redeal(flawed, seed=1)
    assert "reworded_duplicate" not in codes(flawed)
    assert "seem to ask the same thing" in client.get(f"{PAGE}dismissed/").text

    client.post(f"{PAGE}bring-back/", {"finding": key})
    assert "reworded_duplicate" in codes(flawed)


def test_all_findings_of_a_kind_are_listed_and_dismissed_together(editor, client_of):
    deck = stored_deck([store(ask(f"Which of these is {n}?", year=1990)) for n in range(7)])
    client, listing = client_of(editor), f"{PAGE}kind/warning/needs_options/"
    assert [client.get(url).text.count("makes no sense") for url in (PAGE, listing)] == [5, 7]

    done = client.post(f"{PAGE}dismiss/", {"finding": "warning needs_options", "back": listing}, follow=True)

    assert "Dismissed 7 findings." in done.text
    assert "needs_options" not in codes(deck)


def test_an_error_is_not_dismissed(editor, client_of):
    deck = stored_deck([store(ask("Why? " * 390, year=1990))])

    done = client_of(editor).post(f"{PAGE}dismiss/", {"finding": finding(deck, "unprintable").key}, follow=True)

    assert "An error cannot be dismissed" in done.text
    assert not deck.dismissals.exists()


def test_a_finding_that_has_gone_leads_back_to_the_report(flawed, editor, client_of):
    client = client_of(editor)
    answers = [client.get(f"{PAGE}finding/abc/", follow=True)]
    answers += [
        client.post(f"{PAGE}{to}/", {"finding": "\0", "back": "//x"}, follow=True) for to in ("dismiss", "swap")
    ]

    assert all("no longer in the report" in answer.text and answer.request["PATH_INFO"] == PAGE for answer in answers)


def test_a_writer_reads_the_report_but_mends_nothing_and_a_guest_sees_none(flawed, writer, client_of, client):
    key = finding(flawed, "reworded_duplicate").key
    changes = [
        f"{PAGE}{to}/" for to in ("dismiss", "bring-back", "swap", "merge-copies", "fill-cards", f"finding/{key}/merge")
    ] + ["/admin/builder/"]

    assert "Dismiss" not in client_of(writer).get(PAGE).text
    assert {client_of(writer).post(url, {"finding": key}).status_code for url in changes} == {403}
    assert {client.get(f"{PAGE}{to}").status_code for to in ("", "health/", "in-play/", f"finding/{key}/")} == {302}


def agreed(client, url, values):
    """Press a button that first says what will become of the cards, and agree."""
    return client.post(url, controls(client.post(url, values)), follow=True)


def test_moving_one_away_changes_two_cards_and_no_other(flawed, editor, client_of):
    key = finding(flawed, "card_giveaway").key
    before = set(flawed.memberships.values_list("question", "card", "row"))

    done = agreed(client_of(editor), f"{PAGE}swap/", {"finding": key})

    assert "Parted 1 pair. Cards 1 and 2 have changed." in done.text
    assert sorted(place[1:] for place in set(flawed.memberships.values_list("question", "card", "row")) - before) == [
        (1, 0),
        (2, 0),
    ]
    assert "card_giveaway" not in codes(flawed)


def test_one_click_asks_with_options_and_leaves_only_the_questions_that_have_none(editor, client_of):
    fruit = store(ask("Which of these is a fruit?", "Plum", 1990, wrong=("Leek",)))
    others = [ask("Which of these is a fish?", "Cod", 1990), ask("Owls hoot.", "True")]
    deck, client = stored_deck([fruit, *map(store, others)]), client_of(editor)
    assert "Bare statements" in client.get(PAGE).text

    done = client.post(f"{PAGE}ask-with-options/", {"finding": "warning needs_options"}, follow=True)

    deck.refresh_from_db()
    assert "2 questions are printed and asked with" in done.text
    assert "Bare statements" not in done.text
    assert "ask-with-options" not in done.text
    assert (codes(deck).count("needs_options"), fruit.history.count()) == (1, 1)


def test_exact_copies_are_all_merged_into_the_oldest(editor, client_of):
    texts = ["Who sang Jolene?", "Who sang Jolene", "who sang 'Jolene'?", "Who wrote Emma?", "Who wrote 'Emma'?"]
    stored_deck([store(ask(text, "Dolly" if "Jolene" in text else "Austen", 1990)) for text in texts])

    done = agreed(client_of(editor), f"{PAGE}merge-copies/", {"finding": "warning duplicate"})

    assert "Merged 2 questions. 3 copies are retired." in done.text
    assert {question.text for question in Question.objects.filter(status="retired")} == {*texts[1:3], texts[4]}


def test_compared_questions_give_a_year_before_christ_as_it_is_typed(editor, client_of):
    deck = stored_deck([store(ask("Who killed Caesar?", "Brutus", year)) for year in (-44, None)])

    page = client_of(editor).get(f"{PAGE}finding/{finding(deck, 'duplicate').key}/").text

    assert "<dd>44 BC</dd>" in page
    assert "<dd>None</dd>" in page


def test_a_pair_merged_in_a_big_deck_leaves_its_report_at_once(flawed, big_decks, editor, client_of):
    pair, client = finding(flawed, "reworded_duplicate"), client_of(editor)
    assert "Merge into the chosen one" in client.get(f"{PAGE}finding/{pair.key}/").text

    done = client.post(f"{PAGE}finding/{pair.key}/merge/", {"keep": pair.items[0]}, follow=True)

    assert "1 thing is worth mending" in done.text
    assert str(Question.objects.get(status="retired").uuid) == pair.items[1]


def test_a_question_edited_from_the_report_leads_back_to_it(client_of, editor, flawed):
    client = client_of(editor)
    for page in (PAGE, f"{PAGE}kind/{finding(flawed, 'card_giveaway').level}/card_giveaway/"):
        form = client.get(link(client.get(page).text, ">\\s*Edit the first")).url
        assert save(client, form, notes=page).url == page
    assert save(client, f"{form}&_back=//example.org/").url.startswith("/admin/cards/question/")

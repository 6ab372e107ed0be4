"""Cards that are typed or imported as their texts alone."""

import io
import re

import pytest
from openpyxl import Workbook

from cards.exchange.mapping import Mapping
from cards.exchange.reading import Reading
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.importing import ImportRun
from cards.services.balance.check_deck import check_deck
from cards.services.importing.export import export_deck
from cards.services.importing.import_file import import_file
from cards.services.importing.importer import known_headers

BOX = """CRUISIN' CARDS
1. Flat tire, go back 3 spaces (x2)
2. Pay $1 to each player
3. Go to Jail
4. Roll the die:
1-3: pay $1
4-6: gain 1 point
5. pay $1 to each player

Sumthin' To Do:
Movie with Fonzie. $3, 2 cool points
Date at the beach. Costs $2. Score 3 points
"""


def rows(data, name="cards.txt", game="fonz"):
    items = Reading(data.encode() if isinstance(data, str) else data, name, Mapping(), known_headers(), game).items()
    return [(item.values.get("title", ""), item.values["text"], item.values.get("copies", 1)) for item in items]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Collect $2, you earned it\n3x Lose a turn", [("", "Collect $2, you earned it", 1), ("", "Lose a turn", 3)]),
        ('text\r\n"Oh, ""no"".\nPay $1"\r\nGo home\r\n', [("", 'Oh, "no".\nPay $1', 1), ("", "Go home", 1)]),
        ("Flat Tire\nGo back 3\n\nPayday\nCollect $2", [("Flat Tire", "Go back 3", 1), ("Payday", "Collect $2", 1)]),
        ("Get $1\nGet $2\n\nGet $3", [("", "Get $1", 1), ("", "Get $2", 1), ("", "Get $3", 1)]),
        ("text;copies\nGet $1;4", [("", "Get $1", 4)]),
    ],
)
@pytest.mark.parametrize("game", ["fonz", ""])
def test_a_list_has_one_card_a_line_or_a_paragraph(typed, cards, game):
    assert rows(typed, game=game) == cards


def test_a_workbook_of_one_column_is_a_list():
    book = Workbook()
    for text in ("Cruisin'", "Get $1", "Go home x2"):
        book.active.append(["", text])
    book.save(file := io.BytesIO())

    assert rows(file.getvalue(), "box.xlsx") == [("", "Get $1", 1), ("", "Go home", 2)]


def test_questions_about_money_are_no_cards():
    quiz = b"Who says: collect $200?;The bank\nWhere do you go back 3 spaces?;Monopoly\n"

    assert Reading(quiz, "quiz.txt", Mapping(), known_headers()).game == "trivia"


def test_a_list_makes_a_deck_whose_export_and_whose_list_both_change_nothing(db):
    def bring(data, name="box.txt"):
        return import_file(data, ImportRun(name=name, deck_slug="box")).report()

    report = bring(BOX.encode())
    cards = FonzCard.objects.order_by("pk")

    assert [(card.kind, card.price, card.points, card.copies, len(card.effects)) for card in cards] == [
        ("instant", 0, 0, 2, 1), ("instant", 0, 0, 2, 1), ("instant", 0, 0, 1, 0), ("instant", 0, 0, 1, 1),
        ("hangout", 3, 2, 1, 0), ("date", 2, 3, 1, 0),
    ]  # fmt: skip
    assert {warning["row"] for warning in report["warnings"]} - {0} == {2, 3, 4, 5, 11, 12}
    cards.filter(copies=2).update(effects=[])
    assert bring(BOX.encode())["unchanged"] == 6
    for format in ("csv", "xlsx", "json"):
        export_deck(FonzDeck.objects.get(), format, out := io.BytesIO())
        assert bring(out.getvalue(), f"box.{format}")["unchanged"] == 6


def test_the_form_follows_the_text_only_when_asked_and_the_check_mends_a_blank(fonz, editor, client_of):
    client, blank = client_of(editor), {"kind": "instant", "copies": 1, "status": "approved"}
    for text, follows in (("Movie. Costs $3. Score 2 points.", "all"), ("Collect $2.00", "")):
        client.post("/admin/cards/fonzcard/add/?deck=fonz", blank | {"text": text, "follows_text": follows})
    movie, wages = fonz.cards.filter(title="").order_by("pk")
    assert (movie.kind, movie.price, movie.points, wages.effects) == ("hangout", 3, 2, [])

    check_deck(fonz)
    page = client.post("/admin/decks/fonz/check/give-effects/", {"finding": "warning effect_missing"}, follow=True)
    wages.refresh_from_db()
    assert wages.effects == [{"kind": "money", "amount": 2}]

    client.post(re.search(r'action="([^"]*undo[^"]*)"', page.text)[1])
    wages.refresh_from_db()
    assert wages.effects == []

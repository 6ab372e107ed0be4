import io
import json

import pytest
from openpyxl import load_workbook

from cards.exchange.damage import damage_between, typical_damage
from cards.exchange.stamps import column_code
from cards.models.content import Category, Question
from cards.models.importing import ImportRun
from cards.models.trivia import DeckCategory
from cards.services.history.deletions import delete_many
from cards.services.importing.importer import known_headers
from tests.exchange.files import xlsx
from tests.importing.steps import edit, rows_in, saved, stored

QUIZ = "question,answer,year,category\nWho playd Léon?,Reno,1994,Film\nWhich band?,Blur,1995,Pop\nWhere?,Paris,,Pop\n"


@pytest.fixture
def rows(bring, take):
    bring(QUIZ)
    return rows_in(take("x.csv"))


def in_another_studio():
    Question.objects.all().delete()
    for kept in (Question.history, ImportRun.objects):
        kept.all().delete()


def warned(ran):
    return [each["row"] for each in ran.json["warnings"]]


@pytest.mark.parametrize(
    ("given", "released", "newer"),
    [
        (
            {"question": "Who?", "answer": "Reno", "story": "It rained."},
            "question answer year category difficulty wrong accepted tags source licence notes status picture id",
            "answer_picture story contributor",
        ),
        (
            {"title": "Tip", "kind": "instant", "effect": "get $3", "copies": "2", "owned": "1"},
            "title kind text price points effect copies source licence notes status picture id",
            "owned icon",
        ),
    ],
)
def test_the_columns_of_the_first_release_keep_their_places_and_any_order_imports(bring, take, given, released, newer):
    bring(saved([given]), "--deck", "ours")
    [row] = rows_in(take("x.csv", "--deck", "ours"))
    header = next(load_workbook(io.BytesIO(take("x.xlsx", "--deck", "ours"))).active.values)
    assert list(row) == list(header) == [*released.split(), *newer.split(), "as_exported"]
    assert given.items() <= row.items()

    old = released.split()
    for notes, order in (("One", list(row)), ("Two", [*old[:7], *newer.split(), *old[7:], "as_exported"])):
        [row] = rows_in(take(f"{notes}.csv", "--deck", "ours"))
        edited = {name: row[name] for name in order} | {"notes": notes}
        assert bring(saved([edited]), "--deck", "ours").json["updated"] == 1
        [after] = rows_in(take(f"after-{notes}.csv", "--deck", "ours"))
        assert after | {"as_exported": ""} == edited | {"as_exported": ""}


def test_an_export_is_the_same_each_time_and_each_column_has_a_code_of_its_own(rows, take):
    assert take("x.json") == take("y.json")
    for kind in known_headers().kinds:
        assert len(set(map(column_code, kind.stored))) == len(kind.stored)


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
def test_only_the_files_own_edits_are_applied_however_it_is_sorted_and_saved(bring, take, rows, format):
    rows = json.loads(take("x.json")) if format == "json" else rows
    edit("Who playd Léon?", text="Who played Léon?")
    edit("Where?", status="retired")
    pop = Category.objects.get(name="Pop")
    pop.name = "Music"
    pop.save()
    rows[0]["year"], rows[1]["notes"], rows[1]["category"] = "1995", "Checked", "Film"
    rows.reverse()
    content = xlsx(list(rows[0]), *(list(row.values()) for row in rows)) if format == "xlsx" else rows
    ran = bring(saved(rows) if format == "csv" else content)
    assert (ran.json["updated"], warned(ran)) == (2, [])
    assert stored("text", "year", "notes", "status", "category__name") == [
        ("Who played Léon?", 1995, "", "approved", "Film"),
        ("Which band?", 1995, "Checked", "approved", "Film"),
        ("Where?", None, "", "retired", "Music"),
    ]
    assert Category.objects.count() == 2


def test_a_clash_keeps_the_studios_value_with_a_warning_unless_the_files_is_asked_for(bring, rows):
    edit("Where?", answer="Lyon", notes="Ours")
    rows[2] |= {"answer": "Nice", "year": "1990"}
    assert (warned(bring(saved(rows))), stored("answer", "year", "notes")[2]) == ([4], ("Lyon", 1990, "Ours"))
    bring(saved(rows), "--clashes", "file")
    assert stored("answer", "notes")[2] == ("Nice", "Ours")
    bring(saved(rows), "--overwrite")
    assert stored("answer", "notes")[2] == ("Nice", "")


def test_the_same_file_is_edited_and_imported_again_and_again(bring, rows):
    rows[0]["notes"] = rows[1]["notes"] = "Checked"
    for number, answer in enumerate(["Lyon", "Nice", "Paris", "Lyon"]):
        rows[2]["answer"] = answer
        assert (warned(bring(saved(rows), name=f"v{number}.csv")), stored("answer")[2]) == ([], answer)
    edit("Where?", answer="Paris")
    assert (warned(bring(saved(rows))), stored("answer")[2]) == ([], "Paris")


def test_a_lone_cell_is_edited_twice_in_one_file(bring, rows):
    for answer in ("Lyon", "Nice"):
        rows[2]["answer"] = answer
        assert (warned(bring(saved(rows))), stored("answer")[2]) == ([], answer)


def test_two_copies_of_one_export_do_not_take_back_each_others_edits(bring, rows):
    bring(saved([rows[0] | {"notes": "Hers"}, rows[1], rows[2] | {"answer": "Lyon"}]), name="hers.csv")
    ran = bring(saved([rows[0], rows[1] | {"notes": "His"}, rows[2] | {"answer": "Nice"}]), name="his.csv")
    assert (warned(ran), stored("answer", "notes")) == ([4], [("Reno", "Hers"), ("Blur", "His"), ("Lyon", "")])


def test_another_studio_takes_the_edits_of_a_later_export_and_keeps_its_own(bring, take, rows):
    edit("Where?", answer="Lyon")
    edit("Which band?", answer="Pulp")
    later = take("y.csv")
    in_another_studio()
    bring(saved(rows))
    edit("Which band?", answer="Oasis")
    edit("Who playd Léon?", answer="Jean Reno")
    assert (warned(bring(later)), stored("answer")) == ([3], ["Jean Reno", "Oasis", "Lyon"])


def test_a_file_that_came_edited_to_another_studio_is_edited_again(bring, rows):
    in_another_studio()
    for answer in ("Lyon", "Nice"):
        rows[2]["answer"] = answer
        assert (warned(bring(saved(rows))), stored("answer")[2]) == ([], answer)


def test_what_was_deleted_since_the_export_stays_deleted_unless_it_is_asked_for(bring, rows):
    delete_many(Question, stored("pk")[:1], None)
    assert (warned(bring(saved(rows))), Question.objects.count()) == ([2], 2)
    assert bring(saved(rows), "--clashes", "file").json["created"] == 1


def test_an_export_without_stamps_is_stored_as_it_is_with_a_warning_where_it_takes_back_an_edit(bring, rows):
    edit("Where?", answer="Lyon")
    rows[0]["year"] = "1990"
    ran = bring(saved([{name: cell for name, cell in row.items() if name != "as_exported"} for row in rows]))
    assert (ran.json["updated"], warned(ran), stored("answer")[2]) == (2, [4], "Paris")


DAMAGE = {
    "16:9": "04:09:00 PM", "1/5": "01/05/26", "3-2": "2-Mar", "12345678901234567890": "1.23E+019", "007": "7",
    "1.50": "1.5", "+44": "44", "true": "TRUE", "50%": "50.00%", "9:00": "09:00:00", "May 4": "4-May",
    "1994-06-12": "6/12/1994", "12.06.1994": "12.06.94", "1,000": "1000", "=a": "#NAME?", "2:1": "02:01",
    "1234567890123456789": "1234567890123450000",
}  # fmt: skip
EDITS = {
    "1/5": "2/5",
    "12/06/1994": "13/06/1994",
    "9:00": "9:30",
    "7": "007",
    "-40": "40",
    "50": "50%",
    "Noon": "12:00",
}


def test_damage_is_told_from_an_edit():
    assert [old for old, new in DAMAGE.items() if not damage_between(old, new)] == []
    assert [old for old, new in EDITS.items() if damage_between(old, new)] == []
    assert not any(map(typical_damage, ["16:9", "1/5", "9:00", "1994", "12.06.1994", "B-52", "3-ply", "2:01:39"]))


def test_each_cell_that_a_spreadsheet_has_changed_is_warned_of_here_and_in_another_studio(bring, take):
    answers = list(DAMAGE)[:7]
    for answer in [*answers, "04:00:00"]:
        Question.objects.create(text=f"What is {answer}?", answer=answer)
    rows = rows_in(take("x.csv"))
    damaged = saved([row | {"answer": DAMAGE.get(row["answer"].lstrip("'"), row["answer"])} for row in rows])
    ran = bring(damaged)
    assert (warned(ran), stored("answer")[:7]) == (list(range(2, 9)), answers)
    assert "cell B2" in ran.json["warnings"][0]["reason"]
    in_another_studio()
    assert warned(bring(damaged)) == list(range(2, 9))


@pytest.mark.parametrize("place", [0, 3])
def test_a_question_typed_over_a_copied_row_is_new_wherever_it_stands(bring, rows, place):
    rows.insert(place, rows[1] | {"question": "Which river?", "answer": "Seine"})
    ran = bring(saved(rows))
    assert (ran.json["created"], ran.json["updated"], warned(ran)) == (1, 0, [place + 2])
    assert stored("answer") == ["Reno", "Blur", "Paris", "Seine"]
    assert bring(saved(rows)).json["unchanged"] == 4


def test_a_row_typed_over_in_its_place_names_the_question_that_it_replaces(bring, rows):
    rows[1] |= {"question": "How long is the Seine?", "answer": "777 km"}
    [warning] = bring(saved(rows)).json["warnings"]
    assert rows[1]["id"] in warning["reason"]


def test_fonz_cards_keep_the_studios_edits_too(bring, take):
    bring("title,kind,text,effect\nTip,instant,Hooray,get $3\n", "--deck", "diner")
    [row] = rows_in(take("x.csv", "--deck", "diner"))
    bring("title,kind,text,notes\nTip,instant,Hooray,Ours\n", "--deck", "diner")
    for effect in ("get $4", "get $5"):
        assert warned(bring(saved([row | {"effect": effect}]), "--deck", "diner")) == []
    [after] = rows_in(take("x.csv", "--deck", "diner"))
    assert (after["effect"], after["notes"]) == ("get $5", "Ours")


def test_a_category_may_be_given_by_its_name_on_the_decks_cards(bring):
    bring(QUIZ, "--deck", "pub")
    DeckCategory.objects.filter(name="Film").update(name="Movies")
    ran = bring("question,answer,category\nWho else?,Oldman,movies\n", "--deck", "pub")
    assert (warned(ran), stored("category__name", "memberships__card")[-1]) == ([], ("Film", 2))


@pytest.mark.parametrize(("is_in_the_bank_too", "into"), [(True, ["--deck", "pub"]), (False, [])])
def test_a_name_on_the_cards_means_in_a_file_what_it_does_on_the_form(bring, is_in_the_bank_too, into):
    bring(QUIZ, "--deck", "pub")
    DeckCategory.objects.filter(name="Film").update(name="Movies")
    rows = "question,answer,category\nWho else?,Oldman,movies\n"
    if is_in_the_bank_too:
        edit("Where?", category_id=Category.objects.create(name="Movies").pk)
        rows += "Where?,Paris,Movies\n"
    bring(rows, *into)
    assert stored("category__name")[2:] == ["Movies" if is_in_the_bank_too else "Pop", "Film"]

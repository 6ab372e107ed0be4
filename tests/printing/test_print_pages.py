import re
from dataclasses import fields

import pytest
from django.core.files.storage import default_storage
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.admin.printing.forms import PrintForm
from cards.games.trivia.printed import PRINTED
from cards.models.jobs import Job
from cards.models.printing import Printer, PrintRun
from cards.printing.settings import PrintSettings
from cards.services.jobs import run_job
from cards.services.printing import print_preview
from tests.printing.proofs import texts

PAGE, PREVIEW = "/admin/decks/pub/print/", "/admin/decks/pub/print/preview/"


@pytest.fixture
def editors(pub, editor, client_of):
    return client_of(editor)


def download(client, run):
    return b"".join(client.get(reverse("studio:print_file", args=[run.id])).streaming_content)


def finish(client, response):
    """Do a job's work, and go where its page then leads."""
    run_job(Job.objects.latest("created").id)
    return client.get(response.url, follow=True)


def test_every_setting_is_a_choice_on_the_page():
    assert {field.name for field in fields(PrintSettings)} - set(PrintForm.base_fields) == {
        "changed",
        "missing",
        "game",
        "own",
        "looked_up",
    }
    assert PrintForm(PRINTED, {"which": "changed"}).settings() == PrintSettings(changed=True)
    assert PrintForm(PRINTED, {"part": "board", "which": "changed", "format": "tts"}).settings() == PrintSettings(
        part="board"
    )


def test_the_page_shows_the_first_sheet_and_the_count_and_both_follow_the_settings(editors):
    page, tarot = (
        editors.get(PAGE, {"part": "cards"}).text,
        editors.get(PREVIEW, {"size": "tarot", "duplex": "none"}).text,
    )
    assert "12 cards on 2 sheets of A4" in page and "12 cards on 3 sheets of A4" in tarot
    before, after = (re.findall('src="(data:image/jpeg[^"]+)"', text) for text in (page, tarot))
    assert len(before) == 2 and len(after) == 1 and after[0] not in before
    assert not PrintRun.objects.exists()


def test_of_a_long_deck_the_preview_tries_the_first_cards_and_counts_all(editors, monkeypatch):
    monkeypatch.setattr(print_preview, "MOST_TRIED", 3)
    text = editors.get(PREVIEW).text
    assert "12 cards on 2 sheets of A4" in text and "This deck is long" in text
    assert "on about " in editors.get(PREVIEW, {"part": "list"}).text


def test_one_button_gives_the_same_file_as_the_command_and_it_can_be_had_again(editors, editor, cli, tmp_path, pub):
    response = editors.post(PAGE, follow=True)
    run = PrintRun.objects.get()
    assert response["Refresh"] == f"0; url=/admin/prints/{run.id}/file/" and run.user == editor
    cli("print_deck", "pub", "-o", tmp_path / "cards.pdf")
    pub.delete()
    assert download(editors, run) == (tmp_path / "cards.pdf").read_bytes()
    assert editors.get(reverse("studio:prints")).text.count("12 cards on 2 sheets of A4") == 2


def test_an_error_links_to_its_question_and_refuses_the_print(editors, pub):
    question = pub.memberships.get(card=4, row=0).question
    question.text = "<b>猫</b>"
    question.save()
    response = editors.post(PAGE)
    assert response.status_code == 400 and not PrintRun.objects.exists()
    assert "Card 4: No font has 猫 (U+732B), in “&lt;b&gt;猫&lt;/b&gt;”" in response.text
    link = re.search('href="([^"]+)">Edit it', response.text)[1]
    assert editors.get(link, follow=True).context["original"] == question
    assert "Left out" in editors.post(PAGE, {"skip_unprintable": "on"}, follow=True).text


@pytest.mark.parametrize(
    "choices, reason",
    [
        ({"size": "custom", "custom_size": "250x290"}, "does not fit on A4"),
        ({"bleed": "lots"}, "Bleed (mm): Enter a number."),
        ({"which": "chosen"}, "Type the numbers of the cards"),
    ],
)
def test_impossible_settings_are_refused_with_the_reason(editors, choices, reason):
    assert reason in editors.get(PREVIEW, choices).text
    response = editors.post(PAGE, choices)
    assert response.status_code == 400 and reason in response.text


def test_a_long_print_is_a_job_that_ends_on_the_prints_page(editors):
    response = editors.post(PAGE, {"copies": 100, "which": "chosen", "cards": "1"})
    assert response.url.startswith("/admin/jobs/")
    assert "100 cards on 12 sheets of A4" in finish(editors, response).text
    assert Job.objects.get().step == "Drawing the pages"


def test_a_file_that_was_cleared_is_made_again_as_it_was(editors, pub):
    editors.post(PAGE)
    question = pub.memberships.get(card=4, row=0).question
    for text in ("Mended?", "Edited later?"):
        question.text = text
        question.save()
        editors.post(PAGE, {"which": "changed"})
    run = PrintRun.objects.all()[1]
    first = download(editors, run)
    default_storage.delete(run.file)
    assert "Make the file again" in editors.get(reverse("studio:print_file", args=[run.id]), follow=True).text
    finish(editors, editors.post(reverse("studio:print_remake", args=[run.id])))
    assert download(editors, run) == first and "Mended?" in texts(first)[0]


def test_a_forgotten_print_no_longer_counts_as_in_the_box(editors):
    editors.post(PAGE)
    assert "No card has changed" in editors.post(PAGE, {"which": "changed"}, follow=True).text
    run = PrintRun.objects.get()
    editors.post(reverse("studio:print_forget", args=[run.id]))
    assert not default_storage.exists(run.file)
    assert "12 cards" in editors.get(PREVIEW, {"which": "changed"}).text


def test_a_printer_is_calibrated_saved_and_remembered_with_the_other_choices(editors):
    sheet = editors.get(reverse("studio:calibration_sheet"), {"paper": "letter"})
    assert "Move the backs right by" in texts(b"".join(sheet.streaming_content))[1]
    assert editors.post(reverse("studio:printers"), {"name": "Hall", "back_x": 40, "back_y": 0}).status_code == 400
    for name, right in (("Hall", 1), ("hall", 2.5)):
        editors.post(reverse("studio:printers"), {"name": name, "back_x": right, "back_y": -1})
    editors.post(
        PAGE, {"printer": Printer.objects.get().pk, "paper": "letter", "size": "custom", "custom_size": "3x4in"}
    )
    assert editors.get(PAGE).context["form"].settings() == PrintSettings(
        paper="letter", size="3x4in", back_x=2.5, back_y=-1
    )
    editors.post(reverse("studio:printer_remove", args=[Printer.objects.get().pk]))
    assert not Printer.objects.exists()


def test_a_writer_can_neither_print_nor_download(editors, writer, client_of):
    editors.post(PAGE)
    writers, file = client_of(writer), reverse("studio:print_file", args=[PrintRun.objects.get().id])
    assert [writers.post(PAGE).status_code, writers.get(PREVIEW).status_code, writers.get(file).status_code] == [
        403
    ] * 3


def test_more_past_prints_cost_no_more_queries(editors):
    def queries():
        with CaptureQueriesContext(connection) as made:
            editors.get(PAGE, {"duplex": "none"}), editors.get(reverse("studio:prints"))
        return len(made)

    editors.post(PAGE)
    few = queries()
    for _ in range(3):
        editors.post(PAGE)
    assert queries() == few

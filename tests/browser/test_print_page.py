from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.printing.proofs import texts
from tests.studio import PASSWORD, log_in


def test_the_first_sheet_follows_the_choices_and_one_button_downloads_it(studio, new_page):
    studio.python(
        f"from django.contrib.auth.models import User; User.objects.create_superuser('olive', '', '{PASSWORD}')"
    )
    url, page = studio.serve().url, new_page()
    log_in(page, url, "olive")
    page.goto(f"{url}/admin/decks/fonz/print/")
    assert violations(page) == []
    expect(page.get_by_role("status")).to_contain_text("The whole game")
    expect(page.get_by_label("Which cards")).to_be_hidden()
    page.get_by_role("radio", name="Cards", exact=True).check()
    first_sheet = page.get_by_alt_text("The first sheet").get_attribute("src")
    expect(page.get_by_label("Card numbers")).to_be_hidden()
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Which cards").select_option("chosen")
    page.get_by_label("Card numbers").fill("2-3")
    expect(page.get_by_role("status")).to_have_text("2 cards on 1 sheet of Letter", timeout=60_000)
    assert page.get_by_alt_text("The first sheet").get_attribute("src") != first_sheet
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "fonz-cards.pdf"
    assert texts(download.value.path().read_bytes())[1].count("Cruisin'") == 2

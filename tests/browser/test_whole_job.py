"""From the first start to a winner of each game, against the real server."""

from tests.browser.test_game_night import SHOWN
from tests.printing.proofs import texts
from tests.studio import PASSWORD

REWORDED = "Who cries freedom in Braveheart?"
#: Everyone knows every answer, and heads for the Jump. There is no move once someone has won.
FOCUS_ON_A_MOVE = """async () => {
  while (document.querySelector("[name=move][aria-disabled]")) await new Promise((go) => setTimeout(go, 50));
  if (document.querySelector("[data-winner]")) return [null, null];
  const eager = document.querySelector("[name=move]:is([value=right], [value=no], [value='go:4'])");
  const button = eager || document.querySelector("[name=move]");
  button.focus();
  return [Number(document.getElementById("live").dataset.version), button.value];
}"""


def play_to_a_winner(page, title, length):
    page.get_by_role("link", name=f"Play {title}").click()
    page.get_by_label("How long a game?").select_option(length)
    page.get_by_role("button", name="Let's play").click()
    page.wait_for_selector("[data-running]")
    clicked = set()
    for _ in range(2000):
        version, move = page.evaluate(FOCUS_ON_A_MOVE)
        if move is None:
            break
        # A click holds the next buttons for a moment against a double tap, so a kind of move is clicked only once.
        if (kind := move.partition(":")[0]) in clicked:
            page.keyboard.press("Enter")
        else:
            clicked.add(kind)
            page.click("[name=move]:focus")
        page.evaluate(SHOWN, [version + 1, False])
    winner = ("Red", "Blue")[int(page.get_attribute("[data-winner]", "data-winner"))]
    assert f"{winner} wins!" in page.inner_text("main")


def test_a_new_owner_edits_a_question_downloads_the_cards_and_plays_both_games(studio, new_page):
    server, page = studio.serve(), new_page(reduced_motion="reduce")
    page.goto(server.setup_link)
    for field, value in (("username", "olive"), ("password1", PASSWORD), ("password2", PASSWORD)):
        page.fill(f"[name={field}]", value)
    page.get_by_role("button", name="Create my account").click()

    page.get_by_role("link", name="Questions").first.click()
    page.fill("[name=q]", "braveheart")
    page.press("[name=q]", "Enter")
    page.get_by_role("link", name="Braveheart").first.click()
    page.fill("[name=text]", REWORDED)
    with page.expect_event("load"):
        page.click("[name=_save]")

    page.goto(f"{server.url}/admin/")
    page.get_by_role("link", name="Print The Nineties").click()
    page.check("[name=part][value=cards]")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
    sides = [" ".join(text.split()) for text in texts(download.value.path().read_bytes())]
    assert len(sides) == 24
    [front] = [number for number, text in enumerate(sides) if REWORDED in text]
    assert front % 2 == 0
    assert "William Wallace" in sides[front + 1]

    for title, length in (("The Nineties", "1"), ("Fonz", "6")):
        page.goto(f"{server.url}/admin/")
        play_to_a_winner(page, title, length)

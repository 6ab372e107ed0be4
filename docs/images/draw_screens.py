"""Follows the four walkthroughs in a new studio, by the names of their buttons, and redraws their pictures.

It redraws studio.png and play.png too. It needs Chromium, on the path or named by CHROMIUM.
Run from the checkout: python docs/images/draw_screens.py [readme] [quiz] [questions] [gift] [fonz]
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Locator, Page, sync_playwright
from stand_ins import SURVIVORS, photo, spreadsheet

HERE = Path(__file__).resolve().parent
DESK, TV, PHONE = (1280, 800), (1280, 720), (375, 720)
BEZEL = 14
PICTURES_LOADED = """() => [...document.images].every(
  (image) => image.complete || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)"""


def named(page: Page, name: str) -> Locator:
    """The links and buttons whose names start so."""
    start = re.compile("^" + re.escape(name))
    return page.get_by_role("link", name=start).or_(page.get_by_role("button", name=start))


def press(page: Page, *names: str) -> None:
    """The last of each name is taken, as the sidebar's and the tabs' come before the page's own."""
    for name in names:
        named(page, name).last.click()
        page.wait_for_load_state()


def fill(page: Page, typed: dict[str, str]) -> None:
    for label, text in typed.items():
        page.get_by_role("textbox", name=label).first.fill(text)


def download(page: Page, name: str) -> None:
    with page.expect_download() as started:
        named(page, name).last.click()
    if not started.value.path().read_bytes().startswith(b"%PDF"):
        raise SystemExit(f"“{name}” gave no PDF.")


def seen(page: Page) -> Image.Image:
    page.wait_for_function(PICTURES_LOADED)
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def part(page: Page, first: Locator, last: Locator | None = None, most: int = 760) -> Image.Image:
    """From the top of one thing to the foot of another, or `most` pixels down."""
    page.set_viewport_size({"width": DESK[0], "height": 2000})
    page.evaluate("scrollTo(0, 0)")
    boxes = [box for one in (first, last or first) if (box := one.bounding_box())]
    left, right = min(box["x"] for box in boxes), max(box["x"] + box["width"] for box in boxes)
    top, foot = boxes[0]["y"], min(boxes[-1]["y"] + boxes[-1]["height"], boxes[0]["y"] + most)
    image = seen(page).crop((left - 10, top - 10, right + 10, foot + 10))
    page.set_viewport_size({"width": DESK[0], "height": DESK[1]})
    return image


def on_devices(*screens: Image.Image) -> Image.Image:
    """Side by side, each in a dark frame, on a clear ground."""
    width, height = sum(one.width + 4 * BEZEL for one in screens), max(one.height for one in screens)
    sheet, x = Image.new("RGBA", (width - 2 * BEZEL, height + 2 * BEZEL)), 0
    for screen in screens:
        radius, glass = 12 if screen.width > screen.height else 44, Image.new("1", screen.size)
        frame = (x, 0, x + screen.width + 2 * BEZEL - 1, screen.height + 2 * BEZEL - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(frame, radius + BEZEL, "#0b0b0f", "#6b6b78", 2)
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), radius, 1)
        sheet.paste(screen, (x + BEZEL, BEZEL), glass)
        x += screen.width + 4 * BEZEL
    return sheet


def save(image: Image.Image, name: str, width: int = 1000) -> None:
    image.thumbnail((width, 2000), Image.Resampling.LANCZOS)
    # A palette keeps the file small. Its last entry is the clear one.
    small = image.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    small.putpalette([*(small.getpalette() or [])[:765], 0, 0, 0])
    small.paste(255, mask=image.convert("RGBA").getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    small.save(HERE / f"{name}.png", optimize=True, transparency=255)
    print(f"{name}.png", flush=True)


def play_until_a_throw(phones: list[Page], least_moves: int = 9) -> Page:
    """The phone whose throw it is, once the pawns have spread out. The board is brightest then."""
    made = 0
    for _ in range(200):
        for phone in phones:
            phone.reload()
            if made >= least_moves and phone.locator("button[value=throw]").count():
                return phone
            if (moves := phone.locator("button[name=move]:visible")).count():
                with phone.expect_response(lambda response: response.request.method == "POST"):
                    moves.first.click()
                made += 1
    raise SystemExit("No phone was offered a throw.")


class Walk:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url
        self.desk = self.device(DESK)

    def device(self, size: tuple[int, int]) -> Page:
        page = self.browser.new_page(
            viewport={"width": size[0], "height": size[1]}, locale="en-GB", reduced_motion="reduce"
        )
        page.set_default_timeout(90_000)
        return page

    def set_up(self, link: str, password: str) -> None:
        self.desk.goto(link)
        self.desk.get_by_label("Username").fill("Alex")
        for box in self.desk.get_by_label("Password").all():
            box.fill(password)
        press(self.desk, "Create my account")

    def home(self, *names: str) -> Page:
        self.desk.goto(f"{self.url}/admin/")
        press(self.desk, *names)
        return self.desk

    def gather(self, *names: str) -> tuple[Page, list[Page]]:
        """A TV, and a phone for each name, join the lobby. All are on this computer, so no port is opened to others."""
        tv, phones = self.device(TV), [self.device(PHONE) for _ in names]
        for phone, name in zip(phones, names, strict=True):
            phone.goto(self.desk.url)
            fill(phone, {"Your name": name})
            press(phone, "Join the game")
            self.desk.get_by_role("button", name=f"Remove {name}").wait_for()
        tv.goto(f"{self.desk.url}tv/")
        return tv, phones

    def readme(self) -> None:
        page = self.home()
        page.set_viewport_size({"width": 1280, "height": 960})
        page.get_by_text("Ready", exact=True).nth(1).wait_for()
        save(seen(page), "studio", 1100)
        page.set_viewport_size({"width": DESK[0], "height": DESK[1]})
        press(page, "Play The Nineties")
        page.get_by_role("radio", name="Multiple choice").check()
        page.get_by_label("On everyone's phones").check()
        press(page, "Let's play")
        tv, phones = self.gather("Owls", "Foxes", "Otters")
        press(page, "Start the game")
        phone = play_until_a_throw(phones)
        tv.reload()
        save(on_devices(seen(tv), seen(phone)), "play", 960)
        for screen in (tv, *phones):
            screen.close()

    def quiz(self) -> None:
        page = self.home("From The Nineties")
        fill(page, {"Name": "Friday night"})
        press(page, "Plan the quiz")
        save(part(page, page.get_by_role("heading", name="Friday night"), page.locator(".cs-panel").first), "quiz-plan")
        download(page, "Download answer sheets")
        press(page, "Back to “Friday night”")
        download(page, "Download host's script")
        press(page, "Back to “Friday night”", "Play", "Let's play")
        save(seen(page).crop((0, 0, DESK[0], 420)), "quiz-lobby", 900)
        tv, phones = self.gather("Owls", "Foxes", "Otters")
        press(page, "Start the game")
        page.locator("[data-main]").click()
        for phone in phones[1:]:
            phone.locator("button[name=move]").first.wait_for()
            if (choices := phone.locator("button.choice")).count():
                choices.first.click()
        phones[0].get_by_role("heading", name="Owls, your answer").wait_for()
        tv.reload()
        save(on_devices(seen(tv), seen(phones[0])), "quiz-question")
        for screen in (tv, *phones):
            screen.close()

    def questions(self) -> None:
        page = self.home("Import them")
        page.get_by_label("Choose a file").set_input_files(spreadsheet())
        press(page, "Preview")
        named(page, "Import 11 rows").wait_for()
        save(part(page, page.locator(".cs-panel").first, page.get_by_role("row").nth(3)), "questions-preview")
        press(page, "1 rejected")
        save(part(page, page.get_by_label("Rows by outcome"), page.get_by_role("row").last), "questions-rejected")
        press(page, "Import 11 rows")
        page.get_by_text("Imported:").wait_for()
        save(part(page, page.locator(".cs-panel").first), "questions-imported", 900)
        imported = page.url
        page.locator(".im-heading").get_by_role("link", name="Print").click()
        download(page, "Download the PDF")
        page.goto(imported)
        press(page, "Play", "Let's play")
        page.locator("[name=move]").first.wait_for()

    def gift(self) -> None:
        page = self.home("Start a deck")
        fill(page, {"Title": "Rosa turns 60", "Categories": "Rosa\nMusic\nScreen"})
        page.get_by_text("Birthdays and leaving dos").click()
        press(page, "Make the deck", "Add photos")
        page.get_by_label("Choose photos").set_input_files([photo("boat"), photo("car")])
        page.get_by_text("2 photos to write").wait_for()
        fill(page, {"Question": "What did Rosa name her boat?", "Answer": "Second Wind"})
        save(part(page, page.locator(".cs-panel").first), "gift-photo", 800)
        press(page, "Save")
        fill(page, {"Question": "What did Rosa call her first car?", "Answer": "Custard"})
        press(page, "Save", "See the cards", "Ask friends")
        fill(page, {"Your greeting": "Send us a question about Rosa by 1 May. Not a word to her!"})
        press(page, "Make the link")
        self.send_a_question(page.get_by_label("The link").input_value())
        page.reload()
        press(page, "Approve those ticked", "Questions", "Fill from the library", "Add ", "Next: Check the deck")
        press(page, "Next: Print it", "Add a photo, a dedication")
        fill(page, {"Dedication": "For Rosa, who always knows the answer."})
        page.locator("[name=_save]").click()
        page.get_by_role("navigation", name="Rosa turns 60").get_by_role("link", name="Gallery").click()
        save(part(page, page.get_by_role("figure").first, page.get_by_role("figure").nth(1)), "gift-cards", 900)
        press(page, "Next: Print it")
        page.get_by_role("img", name="The lid").wait_for()
        save(part(page, page.get_by_label("Choices"), page.get_by_label("Preview"), most=440), "gift-print", 900)
        download(page, "Download the PDF")
        self.home("Play Rosa turns 60", "Let's play").locator("[name=move]").first.wait_for()

    def send_a_question(self, link: str) -> None:
        phone = self.device(PHONE)
        phone.goto(link)
        fill(phone, {"Your name": "Uncle Ben", "Question": "Where did Rosa's tent blow away?", "Answer": "On Skye"})
        phone.evaluate("scrollTo(0, 0)")
        writing = seen(phone)
        phone.get_by_role("radio", name="Rosa").check(force=True)
        phone.get_by_label("A photo").set_input_files(photo("tent"))
        press(phone, "Send my question")
        phone.get_by_alt_text("The front of your card").wait_for()
        save(on_devices(writing, seen(phone)), "gift-guest", 620)
        phone.close()

    def fonz(self) -> None:
        page = self.home("Give it a new theme")
        fill(page, {"Title": "Harbour Days"})
        page.get_by_text("Op art and daisies").click()
        press(page, "Make the deck")
        fill(page, {"Cool point": "pearl", "Cool point, plural": "pearls", "Juke box": "treasure chest"})
        fill(page, {"Cruisin'": "Set Sail", "Sumthin' To Do": "Shore Leave", "Garage": "Boatyard", "Drag": "Regatta"})
        save(part(page, page.locator(".cs-panel").first), "fonz-words", 900)
        press(page, "Save the words", "Gallery")
        save(part(page, page.get_by_role("figure").first, page.get_by_role("figure").nth(1)), "fonz-themed", 900)

        self.home("Replace lost cards", "Start", "Paste or import many")
        fill(page, {"Or paste text": SURVIVORS})
        press(page, "Preview", "Import 6 rows", "Replace lost cards", "Mark 7 as owned", "Choose stand-ins")
        named(page, "Add them to the deck").wait_for(timeout=600_000)
        save(part(page, page.locator("#fill")), "fonz-stand-ins", 800)
        press(page, "Add them to the deck")
        page.get_by_label("The back of Cruisin'").set_input_files(photo("back"))
        press(page, "Done", "Save the backs")
        fill(page, {"Width": "57", "Height": "88"})
        save(part(page, page.locator("#backs"), page.locator("#print")), "fonz-backs", 800)
        press(page, "Print all that are missing")
        download(page, "Download the PDF")
        self.home("Play My Fonz game", "Let's play").locator("[name=move]").first.wait_for()


def draw(names: list[str]) -> None:
    from tests.chromium import find, launch
    from tests.studio import PASSWORD, Studio

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Studio(Path(folder, "home"), sqlite=True) as studio,
        sync_playwright() as playwright,
    ):
        server = studio.serve()
        walk = Walk(launch(playwright, find()), server.url)
        walk.set_up(server.setup_link, PASSWORD)
        for name in names:
            getattr(walk, name)()


if __name__ == "__main__":
    sys.path.insert(0, str(HERE.parent.parent))
    draw(sys.argv[1:] or ["readme", "quiz", "questions", "gift", "fonz"])

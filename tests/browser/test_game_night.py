"""A TV and phones in real browsers."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.models.play import Room, Step
from cards.models.review import Proposal
from cards.services.assets import store_asset
from cards.services.play import matches
from tests.browser.accessibility import violations
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401

TV, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 700}


@pytest.fixture
def site(live_server, transactional_db):
    return live_server.url


def game():
    return matches.resume(Room.objects.get().match)


#: Waits in the page itself, which hears of a change at once.
SHOWN = """([version, wake]) => new Promise((done, fail) => {
  const look = () => Number(document.getElementById("live")?.dataset.version) >= version && (done(), true);
  if (look()) return;
  new MutationObserver((_, watcher) => look() && watcher.disconnect())
    .observe(document.body, {subtree: true, childList: true, attributes: true});
  setTimeout(() => fail(new Error(`Version ${version} was never shown.`)), 60000);
  if (wake) document.dispatchEvent(new Event("visibilitychange"));
})"""


def catch_up(*pages):
    """As when a phone is unlocked, which spares waiting for the next poll."""
    for page in pages:
        page.evaluate(SHOWN, [Room.objects.get().version, True])


def press(page, selector, **how):
    """On a screen that is up to date, so that only this press can be what changes it."""
    catch_up(page)
    version = Room.objects.get().version
    page.click(selector, **how)
    page.evaluate(SHOWN, [version + 1, False])


def check(page):
    """axe finds nothing serious, and nothing sticks out sideways."""
    assert [found for found in violations(page, None) if found["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def gather(site, new_page, slug, length):
    tv = new_page(viewport=TV, reduced_motion="reduce")
    tv.goto(f"{site}/play/new/{slug}/")
    tv.get_by_label("On everyone's phones").check()
    tv.get_by_label("How long a game?").select_option(length)
    tv.get_by_role("button", name="Let's play").click()
    code = tv.inner_text(".big-code")
    tv.wait_for_load_state()
    phones = [new_page(viewport=PHONE, reduced_motion="reduce", has_touch=True) for _ in range(3)]
    for phone, name in zip(phones, ("Ann", "Bob", "Wilhelmina-Henrietta"), strict=True):
        if name == "Ann":
            phone.goto(f"{site}/play/")
            phone.get_by_label("room code").fill(code.lower())
            phone.get_by_role("button", name="Join").click()
            phone.wait_for_url(f"**/{code}/")
        else:
            phone.goto(tv.url)
        phone.get_by_label("Your name").fill(name)
    # The colour that each was offered first is taken while they type.
    for phone in phones:
        press(phone, "[value=join]")
    catch_up(tv)
    expect(tv.locator(".places .taken")).to_have_count(3)
    return tv, phones


def finish(tv, phones):
    assert set(Step.objects.values_list("seat", flat=True)) >= {0, 1, 2}
    catch_up(tv, *phones)
    for screen in (tv, *phones):
        expect(screen.locator("[data-winner]")).to_have_attribute("data-winner", str(game().winner))
    check(phones[0])


def test_a_tv_and_three_phones_play_trivia_to_its_winner(site, new_page, nineties, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    tv, phones = gather(site, new_page, "nineties", "1")
    check(tv)
    press(tv, "[value=start]")
    reloaded = False
    while (now := game()).winner is None:
        phone = phones[now.decider]
        if now.phase == "go":
            towards_jump = min(now.legal_moves(), key=lambda move: move != "go:4")
            expect(phone.locator("[aria-disabled]")).to_have_count(0)
            press(phone, f'.near[data-press="{towards_jump}"]', force=True)
            assert f"go:{game().space[now.turn]}" == towards_jump
        elif now.phase == "answer":
            reader, question = phones[now.reader], now.in_hand
            # The first answer is wrong, so that the turn passes on.
            verdict = "right" if reloaded else "wrong"
            if not reloaded:
                catch_up(tv, *phones)
                phone.reload()
                for screen in (tv, *phones):
                    expect(screen.locator(".asked")).to_have_text(question.text)
                    expect(screen.locator(".answer")).to_have_count(int(screen is reader))
                expect(phone.get_by_role("button", name="Show the answer")).to_be_in_viewport()
                expect(reader.get_by_role("status")).to_contain_text(question.text[:40])
                check(reader)
                reloaded = True
            press(reader, f"[value={verdict}]")
        elif now.phase == "call":
            press(phone, f"[value={'yes' if now.spec.rings[now.ring[now.turn]].holds(now.in_hand.year) else 'no'}]")
        else:
            press(phone, "[name=move]")
    assert reloaded
    finish(tv, phones)

    tv.get_by_role("link", name="Replay").click()
    tv.get_by_role("link", name="Next").click()
    expect(tv.locator(".prompt")).to_contain_text(f"Step 2 of {Step.objects.count()}")
    tv.get_by_role("link", name="Back", exact=True).click()
    tv.wait_for_selector("[data-running] [data-winner]")
    press(tv, "[value=rematch]")
    catch_up(phones[0])
    expect(phones[0].locator(".log")).to_contain_text("The game began.")


def test_a_tv_and_three_phones_play_fonz_to_its_winner(site, new_page, fonz):
    fonz.start_points = 5
    fonz.save()
    tv, phones = gather(site, new_page, "fonz", "6")
    press(tv, "[value=start]")
    reloaded = False
    while (now := game()).winner is None:
        phone = phones[now.decider]
        if now.shown is not None and not reloaded:
            catch_up(tv, phone)
            phone.reload()
            for screen in (phone, tv):
                expect(screen.locator(".drawn h2")).to_have_text(now.spec.cards[now.shown].title)
                check(screen)
            reloaded = True
        press(phone, "[name=move] >> nth=0")
    assert reloaded
    finish(tv, phones)
    tv.get_by_role("link", name="Host").click()
    check(tv)


def test_one_person_plays_by_keyboard_while_a_bot_moves_by_itself(site, new_page):
    guests.quiz(answer="Dr. Dre")
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    page.goto(f"{site}/play/")
    check(page)
    page.goto(f"{site}/play/new/quiz/")
    page.get_by_text("House rules").click()
    page.get_by_label("Typed").check()
    for label, option in (("Who plays blue", "easy"), ("Who goes first", "red"), ("Pace of bots", "quick")):
        page.get_by_role("combobox", name=label).select_option(option)
    check(page)
    page.get_by_label("Name for red").press("Enter")
    page.wait_for_selector(".table")

    def move(*keys):
        version = page.get_attribute("#live", "data-version")
        for _ in range(12):
            if page.evaluate("document.activeElement.matches('[name=move], .typed')"):
                break
            page.keyboard.press("Tab")
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
        page.wait_for_selector(f'#live:not([data-version="{version}"])')

    while not game().asking:
        move()
    expect(page.get_by_label("Your answer")).to_be_focused()
    move(*"Eminem")
    expect(page.get_by_role("status")).to_contain_text("Red said “Eminem”. The answer was “Dr. Dre”.")
    move()
    expect(page.locator(".log")).to_contain_text("Bleep threw")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dice_roll_and_pieces_travel_unless_motion_is_reduced_and_a_double_tap_counts_once(
    site, new_page, fonz, motion
):
    page = new_page(viewport=PHONE, reduced_motion=motion)
    page.goto(f"{site}/play/new/fonz/")
    page.get_by_role("button", name="Let's play").click()
    page.wait_for_load_state()
    page.evaluate(
        """() => { window.moved = new Set(); new MutationObserver(() => document.getAnimations().forEach(
             (each) => moved.add(each.effect.target.classList[0])))
             .observe(document.body, {subtree: true, childList: true}) }"""
    )
    page.dblclick("[name=move]", delay=150)
    page.wait_for_selector(".die")
    moved = set(page.evaluate("[...moved]"))
    assert moved >= {"die", "pawn"} if motion == "no-preference" else moved == set()
    assert Step.objects.count() == 2


def on_phone(new_page, site, guest, **options):
    """The guest's own screen, in a browser."""
    page = new_page(**{"viewport": PHONE, "reduced_motion": "reduce"} | options)
    page.context.add_cookies([{"name": n, "value": c.value, "url": site} for n, c in guest.client.cookies.items()])
    page.goto(site + guest.url)
    return page


def is_on_screen(page, selector):
    boxes = page.locator(selector).evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
    size = page.viewport_size
    return bool(boxes) and all(
        b["top"] >= 0 and b["bottom"] <= size["height"] and b["right"] <= size["width"] for b in boxes
    )


LISTEN = "window.heard = []; document.addEventListener('sound', (event) => heard.push(event.detail))"
#: The second tap lands the instant that the next move's button is there.
TWO_TAPS = """() => new Promise((done) => {
  const clock = performance.now();
  performance.now = () => clock;
  const tap = () => document.querySelector("[name=move]").dispatchEvent(
    new MouseEvent("click", {detail: 1, bubbles: true, cancelable: true}));
  document.addEventListener("shown", () => queueMicrotask(() => queueMicrotask(() => done(tap()))), {once: true});
  tap();
})"""


def test_one_screen_takes_two_taps_as_one_plays_by_one_key_and_sounds_until_it_is_muted(site, new_page):
    guests.quiz()
    guest = guests.Guest().start("quiz", opener="red")
    page = on_phone(new_page, site, guest, viewport=TV)
    page.add_init_script(LISTEN)
    page.reload()
    assert (page.evaluate(TWO_TAPS), Step.objects.count()) == (False, 2)

    def press_key(key):
        version = Room.objects.get().version
        page.keyboard.press(key)
        page.evaluate(SHOWN, [version + 1, False])

    guests.to_question(guest)
    page.reload()
    page.click(".asked")
    mute = page.locator("[data-mute]")
    expect(mute).to_have_attribute("aria-pressed", "true")
    press_key("Space")
    # Right or Wrong is a choice, which no stray key makes.
    page.keyboard.press("PageDown")
    press(page, "[value=wrong]")
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    press_key("PageDown")
    assert page.evaluate("heard") == ["wrong", "dice"]

    mute.click()
    page.reload()
    guests.to_question(guest)
    press(page, "[value=pass]")
    expect(mute).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("heard") == []


def test_a_flag_that_is_typed_while_the_game_goes_on_reaches_the_editors(site, new_page):
    guests.quiz()
    _, ann, bob = guests.gather("quiz", "Ann", "Bob")
    guests.to_question(ann)
    first, page = ann.game.in_hand.text, on_phone(new_page, site, bob)
    page.get_by_text("Faulty question?").click()
    page.get_by_label("What is wrong").fill("Two answers")
    ann.move("pass")
    catch_up(page)
    page.keyboard.type(" fit")
    press(page, "[value=throw]")
    guests.to_question(bob)
    catch_up(page)
    page.click("[value=void_and_flag]")
    expect(page.locator(".thanks")).to_be_visible()
    expect(page.get_by_label("What is wrong")).to_be_hidden()
    assert [(flag.question.text, flag.text) for flag in Proposal.objects.all()] == [(first, "Two answers fit")]


def test_a_timed_photo_question_on_the_tv_and_on_a_small_phone_either_way_up_and_offline(site, new_page):
    Image.new("RGB", (600, 900), "teal").save(file := io.BytesIO(), "png")
    guests.quiz(picture=store_asset(file.getvalue(), "png"), wrong=["Oak", "Ash and elm", "Birch"])
    host, ann, _ = guests.gather("quiz", "Ann", "Bob", answering="choice", timer="90")
    guests.to_question(ann)
    tv, phone = on_phone(new_page, site, host, viewport=TV), on_phone(new_page, site, ann)
    assert tv.locator(".question > img").bounding_box()["height"] > 0.65 * TV["height"]
    assert tv.locator(".question").bounding_box()["width"] > 0.95 * TV["width"]
    assert is_on_screen(tv, ".question, .timer")
    assert is_on_screen(phone, ".asked, [value^=choose]")
    phone.set_viewport_size({"width": 700, "height": 340})
    assert is_on_screen(phone, ".asked, [name=move]")

    phone.set_viewport_size(PHONE)
    phone.context.set_offline(True)
    phone.click("[value=pass]")
    expect(phone.locator(".notice:visible")).to_have_count(2)
    offline, notice = (phone.locator(each).bounding_box() for each in ("#offline", ".notices .notice"))
    assert offline["y"] + offline["height"] <= notice["y"]

    tv.clock.install()
    tv.add_init_script(LISTEN)
    tv.reload()
    tv.click(".asked")
    expect(tv.locator("[data-mute]")).to_have_attribute("aria-pressed", "true")
    tv.clock.fast_forward(int(tv.evaluate("document.getElementById('live').endsAt - performance.now()")) - 4900)
    expect(tv.locator(".timer.last")).to_be_visible()
    assert set(tv.evaluate("heard")) == {"tick"}


#: Those that are cut short, or lie under a badge.
UNREADABLE = """() => [...document.querySelectorAll(".scores .name, .standing")].filter((text) => {
  const box = text.getBoundingClientRect(), tile = text.closest("li"), badge = tile.querySelector(".change");
  const over = badge && badge.getBoundingClientRect();
  return text.scrollWidth > text.clientWidth || box.right > tile.getBoundingClientRect().right
    || (over && over.left < box.right && over.right > box.left && over.top < box.bottom && over.bottom > box.top);
}).map((text) => text.textContent)"""


def test_fonz_started_on_a_phone_begins_at_the_top_and_its_scores_can_be_read(site, new_page, fonz):
    host = guests.Guest().start("fonz", where="phones")
    others = [guests.Guest().join(host, name) for name in ("Wilhelmina-Henrietta", "W" * 20, "Ann", "Bob")]
    page = on_phone(new_page, site, host, viewport={"width": 360, "height": 560})
    page.locator("[value=start]").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    press(page, "[value=start]")
    assert (page.evaluate("scrollY"), is_on_screen(page, ".prompt")) == (0, True)
    guests.play_on(others, until=lambda shown: 'class="change"' in shown.html)
    catch_up(page)
    expect(page.locator(".change").first).to_be_visible()
    assert page.evaluate(UNREADABLE) == []


def test_a_page_whose_script_fails_keeps_up_by_reloading(site, new_page):
    guests.quiz()
    host, ann, _ = guests.gather("quiz", "Ann", "Bob")
    tv = new_page(viewport=TV)
    tv.clock.install()
    tv.route("**/show.js", lambda route: route.abort())
    tv.goto(f"{site}{host.url}tv/")
    ann.move("throw")
    tv.clock.run_for(9000)
    expect(tv.locator(".log")).to_contain_text("Ann threw")


def test_a_game_is_played_with_javascript_off(site, new_page, fonz):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(f"{site}/play/new/fonz/")
    page.get_by_role("button", name="Let's play").click()
    page.get_by_role("button", name="Throw").click()
    expect(page.locator(".log")).to_contain_text("threw a")
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()

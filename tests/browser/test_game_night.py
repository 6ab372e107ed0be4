"""A TV and phones in real browsers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cards.models.play import Room, Step
from cards.services.play import matches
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
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []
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
    press(phones[1], "[value=rematch]")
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
        page.get_by_label(label).select_option(option)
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


def test_a_game_is_played_with_javascript_off(site, new_page, fonz):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(f"{site}/play/new/fonz/")
    page.get_by_role("button", name="Let's play").click()
    page.get_by_role("button", name="Throw").click()
    expect(page.locator(".log")).to_contain_text("threw a")
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()

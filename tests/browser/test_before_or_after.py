"""Before or After on a TV, a host's laptop and three phones, one of them behind a proxy."""

from playwright.sync_api import expect

from tests.browser.proxy import proxy  # noqa: F401
from tests.browser.test_game_night import PHONE, TV, catch_up, check, game, press, site  # noqa: F401
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401


def test_a_tv_a_host_and_three_phones_play_to_the_end(site, proxy, new_page):  # noqa: F811
    guests.quiz(24, answer="Zebrawood", story="So the story goes.")
    host, tv = (new_page(viewport=TV, reduced_motion="reduce") for _ in range(2))
    host.goto(f"{site}/play/new/quiz/?as=timeline")
    host.get_by_label("On everyone's phones").check()
    host.get_by_label("How long a game?").select_option("3")
    host.get_by_role("button", name="Let's play").click()
    code = host.inner_text(".big-code")
    phones = [new_page(viewport=PHONE, reduced_motion="reduce", has_touch=True) for _ in range(3)]
    for phone, name, address in zip(
        phones, ("Ann", "Bob", "Wilhelmina-Henrietta"), (site, site, proxy.url), strict=True
    ):
        phone.goto(f"{address}/play/{code}/")
        phone.get_by_label("Your name").fill(name)
        press(phone, "[value=join]")
    press(host, "[value=start]")
    tv.goto(f"{site}/play/{code}/tv/")

    # The far phone is always right and the others never, so its bets win it two cards and its own turn a third.
    far = 2
    while (now := game()).winner is None:
        if now.phase == "shown":
            catch_up(tv)
            expect(tv.locator(".event-year b")).to_have_text(str(now.card.year))
            expect(tv.locator(".event-story")).to_have_text("So the story goes.")
            if now.turns == 1:
                check(tv)
            press(phones[now.waiting[0]], "[value=go_on]")
            continue
        right = sum(year < now.card.year for year in now.years(now.turn))
        for seat in now.others(now.turn):
            press(phones[seat], f'[value="bet:{right}"]' if seat == far else "[value=pass]")
            if seat == far:
                phones[far].reload()
                expect(phones[far].locator(".gap").nth(right).locator(".bets")).to_be_visible()
        catch_up(tv)
        expect(tv.locator(".event-text")).to_have_text(now.card.text)
        assert tv.locator(".bets").count() == 0 and str(now.card.year) not in tv.inner_text("main")
        if now.turns == 1:
            check(phones[now.turn])
        press(phones[now.turn], f'[value="place:{right if now.turn == far else int(not right)}"]')

    assert [len(line) for line in game().lines] == [1, 1, 4]
    catch_up(tv, host, *phones)
    for screen in (tv, host, *phones):
        expect(screen.locator("[data-winner]")).to_have_attribute("data-winner", str(far))
    expect(tv.locator(".finished .stop b")).to_have_text([str(year) for year in game().years(far)])
    assert ("POST", f"/play/{code}/") in proxy.passed

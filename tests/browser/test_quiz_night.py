"""Quiz night on a TV, a host's laptop and three phones, one of them behind a proxy."""

from playwright.sync_api import expect

from cards.models.content import Question
from cards.models.play import Room
from tests.browser.proxy import proxy  # noqa: F401
from tests.browser.test_game_night import PHONE, SHOWN, TV, catch_up, check, game, press, site  # noqa: F401
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401


def one_key(host):
    catch_up(host)
    version = Room.objects.get().version
    expect(host.locator("[data-main]")).to_be_enabled()
    host.keyboard.press("Space")
    host.evaluate(SHOWN, [version + 1, False])


def test_a_tv_a_host_with_one_key_and_three_phones_play_to_the_podium(site, proxy, new_page):  # noqa: F811
    guests.quiz(3, answer="Nirvana", story="So the story goes.")
    host, tv = (new_page(viewport=TV, reduced_motion="reduce") for _ in range(2))
    host.goto(f"{site}/play/new/quiz/?as=quiz")
    host.get_by_label("On everyone's phones").check()
    host.select_option("[name=timer]", "90")
    host.get_by_role("button", name="Let's play").click()
    code = host.inner_text(".big-code")
    host.get_by_text("Add sides that have no phone").click()
    host.fill("#names", "Owls"), press(host, "[value=add_sides]")
    expect(host.locator("#names")).to_have_value("")
    press(host, "[value=clear_seat]")
    ann, bob, far = phones = [new_page(viewport=PHONE, reduced_motion="reduce", has_touch=True) for _ in range(3)]
    for phone, name, at in zip(phones, ("Ann", "Bob", "Wilhelmina-Henrietta"), (site, site, proxy.url), strict=True):
        phone.goto(f"{at}/play/{code}/")
        phone.get_by_label("Your name").fill(name)
        press(phone, "[value=join]")

    # The first question is typed, and the second is a choice.
    first, second, spare = Question.objects.order_by("pk")
    second.wrong = ["Pixies", "Blur"]
    second.save()
    plan = {"rounds": [{"title": "Bands", "questions": [str(q.uuid)]} for q in (first, second)]}
    Room.objects.update(choices=Room.objects.get().choices | {"plan": plan})
    press(host, "[value=start]")
    tv.goto(f"{site}/play/{code}/tv/")

    one_key(host), catch_up(tv, *phones)
    expect(tv.locator(".slide h2")).to_have_text(first.text)
    expect(tv.locator(".night-head .timer")).to_contain_text(" s")
    bob.get_by_label("Your answer").fill("Pix")
    for phone, said in ((far, "Blur"), (far, "Nirvanna"), (ann, "nirvana")):
        phone.get_by_label("Your answer").fill(said)
        press(phone, "[value=answer]")
    far.reload(), catch_up(tv, bob)
    expect(far.get_by_label("Your answer")).to_have_value("Nirvanna")
    expect(bob.get_by_label("Your answer")).to_have_value("Pix")
    expect(tv.locator(".crowd .in")).to_have_count(2)
    assert "Nirvan" not in tv.content() + bob.content()
    check(far), press(bob, "[value=answer]")

    press(host, '[value="accept:0:2"]'), press(host, '[value="refuse:0:2"]')
    one_key(host), catch_up(tv, far)
    expect(tv.locator(".solution")).to_have_text("Nirvana")
    expect(tv.locator(".tale")).to_have_text("So the story goes.")
    expect(far.locator(".outcome")).to_contain_text("Right!")
    check(host)

    one_key(host), catch_up(tv)
    expect(tv.locator(".ranks .points")).to_have_text(["1", "1", "0"])
    one_key(host), one_key(host)
    for phone in (ann, far):
        press(phone, ".choice:has-text('Nirvana')")
    one_key(host), one_key(host)

    assert game().tied == [0, 2]
    for phone, off in ((ann, 5), (far, 1)):
        catch_up(phone)
        phone.get_by_label("In which year?").fill(str(spare.year + off))
        press(phone, "[value=guess]")
    catch_up(tv, host, *phones)
    for screen in (tv, host, *phones):
        expect(screen.locator("[data-winner]")).to_have_attribute("data-winner", "2")
    expect(tv.locator(".step-1 .who bdi")).to_have_text("Wilhelmina-Henrietta")
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert ("POST", f"/play/{code}/") in proxy.passed

"""Answering along, in a phone's browser."""

from playwright.sync_api import expect

from tests.browser.test_game_night import PHONE, catch_up, check, press, site  # noqa: F401
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401


def test_what_is_being_typed_survives_another_sides_answer(site, new_page):  # noqa: F811
    guests.quiz()
    host = guests.Guest().start("quiz", where="phones", opener="red", answering="typed", answer_along="on")
    ann, bob = (guests.Guest().join(host, name) for name in ("Ann", "Bob"))
    phone = new_page(viewport=PHONE, reduced_motion="reduce")
    phone.goto(f"{site}/play/{host.code}/")
    phone.fill("[name=name]", "Cy")
    press(phone, "[value=join]")
    host.open()
    host.press("do", "start")
    guests.to_question(ann)
    catch_up(phone)
    answer = ann.game.in_hand.answer
    phone.keyboard.type(answer[:5])
    bob.open()
    bob.move("along", said="Teak")
    catch_up(phone)
    phone.keyboard.type(answer[5:])
    check(phone)
    press(phone, "[value=along]")
    ann.move("pass")
    catch_up(phone)
    expect(phone.locator(".along .right")).to_contain_text(answer)
    check(phone)

"""Every game is played to its end on a real Chromium 83, as in a TV of 2022. `make test-old-tv` runs this.

With OLD_TV_PICTURES set to a folder, the TV's screens are saved there.
"""

import json
import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cards import games
from tests.play import guests
from tests.play.conftest import same_luck  # noqa: F401
from tests.studio import wait_for

#: The shortest game that the form offers.
START = """(() => {
  const length = document.querySelector("select[name=length]");
  if (length) length.selectedIndex = length.options.length - 1;
  document.querySelector(".setup > .main").click();
})()"""
PRESS = """(chance => {
  const buttons = [...document.querySelectorAll("[name=move]:enabled")];
  const button = document.querySelector("[data-main]") || buttons[Math.floor(chance * buttons.length)];
  button.form.querySelectorAll("input.typed").forEach((input) => (input.value = "1990"));
  button.click();
})(%s)"""
#: It is gone after a reload, which is how a page whose script has failed keeps up.
MARK = "window.neverReloaded"
FAULTS = """(() => {
  const board = document.querySelector(".board > img");
  const card = document.querySelector(".tv.full .card");
  const right = (element) => element.getBoundingClientRect().right;
  const widest = [...document.querySelectorAll("#live *")].reduce((a, b) => (right(b) > right(a) ? b : a));
  return Object.entries({
    [`${widest.cloneNode().outerHTML} sticks out sideways`]: document.documentElement.scrollWidth > innerWidth,
    "the rules lie open": document.getElementById("rules").offsetHeight > 0,
    "the board is small": Boolean(board && board.offsetWidth && board.offsetWidth < 600),
    "the card is small": Boolean(card && card.offsetHeight < innerHeight / 2),
    "it seems offline": !document.getElementById("offline").hidden,
  }).filter(([, found]) => found).map(([fault]) => fault);
})()"""


class Window:
    def __init__(self, engine, name):
        self.engine, self.name = engine, name

    def order(self, verb, argument):
        print(json.dumps([self.name, verb, argument]), file=self.engine.stdin, flush=True)
        result, errors = json.loads(self.engine.stdout.readline())
        assert errors == []
        return result

    def run(self, script):
        return self.order("run", script)

    def open(self, address):
        self.order("open", address)
        wait_for(lambda: self.run(f"location.href === {json.dumps(address)} && document.readyState === 'complete'"))

    def has(self, selector):
        return self.run(f"Boolean(document.querySelector({json.dumps(selector)}))")

    def faults(self):
        """What an animation causes is soon gone."""
        with suppress(AssertionError):
            wait_for(lambda: not self.run(FAULTS), seconds=10)
        return self.run(FAULTS)

    @property
    def version(self):
        return self.run("Number(document.getElementById('live').dataset.version)")


@pytest.fixture
def engine(live_server, transactional_db):
    """It ends before the database does, as its pages go on polling."""
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        # Its sandbox is older than today's C library, and will not start as root. It opens only our pages.
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu --mute-audio --no-proxy-server",
    }
    command = [os.environ["OLD_TV_PYTHON"], Path(__file__).with_name("engine.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | settings, **pipes) as process:
        yield process
        process.kill()


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_a_game_is_played_to_its_end_while_the_tv_follows(engine, live_server, game):
    host, tv, luck = Window(engine, "host"), Window(engine, "tv"), guests.seeded()
    host.open(f"{live_server.url}/play/new/{guests.deck_for(game).slug}/?as={game.name}")
    assert "Chrome/83." in host.run("navigator.userAgent")
    host.run(START)
    wait_for(lambda: host.has("html[data-running] #live.game"))
    tv.open(host.run("location.href") + "tv/")
    for window in (host, tv):
        window.run(f"{MARK} = true")
    for is_open in (True, False):
        tv.run("document.querySelector('[popovertarget]').click()")
        assert tv.run("document.getElementById('rules').offsetHeight > 0") is is_open

    for step in range(2000):
        if host.has("[data-winner]"):
            break
        before = host.version
        host.run(PRESS % luck.random())
        wait_for(lambda: host.version > before)  # noqa: B023
        # The TV hears of the first moves by its own polls. Waking it spares waiting for the rest.
        if step > 2:
            tv.run("document.dispatchEvent(new Event('visibilitychange'))")
        wait_for(lambda: tv.version >= host.version)
        assert (step, tv.faults(), host.faults()) == (step, [], [])
        if (folder := os.environ.get("OLD_TV_PICTURES")) and step < 8:
            time.sleep(2.5)  # For the animations.
            tv.order("picture", f"{folder}/{game.name}-{step:02}.png")
    assert (tv.has("[data-winner]"), tv.run(MARK), host.run(MARK)) == (True, True, True)

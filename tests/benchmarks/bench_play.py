"""Game night under load.

The real server runs in a process of its own on loopback. Each device is a thread with one kept-alive connection
that behaves as the page's script does: it polls once a second, fetches the screen when the version has changed, and,
when it has a move, presses a random one after 0.5 to 1.5 s, which is quicker than bots or people. Half the
tables play each game. In the big room 60 phones share six teams, so teammates race for every move. Afterwards the
stored steps are compared with the moves that were answered 200.

The cost of a poll and of a move is CPU time in this process, through the whole WSGI application. The empty view is the
first route of the same application.
"""

import http.client
import json
import os
import random
import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from tests.benchmarks.devices import Device, cpu_used
from tests.benchmarks.measure import cpu_seconds, report
from tests.studio import Studio

SECONDS = 25
THINKING = (0.5, 1.5)


class Player(Device):
    def __init__(self, url):
        super().__init__(url)
        self.waits, self.made, self.stale = [], [], 0

    def play(self, until, luck):
        next_poll, move_at = time.monotonic() + luck.random(), None
        try:
            while time.monotonic() < until:
                moves = self.moves
                move_at = (move_at or time.monotonic() + luck.uniform(*THINKING)) if moves else None
                time.sleep(max(0, min(next_poll, move_at or next_poll) - time.monotonic()))
                if move_at and move_at <= next_poll:
                    self.move(luck.choice(moves))
                    move_at = None
                    continue
                if self.poll():
                    move_at = None
                next_poll = time.monotonic() + 1
        except (OSError, http.client.HTTPException, TypeError, ValueError) as error:
            self.errors.append(repr(error))

    def move(self, move):
        version = int(self.data("step"))
        status, wait = self.send(move)
        self.waits.append(wait)
        self.stale += status == 409
        if status == 200:
            self.made.append((self.home.split("/")[2], version + 1, move))


def table(url, slug, size, colours):
    host, *guests = devices = [Player(url) for _ in range(size)]
    host.ask(f"/play/new/{slug}/")
    home = host.ask(f"/play/new/{slug}/", {"where": "phones"}).headers["Location"]
    for number, device in enumerate(devices):
        colour = ("team-" if number >= len(colours) else "") + colours[number % len(colours)]
        device.home = home
        device.ask(home)
        device.ask(home, {"do": "join", "name": f"Guest {number}", "colour": colour})
    host.ask(home, {"do": "start"})
    for device in (host, *guests):
        device.page = device.ask(home).text
    return devices


def load(studio, server, name, devices):
    until, cpu = time.monotonic() + SECONDS, cpu_used(server)
    threads = [threading.Thread(target=d.play, args=[until, random.Random(n)]) for n, d in enumerate(devices)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    cpu = cpu_used(server) - cpu
    codes = sorted({device.home.split("/")[2] for device in devices})
    stored = studio.python(
        "import json; from cards.models.play import Step\n"
        f"steps = Step.objects.filter(match__room__code__in={codes}).exclude(move='start')\n"
        "print(json.dumps(list(steps.values_list('match__room__code', 'version', 'move'))))"
    )
    stored, made = Counter(map(tuple, json.loads(stored))), Counter(move for d in devices for move in d.made)
    waits = [wait * 1000 for device in devices for wait in device.waits]
    detail = f"median {statistics.median(waits):.0f} ms; {made.total()} moves, {sum(d.stale for d in devices)} stale"
    detail += f" and {sum(device.polls for device in devices):,} polls in {SECONDS} s"
    report(f"{name}: 95% of moves within", statistics.quantiles(waits, n=20)[-1], unit="ms", at_most=250, detail=detail)
    share = f"{cpu / SECONDS:.2f} of a core"
    report(
        f"{name}: the server's CPU a move, with its screens and polls", 1000 * cpu / len(waits), unit="ms", detail=share
    )
    errors = [error for device in devices for error in device.errors]
    report(f"{name}: errors", len(errors), unit="requests", at_most=0, detail=", ".join(map(str, errors[:3])))
    report(f"{name}: lost or doubled", (stored - made).total() + (made - stored).total(), unit="moves", at_most=0)
    for device in devices:
        device.connection.close()


def costs():
    import django

    django.setup()
    from django.core.wsgi import get_wsgi_application
    from django.http import HttpResponse
    from django.test import Client, RequestFactory
    from django.urls import path

    from cards.models.play import Room
    from cardstudio import urls

    urls.urlpatterns.insert(0, path("empty/", lambda request: HttpResponse()))
    application, client = get_wsgi_application(), Client(HTTP_HOST="localhost")

    def served(address):
        environ = RequestFactory(HTTP_HOST="localhost").get(address).environ
        return lambda: [application(dict(environ), lambda *_: None).close() for _ in range(300)]

    def start():
        return Room.objects.get(code=client.post("/play/new/nineties/").url.split("/")[2])

    def moves(room, count):
        """Always a miss, so that the game never ends."""
        page = client.get(room.get_absolute_url()).content.decode()
        for _ in range(count):
            version = re.search(r'data-step="(\d+)"', page)[1]
            values = {"move": re.findall(r'name="move"\s+value="([^"]+)"', page)[-1], "version": version}
            page = client.post(room.get_absolute_url(), values, headers={"X-Showing": version}).content.decode()

    long_game = start()
    works = served("/empty/"), served(f"/play/poll/{long_game.key}/")
    empty, poll = map(min, zip(*([cpu_seconds(work, 1) for work in works] for _ in range(7)), strict=True))
    report("An unchanged poll against an empty view", poll / empty, at_most=2, detail=f"{poll / 0.3:.2f} ms")

    moves(long_game, 1500)
    young = [start() for _ in range(5)]
    for room in young:
        moves(room, 15)
    pairs = [[cpu_seconds(lambda game=game: moves(game, 60), 1) for game in (room, long_game)] for room in young]
    early, late = map(statistics.median, zip(*pairs, strict=True))
    report("A move after 1,500 against an early one", late / early, at_most=1.1, detail=f"{late / 0.06:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder, Studio(Path(folder) / "home") as studio:
        server = studio.serve("--no-worker")
        four, six = ("red", "blue", "yellow", "green"), ("red", "blue", "yellow", "green", "purple", "orange")
        renew = "from cards.models.play import Allowance; Allowance.objects.all().delete()"
        devices = []
        for number in range(80):
            devices += table(server.url, ("nineties", "fonz")[number % 2], 4, four)
            if number % 20 == 19:
                # Every table is opened from one address here.
                studio.python(renew)
        load(studio, server, "80 tables of 4", devices)
        load(studio, server, "One room of 60", table(server.url, "nineties", 60, six))
        os.environ.update(studio.env, DJANGO_SETTINGS_MODULE="cardstudio.settings")
        costs()


if __name__ == "__main__":
    main()

"""One quiz of 200 phones, a host and a TV, all behind one address, against the real server on loopback.

Each device is a thread that polls once a second, as the page's script does. When it has seen a question, a phone
answers at a moment chosen at random in the next three seconds, the same three for all. The host then asks for the
reveal, unless the last answer brought it. Afterwards the stored steps are compared with the answers that got a 200.
"""

import http.client
import json
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from tests.benchmarks.devices import Device, cpu_used
from tests.benchmarks.measure import report
from tests.studio import Studio, wait_for

PHONES, QUESTIONS, ANSWERING = 200, 3, 3.0


class Screen(Device):
    """Follows the game by itself, and makes a move at the time that it is given."""

    def __init__(self, url):
        super().__init__(url)
        self.move_at, self.sent, self.shown = None, [], {}

    def follow(self, over, luck):
        next_poll = time.monotonic() + luck.random()
        try:
            while not over.wait(max(0, min(next_poll, self.move_at or next_poll) - time.monotonic())):
                if self.move_at and self.move_at <= time.monotonic():
                    self.sent.append((time.monotonic(), *self.send(self.moves[0], said=f"Guess {luck.randrange(20)}")))
                    self.move_at = None
                elif next_poll <= time.monotonic():
                    self.poll()
                    next_poll = time.monotonic() + 1
                self.shown.setdefault(self.step, time.monotonic())
        except (OSError, http.client.HTTPException, TypeError, ValueError, IndexError) as error:
            self.errors.append(repr(error))

    @property
    def step(self):
        return int(self.data("step"))

    def reached(self, step):
        """When it first showed this step or a later one."""
        return min((when for shown, when in dict(self.shown).items() if shown >= step), default=None)


def gather(url):
    host, tv, *phones = (Screen(url) for _ in range(PHONES + 2))
    host.ask("/play/new/nineties/?as=quiz")
    home = host.ask("/play/new/nineties/?as=quiz", {"where": "phones", "timer": 90}).headers["Location"]
    for number, phone in enumerate(phones):
        phone.ask(home)
        phone.ask(home, {"do": "join", "name": f"Guest {number}"})
    host.ask(home, {"do": "start"})
    for screen in (host, tv, *phones):
        screen.home = f"{home}tv/" if screen is tv else home
        screen.page = screen.ask(screen.home).text
    return host, tv, phones


class Quizmaster(Device):
    """The host's hand, on a connection of its own."""

    def __init__(self, url, host):
        super().__init__(url)
        self.cookies, self.home, self.page = host.cookies, host.home, host.page

    def go_on_until(self, reached):
        """Gives the step that was reached, and when it was asked for if it had to be."""
        self.update()
        asked = None
        while not reached(self):
            asked = time.monotonic()
            self.send("close" if "close" in self.moves else "next", seat=-1)
        return int(self.data("step")), asked


def everyone_at(screens, step):
    """When the last of them got there."""
    wait_for(lambda: all(screen.errors or screen.reached(step) for screen in screens))
    return max(screen.reached(step) or 0 for screen in screens)


def stored_steps(studio):
    listed = "list(Step.objects.values_list('version', 'seat', 'events'))"
    return json.loads(studio.python(f"import json; from cards.models.play import Step; print(json.dumps({listed}))"))


def main():
    with tempfile.TemporaryDirectory() as folder, Studio(Path(folder) / "home") as studio:
        server, luck, over = studio.serve("--no-worker"), random.Random(1), threading.Event()
        host, tv, phones = gather(server.url)
        screens, quizmaster = [host, tv, *phones], Quizmaster(server.url, host)
        threads = [threading.Thread(target=s.follow, args=[over, random.Random(n)]) for n, s in enumerate(screens)]
        [thread.start() for thread in threads]
        reveals, fetches, cpu = [], 0, 0
        try:
            for _ in range(QUESTIONS):
                everyone_at(screens, quizmaster.go_on_until(lambda hand: "close" in hand.moves)[0])
                fetches, cpu = fetches - sum(phone.fetches for phone in phones), cpu - cpu_used(server)
                began = time.monotonic() + 1
                for phone in phones:
                    phone.move_at = began + luck.uniform(0, ANSWERING)
                wait_for(lambda: all(phone.errors or not phone.move_at for phone in phones))
                step, asked = quizmaster.go_on_until(lambda hand: "at-reveal" in hand.page)
                closed = asked or max(phone.sent[-1][0] for phone in phones)
                reveals.append(everyone_at(screens, step) - closed)
                fetches, cpu = fetches + sum(phone.fetches for phone in phones), cpu + cpu_used(server)
        finally:
            over.set()
            [thread.join() for thread in threads]
        steps = stored_steps(studio)

    waits = [wait * 1000 for phone in phones for _, _, wait in phone.sent]
    detail = f"median {statistics.median(waits):.0f} ms; {len(waits)} answers"
    slowest = statistics.quantiles(waits, n=20)[-1]
    report("95% of answers acknowledged within", slowest, unit="ms", at_most=500, detail=detail)
    report("The reveal is on every screen within", max(reveals), unit="s", at_most=2)
    report("Screens fetched by a phone for a question's answers and reveal", fetches / len(waits), unit="", at_most=2)
    report("The server's CPU for a question's answers, polls and reveal", cpu / QUESTIONS, unit="s")
    errors = [error for screen in (*screens, quizmaster) for error in screen.errors]
    errors += [status for phone in phones for _, status, _ in phone.sent if status != 200]
    report("Errors", len(errors), unit="requests", at_most=0, detail=", ".join(map(str, errors[:3])))
    stored = Counter(event["seat"] for _, _, events in steps for event in events if event["kind"] == "sealed")
    made = Counter(dict.fromkeys(range(PHONES), QUESTIONS))
    report("Lost or doubled", (stored - made).total() + (made - stored).total(), unit="answers", at_most=0)
    reveal_count = sum(event["kind"] == "revealed" for _, _, events in steps for event in events)
    assert reveal_count == QUESTIONS, reveal_count


if __name__ == "__main__":
    main()

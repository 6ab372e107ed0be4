"""A phone or a TV for the benchmarks: one kept-alive connection, used as the page's script uses it."""

import html
import http.client
import os
import re
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit


class Device:
    def __init__(self, url):
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
        self.cookies, self.home, self.page = {}, "", ""
        self.errors, self.polls, self.fetches = [], 0, 0

    def ask(self, path, values=None, **headers):
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if values is not None:
            values = urlencode(values | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        self.connection.request("GET" if values is None else "POST", path, values, headers)
        response = self.connection.getresponse()
        response.text = response.read().decode()
        self.cookies |= dict(c.split(";")[0].split("=", 1) for c in response.headers.get_all("Set-Cookie", []))
        if response.status not in (200, 302, 409):
            self.errors.append(response.status)
        return response

    def data(self, name):
        return re.search(f'data-{name}="([^"]*)"', self.page)[1]

    def update(self, values=None):
        response = self.ask(self.home, values, **{"X-Showing": self.data("step")})
        self.page = response.text
        return response.status

    def poll(self):
        """Whether there was news, which has then been fetched."""
        self.polls += 1
        version, _, due = self.ask(self.data("poll")).text.partition(" ")
        if not due and int(version) <= int(self.data("version")):
            return False
        self.fetches += 1
        self.update({"do": "tick"} if due else None)
        return True

    @property
    def moves(self):
        return [html.unescape(move) for move in re.findall(r'name="move"\s+value="([^"]+)"', self.page)]

    def send(self, move, **values):
        """Its status, and the seconds that it took."""
        version, started = re.search(r'name="version"\s+value="(\d+)"', self.page)[1], time.perf_counter()
        status = self.update({"move": move, "version": version} | values)
        return status, time.perf_counter() - started


def cpu_used(server):
    """In seconds so far, which a busy machine disturbs less than the clock. Only Linux tells."""
    stat = Path(f"/proc/{server.pid}/stat")
    if not stat.exists():
        return 0
    return sum(map(int, stat.read_text().rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK")

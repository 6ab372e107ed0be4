"""An evening with a deck: every page that a host, a TV, two phones and a latecomer are shown, and its words."""

import re
from html.parser import HTMLParser

from tests.play.guests import Guest, seeded

NAMES = ("Ute", "Jörg", "Lotte")
#: What a browser shows or reads out, and what the scripts do.
_TOLD = re.compile(r"alt|title|label|placeholder|aria-(label|description|roledescription|valuetext)")
_FOR_SCRIPTS = re.compile(r"data-(say|pause|play|seconds|.*label)")


class Words(HTMLParser):
    """A page's or a drawing's `text`, with that of its attributes."""

    def __init__(self, markup):
        super().__init__()
        self._parts, self._in_code = [], False
        self.feed(markup)
        self.text = " ".join(" ".join(self._parts).split())

    def handle_starttag(self, tag, attrs):
        self._in_code = tag in ("script", "style")
        values = {name: value or "" for name, value in attrs}
        if values.get("name") == "description" or values.get("property") in ("og:title", "og:description"):
            self._parts.append(values["content"])
        for name, value in values.items():
            is_sentence = name.startswith("data-") and re.match(r"[A-ZÄÖÜ]\w*[a-z]\W* ", value)
            if _TOLD.fullmatch(name) or _FOR_SCRIPTS.fullmatch(name) or is_sentence:
                self._parts.append(value)

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        if not self._in_code:
            self._parts.append(data)


class Evening:
    def __init__(self, slug, game, **chosen):
        self.host = Guest().start(slug, game, where="phones", **chosen)
        self.room, self.tv, self.late = self.host.url, Guest(), Guest()
        self.phones = [Guest().join(self.host, name) for name in NAMES[:2]]
        self.refusals = []

    def spend(self, choose=None):
        """From the lobby to the replay. `choose(guest)` makes a guest's move, which is otherwise a random one."""
        self._gather()
        self._be_refused()
        self._play(choose or _at_random())
        self.host.open(f"{self.room}host/")
        last = self.host.room.match.version
        for step in (1, last // 2, last):
            assert self.host.open(f"{self.room}replay/1/?step={step}").status == 200
        self.host.as_host("gather")
        return self

    def texts(self):
        """Of each page, and of each board that a page shows."""
        pages = {html for guest in (self.host, self.tv, self.late, *self.phones) for html in guest.responses}
        boards = {src for html in pages for src in re.findall(r'src="(/play/[^"]+\.svg[^"]*)"', html)}
        return [Words(markup).text for markup in (*pages, *(self.host.client.get(src).text for src in boards))]

    def _refused(self, page):
        assert page.status >= 400 and page.notice
        self.refusals.append(page.notice)

    def _gather(self):
        self._refused(self.late.join(self.host, NAMES[0]).page)
        self._refused(self.phones[0].post(do="start"))
        self.tv.open(f"{self.room}tv/")
        self.host.open(f"{self.room}invite/")
        self.host.open(self.room)
        assert self.host.press("do", "start").status == 200

    def _be_refused(self):
        first = self.phones[0]
        self._refused(first.post(self.room, version=0, move="throw"))
        self._refused(first.post(self.room, version=first.room.match.version, move="?"))
        self._refused(first.post(self.room, do="undo", version=first.room.match.version))
        self._refused(first.post(f"{self.room}host/", do="gather"))
        self.late.join(self.host, NAMES[2])
        self.host.open(f"{self.room}host/")
        self.host.as_host("hand_over", colour="red", to="easy")
        first.open(self.room)
        first.press("do", "join")

    def _play(self, choose):
        guests = [*self.phones, self.host]
        for guest in guests * 300:
            if guest.open(self.room).moves and guest.page.winner is None:
                assert choose(guest).status == 200, guest.page.notice
                self.tv.open()
            if guest.page.winner is not None:
                for other in (*guests, self.late):
                    other.open(self.room)
                return
        raise AssertionError("Nobody won.")


def _at_random():
    luck = seeded()
    return lambda guest: guest.move(luck.choice(guest.page.moves))

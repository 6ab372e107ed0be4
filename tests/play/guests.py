"""Guests with no JavaScript, who read a page's forms and press its buttons; and small decks to play."""

import random
import re
from datetime import timedelta
from functools import cached_property
from html import unescape
from html.parser import HTMLParser

from django.test import Client
from django.utils import timezone

from cards import games
from cards.models.play import Room
from cards.services.decks.deck_document import load_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.play import matches

#: Parsing all of a page, with its board, takes longer than serving it.
_CONTROL = re.compile(r"""<(?:form|input|select|option|button)\b(?:[^">]+|"[^"]*")*+>""")


class Page(HTMLParser):
    """`forms` are (action, values as served, buttons as (name, value))."""

    def __init__(self, html, status=200):
        super().__init__()
        self.html, self.status, self._forms, self._select = html, status, [], None

    @cached_property
    def forms(self):
        self.feed("".join(_CONTROL.findall(self.html)))
        return self._forms

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._forms.append((attrs.get("action"), {}, []))
        elif not self._forms:
            return
        _, values, buttons = self._forms[-1]
        if tag == "input" and (attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs):
            values[attrs["name"]] = attrs.get("value", "on" if attrs.get("type") == "checkbox" else "")
        elif tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and (self._select not in values or "selected" in attrs):
            values[self._select] = attrs["value"]
        elif tag == "button" and "name" in attrs and "disabled" not in attrs:
            buttons.append((attrs["name"], attrs["value"]))

    @property
    def moves(self):
        return [value for _, _, buttons in self.forms for name, value in buttons if name == "move"]

    @property
    def text(self):
        shown = self.html.partition('<section id="rules"')[0]
        return " ".join(unescape(re.sub(r"<[^>]+>", " ", shown)).split())

    @property
    def notice(self):
        found = re.search(r'<p class="notice[^"]*" role="alert"(?! hidden)[^>]*>(.*?)</p>', self.html)
        return unescape(found[1]) if found else ""

    @property
    def winner(self):
        found = re.search(r'data-winner="(\d+)"', self.html)
        return found and int(found[1])

    def form_with(self, name, value):
        (action, values, _), *_ = (form for form in self.forms if (name, value) in form[2])
        return action, values | {name: value}


class Guest:
    def __init__(self, address="127.0.0.1"):
        self.client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address)
        self.url, self.page, self.responses = "", None, []

    def _read(self, response):
        self.url = response.request["PATH_INFO"]
        self.page = Page(response.text, response.status_code)
        self.responses.append(self.page.html)
        return self.page

    def open(self, url=None):
        return self._read(self.client.get(url or self.url, follow=True))

    def post(self, url=None, **values):
        """Whatever the page offered."""
        values = {"csrfmiddlewaretoken": self.client.cookies["csrftoken"].value} | values
        return self._read(self.client.post(url or self.url, values, follow=True))

    def press(self, name, value, /, **typed):
        action, values = self.page.form_with(name, value)
        return self.post(action, **values | typed)

    def move(self, move, **typed):
        return self.press("move", move, **typed)

    def start(self, slug, game="", **chosen):
        action, values, _ = self.open(f"/play/new/{slug}/{game and f'?as={game}'}").forms[0]
        self.post(action, **values | chosen)
        return self

    def join(self, host, name, **chosen):
        self.open(f"/play/{host.code}/")
        self.press("do", "join", name=name, **chosen)
        return self

    def as_host(self, do, **values):
        page = self.post(f"/play/{self.code}/host/", do=do, **values)
        self.url = f"/play/{self.code}/"
        return page

    @property
    def code(self):
        return self.url.split("/")[2]

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    @property
    def game(self):
        return matches.resume(self.room.match)


def gather(slug, *names, **chosen):
    """A host whose screen holds no seat, and a phone for each name, with the game started and the first to open."""
    host = Guest().start(slug, **{"where": "phones", "opener": "red"} | chosen)
    phones = [Guest().join(host, name) for name in names]
    host.open()
    host.press("do", "start")
    for phone in phones:
        phone.open()
    return host, *phones


def play_on(guests, until=lambda page: page.winner is not None, luck=None):
    """Whoever has a move makes one: at random with `luck`, else the first that is offered."""
    for _ in range(4000):
        for guest in guests:
            page = guest.open() if len(guests) > 1 else guest.page
            if until(page):
                return guest
            if page.moves:
                assert guest.move(luck.choice(page.moves) if luck else page.moves[0]).status == 200
    raise AssertionError("The game never got there.")


def rig(guest, change):
    """Change the stored game behind the players' backs, to reach a situation at once."""
    match, game = guest.room.match, guest.game
    change(game)
    match.state, match.winner = game.to_json(), game.winner
    match.save()
    guest.open()


def to_question(guest, on_jump=False):
    """The side whose turn it is, on this guest's screen, is asked a question."""

    def stand(game):
        game.space[game.turn], game.phase, game.throw, game.ways = 0, "go", 1, (1, 6)
        if on_jump:
            game.phase = "pick"

    rig(guest, stand)
    return guest.move("pick:0" if on_jump else "go:1")


def make_due(guest, seconds_ago=0):
    now = timezone.now()
    Room.objects.filter(code=guest.code).update(due=now - timedelta(seconds=seconds_ago), active=now)


def seeded(number=1):
    return random.Random(number)


def quiz(count=12, slug="quiz", **each):
    """Two rings and one category. Answers and years appear nowhere else, so a leak can be searched for."""
    questions = [
        {"question": f"What is in box {n}?", "answer": f"Zebrawood {n}x", "category": "Boxes", "year": 1700 + n} | each
        for n in range(count)
    ]
    return load_deck(
        {
            "format": 1,
            "game": "trivia",
            "slug": slug,
            "title": slug.capitalize(),
            "open_for_play": True,
            "layout": "mixed",
            "categories": [{"name": "Boxes"}],
            "rings": [{"first_year": 1990, "last_year": 1990}, {"first_year": 1991, "last_year": 1991}],
            "questions": questions,
        }
    )


def deck_for(game):
    """One on which this game is short."""
    if game.kind is games.named("trivia").kind:
        return quiz(count=24)
    return load_deck(starter_document(games.playing(game.kind)[0].name))

"""Walk every route as a guest, a player of another room, a writer, an editor and an owner."""

import re
from copy import deepcopy
from html.parser import HTMLParser
from http.cookies import SimpleCookie
from itertools import product
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.test import Client, override_settings
from django.urls import URLResolver, get_resolver

from tests.play.guests import Guest
from tests.pseudo_language import page_words
from tests.samples.lived_in import SECRET, live_in, logged_in
from tests.server.routes import ANYONE, DEAD_ENDS, EDITOR, NOBODY, OWNER, ROUTES, SENT, WRITER, parts_of
from tests.server.sending_twice import faults_of_sending_twice, filled_in, forms_of_the_studio
from tests.server.tables_written import tables_written
from tests.server.terminal_words import for_a_terminal

#: What a GET may write to: things worked out from content, and the count of guesses at a room's code.
CACHES = {"cards_check", "cards_snapshot", "cards_snapshotchunk", "cards_allowance"}
PART = re.compile(r"<(?:\w+:)?(\w+)>|\(\?P<(\w+)>[^)]*\)")
ODD_VALUES = ("\0", "9" * 30)
ODD_NAMES = (
    "deck page p q category year year_from year_to status uuids deck_category job versus step code kind id o sort "
    "after skip tab model next s term"
)


def every_route(patterns=None, start="", namespace=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = start + str(entry.pattern).removeprefix("^")
        if isinstance(entry, URLResolver):
            yield from every_route(entry.url_patterns, pattern, f"{entry.namespace}:" if entry.namespace else namespace)
        else:
            yield f"{namespace}{entry.name}" if entry.name else pattern, pattern


def addresses(studio, user):
    """The addresses that this user tries, by the route's name."""
    usual, special = parts_of(studio, user)
    found = {}
    for name, pattern in every_route():
        parts = usual | {k: v for start, own in special.items() if name.startswith(start) for k, v in own.items()}
        path = PART.sub(lambda part, parts=parts: str(parts[part[1] or part[2]]), pattern)
        found.setdefault(name, []).append("/" + path.removesuffix("$"))
    return found


class Visitor(NamedTuple):
    rank: int
    cookies: SimpleCookie
    addresses: dict[str, list[str]]

    def client(self, **options):
        client = Client(raise_request_exception=False, **options)
        client.cookies = deepcopy(self.cookies)
        return client


class Unsafe(HTMLParser):
    """What the policy would block, and forms that the CSRF check would."""

    def __init__(self, html):
        super().__init__()
        self.found, self._needs_token = [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        self.found += [
            name for name, value in attrs.items() if name.startswith("on") or value.startswith("javascript:")
        ]
        if tag == "script" and "src" not in attrs and "json" not in attrs.get("type", ""):
            self.found.append("an inline script")
        if tag != "a" and re.match(r"(https?:)?//", source := attrs.get("src") or attrs.get("href", "")):
            self.found.append(source)
        if tag == "form":
            self._needs_token = attrs.get("method", "").lower() == "post"
        self._needs_token &= attrs.get("name") != "csrfmiddlewaretoken"

    def handle_endtag(self, tag):
        if tag == "form" and self._needs_token:
            self.found.append("a form with no token")


def outcome(response):
    if response.status_code == 403 or response.get("Location", "").startswith("/admin/login/"):
        return "refused"
    return "answered" if response.status_code in (200, 204, 301, 302, 307, 400, 409) else str(response.status_code)


def followed(client, response):
    """A route may hand on to another that does the refusing."""
    return client.get(response.url) if outcome(response) == "answered" and "Location" in response else response


def faults_of_looking(client, rank, name, url):
    least = ROUTES[name].look
    with tables_written() as written:
        response = client.get(url) if rank >= least else followed(client, client.get(url))
    expected = {"refused", "405"} if least == NOBODY else {"answered" if rank >= least else "refused"}
    if outcome(response) not in ({"refused", "404", "405"} if name in DEAD_ENDS else expected):
        yield f"GET gave {response.status_code}"
    if written - CACHES:
        yield f"GET wrote to {written}"
    policy = response.get("Content-Security-Policy", "")
    if not re.search(
        r"default-src 'self'; script-src 'self'" + ("( 'unsafe-eval')?;" * url.startswith("/admin/") or ";"), policy
    ):
        yield f"its policy is {policy!r}"
    if "html" in response.get("Content-Type", "") and (unsafe := Unsafe(response.text).found):
        yield f"the page has {unsafe}"
    if "html" in response.get("Content-Type", "") and (named := for_a_terminal(page_words(response.text))):
        yield f"it names {named}"
    if rank == ANYONE and SECRET.encode() in response.getvalue():
        yield "it shows an answer"


def faults_of_sending(client, rank, name, url, form):
    least = ROUTES[name].look if ROUTES[name].send is None else ROUTES[name].send
    if rank > least or name in DEAD_ENDS:
        return
    cookies = client.cookies.copy()
    with tables_written() as written:
        response = client.post(url, form)
    client.cookies.update(cookies)
    if rank < least and (written or outcome(followed(client, response)) != "refused"):
        yield f"POST gave {response.status_code} and wrote to {written}"
    if rank == least and outcome(response) not in ("answered", "405"):
        yield f"POST gave {response.status_code}"


def test_every_route_is_known():
    assert set(dict(every_route())) ^ set(ROUTES) == set(), "Say in routes.py who may use each route."
    assert set(SENT) <= set(ROUTES)


@pytest.fixture(scope="module")
def own_files(tmp_path_factory):
    """One folder for the whole module, as `walk` stores files."""
    default = settings.STORAGES["default"] | {"OPTIONS": {"location": tmp_path_factory.mktemp("stored-files")}}
    with override_settings(STORAGES=settings.STORAGES | {"default": default}):
        yield


@pytest.fixture(scope="module")
def walk(own_files, django_db_setup, django_db_blocker):
    """A lived-in studio and its visitors. It is made once, and `db` undoes what each test does to it."""
    with django_db_blocker.unblock(), transaction.atomic():
        studio = live_in()
        default_storage.save("backups/earlier.zip", ContentFile(b"PK"))
        visitors = {
            "guest": Visitor(ANYONE, SimpleCookie(), addresses(studio, None)),
            "player of another room": Visitor(ANYONE, Guest().start("fonz").client.cookies, addresses(studio, None)),
            "writer": Visitor(WRITER, logged_in(studio.writer).cookies, addresses(studio, studio.writer)),
            "editor": Visitor(EDITOR, logged_in(studio.editor).cookies, addresses(studio, studio.editor)),
            "owner": Visitor(OWNER, logged_in(studio.owner).cookies, addresses(studio, studio.owner)),
        }
        # A legal move, and the fields without which the admin's own views stop before they check the role.
        move = studio.player.page.form_with("move", studio.player.page.moves[0])[1]
        form = move | {"post": "yes", "withdraw": "", "field": "name"}
        del form["csrfmiddlewaretoken"]
        yield SimpleNamespace(visitors=visitors, form=form, player_cookies=studio.player.client.cookies)
        transaction.set_rollback(True)


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES)
def test_nobody_gets_in_where_they_do_not_belong(db, walk, route):
    faults = []
    for who, visitor in walk.visitors.items():
        client = visitor.client()
        for url in visitor.addresses[route]:
            looking = faults_of_looking(client, visitor.rank, route, url)
            sending = faults_of_sending(client, visitor.rank, route, url, walk.form)
            faults += [f"As {who}, {fault}" for fault in (*looking, *sending)]
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES)
def test_a_form_without_its_token_is_refused(db, walk, route):
    owner = walk.visitors["owner"]
    forger = owner.client(enforce_csrf_checks=True)
    forger.cookies.update(deepcopy(walk.player_cookies))
    for url in owner.addresses[route]:
        assert "That form has expired" in forger.post(url, walk.form).text


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES)
def test_an_odd_query_breaks_no_page(db, walk, route):
    owner = walk.visitors["owner"]
    for url, value in product(owner.addresses[route], ODD_VALUES):
        with tables_written():
            assert owner.client().get(url, dict.fromkeys(ODD_NAMES.split(), value)).status_code < 500, value


@pytest.fixture(scope="module")
def forms(walk, django_db_blocker):
    with django_db_blocker.unblock():
        return forms_of_the_studio(walk.visitors["owner"])


@pytest.mark.slow
@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("play:")])
def test_a_form_that_is_sent_twice_counts_once(db, walk, forms, route):
    owner = walk.visitors["owner"]
    client = owner.client()
    if route in forms or route in SENT or ROUTES[route].send is not None:
        form = filled_in(route, client, forms, owner.addresses[route][0])
        assert list(faults_of_sending_twice(route, client, form)) == []
    else:
        with tables_written() as written:
            client.post(owner.addresses[route][0])
        assert written <= CACHES, "It takes a form that no page shows. Say what to send in SENT, in routes.py."

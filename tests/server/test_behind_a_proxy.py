"""A real server behind a small reverse proxy that sets the headers of docs/hosting/server.md, as after ending TLS."""

import re
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode, urlsplit

import pytest

from tests.studio import PASSWORD, Studio

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Visitors need loopback addresses of their own.")

HOST = "games.example.org"
SITE = f"https://{HOST}"
LOGIN = "/admin/login/"
NEW_PASSWORD = "saddle-shoes-and-soda"


class Proxy(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # As a proxy that appends does, it leaves in place what the visitor claims.
        claimed = self.headers.get_all("X-Forwarded-For", [])
        forwarded = {"X-Forwarded-For": ", ".join([*claimed, self.client_address[0]]), "X-Forwarded-Proto": "https"}
        upstream = HTTPConnection("127.0.0.1", self.server.studio_port, timeout=90)
        upstream.request(self.command, self.path, body, dict(self.headers) | forwarded)
        response = upstream.getresponse()
        content = response.read()
        upstream.close()
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name not in ("Transfer-Encoding", "Connection"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        self.do_GET()


class Browser:
    """At an address of its own. It keeps cookies, sends a form with its page's token, and follows no redirect."""

    def __init__(self, port, address):
        self.port, self.address, self.cookies, self.token = port, address, SimpleCookie(), ""

    def get(self, url, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=90, source_address=(self.address, 0))
        cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        sent = {"Host": HOST, "Cookie": cookies} | (headers or {})
        connection.request("GET" if body is None else "POST", url.removeprefix(SITE), body, sent)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        if token := re.search(r'name="csrfmiddlewaretoken" value="([^"]+)"', response.text):
            self.token = token[1]
        return response

    def post(self, url, headers=None, **fields):
        sent = {"Origin": SITE, "Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
        return self.get(url, urlencode(fields | {"csrfmiddlewaretoken": self.token}), sent)

    def fill_in(self, url, headers=None, **fields):
        self.get(url)
        return self.post(url, headers, **fields)

    def log_in(self, password=PASSWORD, headers=None):
        return self.fill_in(LOGIN, headers, username="olive", password=password, next="/admin/").status

    @property
    def is_in(self):
        return self.get("/admin/review/").status == 200


@pytest.fixture(scope="module")
def club(prepared_studio, tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("club") / "home", copy_of=prepared_studio) as studio:
        studio.env |= {"CARDSTUDIO_URL": SITE, "CARDSTUDIO_LOG_LEVEL": "info"}
        studio.server = studio.serve("--no-worker")
        with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
            proxy.studio_port = urlsplit(studio.server.url).port
            threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
            studio.browser_at = lambda number: Browser(proxy.server_port, f"127.0.0.{number}")
            studio.owner = studio.browser_at(2)
            studio.owner.fill_in(studio.server.setup_link, username="olive", password1=PASSWORD, password2=PASSWORD)
            yield studio
            proxy.shutdown()


def link_on(page):
    return re.search(rf'{SITE}/[^"<\s]*join/[^"<\s]+', page.text)[0]


def lifetime_and_expire(club):
    """How long the newest link had to live. It is then a moment past that."""
    newest, now = "WHERE id = (SELECT max(id) FROM cards_invitation)", datetime.now(UTC)
    ((expires,),) = club.sql(f"SELECT expires FROM cards_invitation {newest}")
    past = f"{now - timedelta(seconds=1):%Y-%m-%d %H:%M:%S}{'+00' if club.database else ''}"
    club.sql(f"UPDATE cards_invitation SET expires = '{past}' {newest} RETURNING id")
    expires = datetime.fromisoformat(expires).replace(tzinfo=UTC) if isinstance(expires, str) else expires
    return round((expires - now) / timedelta(hours=1)) / 24


def test_a_login_has_secure_cookies_and_needs_the_studios_own_origin(club):
    browser = club.browser_at(3)
    for origin in (f"http://{HOST}", "https://example.com"):
        assert browser.log_in(headers={"Origin": origin}) == 403
    assert (browser.is_in, browser.log_in(), browser.is_in) == (False, 302, True)
    assert {"csrftoken", "sessionid"} <= browser.cookies.keys() and browser.cookies["sessionid"]["httponly"]
    assert all(cookie["secure"] for cookie in browser.cookies.values())
    assert "max-age=31536000" in browser.get("/admin/review/").headers["Strict-Transport-Security"]


def test_a_request_that_misses_the_proxy_is_sent_to_it(club):
    response = Browser(urlsplit(club.server.url).port, "127.0.0.1").get(LOGIN)
    assert (response.status, response.headers["Location"]) == (301, SITE + LOGIN)


def test_wrong_passwords_lock_out_the_true_address_and_no_other(club):
    forgetful = club.browser_at(4)
    tries = [forgetful.log_in(f"guess {n}", {"X-Forwarded-For": f"127.0.0.{10 + n}"}) for n in range(5)]
    assert (tries, forgetful.log_in(), club.browser_at(10).log_in()) == ([200] * 4 + [429], 429, 302)
    assert club.sql("SELECT ip_address = '127.0.0.4' FROM axes_accessattempt") == [(True,)]


def test_links_last_their_days_even_with_the_form_open_and_are_never_logged(club):
    late, account = club.browser_at(5), {"username": "wanda", "password1": PASSWORD, "password2": PASSWORD}
    expired = link_on(club.owner.fill_in("/admin/people/", role=1))
    assert (late.get(expired).status, lifetime_and_expire(club)) == (200, 7)
    assert (late.post(expired, **account).status, late.get(expired).status, late.is_in) == (404, 404, False)

    invitation = link_on(club.owner.fill_in("/admin/people/", role=1))
    assert late.fill_in(invitation, {"Origin": "https://example.com"}, **account).status == 403
    assert (late.fill_in(invitation, **account).status, late.is_in) == (302, True)
    assert club.browser_at(6).get(invitation).status == 404

    ((wanda,),) = club.sql("SELECT id FROM auth_user WHERE username = 'wanda'")
    phone, new = club.browser_at(6), {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    old_link = link_on(club.owner.post(f"/admin/people/{wanda}/password-link/"))
    assert (phone.get(old_link).status, lifetime_and_expire(club)) == (200, 2)
    assert (phone.post(old_link, **new).status, phone.is_in, late.is_in) == (404, False, True)
    link = link_on(club.owner.post(f"/admin/people/{wanda}/password-link/"))
    assert (phone.fill_in(link, **new).status, phone.is_in, late.is_in) == (302, True, False)

    secrets = [url.rstrip("/").rpartition("/")[2] for url in (expired, invitation, old_link, link)]
    assert [secret for secret in secrets if secret in club.server.output()] == []

"""The fixtures and settings that all tests share."""

import gc
import json
import os
import sys
from typing import NamedTuple

import hypothesis
import pytest
from django.contrib.auth.models import User
from django.core.management import load_command_class
from django.db import connection
from django.test import Client

from cards.services.decks.deck_document import load_deck
from cards.services.decks.starter_decks import starter_document
from cards.services.roles import Role, set_role
from cards.stack_room import with_stack_room
from tests import chromium
from tests.line_breaks import unwrap
from tests.migrated_database import copy_migrated_database
from tests.studio import PASSWORD, Studio

#: A test that uses one of these, directly or through another fixture, is marked `slow`.
SLOW_FIXTURES = {"browser", "prepared_studio", "live_server", "transactional_db", "db"}

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[hypothesis.HealthCheck.too_slow, hypothesis.HealthCheck.function_scoped_fixture],
)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    for name in ("setup", "runtest"):
        step = getattr(pytest.Function, name)
        setattr(pytest.Function, name, lambda test, step=step: with_stack_room(step, test))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A test may not be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("slow")
    if not os.environ.get("DATABASE_URL"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("postgres")])
        items[:] = [item for item in items if not item.get_closest_marker("postgres")]


def pytest_collection_finish():
    """Otherwise each search for cycles reads all the modules and tests again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb, django_db_modify_db_settings):
    """On SQLite, pytest-django finds a migrated database in place, and keeps it."""
    if connection.vendor != "sqlite":
        return django_db_keepdb
    copy_migrated_database(connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(autouse=True)
def own_files(settings, tmp_path):
    default = settings.STORAGES["default"] | {"OPTIONS": {"location": tmp_path / "stored-files"}}
    settings.STORAGES = settings.STORAGES | {"default": default}


@pytest.fixture(scope="session", autouse=True)
def no_fonts_installed(tmp_path_factory):
    """So that no test depends on the fonts of the computer that it runs on."""
    os.environ["CARDSTUDIO_FONTS"] = str(tmp_path_factory.mktemp("fonts"))


@pytest.fixture(scope="session", autouse=True)
def unwrapped_pages():
    """A page's `text` comes without the formatter's line breaks. Its `content` is as it was served."""
    request = Client.request

    def unwrapping(client, **arguments):
        response = request(client, **arguments)
        if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
            response.text = unwrap(response.text)
        return response

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Client, "request", unwrapping)
        yield


def person(name, role):
    user = User.objects.create_user(name, password=PASSWORD)
    set_role(user, role)
    return user


@pytest.fixture
def owner(db):
    return person("olive", Role.OWNER)


@pytest.fixture
def editor(db):
    return person("eddie", Role.EDITOR)


@pytest.fixture
def writer(db):
    return person("wanda", Role.WRITER)


@pytest.fixture
def client_of():
    """`client_of(editor)` is a test client that is logged in."""

    def log_in(user):
        client = Client()
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return log_in


@pytest.fixture
def nineties(db):
    return load_deck(starter_document("nineties"))


@pytest.fixture
def fonz(db):
    return load_deck(starter_document("fonz"))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(db, capsys):
    """`cli("check_deck", "fonz")` runs a command in this process, on the test database."""

    def run(name, *arguments):
        capsys.readouterr()
        sys.stderr.reconfigure(errors="backslashreplace")  # As a real one does.
        try:
            load_command_class("cards", name).run(name, list(map(str, arguments)), prepare=False)
            status = 0
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def prepared_studio(tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("prepared") / "home") as prepared:
        if not prepared.database:
            prepared.home.mkdir(mode=0o700)
            copy_migrated_database(prepared.home / "studio.sqlite3")
        prepared.python("from cards.services.server.prepare_home import prepare_home; prepare_home(print)")
        yield prepared


@pytest.fixture
def studio(prepared_studio, tmp_path):
    """A home with the starter decks and no owner, for real processes. Each costs seconds, so use few."""
    with Studio(tmp_path / "home", copy_of=prepared_studio) as copy:
        yield copy


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    # A busy machine is slow, and waiting costs nothing when all is well.
    expect.set_options(timeout=60_000)
    if (path := chromium.find()) is None:
        pytest.skip("Browser tests need Chromium: install it (apt install chromium), or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, path)


@pytest.fixture
def new_page(browser):
    """`new_page(viewport=...)` is a page on a device of its own. A script error or a blocked script fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(90_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: faults.append(line.text) if "Content Security Policy" in line.text else None)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []

import re
import runpy

import pytest

from cards.refusal import Refusal
from cards.services.server.prepare_home import prepare_home
from cardstudio import environment
from tests.studio import ROOT


def settings_from(monkeypatch, tmp_path, **variables):
    for name in environment.VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in ({"CARDSTUDIO_HOME": str(tmp_path)} | variables).items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(str(ROOT / "cardstudio" / "settings.py"))


@pytest.mark.parametrize(
    ("name", "value", "hint"),
    [
        ("DATABASE_URL", "mysql://club:hunter2@db/club", "postgres://user:password@host"),
        ("DATABASE_URL", "club", "postgres://user:password@host"),
        ("DATABASE_URL", "postgres://club:hunter2@db:port/club", "postgres://user:password@host"),
        ("CARDSTUDIO_URL", "games.example.org", "such as https://games.example.org"),
        ("CARDSTUDIO_URL", "https://example.org/games", "no path"),
        ("CARDSTUDIO_PUBLIC_URL", "https://example.org:port", "such as https://"),
        ("CARDSTUDIO_SECRET_KEY", "hunter2", "at least 50"),
        ("CARDSTUDIO_TIME_ZONE", "Berlin", "Europe/Berlin"),
        ("CARDSTUDIO_LOG_LEVEL", "loud", "debug, info, warning, error"),
        ("CARDSTUDIO_STORAGE", "no/such/folder", "not a folder"),
        ("CARDSTUDIO_STORAGE", "{oops", "JSON such as"),
        ("CARDSTUDIO_STORAGE", '{"BACKEND": "no.such.Storage"}', "not installed"),
        ("CARDSTUDIO_TIMEZONE", "UTC", "Did you mean CARDSTUDIO_TIME_ZONE?"),
        ("CARD_STUDIO_HOME", "here", "Did you mean CARDSTUDIO_HOME?"),
    ],
)
def test_a_bad_setting_is_refused_with_a_hint_and_no_password(monkeypatch, tmp_path, name, value, hint):
    with pytest.raises(Refusal) as refused:
        settings_from(monkeypatch, tmp_path, **{name: value})
    message = refused.value.message
    assert (message.split()[0], hint in message, "hunter2" in message) == (name, True, False)


def test_a_storage_with_a_wrong_option_is_refused_at_start(settings):
    settings.STORAGES = settings.STORAGES | {"default": settings.STORAGES["default"] | {"OPTIONS": {"bucket": "x"}}}
    with pytest.raises(Refusal, match=r"CARDSTUDIO_STORAGE cannot be used.*bucket"):
        prepare_home(print)


def test_with_no_settings_the_studio_is_private_and_keeps_its_own_key(monkeypatch, tmp_path):
    first, again, other = (settings_from(monkeypatch, tmp_path / home, CARDSTUDIO_PORT="1") for home in "aab")
    assert (first["DEBUG"], first["ALLOWED_HOSTS"]) == (False, ["localhost", "127.0.0.1", "[::1]"])
    assert first["SECRET_KEY"] == again["SECRET_KEY"] != other["SECRET_KEY"]


def test_an_address_is_written_as_a_browser_writes_it(monkeypatch, tmp_path):
    found = settings_from(monkeypatch, tmp_path, CARDSTUDIO_URL="HTTPS://Spiele.Müller.example:443/")
    assert found["CSRF_TRUSTED_ORIGINS"] == ["https://spiele.xn--mller-kva.example"]


def test_the_manual_and_the_code_name_the_same_variables():
    manual = (ROOT / "docs/hosting/server.md").read_text(encoding="utf-8")
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("cardstudio/*.py"))
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE)) == set(environment.VARIABLES)
    assert set(re.findall(r"CARDSTUDIO_[A-Z_]+|DATABASE_URL", code)) == set(environment.VARIABLES)


def test_a_damaged_key_file_still_gives_a_key_and_a_home_of_no_user_is_refused(monkeypatch, tmp_path):
    (tmp_path / "secret.key").write_bytes(b"\xff" * 50)
    assert len(settings_from(monkeypatch, tmp_path)["SECRET_KEY"]) >= 50
    with pytest.raises(Refusal, match="no such user"):
        settings_from(monkeypatch, tmp_path, CARDSTUDIO_HOME="~no-such-user/cards")


def test_the_deployment_check_is_clean_behind_an_https_proxy(studio):
    studio.env["CARDSTUDIO_URL"] = "https://games.example.org"
    checked = studio.run("check", "--deploy", "--fail-level", "DEBUG")
    assert (checked.returncode, checked.stdout.strip()) == (0, "System check identified no issues (0 silenced).")

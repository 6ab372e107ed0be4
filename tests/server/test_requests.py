"""What every request passes through."""

import logging
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from cards.services.server.first_owner import setup_token
from cardstudio import environment
from tests.studio import PASSWORD


def log_in(name, password, **request):
    return Client().post("/admin/login/", {"username": name, "password": password}, **request).status_code


@pytest.fixture
def reached_at(settings):
    def set_addresses(studio_url="", public_url=""):
        settings.STUDIO_URL = studio_url
        reach = environment.address_settings(studio_url=studio_url, public_url=public_url, lan=False)
        for name, value in reach.items():
            setattr(settings, name, value)
        settings.ALLOWED_HOSTS += ["testserver"]

    return set_addresses


def test_five_wrong_passwords_lock_out_one_name_at_one_address_for_a_while(owner, editor):
    assert [log_in("olive", "guess") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert log_in("olive", PASSWORD) == 429
    assert log_in("eddie", PASSWORD) == log_in("olive", PASSWORD, REMOTE_ADDR="192.0.2.7") == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert log_in("olive", PASSWORD) == 302


def test_behind_a_proxy_a_guesser_is_known_by_the_address_that_the_proxy_saw(owner, reached_at):
    reached_at(studio_url="http://games.example.org")
    tries = [log_in("olive", "guess", HTTP_X_FORWARDED_FOR=f"198.51.100.{n}, 192.0.2.7") for n in range(5)]
    assert (tries[-1], log_in("olive", PASSWORD, HTTP_X_FORWARDED_FOR="192.0.2.8")) == (429, 302)


def test_the_addresses_of_one_ipv6_household_are_locked_out_together(owner, reached_at):
    reached_at(studio_url="http://games.example.org")
    tries = [log_in("olive", "guess", HTTP_X_FORWARDED_FOR=f"2001:db8:0:1::{n}") for n in range(5)]
    assert (tries[-1], log_in("olive", PASSWORD, HTTP_X_FORWARDED_FOR="2001:db8:0:2::1")) == (429, 302)


def test_without_a_proxy_a_forwarded_address_is_not_believed(owner):
    assert [log_in("olive", "guess", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}") for n in range(5)][-1] == 429


@pytest.mark.parametrize("name", ["x" * 5000, "nul\0", "\N{GAME DIE}" * 200])
def test_a_login_with_an_impossible_name_is_only_a_wrong_login(db, name):
    assert log_in(name, "guess") == 200


@pytest.mark.parametrize("tunnel", [{"HTTP_HOST": "friends.example.org"}, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}])
def test_only_play_answers_on_the_public_address(owner, client_of, reached_at, tunnel):
    reached_at(public_url="https://friends.example.org")
    paths = ["/", "/static/cards/icon.svg", "/admin/", "/admin/login/", "/health/", "/play/../admin/"]
    client = client_of(owner)
    assert [client.get(path, **tunnel).status_code for path in paths] == [302, 200, 404, 404, 404, 404]
    assert client.get("/admin/").status_code == 200


def test_an_unknown_host_name_is_told_what_the_host_must_do(db, client):
    refused = client.get("/admin/login/", HTTP_HOST="elsewhere.example")
    assert (refused.status_code, "needs it as CARDSTUDIO_URL" in refused.text) == (400, True)


def test_the_health_route_answers_any_host_name_and_tells_of_the_database(db, client):
    def gone(*query):
        raise OperationalError

    assert client.get("/health/", HTTP_HOST="10.0.0.5").json() == {"status": "ok"}
    with connection.execute_wrapper(gone):
        assert client.get("/health/").status_code == 503


def test_the_log_names_the_route_and_never_a_one_time_link(db, client, caplog):
    with caplog.at_level(logging.INFO, "cardstudio"):
        client.post(reverse("studio:setup", args=[setup_token()]))
    assert "127.0.0.1 POST /admin/setup/<str:token>/ 200" in caplog.text
    assert setup_token() not in caplog.text


def test_a_form_past_the_limit_is_told_the_limit(db, client):
    refused = client.post("/admin/login/", "&".join(["a=1"] * 5001), "application/x-www-form-urlencoded")
    assert (refused.status_code, "20 MB of text and 5,000 fields" in refused.text) == (400, True)

"""What the jobs that search for a better deck share: tuning, and choosing stand-ins."""

from collections.abc import Callable
from typing import TypedDict, cast

from django.contrib.auth.models import User
from django.db.models import QuerySet

from cards.games.fonz.rules.spec import FonzSpec
from cards.models.fonz import FonzDeck
from cards.models.jobs import Job
from cards.services.deck_gone import deck_deleted
from cards.services.decks.freeze_deck import freeze_deck


class SearchParams(TypedDict):
    deck: int
    title: str


def deck_to_search(params: SearchParams) -> FonzDeck:
    if deck := FonzDeck.objects.filter(pk=params["deck"]).first():
        return deck
    raise deck_deleted(params["title"], params["deck"])


def frozen(deck: FonzDeck) -> FonzSpec:
    return cast(FonzSpec, freeze_deck(deck))


def seed_from(fingerprint: str) -> int:
    """Asking again gives the same luck, so that nobody tries until chance obliges. An edited deck gets new luck."""
    return int(fingerprint[:8], 16)


def jobs_of(deck: FonzDeck, service: Callable[..., object]) -> QuerySet[Job]:
    """The latest first."""
    return Job.objects.filter(service=f"{service.__module__}.{service.__name__}", params__deck=deck.pk)


def still_running(jobs: QuerySet[Job], user: User) -> Job | None:
    return jobs.filter(user=user, state__in=(Job.State.WAITING, Job.State.RUNNING)).first()

"""The items of a match that its players may flag for the editors."""

from dataclasses import dataclass, field
from functools import lru_cache

from cards.models.play import Match
from cards.play.screen.screen import AnyScreen
from cards.services.play import matches
from cards.text import shortened

#: How many steps back. It is more than the log holds, as bots may make many moves before a person has a turn.
REACH = 48


@dataclass(frozen=True, slots=True)
class _Round:
    #: Equal for a match in the same round, whichever request read it. Only a new round shows a new item.
    identity: tuple[object, ...]
    screen: AnyScreen
    match: Match = field(compare=False)


def flaggable(screen: AnyScreen, match: Match) -> list[tuple[int, str]]:
    """Latest first, each as the version of the step that showed it and the words by which it is known."""
    return _remembered(_Round((match.pk, match.started, match.snapshot_id, match.round_version), screen, match))


@lru_cache(maxsize=256)
def _remembered(now: _Round) -> list[tuple[int, str]]:
    steps = matches.happenings(now.match, REACH + now.match.version - now.match.round_version)
    labels = {step.version: label for step in steps for event in step.events if (label := now.screen.flag_label(event))}
    return [(version, shortened(label, 70)) for version, label in reversed(labels.items())]

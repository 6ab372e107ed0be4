"""Q4, Q5: a question's answers in groups, and the points that they earn."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cards.games.quiz.rules.views import Group, Marks
from cards.text import fold_accents

_UNHEARD = str.maketrans("", "", " .!?'\"“”")


class Answer(NamedTuple):
    seat: int
    said: str
    marked: str
    by_bot: bool = False
    by_host: bool = False


def grouped(answers: Iterable[Answer]) -> list[Group]:
    """Each distinct answer once, whatever its case, accents and spacing. One that is close starts out accepted."""
    groups: dict[tuple[str, str], Group] = {}
    for seat, said, marked, by_bot, by_host in answers:
        key = fold_accents(said).translate(_UNHEARD) or said, marked
        group = groups.setdefault(
            key, {"said": said, "marked": marked, "right": marked != "wrong", "seats": [], "people": 0, "hosts": False}
        )
        group["seats"].append(seat)
        group["people"] += not by_bot
        group["hosts"] |= by_host
    return list(groups.values())


def judge_among(answers: Iterable[Answer], groups: Iterable[Group]) -> int | None:
    """Who judges a playing host: a person who has just answered, and gains nothing by it if there is one."""
    doubted = {seat for group in groups if is_for_the_judge(group) for seat in group["seats"]}
    others = [answer.seat for answer in answers if not (answer.by_bot or answer.by_host)]
    return min(others, key=lambda seat: (seat in doubted, seat), default=None) if doubted else None


def is_for_the_judge(group: Group) -> bool:
    return group["hosts"] and bool(group["said"]) and group["marked"] != "right"


def first_right(marks: Marks) -> int | None:
    """The seat that earns the point for speed."""
    return next((group["seats"][0] for group in marks["groups"] if group["right"] and marks["speed"]), None)


def points_of(marks: Marks) -> Counter[int]:
    """By seat, before any joker."""
    points = Counter(seat for group in marks["groups"] if group["right"] for seat in group["seats"])
    points.update(marks["nearest"])
    if (first := first_right(marks)) is not None:
        points[first] += 1
    return points


def nearest(guesses: Mapping[int, int | None], year: int) -> list[int]:
    """The seats that came nearest. A blank never does."""
    off = {seat: abs(full_year(guess, year) - year) for seat, guess in guesses.items() if guess is not None}
    best = min(off.values(), default=0)
    return sorted(seat for seat in off if off[seat] == best)


def full_year(guess: int, year: int) -> int:
    """People say 94 for 1994."""
    return year + (guess - year + 50) % 100 - 50 if 0 <= guess < 100 and year >= 1000 else guess


def packed(marks: Marks) -> str:
    """As one text, since every answer loads and stores the marks of the whole evening without reading them."""
    groups = [list(group.values()) for group in marks["groups"]]
    return json.dumps({**marks, "groups": groups}, separators=(",", ":"), sort_keys=True)


def unpacked(text: str) -> Marks:
    marks: Any = json.loads(text)
    marks["groups"] = [dict(zip(Group.__annotations__, values, strict=True)) for values in marks["groups"]]
    found: Marks = marks
    return found

"""What makes a trivia deck or its board unplayable, or doubtful. Players see the errors, and editors the rest."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cards.engine.faults import Fault
from cards.engine.questions import MAX_CATEGORIES
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import JUMP, MAX_RING_SPACES, MAX_RINGS, ROLL_AGAIN, Ring, TriviaSpec
from cards.language import say
from cards.terms import using


def faults(spec: TriviaSpec) -> list[Fault]:
    """Those of the board, and the categories that have nothing to ask (NA20)."""
    with using(spec.look.terms):
        found = board_faults(spec.rings, [category.name for category in spec.categories], spec.start)
    if not spec.questions:
        return [Fault("empty_deck", "error", say("The deck has no approved questions.")), *found]
    filled = {question.category for question in spec.questions}
    return found + [
        Fault("empty_category", "error", say("The category “{name}” has no approved questions.", name=category.name))
        for index, category in enumerate(spec.categories)
        if index not in filled
    ]


def has_playable_board(spec: TriviaSpec) -> bool:
    """The spec may lack its questions."""
    found = board_faults(spec.rings, [category.name for category in spec.categories], spec.start)
    return not any(fault.level == "error" for fault in found)


def board_faults(rings: Sequence[Ring], categories: Sequence[str], start: int | None = None) -> list[Fault]:
    """`categories` are the names of the deck's categories, in order."""
    found = []
    if not 1 <= len(categories) <= MAX_CATEGORIES:
        message = say(
            "A deck needs 1 to {most} categories, and this one has {n}.", most=MAX_CATEGORIES, n=len(categories)
        )
        found.append(Fault("category_count", "error", message))
    if not 1 <= len(rings) <= MAX_RINGS:
        message = say("A board needs 1 to {most} rings, and this one has {n}.", most=MAX_RINGS, n=len(rings))
        return [*found, Fault("ring_count", "error", message)]
    for ring in rings:
        found += _ring_faults(ring, len(categories))
    if start is not None and not 0 <= start < len(rings[0].spaces):
        found.append(
            Fault("start_off_board", "error", say("Start is not one of the spaces of ring {ring}.", ring=rings[0].name))
        )
    elif start is not None and rings[0].spaces[start] == JUMP:
        message = f"Start is {terms.JUMP.with_article}, so nobody ever moves round the first ring."
        found.append(Fault("start_on_jump", "warning", message))
    shared = [(a, b) for a, b in combinations(rings, 2) if a.first_year <= b.last_year and b.first_year <= a.last_year]
    if shared:
        message = f"Rings {shared[0][0].name} and {shared[0][1].name} share a year, so Yes is right for it on both."
        found.append(Fault("rings_overlap", "note", message))
    jump = terms.JUMP.with_article
    on_board = {space for ring in rings for space in ring.spaces}
    return found + [
        Fault("category_without_space", "warning", f"No space shows “{name}”, so it is only asked on {jump}.")
        for index, name in enumerate(categories)
        if index not in on_board
    ]


def _ring_faults(ring: Ring, categories: int) -> Iterator[Fault]:
    name, size = f"Ring {ring.name}", len(ring.spaces)
    if ring.first_year > ring.last_year:
        yield Fault(
            "ring_years_backwards",
            "error",
            say("Ring {ring} ends before it begins: put the earlier year first.", ring=ring.name),
        )
    if size > MAX_RING_SPACES:
        yield Fault(
            "ring_too_long",
            "error",
            say("Ring {ring} has {n} spaces, and at most {most} fit.", ring=ring.name, n=size, most=MAX_RING_SPACES),
        )
    if JUMP not in ring.spaces:
        yield Fault(
            "ring_without_jump",
            "error",
            say("Ring {ring} has no {jump}, so no piece could ever leave it.", ring=ring.name, jump=terms.JUMP),
        )
    if ROLL_AGAIN not in ring.spaces:
        yield Fault(
            "ring_without_roll_again",
            "error",
            say("Ring {ring} has no {again}, which is where pieces enter it.", ring=ring.name, again=terms.ROLL_AGAIN),
        )
    if any(not JUMP <= space < categories for space in ring.spaces):
        yield Fault(
            "space_without_category",
            "error",
            say("Ring {ring} has a space for a category that the deck lacks.", ring=ring.name),
        )
    if size and all(space < 0 for space in ring.spaces):
        message = f"{name} has no Category space, so it only asks on {terms.JUMP.with_article}."
        yield Fault("ring_without_category", "warning", message)
    if 0 < size <= 6:
        message = f"{name} has only {size} spaces, so a throw can bring a piece back to where it stood. Use 7 or more."
        yield Fault("ring_laps", "warning", message)

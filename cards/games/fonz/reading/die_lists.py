"""A list of die results in a text, such as "Roll. 1-3: pay $1. 4-6: gain a point", as a die table."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cards.games.fonz.reading.amounts import amounts_in, has
from cards.games.fonz.reading.steps import StepReader, Unsure
from cards.games.fonz.reading.tokens import Token
from cards.games.fonz.rules.effects import Effect, Outcome

_THROWS = range(1, 7)
_FACES = [str(throw) for throw in _THROWS]
_SETS = {"odd": {1, 3, 5}, "even": {2, 4, 6}, "otherwise": set(_THROWS)}


class _Heading(NamedTuple):
    throws: set[int]
    first: int
    end: int


def read_steps(tokens: Sequence[Token], text: str) -> list[Effect]:
    roll = next((at for at, token in enumerate(tokens) if token.role == "roll"), None)
    headings = list(_headings(tokens, text, 0 if roll is None else roll + 1))
    if roll is None:
        headings = [heading for heading in headings if has(tokens[heading.end : heading.end + 1], "colon")]
        headings = headings if len(headings) > 1 else []
    if not headings:
        if roll is not None and tokens[roll].end - tokens[roll].start > len("rolls"):
            raise Unsure("It throws the die, and lists no results such as “1-3: pay $1”.")
        return StepReader(text).read(tokens)
    results: dict[int, tuple[int, tuple[Effect, ...]]] = {}
    for heading, following in pairwise([*headings, _Heading(set(), len(tokens), 0)]):
        is_rest = tokens[heading.first].role == "otherwise"
        if heading.throws & results.keys() and not is_rest:
            raise Unsure("Two of its die results share a throw.")
        steps = StepReader(text).read(_trimmed(tokens[heading.end : following.first]))
        results = dict.fromkeys(heading.throws, (heading.first, tuple(steps))) | results
    table = []
    for result, same in groupby(_THROWS, results.get):
        if result and (throws := list(same)):
            table.append(Outcome(throws[0], throws[-1], "", result[1]))
    if not any(row.effects for row in table):
        raise Unsure("None of its die results could be read.")
    opening = _trimmed(tokens[: headings[0].first if roll is None else roll])
    return [*StepReader(text).read(opening), Effect("die_table", table=tuple(table))]


def _trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the words that lead up to the next result, such as "If you roll a"."""
    while has(tokens[-1:], "if", "you", "roll", "a", "filler", "to", "or"):
        tokens = tokens[:-1]
    return tokens


def _headings(tokens: Sequence[Token], text: str, start: int) -> Iterator[_Heading]:
    counted = {at for amount in amounts_in(tokens, text) for at in range(amount.first, amount.end)}

    def is_face(at: int) -> bool:
        if at >= len(tokens) or tokens[at].role != "number" or tokens[at].value[0] not in _FACES:
            return False
        # The numbers of "move ahead 4" and "with 2 friends" are no throws.
        is_moved = has(tokens[at - 1 : at], "forward", "back", "go", "drive")
        is_story = has(tokens[at - 1 : at], "word") and has(tokens[at + 1 : at + 2], "word")
        return not is_story and set(tokens[at].value.split(",")) <= set(_FACES) and at not in counted and not is_moved

    at = start
    while at < len(tokens):
        first, at = at, at + 1
        if tokens[first].role in _SETS:
            yield _Heading(_SETS[tokens[first].role], first, at)
        elif is_face(first):
            throws = set(map(int, tokens[first].value.split(",")))
            while is_face(at + 1) and tokens[at].role not in ("stop", "colon", "unit"):
                joint, more = text[tokens[at].start : tokens[at].end], set(map(int, tokens[at + 1].value.split(",")))
                is_list = tokens[at].role in ("or", "and") and joint not in "-–—"
                throws |= more if is_list else set(range(max(throws), max(more) + 1))
                at += 2
            if has(tokens[at : at + 1], "or") or text[tokens[at - 1].end :][:1] == "+":
                raise Unsure("Give each die result its throws in figures, such as “4-6”.")
            yield _Heading(throws, first, at)

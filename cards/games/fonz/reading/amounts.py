"""The amounts in a sentence, each with the verb that says which way it goes."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cards.games.fonz.reading.tokens import Token

GAINING = ("gain", "take", "draw", "worth")
LOSING = ("lose", "pay", "cost", "skip")
MOVING = ("go", "send", "drive", "forward", "back")
_BETWEEN = ("filler", "pile", "kind", "a")


class Amount(NamedTuple):
    #: `points`, `money`, `move`, `miss_turn` or `cards`.
    kind: str
    #: None if it is not a whole number.
    size: int | None
    #: Its first token in the clause, and the one after its last.
    first: int
    end: int
    #: False for "a point", which may be a figure of speech.
    is_counted: bool = True


def split(tokens: Sequence[Token], roles: Collection[str]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.role in roles:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def has(tokens: Sequence[Token], *roles: str) -> bool:
    return any(token.role in roles for token in tokens)


def amounts_in(clause: Sequence[Token], text: str) -> Iterator[Amount]:
    roles, done = [*(token.role for token in clause), "", ""], 0
    for at, token in enumerate(clause):
        if at < done:
            continue
        amount = None
        if token.role == "unit" and (number := at + 1 + (roles[at + 1] == "colon")) and roles[number] == "number":
            # "$2", and a label such as "Points: 2".
            if token.value == "money" or number > at + 1:
                amount = Amount(token.value, whole_number(clause[number].value), at, number + 1)
        elif token.role in ("number", "a"):
            amount = _counted(clause, at, text)
        elif token.role == "unit" and token.value == "miss_turn" and at and has(clause[:at], "skip", "lose"):
            is_bare = all(role == "filler" for role in roles[1:at])
            amount = Amount("miss_turn", 1, at, at + 1, False) if is_bare else None
        if amount:
            done = amount.end
            yield amount


def _counted(clause: Sequence[Token], at: int, text: str) -> Amount | None:
    is_number, end = clause[at].role == "number", at + 1
    size = whole_number(clause[at].value) if is_number else 1
    while end < len(clause) and clause[end].role in _BETWEEN:
        end += 1
    after = clause[end] if end < len(clause) else None
    if after and after.value == "move" and not is_number and any(token.place for token in clause[end + 1 : end + 2]):
        # "Ta case Maison" names a space, and counts none.
        return None
    if after and after.role == "unit":
        is_sign_of_next = after.value == "money" and has(clause[end + 1 : end + 2], "number")
        if not (is_sign_of_next and (not is_number or clause[end + 1].start == after.end)):
            return Amount(after.value, size, at, end + 1, is_number)
    if pile := next((place for place in range(at, end) if clause[place].role == "pile"), None):
        return Amount("cards", size, at, pile + 1, is_number) if has(clause[:at], "draw") else None
    if not is_number:
        return None
    if end > at + 1 and text[clause[end - 1].start : clause[end - 1].end].lower().startswith("cool") and not after:
        return Amount("points", size, at, end)
    # "Move ahead 4" and "Cost: 2" leave the unit out.
    before = [token for token in clause[:at] if token.role not in ("colon", "from", "filler")][-1:]
    if has(before, *MOVING) and (not after or after.role in MOVING):
        return Amount("move", size, at, at + 1)
    return Amount("money", size, at, at + 1) if has(before, "cost", "pay") and not after else None


def whole_number(figures: str) -> int | None:
    found = re.fullmatch(r"(\d{1,6})(?:[.,]00?)?", figures)
    return int(found[1]) if found else None


def verb_of(clause: Sequence[Token], amount: Amount) -> Token | None:
    """The nearest before it, or else one that ends the clause, as in German."""
    if amount.first and (sign := clause[amount.first - 1]).role == "sign":
        return sign._replace(role=sign.value)
    # Points are a peg on a track, which may be told to move.
    is_pegged = amount.kind == "points" and has(clause[:1], *MOVING) and not has(clause, "to", *GAINING, *LOSING)
    if amount.kind == "move" or (is_pegged and amount.first < 4):
        ways = [token for token in clause if token.role == "back"] or [t for t in clause if t.role in (*MOVING, "draw")]
        return ways[0] if ways else None
    unknown = 0
    for token in reversed(clause[: amount.first]):
        if token.role in (*GAINING, *LOSING):
            return token
        # In "You win a prize for your $5 haircut", the verb is not the amount's.
        unknown += token.role in ("word", "a")
        if unknown > (2 if amount.is_counted else 0) or token.role == "number":
            break
    rest = clause[amount.end :]
    return rest[-1] if rest and all(token.role in (*GAINING, *LOSING) for token in rest) else None


def direction_of(clause: Sequence[Token], amount: Amount) -> int:
    """1 for a gain or a move forward, -1 for the opposite, and 0 where the clause does not say."""
    verb, before = verb_of(clause, amount), clause[: amount.first]
    if not verb:
        return 0
    if amount.kind == "move" or verb.role in MOVING:
        return -1 if verb.role == "back" else 1
    if verb.role == "pay" and is_paid_to_player(clause, verb):
        return 1
    doer = [token for token in before if token.start < verb.start][-1:]
    is_strangers = has(doer, "word") and not has(clause, "you", "others", "everyone", "opponent", "them")
    if verb.value == "third" and is_strangers:
        # "Ralph takes $2" is no gain, and may be no loss either.
        return 0
    return 1 if verb.role in GAINING else -1


def is_paid_to_player(clause: Sequence[Token], verb: Token) -> bool:
    """As in "Dad gives you $2" and "Papa te donne 2 $"."""
    return any(
        token.role == "you" and token.value != "doer" and (token.start > verb.start or verb.value == "third")
        for token in clause
    )

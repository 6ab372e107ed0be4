"""What a Cruisin' card or a party result does. An effect is data that the engine runs, never code."""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, dataclass, fields
from typing import Any

from cards.refusal import Refusal
from cards.text import MAX_ANSWER, MAX_NAME, clean

MAX_AMOUNT = 99
MAX_EFFECTS = 4

KINDS = {
    "points": "Gain or lose cool points",
    "money": "Get or pay money",
    "move": "Move forward or back",
    "go_to": "Go to a space",
    "draw": "Draw from a pile",
    "take_card": "Take a held card",
    "lose_card": "Lose a held card",
    "miss_turn": "Miss a turn",
    "drag": "Start a drag",
    "die_table": "Throw the die",
}
TARGETS = {"self": "The player", "opponent": "An opponent they choose", "others": "Everyone else"}
PILES = {"cruisin": "Cruisin'", "sumthin": "Sumthin' To Do"}


@dataclass(frozen=True, slots=True)
class Effect:
    """One step. A card with no steps only shows its text."""

    kind: str
    #: Points, dollars or spaces, negative to lose, pay or go back; else the number of cards or turns (0 counts as 1).
    amount: int = 0
    #: Whom it befalls. For `take_card`, whom the player takes from; for `drag`, who challenges.
    target: str = "self"
    #: For `go_to`: a space's label, or a kind of space (the next one clockwise; `home` is one's own).
    space: str = ""
    #: For `go_to`: drive forward, earning the bonus for passing Home, in place of being put there.
    travel: bool = False
    #: For `draw`, `take_card` and `lose_card`.
    pile: str = "sumthin"
    #: For `die_table`. Its outcomes hold no further table.
    table: tuple["Outcome", ...] = ()
    #: For `money` that befalls others: each pays the player, or is paid by the player, in place of the bank.
    transfer: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """A row of a die table, for the throws `first` to `last`. A throw that no row has does nothing."""

    first: int
    last: int
    text: str = ""
    effects: tuple[Effect, ...] = ()

    @property
    def chance(self) -> float:
        return (self.last - self.first + 1) / 6


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every step, those inside die tables too."""
    for effect in effects:
        yield effect
        for outcome in effect.table:
            yield from outcome.effects


def effects_to_json(effects: Iterable[Effect]) -> list[dict[str, Any]]:
    """The stored form, which leaves out whatever has its default."""
    stored = []
    for effect in effects:
        values = {
            field.name: getattr(effect, field.name)
            for field in fields(Effect)
            if field.default is MISSING or getattr(effect, field.name) != field.default
        }
        if effect.table:
            values["table"] = table_to_json(effect.table)
        stored.append(values)
    return stored


def table_to_json(table: Iterable[Outcome]) -> list[dict[str, Any]]:
    return [
        {"first": row.first, "last": row.last, "text": row.text, "effects": effects_to_json(row.effects)}
        for row in table
    ]


def effects_from_json(stored: Any, *, in_table: bool = False) -> tuple[Effect, ...]:
    """Read the stored form, refusing whatever the engine could not run."""
    _require(isinstance(stored, list), "An effect must be a list of steps.")
    _require(len(stored) <= MAX_EFFECTS, f"An effect has at most {MAX_EFFECTS} steps.")
    return tuple(_effect(step, in_table) for step in stored)


def table_from_json(stored: Any) -> tuple[Outcome, ...]:
    _require(isinstance(stored, list), "A die table must be a list of results.")
    rows: list[Outcome] = []
    for row in stored:
        _require(isinstance(row, dict), "Each result of a die table needs its throws.")
        first, text = row.get("first"), row.get("text", "")
        last = row.get("last", first)
        _require(
            type(first) is int and type(last) is int and 1 <= first <= last <= 6,
            "A die table's throws run from 1 to 6, the lower one first.",
        )
        _require(all(last < r.first or r.last < first for r in rows), f"Two results share a throw in {first}–{last}.")
        _require(isinstance(text, str) and len(text) <= MAX_ANSWER, f"A result has at most {MAX_ANSWER} characters.")
        rows.append(Outcome(first, last, clean(text), effects_from_json(row.get("effects", []), in_table=True)))
    return tuple(sorted(rows, key=lambda row: row.first))


def _effect(step: Any, in_table: bool) -> Effect:
    _require(isinstance(step, dict), "Each step of an effect needs a kind.")
    unknown = sorted(map(str, step.keys() - {field.name for field in fields(Effect)}))
    _require(not unknown, f"An effect has no setting called {', '.join(unknown)}.")
    kind, amount, space = step.get("kind"), step.get("amount", 0), step.get("space", "")
    target, pile = step.get("target", "self"), step.get("pile", "sumthin")
    for value, known, name in ((kind, KINDS, "kind of effect"), (target, TARGETS, "target"), (pile, PILES, "pile")):
        _require(isinstance(value, str) and value in known, f"“{value}” is no {name}. Use one of: {', '.join(known)}.")
    _require(
        type(amount) is int and abs(amount) <= MAX_AMOUNT,
        f"An amount is a whole number from -{MAX_AMOUNT} to {MAX_AMOUNT}.",
    )
    if kind in ("points", "money", "move"):
        _require(amount != 0, f"“{KINDS[kind]}” needs an amount other than 0.")
    else:
        _require(amount >= 0, f"“{KINDS[kind]}” cannot have a negative amount.")
    _require(isinstance(space, str) and len(space) <= MAX_NAME, "A space is named by its label or its kind.")
    _require(kind != "go_to" or bool(clean(space)), "“Go to a space” needs the space.")
    _require(kind != "take_card" or target != "self", "Say whom the card is taken from: an opponent, or everyone else.")
    table: tuple[Outcome, ...] = ()
    if kind == "die_table":
        _require(not in_table, "A die table cannot hold another die table.")
        table = table_from_json(step.get("table", []))
        _require(bool(table), "“Throw the die” needs at least one result.")
    transfer = bool(step.get("transfer")) and kind == "money" and target != "self"
    return Effect(kind, amount, target, clean(space), bool(step.get("travel")), pile, table, transfer)


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise Refusal("bad_effect", message)

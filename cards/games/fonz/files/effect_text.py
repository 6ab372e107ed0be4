"""A Fonz effect as words in one cell, which a person can type: `gain 2 points; everyone else pays $1`."""

import re
from collections.abc import Iterable
from typing import Any

from cards.games.fonz.rules.effects import PILES, Effect, Outcome, effects_from_json, effects_to_json
from cards.refusal import Refusal
from cards.text import counted, shortened

_WHO = {"opponent": "an opponent", "others": "everyone else"}
_EXAMPLE = "Write it like “gain 2 points; pay $1; go to Garage; everyone else misses a turn”."

_QUOTED = r'"(?:[^"]|"")*"'
_TARGET = (
    r"(?P<opponent>(?:an? |one |chosen |any )?(?:opponent|other player|rival)(?: of your choice| you choose)?)"
    r"|(?P<others>every(?:one|body)(?: else)?|(?:all |the )?others|(?:each|every|all) (?:other players?|opponents?))"
)
_SUBJECT = re.compile(rf"(?:{_TARGET}|you):? ", re.IGNORECASE)
_COUNT = r"(?P<n>\d{1,4}|an?|one|two|three|four|five|six)"
_CARDS = rf"{_COUNT} (?:(?P<cruisin>cruisin[g'’]?) |sumthin[g'’]?(?: to do)? )?cards?"
_POINTS, _DOLLARS = r"(?:cool )?(?:points?|pts?)", rf"(?=.*(?:\$|dollar))\$?{_COUNT}(?: dollars?| ?\$)?"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
#: Each wording's kind of effect, and the sign of its amount.
_WORDINGS = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), kind, sign)
    for pattern, kind, sign in (
        (rf"(?:(?:gain|get|win|score|earn)s? |\+ ?){_COUNT} {_POINTS}", "points", 1),
        (rf"(?:loses? |[-−] ?){_COUNT} {_POINTS}", "points", -1),
        (rf"(?:(?:get|gain|collect|earn|win|receive)s? |\+ ?){_DOLLARS}(?P<transfer> from you)?", "money", 1),
        (rf"(?:(?:pay|lose|spend)s? |[-−] ?){_DOLLARS}(?P<transfer> to you)?", "money", -1),
        (rf"(?:moves?|go(?:es)?) back(?:wards?)? {_COUNT}(?: spaces?)?", "move", -1),
        (rf"(?:moves?|go(?:es)?) {_COUNT}(?: spaces?)? back(?:wards?)?", "move", -1),
        (
            rf"(?:moves?|go(?:es)?|advances?) (?:forwards? |ahead )?{_COUNT}(?: spaces?)?(?: forwards?| ahead)?",
            "move",
            1,
        ),
        (r"(?:go(?:es)?(?: straight| directly)?|(?P<travel>drives?(?: forward)?)) to (?P<space>.+)", "go_to", 1),
        (rf"draws? {_CARDS}", "draw", 1),
        (rf"(?:take|steal)s? {_CARDS} from (?:{_TARGET})", "take_card", 1),
        (rf"(?:lose|discard)s? {_CARDS}", "lose_card", 1),
        (rf"(?:miss(?:es)?|skips?|loses?) (?:(?:your|their) next |(?=\w+ turn))(?:{_COUNT} )?turns?", "miss_turn", 1),
        (r"(?:starts? a )?drag(?: race)?", "drag", 1),
        (r"(?:throw|roll)s?(?: the| a)?(?: die| dice)? ?\((?P<table>.*)\)", "die_table", 1),
    )
]
_OUTCOME = re.compile(rf"(\d)(?: ?[-–] ?(\d))?\s*({_QUOTED})?\s*:(.*)", re.DOTALL)
_TOKEN = re.compile(rf"{_QUOTED}|[();|\n]|\.(?=\s|$)|[^\"();|\n.]+|.", re.DOTALL)
_PLACE = re.compile(r"(?:the next|your|their) (.+?)(?: space)?", re.IGNORECASE)


def write_effects(effects: Iterable[Effect]) -> str:
    return "; ".join(map(_step_text, effects))


def _step_text(effect: Effect) -> str:
    size, gain = abs(effect.amount), effect.amount > 0
    cards = counted(size, f"{PILES[effect.pile]} card") if size else f"a {PILES[effect.pile]} card"
    if effect.kind == "take_card":
        return f"take {cards} from {_WHO[effect.target]}"
    is_bare = re.fullmatch(r"[\w'’]+( [\w'’]+)*", effect.space) and not _PLACE.fullmatch(effect.space)
    verb, rest = {
        "points": ("gain" if gain else "lose", counted(size, "point")),
        "money": ("get" if gain else "pay", f"${size}"),
        "move": ("move", f"{'forward' if gain else 'back'} {size}"),
        "go_to": ("drive" if effect.travel else "go", f"to {effect.space if is_bare else _quoted(effect.space)}"),
        "draw": ("draw", cards),
        "lose_card": ("lose", cards),
        "miss_turn": ("miss", counted(size, "turn") if size else "a turn"),
        "drag": ("start", "a drag"),
        "die_table": ("throw", f"the die ({' | '.join(map(_outcome_text, effect.table))})"),
    }[effect.kind]
    if effect.transfer:
        rest += " from you" if gain else " to you"
    if effect.target == "self":
        return f"{verb} {rest}"
    return f"{_WHO[effect.target]} {verb}{'es' if verb in ('go', 'miss') else 's'} {rest}"


def _outcome_text(outcome: Outcome) -> str:
    throws = str(outcome.first) if outcome.first == outcome.last else f"{outcome.first}-{outcome.last}"
    return (
        f"{throws}{f' {_quoted(outcome.text)}' if outcome.text else ''}: {write_effects(outcome.effects) or 'nothing'}"
    )


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"')


def read_effects(text: str) -> list[dict[str, Any]]:
    """The stored form. Refuses words that it does not know, and whatever the engine could not run."""
    if len(text) > 30_000:
        raise Refusal("bad_effect", "The effect is too long.")
    return effects_to_json(effects_from_json(_steps(text, in_table=False)))


def _pieces(text: str, ends: tuple[str, ...]) -> list[str]:
    """Split at those signs, but not inside quotes or brackets."""
    pieces, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token == "(") - (token == ")")
        if token in ends and not depth:
            pieces.append("")
        else:
            pieces[-1] += token
    return [piece.strip() for piece in pieces if piece.strip()]


def _steps(text: str, *, in_table: bool) -> list[dict[str, Any]]:
    pieces = _pieces(text, (";", "\n", "."))
    nothing = ("nothing", "nothing happens", "none", "-")
    return [_step(piece, in_table) for piece in pieces if piece.lower() not in nothing]


def _step(words: str, in_table: bool) -> dict[str, Any]:
    subject = _SUBJECT.match(words)
    deed = words[subject.end() :] if subject else words
    deed = deed if '"' in deed or "(" in deed else " ".join(deed.split())
    for wording, kind, sign in _WORDINGS:
        if not (found := wording.fullmatch(deed)) or (in_table and kind == "die_table"):
            continue
        said = (subject.groupdict() if subject else {}) | found.groupdict()
        count = (said.get("n") or "a").lower()
        amount = int(count) if count.isdigit() else _NUMBERS.get(count, int(kind in ("points", "money", "move")))
        step = {"kind": kind, "amount": sign * amount, "target": next((t for t in _WHO if said.get(t)), "self")}
        if said.get("transfer"):
            step["transfer"] = True
        if said.get("cruisin"):
            step["pile"] = "cruisin"
        if space := said.get("space"):
            place = _PLACE.fullmatch(space)
            step["space"] = _unquoted(space) if re.fullmatch(_QUOTED, space) else place[1] if place else space
            step["travel"] = bool(said["travel"])
        if kind == "die_table":
            step["table"] = [_outcome(piece) for piece in _pieces(said["table"], ("|",))]
        return step
    raise Refusal("bad_effect", f"The effect “{shortened(words)}” is not understood. {_EXAMPLE}")


def _outcome(words: str) -> dict[str, Any]:
    found = _OUTCOME.fullmatch(words)
    if not found:
        example = "throw the die (1-3: pay $1 | 4-6: gain 1 point)"
        raise Refusal("bad_effect", f"The result “{shortened(words)}” needs its throws, as in “{example}”.")
    first, last, text, steps = found.groups()
    effects = _steps(steps, in_table=True)
    return {"first": int(first), "last": int(last or first), "text": _unquoted(text or '""'), "effects": effects}

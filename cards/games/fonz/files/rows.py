"""Rows as Fonz cards."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from cards.exchange.block import Block, Item
from cards.exchange.headers import plain_name
from cards.exchange.shared_fields import by_word, check_wording, read_shared
from cards.exchange.table import ABSENT, Listed
from cards.games.fonz.files.effect_text import read_effects
from cards.games.fonz.kind import FIELDS
from cards.games.fonz.rules.effects import effects_from_json, effects_to_json
from cards.printing.art.icon_words import catalogue, icon_for_word, search_icons, words_of
from cards.printing.art.icons import is_icon
from cards.refusal import Refusal
from cards.text import MAX_NAME, fold_accents, shortened

#: Each kind as a table holds it.
KIND_WORDS = {
    "instant": "instant",
    "stay_out_late": "stay out late",
    "score_points": "score points",
    "cancel_nerd": "cancel a nerd",
    "hangout": "hang-out",
    "date": "date",
}
_KINDS = by_word(
    {
        "instant": "instant, cruisin, cruising, at once, happens at once, event",
        "stay_out_late": "stay out late",
        "score_points": "score points",
        "cancel_nerd": "cancel a nerd, cancel nerd",
        "hangout": "hang out, hangout, sumthin, sumthin to do, something to do",
        "date": "date",
    }
)
_NUMBERS = {field.column: field.default for field in FIELDS if field.holds == "number"}
_TICKS = dict.fromkeys(("yes", "y", "x", "true", "all", "✓", "✔", "ja", "si", "oui"), True)
_TICKS |= dict.fromkeys(("no", "n", "-", "false", "lost", "nein", "non"), False)
_WHOLE = re.compile(r"[$+]? ?(-?[0-9]{1,6})(?:[.,]0+)? ?\$?")


def fonz_items(block: Block) -> Iterator[Item]:
    for item in block.items():
        for name in block.kind.wording:
            if (text := block.text(item.row, name)) is not None:
                item.values[name] = text
        if not item.fault:
            try:
                _read_card(item)
            except Refusal as refusal:
                item.fault = refusal.message
        yield item


def _read_card(item: Item) -> None:
    block, row, values = item.block, item.row, item.values
    wording = " ".join(values.get(name, "") for name in block.kind.wording)
    if not wording.strip():
        raise Refusal("bad_row", "The row has neither a title nor a text.")
    read_shared(item)
    _read_icon(item)
    check_wording(item, wording)
    if kind := block.text(row, "kind") or block.text(row, "pile"):
        if not (known := _KINDS.get(plain_name(kind.rpartition(":")[2]))):
            raise Refusal("bad_row", f"“{shortened(kind)}” is no kind of card. Use: {', '.join(KIND_WORDS.values())}.")
        values["kind"] = known
    for name, default in _NUMBERS.items():
        if (text := block.text(row, name)) is not None:
            if name == "owned" and (is_owned := _TICKS.get(fold_accents(text))) is not None:
                text = str(values.get("copies", 1) if is_owned else 0)
            if text and not (number := _WHOLE.fullmatch(text)):
                raise Refusal("bad_row", f"The {name} must be a whole number, and not “{shortened(text)}”.")
            values[name] = int(number[1]) if text and number else default
    cells = block.cells(row, "effect")
    if any(cell is not ABSENT for cell in cells):
        steps = [step for cell in cells for step in _steps(cell)]
        values["effect"] = effects_to_json(effects_from_json(steps))
    if (
        not block.is_ours
        and values.get("kind", "instant") == "instant"
        and (values.get("price") or values.get("points"))
    ):
        item.warnings.append(
            "Price and points do nothing on a card that happens at once. Give it an effect, or a kind."
        )


def _read_icon(item: Item) -> None:
    """By its name, or by a word for it. Any other text leaves the card's icon as it is."""
    typed = item.values.get("icon")
    if not typed or is_icon(typed):
        return
    name = "-".join(words_of(typed))
    if found := name if is_icon(name) else icon_for_word(name):
        item.values["icon"] = found
        return
    del item.values["icon"]
    near = [*get_close_matches(name, catalogue(), cutoff=0.75), *search_icons(typed[:MAX_NAME])]
    advice = f"Did you mean “{near[0]}”?" if near else "Choose one on the card's page."
    item.warnings.append(f"There is no icon called “{shortened(typed)}”, so it was left out. {advice}")


def _steps(cell: str) -> list[Any]:
    if not isinstance(cell, Listed):
        return read_effects(cell.removeprefix("'"))
    return [step for each in cell.items for step in (read_effects(each) if isinstance(each, str) else [_typed(each)])]


def _typed(value: Any, key: str = "") -> Any:
    """An effect in its stored form, whose numbers the reader has kept as text."""
    if isinstance(value, dict):
        return {name: _typed(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_typed(each) for each in value]
    if key in ("amount", "first", "last") and (number := _WHOLE.fullmatch(str(value))):
        return int(number[1])
    return str(value).lower() == "true" if key in ("travel", "transfer") else value

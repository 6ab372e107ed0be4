"""A new trivia deck's categories and layout, worked out from its questions, and named in the language in force."""

from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from cards.engine.questions import CATEGORY_STYLES, MAX_CATEGORIES, SWITCHES
from cards.games.trivia.rules.spec import LONE_COLOUR
from cards.kinds.questions.checks.grouping import Group, group_categories
from cards.kinds.questions.checks.subjects import short_name, suggest_icon
from cards.language import say_as
from cards.services.decks.deck_store import Settings
from cards.text import fold

#: Where more than this share have no category, many small ones would only be names for rows of stand-ins.
_MOST_WITHOUT = 0.75
#: A name with so few questions may be mistyped. Among very many names, a slip takes no row anyway.
_RARE, _MOST_COMPARED = 2, 30


def shape_categories(categories: Iterable[str]) -> Settings:
    """Takes each question's category name, which is empty for none."""
    rows = category_rows(Counter(categories))
    return {"layout": "rows" if len(rows) > 1 else "mixed", **dict.fromkeys(SWITCHES, True), "categories": rows}


def category_rows(sizes: Mapping[str, int]) -> list[dict[str, Any]]:
    """Takes the number of questions in each category of the bank, and under the empty name those that have none."""
    slips = _slips(sizes)
    rows = _rows({name: size for name, size in sizes.items() if name not in slips})
    for row in rows:
        row["covers"] += [slip for slip, meant in slips.items() if meant in row["covers"]]
    return rows


def _slips(sizes: Mapping[str, int]) -> dict[str, str]:
    """Each name that is rare and spelt almost as a common one, as “Histroy” is, with that one."""
    slips, rare = {}, [name for name, size in sizes.items() if name and size <= _RARE]
    for name in rare if len(sizes) <= _MOST_COMPARED else ():
        common = {fold(other): other for other, size in sizes.items() if size > _RARE and size >= 5 * sizes[name]}
        # “Round 1” is no slip for “Round 2”.
        if not any(map(str.isdigit, name)) and (close := get_close_matches(fold(name), common, 1, 0.82)):
            slips[name] = common[close[0]]
    return slips


def _rows(sizes: Mapping[str, int]) -> list[dict[str, Any]]:
    names, total = [name for name in sizes if name], sum(sizes.values())
    # A few strays get no row of their own. Beside a few categories they wait undealt, to be given one of those.
    has_rest = sizes.get("", 0) * 10 * len(sizes) > total
    groups = group_categories({name: sizes[name] for name in [*names, *[""] * has_rest]})
    is_grouped = len(names) + has_rest > MAX_CATEGORIES
    if len(names) < 2 or (is_grouped and sizes.get("", 0) > _MOST_WITHOUT * total):
        name = short_name(names[0]) if names and len(sizes) == 1 else say_as("a deck's only category", "Trivia")
        return [_row(Group(name, suggest_icon(name) or "star"), LONE_COLOUR, covers_rest=True)]
    rest = next((group for group in groups if "" in group.members), None)
    if is_grouped:
        # So that a category which comes later is on the cards too.
        rest = rest or min(groups, key=lambda group: (group.icon != "question", group.size))
    elif rest:
        other = say_as("a category's name", "Other")
        rest.name = say_as("a category's name", "The rest") if fold(other) in map(fold, names) else other
    return [_row(group, colour, group is rest) for group, (colour, _) in zip(groups, CATEGORY_STYLES, strict=False)]


def _row(group: Group, colour: str, covers_rest: bool) -> dict[str, Any]:
    covers = [name for name in group.members if name]
    return {"name": group.name, "covers": covers, "covers_rest": covers_rest, "colour": colour, "icon": group.icon}

"""The texts that an item is known by. A photo's draft has none yet, so it is neither reviewed nor approved."""

from collections.abc import Mapping
from typing import Any

from cards import games
from cards.kinds.fields import Field
from cards.models.content import Status
from cards.models.review import Item


def wording_fields(model: type[Item]) -> list[Field]:
    """The two texts that make an item what it is, such as its question and its answer."""
    return [field for field in games.kind_holding(model).fields if field.holds == "text"][:2]


def heading_and_rest(model: type[Item], item: object) -> tuple[str, str]:
    """Those two, of an item or a version of one. A card without a title is headed by its text."""
    first, second = (getattr(item, field.name) for field in wording_fields(model))
    return (first, second) if first else (second, "")


def naming_texts(model: type[Item]) -> list[str]:
    """The fields that an item is known by, such as a question's text, or a card's title and text."""
    files = games.kind_holding(model).files
    return [files.stored[column].name for column in files.naming]


def approval_fault(item: Item, changes: Mapping[str, Any]) -> str:
    """Why these changes cannot be made, if they would approve it before it is written."""
    if changes.get("status") != Status.APPROVED:
        return ""
    is_written = any(changes.get(name, getattr(item, name)) for name in naming_texts(type(item)))
    return "" if is_written else "It cannot be approved before it is written."

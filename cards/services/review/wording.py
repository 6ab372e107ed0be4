"""A photo's draft has no words until they are written. It does not wait for review, and cannot be approved."""

from collections.abc import Mapping
from typing import Any

from cards import games
from cards.models.content import Status
from cards.models.review import Item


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

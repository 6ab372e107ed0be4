"""A whole deck as plain data, and back. Every deck is made here: new, built, imported, copied or restored."""

from dataclasses import asdict, fields
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from cards import games
from cards.engine.look import LATER_FIELDS, Look
from cards.models.decks import Deck
from cards.refusal import Refusal
from cards.services.decks.content_store import Document
from cards.services.decks.deck_store import Settings, picked, require
from cards.services.decks.saved_with_deck import saved_with, store_saved
from cards.services.history.item_values import save_as

_SHARED = ("title", "description", "open_for_play")


def deck_settings(deck: Deck) -> Settings:
    settings = {"game": deck.game, "slug": deck.slug} | {name: getattr(deck, name) for name in _SHARED}
    settings |= {"look": deck.look.to_json(), "rules": asdict(deck.rules)}
    return settings | deck.definition.decks.board_of(deck)


def whole_deck(deck: Deck) -> Document:
    return deck_settings(deck) | deck.definition.kind.store.content_of(deck)


def check_settings(settings: Settings) -> None:
    """Refuses what could not be stored, without storing anything."""
    _checked(settings, None)


@transaction.atomic
def apply_settings(settings: Settings, deck: Deck | None, user: User | None = None, reason: str = "") -> Deck:
    """Make a deck with these settings, or give them to one. Either way it is left dealt."""
    return _store_settings(_checked(settings, deck), settings, user, reason)


@transaction.atomic
def store_whole_deck(document: Document, user: User | None, reason: str, **columns: Any) -> Deck:
    """Make a deck of what `whole_deck` gave, with other values in `columns`.

    It is not checked: whatever a studio has held, it must be able to copy and to restore.
    """
    deck = _assigned(document, None)
    for name, value in columns.items():
        setattr(deck, name, value)
    _store_settings(deck, document, user, reason)
    deck.definition.kind.store.store_content(deck, document, user, reason)
    return deck


@transaction.atomic
def copy_deck(deck: Deck, user: User, **columns: Any) -> Deck:
    """`columns` holds at least the copy's title and slug. Its cards keep their numbers."""
    copy = store_whole_deck(whole_deck(deck), user, f"Copied from {deck}", open_for_play=False, **columns)
    store_saved(copy, saved_with(deck))
    return copy


@transaction.atomic
def load_deck(document: Document) -> Deck:
    """Store a starter deck."""
    deck = apply_settings(document, None)
    deck.definition.kind.importer.load_starter(deck, document)
    return deck


def _store_settings(deck: Deck, settings: Settings, user: User | None, reason: str) -> Deck:
    save_as(deck, user, reason)
    deck.definition.decks.store_board(deck, settings, user, reason)
    return deck


def _assigned(settings: Settings, deck: Deck | None) -> Deck:
    game = games.named(settings["game"])
    deck = deck or game.decks.model(slug=settings["slug"])
    values = picked(settings, _SHARED) | game.decks.columns_from(settings)
    look = settings.get("look", {})
    if deck.pk is None and "theme" not in look:
        values["theme"] = game.decks.first_theme(settings)
    if "back_picture" in look:
        values |= LATER_FIELDS
    values |= picked(look, [field.name for field in fields(Look) if field.name != "terms"])
    if "terms" in look:
        require(isinstance(look["terms"], dict), "terms is of the wrong kind")
        values["terms"] = look["terms"]
    values |= picked(settings.get("rules", {}), [field.name for field in fields(deck.rules)])
    for name, value in values.items():
        setattr(deck, name, value)
    return deck


def _checked(settings: Settings, deck: Deck | None) -> Deck:
    try:
        deck = _assigned(settings, deck)
        deck.full_clean(validate_unique=False)
        deck.definition.decks.check_board(settings)
        return deck
    except ValidationError as error:
        name, messages = next(iter(error.message_dict.items()))
        cause = f"{name.replace('_', ' ').strip()}: {messages[0].rstrip('.')}"
    except ValueError as error:
        cause = str(error)
    except KeyError as error:
        cause = f"{error} is missing"
    except (TypeError, AttributeError, OverflowError):
        cause = "a setting is of the wrong kind"
    raise Refusal("bad_deck", f"The deck's settings cannot be used ({cause}).")

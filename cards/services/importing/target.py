"""The deck that an import fills: found, or to be made, and with which settings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards import games
from cards.engine.gift import GIFT_FIELDS
from cards.exchange.reading import Reading
from cards.framing import original_of
from cards.games.definition import Definition
from cards.language import ENGLISH
from cards.models.decks import MAX_SLUG, Deck
from cards.refusal import Refusal
from cards.services import assets
from cards.services.decks.deck_document import check_settings, deck_settings
from cards.services.decks.deck_store import Settings
from cards.services.decks.find_deck import deck_named
from cards.services.decks.saved_with_deck import check_saved

_NOT_SETTINGS = ("format", "places", "saved")


@dataclass
class Target:
    game: Definition
    slug: str
    title: str
    deck: Deck | None
    #: Its settings as they are, and as the import will leave them. None where there are none, or no change.
    before: Settings | None = None
    after: Settings | None = None
    #: About the settings in the file.
    warnings: Sequence[str] = ()

    @property
    def settings(self) -> Settings:
        return self.after or self.before or {}

    @property
    def language(self) -> str:
        return str(self.settings.get("look", {}).get("language", ENGLISH))

    def set_language(self, code: str) -> None:
        """Only a new deck takes it."""
        if self.after and not self.deck and code != self.language:
            self.after = self.game.decks.in_language(self.after, code)

    def span(self, reading: Reading) -> range:
        """The years that settle which century `'94` is in."""
        return self.game.decks.span(self.settings, reading.years) if self.slug else range(0)

    def shape(self, categories: Sequence[str], years: Sequence[int]) -> None:
        """Ask the game for what the deck needs to print and play, unless the file is a whole deck."""
        if self.slug and not self.after and (shape := self.game.decks.shape(self.before, categories, years)):
            self.after = (self.before or {"game": self.game.name, "slug": self.slug, "title": self.title}) | shape


def find_target(reading: Reading, slug: str, title: str, *, may_change_decks: bool) -> Target:
    whole, game, contents = reading.document.deck, games.named(reading.game), reading.kind.contents
    slug = slug or (str(whole.get("slug", "")) if whole else "")
    deck = deck_named(slug) if slug else None
    if not deck and (slug or whole) and not re.fullmatch(rf"[A-Za-z0-9_-]{{1,{MAX_SLUG}}}", slug):
        message = f"“{slug[:80]}” cannot be a deck's short name. Use up to {MAX_SLUG} letters, digits and dashes."
        raise Refusal("bad_slug", message)
    if not slug and not game.kind.importer.has_bank:
        raise Refusal("no_deck", f"The file holds {contents}, which belong to a deck. Name one, old or new (--deck).")
    if deck and deck.game != reading.game:
        raise Refusal("other_game", f"The file holds {contents}, but “{slug}” is a deck for {deck.definition.title}.")
    if not may_change_decks and (whole or (slug and not deck)):
        raise Refusal("not_allowed", "Only an editor can make a deck or bring a whole one. Choose a deck that exists.")
    target = Target(game, slug, title or re.sub("[-_]+", " ", slug).strip().capitalize() or slug, deck)
    target.before = deck_settings(deck) if deck else None
    if whole:
        _check_assets(reading.document.assets)
        # Whether strangers may play a deck is for this studio to say.
        kept = {"slug": slug, "open_for_play": bool(deck and deck.open_for_play)} | ({"title": title} if title else {})
        target.after = {name: value for name, value in whole.items() if name not in _NOT_SETTINGS} | kept
        check_settings(target.after)
        check_saved(game.name, whole.get("saved", {}))
        target.after, target.warnings = game.decks.mend(target.after)
        _check_look(target.after.get("look", {}), reading.document.assets)
        if whole.get("format") == 1 and target.before and "look" in target.after:
            target.after["look"] = _unknown_to_format_1(target.before["look"]) | target.after["look"]
        target.after = None if target.after == target.before else target.after
    return target


def _unknown_to_format_1(look: dict[str, Any]) -> dict[str, Any]:
    """What such a file could not hold, so that its silence is no wish to clear it."""
    unknown = (*GIFT_FIELDS, "found_fonts", "language", "terms", "art_follows_theme")
    return {name: value for name, value in look.items() if name in unknown}


def _check_assets(files: Mapping[str, bytes]) -> None:
    """They were checked when first uploaded, but a file can come from anyone."""
    from PIL import Image

    from cards.printing.pictures import MAX_PIXELS, pixels
    from cards.printing.typeset.typeface import check_font

    for name, data in files.items():
        if name.endswith((".ttf", ".otf")):
            check_font(data, f"The deck's font {name[:12]}")
            continue
        try:
            across, down = pixels(data)
        except (Refusal, ValueError, Image.DecompressionBombError):
            across = down = 0
        if not name.endswith((".png", ".jpg")) or not 0 < across * down <= MAX_PIXELS:
            raise Refusal("bad_picture", f"The picture {name[:12]} in the deck file is damaged or too large.")


def _check_look(look: dict[str, Any], files: Mapping[str, bytes]) -> None:
    found = [("font", value) for value in str(look.get("found_fonts", "")).split()]
    for name, value in [*look.items(), *found]:
        if value and name.endswith(("logo", "font", "picture")) and name != "show_back_picture":
            is_right_kind = str(value).endswith((".ttf", ".otf")) == name.endswith("font")
            if not is_right_kind or not (original_of(str(value)) in files or assets.has_asset(str(value))):
                raise Refusal("missing_asset", f"The deck file lacks the deck's {name.replace('_', ' ')}.")

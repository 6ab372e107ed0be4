"""Fonz decks in the database: their track and party table."""

from collections.abc import Iterable, Sequence
from typing import Any

from cards.games.fonz.rules.effects import table_from_json, table_to_json
from cards.games.fonz.rules.spec import FIRST_LOOK, MAX_SPACES, SPACE_KINDS, Card, FonzSpec, Space
from cards.language import ENGLISH
from cards.models.fonz import FonzDeck
from cards.services.decks.deck_store import DeckStore, Settings, require
from cards.services.decks.starter_decks import starter_document
from cards.text import MAX_NAME, clean


class FonzDecks(DeckStore[FonzDeck]):
    model = FonzDeck

    def frame(self, deck: FonzDeck, items: Iterable[Card] = ()) -> FonzSpec:
        return FonzSpec(
            slug=deck.slug,
            title=deck.title,
            cards=tuple(items),
            spaces=tuple(Space(space["kind"], space.get("label", "")) for space in deck.spaces),
            party=table_from_json(deck.party),
            rules=deck.rules,
            look=deck.look,
        )

    def board_of(self, deck: FonzDeck) -> Settings:
        return self.columns_from({"spaces": deck.spaces, "party": deck.party})

    def columns_from(self, settings: Settings) -> dict[str, Any]:
        return {
            "spaces": [{"kind": space["kind"], "label": clean(space.get("label", ""))} for space in settings["spaces"]],
            "party": table_to_json(table_from_json(settings["party"])),
        }

    def check_board(self, settings: Settings) -> None:
        spaces = self.columns_from(settings)["spaces"]
        require(len(spaces) <= MAX_SPACES, f"a board has at most {MAX_SPACES} spaces")
        require(all(s["kind"] in SPACE_KINDS and len(s["label"]) <= MAX_NAME for s in spaces), "a space is unknown")

    def first_theme(self, settings: Settings) -> str:
        return FIRST_LOOK.theme

    def shape(
        self, before: Settings | None, categories: Sequence[str], years: Sequence[int], asked_for: range = range(0)
    ) -> Settings:
        """A new deck gets the starter deck's board."""
        if before:
            return {}
        starter = starter_document("fonz")
        return {name: starter[name] for name in ("look", "rules", "spaces", "party")}

    def in_language(self, settings: Settings, code: str) -> Settings:
        """The standard party table is in English. A row with no text says what it does, in the deck's language."""
        party = table_from_json(settings.get("party", []))
        if code != ENGLISH and party == table_from_json(starter_document("fonz")["party"]):
            settings = settings | {"party": [row | {"text": ""} for row in settings["party"]]}
        return super().in_language(settings, code)

    def describe_shape(self, settings: Settings, *, is_new: bool, has_years: bool) -> str:
        return "is a new deck, on the standard board"


DECKS = FonzDecks()

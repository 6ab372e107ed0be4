"""The `files` part of Fonz cards."""

from collections.abc import Iterator, Sequence

from cards.exchange.block import Block, Item
from cards.exchange.headers import Spellings
from cards.exchange.kind_files import ID, KindFiles, Span, Worded
from cards.exchange.mapping import Mapping
from cards.games.fonz.files.card_list import CardListReaders
from cards.games.fonz.files.effect_text import read_effects, write_effects
from cards.games.fonz.files.rows import KIND_WORDS, fonz_items
from cards.games.fonz.kind import FIELDS
from cards.games.fonz.rules.effects import effects_from_json
from cards.kinds.fields import Field

_PILE = Field("pile", "Pile", spellings="stapel, mazo, pioche")
#: The line above a card in a plain list, which may name its pile in the deck's own words.
_HEADING = Field("heading", "Pile heading", column_name="pile_heading")
_KIND_BY_WORDS = {words: kind for kind, words in KIND_WORDS.items()}
_EFFECTS = (
    "gain 1 point", "lose 1 point", "get $2", "pay $1", "move forward 3", "move back 2", "go to Garage",
    "draw a Cruisin' card", "take a card from an opponent", "everyone else misses a turn", "start a drag",
    "throw the die (1-3: pay $1 | 4-6: gain 1 point)",
)  # fmt: skip


class CardFiles(KindFiles):
    sheet = "Cards"
    contents = "Fonz cards"
    wording = ("title", "text")
    needed = ("title",)
    first_is_optional = True
    readers = CardListReaders()
    own_column = "copies"
    examples = {"title": "", "text": "", "kind": "instant", "effect": "gain {Points} points"}
    first_columns = (
        "title", "kind", "text", "price", "points", "effect", "copies", "source", "licence", "notes", "status",
        "picture", "id",
    )  # fmt: skip
    worded = {
        "kind": Worded(KIND_WORDS.__getitem__, lambda words: _KIND_BY_WORDS.get(words, words)),
        "effect": Worded(
            lambda stored: write_effects(effects_from_json(stored)),
            lambda given: read_effects(given) if isinstance(given, str) else given,
        ),
    }

    def is_header(self, names: Sequence[str]) -> bool:
        fields, proper = set(self.spellings.fields_of(names)), set(map(self.spellings.field_named, names))
        is_card = proper & {"kind", "effect", "pile"} or {"text", "points"} <= fields or {"title", "text"} <= proper
        is_untitled = "text" in proper and proper & {"kind", "effect", "pile", "price", "copies"}
        return bool(is_untitled or ("title" in fields and is_card))

    def missing_field(self, fields: set[str]) -> str:
        return "" if fields.intersection(self.wording) else "title"

    def items(self, block: Block, mapping: Mapping, span: Span) -> Iterator[Item]:
        return fonz_items(block)

    def drop_downs(self, categories: Sequence[str]) -> dict[str, Sequence[str]]:
        return {"kind": list(KIND_WORDS.values()), "effect": _EFFECTS}


FILES = CardFiles(FIELDS, Spellings((*FIELDS[:2], _PILE, _HEADING, *FIELDS[2:], ID)))

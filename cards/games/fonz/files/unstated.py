"""Fill in what a row leaves unsaid from the card's own words."""

from cards.exchange.block import Block, Item
from cards.games.fonz.reading.card_text import CardReader, CardReading
from cards.games.fonz.rules.spec import FonzSpec, pile_of
from cards.games.fonz.rules.terms import CARD_TERMS, CRUISIN, PILE_TERMS
from cards.language import ENGLISH

_DOING = ("effect", "price", "points")


class Unstated:
    """For the rows of one file, on their way into one deck."""

    def __init__(self, spec: FonzSpec) -> None:
        self.spec, self.reader = spec, CardReader(spec)

    def fill(self, item: Item, stored_kind: str) -> None:
        """What an editor has made of a stored card stays as it is. A new one has no `stored_kind`."""
        values, block = item.values, item.block
        # An export says all that there is to say, even of a blank card.
        if "id" in values or any(map(values.get, _DOING)) or _states(block, "effect"):
            return
        kind, pile = self._given(item)
        if stored_kind:
            if not kind and pile == pile_of(stored_kind):
                values.pop("kind", None)
            for name in _DOING:
                if not _states(block, name):
                    values.pop(name, None)
            return
        reading = self.reader.read(values.get("text", ""), values.get("title", ""), kind=kind, pile=pile)
        values["kind"] = reading.kind
        if reading.is_found:
            values |= {"price": reading.price, "points": reading.points, "effect": reading.values["effects"]}
        if kind != "cancel_nerd":
            with self.spec.speaking(ENGLISH):
                item.warnings.append(_warning(reading, is_guessed=not kind))

    def _given(self, item: Item) -> tuple[str, str]:
        """The kind if the row settles it, and else the pile if it settles that."""
        block, row = item.block, item.row
        named = self.reader.heading(block.text(row, "kind") or block.text(row, "pile") or "")
        if "kind" in item.values and named not in PILE_TERMS:
            return item.values["kind"], pile_of(item.values["kind"])
        named = named or self.reader.heading(block.text(row, "pile_heading") or "")
        return ("", named) if named in ("", *PILE_TERMS) else (named, pile_of(named))


def _states(block: Block, name: str) -> bool:
    """Whether any row of the file gives this."""
    if name not in block.settled:
        block.settled[name] = any(cell.strip() for row in block.table.rows for cell in block.cells(row, name))
    return bool(block.settled[name])


def _warning(reading: CardReading, *, is_guessed: bool) -> str:
    lacks = "no effect" if reading.kind == "instant" else "no price or points"
    if reading.doubt:
        return f"Its text is not understood, so it has {lacks} yet. {reading.doubt}"
    if not reading.is_found:
        return f"Its text says nothing that the game can do, so it has {lacks} yet."
    kind = CARD_TERMS.get(reading.kind, CRUISIN)
    return f"Read from its text{f', as {kind.with_article} card' if is_guessed else ''}: {reading.words}"

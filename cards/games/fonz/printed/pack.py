"""A Fonz deck as two piles of cards."""

from collections.abc import Callable

from cards.games.fonz.printed.face import FonzFaces
from cards.games.fonz.rules.effects import PILES, effects_to_json
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.printing.faces.frame import Frame, Laid
from cards.printing.pack import Pack, PackCard, Pile


class FonzPack(Pack[FonzSpec, Card]):
    @property
    def piles(self) -> dict[str, Pile]:
        return {pile: Pile(title, face_down=True) for pile, title in PILES.items()}

    def content_cards(self) -> list[PackCard[Card]]:
        return [PackCard(card.number, card.copies, (card,)) for card in self.spec.cards if card.copies]

    def printed_on(self, card: PackCard[Card]) -> object:
        if not card.items:
            return None
        (own,) = card.items
        shown = own.kind, own.title, own.text, own.price, own.points, effects_to_json(own.effects), own.picture
        return (*shown, own.icon) if own.icon and not own.picture else shown

    def designer(self, frame: Frame, may_overflow: bool) -> Callable[[PackCard[Card]], Laid]:
        return FonzFaces(frame, self.spec).lay_out

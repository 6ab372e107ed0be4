"""A Fonz deck as two piles of cards."""

from collections.abc import Callable

from cards.games.fonz.printed.face import FonzFaces
from cards.games.fonz.printed.wording import badges_of, emblem_of, ribbon_of, text_of
from cards.games.fonz.rules.effects import effects_to_json
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import PILE_TERMS
from cards.printing.faces.frame import Frame, Laid
from cards.printing.pack import Pack, PackCard, Pile


class FonzPack(Pack[FonzSpec, Card]):
    can_be_owned = True

    @property
    def piles(self) -> dict[str, Pile]:
        return {pile: Pile(term.label, face_down=True) for pile, term in PILE_TERMS.items()}

    def content_cards(self) -> list[PackCard[Card]]:
        return [
            PackCard(card.number, card.copies, (card,), owned=card.owned) for card in self.spec.cards if card.copies
        ]

    def printed_on(self, card: PackCard[Card]) -> object:
        if not card.items:
            return None
        (own,) = card.items
        shown = own.kind, own.title, own.text, own.price, own.points, effects_to_json(own.effects), own.picture
        return (*shown, own.icon) if own.icon and not own.picture else shown

    def words_on(self, card: PackCard[Card]) -> object:
        (own,), look = card.items, self.spec.look
        pile = PILE_TERMS[own.pile]
        back_picture = look.back_picture if own.pile == "cruisin" else look.second_back_picture
        icons = "" if back_picture else pile.own_icon, "" if own.picture else emblem_of(own)
        return pile.label, ribbon_of(own), text_of(own), [tuple(badge) for badge in badges_of(own)], icons

    def designer(self, frame: Frame, may_overflow: bool) -> Callable[[PackCard[Card]], Laid]:
        return FonzFaces(frame, self.spec).lay_out

"""The list of a Fonz deck: each card with what it does."""

from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import PILE_TERMS, kind_names
from cards.language import say, say_as, say_count
from cards.printing.pen import Pen
from cards.printing.quiz_list import Entry, Listing, Words


def list_cards(spec: FonzSpec, pen: Pen) -> Listing:
    headings = (say_as("of a card", "Text"), say("What it does"), say_as("of a card", "Copies"))
    count = say_count(len(spec.cards), "{n} card", "{n} cards")
    return Listing("card", headings, [_entry(card, pen) for card in spec.cards], subtitle=count)


def _entry(card: Card, pen: Pen) -> Entry:
    asked: Words = [(card.title, "bold"), (card.text, "regular")] if card.title else [(card.text, "regular")]
    does: Words = [(card_words(card), "regular"), (kind_names()[card.kind], "italic")]
    mark = card.icon or PILE_TERMS[card.pile].icon
    return Entry(card.id, card.number, mark, pen.theme.ink, asked, does, str(card.copies), card.picture)

"""Happy Days on paper."""

from cards.printing.printed import Printed

PRINTED = Printed(
    pack="cards.games.fonz.printed.pack.FonzPack",
    listing="cards.games.fonz.printed.listing.list_cards",
    list_title="List of cards",
    board="cards.games.fonz.printed.board.fonz_board",
    rules="cards.games.fonz.printed.how_to_play.how_to_play",
    kit="cards.games.fonz.printed.kit.fonz_kit",
)

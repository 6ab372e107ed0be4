"""What a game puts in its kit. The toolkit adds the rules sheet, sizes the box and fills the sheets."""

from dataclasses import dataclass

from cards.printing.faces.emblem_side import Emblem
from cards.printing.sheets.cut_outs import CutOuts


@dataclass(frozen=True, slots=True)
class BoxArt:
    emblem: Emblem
    #: Under the title, such as “For 2 to 4 players”.
    players: str
    #: What the back lists: an icon, its colour and a few words for each row.
    rows: list[tuple[str, str, str]]
    #: Over the rows, in place of the number of cards.
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Kit:
    pieces: list[CutOuts]
    #: Of the tuck box for the pack, if there is to be one.
    box: BoxArt | None = None
    #: For whoever prints it.
    note: str = "Use card for the pawns, the dice and the box."
    #: What the tuck box holds beside the pack, as an area of card.
    also_boxed: float = 0.0

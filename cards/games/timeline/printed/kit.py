"""Betting tokens for every side, and the art of the box."""

from cards.engine.questions import QuestionDeck
from cards.games.timeline.rules.options import FEWEST_SIDES, GOAL, MOST_SIDES
from cards.language import say
from cards.printing.art.icons import icon
from cards.printing.boards.colours import PIECES
from cards.printing.faces.emblem_side import Emblem
from cards.printing.kit.contents import BoxArt, Kit
from cards.printing.kit.pawns import PIECE_ICONS
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Circle, Drawing, Group, Rect, Shape
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.sheets.guides import CUT
from cards.printing.themes import WHITE, readable

TOKEN = 18 * MM
#: Each side's colour, and the icon that tells its tokens apart without it.
SIDES = (
    *((colour, PIECE_ICONS[name]) for name, colour in PIECES.items()),
    ("#00938f", "globe"), ("#ef6aa8", "party"), ("#7a4a25", "book"), ("#3d4451", "trophy"),
)  # fmt: skip

_COLUMNS = 5
#: An A4 sheet of rules, folded, is as thick as this much card.
_RULES_AREA = 150 * MM * 300 * MM


def timeline_kit(spec: QuestionDeck, pen: Pen) -> Kit:
    theme = pen.theme
    how = say("Each side takes the tokens of one colour. Cut out only as many sets as you need. Leave the backs blank.")
    sets = [_tokens(pen, colour, mark) for colour, mark in SIDES[:MOST_SIDES]]
    rows = [
        ("question", theme.main, say("Read the event.")),
        ("hourglass-half", theme.accent, say("Put it into your line of years, while the others bet.")),
        ("trophy", theme.highlight, say("Turn it over. The longest line wins.")),
    ]
    title = say("Before or After")
    players = say("For {fewest} to {most} players or teams", fewest=FEWEST_SIDES, most=MOST_SIDES)
    return Kit(
        [CutOuts(say("Betting tokens"), how, sets)],
        BoxArt(Emblem("hourglass-half"), f"{title}\n{players}", rows, title),
        note="Use card for the tokens and the box.",
        # Loose tokens take twice the room of a neat stack.
        also_boxed=2 * MOST_SIDES * GOAL * TOKEN**2 + _RULES_AREA,
    )


def _tokens(pen: Pen, colour: str, mark: str) -> Drawing:
    """One for each gap of a line that is a card short of the goal. Neighbours share a cut."""
    places = [(index % _COLUMNS * TOKEN, index // _COLUMNS * TOKEN) for index in range(GOAL)]
    shapes: list[Shape] = [Group(_token(pen, colour, mark, n), *place) for n, place in enumerate(places, 1)]
    shapes += [Rect(*place, TOKEN, TOKEN, CUT) for place in places]
    return Drawing(_COLUMNS * TOKEN, places[-1][1] + TOKEN, tuple(shapes))


def _token(pen: Pen, colour: str, mark: str, number: int) -> tuple[Shape, ...]:
    """The icon under its number tells a 6 from a 9."""
    middle = TOKEN / 2
    return (
        *([] if pen.theme.saves_ink else [Rect(0, 0, TOKEN, TOKEN, pen.area(colour))]),
        Circle(middle, middle, TOKEN * 0.42, pen.area(WHITE)),
        pen.line(str(number), middle, TOKEN * 0.41, TOKEN * 0.42, pen.theme.ink, pen.theme.heading),
        icon(mark, middle, TOKEN * 0.74, TOKEN * 0.2, pen.tone(readable(colour, WHITE))),
    )

"""The rest of the Happy Days box: the score track and its markers, pawns, a die and money."""

from cards.games.fonz import GAME
from cards.games.fonz.printed.emblems import marker, pile_colour, pile_emblem, score_track
from cards.games.fonz.printed.juke_box import juke_box
from cards.games.fonz.printed.money import play_money
from cards.games.fonz.rules.spec import COLOURS, FonzSpec, pile_sizes
from cards.games.fonz.rules.terms import CRUISIN, MARKER, PILE_TERMS, POINTS
from cards.language import say, say_count
from cards.printing.art.icons import icon
from cards.printing.art.paths import polar
from cards.printing.boards.colours import PIECES
from cards.printing.faces.emblem_side import Emblem
from cards.printing.kit.contents import BoxArt, Kit
from cards.printing.kit.dice import HOW_TO_FOLD, number_die
from cards.printing.kit.pawns import PIECE_ICONS, pawns
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Circle, Drawing, Group, Paint, Shape
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.themes import WHITE, readable
from cards.terms import has_plain_art

MARKER_WIDTH = 22 * MM


def fonz_kit(spec: FonzSpec, pen: Pen) -> Kit:
    track, markers = score_track(), marker()
    lay_it = say("The score track. Lay it beside the board.")
    one_each = say("One for each player, to mark {points} on the {track}.", points=POINTS.many, track=track)
    pieces = [
        CutOuts(track.label, lay_it, [juke_box(spec, pen).drawing], on_paper=True, in_sentence=str(track)),
        pawns(pen, spec.look.players[: len(COLOURS)]),
        CutOuts(markers.heading, one_each, [_marker(pen, colour) for colour in COLOURS], in_sentence=markers.many),
        CutOuts(say("Die"), say(HOW_TO_FOLD), [number_die(pen)], in_sentence=say("die")),
        play_money(spec, pen),
    ]
    for words in (track.label, markers.heading):
        pen.check(words, "bold")
    return Kit(pieces, _box_art(spec, pen))


def _box_art(spec: FonzSpec, pen: Pen) -> BoxArt:
    rows = []
    for pile, count in pile_sizes(spec.cards).items():
        term = PILE_TERMS[pile]
        words = say_count(count, "{n} {pile} card", "{n} {pile} cards", pile=term)
        rows.append((term.icon, pile_colour(pen.theme, pile), words))
    rows.append(("trophy", pen.theme.highlight, say("First to {points} wins", points=POINTS.counted(spec.rules.goal))))
    emblem = Emblem(CRUISIN.own_icon or POINTS.icon) if has_plain_art() else pile_emblem("sumthin")
    fewest, most = GAME.seats
    return BoxArt(emblem, say("For {fewest} to {most} players", fewest=fewest, most=most), rows)


def _marker(pen: Pen, name: str) -> Drawing:
    """A record, or a token with the marker's icon round its rim."""
    radius, colour = MARKER_WIDTH / 2, PIECES[name]
    rim: list[Shape]
    if has_plain_art() or MARKER.own_icon:
        places = ((polar((0, 0), radius * 0.77, angle), angle) for angle in range(0, 360, 45))
        rim = [icon(MARKER.icon, *at, radius * 0.3, pen.over(colour), angle) for at, angle in places]
    else:
        rim = [Circle(0, 0, radius * share, Paint(None, pen.over(colour), 0.3)) for share in (0.68, 0.77, 0.86)]
    shapes: tuple[Shape, ...] = (
        Circle(0, 0, radius, pen.area(colour, 0.5)),
        *rim,
        Circle(0, 0, radius * 0.55, pen.area(WHITE, 0.8)),
        icon(PIECE_ICONS[name], 0, 0, radius * 0.72, pen.tone(readable(colour, WHITE))),
    )
    return Drawing(MARKER_WIDTH, MARKER_WIDTH, (Group(shapes, radius, radius),))

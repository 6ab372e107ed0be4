"""Pawns and dice for the ring game. A spinner stands in for the category die where there are not five categories."""

from collections.abc import Sequence

from cards.engine.questions import Category
from cards.games.trivia import GAME
from cards.games.trivia.printed.how_to_play import DIE_CATEGORIES
from cards.games.trivia.rules import terms
from cards.games.trivia.rules.spec import TriviaSpec
from cards.language import say, say_count
from cards.printing.art.icons import icon
from cards.printing.art.paths import polar, sector
from cards.printing.faces.emblem_side import Emblem
from cards.printing.kit.contents import BoxArt, Kit
from cards.printing.kit.dice import HOW_TO_FOLD, SIDE, die_net, number_die
from cards.printing.kit.pawns import pawns
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Circle, Drawing, Group, Paint, Path, Shape
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.themes import WHITE

SPINNER = 56 * MM


def trivia_kit(spec: TriviaSpec, pen: Pen) -> Kit:
    fewest, most = GAME.seats
    rows = [(category.icon, category.colour, category.name) for category in spec.categories]
    players = say("For {fewest} to {most} players or teams", fewest=fewest, most=most)
    box = BoxArt(Emblem("question"), players, rows, say_count(len(spec.questions), "{n} question", "{n} questions"))
    return Kit([pawns(pen, spec.look.players[:most]), *_dice(pen, spec.categories)], box)


def _dice(pen: Pen, categories: Sequence[Category]) -> list[CutOuts]:
    """The number die, and whatever picks a category."""
    choices = [*categories, Category(terms.FREE_JUMP.label, pen.theme.highlight, terms.FREE_JUMP.icon)]
    if len(categories) == DIE_CATEGORIES:
        paints = [Paint(WHITE if pen.theme.saves_ink else choice.colour) for choice in choices]
        faces = [_face(pen, choice) for choice in choices]
        name, listed = say("Category die and number die"), say("category die and number die")
        return [CutOuts(name, say(HOW_TO_FOLD), [die_net(faces, paints), number_die(pen)], in_sentence=listed)]
    found = [CutOuts(say("Die"), say(HOW_TO_FOLD), [number_die(pen)], in_sentence=say("die"))]
    if categories:
        how = say("Hold a paper clip on the centre with the point of a pencil, and flick it. On a line, spin again.")
        spinner = _spinner(pen, choices * (2 if len(choices) < 4 else 1))
        found.append(CutOuts(say("Category spinner"), how, [spinner], in_sentence=say("category spinner")))
    return found


def _face(pen: Pen, choice: Category) -> Group:
    colour = pen.over(choice.colour)
    name = pen.label_if_it_fits(choice.name, 0, SIDE * 0.3, SIDE - 3 * MM, SIDE * 0.28, 9, colour)
    return Group((icon(choice.icon, 0, -SIDE * 0.12 * len(name), SIDE * 0.5, colour), *name))


def _spinner(pen: Pen, choices: Sequence[Category]) -> Drawing:
    theme, step, centre = pen.theme, 360 / len(choices), (0, 0)
    shapes: list[Shape] = [Circle(0, 0, SPINNER, pen.area(theme.ink))]
    for index, choice in enumerate(choices):
        bearing, colour = index * step, pen.over(choice.colour)
        wedge = sector(centre, 0, SPINNER - 2.5 * MM, bearing - step / 2, bearing + step / 2)
        at = polar(centre, SPINNER * 0.76, bearing)
        shapes += [
            Path(wedge, pen.area(choice.colour, 2)),
            icon(choice.icon, *polar(centre, SPINNER * 0.49, bearing), 15 * MM, colour, bearing),
            *pen.label_if_it_fits(choice.name, *at, 31 * MM, 11 * MM, 15, colour, bearing),
        ]
    shapes += [Circle(0, 0, 7 * MM, pen.area(WHITE, 2)), Circle(0, 0, 1 * MM, Paint(theme.ink))]
    return Drawing(2 * SPINNER, 2 * SPINNER, (Group(tuple(shapes), SPINNER, SPINNER),))

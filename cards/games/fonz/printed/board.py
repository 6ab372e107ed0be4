"""The Fonz board: a track with four corner Homes, round the piles, the drag strip and the party table."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.games.fonz.printed import field
from cards.games.fonz.printed.emblems import space_colours
from cards.games.fonz.printed.track import BORDER, DEPTH, lay_out
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import throws_words
from cards.games.fonz.rules.effects import Outcome
from cards.games.fonz.rules.spec import COLOURS, FonzRules, FonzSpec, Space
from cards.games.fonz.rules.terms import POINTS, SHORT_POINTS, SPACE_TERMS, money
from cards.language import say, say_count
from cards.printing.art.icons import icon
from cards.printing.art.paths import traced
from cards.printing.boards.board import Board, Spot, box_spot
from cards.printing.boards.colours import COLOUR_NAMES, PIECES
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Path, Rect, Shape, Style
from cards.printing.sizes import CARD_SIZES, Size
from cards.printing.themes import WHITE

GROUT = 1.6 * MM


@dataclass(frozen=True)
class FonzBoard(Board):
    spaces: tuple[Spot, ...]
    #: `lanes[0 or 1][n]`: the start line, then spaces 1 to the strip's length, then beyond the finish.
    lanes: tuple[tuple[Spot, ...], ...]

    @property
    def has_spaces(self) -> bool:
        return bool(self.spaces)


def fonz_board(spec: FonzSpec, pen: Pen, card: Size = CARD_SIZES["poker"]) -> FonzBoard:
    """`card` is the size of the cards, for which the piles' places are drawn."""
    track = lay_out(spec.spaces, *field.least_size(spec, card))
    bed = Box(0, 0, track.width, track.height).inset(BORDER - GROUT)
    shapes: list[Shape] = [*pen.theme.track_border(track.width, track.height, BORDER, bed)]
    homes = 0
    for space, (left, top, width, height) in zip(spec.spaces, track.boxes, strict=True):
        if space.kind == "home":
            heading = 90 * (left > BORDER) if top == BORDER else 270 - 90 * (left > BORDER)
            art = _home(pen, spec.rules, space, COLOURS[homes % len(COLOURS)], width, height, heading)
            homes += 1
        else:
            art = _space(pen, spec.rules, space, width, height)
        key = f"space-{space.kind}-{space.label}-{width:.0f}-{height:.0f}-{homes if space.kind == 'home' else ''}"
        shapes.append(Group(tuple(art), left + width / 2, top + height / 2, key=key))
    inside = field.Field(spec, pen, track.field, card)
    shapes += inside.shapes
    return FonzBoard(
        Drawing(track.width, track.height, tuple(shapes)),
        pen.fonts,
        say_count(
            len(spec.spaces),
            "The board of {title}: a track of {n} space round the {strip}",
            "The board of {title}: a track of {n} spaces round the {strip}",
            title=spec.title,
            strip=terms.STRIP,
        ),
        tuple(box_spot(*box) for box in track.boxes),
        inside.lanes,
    )


def _tile(width: float, height: float, paint: Paint) -> Rect:
    return Rect((GROUT - width) / 2, (GROUT - height) / 2, width - GROUT, height - GROUT, paint, 2.5 * MM)


def space_hint(rules: FonzRules, kind: str) -> str:
    return {
        "cruisin": say("Draw a card"),
        "sumthin": say("Draw a card"),
        "white": say("Cash in a card"),
        "nerd": say("Lose {points}", points=POINTS.counted(rules.nerd_points)),
        "garage": say("Earn {money}", money=money(rules.garage_money)),
        "drag": say("Challenge a rival"),
        "party": say("Throw the die"),
    }.get(kind, "")


def _space(pen: Pen, rules: FonzRules, space: Space, width: float, height: float) -> Iterator[Shape]:
    """Drawn about its middle."""
    ground, badge = space_colours(pen.theme, space.kind)
    words, room = pen.over(ground), min(width, 2 * DEPTH) - 6 * MM
    tall = min(height, DEPTH * 0.92)
    paint = pen.area(ground)
    if ground == pen.theme.ink and not pen.theme.saves_ink:
        paint = Paint("#3a3639")
    yield _tile(width, height, paint)
    radius = min(tall * 0.215, width * 0.36)
    yield Circle(0, -tall * 0.215, radius, pen.area(badge))
    term = SPACE_TERMS.get(space.kind)
    yield icon(term.icon if term else space.kind, 0, -tall * 0.215, radius * 1.42, pen.over(badge))
    name = terms.place_name(space.label) or (term.label if term else space.kind)
    style: Style = pen.theme.heading
    yield pen.label(name, 0, tall * 0.175, room, tall * 0.31, tall * 0.19, words, style)
    yield pen.label(space_hint(rules, space.kind), 0, tall * 0.39, room, tall * 0.11, tall * 0.082, words)


def _home(
    pen: Pen, rules: FonzRules, space: Space, colour: str, width: float, height: float, heading: float
) -> Iterator[Shape]:
    ground = PIECES[colour]
    words, side = pen.over(ground), min(width, height)
    yield _tile(width, height, pen.area(ground, 3 if pen.theme.saves_ink else 0))
    yield Circle(0, -side * 0.315, side * 0.14, pen.area(WHITE))
    yield icon(terms.HOME.icon, 0, -side * 0.32, side * 0.185, pen.tone(ground))
    arrow = Path(traced("M-11 -7 -4 0 -11 7 M1 -7 8 0 1 7"), Paint(None, words, 3.2, round=True))
    yield Group((arrow,), side * 0.33, -side * 0.315, heading, side / DEPTH)
    name = space.label or terms.home_name(colour)
    yield pen.label(name, 0, -side * 0.075, side * 0.9, side * 0.18, side * 0.16, words, pen.theme.heading)
    own, visiting = home_hints(rules, colour)
    # The rules sheet says both too, so a deck with very long terms can do without them.
    yield from pen.label_if_it_fits(own, 0, side * 0.11, side * 0.9, side * 0.18, side * 0.066, words)
    panel = Box(-side * 0.455, side * 0.21, side * 0.91, side * 0.245)
    place = (*panel.middle, panel.width - 3, panel.height - 2)
    if label := pen.label_if_it_fits(visiting, *place, side * 0.06, pen.theme.ink):
        yield from (Rect(*panel, pen.area(WHITE), 1.8 * MM), *label)


def home_hints(rules: FonzRules, colour: str) -> tuple[str, str]:
    """What its owner gets at a Home, and what befalls anyone else."""
    owner, low, number = say(COLOUR_NAMES[colour][0]), rules.corner_bad_throw, rules.corner_points
    bonus = {"colour": owner, "money": money(rules.home_money), "points": SHORT_POINTS.counted(rules.home_points)}
    own = say("{colour} passes: {money} + {points}", **bonus), say("{colour} stops: {money}", **bonus)
    loss = {"points": SHORT_POINTS.counted(number), "colour": owner, "number": number}
    bad = say("{throws}: lose {points}, {colour} gains {number}", throws=throws_words(Outcome(1, low)), **loss)
    good = say("{throws}: draw a {pile} card", throws=throws_words(Outcome(low + 1, 6)), pile=terms.CRUISIN)
    return "\n".join(own), "\n".join([say("Visitors throw the die"), *[bad] * (low > 0), *[good] * (low < 6)])

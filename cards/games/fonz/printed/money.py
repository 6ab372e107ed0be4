"""Play money, in notes that suit the deck's prices."""

from cards.games.fonz.printed.wording import has_short_sign
from cards.games.fonz.rules import terms
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.rules.terms import MONEY, money
from cards.language import say
from cards.printing.art.icons import icon
from cards.printing.art.ornaments import burst, rays, sparkle
from cards.printing.pen import Pen
from cards.printing.shapes import MM, Box, Circle, Drawing, Group, Paint, Rect, Shape
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.sheets.guides import CUT
from cards.printing.themes import WHITE, mix

WIDTH, HEIGHT = 64 * MM, 30 * MM

#: Each note's value, and how many there are. The first three fill two sheets.
_NOTES = {1: 24, 5: 15, 10: 9, 50: 12, 100: 12, 500: 12}


def play_money(spec: FonzSpec, pen: Pen) -> CutOuts:
    rules = spec.rules
    sums = [rules.start_money, rules.garage_money, rules.home_money, *(card.price for card in spec.cards)]
    largest = max(sums + [abs(effect.amount) for effect in spec.all_effects if effect.kind == "money"])
    values = [value for value in _NOTES if value <= max(10, 2 * largest)]
    notes = [note for n, value in enumerate(values) for note in [_note(pen, spec.title, value, n)] * _NOTES[value]]
    total = sum(value * _NOTES[value] for value in values)
    how = say("{money} in all. Ordinary paper will do.", money=money(total))
    return CutOuts(say("Money"), how, notes, gap=0, on_paper=True, in_sentence=say("money"))


def _emblem(rank: int) -> str:
    icons = (terms.SUMTHIN.icon, terms.MARKER.icon, terms.CRUISIN.icon, terms.POINTS.icon, "star", "crown")
    return MONEY.own_icon or icons[rank]


def _note(pen: Pen, title: str, value: int, rank: int) -> Drawing:
    theme, x, y = pen.theme, WIDTH / 2, HEIGHT / 2
    colour = (theme.accent, theme.highlight, theme.main, theme.extra, "#8fb8ea", "#f4a261")[rank]
    tint, inner = mix(colour, WHITE, 0.45), Box(0, 0, WIDTH, HEIGHT).inset(1.8 * MM)
    shapes: list[Shape] = []
    if not theme.saves_ink:
        shapes += [Rect(*inner, Paint(tint)), rays(inner, (x, y), mix(tint, WHITE, 0.45), 18)]
    for left in (inner.x, inner.right - 3.3 * MM):
        shapes += theme.band(Box(left, inner.y, 3.3 * MM, inner.height))
    figure = money(value) if has_short_sign(value) else str(value)
    for at in (x - 18.7 * MM, x + 18.7 * MM):
        shapes += [
            pen.line_within(figure, at, y - 1.5 * MM, 13.5 * MM, 25, theme.ink, "display"),
            sparkle(at, y - 9 * MM, 4 * MM, theme.ink),
        ]
        if not has_short_sign(value):
            name = money(value).replace(figure, "", 1).strip()
            shapes += pen.label_if_it_fits(name, at, y + 4.1 * MM, 15 * MM, 3.6 * MM, 8, theme.ink)
    shapes += [
        burst(x, y - 2 * MM, 10 * MM, pen.area(colour, 0.8), 20, 0.12),
        Circle(x, y - 2 * MM, 7.4 * MM, pen.area(WHITE, 0.6)),
        icon(_emblem(rank), x, y - 2 * MM, 10.5 * MM, theme.ink),
        Rect(x - 21 * MM, y + 6.4 * MM, 42 * MM, 5.4 * MM, pen.area(theme.ink), 2.7 * MM),
    ]
    place = (x, y + 9.1 * MM, 38 * MM, 4.8 * MM, 10, pen.over(theme.ink))
    bank = pen.label_if_it_fits(say("Bank of {title}", title=title), *place, style=theme.heading)
    shapes += bank or [pen.label(say("Play money"), *place)]
    shapes += [Rect(*inner, Paint(None, theme.ink, 1)), Rect(0, 0, WIDTH, HEIGHT, CUT)]
    return Drawing(WIDTH, HEIGHT, (Group(tuple(shapes), key=f"note-{value}"),))

"""What marks Fonz cards, piles, spaces and the score: emblems, colours and names."""

from cards.games.fonz.rules.terms import MARKER, PILE_TERMS, SCORE_TRACK
from cards.language import say, say_as
from cards.printing.art.icons import icon
from cards.printing.art.paths import traced
from cards.printing.faces.emblem_side import Emblem
from cards.printing.shapes import Group, Paint, Path
from cards.printing.themes import WHITE, Theme, mix
from cards.terms import Term, has_plain_art

_EMBLEMS = {
    "moon": "M58 6C22 4 2 34 9 62C17 92 58 104 86 74C48 82 24 36 58 6Z"
    "M74 22 78 33 89 37 78 41 74 52 70 41 59 37 70 33Z",
    "clock": "O50 50 46 O50 50 37 M46 22H54V48L71 61 66 67 46 52Z",
    "die": "M24 8H76Q92 8 92 24V76Q92 92 76 92H24Q8 92 8 76V24Q8 8 24 8Z O30 30 8 O70 30 8 O50 50 8 O30 70 8 O70 70 8",
}


def emblem(name: str, x: float, y: float, size: float, colour: str) -> Group:
    """An icon, or one of the few that only cards need."""
    if name not in _EMBLEMS:
        return icon(name, x, y, size, colour)
    return Group((Path(traced(_EMBLEMS[name]), Paint(colour)),), x - size / 2, y - size / 2, scale=size / 100)


def pile_emblem(pile: str) -> Emblem:
    term = PILE_TERMS[pile]
    return Emblem(term.icon, convertible=pile == "cruisin", dotted=pile == "sumthin", is_chosen=bool(term.own_icon))


def score_track() -> Term:
    """It is called a juke box only where it is drawn as one."""
    return SCORE_TRACK.also(lambda: say("score track")) if has_plain_art() else SCORE_TRACK


def marker() -> Term:
    """The same for a record."""
    if not has_plain_art():
        return MARKER
    return MARKER.also(lambda: say_as("on the score track", "token"), lambda: say_as("on the score track", "tokens"))


def pile_colour(theme: Theme, pile: str) -> str:
    return theme.main if pile == "cruisin" else theme.accent


def space_colours(theme: Theme, kind: str) -> tuple[str, str]:
    """The ground of a Fonz space, and the disc behind its icon."""
    return {
        "cruisin": (mix(theme.main, WHITE, 0.76), theme.main),
        "sumthin": (mix(theme.accent, WHITE, 0.55), theme.accent),
        "nerd": (theme.ink, WHITE),
        "garage": ("#d5dade", "#4d565e"),
        "drag": (theme.main, WHITE),
        "party": (mix(theme.highlight, WHITE, 0.25), theme.ink),
    }.get(kind, (WHITE, theme.highlight))

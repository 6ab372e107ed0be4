"""How a deck asks to be drawn. The rules never read it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from cards.engine.gift import GIFT_FIELDS, Gift
from cards.language import ENGLISH
from cards.terms import OwnTerms

THEMES = {
    "party": "Party (birthdays and leaving dos)",
    "classic": "Classic (pubs and weddings)",
    "diner": "Diner (1950s)",
    "sixties": "Sixties (op art and daisies)",
    "seventies": "Seventies (fat stripes)",
    "eighties": "Eighties (neon)",
    "memphis": "Memphis (early 90s)",
    "millennium": "Millennium (gloss and pixels)",
    "plain": "Plain (any subject)",
    "ink": "Ink saver (black and white)",
}
#: For a new deck that belongs to no one decade.
FIRST_THEME = "party"
#: Those of a look that release 1.0.0 did not have, each with its default.
LATER_FIELDS: dict[str, Any] = dict.fromkeys(GIFT_FIELDS, "") | {
    "show_back_picture": False,
    "found_fonts": "",
    "language": ENGLISH,
    "terms": {},
    "art_follows_theme": False,
}
_DECADES = {1950: "diner", 1960: "sixties", 1970: "seventies", 1980: "eighties", 1990: "memphis", 2000: "millennium"}


def theme_for(years: Iterable[int]) -> str:
    """That of the decade which holds two thirds of these years, if any does."""
    decades = Counter(year - year % 10 for year in years)
    most = (decade for decade, count in decades.items() if 3 * count >= 2 * decades.total())
    return _DECADES.get(next(most, 0), FIRST_THEME)


@dataclass(frozen=True, slots=True)
class Look(Gift):
    """Colours are `#rrggbb`, and files are asset names (`<hash>.<extension>`). Empty means the theme's own."""

    theme: str = "plain"
    main_colour: str = ""
    accent_colour: str = ""
    logo: str = ""
    font: str = ""
    bold_font: str = ""
    #: Pictures behind the first pile, which may be the only one.
    face_picture: str = ""
    back_picture: str = ""
    #: Pictures behind the second pile.
    second_face_picture: str = ""
    second_back_picture: str = ""
    #: A back that has words closes them up to show its picture. Otherwise they cover it.
    show_back_picture: bool = False
    #: Taken from a computer, for characters that all other fonts lack. Spaces part the names.
    found_fonts: str = ""
    #: Of all that its players and guests see or hold.
    language: str = ENGLISH
    #: Its own words and icons. A mapping is taken too, as JSON gives one.
    terms: OwnTerms = ()
    #: Off in an old deck, which keeps its game's own art under any theme until its theme or its terms change.
    art_follows_theme: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "terms", tuple(sorted(dict(self.terms).items())))

    def to_json(self) -> dict[str, Any]:
        """Later fields are left out at their defaults, so that snapshots keep their hashes."""
        values = asdict(self) | {"terms": dict(self.terms)}
        return {name: value for name, value in values.items() if value != LATER_FIELDS.get(name)}

    @property
    def assets(self) -> set[str]:
        pictures = {self.face_picture, self.back_picture, self.second_face_picture, self.second_back_picture}
        return {self.logo, self.font, self.bold_font, *pictures, *self.gift_pictures, *self.found_fonts.split()} - {""}

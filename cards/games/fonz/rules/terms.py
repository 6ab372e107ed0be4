"""The words and icons of the diner, which a deck may replace with its own."""

from cards.language import later, say, say_as, say_count, say_number
from cards.terms import Sign, Term, TermTable

POINTS = Term(
    "points",
    "What players race to collect",
    lambda: say("cool point"),
    lambda: say("cool points"),
    lambda n: say_count(n, "{n} cool point", "{n} cool points"),
    standard_icon="shades",
    plain_icon="star",
)
MONEY = Term(
    "money",
    "Money",
    lambda: say("dollar"),
    lambda: say("dollars"),
    lambda n: say_count(n, "{n} dollar", "{n} dollars"),
    standard_icon="white",
    plain_icon="coins",
)
SIGN = Sign("sign", "How 5 of it is written, such as £5 or 5 €", lambda: say_as("a sum of play money", "${n}", n=5))
SCORE_TRACK = Term(
    "score_track", "The score track", lambda: say("juke box"), standard_icon="music", plain_icon="trophy"
)
MARKER = Term(
    "marker",
    "What marks a score on it",
    lambda: say_as("a vinyl disc", "record"),
    lambda: say_as("a vinyl disc", "records"),
    standard_icon="record",
    plain_icon="gem",
)

CRUISIN = Term(
    "cruisin",
    "The pile of surprises, and its space",
    lambda: say_as("a pile", "Cruisin'"),
    standard_icon="cruisin",
    plain_icon="compass",
)
SUMTHIN = Term(
    "sumthin",
    "The pile to cash in, and its space",
    lambda: say_as("a pile", "Sumthin' To Do"),
    standard_icon="sumthin",
    plain_icon="ticket",
)
HANGOUT = Term(
    "hangout",
    "One kind of card to cash in",
    lambda: say_as("a kind of card", "hang-out"),
    lambda: say_as("a kind of card", "hang-outs"),
    standard_icon="sumthin",
    plain_icon="ticket",
)
DATE = Term(
    "date",
    "The other kind",
    lambda: say_as("a romantic outing", "date"),
    lambda: say_as("a romantic outing", "dates"),
    standard_icon="heart",
)
STAY_OUT_LATE = Term(
    "stay_out_late", "The add-on to either kind", lambda: say_as("a card", "Stay Out Late"), standard_icon="moon"
)
SCORE_POINTS = Term(
    "score_points", "The add-on to the second kind", lambda: say_as("a card", "Score Points"), standard_icon="star"
)
CANCEL_NERD = Term(
    "cancel_nerd",
    "The card that saves your points",
    lambda: say_as("a card", "Cancel A Nerd"),
    standard_icon="shades",
    plain_icon="shield-halved",
)

HOME = Term(
    "home",
    "A player's corner",
    lambda: say_as("a space", "Home"),
    lambda: say_as("a space", "Homes"),
    standard_icon="home",
)
WHITE = Term(
    "white",
    "Where cards are cashed in",
    lambda: say_as("a space", "Cash in"),
    standard_icon="white",
    plain_icon="coins",
)
NERD = Term(
    "nerd",
    "Where points are lost",
    lambda: say_as("a space", "Hey Nerd"),
    lambda: say_as("a space", "Hey Nerds"),
    standard_icon="nerd",
    plain_icon="cloud-bolt",
)
GARAGE = Term("garage", "Where money is earned", lambda: say_as("a space", "Garage"), standard_icon="garage")
DRAG = Term("drag", "Where a race starts", lambda: say_as("a space", "Drag"), standard_icon="drag", plain_icon="flag")
PARTY = Term("party", "Where the die decides", lambda: say_as("a space", "Party"), standard_icon="party")

RACE = Term("race", "A race between two players", lambda: say("drag race"), lambda: say("drag races"))
STRIP = Term("strip", "Where it is run", lambda: say("drag strip"))
CAR = Term("car", "What players get about in", lambda: say("car"), lambda: say("cars"))
HERO = Term("hero", "The star, where cards name one", lambda: say_as("the game's hero", "Fonz"))

SHORT_POINTS = POINTS.also(
    lambda: say_as("short for cool point", "point"),
    lambda: say_as("short for cool point", "points"),
    lambda n: say_count(n, "{n} point", "{n} points"),
)
SHORT_RACE = RACE.also(lambda: say_as("short for drag race", "drag"), lambda: say_as("short for drag race", "drags"))
#: As in "the party table".
A_PARTY = PARTY.also(lambda: say_as("a celebration", "party"))

TERMS = TermTable(
    {
        "Points and money": (POINTS, MONEY, SIGN, SCORE_TRACK, MARKER),
        "Cards": (CRUISIN, SUMTHIN, HANGOUT, DATE, STAY_OUT_LATE, SCORE_POINTS, CANCEL_NERD),
        "Spaces": (HOME, WHITE, NERD, GARAGE, DRAG, PARTY),
        "The setting": (RACE, STRIP, CAR, HERO),
    },
    other_words=(
        SHORT_RACE,
        SCORE_TRACK.also(lambda: "jukebox"),
        HERO.also(lambda: "the Fonz"),
        HERO.also(lambda: "Fonzie"),
    ),
)

#: By the names that a spec has for them. A card that happens at once has no term.
PILE_TERMS = {term.key: term for term in (CRUISIN, SUMTHIN)}
SPACE_TERMS = {term.key: term for term in (HOME, CRUISIN, SUMTHIN, WHITE, NERD, GARAGE, DRAG, PARTY)}
CARD_TERMS = {term.key: term for term in (HANGOUT, DATE, STAY_OUT_LATE, SCORE_POINTS, CANCEL_NERD)}


def money(amount: int) -> str:
    """Such as "$5". Money that has a name of its own but no sign is counted: "5 credits"."""
    if MONEY.is_own and not SIGN.is_own:
        return MONEY.counted(amount)
    return money_as(say_number(amount))


def money_as(figures: str) -> str:
    """The same for a number that is written out already, such as "1.50"."""
    before, after = ("", f" {MONEY.many}") if MONEY.is_own and not SIGN.is_own else SIGN.sides
    return f"{before}{figures}{after}"


def is_driving() -> bool:
    """Whether players are still in cars, so that they drive and park. Otherwise they travel, and are sent."""
    return not (CAR.is_own or RACE.is_own)


def kind_names() -> dict[str, str]:
    """Each kind of card with its pile. `spec.CARD_KINDS` has them as files do."""
    pile = CRUISIN.label
    return {
        "instant": say("{pile}: happens at once", pile=pile),
        "stay_out_late": say("{pile}: {kind} (add-on to any card)", pile=pile, kind=STAY_OUT_LATE),
        "score_points": say("{pile}: {kind} (add-on to a {date})", pile=pile, kind=SCORE_POINTS, date=DATE),
        "cancel_nerd": say("{pile}: {kind}", pile=pile, kind=CANCEL_NERD),
        "hangout": say("{pile}: {kind}", pile=SUMTHIN.label, kind=HANGOUT),
        "date": say("{pile}: {kind}", pile=SUMTHIN.label, kind=DATE),
    }


_STANDARD_PLACES = (later("Drive In"), later("Picnic"), later("Gym"), later("Beach"), later("Party at Fonzie's"))


def place_name(label: str) -> str:
    """Those of the standard board follow the deck's language, while effects and files go on naming them in English."""
    return say(label) if label in _STANDARD_PLACES else label


def home_name(colour: str) -> str:
    """Of a corner that has no label."""
    return {
        "red": say("Red {home}", home=HOME.label),
        "blue": say("Blue {home}", home=HOME.label),
        "yellow": say("Yellow {home}", home=HOME.label),
        "green": say("Green {home}", home=HOME.label),
    }[colour]

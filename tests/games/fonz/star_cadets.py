"""Star Cadets: a Fonz game with its own terms, icons, spaces and cards, and nothing of the diner."""

import re
from dataclasses import replace

from cards.engine.look import Look
from cards.games.fonz.rules.effects import Effect, Outcome
from cards.games.fonz.rules.spec import Card, FonzSpec, Space
from tests.games.fonz.test_own_words import SPACE

TERMS = SPACE | {
    "home_many": "Bases", "points_icon": "medal", "money_icon": "gem", "score_track_icon": "satellite",
    "marker_icon": "star", "sumthin_icon": "user-astronaut", "date_icon": "earth-americas", "home_icon": "igloo",
    "white_icon": "satellite", "nerd_icon": "meteor", "drag_icon": "shuttle-space", "party_icon": "utensils",
}  # fmt: skip
OF_THE_DINER = re.compile(
    r"(?i)\bcool\b|\bpoints?\b|cruisin|sumthin|nerd|garage|\bdrags?\b|juke|record|arnold|fonz|happy days|hang-out"
    r"|\bdates?\b|\$|dollar|\bhomes?\b|\bparty\b|\bdriv|\bpark|\bcars?\b|stay out late|diner"
)

_TOSS = (Outcome(1, 3, effects=(Effect("money", -1),)), Outcome(4, 6, effects=(Effect("points", 2),)))
#: Those with no text print what they do.
_AT_ONCE = (
    ("Perfect Docking", "Not a scratch on the airlock. Gain 2 merits.", "", Effect("points", 2)),
    ("Helmet on Backwards", "The whole bridge saw. Lose 1 merit.", "", Effect("points", -1)),
    ("Salvage", "You tow in a lost probe. Collect 3 cr.", "magnet", Effect("money", 3)),
    ("Flat Battery", "", "", Effect("money", -2)),
    ("Slingshot", "", "sun", Effect("move", 3)),
    ("Tractor Beam", "", "", Effect("move", -2, "opponent")),
    ("Summoned", "", "bullhorn", Effect("go_to", space="Moon Station", travel=True)),
    ("Beamed Up", "", "atom", Effect("go_to", space="home")),
    ("New Orders", "", "", Effect("draw", 1)),
    ("Space Pirate", "", "skull-crossbones", Effect("take_card", 1, "opponent")),
    ("Deep Sleep", "", "", Effect("miss_turn", 1)),
    ("Eat My Stardust", "", "", Effect("drag")),
    ("Wormhole", "", "", Effect("die_table", table=_TOSS)),
)
_TO_KEEP = (
    ("stay_out_late", "Night Watch", "", "", 0, 1),
    ("score_points", "New Life", "", "microscope", 1, 2),
    ("cancel_nerd", "Shields Up", "", "", 0, 0),
    ("hangout", "Oil the Robot", "It says thank you in nine languages.", "robot", 1, 1),
    ("hangout", "Polish the Panels", "Mind the drop.", "solar-panel", 2, 2),
    ("hangout", "Feed the Specimen", "Count your fingers afterwards.", "", 3, 3),
    ("date", "Far Side of the Moon", "Bring a torch.", "moon", 2, 2),
    ("date", "First Contact", "Smile, and wave with all your arms.", "", 4, 4),
)
_TRACK = (
    "home", "sumthin", "cruisin", "nerd", "Moon Station", "garage", "drag",
    "home", "sumthin", "cruisin", "Mars Camp", "party", "sumthin", "cruisin",
    "home", "sumthin", "cruisin", "nerd", "Ring World", "garage", "drag",
    "home", "sumthin", "cruisin", "white", "party", "sumthin", "cruisin",
)  # fmt: skip


def star_cadets(**look):
    cards = [
        Card("", 0, "instant", title, text, effects=(effect,), icon=icon) for title, text, icon, effect in _AT_ONCE
    ]
    cards += [
        Card("", 0, kind, title, text, *worth, copies=2, icon=icon) for kind, title, text, icon, *worth in _TO_KEEP
    ]
    return FonzSpec(
        "star-cadets",
        "Star Cadets",
        tuple(replace(card, id=f"c{n}", number=n) for n, card in enumerate(cards, 1)),
        tuple(Space(name) if name.islower() else Space("white", name) for name in _TRACK),
        (
            Outcome(1, 1, "Your soup floats away.", (Effect("points", -1),)),
            Outcome(2, 3, "", (Effect("draw", 1),)),
            Outcome(4, 5, "You win at space chess.", (Effect("money", 2),)),
            Outcome(6, 6, "Zog saves you a seat.", (Effect("points", 2),)),
        ),
        look=Look(**{"theme": "eighties", "terms": TERMS} | look),
    )


def own_texts(spec):
    """All that its owner wrote."""
    cards = (text for card in spec.cards for text in (card.title, card.text))
    others = (*(space.label for space in spec.spaces), *(row.text for row in spec.party))
    words = (word for key, word in spec.look.terms if not key.endswith("_icon"))
    return [spec.title, *cards, *others, *words]

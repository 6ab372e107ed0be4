"""Decks for the tuning lab: sound ones, and the same with faults planted in them."""

from dataclasses import fields, replace

from cards.games.fonz.rules.effects import Effect, effects_from_json, table_from_json
from cards.games.fonz.rules.spec import Card, FonzRules, FonzSpec, Space

SIDE = ("home", "sumthin", "cruisin", "white", "nerd", "sumthin", "white", "garage", "sumthin", "white")
JACKPOT = Card(
    "jackpot",
    99,
    "instant",
    "Jackpot",
    "Everyone cheers. Gain nine cool points.",
    effects=(Effect("points", 9),),
    copies=3,
)


def starter():
    """With no database."""
    from cards.services.decks.starter_decks import starter_document

    document, cards = starter_document("fonz"), []
    for number, row in enumerate(document["cards"], 1):
        values = {field.name: row[field.name] for field in fields(Card) if field.name in row}
        cards.append(
            Card(**values | {"id": str(number), "number": number, "effects": effects_from_json(row.get("effects", []))})
        )
    spaces = tuple(Space(**space) for space in document["spaces"])
    return FonzSpec("fonz", "Fonz", tuple(cards), spaces, table_from_json(document["party"]))


def small_deck():
    """Its games are short, and its four sides are alike."""
    cards = [(kind, points, points, ()) for kind in ("hangout", "date") for points in (2, 3)]
    cards += [("instant", 0, 0, (Effect(kind, amount),)) for kind in ("move", "money") for amount in (1, -1)]
    return FonzSpec(
        "small",
        "Small",
        tuple(
            Card(f"c{n}", n, kind, f"Card {n}", "", price, points, effects, copies=6)
            for n, (kind, price, points, effects) in enumerate(cards, 1)
        ),
        tuple(map(Space, SIDE * 4)),
        rules=FonzRules(goal=8, start_cards=2, start_money=5),
    )


def with_jackpot(spec):
    return replace(spec, cards=(*spec.cards, JACKPOT))


def lopsided(spec):
    """The same spaces, with the white ones first after red's Home and every Hey Nerd last."""
    order = {"white": 0, "sumthin": 1, "nerd": 3}
    others = iter(sorted((s for s in spec.spaces if s.kind != "home"), key=lambda space: order.get(space.kind, 2)))
    return replace(spec, spaces=tuple(space if space.kind == "home" else next(others) for space in spec.spaces))

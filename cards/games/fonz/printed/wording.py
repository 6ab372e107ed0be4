"""What a Fonz card shows besides its owner's words: its ribbon, emblem and badges, in the deck's terms."""

import re
from typing import NamedTuple

from cards.games.fonz.rules import terms
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.spec import Card
from cards.games.fonz.rules.terms import CARD_TERMS, MONEY, PILE_TERMS, POINTS, money
from cards.language import say, say_as, say_count, say_number
from cards.terms import has_plain_art

#: In characters. A longer name for points, or sign for money, gives way to its icon on a badge.
_LONGEST_CAPTION, _LONGEST_SIGN = 9, 3


class Badge(NamedTuple):
    figure: str
    caption: str
    is_money: bool
    #: Beside the figure.
    icon: str = ""


def ribbon_of(card: Card) -> str:
    if card.kind == "instant":
        return say("Play at once").upper()
    name = CARD_TERMS[card.kind].label
    return (name if card.pile == "sumthin" else say("Keep: {card}", card=name)).upper()


def text_of(card: Card) -> str:
    """The card's own words, with what it does spelt out where they cannot be telling it."""
    if not card.text:
        return card_words(card) if card.effects or card.kind not in ("instant", "hangout", "date") else ""
    has_table = any(effect.table for effect in card.effects)
    return f"{card.text}\n{card_words(card)}" if has_table and not any(map(str.isdigit, card.text)) else card.text


def emblem_of(card: Card) -> str:
    if card.icon:
        return card.icon
    if card.kind != "instant" or not card.effects:
        return CARD_TERMS.get(card.kind, terms.CRUISIN).icon
    first = card.effects[0]
    match first.kind:
        case "points":
            return (terms.NERD if first.amount < 0 else POINTS).icon
        case "draw" | "take_card" | "lose_card":
            pile = PILE_TERMS[first.pile]
            return pile.icon if pile.own_icon or has_plain_art() else "record"
    others = {"money": MONEY.icon, "miss_turn": "clock", "drag": terms.DRAG.icon, "die_table": "die"}
    return others.get(first.kind, terms.CRUISIN.icon)


def badges_of(card: Card) -> list[Badge]:
    if card.kind == "cancel_nerd":
        return []
    if card.kind != "instant":
        is_add_on = card.pile == "cruisin"
        price = [_money_badge(card.price, is_paid=True)] if card.price or not is_add_on else []
        return [*price, _points_badge(card.points, is_signed=is_add_on)]
    # Badges for only some of its steps would mislead.
    if len(card.effects) > 2 or any(e.kind not in ("points", "money") or e.target != "self" for e in card.effects):
        return []
    return [
        _money_badge(abs(effect.amount), is_paid=effect.amount <= 0)
        if effect.kind == "money"
        else _points_badge(effect.amount, is_signed=True)
        for effect in card.effects
    ]


def has_short_sign(amount: int) -> bool:
    """Whether this sum can be set as one large figure, as "$5" can and "5 credits" cannot."""
    return len(money(amount)) - len(say_number(amount)) <= _LONGEST_SIGN


def with_sums_whole(text: str) -> str:
    """No line ends inside a sum such as "5 €"."""
    before, after = terms.SIGN.sides
    sums = rf"(?<!\w){re.escape(before)}\d+{re.escape(after)}(?!\w)"
    return re.sub(sums, lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _money_badge(amount: int, is_paid: bool) -> Badge:
    caption = say_as("on a small badge", "PAY") if is_paid else say_as("on a small badge", "GET")
    if has_short_sign(amount):
        return Badge(money(amount), caption, True)
    return Badge(str(amount), caption, True, MONEY.icon)


def _points_badge(amount: int, is_signed: bool) -> Badge:
    figure = f"{amount:+}".replace("-", "−") if is_signed else str(amount)
    if not POINTS.is_own:
        return Badge(figure, say_as("on a small badge, for cool points", "COOL"), False)
    name = say_count(abs(amount), "{one}", "{many}", one=POINTS, many=POINTS.many).upper()
    return Badge(figure, name, False) if len(name) <= _LONGEST_CAPTION else Badge(figure, "", False, POINTS.icon)

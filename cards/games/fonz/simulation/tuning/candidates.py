"""The changes that are worth trying for a fault, the smallest first."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from statistics import median

from cards.games.fonz.rules.checks import faults
from cards.games.fonz.rules.effect_words import card_words
from cards.games.fonz.rules.effects import MAX_AMOUNT
from cards.games.fonz.rules.spec import MAX_HEAD_START, Card, FonzSpec
from cards.games.fonz.rules.terms import GARAGE, HOME, POINTS, SUMTHIN, money
from cards.games.fonz.simulation.gauges import CardGauge, Colours, Gauge, Length, Presence, Seats, Sway, Use
from cards.games.fonz.simulation.measure import Reading
from cards.games.fonz.simulation.tuning.board_swaps import board_changes
from cards.games.fonz.simulation.tuning.card_edits import amounts_of, is_quoted, stored_values, with_amounts
from cards.games.fonz.simulation.tuning.changes import Change
from cards.games.fonz.simulation.tuning.stated_amounts import Amount, AmountReader
from cards.language import ENGLISH

MOST_CANDIDATES = 8
#: The rule numbers that may be changed: what each counts, and its least and most.
RULES = {
    "goal": ("points", 2, 40),
    "home_points": ("points", 0, MAX_AMOUNT),
    "home_money": ("money", 0, MAX_AMOUNT),
    "garage_money": ("money", 0, MAX_AMOUNT),
    "start_money": ("money", 0, MAX_AMOUNT),
    "start_cards": ("cards", 0, 5),
    "head_start": ("money", 0, MAX_HEAD_START),
}

Edit = dict[Amount, int]


def candidates(aim: Gauge, reading: Reading, touched: Collection[str] = ()) -> list[Change]:
    """Each keeps the deck playable and its texts true, and leaves alone what earlier changes have `touched`."""
    spec = reading.spec
    with spec.speaking(ENGLISH):
        changes = [change for change in _aimed(aim, reading, touched) if change.touches.isdisjoint(touched)]
    playable = (c for c in changes if all(f.level != "error" for f in faults(c.made_to(spec), reading.players)))
    return list(playable)[:MOST_CANDIDATES]


def _aimed(aim: Gauge, reading: Reading, touched: Collection[str]) -> list[Change]:
    spec = reading.spec
    match aim:
        case Sway():
            return _card_changes(aim, spec, _weaker(spec, spec.cards[aim.card], aim.helps(reading)))
        case Use():
            return _for_dead_card(aim, reading)
        case Presence():
            card = spec.cards[aim.card]
            return [_card_change(aim, spec, replace(card, copies=card.copies // 2))] if card.copies > 1 else []
        case Colours():
            return board_changes(reading, [place for place in range(len(spec.spaces)) if f"space {place}" in touched])
        case Seats():
            return _for_seats(spec, reading.seats[0].value > reading.seats[-1].value)
        case Length(wanted=int(wanted)):
            return _rule_changes(spec, _for_length(spec, wanted / max(reading.minutes.value, 1)))
    return []


def _weaker(spec: FonzSpec, card: Card, helps: bool) -> Iterator[Edit]:
    """For a card that decides games. One that is cashed in may also cost more, or less if it is a burden."""
    if card.kind == "instant":
        large = [amount for amount in amounts_of(card) if amount[1] > 1]
        for part in (0.67, 0.45, 0.3, 0.15, 0.06, 0.0):
            yield {amount: max(round(amount[1] * part), 1) for amount in large}
        # In case the text states one of them in words that cannot be read.
        yield from ({amount: max(amount[1] // 4, 1)} for amount in large)
    elif card.kind != "cancel_nerd" and helps:
        price, points = _usual(spec, card)
        ladder = {round(card.points * 0.67), round(card.points * 0.45), points + 2, points + 1, points, 1}
        yield from ({("points", card.points): less} for less in sorted(ladder, reverse=True) if 0 < less < card.points)
        yield from ({("money", card.price): max(card.price, price) + more} for more in (2, 5))
    elif card.kind != "cancel_nerd":
        yield from _better_value(spec, card)


def _better_value(spec: FonzSpec, card: Card) -> Iterator[Edit]:
    price, points = _usual(spec, card)
    prices = [less for less in sorted({card.price // 2, price + 2, price, 1}, reverse=True) if 0 < less < card.price]
    more = {("points", card.points): max(points, card.points + 1)}
    if card.points > 0:
        yield from ({("money", card.price): less} for less in prices)
    yield more
    yield from (more | {("money", card.price): less} for less in prices)


def _for_dead_card(aim: Use, reading: Reading) -> list[Change]:
    spec, card = reading.spec, reading.spec.cards[aim.card]
    if card.kind == "cancel_nerd":
        return []
    changes = _card_changes(aim, spec, _better_value(spec, card))
    pile = [index for index, other in enumerate(spec.cards) if other.pile == "sumthin"]
    if 3 * sum(Use(index).verdict(reading) == "amiss" for index in pile) < max(len(pile), 4):
        return changes
    # With so many out of reach, it is money that is short.
    pay = [
        (name, max(getattr(spec.rules, name) * times, 2)) for times in (2, 4) for name in ("home_money", "garage_money")
    ]
    return _rule_changes(spec, pay) + changes


def _usual(spec: FonzSpec, card: Card) -> tuple[int, int]:
    """The price and points of the other cards of its kind."""
    others = [other for other in spec.cards if other.kind == card.kind and other is not card]
    return round(median([c.price for c in others] or [1])), max(round(median([c.points for c in others] or [1])), 1)


def _for_seats(spec: FonzSpec, opener_leads: bool) -> list[Change]:
    rules, way = spec.rules, 1 if opener_leads else -1
    changes = _rule_changes(spec, [("head_start", rules.head_start + way * step) for step in (1, 2, 3)])
    if not (changes and opener_leads):
        return changes
    # Money is a head start only to players who are short of it.
    ahead, poorer = changes[0], [("start_money", max(rules.start_money - less, 0)) for less in (2, rules.start_money)]
    return changes + [
        replace(ahead, details=[*ahead.details, f"{less.title}."], rules=ahead.rules | less.rules)
        for less in _rule_changes(spec, poorer)
    ]


def _for_length(spec: FonzSpec, ratio: float) -> list[tuple[str, int]]:
    """The length goes roughly with the points to be won. The others serve where the goal cannot move far enough."""
    rules, way = spec.rules, 1 if ratio < 1 else -1
    needed, (_, least, most) = (rules.goal - rules.start_points) * ratio, RULES["goal"]
    goals = [
        rules.start_points + round(needed * part) + more for part, more in ((1, 0), (1, 1), (1, -1), (0.8, 0), (1.2, 0))
    ]
    return [
        *(("goal", min(max(goal, least, rules.start_points + 1), most)) for goal in goals),
        ("home_points", rules.home_points + way),
        ("home_points", rules.home_points + 2 * way),
        ("start_cards", rules.start_cards + way),
        ("garage_money", rules.garage_money + 2 * way),
    ]


def _rule_changes(spec: FonzSpec, wanted: list[tuple[str, int]]) -> list[Change]:
    reader, changes = AmountReader(spec), []
    for name, value in dict.fromkeys(wanted):
        (kind, least, most), was = RULES[name], getattr(spec.rules, name)
        if value != was and least <= value <= most and not (was and is_quoted(spec, (kind, was), reader)):
            changes.append(Change(*_rule_words(name, was, value), rules={name: value}))
    return changes


def _rule_words(name: str, was: int, value: int) -> tuple[str, list[str]]:
    if name == "head_start" and value:
        each = f"Each player starts with {money(value)} more than the one who plays before them."
        return f"Give later seats a head start of {money(value)}", [each]
    return {
        "head_start": "Give later seats no head start",
        "goal": f"Play to {POINTS.counted(value)}, not {was}",
        "home_points": f"Give {POINTS.counted(value)} for passing {HOME}, not {was}",
        "home_money": f"Pay {money(value)} at {HOME}, not {money(was)}",
        "garage_money": f"Pay {money(value)} at the {GARAGE}, not {money(was)}",
        "start_money": f"The opener starts with {money(value)}, not {money(was)}",
        "start_cards": f"Start with {value} from the {SUMTHIN} pile, not {was}",
    }[name], []


def _card_changes(aim: CardGauge, spec: FonzSpec, edits: Iterator[Edit]) -> list[Change]:
    reader, card = AmountReader(spec), spec.cards[aim.card]
    real = ({amount: size for amount, size in edit.items() if amount[1] != size <= MAX_AMOUNT} for edit in edits)
    edited = dict.fromkeys(with_amounts(spec, card, edit, reader) for edit in real if edit)
    return [_card_change(aim, spec, new) for new in edited if new]


def _card_change(aim: CardGauge, spec: FonzSpec, new: Card) -> Change:
    card, name, details = spec.cards[aim.card], aim.card_name(spec), []
    said = [
        *[f"{POINTS.counted(new.points)}, not {card.points}"] * (new.points != card.points),
        *[f"a price of {money(new.price)}, not {money(card.price)}"] * (new.price != card.price),
    ]
    if new.copies != card.copies:
        title = f"Keep {new.copies} of the {card.copies} copies of {name}"
    elif said:
        title = f"Give {name} {', and '.join(said)}"
    else:
        title, details = f"Tone down {name}", [f"Now: {card_words(card)}", f"Then: {card_words(new)}"]
    details += [f"Its title becomes “{new.title}”"] * (new.title != card.title)
    details += [f"Its text becomes “{new.text}”"] * (new.text != card.text)
    return Change(title, details, card.id, stored_values(card, new))

"""What each card costs against the cool points that it brings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from cards.balance.charts import Chart, Point, number, scatter
from cards.balance.findings import Finding, quoted
from cards.games.fonz.checks.piles import GOES_ON
from cards.games.fonz.rules.effects import Effect
from cards.games.fonz.rules.spec import Card, FonzSpec
from cards.games.fonz.rules.terms import POINTS, SUMTHIN, money, money_as

FEWEST_TO_COMPARE = 5
#: Cool points away from the going rate, in a game to 16.
TOLERANCE = 1.75
#: A player's turns in a long game, for each cool point needed to win.
TURNS_PER_POINT = 2
MEAN_THROW = 3.5


@dataclass(frozen=True, slots=True)
class Priced:
    title: str
    price: int
    points: int
    flagged: bool


@dataclass(frozen=True, slots=True)
class Prices:
    cards: list[Priced]
    #: The going rate: these points, and these more for each dollar. Empty with too few cards to tell.
    rate: list[float]


def check_prices(spec: FonzSpec) -> tuple[Prices, list[Finding]]:
    cards = [card for card in spec.cards if card.pile == "sumthin"]
    rate = _going_rate(cards)
    findings = [*_unaffordable(spec)]
    beyond_reach = {finding.items[0] for finding in findings}
    findings += [f for f in _out_of_line(cards, rate, spec.rules.goal) if f.items[0] not in beyond_reach]
    flagged = {finding.items[0] for finding in findings}
    return Prices([Priced(card.name, card.price, card.points, card.id in flagged) for card in cards], rate), findings


def price_chart(prices: Prices) -> Chart:
    return scatter(
        f"Price against {POINTS.many}",
        [Point(card.title, card.price, card.points, card.flagged) for card in prices.cards],
        columns=("Card", "Price", POINTS.heading),
        x_format=lambda price: money_as(number(price)),
        trend=(prices.rate[0], prices.rate[1]) if prices.rate else None,
        flag="Out of line, or too dear",
        caption=f"{SUMTHIN.label} cards. Each mark says how many cards share it; those above the line are bargains.",
    )


def _going_rate(cards: list[Card]) -> list[float]:
    """A line of medians (Theil–Sen), so that the very cards being looked for do not bend it."""
    if len(cards) < FEWEST_TO_COMPARE:
        return []
    some = cards[:: 1 + len(cards) // 300]
    slopes = [(b.points - a.points) / (b.price - a.price) for a, b in combinations(some, 2) if a.price != b.price]
    slope = max(0, median(slopes or [0]))
    return [median(card.points - slope * card.price for card in cards), slope]


def _out_of_line(cards: list[Card], rate: list[float], goal: int) -> Iterator[Finding]:
    gaps = [card.points - rate[0] - rate[1] * card.price if rate else 0 for card in cards]
    tolerance = max(TOLERANCE * max(1, goal / 16), 3 * median([abs(gap) for gap in gaps] or [0]))
    for card, gap in zip(cards, gaps, strict=True):
        offer = f"{quoted(card.name)} gives {POINTS.counted(card.points)} for {money(card.price)}"
        if card.points <= 0:
            message = f"{offer}, and a player who can pay has to cash it in."
        elif abs(gap) > tolerance:
            message = f"{offer}, where that price usually buys {max(0, round(card.points - gap))}."
        else:
            continue
        yield Finding("out_of_line", "warning", message, (card.id,))


def _unaffordable(spec: FonzSpec) -> Iterator[Finding]:
    if not spec.spaces:
        return
    income = _income_per_turn(spec)
    purse = round(spec.rules.start_money + income * TURNS_PER_POINT * spec.rules.goal)
    for card in spec.cards:
        under = [main.price for main in spec.cards if main.kind in GOES_ON[card.kind]] if card.kind in GOES_ON else []
        price = card.price + min(under, default=0)
        if card.kind in ("instant", "cancel_nerd") or not card.price or price <= purse:
            continue
        cost = f"{quoted(card.name)} costs {money(price)}{' with the cheapest card that it goes on' if under else ''}"
        if income:
            message = f"{cost}, and a player who never spends has only about {money(purse)} by the end of a long game."
        else:
            message = f"{cost}, but players start with {money(purse)} and nothing ever pays them more."
        yield Finding("unaffordable", "warning", message, (card.id,))


def _income_per_turn(spec: FonzSpec) -> float:
    """On the generous side: it counts all that comes in and nothing that goes out."""
    rules, kinds = spec.rules, [space.kind for space in spec.spaces]
    pile = [card for card in spec.cards if card.pile == "cruisin"]
    per_card = sum(card.copies * _pay(card.effects) for card in pile) / max(1, sum(card.copies for card in pile))
    per_lap = (
        MEAN_THROW * rules.home_money
        + kinds.count("garage") * rules.garage_money
        + (kinds.count("cruisin") + max(0, kinds.count("home") - 1)) * per_card
        + kinds.count("party") * _pay((Effect("die_table", table=spec.party),))
    )
    return per_lap / len(kinds)


def _pay(effects: tuple[Effect, ...]) -> float:
    """Money that changes hands is somebody's income, whichever way it goes."""
    sums = (abs(effect.amount) if effect.transfer else effect.amount for effect in effects if effect.kind == "money")
    thrown = (row.chance * _pay(row.effects) for effect in effects for row in effect.table)
    return sum(max(amount, 0) for amount in sums) + sum(thrown)

"""A filled deck's length and fairness beside the starter's, in words and as JSON."""

from typing import TypedDict

from cards.balance.simulation.chance import z_for
from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.simulation.gauges import Colours, Gauge, Length, Verdict
from cards.games.fonz.simulation.measure import Reading
from cards.games.fonz.simulation.stand_ins.search import GAUGES, Filling, difference
from cards.text import counted


class Comparison(TypedDict):
    name: str
    deck: str
    starter: str
    verdict: Verdict


class FillingReport(TypedDict):
    headline: str
    matches: bool
    rows: list[Comparison]
    #: How it differs, and what may help.
    remarks: list[str]
    tried: int
    #: Of each deck, for the figures in `rows`.
    confirming_games: int


def report_filling(filling: Filling) -> FillingReport:
    deck, starter = filling.deck, filling.starter
    verdicts = {gauge: difference(gauge, deck, starter).verdict(gauge.looks(deck)) for gauge in GAUGES}
    remarks = [_remark(gauge, deck, starter) for gauge, verdict in verdicts.items() if verdict == "amiss"]
    if deck.capped:
        remarks.append(f"{counted(deck.capped, 'game')} of {deck.games:,} never came to an end.")
    matches = not remarks and "unsure" not in verdicts.values()
    if remarks:
        headline = f"{'No mix that was tried makes it' if filling.stand_ins else 'It does not'} play like the starter"
        remarks.append(_advice(deck.spec, starter.spec))
    else:
        headline = "It plays like the starter" if matches else "It may differ a little from the starter"
    rows = [
        Comparison(name=g.name(deck.spec), deck=_figure(g, deck), starter=_figure(g, starter), verdict=verdict)
        for g, verdict in verdicts.items()
    ]
    return FillingReport(
        headline=headline, matches=matches, rows=rows, remarks=remarks, tried=filling.tried, confirming_games=deck.games
    )


def _figure(gauge: Gauge, reading: Reading) -> str:
    level = gauge.read(reading)
    value, margin = level.value, z_for(1) * level.error
    if isinstance(gauge, Length):
        return f"{value:.1f} ±\N{NO-BREAK SPACE}{margin:.1f} minutes"
    return f"{value:.1%} ±\N{NO-BREAK SPACE}{margin:.1%}"


def _remark(gauge: Gauge, deck: Reading, starter: Reading) -> str:
    if isinstance(gauge, Length):
        gap = difference(gauge, deck, starter).value
        return f"A game is about {counted(round(abs(gap)), 'minute')} {'longer' if gap > 0 else 'shorter'}."
    return f"The {'colours' if isinstance(gauge, Colours) else 'seats'} are less even. {gauge.describe(deck)}"


def _advice(spec: FonzSpec, starter: FonzSpec) -> str:
    if spec.rules != starter.rules or [s.kind for s in spec.spaces] != [s.kind for s in starter.spaces]:
        return "Its board or rule numbers are not the starter's, and cards can make up for only so much."
    return "Check what your own cards do, or ask for larger piles, in which they count for less."

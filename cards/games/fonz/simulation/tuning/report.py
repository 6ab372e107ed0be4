"""What a search found, in words and as JSON, so that it can be kept and shown later."""

from dataclasses import asdict
from math import hypot
from typing import Any, TypedDict

from cards.balance.charts import percent
from cards.balance.simulation.chance import z_for
from cards.games.fonz.simulation.gauges import CardGauge, Colours, Gauge, Length, Level, Seats
from cards.games.fonz.simulation.measure import Reading
from cards.games.fonz.simulation.tuning.faults import faults_in
from cards.games.fonz.simulation.tuning.search import Offer, Tuning, Z
from cards.text import counted

_WHY_LEFT = {
    "no_change": "The lab has no small change for that which would keep every text true and leave owned cards alone. "
    "Change it by hand.",
    "no_gain": "No change that was tried proved better on fresh games, so none is offered.",
    "no_games": "The search ended before it got to that. Tune again with more games, or after applying changes.",
    "in_part": "That is better than it was. Apply the changes and tune again to go on.",
}
_MOST_CARDS_NAMED = 5


class Shift(TypedDict):
    name: str
    before: str
    after: str
    #: The difference, with its interval.
    change: str


class Offered(TypedDict):
    #: A `Change`.
    change: dict[str, Any]
    why: str
    effect: Shift
    #: What else it moves by more than noise.
    also: list[Shift]
    games: int


class Standing(TypedDict):
    name: str
    #: Of the deck as it is: `fine`, `unsure` or `amiss`.
    level: str
    now: str
    #: With all the changes. Empty if none is offered.
    then: str


class TuningReport(TypedDict):
    headline: str
    offers: list[Offered]
    #: The faults that remain with all the changes, each with the reason.
    left: list[str]
    standing: list[Standing]
    games: int
    tried: int


def report_tuning(tuning: Tuning) -> TuningReport:
    left = _left(tuning)
    return {
        "headline": _headline(tuning, bool(left)),
        "offers": [_offered(offer) for offer in tuning.offers],
        "left": left,
        "standing": _standing(tuning),
        "games": tuning.games,
        "tried": tuning.tried,
    }


def _headline(tuning: Tuning, has_faults: bool) -> str:
    if tuning.offers:
        return f"{counted(len(tuning.offers), 'change helps', 'changes help')}"
    return "No change was shown to help" if has_faults else "These games found nothing to mend"


def _offered(offer: Offer) -> Offered:
    change, aim, found, before, after = offer
    also = []
    for gauge in (Length(None), Seats(), Colours()):
        was, now = gauge.read(before), gauge.read(after)
        if type(gauge) is not type(aim) and abs(now.value - was.value) > Z * hypot(was.error, now.error):
            also.append(_shift(gauge, before, was, now))
    effect = _shift(aim, before, aim.read(before, as_in=found), aim.read(after))
    return {
        "change": asdict(change),
        "why": aim.describe(before),
        "effect": effect,
        "also": also,
        "games": 2 * after.games,
    }


def _shift(gauge: Gauge, before: Reading, was: Level, now: Level) -> Shift:
    scale, unit = (1, "minutes") if gauge.unit == "minutes" else (100, "in 100")
    size, noise = abs(now.value - was.value) * scale, Z * hypot(was.error, now.error) * scale
    return {
        "name": gauge.name(before.spec),
        "before": _figure(gauge, was.value),
        "after": _figure(gauge, now.value),
        "change": f"{'up' if now.value > was.value else 'down'} by {size:.1f} ± {noise:.1f} {unit}",
    }


def _figure(gauge: Gauge, value: float) -> str:
    return f"{value:.0f} minutes" if gauge.unit == "minutes" else percent(value)


def _left(tuning: Tuning) -> list[str]:
    last, mended = tuning.last, {offer.aim for offer in tuning.offers}
    faults, left = faults_in(last, tuning.wishes), []
    unnamed = [fault for fault in faults if isinstance(fault, CardGauge)][_MOST_CARDS_NAMED:]
    for fault in faults:
        if fault not in unnamed:
            why = _WHY_LEFT["in_part" if fault in mended else tuning.left.get(fault, "no_games")]
            left.append(f"{fault.describe(last)} {why}")
    if unnamed:
        left.append(f"The cards have {counted(len(unnamed), 'more such fault')}.")
    if last.capped > last.games / 20 and not tuning.wishes.minutes:
        left.append(f"{percent(last.capped / last.games)} of games never end. Tune again, and give the minutes.")
    return left


def _standing(tuning: Tuning) -> list[Standing]:
    readings = [tuning.first, tuning.last] if tuning.offers else [tuning.first]
    rows = {
        "Length": [_of_length(Length(tuning.wishes.minutes), reading) for reading in readings],
        "Seats": [_of_fairness(Seats(), reading) for reading in readings],
        "Colours": [_of_fairness(Colours(), reading) for reading in readings],
    }
    if tuning.wishes.sound_cards:
        rows["Cards"] = [_of_cards(tuning, reading) for reading in readings]
    return [
        {"name": name, "level": said[0][0], "now": said[0][1], "then": said[1][1] if said[1:] else ""}
        for name, said in rows.items()
    ]


def _of_length(gauge: Length, reading: Reading) -> tuple[str, str]:
    minutes, error = reading.minutes
    asked = f" You asked for {gauge.wanted}." if gauge.wanted else ""
    return gauge.verdict(reading), f"{minutes:.1f} ± {z_for() * error:.1f} minutes on average.{asked}"


def _of_fairness(gauge: Gauge, reading: Reading) -> tuple[str, str]:
    level, noise, verdict = gauge.read(reading), gauge.noise(reading), gauge.verdict(reading)
    gap = f"The gap of {level.off * 100:.1f} ± {noise * 100:.1f} in 100"
    if verdict == "amiss":
        said = "is more than chance."
    elif level.off <= noise:
        said = "is too small to tell from chance."
    else:
        said = "is too small to notice." if verdict == "fine" else "is too uncertain to act on."
    return verdict, f"{gauge.describe(reading)} {gap} {said}"


def _of_cards(tuning: Tuning, reading: Reading) -> tuple[str, str]:
    amiss, unsure = (
        {fault.card: fault for fault in faults_in(reading, tuning.wishes, verdict) if isinstance(fault, CardGauge)}
        for verdict in ("amiss", "unsure")
    )
    if amiss:
        names = ", ".join(fault.card_name(reading.spec) for fault in list(amiss.values())[:_MOST_CARDS_NAMED])
        return "amiss", f"{counted(len(amiss), 'card is', 'cards are')} dead or too strong: {names}."
    if unsure:
        return "unsure", f"{counted(len(unsure), 'card')} may be dead or too strong: it takes more games to tell."
    return "fine", "No card was found to be dead, or to decide the game."

"""Which gauges show a fault, of those that an owner's wishes ask for."""

from cards.games.fonz.rules.spec import FonzSpec
from cards.games.fonz.simulation.gauges import Colours, Gauge, Length, Seats, Sway, Use, Verdict
from cards.games.fonz.simulation.measure import Reading
from cards.games.fonz.simulation.tuning.wishes import Wishes


def gauges_of_card(spec: FonzSpec, card: int) -> list[Gauge]:
    return [Sway(card)] if spec.cards[card].kind == "instant" else [Sway(card), Use(card)]


def faults_in(reading: Reading, wishes: Wishes, verdict: Verdict = "amiss") -> list[Gauge]:
    """In the order in which to mend them: each moves the later ones more than they move it."""

    def badness(gauge: Gauge) -> tuple[bool, float]:
        level = gauge.read(reading)
        return isinstance(gauge, Sway), level.off / level.limit

    cards = range(len(reading.spec.cards) if wishes.sound_cards else 0)
    of_cards = [g for card in cards for g in gauges_of_card(reading.spec, card) if g.verdict(reading) == verdict]
    wished = ((Colours(), wishes.even_colours), (Length(wishes.minutes), wishes.minutes), (Seats(), wishes.even_seats))
    others = [gauge for gauge, is_wished in wished if is_wished and gauge.verdict(reading) == verdict]
    return [*sorted(of_cards, key=badness, reverse=True), *others]

"""The default search on the starter Fonz deck, with a dominant card and an unfair board planted in it.

It says what was offered and what is left, and the search's cost for each game against that of an ordinary simulation.
With `sound`, it tunes the starter as it is and then with what was offered, which should find nothing more.
"""

import os
import sys
import tempfile
import time

import django

from cards.balance.simulation.plan import Plan
from cards.games.fonz.simulation.tuning.report import report_tuning
from cards.games.fonz.simulation.tuning.search import tune
from cards.games.fonz.simulation.tuning.wishes import USUAL_GAMES, Wishes
from tests.benchmarks.measure import cpu_seconds, report
from tests.games.fonz.planted import lopsided, starter, with_jackpot
from tests.simulation.runs import simulate

BASELINE_GAMES = 500


def cpu_of_all():
    return sum(os.times()[:4])


def searched(name, spec):
    started, spent = time.perf_counter(), cpu_of_all()
    tuning = tune(spec, Wishes())
    seconds, spent, told = time.perf_counter() - started, cpu_of_all() - spent, report_tuning(tuning)
    detail = f"{told['headline']}; {tuning.tried} tried; {seconds:.0f} s by the clock"
    report(f"Tuning {name}", tuning.games, unit="games", at_most=USUAL_GAMES, detail=detail)
    for offer in told["offers"]:
        print(
            "  {title}. {name}: {before} to {after}, {change}".format(title=offer["change"]["title"], **offer["effect"])
        )
    for line in (*told["left"], *(row["then"] or row["now"] for row in told["standing"])):
        print(f"  {line}")
    plain = cpu_seconds(lambda: simulate(spec, Plan(games=BASELINE_GAMES), cores=1, trial=False), 1) / BASELINE_GAMES
    report("  A game of the search against one of a simulation", spent / tuning.games / plain, at_most=1.5)
    return tuning.last.spec


def main():
    django.setup()
    if "sound" in sys.argv:
        searched("the tuned starter", searched("the starter", starter()))
    else:
        searched("the starter with planted faults", lopsided(with_jackpot(starter())))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(CARDSTUDIO_HOME=home, DJANGO_SETTINGS_MODULE="cardstudio.settings")
        main()

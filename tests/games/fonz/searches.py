"""A finished search with given offers, for tests that need no games."""

from dataclasses import asdict

from cards.games.fonz.services.search_jobs import frozen
from cards.games.fonz.services.tune_deck import fingerprint, tune_job
from cards.games.fonz.simulation.tuning.changes import Change
from cards.games.fonz.simulation.tuning.wishes import Wishes
from cards.models.jobs import Job
from cards.services.jobs import create_job

HEAD_START = Change("A head start", rules={"head_start": 1})


def kept_search(deck, changes=(HEAD_START,)):
    job = create_job(tune_job, {"deck": deck.pk}, "Tune", None, "")
    effect = {"name": "Gap", "before": "4%", "after": "1%", "change": "down"}
    offers = [{"change": asdict(change), "why": "", "effect": effect, "also": [], "games": 2} for change in changes]
    job.result = {"headline": "Offers", "offers": offers, "left": [], "standing": [], "games": 2, "tried": 1}
    job.result |= {"fingerprint": fingerprint(frozen(deck)), "wishes": asdict(Wishes())}
    job.state = Job.State.DONE
    job.save()
    return job

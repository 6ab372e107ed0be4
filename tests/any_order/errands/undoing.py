"""Pressing Undo, at once or much later."""

from dataclasses import replace
from functools import partial
from unittest.mock import ANY

from tests.any_order.errands import agreeing, token
from tests.any_order.model import Form


def undoing(answer):
    return answer.undo and partial(undo, answer, answer.undo, {})


def undo(done, url, values, visit):
    yield from agreeing(visit, taking_back(done, url, values, visit))


def taking_back(done, url, values, visit):
    made = done.after.questions.keys() - done.before.questions.keys()
    old, new = done.before.proposed, done.after.proposed
    settles = {key[0] for key in {*old, *new} if old.get(key) != new.get(key)}
    of_fonz = done.before.fonz_changes_to(done.after)

    def is_own(uuid, name):
        now, left = (state.fonz.get(uuid, {}).get(name) for state in (visit.before, done.after))
        # A card that the step made goes under Deleted whole.
        return ((uuid, name) in of_fonz and now == left) or uuid in done.after.fonz.keys() - done.before.fonz.keys()

    form = Form(url, token() | values, OwnWork(visit, done), deletes=made, settles=settles, fonz=is_own)
    return replace(form, restores=True, reshapes=True)


class OwnWork(dict):
    """An undo may put back a value that its step changed, if nobody has changed it since."""

    def __init__(self, visit, done):
        self.visit, self.done, self.keys_of_step = visit, done, done.before.changes_to(done.after)

    def __contains__(self, key):
        now, left = self.visit.before, self.done.after.value(*key)
        is_merged = key[1] == "category_id" and left not in now.categories
        is_own = key in self.keys_of_step and (now.value(*key) == left or is_merged)
        return is_own or self._has_followed_its_merge(*key)

    def _has_followed_its_merge(self, uuid, field):
        """A question that was under Deleted at the time, and has been restored into the merged category."""
        was_merge = self.done.before.categories.keys() - self.done.after.categories.keys()
        return field == "category_id" and bool(was_merge) and ("question", uuid) in self.done.after.deleted.values()

    def __missing__(self, key):
        was = self.done.before.value(*key)
        return ANY if key[1] == "category_id" and was not in self.visit.before.categories else was

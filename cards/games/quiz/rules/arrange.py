"""A host's changes to a plan. Rounds are named by title and questions by id, so a stale page moves no other."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cards.games.quiz.rules.plan import Plan, Round
from cards.refusal import Refusal
from cards.text import clean, fold, shortened

MAX_TITLE, MAX_ROUNDS, MAX_IN_ROUND = 60, 30, 50


def round_titled(plan: Plan, title: str) -> Round:
    if found := next((each for each in plan.rounds if each.title == title), None):
        return found
    raise Refusal(
        "stale", f"The round “{shortened(title)}” has been renamed or removed meanwhile. Nothing was changed."
    )


def round_asking(plan: Plan, id: str) -> Round:
    if found := next((each for each in plan.rounds if id in each.questions), None):
        return found
    raise Refusal("stale", "That question has been swapped or removed meanwhile. Nothing was changed.")


def add_round(plan: Plan, new: Round) -> Plan:
    """A title that is taken gets a number."""
    if len(plan.rounds) >= MAX_ROUNDS:
        raise Refusal("too_many", f"A quiz has at most {MAX_ROUNDS} rounds.")
    taken, title, number = {fold(each.title) for each in plan.rounds}, shortened(new.title, MAX_TITLE), 1
    while fold(title) in taken:
        number += 1
        title = f"{shortened(new.title, MAX_TITLE - 3)} {number}"
    return replace(plan, rounds=(*plan.rounds, replace(new, title=title)))


def remove_round(plan: Plan, title: str) -> Plan:
    gone = round_titled(plan, title)
    return replace(plan, rounds=tuple(each for each in plan.rounds if each is not gone))


def rename_round(plan: Plan, title: str, typed: str) -> Plan:
    old, new = round_titled(plan, title), " ".join(clean(typed).split())
    if not 0 < len(new) <= MAX_TITLE:
        raise Refusal("bad_title", f"Give the round a title of at most {MAX_TITLE} characters.")
    if any(fold(each.title) == fold(new) for each in plan.rounds if each is not old):
        raise Refusal("bad_title", f"Another round is already called “{new}”.")
    return _with(plan, old, replace(old, title=new))


def move_round(plan: Plan, title: str, step: int) -> Plan:
    rounds, moved = list(plan.rounds), round_titled(plan, title)
    place = rounds.index(moved)
    rounds.insert(max(place + step, 0), rounds.pop(place))
    return replace(plan, rounds=tuple(rounds))


def add_question(plan: Plan, title: str, id: str) -> Plan:
    if id in plan.questions:
        raise Refusal("asked_already", f"That question is already in the round “{round_asking(plan, id).title}”.")
    longer = round_titled(plan, title)
    return _asking(plan, longer, (*longer.questions, id))


def remove_question(plan: Plan, id: str) -> Plan:
    shorter = round_asking(plan, id)
    return _asking(plan, shorter, (other for other in shorter.questions if other != id))


def move_question(plan: Plan, id: str, step: int) -> Plan:
    """One place up or down. Past either end of its round, it joins the next."""
    home = round_asking(plan, id)
    place, next_round = home.questions.index(id) + step, plan.rounds.index(home) + step
    if 0 <= place < len(home.questions):
        ids = [other for other in home.questions if other != id]
        return _asking(plan, home, (*ids[:place], id, *ids[place:]))
    if not 0 <= next_round < len(plan.rounds):
        return plan
    joined = plan.rounds[next_round]
    ids = [id, *joined.questions] if step > 0 else [*joined.questions, id]
    return _asking(remove_question(plan, id), joined, ids)


def replace_questions(plan: Plan, others: Mapping[str, str]) -> Plan:
    """Each takes the place of the one whose id is its key, unless it is in the quiz already."""
    asked = set(plan.questions)
    for old, new in others.items():
        if old in asked and new not in asked:
            home = round_asking(plan, old)
            plan = _asking(plan, home, (new if id == old else id for id in home.questions))
            asked.add(new)
    return replace(plan, tie_break=others.get(plan.tie_break, plan.tie_break))


def _asking(plan: Plan, old: Round, ids: Iterable[str]) -> Plan:
    new = replace(old, questions=tuple(ids))
    if len(new.questions) > MAX_IN_ROUND:
        raise Refusal("too_many", f"A round has at most {MAX_IN_ROUND} questions. Add another round.")
    return _with(plan, old, new)


def _with(plan: Plan, old: Round, new: Round) -> Plan:
    return replace(plan, rounds=tuple(new if each is old else each for each in plan.rounds))

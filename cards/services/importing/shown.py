"""An import is bound to its preview: what that showed, in short, and why it no longer holds."""

import hashlib
from typing import TypedDict

from cards.exchange.alternatives import Alternative
from cards.models.importing import ImportRun
from cards.services.history.seals import digest
from cards.services.importing.pages import OUTCOMES
from cards.services.importing.plan import Plan
from cards.text import counted, listed, shortened

_NAMED = 3


class Shown(TypedDict, total=False):
    #: Digests of what it does to the rows, to the deck's settings and to the cards.
    rows: str
    deck: str
    cards: str
    #: The place in the history up to which it knew the studio.
    mark: int
    #: What it will do to the cards.
    warnings: list[str]
    breaks: bool
    #: Whether a whole-deck file has another board or other settings than the deck that it goes into.
    replaces_settings: bool
    #: Why it has taken the place of an earlier preview.
    why: str
    #: Other ways to read the file, where the studio asks or has had to guess.
    alternatives: list[Alternative]


def shown_by(plan: Plan) -> Shown:
    rows = hashlib.blake2b(digest_size=8)
    for e in plan.entries:
        kept = e.comparison and (e.comparison.left, e.comparison.clashes)
        is_stored = e.instance is None and e.pk
        rows.update(ascii((e.row, e.outcome, is_stored, e.before, e.after, e.joins_deck, e.is_proposal, kept)).encode())
    target, effects = plan.target, plan.effects
    # A new deck takes another name if someone has used its own meanwhile.
    after = target.after and {name: value for name, value in target.after.items() if name not in ("slug", "title")}
    return Shown(
        rows=rows.hexdigest(),
        deck=digest((target.deck and target.deck.pk, after, after and target.before)),
        cards=effects.stamp if effects else "",
        mark=plan.mark,
        warnings=effects.warnings() if effects else [],
        breaks=bool(effects and effects.breaks),
        replaces_settings=bool(target.deck and target.after and plan.reading.document.deck),
    )


def seal(shown: Shown) -> str:
    """What the preview's Import button sends."""
    return f"{shown.get('rows', '')}{shown.get('deck', '')}{shown.get('cards', '')}"


def why_outdated(run: ImportRun, plan: Plan, now: Shown) -> str:
    """`run` still has the earlier preview."""
    was: Shown = run.shown
    if not was:
        return "This preview was made before Card Studio was upgraded."
    causes = []
    if was["rows"] != now["rows"]:
        causes.append(_edits_since(plan, was["mark"]))
        counts = [
            f"{plan.count(tab):,} {tab} in place of {run.counts.get(tab, 0):,}"
            for tab in OUTCOMES
            if plan.count(tab) != run.counts.get(tab, 0)
        ]
        causes += [f"That makes {listed(counts)}."] if counts else []
    if was["deck"] != now["deck"]:
        is_gone = plan.target.deck is None and was.get("rows") and run.choices.get("deck") == "named"
        causes.append("The deck has been deleted or renamed." if is_gone else "The deck's settings have changed.")
    if was["cards"] != now["cards"]:
        causes.append("What the import does to the cards has changed.")
    return " ".join(causes) or "The preview has been updated in another window."


def _edits_since(plan: Plan, mark: int) -> str:
    rows, kind = {entry.uuid: entry for entry in plan.entries if entry.uuid}, plan.resource.kind
    versions = plan.resource.model.history.filter(history_id__gt=mark).values_list("uuid", "history_user__username")
    edits = [(rows[str(uuid)], name) for uuid, name in versions.iterator() if str(uuid) in rows]
    if not edits:
        return f"Some of its {kind.noun}s have been deleted, or have joined or left the deck."
    people = sorted({name or "someone" for _, name in edits})
    entries = sorted({id(entry): entry for entry, _ in edits}.values(), key=lambda entry: entry.row)
    named = [
        f"row {entry.row:,} (“{shortened(entry.wording[0] or entry.wording[1], 40)}”)" for entry in entries[:_NAMED]
    ]
    named += [f"{len(entries) - _NAMED:,} more"] if len(entries) > _NAMED else []
    items = counted(len(entries), f"{kind.noun} of this file has", f"{kind.noun}s of this file have")
    return f"{items} been changed by {listed(people)}: {listed(named)}."

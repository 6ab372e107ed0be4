"""An import's rows, kept in pages: first as its preview, and then as the record from which it is undone."""

from collections.abc import Iterator
from typing import IO

from cards import games
from cards.exchange.carried_mapping import mapping_to_carry
from cards.exchange.writers.to_fill import write_rejected
from cards.language import ENGLISH, languages
from cards.models.importing import ImportRun
from cards.services.decks.find_deck import deck_named
from cards.services.importing.pages import (
    CLASHES,
    EDITS,
    MAPPING,
    OUTCOMES,
    REJECTED,
    WARNED,
    PageRow,
    rows_of,
    write_tab,
)
from cards.services.importing.plan import Entry, Plan
from cards.text import counted, shortened


def describe(run: ImportRun, plan: Plan) -> None:
    """Fill in what the run says of the plan as a whole, without saving it."""
    credit = plan.reading.blocks[0].credit
    run.game, run.recognised, run.problem = plan.reading.game, plan.reading.recognised(), ""
    run.source, run.licence = credit.get("source", ""), credit.get("licence", "")
    run.deck = plan.target.deck
    run.counts = {outcome: plan.count(outcome) for outcome in OUTCOMES} | {
        WARNED: len(plan.warnings) + sum(map(_is_warned, plan.entries)),
        "joined": sum(entry.joins_deck for entry in plan.entries),
        "proposed": sum(entry.is_proposal for entry in plan.entries),
    }
    found = [entry.comparison for entry in plan.entries if entry.comparison]
    others = {
        CLASHES: sum(bool(each.clashes) for each in found),
        EDITS: sum(bool(each.edits) for each in found),
        "newer": sum(bool(each.newer) for each in found),
        MAPPING: int(bool(plan.flawed_blocks)),
    }
    run.counts |= {tab: count for tab, count in others.items() if count}
    run.remarks = list(_deck_remarks(plan))
    if newer := others["newer"]:
        items = counted(newer, f"{plan.resource.kind.noun} has", f"{plan.resource.kind.noun}s have")
        run.remarks.append(f"{items} been edited in the studio since the export, and those edits stay.")


def _deck_remarks(plan: Plan) -> Iterator[str]:
    target, after = plan.target, plan.target.after
    if after is None:
        return
    if target.deck and plan.reading.document.deck:
        yield f"The file's board and settings take the place of those of “{target.deck.title}”."
    elif plan.reading.document.deck:
        yield f"“{after.get('title')}” is a new deck, with the file's board, settings and pictures."
    else:
        shaped = target.game.decks.describe_shape(after, is_new=target.deck is None, has_years=plan.has_years)
        yield f"“{after['title']}” {shaped}."
    if not target.deck and target.language != ENGLISH:
        yield f"The language of its printed parts and of play is {languages().get(target.language, target.language)}."


def deck_faults(run: ImportRun) -> list[str]:
    """Why the deck that the import has filled cannot be played yet."""
    deck = deck_named(run.deck.slug) if run.deck and not run.effects.get("breaks") else None
    return deck.definition.kind.importer.faults(deck) if deck else []


def _is_warned(entry: Entry) -> bool:
    return bool(entry.reasons) and entry.outcome != REJECTED


def write_pages(run: ImportRun, plan: Plan) -> None:
    run.pages.all().delete()
    for outcome in OUTCOMES:
        write_tab(run, outcome, (_row(entry) for entry in plan.entries if entry.outcome == outcome))
    whole = [{"sheet": sheet, "row": row, "reasons": [reason]} for sheet, row, reason in plan.warnings]
    write_tab(run, WARNED, [*whole, *(_brief(entry) for entry in plan.entries if _is_warned(entry))])
    found = [(entry, entry.comparison) for entry in plan.entries if entry.comparison]
    write_tab(run, CLASHES, (_brief(e) | {"reasons": [], "clashes": each.clashes} for e, each in found if each.clashes))
    write_tab(run, EDITS, ({"stamp": each.stamp, "edits": each.edits} for _, each in found if each.edits))
    if plan.flawed_blocks:
        write_tab(run, MAPPING, [mapping_to_carry(plan.flawed_blocks, plan.reading.mapping)])


def _brief(entry: Entry) -> PageRow:
    wording = [text if len(text) <= 200 else shortened(text, 200) for text in entry.wording]
    return {"sheet": entry.sheet, "row": entry.row, "wording": wording, "reasons": entry.reasons}


def _row(entry: Entry) -> PageRow:
    row = _brief(entry) | {
        "id": entry.uuid,
        "before": entry.before,
        "after": entry.after,
        "joined": entry.joins_deck,
        "proposed": entry.is_proposal,
        "original": entry.original,
        "edits": entry.comparison and list(entry.comparison.edits),
        "newer": entry.comparison and entry.comparison.newer,
    }
    if entry.instance:
        del row["wording"]
    return {name: value for name, value in row.items() if value}


def write_rejected_rows(run: ImportRun, out: IO[bytes]) -> None:
    tables: dict[tuple[str, ...], list[list[str]]] = {}
    for row in rows_of(run, REJECTED):
        header, cells = row["original"]
        place = f"{row['sheet']}, row {row['row']}" if row.get("sheet") else f"Row {row['row']}"
        tables.setdefault((row.get("sheet", ""), *header), []).append([f"{place}: {row['reasons'][0]}", *cells])
    # Release 1.0.0 recorded only what the editor had said.
    said = {name: run.mapping[name] for name in ("columns", "templates", "correct_is") if name in run.mapping}
    carried = next(rows_of(run, MAPPING), said | {"source": run.source, "licence": run.licence})
    write_rejected(out, games.named(run.game).kind.files, tables, carried | {"import": str(run.pk)})

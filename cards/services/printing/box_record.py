"""A deck's box, from the prints that are on record. Each print keeps only what it did to the box."""

from contextlib import suppress
from typing import Any

from django.db import transaction

from cards.engine.spec import Spec
from cards.models.decks import Deck
from cards.models.printing import PrintRun, PrintRuns
from cards.printing.box import Box, BoxChange, CardChange, box_after, difference, whole_box
from cards.printing.pack import Contents, PackCard, chosen
from cards.printing.settings import SHOWING_CONTENT, WITH_CARDS, PrintSettings
from cards.refusal import Refusal
from cards.services.printing.print_as import printed_for

#: Of a print's `box`. Format 1 is a bare list: all that the box held afterwards, as `[number, fingerprint, copies]`.
VERSION = 2


def box_of(deck: Deck, settings: PrintSettings) -> Box | None:
    """What earlier prints of this size and look have put in the box. None if there have been none."""
    if not settings.changed:
        return None
    newest_first = []
    for pk in _of_edition(deck.pk, settings):
        for stored in PrintRun.objects.filter(pk=pk).values_list("box", flat=True):
            newest_first.append(_read(stored))
        if newest_first and newest_first[-1].is_whole:
            break
    if newest_first:
        return box_after(reversed(newest_first))
    if last := last_cards_print(deck, settings.game):
        other = PrintSettings.from_json(last.settings)
        how = [f"size {other.size}", f"format {other.format}", f"theme {other.theme or 'of the deck'}"]
        how += ["large print"] * other.large_print + ["options"] * other.options
        raise Refusal(
            "other_edition",
            f"No earlier print matches these settings, so new cards would not match the box. The last one had "
            f"{', '.join(how)}. Choose the same, or print all the cards.",
        )
    return None


def last_cards_print(deck: Deck, game: str | None = "", **settings: str) -> PrintRun | None:
    """The latest that went into that game's box, or with None into any, among those with these settings."""
    wanted = {f"settings__{name}": value for name, value in settings.items()}
    runs = _in_a_box(deck.pk) if game is None else _in_a_box(deck.pk).as_game(game)
    return runs.filter(**wanted).only("settings", "printer").first()


@transaction.atomic
def leave_out_of_box(run: PrintRun) -> None:
    """Delete a print's record. Those of format 1 include its cards, so they are first cut down to their own."""
    if run.deck_id and run.box is not None:
        ids = _of_edition(run.deck_id, PrintSettings.from_json(run.settings))
        box: Box = {}
        for pk in reversed(ids):
            for one in PrintRun.objects.select_for_update().filter(pk=pk).only("box", "box_before", "settings"):
                if isinstance(one.box, list):
                    contents = _contents(one.box)
                    PrintRun.objects.filter(pk=pk).update(box=stored_change(_own_part(one, box, contents)))
                    box = box_after([whole_box(contents)])
    PrintRun.objects.filter(pk=run.pk).delete()


def numbers_printed(run: PrintRun) -> set[int] | None:
    """Of the cards whose content this print shows. None if that does not go by cards: see `ids_printed`."""
    if run.box is None:
        part = run.settings.get("part", "cards")
        return None if part in ("cards", "list") or run.settings.get("game") else set()
    if isinstance(run.box, list):
        after = _contents(run.box)
        before = read_box(run.box_before)
        change = _own_part(run, box_after([whole_box(after)]) if before is None else before, after)
    else:
        change = _read(run.box)
    return {card.number for card in change.cards if card.printed}


def ids_printed(run: PrintRun, spec: Spec) -> list[str]:
    """Of the items that this print of the spec shows."""
    numbers, settings = numbers_printed(run), run.settings
    if not settings.get("game"):
        return [item.id for item in spec.items if numbers is None or getattr(item, "card", 0) in numbers]
    return ids_as_other_game(spec, PrintSettings.from_json(settings), numbers)


def ids_as_other_game(spec: Spec, settings: PrintSettings, numbers: set[int] | None = None) -> list[str]:
    """Such a game numbers its cards in its own way, and need not use every item."""
    printed = printed_for(spec, settings)
    if own := printed.own_part(settings.part):
        return list(own.shows(spec, settings)) if own.has("shows") else []
    if settings.part not in WITH_CARDS:
        return [item.id for item in spec.items] if settings.part in SHOWING_CONTENT else []
    pack = printed.pack(spec).cards()
    cards = chosen(pack, settings.cards) if settings.cards else pack
    return [item.id for card in cards if numbers is None or card.number in numbers for item in card.items]


def stored_change(change: BoxChange | None) -> dict[str, Any] | None:
    if change is None:
        return None
    return {"version": VERSION, "whole": change.is_whole, "cards": [list(card) for card in change.cards]}


def stored_box(box: Box | None) -> list[list[Any]] | None:
    """`[number, fingerprint, copies]` for each version of each card."""
    return None if box is None else [[number, *held] for number, versions in box.items() for held in versions.items()]


def read_box(stored: list[list[Any]] | None) -> Box | None:
    if stored is None:
        return None
    box: Box = {}
    for number, fingerprint, copies in stored:
        box.setdefault(number, {})[fingerprint] = copies
    return box


def _in_a_box(deck_id: int) -> PrintRuns:
    return PrintRun.objects.filter(deck=deck_id, box__isnull=False)


def _of_edition(deck_id: int, settings: PrintSettings) -> list[Any]:
    """Their ids, newest first."""
    rows = _in_a_box(deck_id).values_list("pk", "settings")
    return [pk for pk, stored in rows if PrintSettings.from_json(stored).edition == settings.edition]


def _read(stored: Any) -> BoxChange:
    if isinstance(stored, list):
        return whole_box(_contents(stored))
    if stored["version"] > VERSION:
        raise Refusal("newer_format", "A newer Card Studio printed this deck. Upgrade to print what changed.")
    return BoxChange([CardChange(*card) for card in stored["cards"]], stored["whole"])


def _contents(stored: list[list[Any]]) -> Contents:
    return {number: (fingerprint, copies) for number, fingerprint, copies in stored}


def _own_part(run: PrintRun, before: Box, after: Contents) -> BoxChange:
    """Of a print of format 1, which left the box holding `after`."""
    named = run.settings.get("cards")
    if not named and run.box_before is None:
        return whole_box(after)
    cards = {card.number: card for card in difference(before, after).cards}
    # A chosen card that the box held already shows in no difference.
    with suppress(Refusal):
        for card in chosen([PackCard(number) for number in after], named) if named else ():
            if after[card.number][1] == 1:
                cards.setdefault(card.number, CardChange(card.number, after[card.number][0], 1, 1))
    return BoxChange(list(cards.values()))

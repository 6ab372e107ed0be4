"""Which cards a print takes: all, or the chosen, missing or changed ones. And what that does to the box."""

from collections import Counter
from dataclasses import dataclass, replace

from cards.printing.box import Box, BoxChange, CardChange, difference, whole_box
from cards.printing.faces.deck import Faces
from cards.printing.faces.frame import FacedCard, Laid
from cards.printing.pack import AnyCard, chosen, ranges
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.progress import Progress
from cards.refusal import Refusal
from cards.text import counted


@dataclass(slots=True)
class Selection:
    #: Each with the number of copies to print.
    cards: list[FacedCard]
    problems: list[Problem]
    box_change: BoxChange
    notes: list[str]
    is_partial: bool


def select(
    faces: Faces, settings: PrintSettings, box: Box | None, progress: Progress, most_tried: int | None
) -> Selection:
    """`box` is what earlier prints have put in it."""
    pack, notes, owned = faces.pack.cards(), [], 0
    if settings.missing and not faces.pack.can_be_owned:
        raise Refusal(
            "not_offered", "These cards cannot be marked as owned. Name the lost ones by number (--cards 3,7-9)."
        )
    if settings.missing or (settings.changed and not _holds_owned(box or {}, pack)):
        if owned := sum(min(card.owned, card.copies) for card in pack):
            notes.append(f"Left out: the {counted(owned, 'card')} that you own.")
        pack = [replace(card, copies=card.copies - card.owned) for card in pack if card.copies > card.owned]
        if not (pack or settings.changed):
            raise Refusal("nothing_missing", "No card is missing: every one is marked as owned.")
    wanted = chosen(pack, settings.cards) if settings.cards else pack
    laid: dict[int, Laid] = {}
    for done, card in enumerate(wanted):
        progress(done, len(wanted), "Laying out the cards")
        if card.number in laid:
            continue
        if most_tried is None or len(laid) < most_tried:
            laid[card.number] = faces.lay_out(card)
        else:
            laid[card.number] = faces.untried(card)
    # From the pack, since a chosen card is one copy whatever the deck has.
    printable = [card for card in pack if card.number in laid and laid[card.number].pieces]
    now = faces.pack.contents([replace(laid[card.number].card, copies=card.copies) for card in printable])
    change = whole_box(now)
    if settings.cards:
        named = Counter(card.number for card in wanted)
        change = BoxChange([CardChange(n, mark, named[n] * settings.copies, need) for n, (mark, need) in now.items()])
    elif settings.changed and box is None:
        every = "every other card" if owned else "every card"
        notes.append(f"This deck has not been printed before, so {every} is here.")
    elif settings.changed and box is not None:
        change = difference(box, now)
        lacking = {card.number: card.printed for card in change.cards if card.printed}
        wanted = [replace(card, copies=lacking[card.number]) for card in printable if card.number in lacking]
        notes += _instructions(change, box)
    numbers = {card.number for card in wanted}
    # An error on a card that is not reprinted still means that the box lacks something.
    problems = [p for card in laid.values() for p in card.problems if p.level == "error" or p.card in numbers]
    cards = [
        replace(piece, copies=card.copies * settings.copies) for card in wanted for piece in laid[card.number].pieces
    ]
    return Selection(
        cards, faces.deck_problems(cards) + problems, change, notes, most_tried is not None and len(laid) > most_tried
    )


def _holds_owned(box: Box, pack: list[AnyCard]) -> bool:
    """Whether even the owned cards were printed. That box is a whole set of its own, and is kept whole."""
    return all(sum(box.get(card.number, {}).values()) >= card.copies for card in pack if card.owned)


def _instructions(change: BoxChange, box: Box) -> list[str]:
    leaving = [card for card in change.cards if card.takes_out]
    whole = [card.number for card in leaving if card.fingerprint not in box[card.number]]
    notes = [f"Take out of the box: {_cards(whole)}."] if whole else []
    for card in leaving:
        if good := box[card.number].get(card.fingerprint, 0):
            old, spare = sum(box[card.number].values()) - good, max(good - card.needed, 0)
            out = [counted(old, "outdated copy", "outdated copies")] * bool(old)
            out += [counted(spare, "copy", "copies")] * bool(spare)
            notes.append(f"Take out of the box: {' and '.join(out)} of card {card.number}. Keep {good - spare}.")
    if put_in := [card.number for card in change.cards if card.printed]:
        notes.append(f"Put in the new {_cards(put_in)}.")
    return notes


def _cards(numbers: list[int]) -> str:
    return f"{'card' if len(numbers) == 1 else 'cards'} {ranges(numbers)}".replace("card credits", "credits card")

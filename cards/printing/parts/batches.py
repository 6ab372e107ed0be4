"""What every whole game says about printing it: on its first page, and in the studio's notes."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cards.language import say, say_all, say_as, say_count, say_decimal
from cards.printing.parts.printout import Printout
from cards.printing.settings import PrintSettings
from cards.printing.sheets.first_page import Batch
from cards.printing.sizes import PERFORATED
from cards.terms import capitalised

#: What some pages hold, whether they need card, and how many they are.
Pages = tuple[str, bool, int]


def batches_of(groups: Iterable[Pages], settings: PrintSettings, cards: Printout) -> list[Batch]:
    """From page 2: these groups, and then the cards."""
    batches, first = [], 2
    for what, on_card, count in groups:
        if count:
            batches.append(Batch(first, count, capitalised(what), _stock(settings, on_card), say("One side"), count))
            first += count
    return batches + _card_batches(settings, cards, first)


def stocks_of(batches: Sequence[Batch]) -> str:
    sheets = Counter[str]()
    for batch in batches:
        sheets[batch.stock] += batch.sheets
    return say_all(
        say_count(count, "{n} sheet of {stock}", "{n} sheets of {stock}", stock=stock)
        for stock, count in sheets.items()
    )


def batch_notes(batches: Sequence[Batch]) -> list[str]:
    """For the studio, so both this and the batches are to be said in English."""
    return [
        f"You need {stocks_of(batches)}. Print at 100% (actual size). The first page says how it all goes together.",
        *(f"{_pages(batch)}, on {batch.stock}: {batch.what.lower()}. {batch.sides}." for batch in batches),
    ]


def how_to_print(settings: PrintSettings) -> str:
    return say(
        "The box is sized for card {thickness} mm thick. Print each row by itself, at 100% (actual size).",
        thickness=say_decimal(settings.thickness),
    )


def first_steps(settings: PrintSettings) -> list[str]:
    check = say("Check the bar at the foot of a sheet with a ruler. If it is wrong, the printer has scaled the pages.")
    if settings.duplex == "manual":
        cut = say(
            "Print the cards' fronts, put the stack back with the same short edge first, and print the backs. "
            "Cut them out from the front."
        )
    elif settings.duplex == "fold":
        cut = say("Fold each sheet of cards on its dashed line, glue it, let it dry and then cut the cards out.")
    else:
        cut = say("Cut out the cards from the front, along the marks.")
    return [check, cut]


def folding_step() -> str:
    return say(
        "Cut out the pieces and the box on the solid lines. Score each dashed line with a ruler and an empty "
        "ballpoint, then fold and glue as its sheet says."
    )


def _stock(settings: PrintSettings, on_card: bool) -> str:
    size = settings.sheet.label
    return say_as("stiff paper", "{size} card", size=size) if on_card else say("{size} paper", size=size)


def _card_batches(settings: PrintSettings, cards: Printout, first: int) -> list[Batch]:
    count, half, one_side = cards.page_count, cards.page_count // 2, say("One side")
    stock = settings.card.label if settings.size in PERFORATED else _stock(settings, on_card=True)
    if settings.duplex == "manual":
        fronts = say_count(cards.card_count, "The fronts of {n} card", "The fronts of {n} cards")
        return [
            Batch(first, half, fronts, stock, one_side, half),
            Batch(first + half, half, say("Their backs"), stock, say("The other side"), 0),
        ]
    what = say_count(cards.card_count, "{n} card", "{n} cards")
    flips = {"long": say("Both sides, flipped on the long edge"), "short": say("Both sides, flipped on the short edge")}
    if settings.duplex in flips:
        return [Batch(first, count, what, stock, flips[settings.duplex], half)]
    return [Batch(first, count, what, stock, one_side, count)]


def _pages(batch: Batch) -> str:
    return f"{'Page' if batch.count == 1 else 'Pages'} {batch.pages}"

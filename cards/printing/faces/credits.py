"""The credits card: sources and their licences, on as many sides as they need."""

from functools import partial

from cards.printing.credits import credit_words
from cards.printing.faces.frame import FacedCard, Frame, Laid
from cards.printing.pack import AnyCard
from cards.printing.problems import CREDITS, Problem, no_font_for
from cards.printing.shapes import Drawing, Shape
from cards.printing.typeset.fitting import Block, wrap


def lay_out_credits(frame: Frame, card: AnyCard, deck_title: str) -> Laid:
    laid, fonts, words = Laid(card), frame.fonts, credit_words(card.credits)
    inner, size = frame.panel.inset(max(8 * frame.unit, 4)), max(frame.smallest, frame.body - 1)
    blocks = [wrap(fonts, deck_title, size, inner.width, "bold"), wrap(fonts, words.opening, size, inner.width)]
    for source, licence in words.credits:
        if missing := fonts.missing(source, "bold") + fonts.missing(licence):
            found = no_font_for(f"the credit to “{source}”", missing, CREDITS)
            laid.problems.append(Problem(found.code, "warning", f"{found.text} That credit is left off.", CREDITS))
            continue
        blocks.append(wrap(fonts, f"\n{source}", size, inner.width, "bold"))
        blocks.append(wrap(fonts, licence, size, inner.width))
    lines = [line for block in blocks for line in block.one_by_one()]
    to_a_side = max(1, int(inner.height / lines[0].height))
    sides = [lines[start : start + to_a_side] for start in range(0, len(lines), to_a_side)]
    ground = frame.ground("credits", words.title, frame.theme.main)

    def draw(side: list[Block]) -> Drawing:
        shapes: list[Shape] = [ground]
        for index, line in enumerate(side):
            shapes += line.shapes(inner.x, inner.y + index * line.height, frame.theme.ink)
        return frame.drawing(shapes)

    # Only fronts carry credits, so that they are all there when backs are not printed.
    for index, side in enumerate(sides):
        label = "credits" + (f"-{index + 1}" if index else "")
        laid.pieces.append(FacedCard(label, "credits", card.copies, partial(draw, side), partial(draw, side)))
    return laid

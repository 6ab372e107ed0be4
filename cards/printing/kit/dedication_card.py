"""The card that lies on top when the box is opened: the lid's picture on one side, and the dedication on the other."""

from cards.language import say
from cards.printing.kit.box_covers import Covers
from cards.printing.shapes import MM, Drawing, Group, Rect
from cards.printing.sheets.cut_outs import CutOuts
from cards.printing.sheets.guides import CUT, FOLD
from cards.printing.sheets.paper import line

WIDTH, HEIGHT = 127 * MM, 89 * MM


def dedication_sides(covers: Covers) -> tuple[Group, Group]:
    return covers.lid(WIDTH, HEIGHT, dedicated=False), covers.dedication(WIDTH, HEIGHT)


def dedication_card(covers: Covers) -> CutOuts:
    picture, words = dedication_sides(covers)
    shapes = (
        Group((picture,), WIDTH, HEIGHT, 180),
        Group((words,), 0, HEIGHT),
        line(0, HEIGHT, WIDTH, HEIGHT, FOLD),
        Rect(0, 0, WIDTH, 2 * HEIGHT, CUT),
    )
    how = say("Fold it with the pictures outside. It stands on the table, and everyone can sign it inside.")
    return CutOuts(
        say("Dedication card"), how, [Drawing(WIDTH, 2 * HEIGHT, shapes)], in_sentence=say("dedication card")
    )

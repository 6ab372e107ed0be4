"""The toolkit prints what a game declares, and knows none. This game is made of the toolkit's parts alone."""

import io
from functools import partial

import pytest

from cards.admin.printing.forms import PrintForm
from cards.engine.gift import Player
from cards.printing.box import box_after
from cards.printing.faces.frame import FacedCard, Laid
from cards.printing.kit.contents import Kit
from cards.printing.kit.pawns import pawns
from cards.printing.pack import Pack, PackCard, Pile
from cards.printing.parts.prepare import prepare
from cards.printing.parts.printout import Printout
from cards.printing.printed import OwnPart, Printed
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Text
from cards.printing.typeset.fonts import BUNDLED
from cards.refusal import Refusal
from tests.printing.proofs import quiz, texts


class YearPack(Pack):
    """A card for each dated question, with its year on the back."""

    @property
    def piles(self):
        return {"years": Pile("Years")}

    def content_cards(self):
        return [PackCard(n, items=(q,)) for n, q in enumerate(self.spec.questions, 1) if q.year]

    def printed_on(self, card):
        return [(question.text, question.year) for question in card.items]

    def designer(self, frame, may_overflow):
        def side(words):
            return frame.drawing([frame.ground("years", "Years", frame.theme.main), Text(30, 99, words, 12, "#000000")])

        def lay_out(card):
            front, back = partial(side, card.items[0].text), partial(side, str(card.items[0].year))
            return Laid(card, [FacedCard(str(card.number), "years", card.copies, front, back)])

        return lay_out


def two_pawns(spec, pen):
    return Kit([pawns(pen, [Player()] * 2)], note="Use card.")


def answer_sheets(spec, settings, files):
    page = Drawing(settings.sheet.width, settings.sheet.height, (Text(50, 50, spec.title, 12, "#000000"),))
    return Printout(title=spec.title, summary="An answer sheet", fonts=BUNDLED, page_count=1, pages=lambda: [page])


YEARS = Printed(
    pack=f"{__name__}.YearPack",
    kit=f"{__name__}.two_pawns",
    own_parts=(OwnPart("sheets", "Answer sheets", f"{__name__}.answer_sheets"),),
)
DECK = quiz({"text": "Moon", "year": 1969}, "Undated", {"text": "Wall", "year": 1989})


def pages_of(box=None, **settings):
    out = io.BytesIO()
    prepare(YEARS, DECK, PrintSettings(**settings), box=box).write(out)
    return texts(out.getvalue())


def test_a_game_has_its_own_cards_for_a_deck_and_can_reprint_one():
    fronts, backs = pages_of()
    assert "Moon" in fronts and "Wall" in fronts and "Undated" not in fronts and "1969" in backs
    box = box_after([prepare(YEARS, DECK, PrintSettings()).box_change])
    fronts, _ = pages_of({1: box[1]}, changed=True)
    assert "Wall" in fronts and "Moon" not in fronts


def test_a_kit_needs_neither_rules_nor_a_box():
    (page,) = pages_of(part="kit")
    assert "Pawns" in page and "Tuck box" not in page


def test_a_game_lays_out_a_part_of_its_own():
    assert pages_of(part="sheets") == ["Quiz"]


@pytest.mark.parametrize(("printed", "part"), [(YEARS, "board"), (YEARS, "list"), (YEARS, "hat"), (Printed(), "cards")])
def test_a_part_that_the_game_lacks_is_refused(printed, part):
    with pytest.raises(Refusal) as refused:
        prepare(printed, DECK, PrintSettings(part=part))
    assert refused.value.code == "not_offered"


def test_the_print_page_offers_only_what_the_game_takes():
    form = PrintForm(YEARS, {"part": "sheets"})
    assert [part for part, _ in form.fields["part"].choices] == ["all", "cards", "kit", "sheets"]
    assert not {"options", "overflow"} & set(form.fields)
    assert form.settings() == PrintSettings(part="sheets")

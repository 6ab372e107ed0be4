"""A deck's faces at one size and in one look, with everything that preflight finds in them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from cards.engine.spec import Spec
from cards.printing.credits import credit_words
from cards.printing.faces import credits
from cards.printing.faces.frame import FacedCard, Frame, Laid
from cards.printing.pack import AnyCard, Pack
from cards.printing.problems import Problem, no_font_for
from cards.printing.settings import PrintSettings
from cards.printing.shapes import Drawing, Files, Picture
from cards.printing.sharpness import Sharpness
from cards.printing.themes import theme_of
from cards.printing.typeset.fonts import fonts_of
from cards.printing.wording import emoji_problems
from cards.refusal import Refusal
from cards.text import shortened


def no_files(name: str) -> bytes:
    raise Refusal("missing_file", f"The picture or font {name} is not at hand.")


class Faces:
    def __init__(
        self, pack: Pack[Any, Any], settings: PrintSettings | None = None, files: Files = no_files, bleed: float = 0.0
    ) -> None:
        """The art reaches `bleed` points past the cut."""
        settings = settings or PrintSettings()
        spec: Spec = pack.spec
        self.pack, self.spec, self.files = pack, spec, files
        self.fonts = fonts_of(spec.look, files)
        theme = theme_of(spec.look, settings.theme)
        titles = [*(pile.title for pile in pack.piles.values()), credit_words().title]
        self.frame = frame = Frame(
            settings.card, bleed, theme, self.fonts, settings.large_print, titles, spec.look.logo
        )
        self.sharpness = Sharpness(files)
        frame.picture_size = self.sharpness.pixels
        self._lay_out = pack.designer(frame, settings.may_overflow)

    def lay_out(self, card: AnyCard) -> Laid:
        if card.credits:
            laid = credits.lay_out_credits(self.frame, card, self.spec.title)
            laid.problems += emoji_problems(self.fonts, card.credits, card.number)
            return laid
        laid = self._lay_out(card)
        for one in laid.card.items if self.fonts.has_left_out else ():
            laid.problems += emoji_problems(self.fonts, one, card.number, one.id)
        for piece in laid.pieces if laid.pictures else ():
            for box in (*piece.front.shapes, *piece.back.shapes):
                if isinstance(box, Picture):
                    item, words = laid.pictures[box.asset]
                    laid.problems += self.sharpness.of(box, f"The picture of “{shortened(words)}”", card.number, item)
        return laid

    def untried(self, card: AnyCard) -> Laid:
        """Taken to fit on one piece, and laid out only if it is drawn."""

        def side(back: bool) -> Drawing:
            pieces = self.lay_out(card).pieces
            return self.blank() if not pieces else pieces[0].back if back else pieces[0].front

        return Laid(card, [FacedCard(str(card.number), "", card.copies, partial(side, False), partial(side, True))])

    def cards(self) -> list[FacedCard]:
        """All that can be printed. Preflight names the rest."""
        return [piece for card in self.pack.cards() for piece in self.lay_out(card).pieces]

    def blank(self) -> Drawing:
        """A card with nothing on it yet."""
        frame = self.frame
        return frame.drawing([frame.ground("blank", next(iter(frame.titles)), frame.theme.main)])

    def deck_problems(self, pieces: Iterable[FacedCard]) -> list[Problem]:
        """Faults of the deck's title and look, as they show on these cards."""
        problems = emoji_problems(self.fonts, self.spec.with_items(()))
        if missing := self.fonts.missing(self.spec.title, "bold"):
            problems.append(no_font_for("the deck's title", missing))
        if not self.frame.title_fits:
            problems.append(Problem("too_long", "error", "The deck's title is too long for this card. Shorten it."))
        for words in sorted(self.frame.left_off):
            text = f"“{shortened(words)}” is left off the backs, for want of room. Shorten it, or choose a larger card."
            problems.append(Problem("left_off", "warning", text))
        samples = {piece.pile: piece for piece in pieces}.values()
        return problems + self.sharpness.of_look(self.spec.look, (side for p in samples for side in (p.front, p.back)))

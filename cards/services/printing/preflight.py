"""What would spoil a print, found before any paper is spent."""

from contextlib import suppress

from cards import games
from cards.engine.spec import Spec
from cards.printing.faces.deck import Faces
from cards.printing.faces.frame import FacedCard
from cards.printing.parts.prepare import prepare
from cards.printing.problems import Problem
from cards.printing.settings import PrintSettings
from cards.progress import Progress, no_progress
from cards.refusal import Refusal
from cards.services.assets import read_asset


def preflight(spec: Spec, progress: Progress = no_progress) -> list[Problem]:
    """For the cards and the board, as they print when nothing is chosen."""
    game = games.named(spec.game)
    with spec.speaking():
        problems = _card_problems(spec, progress) if game.has("printed") and game.printed.has("pack") else []
    with suppress(Refusal):  # The game's own checks name a board that has no spaces.
        problems += board_problems(spec)
    return problems


def board_problems(spec: Spec) -> list[Problem]:
    """Refused if there is no board, or it has no spaces."""
    settings = PrintSettings(part="board", one_page=True)
    return prepare(games.named(spec.game).printed, spec, settings, read_asset).problems


def _card_problems(spec: Spec, progress: Progress) -> list[Problem]:
    faces = Faces(games.named(spec.game).printed.pack(spec), files=read_asset)
    cards = faces.pack.cards()
    problems: list[Problem] = []
    samples: dict[str, FacedCard] = {}
    for done, card in enumerate(cards):
        progress(done, len(cards), "Trying the cards")
        laid = faces.lay_out(card)
        problems += laid.problems
        samples |= {piece.pile: piece for piece in laid.pieces}
    return faces.deck_problems(samples.values()) + problems

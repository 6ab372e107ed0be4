"""Pictures of cards as they will print: each is a page of the real PDF. Nothing here changes a deck's content."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import Model

from cards import games
from cards.engine.spec import Spec
from cards.kinds.kind import ContentKind
from cards.models.decks import Deck
from cards.printing.cover import cover, theme_sample
from cards.printing.faces.deck import Faces
from cards.printing.pdf.raster import as_png, pictures_of
from cards.printing.problems import Problem
from cards.printing.shapes import Drawing
from cards.refusal import Refusal
from cards.services.assets import read_asset

SIDES = ("front", "back")
#: In pixels: twice the size at which pages show them.
CARD_WIDTH, COVER_WIDTH, THEME_WIDTH = 500, 800, 400


class Preview(NamedTuple):
    #: PNG files. Text that cannot be printed is left off them, and named in `problems`.
    front: bytes
    back: bytes
    problems: list[Problem]


def preview_item(kind: ContentKind, item: Model, deck: Deck | None = None) -> Preview:
    """An item, saved or not, on the card where the deck has it or would deal it."""
    return preview_spec(kind.store.card_for(item, deck))


def card_picture(deck: Deck, number: int, side: str) -> bytes:
    """One side of a dealt card, kept for as long as the card stays the same."""
    game = deck.definition
    if not (items := game.kind.store.freeze_cards(deck, [number])):
        raise Refusal("no_such_card", f"{deck.title} has no card {number}.")
    return spec_picture(game.decks.frame(deck, items), side)


def spec_picture(spec: Spec, side: str) -> bytes:
    """One side of its first card, kept."""
    return _kept((spec, side), lambda: getattr(preview_spec(spec), side))


def card_problems(spec: Spec) -> list[Problem]:
    """Of its first card, without drawing it."""
    with spec.speaking():
        faces = _faces(spec)
        return faces.lay_out(faces.pack.cards()[0]).problems


def first_cards(deck: Deck) -> Spec:
    """The deck with only as many cards as its cover shows."""
    game = deck.definition
    return game.decks.frame(deck, game.kind.store.freeze_cover(deck))


def deck_picture(deck: Deck) -> bytes:
    """A hand of the deck's cards, 8 wide by 5 high."""
    return _cover(first_cards(deck), cover, COVER_WIDTH)


def theme_picture(spec: Spec, theme: str) -> bytes:
    """The first of these cards in another theme."""
    return _cover(replace(spec, look=replace(spec.look, theme=theme)), theme_sample, THEME_WIDTH)


def _cover(spec: Spec, arrange: Callable[[Faces], Drawing], width: int) -> bytes:
    def draw() -> bytes:
        with spec.speaking():
            faces = _faces(spec)
            return _pictures([arrange(faces)], faces, width)[0]

    return _kept((spec, arrange.__name__), draw)


def preview_spec(spec: Spec) -> Preview:
    """Its first card."""
    with spec.speaking():
        faces = _faces(spec)
        laid = faces.lay_out(faces.pack.cards()[0])
        sides = [laid.pieces[0].front, laid.pieces[0].back] if laid.pieces else [faces.blank()] * 2
        front, back = _pictures(sides, faces, CARD_WIDTH)
    return Preview(front, back, laid.problems)


def _faces(spec: Spec) -> Faces:
    return Faces(games.named(spec.game).printed.pack(spec), files=read_asset)


def _pictures(drawings: list[Drawing], faces: Faces, width: int) -> list[bytes]:
    return [as_png(image) for image in pictures_of(drawings, faces.fonts, faces.files, width)]


def _kept(subject: object, draw: Callable[[], bytes]) -> bytes:
    """`subject` is all that the picture depends on. A spec in it brings its language."""
    name = f"previews/{hashlib.sha256(repr(subject).encode()).hexdigest()}.png"
    try:
        with default_storage.open(name) as file:
            data: bytes = file.read()
    except FileNotFoundError:
        data = draw()
        if not default_storage.exists(name):
            default_storage.save(name, ContentFile(data))
    return data
